"""Menus for losses, reinforcements and wounds."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from tablebox import views
from tablebox.controls.pages import Item
from tablebox.systems import face_of
from tablebox_rules.action.shots import Fired
from tablebox_rules.casualties import Lose, Reinforce, has_named_units, models
from tablebox_rules.roster import Unit
from tablebox_rules.wounds import COLOURS, Contact, Heal, Model, PutHit, Wound

if TYPE_CHECKING:
    from tablebox.controls.box import Box


def open_loss_menu(box: "Box") -> None:
    scenario, game = box.session.scenario, box.session.game
    items: list[Item] = []
    for side in game.roster.sides:
        units = [unit.name for unit in game.roster.chains[side.name] if game.roster.present(unit)]
        cases = face_of(scenario).loss_cases(box.session, side.name)
        for name in units if has_named_units(scenario, side) else [side.name] * bool(units):
            items += (Item(name, partial(box.do, Lose(name, acted)), case) for case, acted in cases)
    box.open_menu("Lose a unit", items, "lose")


def open_reinforcement_menu(box: "Box") -> None:
    scenario, roster = box.session.scenario, box.session.game.roster
    items: list[Item] = []
    for side in roster.sides:
        if has_named_units(scenario, side):
            away = (unit.name for unit in roster.chains[side.name] if not roster.present(unit))
            items += (Item(n, partial(box.do, Reinforce(n)), roster.absent[n]) for n in away)
    items += (Item(s, partial(box.do, Reinforce(s)), "new unit") for s in roster.side_names)
    box.open_menu("Add a unit", items, "add")


def open_wound_menu(box: "Box") -> None:
    units = box.session.game.roster.units
    _choose_model(box, "Wounds", units, lambda _: True, partial(_open_treatments, box))


def open_hit_menu(box: "Box") -> None:
    """A shot has chosen its own figure, so only the unit is asked for."""
    game = box.session.game
    acting = box.fact(game.current).side
    units = sorted(filter(game.roster.present, game.roster.units), key=lambda u: u.side == acting)
    title = f"{game.hits[0].severity.capitalize()}: who?"
    if isinstance(game.in_force.result, Fired):
        box.open_menu(title, [Item(u.name, partial(box.do, PutHit(u.name))) for u in units], "put")
    else:
        _choose_model(box, title, units, _standing, lambda m: box.do(PutHit(m.unit.name, m.number)))


def _open_treatments(box: "Box", model: Model) -> None:
    unit, number = model.unit.name, model.number
    items = [
        Item(f"Heal {ring} ring", partial(box.do, Heal(unit, number, ring)))
        for ring in dict.fromkeys(model.rings)
    ]
    if not model.out:
        wounds = (
            Item(f"Wound, {damage}", partial(box.do, Wound(unit, number, damage)), ring)
            for damage, ring in COLOURS.items()
        )
        items = [*wounds, *items, Item("Base contact", partial(_open_contacts, box, model))]
    box.open_menu(model.name, items)


def _open_contacts(box: "Box", model: Model) -> None:
    roster = box.session.game.roster
    _choose_model(
        box,
        f"{model.name} touches",
        filter(roster.present, roster.units),
        lambda other: _standing(other) and other != model,
        lambda other: box.do(Contact(model.unit.name, model.number, other.unit.name, other.number)),
    )


def _standing(model: Model) -> bool:
    return not model.out


def _choose_model(
    box: "Box",
    title: str,
    units: Iterable[Unit],
    eligible: Callable[[Model], bool],
    then: Callable[[Model], object],
) -> None:
    scenario, game = box.session.scenario, box.session.game
    chosen = (m for unit in units for m in models(scenario, game, unit) if eligible(m))
    box.open_menu(title, [Item(m.name, partial(then, m), views.health(m)) for m in chosen])
