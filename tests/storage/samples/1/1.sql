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
INSERT INTO "entries" VALUES(1,'{"result":{"kind":"fire","weapon":"mortar","rating":"expert","column":5,"group":8,"hit":true,"figure":1,"location":"chest","severity":"wounded"},"number":1,"turn":1}','{"kind":"fire","weapon":"mortar","rating":"expert","shift":4,"figures":8,"cards":[]}',X'48A8BBE43681758FB10EC2300C447F0565CE50567690BAB25A516525AE1A613AC48105F5DF715C2ACA80B238E7B3EE1E00388CED7A48146F7ACA3456173C1CBDBEA0831A2427526D7E307F0551A5B32FA3D4C1D882FFCB5AF2C8B4477D52A582736B3B65CD3C751B9558C58825E90461B110656F89B056AAC89CADC26BF911BCBBF4D7F36175DB466A21BCEFAC9BE03FE4EA0B6F7F7956BB',NULL,1);
INSERT INTO "entries" VALUES(2,'{"result":{"kind":"fire","weapon":"grenade","rating":"veteran","column":1,"group":7,"hit":false,"shift_stopped":true},"number":2,"turn":1}','{"kind":"fire","weapon":"grenade","rating":"veteran","shift":-3,"figures":7,"cards":[]}',X'48A885BE2E329591CB0EC2201045FF85350B6B3431FE0A21CD04C6DA08C530D4471AFFDD81AA656162DC0DAF3BE70C4A290126F561682D9A13673B3C24A1A55AC9956C34177C817A26D172FA8DED434C106B6ABC9D31A60A7AFB81DEBDA0339EE4A86EE4B02CE58281CCC4CFCD1129BF26BC60ECD39DB7AE611C2C6B5546CD62B41013233765E980525B50B3C4FFE8659C62BF7943526137102D574ACF3D5925775493B0E0A163133184E8C17DA7AF841FF3982945044F7C32FF0887ADB57E02CFAC893B',NULL,2);
INSERT INTO "entries" VALUES(3,'{"result":{"kind":"card","card":"Red 5","side":"Red","value":5,"activations":5,"shuffled":false},"number":1,"turn":1}','{"kind":"draw","card":null}',X'48A87FF325446D51418AC3300CFC4AF1D9876E2F851CFB82BD0753B4899235556CA3C82D653FBF52BAD06C5A7C30CC48A3D1A86DDB55A3EA9548A81FE1202EF8F6E09FEF2328B029E79A924A069F2AD15B5AB9FD2B01E99E139E155383C12F0E97AAAE3263B2D93FAF7930427FD76E894216C16766812F42BFEB612AAAB45A72FF5CF2317E89EDADEC10D976BE211435D7B8511D406F10ABDF342A7445410673DE65AA535A421C39D7E29AA377DF51FE62B6DCE320E7597231478D705D677FD8D812208A38ABB09DD72E3DBBB0614E04DDE51F378B463119D763775130FC0217D8978D',NULL,3);
INSERT INTO "entries" VALUES(4,'{"result":{"kind":"card","card":"Black 4","side":"Black","value":4,"activations":4,"shuffled":false},"number":2,"turn":1}','{"kind":"draw","card":null}',X'48A8288F26C68B8E8E46D20834AF2033271548E5A4A69528C5EA441BE918EA1841A1612C50004D7951695E1ED0C8581DA520A04D60F9E4D2A2A2D43C90EE6A42BE02EA513045F8096404DC47A6683E32C5E72343848FC06E2849CCC9C94C2D56023B4B01645B31C871863A067A266686A6B1688A20A10B576680A2ACB8A428353117A42C251518E4B1A070000072B96103',NULL,4);
INSERT INTO "entries" VALUES(5,'{"result":{"kind":"card","card":"Red 6","side":"Red","value":6,"activations":6,"shuffled":false},"number":3,"turn":1}','{"kind":"draw","card":null}',X'48A880B925498B8E8E46D20834AF2033271548E5A4A69528C5EA441BE918EA4030908C050AA0292F2ACDCB031A19ABA3E49493989CAD0456915C5A54949A07D25F4DC84F605D0A26085F418C81FBCB04CD5F26F8FC6584F017D81D2589393999A9C540D3404107B2B118E440431D033D0B730BA358344510B7A028B334333485282B2E294A4DCC05294B4905FB13A81D000F426356',NULL,5);
INSERT INTO "entries" VALUES(6,'{"result":{"kind":"card","card":"Black 4","side":"Black","value":4,"activations":4,"shuffled":false},"number":4,"turn":1}','{"kind":"draw","card":"Black 4"}',X'48A828A526C88B8E8E46D20834AF2033271548E5A4A69528C5EA441BE91882A111101AC60205D0941795E6E5018D8CD5510A02DA04964F2E2D2A4ACD03E9AE26E42BA01E0533849F4046C07D6486E623337C3E3246F828361600A3934318',NULL,6);
INSERT INTO "entries" VALUES(7,'{"result":{"kind":"scatter","weapon":"heavy-mortar","ring":"large","rating":"trained","column":3,"radii":0,"direction":null},"number":3,"turn":1}','{"kind":"he","weapon":"heavy-mortar","rating":"trained","shift":0,"cards":[]}',X'48A8F05330445550CB0A02310CFC95A5E75ED49B7761FF2194256CB3B6582B34C59BFFEEA482BAE4D24C867994881C0FD61265BD41ABC8D65DF074F0988007089AA30033991FA0408E632DAC7D49C6F8B64AF25FE8DAA472DC857F0A4A7305A429C3D112AFDCA2BA3385D790ED5C4A868D77F3657AD4A9DB0720DB386A6FC2773B7EE2C3FC14C21B336C4320',NULL,7);
INSERT INTO "entries" VALUES(8,'{"result":{"kind":"blast","weapon":"heavy-mortar","ring":"large","figures":[{"hit":true,"location":"chest","severity":"wounded"},{"hit":false},{"hit":false},{"hit":true,"location":"chest","severity":"wounded"},{"hit":false},{"hit":true,"location":"head","severity":"wounded"}]},"number":4,"turn":1}','{"kind":"blast","figures":6,"cards":[]}',X'48A8B258663F8D92B10EC3200C447FA562664844A78EF90D842A048E64C5492520537FBE671852A94B37DBC7C9CF27BCF72626B53F33A50D66A1B59960FD6C673B05147850391366EFDF582B76372AFF075BC0DA07AD443E4871D34BCE1D4EA76A66368FC99ACC85D238EB3845BEE8DD457FD155E0B9DE22196DFC406F5184A15AB3E807B80DB54BB5158ABB4A230098EE217C00EC10598C',NULL,8);
INSERT INTO "entries" VALUES(9,'{"result":{"kind":"card","card":"Red 4","side":"Red","value":4,"activations":4,"shuffled":false},"number":5,"turn":1}','{"kind":"draw","card":null}',X'48A87F6F2545AD93DD4EC3300C85DF25D761A23F1AD22E798D2A17A6F5DA88349D9C64D354EDDD719202D3282026948BAA96CF571FE7B4699A2B21F30EDA203F0CEEBD50B22965C1E751967C0AC5859B760AD6325249F16CA07D15A9A30D4468A37EFECD53525DBBCA98FB7CD59FBEF2A489B93AC58B01E7F9332784031BD98901E1787E1827F240D197B63D570D501FD7B1D77D6086D835B31834833C05E42D4D6D5E04DB1A30011D1E91B43F73E93405DBF19C17B988967957DFFE01F805C19EBA6F08EA87B531CCC58B9C450723F4F156EC44239875D6FB76A25EFE5953DFA1D95E72123D18A3F95664FA3562A2DC92D94D55954FB74D396B1F6D1CEC4D5D6C7397F38430C6AE0E538C2BA5DE00BF00066B',NULL,9);
CREATE TABLE game (title TEXT, system TEXT, started TEXT, seed TEXT, scenario TEXT);
INSERT INTO "game" VALUES('Portable, damped','portable','2027-01-02 17:34','1','{"format":1,"title":"Portable, damped","description":"Each further card in a side''s run counts one less.","wounds":3,"activation":{"system":"portable","runs":"damped","stop":"joker","packs":1,"carry_run":false,"recount":false},"sides":[{"name":"Red","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Black","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false}],"units":[],"weapons":[],"rings":{"small":{"inches":1.5,"cm":4},"medium":{"inches":2.5,"cm":6},"large":{"inches":4,"cm":10}},"action_deck":[{"direction":"short right","scatter":[1,2,2,2,2,3,3,3,3,3],"hit":[true,true,true,true,true,true,true,false,false,false],"burst":"small","location":"head","severity":"wounded","figure":17},{"direction":"long right","scatter":[3,3,3,3,3,3,3,3,3,3],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":9},{"direction":"short right","scatter":[0,0,0,0,0,1,1,1,1,2],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":11}]}');
CREATE TABLE parts (path TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "parts" VALUES('["action_deck","cards"]','[{"direction":"short right","scatter":[1,2,2,2,2,3,3,3,3,3],"hit":[true,true,true,true,true,true,true,false,false,false],"burst":"small","location":"head","severity":"wounded","figure":17},{"direction":"long right","scatter":[3,3,3,3,3,3,3,3,3,3],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":9},{"direction":"short right","scatter":[0,0,0,0,0,1,1,1,1,2],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":11}]');
INSERT INTO "parts" VALUES('["action_deck","copies"]','[1,1,1]');
INSERT INTO "parts" VALUES('["action_deck","left"]','[0,1,1]');
INSERT INTO "parts" VALUES('["activation","anyone_acted"]','true');
INSERT INTO "parts" VALUES('["activation","held"]','[]');
INSERT INTO "parts" VALUES('["activation","pile","cards"]','[{"name":"Red 4","side":"Red","value":4,"copies":2},{"name":"Red 5","side":"Red","value":5,"copies":2},{"name":"Red 6","side":"Red","value":6,"copies":2},{"name":"Black 4","side":"Black","value":4,"copies":2},{"name":"Black 5","side":"Black","value":5,"copies":2},{"name":"Black 6","side":"Black","value":6,"copies":2},{"name":"Joker","stop":true}]');
INSERT INTO "parts" VALUES('["activation","pile","copies"]','[2,2,2,2,2,2,1]');
INSERT INTO "parts" VALUES('["activation","pile","left"]','[1,1,1,0,2,2,1]');
INSERT INTO "parts" VALUES('["activation","run"]','1');
INSERT INTO "parts" VALUES('["activation","runner"]','"Red"');
INSERT INTO "parts" VALUES('["activation","shuffle_due"]','false');
INSERT INTO "parts" VALUES('["activation","stops_seen"]','0');
INSERT INTO "parts" VALUES('["activation","type"]','"deck"');
INSERT INTO "parts" VALUES('["aside"]','null');
INSERT INTO "parts" VALUES('["asides"]','4');
INSERT INTO "parts" VALUES('["current"]','{"result":{"kind":"card","card":"Red 4","side":"Red","value":4,"activations":4,"shuffled":false},"number":5,"turn":1}');
INSERT INTO "parts" VALUES('["hits"]','[]');
INSERT INTO "parts" VALUES('["last_fire"]','{"kind":"fire","weapon":"grenade","rating":"veteran","shift":-3,"figures":7,"cards":[]}');
INSERT INTO "parts" VALUES('["last_he"]','{"kind":"he","weapon":"heavy-mortar","rating":"trained","shift":0,"cards":[]}');
INSERT INTO "parts" VALUES('["roster","absent"]','{}');
INSERT INTO "parts" VALUES('["roster","sides"]','[{"name":"Red","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Black","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false}]');
INSERT INTO "parts" VALUES('["roster","units"]','[{"name":"Red unit 1","side":"Red"},{"name":"Red unit 2","side":"Red"},{"name":"Red unit 3","side":"Red"},{"name":"Red unit 4","side":"Red"},{"name":"Red unit 5","side":"Red"},{"name":"Red unit 6","side":"Red"},{"name":"Red unit 7","side":"Red"},{"name":"Red unit 8","side":"Red"},{"name":"Red unit 9","side":"Red"},{"name":"Red unit 10","side":"Red"},{"name":"Black unit 1","side":"Black"},{"name":"Black unit 2","side":"Black"},{"name":"Black unit 3","side":"Black"},{"name":"Black unit 4","side":"Black"},{"name":"Black unit 5","side":"Black"},{"name":"Black unit 6","side":"Black"},{"name":"Black unit 7","side":"Black"},{"name":"Black unit 8","side":"Black"},{"name":"Black unit 9","side":"Black"},{"name":"Black unit 10","side":"Black"}]');
INSERT INTO "parts" VALUES('["seen"]','{}');
INSERT INTO "parts" VALUES('["shuffles"]','0');
INSERT INTO "parts" VALUES('["streams","action"]','13');
INSERT INTO "parts" VALUES('["streams","deck"]','4');
INSERT INTO "parts" VALUES('["tallies","Black cards"]','[1,1.8604]');
INSERT INTO "parts" VALUES('["tallies","Blast hits"]','[3,3.0]');
INSERT INTO "parts" VALUES('["tallies","FIRE hits"]','[1,0.3333]');
INSERT INTO "parts" VALUES('["tallies","HE on target"]','[1,0.3333]');
INSERT INTO "parts" VALUES('["tallies","Red cards"]','[3,1.7771]');
INSERT INTO "parts" VALUES('["turn"]','1');
INSERT INTO "parts" VALUES('["wounded"]','{}');
CREATE INDEX undone ON entries (undoes) WHERE undoes IS NOT NULL;
COMMIT;
