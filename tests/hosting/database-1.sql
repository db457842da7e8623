-- A database of version 1, with every kind of entry. It must keep opening, so never edit it.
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
INSERT INTO "entries" VALUES('L9XjMVL6F6wH-eu2',1,1798185079481,1798185079475,'join','',1);
INSERT INTO "entries" VALUES('L9XjMVL6F6wH-eu2',2,1798185079505,1798185079504,'join','',2);
INSERT INTO "entries" VALUES('L9XjMVL6F6wH-eu2',3,1798185079505,1798185079504,'play','+S +F +W +W +M +W',NULL);
INSERT INTO "entries" VALUES('L9XjMVL6F6wH-eu2',4,1798185079525,1798185079525,'say','hello',1);
INSERT INTO "entries" VALUES('L9XjMVL6F6wH-eu2',5,1798185079557,1798185079557,'play','skip +A +F +L',1);
INSERT INTO "entries" VALUES('L9XjMVL6F6wH-eu2',6,1798185079581,1798185079581,'offer','',2);
INSERT INTO "entries" VALUES('L9XjMVL6F6wH-eu2',7,1798185079598,1798185079598,'decline','',1);
INSERT INTO "entries" VALUES('L9XjMVL6F6wH-eu2',8,1798185079621,1798185079620,'play','skip +W +S +S',2);
INSERT INTO "entries" VALUES('L9XjMVL6F6wH-eu2',9,1798185079636,1798185079636,'end','resignation',2);
INSERT INTO "entries" VALUES('L9XjMVL6F6wH-eu2',10,1798185089359,1798185089359,'rematch','SY2CZh4av56hn82J',1);
INSERT INTO "entries" VALUES('SY2CZh4av56hn82J',1,1798185089359,1798185089359,'join','',2);
INSERT INTO "entries" VALUES('__fbxMTkno3XiXwc',1,1798185089427,1798185089422,'join','',1);
INSERT INTO "entries" VALUES('__fbxMTkno3XiXwc',2,1798185089427,1798185089422,'join','',2);
INSERT INTO "entries" VALUES('__fbxMTkno3XiXwc',3,1798185089427,1798185089422,'join','',3);
INSERT INTO "entries" VALUES('__fbxMTkno3XiXwc',4,1798185089427,1798185089422,'play','+F +A +S +W +W +A +L +F +F',NULL);
INSERT INTO "entries" VALUES('__fbxMTkno3XiXwc',5,1798185089484,1798185089484,'play','F@a0',1);
INSERT INTO "entries" VALUES('__fbxMTkno3XiXwc',6,1798185089537,1798185089537,'takeback','',1);
INSERT INTO "entries" VALUES('__fbxMTkno3XiXwc',7,1798185089558,1798185089558,'leave','resignation',3);
INSERT INTO "entries" VALUES('lW30nRyh2XPYgD5J',1,1798185089579,1798185089579,'given','M@center',NULL);
INSERT INTO "entries" VALUES('lW30nRyh2XPYgD5J',2,1798185089579,1798185089579,'join','',1);
INSERT INTO "entries" VALUES('lW30nRyh2XPYgD5J',3,1798185089579,1798185089579,'join','',2);
INSERT INTO "entries" VALUES('lW30nRyh2XPYgD5J',4,1798185089579,1798185089579,'play','',NULL);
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
INSERT INTO "games" VALUES('L9XjMVL6F6wH-eu2',1798185079475,'online','played','private','','11a411380bc7f3c112841db77a27edaef2166ef18482eb5eebc023415a50f332','over',NULL,'2d','cCCs54xYW-p3wS_L',NULL,'resignation',NULL);
INSERT INTO "games" VALUES('SY2CZh4av56hn82J',1798185089359,'online','played','private','','b30e9e8e5e56c09562a8409aeee11362190c4042d9b6b7723c8be8d77413a489','waiting',NULL,'2d',NULL,NULL,NULL,1798188689359);
INSERT INTO "games" VALUES('__fbxMTkno3XiXwc',1798185089422,'local','played','private','players=3 capture','d1c96ef3a746ce97590568b152153969db4d6f61003098f93a1798713a216de3','playing',NULL,NULL,NULL,NULL,NULL,1805961089537);
INSERT INTO "games" VALUES('lW30nRyh2XPYgD5J',1798185089579,'local','imported','private','','8d183d3b6d59a8876f4bebd12f0255168ac3deb9978ec973f75dd7b079196d6d','over','1FFWSS/2S/-/-/- M/S 1 11 0',NULL,NULL,'{"Player1": "Zo\u00eb", "Event": "Club"}','center',NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('1573c3500555ce6f6b590526','Ada',1798185079437);
INSERT INTO "players" VALUES('04dc4c3ab48802d7c38ae4d5','Bo',1798185079457);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (game_id)
);
INSERT INTO "reviews" VALUES('L9XjMVL6F6wH-eu2','{"graph":[{"at":6,"turn":1,"chances":[0.46,0.54]},{"at":10,"turn":2,"chances":[0.1969,0.8031]},{"at":14,"turn":3,"chances":[0.4351,0.5649]}],"decisions":[{"at":6,"turn":1,"seat":1,"action":"skip","best":"F@a0","loss":0.0547,"verdict":null,"chance":0.5292,"line":["F@a0","S@b0","look"],"reason":"","puts":{"a0":"F","b0":"S"},"falls":[]},{"at":10,"turn":2,"seat":2,"action":"skip","best":"M@a0","loss":0.0852,"verdict":"inaccuracy","chance":0.5851,"line":["M@a0"],"reason":"It claims tower a and trades 2 stones for their 6. That cuts their chance to win next turn from 4% to 0%.","puts":{"a0":"M"},"falls":[]}],"draws":[{"at":0,"turn":0,"seat":1,"stones":"SFW","luck":-0.0281},{"at":3,"turn":0,"seat":2,"stones":"WMW","luck":0.0506},{"at":7,"turn":1,"seat":1,"stones":"AFL","luck":-0.2144},{"at":11,"turn":2,"seat":2,"stones":"WSS","luck":0.0457}],"turning_points":[7,10],"luck":[-0.2425,0.0963],"given_away":[0.0547,0.0852]}');
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	level TEXT, 
	result TEXT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
INSERT INTO "seats" VALUES('L9XjMVL6F6wH-eu2',1,'1573c3500555ce6f6b590526',NULL,'lost',1798185079475);
INSERT INTO "seats" VALUES('L9XjMVL6F6wH-eu2',2,'04dc4c3ab48802d7c38ae4d5',NULL,'won',1798185079475);
INSERT INTO "seats" VALUES('SY2CZh4av56hn82J',1,'04dc4c3ab48802d7c38ae4d5',NULL,NULL,1798185089359);
INSERT INTO "seats" VALUES('SY2CZh4av56hn82J',2,'1573c3500555ce6f6b590526',NULL,NULL,1798185089359);
INSERT INTO "seats" VALUES('__fbxMTkno3XiXwc',1,'1573c3500555ce6f6b590526',NULL,NULL,1798185089422);
INSERT INTO "seats" VALUES('__fbxMTkno3XiXwc',2,'1573c3500555ce6f6b590526',NULL,NULL,1798185089422);
INSERT INTO "seats" VALUES('__fbxMTkno3XiXwc',3,'1573c3500555ce6f6b590526',NULL,'lost',1798185089422);
INSERT INTO "seats" VALUES('lW30nRyh2XPYgD5J',1,'1573c3500555ce6f6b590526',NULL,'won',1798185089579);
INSERT INTO "seats" VALUES('lW30nRyh2XPYgD5J',2,'1573c3500555ce6f6b590526',NULL,'lost',1798185089579);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES('23695711b3d9ce6873ed9cc325b251f91150b55578cd4ab34668b66100129b10','1573c3500555ce6f6b590526','device');
INSERT INTO "tokens" VALUES('1bd8d8426a625e5bdeddb72c1f9aa6d5cbae3fccbac2c9175a4bd3071e109309','04dc4c3ab48802d7c38ae4d5','device');
INSERT INTO "tokens" VALUES('8dfb8e3d944e11189d0ddeb946deba9e1a0857209d69b0c9693f8555ee6c6c08','1573c3500555ce6f6b590526','link');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seen_at BIGINT NOT NULL, 
	downtime BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1798185089424,0);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX games_in_lobby ON games (listing, status, created_at);
CREATE INDEX games_by_due ON games (due_at);
CREATE INDEX seats_by_date ON seats (player_id, created_at, game_id);
CREATE INDEX seats_by_result ON seats (player_id, result);
COMMIT;
