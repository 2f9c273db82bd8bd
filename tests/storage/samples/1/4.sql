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
INSERT INTO "entries" VALUES(1,'{"result":{"kind":"bidding","asked":"Red","must":false,"laid":[],"holding":{"Red":3,"Black":3,"Blue":3},"dealt":true},"number":1,"turn":1}','{"kind":"draw","card":null}',X'48A8066F2BC08B8E8E564A4C2EC92C4B2CC9CCCF03DA97919897520CA441A6C6EA44C702310E1510FB08A901BA04BB929CD444900D702568D2B0F088D501FB1DAC20B9B4A82835AF0428568D19804540F32A811A4B324B7280BE570A4F4C07FA15C9D706085F834D2B2E016AC92D0699862A000936A5D8D858000C645EE1',NULL,1);
INSERT INTO "entries" VALUES(2,'{"result":{"kind":"note","text":"Undo"},"number":0,"turn":1}',NULL,X'48A861CF137C8D91CF0E82300CC65F8570E622C4031C7D04AF0B87B2154106E8FE7831BEBBEDC88268349EA0FDBEFEDAB5428814A4EB6FE0FA79A2920E2665E97BD02087B4CE04234FC9DC261D82712C5D3DE2C419A97DC3893359D7B8A6A2AF508F810912B9C05E40210BE5A6C1FE2FD8115560159BDA7CC3CD7F9234022322E94D6D7AA5E8E9A438E331E8D21B8393A3D4FD73E7D19FA56007E40C73B374F4966C2D688BD4127A520435ED661DEC04605F55C49D2F7FB4A8AAA09B2904EEC223BC5C70B75E300C669D4118E32363B454D3B4E592A6B3F1E88F358A8EBA7E02AA66A882',1,NULL);
INSERT INTO "entries" VALUES(3,'{"result":{"kind":"bidding","asked":"Red","must":false,"laid":[],"holding":{"Red":3,"Black":3,"Blue":3},"dealt":true},"number":1,"turn":1,"seen_before":true}','{"kind":"draw","card":null}',X'48A8856132A78B8E8E564A4C2EC92C4B2CC9CCCF033A2123312FA51848832C8AD5898E05621C2A204E20A406E838EC4A7252134136C095A049C3822856071C1C6005C9A54545A9792540B16ACC302D029A5709D45892599203F49D5278623AD0FB480161000F885AB069C525402DB9C520D350052021A9141B1B0B000C645EE1',NULL,3);
INSERT INTO "entries" VALUES(4,'{"result":{"kind":"bidding","asked":"Red","must":false,"laid":["Blue"],"holding":{"Red":3,"Black":3,"Blue":2}},"number":1,"turn":1}','{"kind":"lay","seat":"Blue","card":"9 of hearts"}',X'48A8D4702917A590C10A833010447F4572CE4D7AE8B784206B32A25092B2D97829FEBB59A99762A1D0E3F0869DE539E70C0559569225A73634538AC5D8F3B6527479EACA932214DC35CD20164D374DE151C7627C6B7F1C3B1EF5F6B57D41E7CC8143654612EDFFE7E537237D131241BA225C71A9C79A02A461C49419EF9EF73B709D641C',NULL,4);
INSERT INTO "entries" VALUES(5,'{"result":{"kind":"note","text":"Undo"},"number":1,"turn":1}',NULL,X'48A861DA137D75503B0EC2300CBD4A959909C440468EC01A65701397440D098A1316C4DDB1ABAA039FC99FF7936D8C51E05A7C408B25B32440F6C4F59C3A2ABB131487320D74078F021C6572A98FA42CE31FF204D1FFDD6FAEEA242601A136520BD9F55A31371E9EDFD78CD1FB98AFAC079A51361714B75B27A64D9008D7046DB68850D222621B61EB83A4839BD78E497AFFFAFD146BDF9C595968',4,3);
INSERT INTO "entries" VALUES(6,'{"result":{"kind":"bidding","asked":"Red","must":false,"laid":["Blue"],"holding":{"Red":3,"Black":3,"Blue":2}},"number":1,"turn":1}','{"kind":"lay","seat":"Blue","card":"ace of spades"}',X'48A8D4702917A590C10A833010447F4572CE4D7AE8B784206B32A25092B2D97829FEBB59A99762A1D0E3F0869DE539E70C0559569225A73634538AC5D8F3B6527479EACA932214DC35CD20164D374DE151C7627C6B7F1C3B1EF5F6B57D41E7CC8143654612EDFFE7E537237D131241BA225C71A9C79A02A461C49419EF9EF73B709D641C',NULL,6);
INSERT INTO "entries" VALUES(7,'{"result":{"kind":"bidding","asked":"Black","must":false,"laid":["Blue"],"holding":{"Red":3,"Black":3,"Blue":2}},"number":1,"turn":1}','{"kind":"pass","seat":"Red"}',X'48A834E129D98B8E8E564A4C2EC92C4B2CC9CCCF035A5490585C0C342356273A1688A395924B8B8A52F34A8002D5C4B817643FED5C1B1B0B0020783898',NULL,7);
INSERT INTO "entries" VALUES(8,'{"result":{"kind":"revealed","seats":["Blue"],"place":1,"order":[[{"seat":"Blue","card":"ace of spades"}]]},"number":2,"turn":1}','{"kind":"draw","card":null}',X'48A8875D29607551BB0EC2300CFC97CE19786CFD0CD62883690C440D29CA030955FC3B4752A0D0B0C5B93BDB779652821ACD95A2191CE47BA3B571470C8B3EB112BFB825A31BF5E75FBC17FD1EBFA45F28045804D0ECB8DA10566F8551018BFB3A8622EB5619EA92F7EC22EA7119F5CB2C44A1679D43A4AE477D4E01C403D9C093B7D9154E83CD32347A2EDF6EC5A42B2F90DACD7D96F7FA93B7520FF0A3799C',NULL,NULL);
CREATE TABLE game (title TEXT, system TEXT, started TEXT, seed TEXT, scenario TEXT);
INSERT INTO "game" VALUES('Wager','wager','2027-01-02 17:41','1','{"format":1,"title":"Wager","description":"The box deals three cards each; players peek and bid them for actions.","wounds":3,"activation":{"system":"wager","dealer":"box","all_must_play":false,"ties":"suits"},"sides":[{"name":"Red","units":null,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Black","units":null,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Blue","units":null,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false}],"units":[],"weapons":[],"rings":{"small":{"inches":1.5,"cm":4},"medium":{"inches":2.5,"cm":6},"large":{"inches":4,"cm":10}},"action_deck":[{"direction":"short right","scatter":[1,2,2,2,2,3,3,3,3,3],"hit":[true,true,true,true,true,true,true,false,false,false],"burst":"small","location":"head","severity":"wounded","figure":17},{"direction":"long right","scatter":[3,3,3,3,3,3,3,3,3,3],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":9},{"direction":"short right","scatter":[0,0,0,0,0,1,1,1,1,2],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":11}]}');
CREATE TABLE parts (path TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "parts" VALUES('["action_deck","cards"]','[{"direction":"short right","scatter":[1,2,2,2,2,3,3,3,3,3],"hit":[true,true,true,true,true,true,true,false,false,false],"burst":"small","location":"head","severity":"wounded","figure":17},{"direction":"long right","scatter":[3,3,3,3,3,3,3,3,3,3],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":9},{"direction":"short right","scatter":[0,0,0,0,0,1,1,1,1,2],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":11}]');
INSERT INTO "parts" VALUES('["action_deck","copies"]','[1,1,1]');
INSERT INTO "parts" VALUES('["action_deck","left"]','[1,1,1]');
INSERT INTO "parts" VALUES('["activation","acted"]','1');
INSERT INTO "parts" VALUES('["activation","bidding"]','false');
INSERT INTO "parts" VALUES('["activation","hands","Black"]','["king of hearts","queen of clubs","jack of clubs"]');
INSERT INTO "parts" VALUES('["activation","hands","Blue"]','["9 of hearts","5 of clubs"]');
INSERT INTO "parts" VALUES('["activation","hands","Red"]','["3 of hearts","2 of spades","2 of clubs"]');
INSERT INTO "parts" VALUES('["activation","laid"]','{}');
INSERT INTO "parts" VALUES('["activation","lead"]','"Red"');
INSERT INTO "parts" VALUES('["activation","order"]','[[{"seat":"Blue","card":"ace of spades"}]]');
INSERT INTO "parts" VALUES('["activation","passed"]','[]');
INSERT INTO "parts" VALUES('["activation","played"]','["ace of spades"]');
INSERT INTO "parts" VALUES('["activation","type"]','"wager"');
INSERT INTO "parts" VALUES('["aside"]','null');
INSERT INTO "parts" VALUES('["asides"]','0');
INSERT INTO "parts" VALUES('["current"]','{"result":{"kind":"revealed","seats":["Blue"],"place":1,"order":[[{"seat":"Blue","card":"ace of spades"}]]},"number":2,"turn":1}');
INSERT INTO "parts" VALUES('["hits"]','[]');
INSERT INTO "parts" VALUES('["last_fire"]','{"kind":"fire","weapon":"rifle","rating":"veteran","shift":0,"figures":1,"cards":[]}');
INSERT INTO "parts" VALUES('["last_he"]','{"kind":"he","weapon":"grenade","rating":"veteran","shift":0,"cards":[]}');
INSERT INTO "parts" VALUES('["roster","absent"]','{}');
INSERT INTO "parts" VALUES('["roster","sides"]','[{"name":"Red","units":null,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Black","units":null,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Blue","units":null,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false}]');
INSERT INTO "parts" VALUES('["roster","units"]','[]');
INSERT INTO "parts" VALUES('["seen","deal"]','9');
INSERT INTO "parts" VALUES('["shuffles"]','0');
INSERT INTO "parts" VALUES('["streams","deal"]','9');
INSERT INTO "parts" VALUES('["tallies"]','{}');
INSERT INTO "parts" VALUES('["turn"]','1');
INSERT INTO "parts" VALUES('["wounded"]','{}');
CREATE INDEX undone ON entries (undoes) WHERE undoes IS NOT NULL;
COMMIT;
