PRAGMA application_id = 1413640056;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY,
    outcome TEXT NOT NULL,
    command TEXT,     -- may be secret, so it is never shown
    replaced BLOB,    -- the parts that this entry changed, as they were before it
    undoes INTEGER,   -- the entry that this one took back
    undo_next INTEGER -- the entry that an undo would now take back, if any
);
INSERT INTO "entries" VALUES(1,'{"result":{"kind":"die","side":"Black","die":3,"initiative_value":5,"activations":5},"number":1,"turn":1}','{"kind":"draw","card":null}',X'48A8155322446590410A80300C04BF223D17F40BBEA3E4201AA510ABA4F1207EDEB422563D26B3D96CE29C2B74EA387A8E62C0868D08EC976A8183D226A37E63C690D4C73F2F6337EC3A225E28456E4990831A85C914599A274BF6948EC8634C9EEF86BD8EAE56BF2ACD288A2E990BEDDDB08616F9AAF2B7EAEB73007002C1BF54B0',NULL,1);
INSERT INTO "entries" VALUES(2,'{"result":{"kind":"die","side":"Red","die":5,"initiative_value":5,"activations":6,"turn_ends":true},"number":2,"turn":1}','{"kind":"draw","card":null}',X'48A84CB327C28B8E8E46D2A80436056855AC8E61AC0E502AB9B4A82835AF04C8AF26E040A79CC4E46C98138D8971A229928B0C112E02DB0BE6C01C5192989393995A0C341C180A0A059905C54AB16089E292A2D4C4DC6288ADFAA0208A8D8D050080A744C5',NULL,2);
INSERT INTO "entries" VALUES(3,'{"result":{"kind":"note","text":"Black unit 11 joins: Black has 11"},"number":2,"turn":2}','{"kind":"reinforce","name":"Black","new_unit":null}',X'48A820011C808DD13B0A80301004D0BBA44EA1F9E71AB64B0A21292C5430765EDE2801031276DBD9B7D30C00B063CF6789397BDE330B1C2EB6CD6B2AB5538AB5B49CF3126B56CAFE44E044E244E144E3C4E0C4E2C4E1C4E3641CBAA65DED436FDA6182C6248D291AD3346668CCD298A3314F63ED08D585106E1B8DEA4B',NULL,3);
INSERT INTO "entries" VALUES(4,'{"result":{"kind":"note","text":"Red unit 1 touches Red unit 3: no wound, no black ring"},"number":2,"turn":2}','{"kind":"contact","unit":"Red unit 1","model":1,"other_unit":"Red unit 3","other_model":1}',X'48A8F27424588B8E0500011500B9',NULL,4);
INSERT INTO "entries" VALUES(5,'{"result":{"kind":"die","side":"Black","die":3,"initiative_value":5,"activations":5},"number":3,"turn":2}','{"kind":"draw","card":null}',X'48A8156B22478B8E8E4652A704D6949AA214AB6310AB03944A2E2D2A4ACD2B01F2AB09B82808A80BEA1E5362DC630671437C6A5E0A905752549A8AE4402398030D6BC1CE2849CCC9C94C2D065A00F6B84241664131D04DD1C63AC67AA6B16025C52545A989B9C51037E843C22756C73036160025F149F6',NULL,5);
INSERT INTO "entries" VALUES(6,'{"result":{"kind":"die","side":"Red","die":3,"initiative_value":5,"activations":5,"turn_ends":true},"number":4,"turn":2}','{"kind":"draw","card":null}',X'48A84C0927C28B8E8E46D2A80436056855AC8E61AC0E502AB9B4A82835AF04C8AF26E040A79CC4E46CD29C88E42263848BC0F68239B13A46104E624E4E666A31D0706028281464161403A5A24D758CF54C63C10A8A4B8A5213738B21B6EB0741DD1F0B0029694701',NULL,6);
INSERT INTO "entries" VALUES(7,'{"result":{"kind":"die","side":"Black","die":4,"initiative_value":5,"activations":5},"number":5,"turn":3}','{"kind":"draw","card":null}',X'48A815BF224B8B8E8E4652A704D6949AA214AB6310AB03944A2E2D2A4ACD2B01F2AB09B82808A80BEA1E63A2DC0371437C6A5E0A905752549A8AE4401398038D6AC1CE2849CCC9C94C2D065A00F6B84241664131D04DD1663AE67A06B16025C52545A989B9C51037E843C22756C728361600259E49F9',NULL,7);
INSERT INTO "entries" VALUES(8,'{"result":{"kind":"die","side":"Red","die":1,"initiative_value":5,"activations":4,"turn_ends":true},"number":6,"turn":3}','{"kind":"draw","card":null}',X'48A84B5F27C28B8E8E46D2A80436056855AC8E61AC0E502AB9B4A82835AF04C8AF26E040A79CC4E46C98134D8871A229928B4C112E02DB0BE6C4EA18433889393999A9C540C381A1A0509059500C948AB6D031D73388052B282E294A4DCC2D86D8AE1F0476BF516C2C002B764709',NULL,8);
CREATE TABLE game (title TEXT, system TEXT, started TEXT, seed TEXT, scenario TEXT);
INSERT INTO "game" VALUES('Alternating','alternating','2027-01-02 17:41','1','{"format":1,"title":"Alternating","description":"Sides take turns, and a die says with how many units.","wounds":3,"activation":{"system":"alternating","recount":false},"sides":[{"name":"Red","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Black","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false}],"units":[],"weapons":[],"rings":{"small":{"inches":1.5,"cm":4},"medium":{"inches":2.5,"cm":6},"large":{"inches":4,"cm":10}},"action_deck":[{"direction":"short right","scatter":[1,2,2,2,2,3,3,3,3,3],"hit":[true,true,true,true,true,true,true,false,false,false],"burst":"small","location":"head","severity":"wounded","figure":17},{"direction":"long right","scatter":[3,3,3,3,3,3,3,3,3,3],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":9},{"direction":"short right","scatter":[0,0,0,0,0,1,1,1,1,2],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":11}]}');
CREATE TABLE parts (path TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "parts" VALUES('["action_deck","cards"]','[{"direction":"short right","scatter":[1,2,2,2,2,3,3,3,3,3],"hit":[true,true,true,true,true,true,true,false,false,false],"burst":"small","location":"head","severity":"wounded","figure":17},{"direction":"long right","scatter":[3,3,3,3,3,3,3,3,3,3],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":9},{"direction":"short right","scatter":[0,0,0,0,0,1,1,1,1,2],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":11}]');
INSERT INTO "parts" VALUES('["action_deck","copies"]','[1,1,1]');
INSERT INTO "parts" VALUES('["action_deck","left"]','[1,1,1]');
INSERT INTO "parts" VALUES('["activation","acted"]','0');
INSERT INTO "parts" VALUES('["activation","first"]','1');
INSERT INTO "parts" VALUES('["activation","type"]','"alternating"');
INSERT INTO "parts" VALUES('["activation","values"]','[5,5]');
INSERT INTO "parts" VALUES('["aside"]','null');
INSERT INTO "parts" VALUES('["asides"]','0');
INSERT INTO "parts" VALUES('["current"]','{"result":{"kind":"die","side":"Red","die":1,"initiative_value":5,"activations":4,"turn_ends":true},"number":6,"turn":3}');
INSERT INTO "parts" VALUES('["hits"]','[]');
INSERT INTO "parts" VALUES('["last_fire"]','{"kind":"fire","weapon":"rifle","rating":"veteran","shift":0,"figures":1,"cards":[]}');
INSERT INTO "parts" VALUES('["last_he"]','{"kind":"he","weapon":"grenade","rating":"veteran","shift":0,"cards":[]}');
INSERT INTO "parts" VALUES('["roster","absent"]','{}');
INSERT INTO "parts" VALUES('["roster","sides"]','[{"name":"Red","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Black","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false}]');
INSERT INTO "parts" VALUES('["roster","units"]','[{"name":"Red unit 1","side":"Red"},{"name":"Red unit 2","side":"Red"},{"name":"Red unit 3","side":"Red"},{"name":"Red unit 4","side":"Red"},{"name":"Red unit 5","side":"Red"},{"name":"Red unit 6","side":"Red"},{"name":"Red unit 7","side":"Red"},{"name":"Red unit 8","side":"Red"},{"name":"Red unit 9","side":"Red"},{"name":"Red unit 10","side":"Red"},{"name":"Black unit 1","side":"Black"},{"name":"Black unit 2","side":"Black"},{"name":"Black unit 3","side":"Black"},{"name":"Black unit 4","side":"Black"},{"name":"Black unit 5","side":"Black"},{"name":"Black unit 6","side":"Black"},{"name":"Black unit 7","side":"Black"},{"name":"Black unit 8","side":"Black"},{"name":"Black unit 9","side":"Black"},{"name":"Black unit 10","side":"Black"},{"name":"Black unit 11","side":"Black"}]');
INSERT INTO "parts" VALUES('["seen"]','{}');
INSERT INTO "parts" VALUES('["shuffles"]','0');
INSERT INTO "parts" VALUES('["streams","die/Black"]','3');
INSERT INTO "parts" VALUES('["streams","die/Red"]','3');
INSERT INTO "parts" VALUES('["streams","lots"]','1');
INSERT INTO "parts" VALUES('["tallies","Black pips"]','[10,10.5]');
INSERT INTO "parts" VALUES('["tallies","Red pips"]','[9,10.5]');
INSERT INTO "parts" VALUES('["turn"]','4');
INSERT INTO "parts" VALUES('["wounded"]','{}');
CREATE INDEX undone ON entries (undoes) WHERE undoes IS NOT NULL;
COMMIT;
