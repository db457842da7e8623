-- A database of version 2, with accounts, ratings and a tournament. It must keep opening, so never edit it.
BEGIN TRANSACTION;
CREATE TABLE admin_log (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	act TEXT NOT NULL, 
	player_id TEXT, 
	admin_id TEXT, 
	game_id TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "admin_log" VALUES('9178defb0c63026dd9819852',1798897860174,'grant','4d3328ee459850b9397722e4',NULL,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, other_id)
);
INSERT INTO "blocks" VALUES('224ae3488844ae8a24c7168a','97056940cc9d9e48c24b4527',1798897860694);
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
INSERT INTO "entrants" VALUES('wiIKLxYgj-4JWoeK',1,'4d3328ee459850b9397722e4',NULL,'in',0,1,2.0);
INSERT INTO "entrants" VALUES('wiIKLxYgj-4JWoeK',2,'224ae3488844ae8a24c7168a',NULL,'in',0,2,1.0);
INSERT INTO "entrants" VALUES('wiIKLxYgj-4JWoeK',3,'94acbf09155818f9d60f60cb',NULL,'in',0,2,1.0);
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
INSERT INTO "entries" VALUES('A5407H8l9rbtWIeV',1,1798897860289,1798897860287,'join','',1);
INSERT INTO "entries" VALUES('A5407H8l9rbtWIeV',2,1798897860293,1798897860293,'join','',2);
INSERT INTO "entries" VALUES('A5407H8l9rbtWIeV',3,1798897860293,1798897860293,'play','+W +W +M +S +S +F',NULL);
INSERT INTO "entries" VALUES('A5407H8l9rbtWIeV',4,1798897860299,1798897860298,'play','skip +W +W +A',1);
INSERT INTO "entries" VALUES('A5407H8l9rbtWIeV',5,1798897860302,1798897860301,'play','skip +F +W +A',2);
INSERT INTO "entries" VALUES('A5407H8l9rbtWIeV',6,1798897860307,1798897860307,'end','resignation',1);
INSERT INTO "entries" VALUES('MlN0JryNRGXWVZju',1,1798897860542,1798897860541,'join','',1);
INSERT INTO "entries" VALUES('MlN0JryNRGXWVZju',2,1798897860542,1798897860541,'join','',2);
INSERT INTO "entries" VALUES('MlN0JryNRGXWVZju',3,1798897860542,1798897860541,'play','+F +W +F +S +F +L',NULL);
INSERT INTO "entries" VALUES('MlN0JryNRGXWVZju',4,1798897860563,1798897860562,'play','skip +W +A +S',1);
INSERT INTO "entries" VALUES('MlN0JryNRGXWVZju',5,1798897860569,1798897860569,'play','skip +S +F +F',2);
INSERT INTO "entries" VALUES('MlN0JryNRGXWVZju',6,1798897860571,1798897860570,'end','resignation',2);
INSERT INTO "entries" VALUES('X0hDPw4uILevHZRB',1,1798897860677,1798897860677,'join','',1);
INSERT INTO "entries" VALUES('X0hDPw4uILevHZRB',2,1798897860680,1798897860680,'join','',2);
INSERT INTO "entries" VALUES('X0hDPw4uILevHZRB',3,1798897860680,1798897860680,'play','+M +A +A +F +S +F',NULL);
INSERT INTO "entries" VALUES('X0hDPw4uILevHZRB',4,1798897860684,1798897860684,'play','skip +L +S +F',1);
INSERT INTO "entries" VALUES('X0hDPw4uILevHZRB',5,1798897860687,1798897860687,'play','skip +W +W +S',2);
INSERT INTO "entries" VALUES('jB7hcnxRmKiGcS72',1,1798897860325,1798897860324,'join','',1);
INSERT INTO "entries" VALUES('jB7hcnxRmKiGcS72',2,1798897860327,1798897860326,'join','',2);
INSERT INTO "entries" VALUES('jB7hcnxRmKiGcS72',3,1798897860327,1798897860326,'play','+W +S +F +S +A +S',NULL);
INSERT INTO "entries" VALUES('jB7hcnxRmKiGcS72',4,1798897860330,1798897860330,'play','skip +W +F +M',1);
INSERT INTO "entries" VALUES('jB7hcnxRmKiGcS72',5,1798897860333,1798897860333,'play','skip +S +S +W',2);
INSERT INTO "entries" VALUES('jB7hcnxRmKiGcS72',6,1798897860334,1798897860334,'end','resignation',1);
INSERT INTO "entries" VALUES('m6QJwcJsDO4qBv4o',1,1798897860309,1798897860309,'join','',1);
INSERT INTO "entries" VALUES('m6QJwcJsDO4qBv4o',2,1798897860315,1798897860315,'join','',2);
INSERT INTO "entries" VALUES('m6QJwcJsDO4qBv4o',3,1798897860315,1798897860315,'play','+A +F +W +W +M +W',NULL);
INSERT INTO "entries" VALUES('m6QJwcJsDO4qBv4o',4,1798897860319,1798897860318,'play','skip +S +F +A',1);
INSERT INTO "entries" VALUES('m6QJwcJsDO4qBv4o',5,1798897860321,1798897860321,'play','skip +S +F +M',2);
INSERT INTO "entries" VALUES('m6QJwcJsDO4qBv4o',6,1798897860323,1798897860323,'end','resignation',1);
INSERT INTO "entries" VALUES('nv9YhqXX6I3ujUya',1,1798897860336,1798897860336,'join','',1);
INSERT INTO "entries" VALUES('nv9YhqXX6I3ujUya',2,1798897860338,1798897860338,'join','',2);
INSERT INTO "entries" VALUES('nv9YhqXX6I3ujUya',3,1798897860338,1798897860338,'play','+W +S +S +M +F +F',NULL);
INSERT INTO "entries" VALUES('nv9YhqXX6I3ujUya',4,1798897860344,1798897860344,'play','skip +W +W +F',1);
INSERT INTO "entries" VALUES('nv9YhqXX6I3ujUya',5,1798897860353,1798897860353,'play','skip +W +F +S',2);
INSERT INTO "entries" VALUES('nv9YhqXX6I3ujUya',6,1798897860359,1798897860359,'offer','',1);
INSERT INTO "entries" VALUES('nv9YhqXX6I3ujUya',7,1798897860361,1798897860361,'offer','',2);
INSERT INTO "entries" VALUES('nv9YhqXX6I3ujUya',8,1798897860361,1798897860361,'end','agreement',NULL);
INSERT INTO "entries" VALUES('oo2nmYoR3Ij78NVg',1,1798897860480,1798897860478,'join','',1);
INSERT INTO "entries" VALUES('oo2nmYoR3Ij78NVg',2,1798897860480,1798897860478,'join','',2);
INSERT INTO "entries" VALUES('oo2nmYoR3Ij78NVg',3,1798897860480,1798897860478,'play','+A +S +S +F +W +F',NULL);
INSERT INTO "entries" VALUES('oo2nmYoR3Ij78NVg',4,1798897860487,1798897860486,'play','skip +F +S +L',1);
INSERT INTO "entries" VALUES('oo2nmYoR3Ij78NVg',5,1798897860490,1798897860490,'play','skip +M +W +W',2);
INSERT INTO "entries" VALUES('oo2nmYoR3Ij78NVg',6,1798897860491,1798897860491,'end','resignation',1);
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
INSERT INTO "follows" VALUES('4d3328ee459850b9397722e4','224ae3488844ae8a24c7168a',1798897860691);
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
INSERT INTO "games" VALUES('A5407H8l9rbtWIeV',1798897860287,'online','played','private','','cfe390eaca703ce41a34ded625d5fe44e64465c3d0cc22f2d6bf7868f5471d30','over',NULL,NULL,'x1ZVTVauBmzRzo0a',NULL,'resignation',NULL,NULL,NULL,0,1,NULL);
INSERT INTO "games" VALUES('m6QJwcJsDO4qBv4o',1798897860309,'online','played','private','','edd49b1eafb1eeb1efd8bfd64ab80d7c6337b8d4b112a8b845fc3086d45cb950','over',NULL,NULL,'mHTtLe3iuPgphOYx',NULL,'resignation',NULL,NULL,NULL,0,1,NULL);
INSERT INTO "games" VALUES('jB7hcnxRmKiGcS72',1798897860324,'online','played','private','swaps=1','061745b3dc5ab439a88601e8ae027fd9a0e0121f7e557d6fef1609f1a03c4048','over',NULL,NULL,'ynIQ5x80A2Ys4sSS',NULL,'resignation',NULL,NULL,NULL,0,1,NULL);
INSERT INTO "games" VALUES('nv9YhqXX6I3ujUya',1798897860336,'online','played','private','','15b14654c25f34face7c04f2cb56df7ced183e251f9c832ce55cb3d4d7900eb9','over',NULL,NULL,'alGE7xV6okjuzIqB',NULL,'agreement',NULL,NULL,NULL,0,1,NULL);
INSERT INTO "games" VALUES('oo2nmYoR3Ij78NVg',1798897860478,'online','played','private','','932377323aa435750a6450d0a3dc9375b4c161bcbaeb1bc1ab2208d94aa8f5fc','over',NULL,'5+3',NULL,NULL,'resignation',NULL,NULL,NULL,0,1,'wiIKLxYgj-4JWoeK');
INSERT INTO "games" VALUES('MlN0JryNRGXWVZju',1798897860541,'online','played','private','','b4a0752fe2395b2e064570da9dba6c497ae9cc65b0da98c9cef927d7d9e9b4d0','over',NULL,'5+3',NULL,NULL,'resignation',NULL,NULL,NULL,0,1,'wiIKLxYgj-4JWoeK');
INSERT INTO "games" VALUES('X0hDPw4uILevHZRB',1798897860677,'online','played','private','','b822c7e8c990f74a46197c7b5bfbd6689c989b2ceda7501b9370706a9465c908','playing',NULL,'2d','AruZ53UdHvy0nXCq',NULL,NULL,1799070660680,NULL,NULL,0,1,NULL);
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
INSERT INTO "installation" VALUES('a4eca717','open',NULL);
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
INSERT INTO "pairings" VALUES('wiIKLxYgj-4JWoeK',1,1,1,1,3,'oo2nmYoR3Ij78NVg',NULL);
INSERT INTO "pairings" VALUES('wiIKLxYgj-4JWoeK',1,2,2,1,NULL,NULL,NULL);
INSERT INTO "pairings" VALUES('wiIKLxYgj-4JWoeK',1,3,1,2,1,'oo2nmYoR3Ij78NVg',NULL);
INSERT INTO "pairings" VALUES('wiIKLxYgj-4JWoeK',2,1,1,2,2,'MlN0JryNRGXWVZju',NULL);
INSERT INTO "pairings" VALUES('wiIKLxYgj-4JWoeK',2,2,1,1,1,'MlN0JryNRGXWVZju',NULL);
INSERT INTO "pairings" VALUES('wiIKLxYgj-4JWoeK',2,3,2,1,NULL,NULL,NULL);
CREATE TABLE passwords (
	player_id TEXT NOT NULL, 
	password TEXT NOT NULL, 
	recovery TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "passwords" VALUES('4d3328ee459850b9397722e4','$argon2id$v=19$m=19456,t=2,p=1$xAvMFH11KTq2C+orXZZryg$2sRq4rSnieuI8vpJ5Sx6ziXmfvz8wFyk+ghY5mJ90gs','95277fe1d0f906532c9560ce43443596f85378142a8bbd62b98f0fe2e29fb694');
INSERT INTO "passwords" VALUES('224ae3488844ae8a24c7168a','$argon2id$v=19$m=19456,t=2,p=1$N8RLmRCtoWZOkIzQZvV5PA$6k15PAeyYq0JlGFsROV7BkXdBIRRYF/CQMTwfHl8NOU','a8e6b3cc805c67cc8fa0f5b9a731fa917527a275d602e2b976a680340b717d46');
INSERT INTO "passwords" VALUES('94acbf09155818f9d60f60cb','$argon2id$v=19$m=19456,t=2,p=1$BVIfbCL1NFITWGpKiOLB2w$7zkoI/ZOo84UZ7fBfu0mPswr3Q5/ayQ2uu/xPEdQ8Sw','f4582c80b8a5e1e0d25c6706d2ba1fe0749a22a280b45613cbae1ad6d9c79914');
INSERT INTO "passwords" VALUES('97056940cc9d9e48c24b4527','$argon2id$v=19$m=19456,t=2,p=1$DZUalBa97Hqrhx197hQiWg$3MVdQs3dMYMOoZoahC0u65HuQBNfI7kTjr0CU0tRb6w','1c91ba6f1f9e993d3887b602b70ba26a195e597bbc9677ef5447b0b7d6481e61');
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	created_at BIGINT NOT NULL, language TEXT, kind TEXT DEFAULT 'guest' NOT NULL, role TEXT DEFAULT 'player' NOT NULL, name_key TEXT, name_look TEXT, shut_out INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('4d3328ee459850b9397722e4','Ada',1798897857710,NULL,'account','admin','ada','ada',0);
INSERT INTO "players" VALUES('224ae3488844ae8a24c7168a','Bo',1798897858683,NULL,'account','player','bo','bo',0);
INSERT INTO "players" VALUES('94acbf09155818f9d60f60cb','Yara',1798897859268,NULL,'account','player','yara','yara',0);
INSERT INTO "players" VALUES('97056940cc9d9e48c24b4527','Үara',1798897859615,NULL,'account','player','үara','үara',0);
INSERT INTO "players" VALUES('039fbf66eebcedb96041433f','Gil',1798897859752,NULL,'guest','player',NULL,NULL,0);
CREATE TABLE push_keys (
	public TEXT NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (public)
);
INSERT INTO "push_keys" VALUES('BNcvNMqT76iOFHvpZ-bWeQmwsxL4bB053UQ1mQOhGK4pMIuJWCIscKayl4YTV4WeS-fpW0fDpnvvyp6GzGa4d4g','3LEaZjsa1gqY6fiY1Veemm16-hVcAJc4PPffgAjldQ4');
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
INSERT INTO "puzzle_results" VALUES('4d3328ee459850b9397722e4','5','shown');
CREATE TABLE rating_changes (
	player_id TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	value INTEGER NOT NULL, 
	change INTEGER NOT NULL, 
	provisional INTEGER NOT NULL, 
	PRIMARY KEY (player_id, pool, number)
)
 WITHOUT ROWID

;
INSERT INTO "rating_changes" VALUES('224ae3488844ae8a24c7168a','standard',1,'A5407H8l9rbtWIeV',2,1798897860415,1341,-59,1);
INSERT INTO "rating_changes" VALUES('224ae3488844ae8a24c7168a','standard',2,'m6QJwcJsDO4qBv4o',1,1798897860416,1401,60,1);
INSERT INTO "rating_changes" VALUES('224ae3488844ae8a24c7168a','standard',3,'MlN0JryNRGXWVZju',1,1798897860641,1354,-47,1);
INSERT INTO "rating_changes" VALUES('4d3328ee459850b9397722e4','one_swap',1,'jB7hcnxRmKiGcS72',1,1798897860422,1458,58,1);
INSERT INTO "rating_changes" VALUES('4d3328ee459850b9397722e4','standard',1,'A5407H8l9rbtWIeV',1,1798897860415,1459,59,1);
INSERT INTO "rating_changes" VALUES('4d3328ee459850b9397722e4','standard',2,'nv9YhqXX6I3ujUya',1,1798897860423,1453,-6,1);
INSERT INTO "rating_changes" VALUES('4d3328ee459850b9397722e4','standard',3,'oo2nmYoR3Ij78NVg',1,1798897860537,1496,43,1);
INSERT INTO "rating_changes" VALUES('4d3328ee459850b9397722e4','standard',4,'MlN0JryNRGXWVZju',2,1798897860641,1539,43,1);
INSERT INTO "rating_changes" VALUES('94acbf09155818f9d60f60cb','one_swap',1,'jB7hcnxRmKiGcS72',2,1798897860422,1342,-58,1);
INSERT INTO "rating_changes" VALUES('94acbf09155818f9d60f60cb','standard',1,'m6QJwcJsDO4qBv4o',2,1798897860416,1334,-66,1);
INSERT INTO "rating_changes" VALUES('94acbf09155818f9d60f60cb','standard',2,'oo2nmYoR3Ij78NVg',2,1798897860537,1288,-46,1);
INSERT INTO "rating_changes" VALUES('97056940cc9d9e48c24b4527','standard',1,'nv9YhqXX6I3ujUya',2,1798897860423,1406,6,1);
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
INSERT INTO "ratings" VALUES('4d3328ee459850b9397722e4','standard',1.53875390857392562796e+03,1.68145158787223266468e+02,3,1,0,0,1798897860641,0);
INSERT INTO "ratings" VALUES('224ae3488844ae8a24c7168a','standard',1.35377071059127183612e+03,1.74518851742432360655e+02,1,0,2,0,1798897860641,0);
INSERT INTO "ratings" VALUES('94acbf09155818f9d60f60cb','standard',1.28826695126288586835e+03,1.82040966184747048835e+02,0,0,2,0,1798897860537,0);
INSERT INTO "ratings" VALUES('4d3328ee459850b9397722e4','one_swap',1.45816687448543234493e+03,1.90719325797206749936e+02,1,0,0,0,1798897860422,0);
INSERT INTO "ratings" VALUES('94acbf09155818f9d60f60cb','one_swap',1.34183312551456765501e+03,1.90719325797206749936e+02,0,0,1,0,1798897860422,0);
INSERT INTO "ratings" VALUES('97056940cc9d9e48c24b4527','standard',1.40648186677624880761e+03,1.90497016273040429721e+02,0,1,0,0,1798897860423,0);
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
INSERT INTO "reports" VALUES('38e57d2d55e16c01141e69b4','224ae3488844ae8a24c7168a','94acbf09155818f9d60f60cb',NULL,'other','Too good',1798897860713,NULL);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (game_id)
);
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player_id TEXT, 
	level TEXT, 
	result TEXT, 
	created_at BIGINT NOT NULL, seen INTEGER DEFAULT '0' NOT NULL, news INTEGER, hidden INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
INSERT INTO "seats" VALUES('A5407H8l9rbtWIeV',1,'4d3328ee459850b9397722e4',NULL,'won',1798897860287,0,6,0);
INSERT INTO "seats" VALUES('A5407H8l9rbtWIeV',2,'224ae3488844ae8a24c7168a',NULL,'lost',1798897860287,0,6,0);
INSERT INTO "seats" VALUES('m6QJwcJsDO4qBv4o',1,'224ae3488844ae8a24c7168a',NULL,'won',1798897860309,0,6,0);
INSERT INTO "seats" VALUES('m6QJwcJsDO4qBv4o',2,'94acbf09155818f9d60f60cb',NULL,'lost',1798897860309,0,6,0);
INSERT INTO "seats" VALUES('jB7hcnxRmKiGcS72',1,'4d3328ee459850b9397722e4',NULL,'won',1798897860324,0,6,0);
INSERT INTO "seats" VALUES('jB7hcnxRmKiGcS72',2,'94acbf09155818f9d60f60cb',NULL,'lost',1798897860324,0,6,0);
INSERT INTO "seats" VALUES('nv9YhqXX6I3ujUya',1,'4d3328ee459850b9397722e4',NULL,'drawn',1798897860336,0,8,0);
INSERT INTO "seats" VALUES('nv9YhqXX6I3ujUya',2,'97056940cc9d9e48c24b4527',NULL,'drawn',1798897860336,0,8,0);
INSERT INTO "seats" VALUES('oo2nmYoR3Ij78NVg',1,'4d3328ee459850b9397722e4',NULL,'won',1798897860478,0,6,0);
INSERT INTO "seats" VALUES('oo2nmYoR3Ij78NVg',2,'94acbf09155818f9d60f60cb',NULL,'lost',1798897860478,0,6,0);
INSERT INTO "seats" VALUES('MlN0JryNRGXWVZju',1,'224ae3488844ae8a24c7168a',NULL,'lost',1798897860541,0,6,0);
INSERT INTO "seats" VALUES('MlN0JryNRGXWVZju',2,'4d3328ee459850b9397722e4',NULL,'won',1798897860541,0,6,0);
INSERT INTO "seats" VALUES('X0hDPw4uILevHZRB',1,'4d3328ee459850b9397722e4',NULL,NULL,1798897860677,0,NULL,0);
INSERT INTO "seats" VALUES('X0hDPw4uILevHZRB',2,'224ae3488844ae8a24c7168a',NULL,NULL,1798897860677,0,NULL,0);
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
INSERT INTO "solvers" VALUES('4d3328ee459850b9397722e4',681,1,0,0,0,0);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, created_at BIGINT, seen_at BIGINT, browser TEXT, system TEXT, 
	PRIMARY KEY (hash)
);
INSERT INTO "tokens" VALUES('6d2541896e98ac522adf914ecee0f6c36e87f2d443be9c531f61cb0343558649','4d3328ee459850b9397722e4','device',1798897857710,1798897857710,NULL,NULL);
INSERT INTO "tokens" VALUES('94b4ffa62c1a2031a65004213eacc8449e530ce165c1d883f5785c42b098ce35','224ae3488844ae8a24c7168a','device',1798897858684,1798897858684,NULL,NULL);
INSERT INTO "tokens" VALUES('8875d441c0e91c5668361f972b8875f1efb3eaa57c5793594c96e3f9dd70d5e0','94acbf09155818f9d60f60cb','device',1798897859268,1798897859268,NULL,NULL);
INSERT INTO "tokens" VALUES('a64cf2624b4034b8edf5c9a9c8b5d58571db88d320957ccee1e1e8603cbf4363','97056940cc9d9e48c24b4527','device',1798897859615,1798897859615,NULL,NULL);
INSERT INTO "tokens" VALUES('12ca54f7ee00240e75905b37fc326d7c8cbecea47796a8e7afefa2fcee85998c','039fbf66eebcedb96041433f','device',1798897859753,1798897859753,NULL,NULL);
INSERT INTO "tokens" VALUES('3c4adb5db4471c3bfdf5e8b3104a9d474730be4e0b09db4a851ff69ff1315602','4d3328ee459850b9397722e4','link',1798897860740,1798897860740,NULL,NULL);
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
INSERT INTO "tournaments" VALUES('wiIKLxYgj-4JWoeK',1798897860402,'039fbf66eebcedb96041433f','Club night','swiss','5+3','',2,NULL,1,1,0,NULL,'over',6,2,3,0,0,1798897860468,1798897860644,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seen_at BIGINT NOT NULL, 
	downtime BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1798897861754,0);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX games_in_lobby ON games (listing, status, created_at);
CREATE INDEX games_by_due ON games (due_at);
CREATE INDEX seats_by_date ON seats (player_id, created_at, game_id);
CREATE INDEX seats_by_result ON seats (player_id, result);
CREATE INDEX seats_with_news ON seats (player_id, created_at) WHERE news IS NOT NULL;
CREATE UNIQUE INDEX players_by_name ON players (name_key);
CREATE UNIQUE INDEX players_by_look ON players (name_look);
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
COMMIT;
