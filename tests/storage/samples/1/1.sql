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
INSERT INTO "entries" VALUES(1,'{"result":{"kind":"card","card":"Red 5","side":"Red","value":5,"activations":5,"shuffled":false},"number":1,"turn":1}','{"kind":"draw","card":null}',X'48A87FF325446D50410AC3300CFBCAE8D9876E4FD80B760F61788907A16E5A52E750F6F93981D1B41D3904245996658C6906D56F0E4CFA31BDA5B3606EB0BDAB55E0204F3946B5B41033F35F5AB9FE4C605CA7484FC534A0859AB0AA5C4E8962D9FD39F79108FDAAD312844B058F2909BE98E0E2719CD5A939B2DF8EACC682CC819662BC07A0165B3A56F2C0DC19DDB0E316D1106363F303A0F3E40655D92FC6CC713F',NULL,1);
INSERT INTO "entries" VALUES(2,'{"result":{"kind":"card","card":"Black 4","side":"Black","value":4,"activations":4,"shuffled":false},"number":2,"turn":1}','{"kind":"draw","card":null}',X'48A8288F26C68B8E8E46D20834AF2033271548E5A4A69528C5EA441BE918EA1841A1612C50004D7951695E1ED0C8581DA520A04D60F9E4D2A2A2D43C90EE6A42BE02EA513045F8096404DC47A6683E32C5E72343848FC06E2849CCC9C94C2D56023B4B01645B31C871863A067A266686A6B1688A20A10B576680A2ACB8A428353117A42C251518E4B1A070000072B96103',NULL,2);
INSERT INTO "entries" VALUES(3,'{"result":{"kind":"card","card":"Red 6","side":"Red","value":6,"activations":6,"shuffled":false},"number":3,"turn":1}','{"kind":"draw","card":null}',X'48A880B925498B8E8E46D20834AF2033271548E5A4A69528C5EA441BE918EA4030908C050AA0292F2ACDCB031A19ABA3E49493989CAD0456915C5A54949A07D25F4DC84F605D0A26085F418C81FBCB04CD5F26F8FC6584F017D81D2589393999A9C540D3404107B2B118E440431D033D0B730BA358344510B7A028B334333485282B2E294A4DCC05294B4905FB13A81D000F426356',NULL,3);
INSERT INTO "entries" VALUES(4,'{"result":{"kind":"card","card":"Black 4","side":"Black","value":4,"activations":4,"shuffled":false},"number":4,"turn":1}','{"kind":"draw","card":"Black 4"}',X'48A828A526C88B8E8E46D20834AF2033271548E5A4A69528C5EA441BE91882A111101AC60205D0941795E6E5018D8CD5510A02DA04964F2E2D2A4ACD03E9AE26E42BA01E0533849F4046C07D6486E623337C3E3246F828361600A3934318',NULL,4);
INSERT INTO "entries" VALUES(5,'{"result":{"kind":"scatter","weapon":"heavy-mortar","ring":"large","rating":"trained","column":3,"radii":4,"direction":"short right"},"number":1,"turn":1}','{"kind":"he","weapon":"heavy-mortar","rating":"trained","shift":0,"cards":[]}',X'48A8B2B0333D5590410E02210C45AF3261CD62DCCEDEC43B3464D2481562C584A23BEFEE07139D091B78FD69FB2022C723BE4639DFD054E5D25CF074F0380117042C47012B4FD53F3090793C95ADADA9277E7A49B666D72A85E3CEE225B0E702642963E232C3876B34B750788FB68D5533C678773A4E8F32B5FE13D86D14AD55E17B2F7ED7070E1FACEA42BF',NULL,5);
INSERT INTO "entries" VALUES(6,'{"result":{"kind":"blast","weapon":"heavy-mortar","ring":"large","figures":[{"hit":false},{"hit":false},{"hit":false},{"hit":true,"location":"chest","severity":"wounded"},{"hit":false},{"hit":false}]},"number":2,"turn":1}','{"kind":"blast","figures":6,"cards":[]}',X'48A8D9BF4BDE8D91B10E022110447FE5B2F51612AD2CFD0D723104566F23A709AC953FEF0026676263C7EEC064DEE0BDA7109BF73949BCC138CBC56866BF63C76EC60117AA26C1EEF5DB44453093F27F1705207D6125E81DA999E2233F57BCDC3735A9D2F1C094B448FC30D7056653D1EB62F485E1368C2D66454ED747C0B7C10F060B392B54A653FBBC69A85DAA5624AC4D1A4D7487F90D23D85C80',NULL,6);
INSERT INTO "entries" VALUES(7,'{"result":{"kind":"card","card":"Red 4","side":"Red","value":4,"activations":4,"shuffled":false},"number":5,"turn":1}','{"kind":"draw","card":null}',X'48A87F6F25459D92D16AC3300C45FFC5CF5E5992B2411FF71BC60F5AA226668E5364BBA584FDFB647BEB42286D297E0811D7573E57524A2D2EB2DFC158E48FC57D105AAA5A567C5E65CDA7D25C58C9293AC7965A8A0F0BED97C88A3612A14BF7E77B4CF9D692AAD83CC7B5FDE72A2FCD9E575FF169C1076E73423830C84E0C08C7F3CB3851004A5CC6F55CB5407D8A636FFAC81E62A76631987069FDC05FA0889CE7D496C8388001736B8F472413CE5C3A4DD1754C74D3502F48EB1529CB7CCA7E161D8CD0A720DD4423D8EB7DFE8038B2EF32D400D61A069479CBD270FCEFF8374D53BFAF45656C1719EFC8665BBD15950F843026558779231AAD7F002C9BC8E2',NULL,7);
CREATE TABLE game (title TEXT, system TEXT, started TEXT, seed TEXT, scenario TEXT);
INSERT INTO "game" VALUES('Portable, damped','portable','2027-01-02 17:41','1','{"format":1,"title":"Portable, damped","description":"Each further card in a side''s run counts one less.","wounds":3,"activation":{"system":"portable","runs":"damped","stop":"joker","packs":1,"carry_run":false,"recount":false},"sides":[{"name":"Red","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Black","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false}],"units":[],"weapons":[],"rings":{"small":{"inches":1.5,"cm":4},"medium":{"inches":2.5,"cm":6},"large":{"inches":4,"cm":10}},"action_deck":[{"direction":"short right","scatter":[1,2,2,2,2,3,3,3,3,3],"hit":[true,true,true,true,true,true,true,false,false,false],"burst":"small","location":"head","severity":"wounded","figure":17},{"direction":"long right","scatter":[3,3,3,3,3,3,3,3,3,3],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":9},{"direction":"short right","scatter":[0,0,0,0,0,1,1,1,1,2],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":11}]}');
CREATE TABLE parts (path TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "parts" VALUES('["action_deck","cards"]','[{"direction":"short right","scatter":[1,2,2,2,2,3,3,3,3,3],"hit":[true,true,true,true,true,true,true,false,false,false],"burst":"small","location":"head","severity":"wounded","figure":17},{"direction":"long right","scatter":[3,3,3,3,3,3,3,3,3,3],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":9},{"direction":"short right","scatter":[0,0,0,0,0,1,1,1,1,2],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":11}]');
INSERT INTO "parts" VALUES('["action_deck","copies"]','[1,1,1]');
INSERT INTO "parts" VALUES('["action_deck","left"]','[1,0,0]');
INSERT INTO "parts" VALUES('["activation","anyone_acted"]','true');
INSERT INTO "parts" VALUES('["activation","held"]','[]');
INSERT INTO "parts" VALUES('["activation","pile","cards"]','[{"name":"Red 4","side":"Red","value":4,"copies":2},{"name":"Red 5","side":"Red","value":5,"copies":2},{"name":"Red 6","side":"Red","value":6,"copies":2},{"name":"Black 4","side":"Black","value":4,"copies":2},{"name":"Black 5","side":"Black","value":5,"copies":2},{"name":"Black 6","side":"Black","value":6,"copies":2},{"name":"Joker","stop":true}]');
INSERT INTO "parts" VALUES('["activation","pile","copies"]','[2,2,2,2,2,2,1]');
INSERT INTO "parts" VALUES('["activation","pile","left"]','[1,1,1,0,2,2,1]');
INSERT INTO "parts" VALUES('["activation","run"]','1');
INSERT INTO "parts" VALUES('["activation","runner"]','"Red"');
INSERT INTO "parts" VALUES('["activation","shuffle_due"]','false');
INSERT INTO "parts" VALUES('["activation","sitting_out"]','[]');
INSERT INTO "parts" VALUES('["activation","stops_seen"]','0');
INSERT INTO "parts" VALUES('["activation","type"]','"deck"');
INSERT INTO "parts" VALUES('["aside"]','null');
INSERT INTO "parts" VALUES('["asides"]','2');
INSERT INTO "parts" VALUES('["current"]','{"result":{"kind":"card","card":"Red 4","side":"Red","value":4,"activations":4,"shuffled":false},"number":5,"turn":1}');
INSERT INTO "parts" VALUES('["hits"]','[]');
INSERT INTO "parts" VALUES('["last_fire"]','{"kind":"fire","weapon":"rifle","rating":"veteran","shift":0,"figures":1,"cards":[]}');
INSERT INTO "parts" VALUES('["last_he"]','{"kind":"he","weapon":"heavy-mortar","rating":"trained","shift":0,"cards":[]}');
INSERT INTO "parts" VALUES('["roster","absent"]','{}');
INSERT INTO "parts" VALUES('["roster","sides"]','[{"name":"Red","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Black","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false}]');
INSERT INTO "parts" VALUES('["roster","units"]','[{"name":"Red unit 1","side":"Red"},{"name":"Red unit 2","side":"Red"},{"name":"Red unit 3","side":"Red"},{"name":"Red unit 4","side":"Red"},{"name":"Red unit 5","side":"Red"},{"name":"Red unit 6","side":"Red"},{"name":"Red unit 7","side":"Red"},{"name":"Red unit 8","side":"Red"},{"name":"Red unit 9","side":"Red"},{"name":"Red unit 10","side":"Red"},{"name":"Black unit 1","side":"Black"},{"name":"Black unit 2","side":"Black"},{"name":"Black unit 3","side":"Black"},{"name":"Black unit 4","side":"Black"},{"name":"Black unit 5","side":"Black"},{"name":"Black unit 6","side":"Black"},{"name":"Black unit 7","side":"Black"},{"name":"Black unit 8","side":"Black"},{"name":"Black unit 9","side":"Black"},{"name":"Black unit 10","side":"Black"}]');
INSERT INTO "parts" VALUES('["seen"]','{}');
INSERT INTO "parts" VALUES('["shuffles"]','0');
INSERT INTO "parts" VALUES('["streams","action"]','8');
INSERT INTO "parts" VALUES('["streams","deck"]','4');
INSERT INTO "parts" VALUES('["tallies","Black cards"]','[1,1.8604]');
INSERT INTO "parts" VALUES('["tallies","Blast hits"]','[1,0.0]');
INSERT INTO "parts" VALUES('["tallies","HE on target"]','[0,0.3333]');
INSERT INTO "parts" VALUES('["tallies","Red cards"]','[3,1.7771]');
INSERT INTO "parts" VALUES('["turn"]','1');
INSERT INTO "parts" VALUES('["wounded"]','{}');
CREATE INDEX undone ON entries (undoes) WHERE undoes IS NOT NULL;
COMMIT;
