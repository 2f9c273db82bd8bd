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
INSERT INTO "entries" VALUES(1,'{"result":{"kind":"duel","side":"Black","value":7,"activations":7,"other_side":"Red","other_value":4,"leads":true,"shuffled":false},"number":1,"turn":1}','{"kind":"draw","card":null}',X'48A8F0C632408D534B0E832010BD4AE39AA4B667E809BA25C4344813EA9412C445E3E51D40947E04C38A99376F7E6F28A54922A4D412445F91DA91DD6DC5083D93F931FCFC479FF6A15D79989F1135006CBAE7916CC7C721E510E9F072B864A86558396D58400EB16C25077ABC3A6176F1346DA1222B459EA895BCC0805269842AF4E5451D007C304628A786F157F50603DEBE2E0B4EC81777058936EB559B9ECCDE007C0B64FC34107703072D75AC6B75F85B4A5DBDC5B4CF84241AB07DC1BBE375D9C797235C25636C02AD320E6A',NULL,1);
INSERT INTO "entries" VALUES(2,'{"result":{"kind":"duel","side":"Red","value":4,"activations":4,"other_side":"Black","other_value":7,"leads":false,"shuffled":false,"turn_ends":true},"number":2,"turn":1}','{"kind":"draw","card":null}',X'48A8BDF538C58D93310E83300C45EFC2ECA148481C26FAEA0019681195024CBD7C1DA71043558731CA93ED7CBF38E754F32A156506A03F377BA73B3FA902493783D653831A83DC98D6601EAFA70F3343CE9A50C50792B00D78197C2C783390943428E66860B26A6E28BB2E07D85F482F2FB1CC6A89EC14FBA18BC94CEB385A637EF34BFE09D8AD21F869E1C3BBA4F8666DF6F520797B923CFD8883E2CDAE78CCFDC77025749D859631E500AA810F6FDDF7D2',NULL,2);
INSERT INTO "entries" VALUES(3,'{"result":{"kind":"duel","side":"Red","value":7,"activations":7,"other_side":"Black","other_value":4,"leads":true,"shuffled":false},"number":3,"turn":2}','{"kind":"draw","card":null}',X'48A8EC2A32439593D10E83200C457F65F1996C625CFC18428CD12E613267109FCCFE7D14A6234EC18527D2437B5B6E19635E2993B217128684A498ECA6134E584628C9F07073D9A6A94FBB4337689467EA73D28D52EE863F23D97F3F8F2944F8E30B71DE58E358BCACFB8010B1FC4A08BA3F5B5087F2944D449116104ED4883A92C158A5842ED29735B503EA5129E8D00DD35FAECF57AECF8FB8BE585C6F5DFE637B5FBF5D0C6F0FB2790FE8CB0AD79594382E82BA4EBDE80774744EAEE794AF00AB65418A2F326805D5039106EAF6820D72B30C1B21D70E06F91B2D672B77',NULL,3);
INSERT INTO "entries" VALUES(4,'{"result":{"kind":"duel","side":"Black","value":4,"activations":4,"other_side":"Red","other_value":7,"leads":false,"shuffled":false,"turn_ends":true},"number":4,"turn":2}','{"kind":"draw","card":null}',X'48A8C2CD38C88D93310E83300C45EFC2ECA16A91B847D7C8EA0019A0884A294CBD7C1D078869D59F8E114FF1E7FBC539674657E9526198E9C7977DD24D7EA962D26980B6A9996A406E4C0398E171F7E1299043094D794C6BD9009F7B1FAF3C012475CD149B04982E5B46EAB6CB15767FF497D75866AD44B8C7AE6F6337D3328E28E6DAE055930AD62E21F86996C3ABA4787236DB7A10BCF9107C7B0F07C5EB5DF1D8FA97E146E84B165A63EA81E9CCFC0685EBF7D6',NULL,4);
INSERT INTO "entries" VALUES(5,'{"result":{"kind":"note","text":"Undo"},"number":3,"turn":2}',NULL,X'48A861F213808D52CB0AC32010FC17CFDE1A2878EC27E42A124437C46631E02397FE7C8D218DA1547B73D77167DC19CE39912A985506B3D8F40441EA8411D44644417F5C53E28D06222A805562AC23CEAEAFE29630811B9A843BAC4DBB1DEA847E8AE388A0ABA0E73283FB6BCEA01B8A8281FA206D546342B27300DBF8570EC70E50D139B021F9FCFA4E4FD28B87C58C3C50AAF96328EBAEC66D756110237DDADBD50C763F96CE46891E8A051F8D533F0B2E4291D5EECC6A169E0B416F42BC011F4CED73',4,3);
INSERT INTO "entries" VALUES(6,'{"result":{"kind":"duel","side":"Black","value":4,"activations":4,"other_side":"Red","other_value":7,"leads":false,"shuffled":false,"turn_ends":true},"number":4,"turn":2}','{"kind":"draw","card":null}',X'48A8C2CD38C88D93310E83300C45EFC2ECA16A91B847D7C8EA0019A0884A294CBD7C1D078869D59F8E114FF1E7FBC539674657E9526198E9C7977DD24D7EA962D26980B6A9996A406E4C0398E171F7E1299043094D794C6BD9009F7B1FAF3C012475CD149B04982E5B46EAB6CB15767FF497D75866AD44B8C7AE6F6337D3328E28E6DAE055930AD62E21F86996C3ABA4787236DB7A10BCF9107C7B0F07C5EB5DF1D8FA97E146E84B165A63EA81E9CCFC0685EBF7D6',NULL,6);
INSERT INTO "entries" VALUES(7,'{"result":{"kind":"duel","side":"Black","value":5,"activations":5,"other_side":"Red","other_value":3,"leads":true,"shuffled":false},"number":5,"turn":3}','{"kind":"draw","card":null}',X'48A8EF4132419593DD0E83200C855F65F1BA71424CD89E8590C5284B98CC19C4AB65EF3E7EA6614EC1E115E9677B5A4E29A5412193B217920F191436D955670C280604D87C8899CB3A8DF6D1569EA9CFA01BA5DC0C7F46B2FDFF34A418110E2FC605434D63E9B2FE0162C4FC2A31E8F668B9DA95E7D2241469C1E3891A51273218AB5C7897E8CB99DA03F5A814EFAC1B9E7FBABE5CB8BE4CBB9ECCAE772EFFB17DA8DF2D46B007E5B407F8E584EB4A4A3B2EF0BA0EBDE807EB6984F202CE3921E4C416A051F48DA12247E6786ED08A5777CB35BC6E8FBE5B06782D687BB321F606078C2E00',NULL,7);
CREATE TABLE game (title TEXT, system TEXT, started TEXT, seed TEXT, scenario TEXT);
INSERT INTO "game" VALUES('Duel','duel','2027-01-02 17:41','1','{"format":1,"title":"Duel","description":"Both sides turn a card, and the higher acts first.","wounds":3,"activation":{"system":"duel","ties":"redraw","jokers":false,"compare":"value"},"sides":[{"name":"Red","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Black","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false}],"units":[],"weapons":[],"rings":{"small":{"inches":1.5,"cm":4},"medium":{"inches":2.5,"cm":6},"large":{"inches":4,"cm":10}},"action_deck":[{"direction":"short right","scatter":[1,2,2,2,2,3,3,3,3,3],"hit":[true,true,true,true,true,true,true,false,false,false],"burst":"small","location":"head","severity":"wounded","figure":17},{"direction":"long right","scatter":[3,3,3,3,3,3,3,3,3,3],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":9},{"direction":"short right","scatter":[0,0,0,0,0,1,1,1,1,2],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":11}]}');
CREATE TABLE parts (path TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "parts" VALUES('["action_deck","cards"]','[{"direction":"short right","scatter":[1,2,2,2,2,3,3,3,3,3],"hit":[true,true,true,true,true,true,true,false,false,false],"burst":"small","location":"head","severity":"wounded","figure":17},{"direction":"long right","scatter":[3,3,3,3,3,3,3,3,3,3],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":9},{"direction":"short right","scatter":[0,0,0,0,0,1,1,1,1,2],"hit":[false,false,false,false,false,false,false,false,false,false],"burst":"miss","location":"chest","severity":"wounded","figure":11}]');
INSERT INTO "parts" VALUES('["action_deck","copies"]','[1,1,1]');
INSERT INTO "parts" VALUES('["action_deck","left"]','[1,1,1]');
INSERT INTO "parts" VALUES('["activation","leader","activations"]','5');
INSERT INTO "parts" VALUES('["activation","leader","dice"]','null');
INSERT INTO "parts" VALUES('["activation","leader","jokers"]','[]');
INSERT INTO "parts" VALUES('["activation","leader","kind"]','"duel"');
INSERT INTO "parts" VALUES('["activation","leader","leads"]','true');
INSERT INTO "parts" VALUES('["activation","leader","other_side"]','"Red"');
INSERT INTO "parts" VALUES('["activation","leader","other_value"]','3');
INSERT INTO "parts" VALUES('["activation","leader","shuffle_due"]','false');
INSERT INTO "parts" VALUES('["activation","leader","shuffled"]','false');
INSERT INTO "parts" VALUES('["activation","leader","side"]','"Black"');
INSERT INTO "parts" VALUES('["activation","leader","ties"]','0');
INSERT INTO "parts" VALUES('["activation","leader","turn_ends"]','false');
INSERT INTO "parts" VALUES('["activation","leader","value"]','5');
INSERT INTO "parts" VALUES('["activation","piles",0,"cards"]','[{"name":"Red 3","side":"Red","value":3,"copies":2},{"name":"Red 4","side":"Red","value":4,"copies":2},{"name":"Red 5","side":"Red","value":5,"copies":2},{"name":"Red 6","side":"Red","value":6,"copies":2},{"name":"Red 7","side":"Red","value":7,"copies":2}]');
INSERT INTO "parts" VALUES('["activation","piles",0,"copies"]','[2,2,2,2,2]');
INSERT INTO "parts" VALUES('["activation","piles",0,"left"]','[1,1,2,2,1]');
INSERT INTO "parts" VALUES('["activation","piles",1,"cards"]','[{"name":"Black 3","side":"Black","value":3,"copies":2},{"name":"Black 4","side":"Black","value":4,"copies":2},{"name":"Black 5","side":"Black","value":5,"copies":2},{"name":"Black 6","side":"Black","value":6,"copies":2},{"name":"Black 7","side":"Black","value":7,"copies":2}]');
INSERT INTO "parts" VALUES('["activation","piles",1,"copies"]','[2,2,2,2,2]');
INSERT INTO "parts" VALUES('["activation","piles",1,"left"]','[2,1,1,2,1]');
INSERT INTO "parts" VALUES('["activation","turned"]','[null,null]');
INSERT INTO "parts" VALUES('["activation","type"]','"duel"');
INSERT INTO "parts" VALUES('["aside"]','null');
INSERT INTO "parts" VALUES('["asides"]','0');
INSERT INTO "parts" VALUES('["current"]','{"result":{"kind":"duel","side":"Black","value":5,"activations":5,"other_side":"Red","other_value":3,"leads":true,"shuffled":false},"number":5,"turn":3}');
INSERT INTO "parts" VALUES('["hits"]','[]');
INSERT INTO "parts" VALUES('["last_fire"]','{"kind":"fire","weapon":"rifle","rating":"veteran","shift":0,"figures":1,"cards":[]}');
INSERT INTO "parts" VALUES('["last_he"]','{"kind":"he","weapon":"grenade","rating":"veteran","shift":0,"cards":[]}');
INSERT INTO "parts" VALUES('["roster","absent"]','{}');
INSERT INTO "parts" VALUES('["roster","sides"]','[{"name":"Red","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false},{"name":"Black","units":10,"commander":"average","companies":0,"platoons":3,"squads":3,"auto":false}]');
INSERT INTO "parts" VALUES('["roster","units"]','[{"name":"Red unit 1","side":"Red"},{"name":"Red unit 2","side":"Red"},{"name":"Red unit 3","side":"Red"},{"name":"Red unit 4","side":"Red"},{"name":"Red unit 5","side":"Red"},{"name":"Red unit 6","side":"Red"},{"name":"Red unit 7","side":"Red"},{"name":"Red unit 8","side":"Red"},{"name":"Red unit 9","side":"Red"},{"name":"Red unit 10","side":"Red"},{"name":"Black unit 1","side":"Black"},{"name":"Black unit 2","side":"Black"},{"name":"Black unit 3","side":"Black"},{"name":"Black unit 4","side":"Black"},{"name":"Black unit 5","side":"Black"},{"name":"Black unit 6","side":"Black"},{"name":"Black unit 7","side":"Black"},{"name":"Black unit 8","side":"Black"},{"name":"Black unit 9","side":"Black"},{"name":"Black unit 10","side":"Black"}]');
INSERT INTO "parts" VALUES('["seen"]','{}');
INSERT INTO "parts" VALUES('["shuffles"]','0');
INSERT INTO "parts" VALUES('["streams","deck/Black"]','3');
INSERT INTO "parts" VALUES('["streams","deck/Red"]','3');
INSERT INTO "parts" VALUES('["tallies","Black pips"]','[16.0,14.6528]');
INSERT INTO "parts" VALUES('["tallies","Red pips"]','[14.0,14.9861]');
INSERT INTO "parts" VALUES('["turn"]','3');
INSERT INTO "parts" VALUES('["wounded"]','{}');
CREATE INDEX undone ON entries (undoes) WHERE undoes IS NOT NULL;
COMMIT;
