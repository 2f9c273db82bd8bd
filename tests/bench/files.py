"""Loading a roster or a deck, and writing a report, at one size and at ten times that."""

import io
from time import process_time

from tablebox.files.scenarios import load_scenario, named_scenario
from tablebox.files.sheets import write_sheet
from tablebox.reports import battle_report, spreadsheet_rows
from tablebox.session import Session
from tablebox_rules.systems.base import Draw
from tests.bench.pressing import scratch

SIDES = 'sides = [{ name = "Red" }, { name = "Black" }]\n'


def roster(folder, size):
    """Companies of 25: an HQ over four platoon HQs, each over five squads."""
    rows = ["Name;Side;Superior;Weapons"]
    for n in range(size):
        place = n % 25
        above = n - place + (0 if place < 5 else place // 5)
        superior = f"unit {above}" if place else ""
        rows.append(f"Unit {n};{('red', 'black')[n // 25 % 2]};{superior};Rifle, Grenade")
    (folder / "units.csv").write_text("\n".join(rows))
    (folder / "s.toml").write_text(f'units = "units.csv"\n{SIDES}[activation]\nsystem = "risus"')
    return lambda: load_scenario(folder / "s.toml")


def deck(folder, size):
    rows = (f"Card {n},{('Red', 'Black')[n % 2]},{n % 7},Événement {n}" for n in range(size))
    (folder / "cards.csv").write_text("\n".join(["name,side,value,text", *rows]), "cp1252")
    (folder / "s.toml").write_text(f'{SIDES}[activation]\nsystem = "deck"\ncards = "cards.csv"')
    return lambda: load_scenario(folder / "s.toml")


def _game(folder, size, write):
    with Session(folder, named_scenario("risus"), "report", durable=False) as session:
        for _ in range(size):
            session.do(Draw())

    def work():
        with session.library.read(1) as journal:
            write(journal)

    return work


def report(folder, size):
    return _game(folder, size, lambda journal: "\n".join(battle_report(journal, "cm")))


def report_as_csv(folder, size):
    return _game(folder, size, lambda j: write_sheet(io.StringIO(), spreadsheet_rows(j, "cm")))


def best_ms(prepare, size):
    with scratch() as folder:
        work, times = prepare(folder, size), []
        for _ in range(7):
            start = process_time()
            work()
            times.append(process_time() - start)
    return min(times) * 1000


def run():
    figures = {}
    for prepare, size in ((roster, 500), (deck, 500), (report, 2000), (report_as_csv, 2000)):
        small, large = best_ms(prepare, size), best_ms(prepare, size * 10)
        figures[prepare.__name__] = {
            "ratio": round(large / small, 1),
            f"{size}_ms": round(small, 1),
            f"{size * 10}_ms": round(large, 1),
        }
    return figures
