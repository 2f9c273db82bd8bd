from msgspec.structs import replace
from playwright.sync_api import expect

from tablebox.files.scenarios import named_scenario
from tablebox_rules.action.shots import Blast, Fire, He
from tablebox_rules.playing_cards import PACK, initials
from tablebox_rules.roster import Unit
from tests.web.hosting import TV, until


def tap(host, page, label):
    """One that gives a command, once the page is up to date and would not take it for a repeat."""
    seq = host.session.journal.seq
    host.pause()
    page.wait_for_timeout(410)
    page.get_by_role("button", name=label).first.click()
    until(lambda: host.session.journal.seq > seq)


def join(host, visit, role, **size):
    page = visit(host.invitation(role), **size)
    page.wait_for_selector(".headline")
    return page


def test_a_wager_round_tells_nobody_a_card_that_is_not_theirs(hosting, visit):
    host = hosting("wager")
    phones = {seat: join(host, visit, seat) for seat in ("Red", "Black", "Blue")}
    pages = phones | {"Watch": join(host, visit, "Watch", size=TV)}
    pages["Umpire"] = join(host, visit, "Umpire")
    tap(host, phones["Red"], "DRAW")
    hands, public = host.session.game.activation.hands, set()

    def check_all_that_was_sent():
        for role, page in pages.items():
            page.wait_for_timeout(20)
            texts = (m if isinstance(m, str) else m.text() for m in page.heard)
            heard = "\n".join(texts)
            named = {card for card in PACK if card in heard or f" {initials(card)}" in heard}
            assert named - public == set(hands.get(role, ())) - public
            assert "a-secret-seed" not in heard

    for wager in range(3):
        for seat, page in phones.items():
            page.get_by_role("button", name=hands[seat][wager]).click()
            tap(host, page, "Lay it face down")
        expect(pages["Watch"].locator("#current")).to_contain_text("Bids in")
        check_all_that_was_sent()
        tap(host, phones["Blue"], "DRAW")
        public |= {hand[wager] for hand in hands.values()}
        expect(pages["Watch"].locator(".bids .card")).to_have_count(3)
        host.press(*["draw"] * (2 if wager == 2 else 3))
    expect(pages["Watch"].get_by_text("3 goes this turn")).to_have_count(3)
    check_all_that_was_sent()


def test_a_phone_asks_before_it_cuts_the_bidding_short_or_undoes(hosting, visit):
    host = hosting("wager")
    red, black = join(host, visit, "Red"), join(host, visit, "Black")
    tap(host, red, "DRAW")
    red.get_by_role("button", name=host.session.game.activation.hands["Red"][0]).click()
    tap(host, red, "Lay it face down")
    expect(black.get_by_role("button", name="Undo")).to_be_disabled()
    red.get_by_role("button", name="Undo").click()
    expect(red.locator("#sheet-title")).to_have_text("Take back a step of the bidding?")
    red.get_by_role("button", name="Cancel").click()
    red.get_by_role("button", name="DRAW").click()
    expect(red.locator("#sheet-title")).to_contain_text("Black has not spoken")
    assert host.session.game.activation.bidding
    tap(host, red, "Yes, DRAW")
    assert host.session.game.current.result.seats == ("Red",)


def test_an_undo_takes_back_only_what_its_question_named(hosting, visit):
    host = hosting("portable")
    page = join(host, visit, "Red")
    tap(host, page, "DRAW")
    page.get_by_role("button", name="Undo").click()
    host.do(lambda table: (table.box.go_home(), table.wait(1), table.press("draw"), table.wait(1)))
    expect(page.locator("#current")).to_contain_text("#2")
    page.wait_for_timeout(410)
    page.get_by_role("button", name="Undo it").click()
    expect(page.locator("#news")).to_contain_text("The game has moved on")


def test_choosing_a_unit_fills_in_its_shot(hosting, visit):
    host = hosting("fantasy-skirmish")
    page = join(host, visit, "Heroes")
    page.get_by_role("button", name="HE", exact=True).click()
    page.get_by_label("Unit", exact=True).select_option("Wizard")
    expect(page.locator("#sheet output")).to_have_text("+0, column 1")
    tap(host, page, "Shoot")
    assert host.session.game.last_he == He("fireball", "expert")


def test_a_hit_goes_on_the_figure_that_the_card_chose(hosting, visit):
    def hit_figure_3(table):
        while [hit.figure for hit in table.session.game.hits] != [3]:
            table.box.do(Fire(figures=8))

    host = hosting("risus-method-2")
    page = join(host, visit, "American")
    host.do(hit_figure_3)
    expect(page.locator("#aside")).to_contain_text(f"#{host.session.game.aside.number}")
    page.get_by_role("button", name="Grp 1.2").click()
    tap(host, page, "Put it where the card fell")
    assert host.session.game.aside.result.model == "Grp 1.2 3"
    assert page.evaluate("scrollY") > 0
    tap(host, page, "DRAW")
    expect(page.locator("#current")).to_be_in_viewport(ratio=1)


def test_a_tv_shows_every_fate_of_a_large_blast(hosting, visit):
    host = hosting("risus")
    page = join(host, visit, "Watch", size=TV)
    host.do(lambda table: (table.box.do(He("artillery")), table.box.do(Blast(40))))
    expect(page.locator(".fates li")).to_have_count(len(host.session.game.hits))
    expect(page.get_by_text("Unhurt:")).to_be_in_viewport(ratio=1)


def test_the_form_follows_a_new_game_and_keeps_what_each_system_held(hosting, visit):
    host = hosting("duel")
    page = join(host, visit, "Umpire")
    page.get_by_role("button", name="Scenario").click()
    expect(page.get_by_label("System")).to_have_value("duel")
    host.do(lambda table: table.session.start(named_scenario("chit-cup")))
    expect(page.locator("#title")).to_have_text(host.session.scenario.title)
    page.get_by_role("button", name="Scenario").click()
    expect(page.get_by_label("System")).to_have_value("deck")
    for system in ("portable", "deck"):
        page.get_by_label("System").select_option(system)
    page.get_by_role("button", name="Play").click()
    until(lambda: host.do(lambda table: table.session.number) == 3)
    assert host.do(lambda table: table.session.scenario) == named_scenario("chit-cup")


def test_a_tv_shows_every_unit_of_two_companies_a_side(hosting, visit):
    risus = named_scenario("risus")
    host = hosting(replace(risus, sides=tuple(replace(s, companies=2) for s in risus.sides)))
    units = join(host, visit, "Watch", size=TV).locator(".unit")
    expect(units).to_have_count(52)
    expect(units.first).to_be_in_viewport(ratio=1)
    expect(units.last).to_be_in_viewport(ratio=1)


def test_a_seat_that_the_new_game_lacks_is_told_so(hosting, visit):
    host = hosting("wager")
    page = join(host, visit, "Blue")
    host.do(lambda table: table.session.start(named_scenario("portable")))
    expect(page.locator("#guest")).to_contain_text("Blue has no seat in this game")
    expect(page.locator("#buttons")).to_be_hidden()


def test_a_scenario_made_in_the_forms_is_played_on_the_buttons(hosting, visit):
    host = hosting("duel")
    page = join(host, visit, "Umpire")
    page.get_by_role("button", name="Scenario").click()
    expect(page.get_by_label("Title")).to_have_value(host.session.scenario.title)
    page.get_by_label("Open a scenario").select_option("A new scenario")
    expect(page.locator("#odds")).to_contain_text("1/13")
    page.get_by_label("Title").fill("The ford")
    page.get_by_label("System").select_option("deck")
    page.get_by_role("button", name="Add to cards").click()
    page.locator('[data-key="activation, cards 1, name"]').fill("Dusk")
    page.locator('[data-key="activation, cards 1, stop"]').check()
    page.get_by_label("Per unit").select_option("token")
    units = page.locator('[data-place="sides 1, units"]')
    units.locator("input").fill("lots")
    expect(units).to_contain_text("must be a whole number")
    units.locator("input").fill("6")
    expect(page.locator("#odds")).to_contain_text("1/17")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#news")).to_have_text("Saved The ford.toml.")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#title")).to_have_text("The ford")
    host.press("draw")
    assert host.session.scenario == named_scenario("The ford", host.session.scenario_folder)
    expect(page.locator("#current")).to_contain_text(host.do(lambda t: t.screen.headline))
    page.get_by_role("button", name="Files").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download", exact=True).click()
    assert "Dusk" in download.value.path().read_text()


def test_a_shot_and_a_wound_on_a_unit_whose_name_is_markup(hosting, visit):
    name = "<img src=x>"
    skirmish = named_scenario("fantasy-skirmish")
    host = hosting(replace(skirmish, units=(*skirmish.units, Unit(name, "Barrow"))))
    page = join(host, visit, "Heroes")
    page.get_by_role("button", name="HE", exact=True).click()
    page.get_by_role("button", name="mortar", exact=True).click()
    tap(host, page, "Shoot")
    expect(page.locator("#aside svg")).to_be_visible()
    page.get_by_label("Figures in the ring: more").click()
    tap(host, page, "BLAST")
    expect(page.locator(".fates li")).to_have_count(2)
    page.get_by_role("button", name=name).click()
    tap(host, page, "poison")
    assert host.session.game.wounded == {name: (("green",),)}
    expect(page.locator("#forces .ring.green")).to_have_text("Po")
    expect(page.locator("#joined img")).to_have_count(0)


def test_only_the_acting_seat_gives_out_successes(hosting, visit):
    host = hosting("risus")
    host.do(lambda table: (table.box.go_home(), table.press("draw", "draw")))
    side = host.session.game.current.result.side
    page = join(host, visit, side)
    gift = {"kind": "give", "unit": f"{side} A1 HQ"}
    assert host.tap(host.client("Red" if side == "Black" else "Black"), gift)[0] == 422
    tap(host, page, f"Give 1 to {gift['unit']}")
    assert host.session.game.current.result.activation.given == (gift["unit"],)


def test_a_phone_joins_by_keyboard_catches_up_and_is_removed(hosting, visit):
    host = hosting("portable")
    address, _, code = host.invitation("Red").partition("#")
    page = visit(address)
    expect(page.locator("#code")).to_be_focused()
    page.keyboard.type(f"{code}\n")
    page.get_by_role("button", name="DRAW").press("Enter")
    expect(page.locator("#current")).to_contain_text("#1")
    expect(page.get_by_role("button", name="DRAW")).to_be_focused()
    # A sleeping phone hears nothing, and does not know it.
    page.evaluate("JSON.parse = ((parse) => (text) => window.awake ? parse(text) : {})(JSON.parse)")
    host.pause()
    host.press("draw", "draw")
    page.wait_for_timeout(200)
    page.evaluate("window.awake = true; document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#current")).to_contain_text("#3")
    host.do(lambda table: table.menu("Phones", "Remove a phone", "No. 1"))
    expect(page.locator("#code")).to_be_visible()
