"""Command dice and wound rings, through the pins."""

import pytest
from msgspec.structs import replace

from tablebox.files.scenarios import named_scenario
from tablebox_rules.systems.risus.system import Give, TurnOver, UnitActs
from tests.table import WITH_SCANNER, Table


def holding(*unit_and_successes):
    def wanted(result):
        now = result.activation if isinstance(result, UnitActs) else None
        return now and (now.unit, now.held) == unit_and_successes

    return wanted


@pytest.mark.parametrize("seed", "abc")
def test_a_method_2_turn_takes_a_press_for_each_unit_that_can_act_and_two_more(tmp_path, seed):
    with Table(tmp_path, "risus-method-2", seed) as table:
        table.press("draw")
        acted, idle = [], []
        while not table.result.turn_ends:
            table.press("draw")
            idle += table.result.passed
            if isinstance(table.result, UnitActs):
                acted.append(now := table.result.activation)
                assert (table.screen.headline, table.screen.figure) == (now.unit, str(now.held))
        assert sorted(a.unit for a in acted + idle) == sorted(table.game.roster.by_name)
        assert all(a.held for a in acted)
        assert not any(a.held for a in idle)
        assert table.presses == len(acted) + 2


def test_the_dial_gives_successes_away_and_they_arrive(tmp_path):
    with Table(tmp_path, "risus-method-2") as table:
        table.draw_until(holding("Able HQ", 2))
        table.take("Give 1 to Squad 3.3")
        table.press("ok")
        assert table.screen.figure == "0"
        now = table.draw_until(lambda r: r.activation.unit == "Squad 3.3").activation
        assert now.held == 2 + sum(die >= 5 for die in now.dice)
        assert "+2 given" in table.screen.lines[0]


def test_the_dial_offers_only_actions_that_can_be_paid_for(tmp_path):
    with Table(tmp_path, "risus-method-2") as table:
        table.draw_until(lambda r: isinstance(r, UnitActs) and r.activation.held == 3)
        table.take("Shoot, for 1")
        assert table.screen.offer == "Shoot, for 2"
        table.press("ok")
        assert (table.screen.figure, table.screen.offer) == ("0", "")
        table.undo()
        assert table.screen.figure == "2"


def test_a_whole_method_1_turn(tmp_path):
    """Each HQ gives all that it has to its first subordinate that may have it."""
    with Table(tmp_path, "risus-method-1", seed="4") as table:
        table.press("draw")
        order, played, woken = list(table.result.totals), [], 0
        while not isinstance(table.result, TurnOver):
            table.press("draw")
            played += table.result.passed
            if isinstance(table.result, UnitActs):
                played.append(table.result.activation)
            while gifts := [offer for offer in table.box.page.offers if isinstance(offer, Give)]:
                table.take(f"Wake {gifts[0].unit}")
                woken += 1
        sides = table.game.roster.by_name
        sequence = [(a.wave, order.index(sides[a.unit].side)) for a in played]
        assert sequence == sorted(sequence)
        assert sequence[-1][0] > 1
        assert len(played) == woken + 2
        assert table.screen.headline == "Turn over"


def test_a_solo_opponent_hands_out_its_own_successes(tmp_path):
    scenario = named_scenario("risus-method-1")
    scenario = replace(scenario, sides=tuple(replace(side, auto=True) for side in scenario.sides))
    with Table(tmp_path, scenario) as table:
        result = table.draw_until(lambda r: isinstance(r, UnitActs))
        assert "HQ" not in result.activation.unit
        table.box.page.read_all()
        assert "→" in "".join(table.box.page.lines)


def test_a_tag_takes_a_success_from_the_acting_hq(tmp_path):
    with Table(tmp_path, "risus-method-2", wiring=WITH_SCANNER) as table:
        table.draw_until(holding("Able HQ", 2))
        table.tap("TB:unit:squad 2.1")
        assert table.game.activation.gifts == {"Squad 2.1": 1}


def test_choosing_a_unit_fills_in_the_shot(tmp_path):
    with Table(tmp_path, "risus-method-2") as table:
        table.draw_until(holding("2 Pl HQ", 1))
        table.press("he")
        table.turn(1)
        assert table.screen.rows[:3] == (
            ("Unit", "2 Pl HQ"),
            ("Weapon", "mortar"),
            ("Rating", "veteran"),
        )


def test_a_hit_goes_on_a_model_and_the_screen_names_the_ring(tmp_path):
    with Table(tmp_path, "fantasy-skirmish", wiring=WITH_SCANNER) as table:
        while not table.game.hits or table.game.hits[0].severity != "wounded":
            table.tap("TB:weapon:fangs")
            table.press("fire")
        assert "put hit" in table.screen.hint
        table.menu("Knight")
        assert (table.screen.headline, table.screen.figure) == ("Green ring", "+1")
        assert table.screen.lines[-1] == "1/5 wounds, 3 dice"


def test_a_tag_takes_a_hit_of_a_blast(tmp_path):
    with Table(tmp_path, "fantasy-skirmish", wiring=WITH_SCANNER) as table:
        table.tap("TB:unit:Wizard")
        table.press("he")
        table.turn(11)
        table.press("he")
        hits = len(table.game.hits)
        table.tap("TB:unit:Rats")
        assert (table.screen.headline, len(table.game.hits)) == ("Blue ring", hits - 1)


def test_plague_spreads_and_a_necrotic_wound_stays(tmp_path):
    with Table(tmp_path, "fantasy-skirmish") as table:
        table.menu("Wounds", "Knight", "Wound, pestilence")
        table.menu("Wounds", "Knight", "Base contact", "Rangers 2")
        assert table.screen.headline == "Black ring"
        assert table.screen.lines == ("on Rangers 2", "1/3 wounds, 3 dice", "contagious")
        table.menu("Wounds", "Wizard", "Wound, necrotic")
        game = table.game
        table.menu("Wounds", "Wizard", "Heal yellow ring")
        assert "never be healed" in table.screen.banner
        assert table.game is game


def test_players_who_track_nothing_are_never_asked(tmp_path):
    with Table(tmp_path) as table:
        while not table.game.hits:
            table.press("fire", "fire")
        assert "hit" not in table.screen.hint
        table.press("ok")
        assert "Wounds" not in [item.label for item in table.box.page.items]


def test_pushing_on_past_the_last_success_never_reaches_the_menu(tmp_path):
    with Table(tmp_path, "risus-method-2") as table:
        table.draw_until(holding("Able HQ", 2))
        assert table.screen.corner.endswith(", American")
        table.take("Give 1 to Squad 1.1")
        table.press(*["ok"] * 6)
        assert (table.screen.figure, table.game.roster.absent) == ("0", {})
        table.press("back", "ok")
        assert table.row[0] == "Lose a unit"


def test_a_long_blast_lists_its_hits_first(tmp_path):
    with Table(tmp_path) as table:
        table.press("he", "he")
        table.turn(19)
        table.press("he")
        first_hit = [fate.hit for fate in table.result.figures].index(True) + 1
        assert first_hit > 1
        assert table.screen.lines[0].startswith(f"{first_hit} ")
