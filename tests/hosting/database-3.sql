BEGIN TRANSACTION;
CREATE TABLE admin_log (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	act TEXT NOT NULL, 
	player_id TEXT, 
	admin_id TEXT, 
	game_id TEXT, tournament_id TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, other_id)
);
CREATE TABLE entrants (
	tournament_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player_id TEXT, 
	level TEXT, 
	state TEXT NOT NULL, 
	ready_in INTEGER NOT NULL, 
	place INTEGER, 
	points FLOAT, 
	PRIMARY KEY (tournament_id, number)
);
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
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',1,1798910124688,1798910124687,'join','',1);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',2,1798910124688,1798910124687,'play','+W +L +F +F +M +A',NULL);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',3,1798910124697,1798910124697,'play','W@a0 +W +S',1);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',4,1798910124698,1798910124698,'play','A@d0',2);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',5,1798910124700,1798910124699,'play','stop',2);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',6,1798910124733,1798910124733,'play','F@e0',1);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',7,1798910124748,1798910124747,'play','S@b0',1);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',8,1798910124756,1798910124756,'play','look +W +F +F',1);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',9,1798910124764,1798910124763,'play','keep:F +S +W',1);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',10,1798910124772,1798910124771,'play','F@c0',2);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',11,1798910124780,1798910124780,'play','stop +S +S',2);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',12,1798910124823,1798910124823,'play','L@a1',1);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',13,1798910124854,1798910124854,'play','swap:F@c0',1);
INSERT INTO "entries" VALUES('NXaiQlLrQFim1TAw',14,1798910124878,1798910124878,'play','swap:W@d0',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',1,1798910124958,1798910124957,'join','',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',2,1798910124958,1798910124957,'play','+W +F +F +M +W +F',NULL);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',3,1798910124965,1798910124964,'play','W@d0 +M +L',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',4,1798910124975,1798910124975,'play','F@c0',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',5,1798910124986,1798910124981,'play','M@a0',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',6,1798910125031,1798910125030,'play','W@e0',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',7,1798910125054,1798910125053,'play','x:a0 +S +W',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',8,1798910125058,1798910125057,'play','F@b0',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',9,1798910125067,1798910125067,'play','F@a0',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',10,1798910125071,1798910125071,'play','L@c1',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',11,1798910125073,1798910125073,'play','swap:M@d0',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',12,1798910125107,1798910125106,'play','S@e1',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',13,1798910125116,1798910125116,'play','look +F +S +M',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',14,1798910125125,1798910125125,'play','keep:M +A +F',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',15,1798910125131,1798910125130,'play','W@d1',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',16,1798910125134,1798910125134,'play','x:e1 +F +S',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',17,1798910125144,1798910125144,'play','M@e1',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',18,1798910125149,1798910125148,'play','F@b1',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',19,1798910125156,1798910125155,'play','A@a1',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',20,1798910125158,1798910125158,'play','x:e0 +A +S',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',21,1798910125191,1798910125191,'play','F@e0',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',22,1798910125207,1798910125206,'play','stop +S +M',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',23,1798910125210,1798910125209,'play','A@d2',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',24,1798910125214,1798910125214,'play','x:e0 +W',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',25,1798910125247,1798910125246,'play','S@e0',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',26,1798910125256,1798910125256,'play','look +S +S +M',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',27,1798910125269,1798910125268,'play','keep:S +W +S',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',28,1798910125271,1798910125271,'play','S@d3',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',29,1798910125275,1798910125274,'play','look +W +F +S',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',30,1798910125277,1798910125277,'play','keep:F +W +W',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',31,1798910125312,1798910125312,'play','W@e1',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',32,1798910125323,1798910125322,'play','x:a1 +S +M',1);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',33,1798910125325,1798910125324,'play','F@d4',2);
INSERT INTO "entries" VALUES('VV5CfuXgd7qGTcOE',34,1798910125331,1798910125331,'play','W@center',2);
INSERT INTO "entries" VALUES('dW0wfqNu-Wumf_aj',1,1798910124894,1798910124893,'join','',1);
INSERT INTO "entries" VALUES('dW0wfqNu-Wumf_aj',2,1798910124894,1798910124893,'play','+M +F +F +F +W +L',NULL);
INSERT INTO "entries" VALUES('dW0wfqNu-Wumf_aj',3,1798910124912,1798910124912,'play','F@a0',1);
INSERT INTO "entries" VALUES('dW0wfqNu-Wumf_aj',4,1798910124922,1798910124922,'play','F@d0',1);
INSERT INTO "entries" VALUES('dW0wfqNu-Wumf_aj',5,1798910124931,1798910124931,'play','M@e0',1);
INSERT INTO "entries" VALUES('dW0wfqNu-Wumf_aj',6,1798910124933,1798910124932,'play','skip +S +M +F',2);
INSERT INTO "entries" VALUES('dW0wfqNu-Wumf_aj',7,1798910124947,1798910124947,'play','F@b0',1);
INSERT INTO "entries" VALUES('dW0wfqNu-Wumf_aj',8,1798910124953,1798910124953,'play','W@c0',1);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',1,1798910119254,1798910119252,'join','',1);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',2,1798910119254,1798910119252,'play','+A +F +M +W +M +L',NULL);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',3,1798910124610,1798910124610,'play','F@b0',1);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',4,1798910124621,1798910124620,'play','M@d0',1);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',5,1798910124624,1798910124624,'play','A@e0',2);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',6,1798910124626,1798910124625,'play','x:b0 +W',2);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',7,1798910124655,1798910124655,'play','W@b0 +F +M',1);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',8,1798910124656,1798910124656,'play','W@a0',2);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',9,1798910124657,1798910124657,'play','x:b0 +F +W',2);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',10,1798910124662,1798910124662,'play','F@b0',1);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',11,1798910124667,1798910124667,'play','L@c0',1);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',12,1798910124673,1798910124673,'play','swap:M@a0',1);
INSERT INTO "entries" VALUES('wutKYpve1RYGfg4c',13,1798910124683,1798910124682,'play','swap:M@e0',1);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	due_at BIGINT NOT NULL, 
	PRIMARY KEY (game_id, version, kind)
)
 WITHOUT ROWID

;
CREATE TABLE follows (
	player_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, other_id)
);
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
	due_at BIGINT, previous TEXT, score TEXT, assisted INTEGER DEFAULT '0' NOT NULL, rated INTEGER DEFAULT '0' NOT NULL, tournament TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('wutKYpve1RYGfg4c',1798910119252,'cpu','played','private','','8fc9f00fe283b747d83a9200bbe126d2c45bd837d7a381b4c2601e0700cc3ad8','over',NULL,NULL,NULL,NULL,'control',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('NXaiQlLrQFim1TAw',1798910124687,'cpu','played','private','','9958f7729f0f0d8bae6fcc0fcf59ea5a04e76e29f21d0c91bb546811d24de331','over',NULL,NULL,NULL,NULL,'control',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('dW0wfqNu-Wumf_aj',1798910124893,'cpu','played','private','','0ade603113dffbf611318870aa8c689c3c2c86f73c12097b2bc3fb3bf39231f3','over',NULL,NULL,NULL,NULL,'control',NULL,NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES('VV5CfuXgd7qGTcOE',1798910124957,'cpu','played','private','swaps=1','b7ce97f8fcfcdaf068a8f248c7832275c9c25b5ebf0d4adeb8cb67cd2a88cc76','over',NULL,NULL,NULL,NULL,'center',NULL,NULL,NULL,0,0,NULL);
CREATE TABLE guesses (
	"key" TEXT NOT NULL, 
	failures INTEGER NOT NULL, 
	last_at BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE installation (
	id TEXT NOT NULL, door TEXT DEFAULT 'open' NOT NULL, invitation TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES('fa527b75','open',NULL);
CREATE TABLE jobs (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	payload BLOB NOT NULL, 
	open_games INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE pairings (
	tournament_id TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	entrant INTEGER NOT NULL, 
	board INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	opponent INTEGER, 
	game_id TEXT, 
	corrected TEXT, 
	PRIMARY KEY (tournament_id, round, entrant)
)
 WITHOUT ROWID

;
CREATE TABLE passwords (
	player_id TEXT NOT NULL, 
	password TEXT NOT NULL, 
	recovery TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "passwords" VALUES('70b67b9170607f9d8bbe11e4','$argon2id$v=19$m=19456,t=2,p=1$SfGGoe0QPInPCeth0dZyxA$H/JZB43JNb7E9GPqbE2J7AKyXFaBiUZY6qzqXHuvFAw','0f6bb55b64f0853d6512767bb80825b090809fa129c3fe62ae63f72b48935148');
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, language TEXT, kind TEXT DEFAULT 'guest' NOT NULL, role TEXT DEFAULT 'player' NOT NULL, name_key TEXT, name_look TEXT, shut_out INTEGER DEFAULT '0' NOT NULL, muted INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('70b67b9170607f9d8bbe11e4','Ada',1798910118667,NULL,'account','player','ada','ada',0,0);
CREATE TABLE push_keys (
	public TEXT NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (public)
);
INSERT INTO "push_keys" VALUES('BG_EpF9LknlFs1ULDRIOkCAIBaauyt3tJJb7o4dZCXAKwcIqmwopo0MCRF-m3Kq5J0XnvYmLH4W_iA5v_vdjAsI','FBht9_e-vZkcE3i6zrzMMFHDUy4IeGH_pgHAC68l49Y');
CREATE TABLE push_subscriptions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	site TEXT NOT NULL, 
	PRIMARY KEY (token_hash)
);
CREATE TABLE pushes (
	token_hash TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	due_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash, game_id, kind)
);
CREATE TABLE puzzle_results (
	player_id TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY (player_id, puzzle)
)
 WITHOUT ROWID

;
CREATE TABLE rating_changes (
	player_id TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	value INTEGER NOT NULL, 
	change INTEGER NOT NULL, 
	provisional INTEGER NOT NULL, result TEXT DEFAULT 'void' NOT NULL, if_won DOUBLE DEFAULT '0' NOT NULL, if_drawn DOUBLE DEFAULT '0' NOT NULL, if_lost DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (player_id, pool, number)
)
 WITHOUT ROWID

;
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	mean DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	won INTEGER NOT NULL, 
	drawn INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	bot INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	settled_until BIGINT NOT NULL, 
	PRIMARY KEY (player_id, pool)
);
CREATE TABLE renames (
	log_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	old_name TEXT NOT NULL, 
	new_name TEXT NOT NULL, 
	PRIMARY KEY (log_id)
);
CREATE TABLE reports (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	game_id TEXT, 
	reason TEXT NOT NULL, 
	text TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	answer TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (game_id)
);
INSERT INTO "reviews" VALUES('VV5CfuXgd7qGTcOE','{"graph":[{"at":6,"turn":1,"chances":[0.5205,0.4795]},{"at":9,"turn":2,"chances":[0.282,0.718]},{"at":11,"turn":3,"chances":[0.2889,0.7111]},{"at":15,"turn":4,"chances":[0.1893,0.8107]},{"at":19,"turn":5,"chances":[0.303,0.697]},{"at":27,"turn":6,"chances":[0.3832,0.6168]},{"at":31,"turn":7,"chances":[0.4984,0.5016]},{"at":32,"turn":8,"chances":[0.0578,0.9422]},{"at":37,"turn":9,"chances":[0.2426,0.7574]},{"at":41,"turn":10,"chances":[0.1515,0.8485]},{"at":44,"turn":11,"chances":[0.2686,0.7314]},{"at":52,"turn":12,"chances":[0.1385,0.8615]},{"at":60,"turn":13,"chances":[0.1051,0.8949]},{"at":64,"turn":14,"chances":[0.0,1.0]},{"at":66,"turn":14,"chances":[0.0,1.0]}],"decisions":[{"at":6,"turn":1,"seat":1,"action":"W@d0","best":"F@a0","loss":0.0603,"verdict":null,"chance":0.6196,"line":["F@a0","F@b0","W@c0","stop"],"reason":[],"missed_win":false,"puts":{"a0":"F","b0":"F","c0":"W"},"falls":[]},{"at":9,"turn":2,"seat":2,"action":"F@c0","best":"F@c0","loss":0.0,"verdict":null,"chance":0.6087,"line":["F@c0","M@b0"],"reason":[],"missed_win":false,"puts":{"c0":"F","b0":"M"},"falls":[]},{"at":10,"turn":2,"seat":2,"action":"M@a0","best":"M@b0","loss":0.0782,"verdict":null,"chance":0.6087,"line":["M@b0"],"reason":[],"missed_win":false,"puts":{"b0":"M"},"falls":[]},{"at":11,"turn":3,"seat":1,"action":"W@e0","best":"W@b0","loss":0.0774,"verdict":null,"chance":0.3254,"line":["W@b0","x:a0,c0"],"reason":[],"missed_win":false,"puts":{"b0":"W"},"falls":["a0","c0"]},{"at":12,"turn":3,"seat":1,"action":"x:a0","best":"x:a0","loss":0.0,"verdict":null,"chance":0.2481,"line":["x:a0"],"reason":[],"missed_win":false,"puts":{},"falls":["a0"]},{"at":15,"turn":4,"seat":2,"action":"F@b0","best":"F@b0","loss":0.0,"verdict":null,"chance":0.7709,"line":["F@b0","L@a0","swap:F@e0"],"reason":[],"missed_win":false,"puts":{"b0":"F","a0":"L","e0":"F"},"falls":[]},{"at":16,"turn":4,"seat":2,"action":"F@a0","best":"L@a0","loss":0.0624,"verdict":null,"chance":0.7709,"line":["L@a0","swap:F@e0"],"reason":[],"missed_win":false,"puts":{"a0":"L","e0":"F"},"falls":[]},{"at":17,"turn":4,"seat":2,"action":"L@c1","best":"stop","loss":0.1101,"verdict":"inaccuracy","chance":0.7085,"line":["stop"],"reason":[{"code":"ends_turn_and_draws","stones":2}],"missed_win":false,"puts":{},"falls":[]},{"at":18,"turn":4,"seat":2,"action":"swap:M@d0","best":"swap:M@d0","loss":0.0,"verdict":null,"chance":0.5984,"line":["swap:M@d0"],"reason":[],"missed_win":false,"puts":{"d0":"M"},"falls":[]},{"at":19,"turn":5,"seat":1,"action":"S@e1","best":"W@e1","loss":0.0003,"verdict":null,"chance":0.3396,"line":["W@e1","stop"],"reason":[],"missed_win":false,"puts":{"e1":"W"},"falls":[]},{"at":20,"turn":5,"seat":1,"action":"look","best":"look","loss":0.0,"verdict":null,"chance":0.3392,"line":["look"],"reason":[],"missed_win":false,"puts":{},"falls":[]},{"at":24,"turn":5,"seat":1,"action":"keep:M","best":"keep:F","loss":0.0445,"verdict":null,"chance":0.3656,"line":["keep:F"],"reason":[],"missed_win":false,"puts":{},"falls":[]},{"at":27,"turn":6,"seat":2,"action":"W@d1","best":"skip","loss":0.0429,"verdict":null,"chance":0.6493,"line":["skip"],"reason":[],"missed_win":false,"puts":{},"falls":[]},{"at":28,"turn":6,"seat":2,"action":"x:e1","best":"x:e1","loss":0.0,"verdict":null,"chance":0.6064,"line":["x:e1"],"reason":[],"missed_win":false,"puts":{},"falls":["e1"]},{"at":31,"turn":7,"seat":1,"action":"M@e1","best":"A@e1","loss":0.3696,"verdict":"blunder","chance":0.4324,"line":["A@e1","x:c0"],"reason":[{"code":"destroys","towers":["c"]},{"code":"raises","tower":"e","height":2},{"code":"draws","stones":2}],"missed_win":false,"puts":{"e1":"A"},"falls":["c0","c1"]},{"at":32,"turn":8,"seat":2,"action":"F@b1","best":"F@c2","loss":0.0703,"verdict":null,"chance":0.9229,"line":["F@c2","A@c3","x:e0"],"reason":[],"missed_win":false,"puts":{"c2":"F","c3":"A"},"falls":["e0","e1"]},{"at":33,"turn":8,"seat":2,"action":"A@a1","best":"A@c2","loss":0.1107,"verdict":"inaccuracy","chance":0.8526,"line":["A@c2","x:e0"],"reason":[{"code":"destroys","towers":["e"]},{"code":"raises","tower":"c","height":3},{"code":"threatens_win"}],"missed_win":false,"puts":{"c2":"A"},"falls":["e0","e1"]},{"at":34,"turn":8,"seat":2,"action":"x:e0","best":"x:e0","loss":0.0,"verdict":null,"chance":0.7419,"line":["x:e0"],"reason":[],"missed_win":false,"puts":{},"falls":["e0","e1"]},{"at":37,"turn":9,"seat":1,"action":"F@e0","best":"F@e0","loss":0.0,"verdict":null,"chance":0.2008,"line":["F@e0","S@e1","look"],"reason":[],"missed_win":false,"puts":{"e0":"F","e1":"S"},"falls":[]},{"at":38,"turn":9,"seat":1,"action":"stop","best":"S@e1","loss":0.0942,"verdict":"inaccuracy","chance":0.2008,"line":["S@e1","look"],"reason":[{"code":"raises","tower":"e","height":2},{"code":"looks"}],"missed_win":false,"puts":{"e1":"S"},"falls":[]},{"at":41,"turn":10,"seat":2,"action":"A@d2","best":"S@c2","loss":0.1355,"verdict":"mistake","chance":0.9011,"line":["S@c2","look"],"reason":[{"code":"raises","tower":"c","height":3},{"code":"looks"}],"missed_win":false,"puts":{"c2":"S"},"falls":[]},{"at":42,"turn":10,"seat":2,"action":"x:e0","best":"x:d1","loss":0.0497,"verdict":null,"chance":0.7656,"line":["x:d1"],"reason":[],"missed_win":false,"puts":{},"falls":["d1","d2"]},{"at":44,"turn":11,"seat":1,"action":"S@e0","best":"S@e0","loss":0.0,"verdict":null,"chance":0.1983,"line":["S@e0","look"],"reason":[],"missed_win":false,"puts":{"e0":"S"},"falls":[]},{"at":45,"turn":11,"seat":1,"action":"look","best":"look","loss":0.0,"verdict":null,"chance":0.1983,"line":["look"],"reason":[],"missed_win":false,"puts":{},"falls":[]},{"at":49,"turn":11,"seat":1,"action":"keep:S","best":"keep:S","loss":0.0,"verdict":null,"chance":0.1611,"line":["keep:S"],"reason":[],"missed_win":false,"puts":{},"falls":[]},{"at":52,"turn":12,"seat":2,"action":"S@d3","best":"S@b2","loss":0.0247,"verdict":null,"chance":0.8712,"line":["S@b2","look"],"reason":[],"missed_win":false,"puts":{"b2":"S"},"falls":[]},{"at":53,"turn":12,"seat":2,"action":"look","best":"look","loss":0.0,"verdict":null,"chance":0.8465,"line":["look"],"reason":[],"missed_win":false,"puts":{},"falls":[]},{"at":57,"turn":12,"seat":2,"action":"keep:F","best":"keep:F","loss":0.0,"verdict":null,"chance":0.8221,"line":["keep:F"],"reason":[],"missed_win":false,"puts":{},"falls":[]},{"at":60,"turn":13,"seat":1,"action":"W@e1","best":"M@e1","loss":0.1687,"verdict":"mistake","chance":0.3193,"line":["M@e1"],"reason":[{"code":"raises","tower":"e","height":2},{"code":"trades","gave":4,"got":5},{"code":"cuts_their_chance","before":100,"after":0}],"missed_win":false,"puts":{"e1":"M"},"falls":[]},{"at":61,"turn":13,"seat":1,"action":"x:a1","best":"x:a1,d1","loss":0.1505,"verdict":"mistake","chance":0.1505,"line":["x:a1,d1"],"reason":[{"code":"topples","stones":4},{"code":"cuts_their_chance","before":100,"after":11}],"missed_win":false,"puts":{},"falls":["a1","d1","d2","d3"]},{"at":64,"turn":14,"seat":2,"action":"F@d4","best":"F@d4","loss":0,"verdict":null,"chance":1.0,"line":["F@d4","W@center"],"reason":[],"missed_win":false,"puts":{"d4":"F","center":"W"},"falls":[]},{"at":65,"turn":14,"seat":2,"action":"W@center","best":"W@center","loss":0,"verdict":null,"chance":1.0,"line":["W@center"],"reason":[],"missed_win":false,"puts":{"center":"W"},"falls":[]}],"draws":[{"at":0,"turn":0,"seat":1,"stones":"WFF","luck":0.0342},{"at":3,"turn":0,"seat":2,"stones":"MWF","luck":0.0931},{"at":7,"turn":1,"seat":1,"stones":"ML","luck":-0.0652},{"at":13,"turn":3,"seat":1,"stones":"SW","luck":-0.0747},{"at":21,"turn":5,"seat":1,"stones":"FSM","luck":0.0263},{"at":25,"turn":5,"seat":1,"stones":"AF","luck":0.0734},{"at":29,"turn":6,"seat":2,"stones":"FS","luck":-0.0517},{"at":35,"turn":8,"seat":2,"stones":"AS","luck":-0.0095},{"at":39,"turn":9,"seat":1,"stones":"SM","luck":0.0645},{"at":43,"turn":10,"seat":2,"stones":"W","luck":-0.0324},{"at":46,"turn":11,"seat":1,"stones":"SSM","luck":-0.0627},{"at":50,"turn":11,"seat":1,"stones":"WS","luck":-0.0529},{"at":54,"turn":12,"seat":2,"stones":"WFS","luck":0.0014},{"at":58,"turn":12,"seat":2,"stones":"WW","luck":0.0408},{"at":62,"turn":13,"seat":1,"stones":"SM","luck":0.0}],"turning_points":[31,60,61],"luck":[-0.0571,0.0417]}');
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	level TEXT, 
	result TEXT, 
	created_at BIGINT NOT NULL, seen INTEGER DEFAULT '0' NOT NULL, news INTEGER, hidden INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
INSERT INTO "seats" VALUES('wutKYpve1RYGfg4c',1,'70b67b9170607f9d8bbe11e4',NULL,'won',1798910119252,0,NULL,0);
INSERT INTO "seats" VALUES('wutKYpve1RYGfg4c',2,NULL,'novice','lost',1798910119252,0,NULL,0);
INSERT INTO "seats" VALUES('NXaiQlLrQFim1TAw',1,'70b67b9170607f9d8bbe11e4',NULL,'won',1798910124687,0,NULL,0);
INSERT INTO "seats" VALUES('NXaiQlLrQFim1TAw',2,NULL,'novice','lost',1798910124687,0,NULL,0);
INSERT INTO "seats" VALUES('dW0wfqNu-Wumf_aj',1,'70b67b9170607f9d8bbe11e4',NULL,'won',1798910124893,0,NULL,0);
INSERT INTO "seats" VALUES('dW0wfqNu-Wumf_aj',2,NULL,'novice','lost',1798910124893,0,NULL,0);
INSERT INTO "seats" VALUES('VV5CfuXgd7qGTcOE',1,'70b67b9170607f9d8bbe11e4',NULL,'lost',1798910124957,0,NULL,0);
INSERT INTO "seats" VALUES('VV5CfuXgd7qGTcOE',2,NULL,'casual','won',1798910124957,0,NULL,0);
CREATE TABLE solvers (
	player_id TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	rated INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	day INTEGER NOT NULL, 
	days INTEGER NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, created_at BIGINT, seen_at BIGINT, browser TEXT, system TEXT, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES('a073730c213a13ded90cd49d1e6ec361b7d1b068b50a68393537666476433a4e','70b67b9170607f9d8bbe11e4','device',1798910118668,1798910118668,NULL,NULL);
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	organiser_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	format TEXT NOT NULL, 
	clock TEXT NOT NULL, 
	variants TEXT NOT NULL, 
	rounds INTEGER, 
	length INTEGER, 
	rated INTEGER NOT NULL, 
	listed INTEGER NOT NULL, 
	rest INTEGER NOT NULL, 
	starts_at BIGINT, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	closing INTEGER NOT NULL, 
	corrections INTEGER NOT NULL, 
	began_at BIGINT, 
	ended_at BIGINT, 
	wakes_at BIGINT, 
	ends_at BIGINT, 
	idle_since BIGINT, 
	paused_at BIGINT, 
	due_at BIGINT, 
	PRIMARY KEY (id)
);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seen_at BIGINT NOT NULL, 
	downtime BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1798910141471,0);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX games_in_lobby ON games (listing, status, created_at);
CREATE INDEX games_by_due ON games (due_at);
CREATE INDEX seats_by_date ON seats (player_id, created_at, game_id);
CREATE INDEX seats_by_result ON seats (player_id, result);
CREATE INDEX seats_with_news ON seats (player_id, created_at) WHERE news IS NOT NULL;
CREATE UNIQUE INDEX players_by_name ON players (name_key);
CREATE INDEX guesses_by_time ON guesses (last_at);
CREATE INDEX ratings_by_mean ON ratings (pool, bot, mean) WHERE settled_until > 0;
CREATE UNIQUE INDEX rating_changes_by_game ON rating_changes (game_id, seat);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, created_at);
CREATE INDEX tournaments_in_lobby ON tournaments (listed, status);
CREATE INDEX tournaments_by_due ON tournaments (due_at);
CREATE INDEX tournaments_by_waking ON tournaments (wakes_at);
CREATE INDEX entrants_by_player ON entrants (player_id);
CREATE INDEX follows_by_other ON follows (other_id);
CREATE INDEX blocks_by_other ON blocks (other_id);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player_id);
CREATE INDEX push_subscriptions_by_auth ON push_subscriptions (auth);
CREATE INDEX pushes_by_due ON pushes (due_at);
CREATE INDEX players_by_role ON players (role, created_at);
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX admin_log_by_time ON admin_log (at, id);
CREATE INDEX players_by_look ON players (name_look);
COMMIT;
