"""The first press of HE or FIRE: the last shot, ready to be changed or taken again."""

from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from tablebox.controls.pages import Form
from tablebox.facts import shift_and_column
from tablebox.fields import Field
from tablebox.tags import Meaning
from tablebox_hardware.devices import Button
from tablebox_rules.action.cards import RATINGS
from tablebox_rules.action.shots import USEFUL_SHIFTS, Blast, Fire, He
from tablebox_rules.chance import CardWanted
from tablebox_rules.roster import Unit
from tablebox_rules.shooting import aimed_by, suits, weapons_for
from tablebox_rules.values import MAX_FIGURES, Refused

if TYPE_CHECKING:
    from tablebox.controls.box import Box

BLAST_FIRST = "Dial the figures in the ring, then press HE. BACK cancels the blast."


class RealActionCards:
    """Action cards that are tapped one by one, until there are enough for the shot."""

    def __init__(self, box: "Box") -> None:
        self._box = box
        self._numbers: tuple[int, ...] = ()

    def add(self, shot: He | Blast | Fire, card: Meaning) -> None:
        numbers = (*self._numbers, int(card.name))
        try:
            self._box.do(replace(shot, cards=numbers))
        except CardWanted as wanted:
            self._numbers = numbers
            self._box.tell(f"{len(numbers)} read so far. {wanted}", lasting=True)


class AimPage(Form):
    def __init__(self, box: "Box", shot: He | Fire, unit: Unit | None = None) -> None:
        super().__init__(box)
        self.shot = shot
        self._button = Button.HE if isinstance(shot, He) else Button.FIRE
        self._real_cards = RealActionCards(box)
        self._choose_unit(unit)
        acting = box.fact(box.session.game.current)
        self.title = (
            f"{self._button.name}, during {acting.who}" if acting.side else self._button.name
        )
        self.hint = f"{self._button.name} shoot  push field"
        self._firers = self._named_units(acting.side, acting.unit)

    def fields(self) -> list[Field]:
        shot = self.shot
        weapons = weapons_for(shot, self.box.session.scenario) or [shot.weapon]
        column = partial(shift_and_column, shot.rating)
        fields = [
            Field("Weapon", weapons, shot.weapon, partial(self._set, "weapon")),
            Field("Rating", RATINGS, shot.rating, partial(self._set, "rating")),
            Field("Shift", USEFUL_SHIFTS, shot.shift, partial(self._set, "shift"), column),
        ]
        if isinstance(shot, Fire):
            group = range(1, MAX_FIGURES + 1)
            fields.insert(
                2, Field("Target figures", group, shot.figures, partial(self._set, "figures"))
            )
        if self._firers:
            firers = [None, *self._firers]
            fields.insert(0, Field("Unit", firers, self.unit, self._choose_unit, _name))
        return fields

    def press(self, button: Button) -> None:
        game = self.box.session.game
        if button is self._button:
            self.box.do(self.shot)
        elif button in (Button.HE, Button.FIRE):
            self.box.close_page()
            other = game.last_he if button is Button.HE else game.last_fire
            self.box.open(AimPage(self.box, other, self.unit))
        else:
            super().press(button)

    def use(self, meaning: Meaning) -> bool:
        session = self.box.session
        match meaning.kind:
            case "unit":
                self._choose_unit(session.game.roster.unit(meaning.name))
            case "weapon":
                weapon = session.scenario.weapon(meaning.name)
                if not suits(weapon, self.shot):
                    self.press(Button.HE if weapon.ring else Button.FIRE)
                    return self.box.page.use(meaning)
                self._set("weapon", weapon.name)
            case "action":
                self._real_cards.add(self.shot, meaning)
            case _:
                return False
        return True

    def _set(self, key: str, value: Any) -> None:
        self.shot = replace(self.shot, **{key: value})

    def _choose_unit(self, unit: Unit | None) -> None:
        self.unit = unit
        if unit:
            self.shot = aimed_by(self.shot, unit, self.box.session.scenario)

    def _named_units(self, side: str | None, unit: str | None) -> list[Unit]:
        """The acting unit is one turn of the dial away, and the rest of its side come next."""
        session = self.box.session
        roster = session.game.roster
        named = filter(roster.present, roster.units) if session.scenario.names_units else ()
        return sorted(named, key=lambda other: (other.name != unit, other.side != side))


def open_aim_for(box: "Box", meaning: Meaning) -> None:
    """A unit's or weapon's tag does the work of the first press, and fills the shot in."""
    scenario, game = box.session.scenario, box.session.game
    if game.awaiting_blast:
        raise Refused(BLAST_FIRST)
    weapons = game.roster.unit(meaning.name).weapons if meaning.kind == "unit" else [meaning.name]
    direct = bool(weapons) and scenario.weapon(weapons[0]).ring is None
    box.go_home()
    box.open(AimPage(box, game.last_fire if direct else game.last_he))
    box.page.use(meaning)


def _name(unit: Unit | None) -> str:
    return unit.name if unit else "any"
