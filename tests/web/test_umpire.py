import io
import json
import zipfile

from tablebox.files.text import MAX_FILE_BYTES
from tablebox_rules.playing_cards import PACK

SIDES = [{"name": "Red", "units": 3}, {"name": "Black", "units": 3}]
DRAFT = {"activation": {"system": "portable"}, "sides": SIDES}


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def zipped(files):
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return out.getvalue()


def test_a_backup_holds_no_secret_and_restores_once(hosting):
    old, new = hosting("wager"), hosting("duel", "new")
    giver, taker = old.client("Umpire"), new.client("Umpire")
    old.tap(giver, {"kind": "draw"})
    old.do(lambda table: (table.down("he"), table.press("ok"), table.up("he")))
    assert old.session.game.activation.laid
    backup = giver.ask("GET", "/umpire/backup")[1]
    files = unzipped(backup)
    assert not [secret for secret in (*PACK, "a-secret-seed") if secret in str(files)]

    game = json.loads(files["games/1.json"])
    game["game"]["roster"]["sides"].pop()
    newer = {"tablebox-backup.json": '{"version": 2}'}
    for bad in (b"junk", backup[:-40], zipped(files | {"games/1.json": json.dumps(game)})):
        assert b"damaged" in taker.ask("POST", "/umpire/restore", bad)[1]
    assert b"newer" in taker.ask("POST", "/umpire/restore", zipped(newer))[1]

    assert "Restored 1 game" in taker.ask("POST", "/umpire/restore", backup)[1]
    assert "Restored 0 games" in taker.ask("POST", "/umpire/restore", backup)[1]
    assert "Restored 0 games" in giver.ask("POST", "/umpire/restore", backup)[1]
    assert (new.session.library.numbers(), new.session.number) == ([1, 2], 1)
    new.do(lambda table: table.session.resume(2))
    hands = new.session.game.activation.hands.values()
    assert len({card for hand in hands for card in hand} & set(PACK)) == 9


def test_files_stay_in_the_folder_and_none_is_lost(hosting):
    host = hosting("portable")
    umpire, folder = host.client("Umpire"), host.session.scenario_folder
    (folder.parent / "outside.csv").write_text("name,side\nSpy,Red\n")
    for name in ("..%2Foutside.csv", "..%5Coutside.csv", "a.py", ".a.csv", "nul.csv"):
        assert umpire.ask("PUT", f"/umpire/files/{name}", b"x")[0] == 422
        assert umpire.ask("GET", f"/umpire/files/{name}")[0] == 422
    fault = umpire.ask("POST", "/umpire/check", DRAFT | {"units": "../outside.csv"})[1]
    assert "own folder" in fault["reason"]
    assert umpire.ask("PUT", "/umpire/files/a.csv", b"x" * (MAX_FILE_BYTES + 9))[0] == 413

    assert umpire.ask("PUT", "/umpire/files/a.csv", b"old")[0] == 200
    assert umpire.ask("PUT", "/umpire/files/A.csv", b"new")[0] == 409
    assert umpire.ask("PUT", "/umpire/files/a.csv?replace", b"name;side\nAce;Red")[0] == 200
    assert (folder / "replaced/1/a.csv").read_bytes() == b"old"
    assert umpire.ask("GET", "/umpire/files/a.csv")[1] == b"name;side\nAce;Red"
    rows = umpire.ask("GET", "/umpire/rows/a.csv?key=name&key=side")[1]
    assert rows == [{"name": "Ace", "side": "Red"}]


def test_every_built_in_scenario_survives_the_form(hosting):
    umpire = hosting("portable").client("Umpire")
    for name in umpire.ask("GET", "/umpire/shelf")[1]["built_in"]:
        draft = umpire.ask("GET", f"/umpire/scenarios/{name}")[1]
        assert umpire.ask("PUT", f"/umpire/scenarios/my-{name}", draft)[0] == 200
        assert umpire.ask("GET", f"/umpire/scenarios/my-{name}")[1] == draft


def test_reports_and_printouts(hosting):
    host = hosting("portable")
    umpire = host.client("Umpire")
    host.tap(umpire, {"kind": "draw"})
    for kind, mark in {"report.txt": b"Turn 1", "report.csv": b"1,1,1,", "a4.pdf": b"%PDF"}.items():
        assert mark in umpire.ask("GET", f"/umpire/games/1/{kind}")[1]
    assert umpire.ask("GET", "/umpire/games/7/report.txt") == (422, b"There is no game 7.")
