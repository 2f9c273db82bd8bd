"""Each system's face: its words, menus and typed commands. A new one is listed here."""

from tablebox.systems.alternating import AlternatingFace
from tablebox.systems.deck import CommandFace, PortableFace, WrittenDeckFace
from tablebox.systems.duel import DuelFace
from tablebox.systems.face import Face
from tablebox.systems.risus import RisusFace
from tablebox.systems.wager import WagerFace
from tablebox_rules.scenario import Scenario

_FACES: dict[str, Face] = {
    "portable": PortableFace(),
    "alternating": AlternatingFace(),
    "duel": DuelFace(),
    "command": CommandFace(),
    "deck": WrittenDeckFace(),
    "wager": WagerFace(),
    "risus": RisusFace(),
}


def face_of(scenario: Scenario) -> Face:
    return _FACES[scenario.system.name]
