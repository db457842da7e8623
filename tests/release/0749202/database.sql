BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE entries (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	played_at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	text TEXT NOT NULL, 
	seat INTEGER, 
	PRIMARY KEY (game_id, version)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('8ZBE1LPL2-bxcSnG',1,1798268655671,1798268655671,'join','',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',1,1798268655603,1798268655600,'join','',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',2,1798268655610,1798268655610,'join','c0ffee',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',3,1798268655610,1798268655610,'play','+W +M +L +S +W +F',NULL);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',4,1798268655707,1798268655707,'play','L@c0',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',5,1798268655722,1798268655722,'play','skip +S +M +A',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',6,1798268655735,1798268655735,'play','M@b0',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',7,1798268655748,1798268655748,'play','W@a0',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',8,1798268655762,1798268655762,'play','stop +F +S',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',9,1798268655773,1798268655773,'play','A@b1',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',10,1798268655785,1798268655785,'play','x:c0 +W',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',11,1798268655800,1798268655800,'play','S@d0',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',12,1798268655815,1798268655815,'play','stop +W +W',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',13,1798268655828,1798268655828,'play','S@c0',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',14,1798268655842,1798268655842,'play','stop +F +A',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',15,1798268655857,1798268655857,'play','W@d1',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',16,1798268655874,1798268655874,'play','x:d0 +S +S',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',17,1798268655888,1798268655888,'play','A@b2',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',18,1798268655940,1798268655940,'play','x:b0 +F +F +M',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',19,1798268655959,1798268655959,'play','W@a1',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',20,1798268655981,1798268655981,'play','x:a0 +W +F',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',21,1798268656002,1798268656002,'play','F@d0',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',22,1798268656022,1798268656022,'play','M@e0',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',23,1798268656045,1798268656045,'play','S@a0',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',24,1798268656069,1798268656069,'play','look +S +M +F',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',25,1798268656091,1798268656091,'play','keep:S +A +W',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',26,1798268656107,1798268656107,'play','F@c1',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',27,1798268656125,1798268656125,'play','S@e1',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',28,1798268656144,1798268656144,'play','look +F +S +A',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',29,1798268656162,1798268656162,'play','keep:A +S +S',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',30,1798268656185,1798268656185,'play','S@b0',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',31,1798268656210,1798268656210,'play','stop +W +W',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',32,1798268656231,1798268656230,'play','S@e2',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',33,1798268656251,1798268656251,'play','look +M +L +W',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',34,1798268656272,1798268656272,'play','keep:M +L +W',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',35,1798268656292,1798268656292,'play','A@a1',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',36,1798268656316,1798268656315,'play','x:d0 +F',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',37,1798268656337,1798268656337,'play','S@c2',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',38,1798268656360,1798268656360,'play','stop +F',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',39,1798268656388,1798268656387,'play','M@b1',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',40,1798268656412,1798268656412,'play','skip',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',41,1798268656508,1798268656508,'play','L@b2',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',42,1798268656544,1798268656543,'play','swap:W@c2',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',43,1798268656577,1798268656577,'play','swap:F@b1',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',44,1798268656610,1798268656610,'play','swap:A@c0',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',45,1798268656642,1798268656642,'play','swap:F@a0',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',46,1798268656672,1798268656672,'play','swap:W@c1',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',47,1798268656702,1798268656702,'play','swap:M@b0',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',48,1798268656733,1798268656733,'play','swap:S@a1',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',49,1798268656756,1798268656756,'play','skip',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',50,1798268656783,1798268656783,'play','A@d0',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',51,1798268656809,1798268656809,'play','x:c0 +A +W +W',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',52,1798268656837,1798268656837,'play','F@e3',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',53,1798268656865,1798268656865,'play','W@c0',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',54,1798268656893,1798268656893,'play','x:b0 +L +M',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',55,1798268656927,1798268656927,'play','S@a2',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',56,1798268657024,1798268657024,'play','look +F',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',57,1798268657060,1798268657060,'play','keep:F',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',58,1798268657090,1798268657089,'play','skip',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',59,1798268657124,1798268657124,'play','W@b0',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',60,1798268657157,1798268657157,'play','stop',2);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',61,1798268657182,1798268657182,'play','F@e4',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',62,1798268657208,1798268657208,'play','F@center',1);
INSERT INTO "entries" VALUES('N5L395Df2SbgjSki',63,1798268659113,1798268659113,'rematch','b8mZpgrc6QFQ8_-J',1);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',1,1798268655616,1798268655615,'join','',1);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',2,1798268655616,1798268655615,'play','+A +F +M +F +S +F',NULL);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',3,1798268658853,1798268658853,'play','A@c0',1);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',4,1798268658864,1798268658864,'play','stop',1);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',5,1798268658868,1798268658868,'play','F@d0',2);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',6,1798268658872,1798268658872,'play','F@e0',2);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',7,1798268658875,1798268658875,'play','S@a0',2);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',8,1798268658878,1798268658878,'play','look +S +M +W',2);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',9,1798268658881,1798268658880,'play','keep:W +F +F',2);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',10,1798268658892,1798268658892,'play','F@b0',1);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',11,1798268658905,1798268658905,'play','M@c1',1);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',12,1798268658907,1798268658907,'play','skip +M +W +W',2);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',13,1798268658927,1798268658926,'play','skip +L +A +F',1);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',14,1798268658930,1798268658930,'play','M@d1',2);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',15,1798268659002,1798268659001,'play','W@c2',1);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',16,1798268659020,1798268659020,'play','stop +W +S',1);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',17,1798268659025,1798268659025,'play','L@a1',2);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',18,1798268659029,1798268659029,'play','swap:F@b0',2);
INSERT INTO "entries" VALUES('Wkyoyx8yLL55sLXM',19,1798268659033,1798268659033,'play','swap:F@c0',2);
INSERT INTO "entries" VALUES('b8mZpgrc6QFQ8_-J',1,1798268659113,1798268659113,'join','',2);
INSERT INTO "entries" VALUES('irrP8KSW4ciATvc2',1,1798268655632,1798268655631,'join','',1);
INSERT INTO "entries" VALUES('irrP8KSW4ciATvc2',2,1798268655637,1798268655637,'join','c0ffee',2);
INSERT INTO "entries" VALUES('irrP8KSW4ciATvc2',3,1798268655637,1798268655637,'play','+W +A +F +S +M +W',NULL);
INSERT INTO "entries" VALUES('irrP8KSW4ciATvc2',4,1798268659126,1798268659126,'play','skip +F +M +S',1);
INSERT INTO "entries" VALUES('irrP8KSW4ciATvc2',5,1798268659131,1798268659131,'say','luck',1);
INSERT INTO "entries" VALUES('irrP8KSW4ciATvc2',6,1798268659135,1798268659135,'offer','',1);
INSERT INTO "entries" VALUES('oCNg_g2XjU3i6IGB',1,1798268655687,1798268655686,'given','M@center',NULL);
INSERT INTO "entries" VALUES('oCNg_g2XjU3i6IGB',2,1798268655687,1798268655686,'join','',1);
INSERT INTO "entries" VALUES('oCNg_g2XjU3i6IGB',3,1798268655687,1798268655686,'join','',2);
INSERT INTO "entries" VALUES('oCNg_g2XjU3i6IGB',4,1798268655687,1798268655686,'play','',NULL);
INSERT INTO "entries" VALUES('vhSTqRqae9b5R-ez',1,1798268655622,1798268655621,'join','',1);
INSERT INTO "entries" VALUES('vhSTqRqae9b5R-ez',2,1798268655627,1798268655626,'join','c0ffee',2);
INSERT INTO "entries" VALUES('vhSTqRqae9b5R-ez',3,1798268655627,1798268655626,'play','+S +S +W +M +W +S',NULL);
INSERT INTO "entries" VALUES('wUhF4lUZoI8m5W7W',1,1798268655666,1798268655666,'join','',1);
INSERT INTO "entries" VALUES('wUhF4lUZoI8m5W7W',2,1798268655666,1798268655666,'join','',2);
INSERT INTO "entries" VALUES('wUhF4lUZoI8m5W7W',3,1798268655667,1798268655666,'play','+F +W +S +W +F +A',NULL);
INSERT INTO "entries" VALUES('z2vZjAcNoEE0gutF',1,1798268655642,1798268655641,'join','',1);
INSERT INTO "entries" VALUES('z2vZjAcNoEE0gutF',2,1798268655647,1798268655647,'join','c0ffee',2);
INSERT INTO "entries" VALUES('z2vZjAcNoEE0gutF',3,1798268655662,1798268655662,'join','c0ffee',3);
INSERT INTO "entries" VALUES('z2vZjAcNoEE0gutF',4,1798268655662,1798268655662,'play','+L +S +M +F +A +W +F +F +W',NULL);
INSERT INTO "entries" VALUES('z2vZjAcNoEE0gutF',5,1798268659138,1798268659138,'leave','resignation',3);
CREATE TABLE games (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	mode TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	listing TEXT NOT NULL, 
	variants TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	status TEXT NOT NULL, 
	position TEXT, 
	clock TEXT, 
	invite TEXT, 
	tags TEXT, 
	reason TEXT, 
	due_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('N5L395Df2SbgjSki',1798268655600,'online','played','private','','a07831f759a14b5f4ff2aec025e9bc65185370fcfa71f821f6e64713e28d32be','over',NULL,NULL,'v5SFlCMYIXxwAg5w',NULL,'center',NULL);
INSERT INTO "games" VALUES('Wkyoyx8yLL55sLXM',1798268655615,'cpu','played','private','','f16b4d1340e4e5364a9b0ea3bbfef4fcf7d24bf0d0a3294962e7523175d1980b','over',NULL,NULL,NULL,NULL,'control',NULL);
INSERT INTO "games" VALUES('vhSTqRqae9b5R-ez',1798268655621,'online','played','private','','49eb7f93142c78cc75c67a26a88865cb709a81fef3d2873876f50ec168190bab','playing',NULL,'30+5','RhQgN3HQmPWnyHPM',NULL,NULL,1798270455626);
INSERT INTO "games" VALUES('irrP8KSW4ciATvc2',1798268655631,'online','played','private','','67341f259f5f89226c5461a26c0e36b53121fe95b921e05ecbaff8310163febb','playing',NULL,'2d','rrwYaI-L4fX6KAQU',NULL,NULL,1798441455637);
INSERT INTO "games" VALUES('z2vZjAcNoEE0gutF',1798268655641,'online','played','private','players=3 capture swaps=1','c00ca74957046da4c46a962e3d6d59305022c0fbc570fec6c97bd3de0cc1b890','playing',NULL,NULL,'451ZmmFWiB-tZlAL',NULL,NULL,1798873455641);
INSERT INTO "games" VALUES('wUhF4lUZoI8m5W7W',1798268655666,'local','played','private','','58864b51e909198493ff9f504d6174d3de395e59f32c2b55e163c4bf15f8298a','playing',NULL,NULL,NULL,NULL,NULL,1806044655666);
INSERT INTO "games" VALUES('8ZBE1LPL2-bxcSnG',1798268655671,'online','played','private','','c0bf594b473cdab7d125fb94daa57bad8064740fb6d0eec16a555090e033ff15','waiting',NULL,NULL,'nqLMMa5p8eP_raQJ',NULL,NULL,1798873455671);
INSERT INTO "games" VALUES('oCNg_g2XjU3i6IGB',1798268655687,'local','imported','private','','be1dfd08d11efde19d58d04a913a673d400ecd9ec2531e0a84d24fbec0656e8b','over','1FFWSS/2S/-/-/- M/S 1 11 0',NULL,NULL,'{"Player1": "Zo\u00eb", "Event": "Club"}','center',NULL);
INSERT INTO "games" VALUES('b8mZpgrc6QFQ8_-J',1798268659113,'online','played','private','','f39d1030053e6446aaaff1480d8c52fefd0a49bc3491951633947f5f240a918c','waiting',NULL,NULL,NULL,NULL,NULL,1798272259113);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('0ed7a90f74fa60b7cd0b12a3','Ada',1798268655583);
INSERT INTO "players" VALUES('37c8a07ae0dcd3f11cdeb1f0','Bo',1798268655590);
INSERT INTO "players" VALUES('79c941afe872e26100f051ba','李',1798268655594);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (game_id)
);
INSERT INTO "reviews" VALUES('N5L395Df2SbgjSki','{"graph":[{"at":6,"turn":1,"chances":[0.7066,0.2934]},{"at":7,"turn":2,"chances":[0.5681,0.4319]},{"at":11,"turn":3,"chances":[0.6688,0.3312]},{"at":12,"turn":4,"chances":[0.5204,0.4796]},{"at":16,"turn":5,"chances":[0.8594,0.1406]},{"at":19,"turn":6,"chances":[0.5937,0.4063]},{"at":23,"turn":7,"chances":[0.6823,0.3177]},{"at":27,"turn":8,"chances":[0.5395,0.4605]},{"at":31,"turn":9,"chances":[0.8527,0.1473]},{"at":36,"turn":10,"chances":[0.6979,0.3021]},{"at":40,"turn":11,"chances":[1.0,0.0]},{"at":42,"turn":12,"chances":[0.3897,0.6103]},{"at":50,"turn":13,"chances":[0.4079,0.5921]},{"at":59,"turn":14,"chances":[0.2776,0.7224]},{"at":63,"turn":15,"chances":[0.3717,0.6283]},{"at":71,"turn":16,"chances":[0.0007,0.9993]},{"at":74,"turn":17,"chances":[1.0,0.0]},{"at":77,"turn":18,"chances":[0.0,1.0]},{"at":78,"turn":19,"chances":[1.0,0.0]},{"at":79,"turn":20,"chances":[0.0,1.0]},{"at":87,"turn":21,"chances":[1.0,0.0]},{"at":88,"turn":22,"chances":[0.0006,0.9994]},{"at":93,"turn":23,"chances":[1.0,0.0]},{"at":98,"turn":24,"chances":[0.0002,0.9998]},{"at":102,"turn":25,"chances":[1.0,0.0]},{"at":103,"turn":26,"chances":[0.0,1.0]},{"at":105,"turn":27,"chances":[1.0,0.0]},{"at":107,"turn":27,"chances":[1.0,0.0]}],"decisions":[{"at":6,"turn":1,"seat":1,"action":"L@c0","best":"W@a0","loss":0.0803,"verdict":"inaccuracy","chance":0.6337,"line":["W@a0"],"reason":"It claims tower a.","puts":{"a0":"W"},"falls":[]},{"at":7,"turn":2,"seat":2,"action":"skip","best":"F@a0","loss":0.0994,"verdict":"inaccuracy","chance":0.5414,"line":["F@a0","W@b0","x:c0"],"reason":"It destroys the base under their tower c and claims towers a and b.","puts":{"a0":"F","b0":"W"},"falls":["c0"]},{"at":11,"turn":3,"seat":1,"action":"M@b0","best":"M@b0","loss":0,"verdict":null,"chance":0.6132,"line":["M@b0"],"reason":"","puts":{"b0":"M"},"falls":[]},{"at":12,"turn":4,"seat":2,"action":"W@a0","best":"W@d0","loss":0.0136,"verdict":null,"chance":0.3119,"line":["W@d0","x:c0"],"reason":"","puts":{"d0":"W"},"falls":["c0"]},{"at":13,"turn":4,"seat":2,"action":"stop","best":"x:b0","loss":0.1107,"verdict":"inaccuracy","chance":0.2983,"line":["x:b0"],"reason":"It destroys the base under their tower b.","puts":{},"falls":["b0"]},{"at":16,"turn":5,"seat":1,"action":"A@b1","best":"F@d0","loss":0.1985,"verdict":"mistake","chance":0.7901,"line":["F@d0","A@e0","stop"],"reason":"It claims towers d and e.","puts":{"d0":"F","e0":"A"},"falls":[]},{"at":17,"turn":5,"seat":1,"action":"x:c0","best":"x:a0","loss":0.0533,"verdict":null,"chance":0.5916,"line":["x:a0"],"reason":"","puts":{},"falls":["a0"]},{"at":19,"turn":6,"seat":2,"action":"S@d0","best":"F@d0","loss":0.1286,"verdict":"mistake","chance":0.4063,"line":["F@d0","S@e0","look"],"reason":"It claims towers d and e and lets you pick a stone from the bag.","puts":{"d0":"F","e0":"S"},"falls":[]},{"at":20,"turn":6,"seat":2,"action":"stop","best":"stop","loss":0,"verdict":null,"chance":0.3001,"line":["stop"],"reason":"","puts":{},"falls":[]},{"at":23,"turn":7,"seat":1,"action":"S@c0","best":"F@c0","loss":0.0906,"verdict":"inaccuracy","chance":0.6258,"line":["F@c0","S@e0","look"],"reason":"It claims towers c and e and lets you pick a stone from the bag. That cuts their chance to win next turn from 8% to 0%.","puts":{"c0":"F","e0":"S"},"falls":[]},{"at":24,"turn":7,"seat":1,"action":"stop","best":"look","loss":0.0654,"verdict":"inaccuracy","chance":0.5352,"line":["look"],"reason":"It lets you pick a stone from the bag.","puts":{},"falls":[]},{"at":27,"turn":8,"seat":2,"action":"W@d1","best":"W@a1","loss":0.0856,"verdict":"inaccuracy","chance":0.2398,"line":["W@a1","x:b1"],"reason":"It brings down 1 stone of theirs and raises tower a to 2 stones. That cuts their chance to win next turn from 42% to 22%.","puts":{"a1":"W"},"falls":["b1"]},{"at":28,"turn":8,"seat":2,"action":"x:d0","best":"stop","loss":0.0521,"verdict":null,"chance":0.1542,"line":["stop"],"reason":"","puts":{},"falls":[]},{"at":31,"turn":9,"seat":1,"action":"A@b2","best":"F@b2","loss":0.2824,"verdict":"blunder","chance":0.7998,"line":["F@b2","F@c1","M@c2"],"reason":"It raises tower b to 3 stones and raises tower c to 3 stones. That cuts their chance to win next turn from 20% to 0%.","puts":{"b2":"F","c1":"F","c2":"M"},"falls":[]},{"at":32,"turn":9,"seat":1,"action":"x:b0","best":"x:a0","loss":0.0531,"verdict":null,"chance":0.5174,"line":["x:a0"],"reason":"","puts":{},"falls":["a0"]},{"at":36,"turn":10,"seat":2,"action":"W@a1","best":"W@b0","loss":0.0808,"verdict":"inaccuracy","chance":0.2995,"line":["W@b0","x:a0,c0"],"reason":"It destroys the base under their tower c and claims tower b. That cuts their chance to win next turn from 42% to 16%.","puts":{"b0":"W"},"falls":["a0","c0"]},{"at":37,"turn":10,"seat":2,"action":"x:a0","best":"stop","loss":0.0921,"verdict":"inaccuracy","chance":0.2187,"line":["stop"],"reason":"It ends your turn and draws 2 stones.","puts":{},"falls":[]},{"at":40,"turn":11,"seat":1,"action":"F@d0","best":"F@d0","loss":0,"verdict":null,"chance":1.0,"line":["F@a0","F@b0","F@d0","F@e0"],"reason":"","puts":{"a0":"F","b0":"F","d0":"F","e0":"F"},"falls":[]},{"at":41,"turn":11,"seat":1,"action":"M@e0","best":"F@a0","loss":0.6293,"verdict":"blunder","chance":1.0,"line":["F@a0","F@b0","F@e0"],"reason":"It wins now, by taking all five bases.","puts":{"a0":"F","b0":"F","e0":"F"},"falls":[]},{"at":42,"turn":12,"seat":2,"action":"S@a0","best":"S@a0","loss":0,"verdict":null,"chance":0.8333,"line":["S@a0","look"],"reason":"","puts":{"a0":"S"},"falls":[]},{"at":43,"turn":12,"seat":2,"action":"look","best":"look","loss":0,"verdict":null,"chance":0.8333,"line":["look"],"reason":"","puts":{},"falls":[]},{"at":47,"turn":12,"seat":2,"action":"keep:S","best":"keep:F","loss":0.1483,"verdict":"mistake","chance":0.8806,"line":["keep:F"],"reason":"It adds the Farmer to your hand. That leaves you a win next turn, unless they stop it.","puts":{},"falls":[]},{"at":50,"turn":13,"seat":1,"action":"F@c1","best":"F@c1","loss":0.0,"verdict":null,"chance":0.3207,"line":["F@b0","F@c1","S@c2","look"],"reason":"","puts":{"b0":"F","c1":"F","c2":"S"},"falls":[]},{"at":51,"turn":13,"seat":1,"action":"S@e1","best":"F@b0","loss":0.1273,"verdict":"mistake","chance":0.3207,"line":["F@b0","S@c2","look"],"reason":"It claims tower b, raises tower c to 3 stones and lets you pick a stone from the bag.","puts":{"b0":"F","c2":"S"},"falls":[]},{"at":52,"turn":13,"seat":1,"action":"look","best":"stop","loss":0.0057,"verdict":null,"chance":0.1991,"line":["stop"],"reason":"","puts":{},"falls":[]},{"at":56,"turn":13,"seat":1,"action":"keep:A","best":"keep:F","loss":0.0034,"verdict":null,"chance":0.2019,"line":["keep:F"],"reason":"","puts":{},"falls":[]},{"at":59,"turn":14,"seat":2,"action":"S@b0","best":"F@a1","loss":0.0167,"verdict":null,"chance":0.5981,"line":["F@a1","F@a2","F@a3","S@a4","look"],"reason":"","puts":{"a1":"F","a2":"F","a3":"F","a4":"S"},"falls":[]},{"at":60,"turn":14,"seat":2,"action":"stop","best":"look","loss":0.1237,"verdict":"mistake","chance":0.5814,"line":["look"],"reason":"It lets you pick a stone from the bag.","puts":{},"falls":[]},{"at":63,"turn":15,"seat":1,"action":"S@e2","best":"F@c2","loss":0.0772,"verdict":"inaccuracy","chance":0.1267,"line":["F@c2","A@d1","x:e0"],"reason":"It raises tower c to 3 stones, raises tower d to 2 stones and returns 2 stones of yours to the bag.","puts":{"c2":"F","d1":"A"},"falls":["e0","e1"]},{"at":64,"turn":15,"seat":1,"action":"look","best":"stop","loss":0.0146,"verdict":null,"chance":0.0641,"line":["stop"],"reason":"","puts":{},"falls":[]},{"at":68,"turn":15,"seat":1,"action":"keep:M","best":"keep:W","loss":0.0282,"verdict":null,"chance":0.0619,"line":["keep:W"],"reason":"","puts":{},"falls":[]},{"at":71,"turn":16,"seat":2,"action":"A@a1","best":"F@a1","loss":0.9981,"verdict":"blunder","chance":0.9994,"line":["F@a1","F@a2","F@b1","M@b2"],"reason":"It raises tower a to 3 stones and raises tower b to 3 stones. That cuts their chance to win next turn from 100% to 0%.","puts":{"a1":"F","a2":"F","b1":"F","b2":"M"},"falls":[]},{"at":72,"turn":16,"seat":2,"action":"x:d0","best":"x:e2","loss":0.0013,"verdict":null,"chance":0.0013,"line":["x:e2"],"reason":"","puts":{},"falls":["e2"]},{"at":74,"turn":17,"seat":1,"action":"S@c2","best":"L@d0","loss":1.0,"verdict":"blunder","chance":1.0,"line":["L@d0","swap:F@a0","swap:W@b0"],"reason":"It wins now, by taking all five bases.","puts":{"d0":"L","a0":"F","b0":"W"},"falls":[]},{"at":75,"turn":17,"seat":1,"action":"stop","best":"stop","loss":0.0,"verdict":null,"chance":0.0,"line":["look"],"reason":"","puts":{},"falls":[]},{"at":77,"turn":18,"seat":2,"action":"M@b1","best":"F@a2","loss":1.0,"verdict":"blunder","chance":1.0,"line":["F@a2","F@a3","F@a4","F@center"],"reason":"It wins now, by reaching the center.","puts":{"a2":"F","a3":"F","a4":"F","center":"F"},"falls":[]},{"at":78,"turn":19,"seat":1,"action":"skip","best":"F@c3","loss":1.0,"verdict":"blunder","chance":1.0,"line":["F@c3","F@c4","F@center"],"reason":"It wins now, by reaching the center.","puts":{"c3":"F","c4":"F","center":"F"},"falls":[]},{"at":79,"turn":20,"seat":2,"action":"L@b2","best":"L@b2","loss":0.0,"verdict":null,"chance":1.0,"line":["L@d0","swap:F@c0","swap:F@e0"],"reason":"","puts":{"d0":"L","c0":"F","e0":"F"},"falls":[]},{"at":80,"turn":20,"seat":2,"action":"swap:W@c2","best":"swap:W@c2","loss":0.0,"verdict":null,"chance":1.0,"line":["swap:W@b1","swap:W@c0","swap:A@e0","swap:S@c1","stop"],"reason":"","puts":{"b1":"W","c0":"W","e0":"A","c1":"S"},"falls":[]},{"at":81,"turn":20,"seat":2,"action":"swap:F@b1","best":"swap:W@b1","loss":0.0001,"verdict":null,"chance":1.0,"line":["swap:W@b1","swap:S@c0","swap:A@e0","swap:M@c1","stop"],"reason":"","puts":{"b1":"W","c0":"S","e0":"A","c1":"M"},"falls":[]},{"at":82,"turn":20,"seat":2,"action":"swap:A@c0","best":"swap:A@c0","loss":0.0,"verdict":null,"chance":0.9999,"line":["swap:W@c0","swap:S@e0","swap:A@c1","stop"],"reason":"","puts":{"c0":"W","e0":"S","c1":"A"},"falls":[]},{"at":83,"turn":20,"seat":2,"action":"swap:F@a0","best":"swap:W@c1","loss":0.0813,"verdict":"inaccuracy","chance":0.9999,"line":["swap:W@c1","swap:S@e0","stop"],"reason":"It takes their tower e and picks up 2 stones from the board. That cuts their chance to win next turn from 100% to 0%.","puts":{"c1":"W","e0":"S"},"falls":[]},{"at":84,"turn":20,"seat":2,"action":"swap:W@c1","best":"swap:W@c1","loss":0,"verdict":null,"chance":0.9186,"line":["swap:W@c1","swap:S@e0","stop"],"reason":"","puts":{"c1":"W","e0":"S"},"falls":[]},{"at":85,"turn":20,"seat":2,"action":"swap:M@b0","best":"swap:S@e0","loss":0.6751,"verdict":"blunder","chance":0.9186,"line":["swap:S@e0","stop"],"reason":"It takes their tower e and picks up a Merchant from the board. That cuts their chance to win next turn from 100% to 0%.","puts":{"e0":"S"},"falls":[]},{"at":86,"turn":20,"seat":2,"action":"swap:S@a1","best":"swap:S@e0","loss":0.2435,"verdict":"blunder","chance":0.2435,"line":["swap:S@e0"],"reason":"It takes their tower e and picks up a Merchant from the board. That cuts their chance to win next turn from 100% to 0%.","puts":{"e0":"S"},"falls":[]},{"at":87,"turn":21,"seat":1,"action":"skip","best":"F@e3","loss":0.9994,"verdict":"blunder","chance":1.0,"line":["F@e3","F@e4","F@center"],"reason":"It wins now, by reaching the center.","puts":{"e3":"F","e4":"F","center":"F"},"falls":[]},{"at":88,"turn":22,"seat":2,"action":"A@d0","best":"F@a2","loss":0.0035,"verdict":null,"chance":1.0,"line":["F@a2","M@d0"],"reason":"","puts":{"a2":"F","d0":"M"},"falls":[]},{"at":89,"turn":22,"seat":2,"action":"x:c0","best":"x:e0","loss":0.9965,"verdict":"blunder","chance":0.9965,"line":["x:e0"],"reason":"It destroys the base under their tower e and draws 3 stones. That cuts their chance to win next turn from 100% to 0%.","puts":{},"falls":["e0","e1","e2"]},{"at":93,"turn":23,"seat":1,"action":"F@e3","best":"F@e3","loss":0,"verdict":null,"chance":1.0,"line":["F@e3","F@e4","F@center"],"reason":"","puts":{"e3":"F","e4":"F","center":"F"},"falls":[]},{"at":94,"turn":23,"seat":1,"action":"W@c0","best":"F@e4","loss":0.9175,"verdict":"blunder","chance":1.0,"line":["F@e4","F@center"],"reason":"It wins now, by reaching the center.","puts":{"e4":"F","center":"F"},"falls":[]},{"at":95,"turn":23,"seat":1,"action":"x:b0","best":"x:b0,d0","loss":0.0736,"verdict":"inaccuracy","chance":0.0825,"line":["x:b0,d0"],"reason":"It destroys the bases under their towers b and d. That leaves you a win next turn, unless they stop it.","puts":{},"falls":["b0","b1","b2","d0"]},{"at":98,"turn":24,"seat":2,"action":"S@a2","best":"F@a2","loss":0.9999,"verdict":"blunder","chance":0.9999,"line":["F@a2","M@b0"],"reason":"It claims tower b and raises tower a to 3 stones. That cuts their chance to win next turn from 100% to 0%.","puts":{"a2":"F","b0":"M"},"falls":[]},{"at":99,"turn":24,"seat":2,"action":"look","best":"look","loss":0,"verdict":null,"chance":0.0,"line":["look"],"reason":"","puts":{},"falls":[]},{"at":101,"turn":24,"seat":2,"action":"keep:F","best":"keep:F","loss":0,"verdict":null,"chance":0.0,"line":["keep:F"],"reason":"","puts":{},"falls":[]},{"at":102,"turn":25,"seat":1,"action":"skip","best":"F@e4","loss":1.0,"verdict":"blunder","chance":1.0,"line":["F@e4","F@center"],"reason":"It wins now, by reaching the center.","puts":{"e4":"F","center":"F"},"falls":[]},{"at":103,"turn":26,"seat":2,"action":"W@b0","best":"F@a3","loss":1.0,"verdict":"blunder","chance":1.0,"line":["F@a3","F@a4","W@center"],"reason":"It wins now, by reaching the center.","puts":{"a3":"F","a4":"F","center":"W"},"falls":[]},{"at":104,"turn":26,"seat":2,"action":"stop","best":"stop","loss":0.0,"verdict":null,"chance":0.0,"line":["x:a0"],"reason":"","puts":{},"falls":["a0","a1","a2"]},{"at":105,"turn":27,"seat":1,"action":"F@e4","best":"F@e4","loss":0,"verdict":null,"chance":1.0,"line":["F@e4","F@center"],"reason":"","puts":{"e4":"F","center":"F"},"falls":[]},{"at":106,"turn":27,"seat":1,"action":"F@center","best":"F@center","loss":0,"verdict":null,"chance":1.0,"line":["F@center"],"reason":"","puts":{"center":"F"},"falls":[]}],"draws":[{"at":0,"turn":0,"seat":1,"stones":"WML","luck":0.0559},{"at":3,"turn":0,"seat":2,"stones":"SWF","luck":-0.1033},{"at":8,"turn":2,"seat":2,"stones":"SMA","luck":0.0148},{"at":14,"turn":4,"seat":2,"stones":"FS","luck":-0.0447},{"at":18,"turn":5,"seat":1,"stones":"W","luck":-0.0286},{"at":21,"turn":6,"seat":2,"stones":"WW","luck":-0.0505},{"at":25,"turn":7,"seat":1,"stones":"FA","luck":-0.0908},{"at":29,"turn":8,"seat":2,"stones":"SS","luck":-0.0777},{"at":33,"turn":9,"seat":1,"stones":"FFM","luck":0.0338},{"at":38,"turn":10,"seat":2,"stones":"WF","luck":0.0},{"at":44,"turn":12,"seat":2,"stones":"SMF","luck":0.046},{"at":48,"turn":12,"seat":2,"stones":"AW","luck":-0.0983},{"at":53,"turn":13,"seat":1,"stones":"FSA","luck":0.0073},{"at":57,"turn":13,"seat":1,"stones":"SS","luck":-0.0791},{"at":61,"turn":14,"seat":2,"stones":"WW","luck":-0.1986},{"at":65,"turn":15,"seat":1,"stones":"MLW","luck":0.021},{"at":69,"turn":15,"seat":1,"stones":"LW","luck":-0.0452},{"at":73,"turn":16,"seat":2,"stones":"F","luck":0.0},{"at":76,"turn":17,"seat":1,"stones":"F","luck":0.0},{"at":90,"turn":22,"seat":2,"stones":"AWW","luck":0.0},{"at":96,"turn":23,"seat":1,"stones":"LM","luck":-0.0003},{"at":100,"turn":24,"seat":2,"stones":"F","luck":0.0}],"turning_points":[78,102,103],"luck":[-0.126,-0.5123],"given_away":[6.6998,6.9509]}');
INSERT INTO "reviews" VALUES('Wkyoyx8yLL55sLXM','{"graph":[{"at":6,"turn":1,"chances":[0.7074,0.2926]},{"at":8,"turn":2,"chances":[0.6927,0.3073]},{"at":18,"turn":3,"chances":[0.8376,0.1624]},{"at":20,"turn":4,"chances":[0.4949,0.5051]},{"at":24,"turn":5,"chances":[0.3511,0.6489]},{"at":28,"turn":6,"chances":[0.0006,0.9994]},{"at":29,"turn":7,"chances":[0.0,1.0]},{"at":33,"turn":8,"chances":[0.0,1.0]},{"at":36,"turn":8,"chances":[0.0,1.0]}],"decisions":[{"at":6,"turn":1,"seat":1,"action":"A@c0","best":"F@a0","loss":0.022,"verdict":null,"chance":0.7368,"line":["F@a0","A@b0","stop"],"reason":"","puts":{"a0":"F","b0":"A"},"falls":[]},{"at":7,"turn":1,"seat":1,"action":"stop","best":"stop","loss":0,"verdict":null,"chance":0.7149,"line":["stop"],"reason":"","puts":{},"falls":[]},{"at":8,"turn":2,"seat":2,"action":"F@d0","best":"F@d0","loss":0.0,"verdict":null,"chance":0.5992,"line":["F@a0","F@b0","S@e0","look"],"reason":"","puts":{"a0":"F","b0":"F","e0":"S"},"falls":[]},{"at":9,"turn":2,"seat":2,"action":"F@e0","best":"F@e0","loss":0.0,"verdict":null,"chance":0.5992,"line":["F@a0","S@e0","look"],"reason":"","puts":{"a0":"F","e0":"S"},"falls":[]},{"at":10,"turn":2,"seat":2,"action":"S@a0","best":"S@a0","loss":0,"verdict":null,"chance":0.5992,"line":["S@a0","look"],"reason":"","puts":{"a0":"S"},"falls":[]},{"at":11,"turn":2,"seat":2,"action":"look","best":"look","loss":0,"verdict":null,"chance":0.5992,"line":["look"],"reason":"","puts":{},"falls":[]},{"at":15,"turn":2,"seat":2,"action":"keep:W","best":"keep:M","loss":0.1017,"verdict":"inaccuracy","chance":0.6199,"line":["keep:M"],"reason":"It adds the Merchant to your hand.","puts":{},"falls":[]},{"at":18,"turn":3,"seat":1,"action":"F@b0","best":"F@b0","loss":0,"verdict":null,"chance":0.5043,"line":["F@b0","M@b1"],"reason":"","puts":{"b0":"F","b1":"M"},"falls":[]},{"at":19,"turn":3,"seat":1,"action":"M@c1","best":"M@c1","loss":0.0,"verdict":null,"chance":0.5043,"line":["M@b1"],"reason":"","puts":{"b1":"M"},"falls":[]},{"at":20,"turn":4,"seat":2,"action":"skip","best":"skip","loss":0,"verdict":null,"chance":0.5154,"line":["skip"],"reason":"","puts":{},"falls":[]},{"at":24,"turn":5,"seat":1,"action":"skip","best":"W@b1","loss":0.0488,"verdict":null,"chance":0.4518,"line":["W@b1","stop"],"reason":"","puts":{"b1":"W"},"falls":[]},{"at":28,"turn":6,"seat":2,"action":"M@d1","best":"M@e1","loss":0.0203,"verdict":null,"chance":0.8537,"line":["M@e1"],"reason":"","puts":{"e1":"M"},"falls":[]},{"at":29,"turn":7,"seat":1,"action":"W@c2","best":"W@c2","loss":0.0,"verdict":null,"chance":0.0,"line":["W@b1","x:b0,c1"],"reason":"","puts":{"b1":"W"},"falls":["b0","b1","c1"]},{"at":30,"turn":7,"seat":1,"action":"stop","best":"stop","loss":0.0,"verdict":null,"chance":0.0,"line":["x:c1"],"reason":"","puts":{},"falls":["c1","c2"]},{"at":33,"turn":8,"seat":2,"action":"L@a1","best":"L@a1","loss":0,"verdict":null,"chance":1.0,"line":["L@a1","swap:F@b0","swap:F@c0"],"reason":"","puts":{"a1":"L","b0":"F","c0":"F"},"falls":[]},{"at":34,"turn":8,"seat":2,"action":"swap:F@b0","best":"swap:F@b0","loss":0,"verdict":null,"chance":1.0,"line":["swap:F@b0","swap:F@c0"],"reason":"","puts":{"b0":"F","c0":"F"},"falls":[]},{"at":35,"turn":8,"seat":2,"action":"swap:F@c0","best":"swap:F@c0","loss":0,"verdict":null,"chance":1.0,"line":["swap:F@c0"],"reason":"","puts":{"c0":"F"},"falls":[]}],"draws":[{"at":0,"turn":0,"seat":1,"stones":"AFM","luck":0.1948},{"at":3,"turn":0,"seat":2,"stones":"FSF","luck":0.0273},{"at":12,"turn":2,"seat":2,"stones":"SMW","luck":0.0154},{"at":16,"turn":2,"seat":2,"stones":"FF","luck":-0.2819},{"at":21,"turn":4,"seat":2,"stones":"MWW","luck":0.0866},{"at":25,"turn":5,"seat":1,"stones":"LAF","luck":-0.1405},{"at":31,"turn":7,"seat":1,"stones":"WS","luck":0.0}],"turning_points":[0,16,25],"luck":[0.0543,-0.1526],"given_away":[0.0708,0.122]}');
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	level TEXT, 
	result TEXT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
INSERT INTO "seats" VALUES('N5L395Df2SbgjSki',1,'0ed7a90f74fa60b7cd0b12a3',NULL,'won',1798268655600);
INSERT INTO "seats" VALUES('N5L395Df2SbgjSki',2,'37c8a07ae0dcd3f11cdeb1f0',NULL,'lost',1798268655600);
INSERT INTO "seats" VALUES('Wkyoyx8yLL55sLXM',1,'0ed7a90f74fa60b7cd0b12a3',NULL,'lost',1798268655615);
INSERT INTO "seats" VALUES('Wkyoyx8yLL55sLXM',2,NULL,'casual','won',1798268655615);
INSERT INTO "seats" VALUES('vhSTqRqae9b5R-ez',1,'0ed7a90f74fa60b7cd0b12a3',NULL,NULL,1798268655621);
INSERT INTO "seats" VALUES('vhSTqRqae9b5R-ez',2,'37c8a07ae0dcd3f11cdeb1f0',NULL,NULL,1798268655621);
INSERT INTO "seats" VALUES('irrP8KSW4ciATvc2',1,'0ed7a90f74fa60b7cd0b12a3',NULL,NULL,1798268655631);
INSERT INTO "seats" VALUES('irrP8KSW4ciATvc2',2,'37c8a07ae0dcd3f11cdeb1f0',NULL,NULL,1798268655631);
INSERT INTO "seats" VALUES('z2vZjAcNoEE0gutF',1,'0ed7a90f74fa60b7cd0b12a3',NULL,NULL,1798268655641);
INSERT INTO "seats" VALUES('z2vZjAcNoEE0gutF',2,'37c8a07ae0dcd3f11cdeb1f0',NULL,NULL,1798268655641);
INSERT INTO "seats" VALUES('z2vZjAcNoEE0gutF',3,'79c941afe872e26100f051ba',NULL,'lost',1798268655641);
INSERT INTO "seats" VALUES('wUhF4lUZoI8m5W7W',1,'0ed7a90f74fa60b7cd0b12a3',NULL,NULL,1798268655666);
INSERT INTO "seats" VALUES('wUhF4lUZoI8m5W7W',2,'0ed7a90f74fa60b7cd0b12a3',NULL,NULL,1798268655666);
INSERT INTO "seats" VALUES('8ZBE1LPL2-bxcSnG',1,'0ed7a90f74fa60b7cd0b12a3',NULL,NULL,1798268655671);
INSERT INTO "seats" VALUES('8ZBE1LPL2-bxcSnG',2,NULL,NULL,NULL,1798268655671);
INSERT INTO "seats" VALUES('oCNg_g2XjU3i6IGB',1,'0ed7a90f74fa60b7cd0b12a3',NULL,'won',1798268655687);
INSERT INTO "seats" VALUES('oCNg_g2XjU3i6IGB',2,'0ed7a90f74fa60b7cd0b12a3',NULL,'lost',1798268655687);
INSERT INTO "seats" VALUES('b8mZpgrc6QFQ8_-J',1,'37c8a07ae0dcd3f11cdeb1f0',NULL,NULL,1798268659113);
INSERT INTO "seats" VALUES('b8mZpgrc6QFQ8_-J',2,'0ed7a90f74fa60b7cd0b12a3',NULL,NULL,1798268659113);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES('d06d42ea456edac91827c22bd3048b633c9d27335dbe10de46e30c7e5d6c0fba','0ed7a90f74fa60b7cd0b12a3','device');
INSERT INTO "tokens" VALUES('af9e723a864012dc3ed0f43923a58bfce65ce22874883b40a1ff0092ffd288ad','37c8a07ae0dcd3f11cdeb1f0','device');
INSERT INTO "tokens" VALUES('107752585620f41f83df35fee2069146279ee701c0dd36e78cb5dd49fd53188f','79c941afe872e26100f051ba','device');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seen_at BIGINT NOT NULL, 
	downtime BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1798268659119,0);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX games_in_lobby ON games (listing, status, created_at);
CREATE INDEX games_by_due ON games (due_at);
CREATE INDEX seats_by_date ON seats (player_id, created_at, game_id);
CREATE INDEX seats_by_result ON seats (player_id, result);
COMMIT;
