"""Each role's view, made by listing what it lets out. Only a seat's own holds a secret."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from tablebox import views
from tablebox.controls.box import Box
from tablebox.session import Session
from tablebox.storage.journal import Journal, Undoable
from tablebox.storage.saved_game import Entry
from tablebox.systems import face_of
from tablebox.web import forces
from tablebox.web.door import Role
from tablebox.web.feed import Parts, encoded
from tablebox.web.taps import may_undo, moves, roles
from tablebox_rules.game import Outcome
from tablebox_rules.values import MAX_UNITS

RECENT = 12
_LONGEST_TURN = 2 * MAX_UNITS


class Viewer:
    """For the game's thread. It keeps what is slow to work out in a large game."""

    def __init__(self) -> None:
        self._journal: Journal | None = None
        self._seq = self._turn = 0
        self._goes: dict[int, list[tuple[int, str]]] = {}
        """For each entry of this turn, its draw and who had a go."""
        self._kept: dict[object, tuple[object, Parts]] = {}

    def views(self, box: Box) -> dict[Role, Parts]:
        session, game = box.session, box.session.game
        face, last = face_of(session.scenario), session.journal.undoable()
        public = {
            **self._keep(forces.rules, session, game.roster.units),
            **self._keep(forces.sides, session, game.roster, game.wounded),
            **encoded(
                at={"game": session.number, "seq": session.journal.seq},
                current=_shown(game.current, box),
                aside=game.aside and _shown(game.aside, box),
                shots={"he": game.last_he, "fire": game.last_fire, "hits": game.hits},
                recent=views.history(session, RECENT),
                acted=self._acted(box),
                draw_warning=face.draw_warning(game.current.result),
                losses={side: face.loss_cases(session, side) for side in game.roster.side_names},
            ),
        }
        return {role: {**public, **_for_role(box, role, last)} for role in roles(session)}

    def _keep(self, make: Callable[[Session], Parts], session: Session, *inputs: object) -> Parts:
        """Make these parts again only if the scenario or an input has changed."""
        stamp = (session.scenario, inputs)
        if make not in self._kept or self._kept[make][0] != stamp:
            self._kept[make] = stamp, make(session)
        return self._kept[make][1]

    def _acted(self, box: Box) -> Counter[str]:
        session, journal = box.session, box.session.journal
        turn, face = session.game.current.turn, face_of(session.scenario)
        if journal is not self._journal or turn != self._turn:
            self._journal, self._turn, self._goes = journal, turn, {}
            unread = _entries_since_turn(journal, turn)
        else:
            unread = journal.recent(journal.seq - self._seq)
        self._seq = journal.seq
        for entry in reversed(unread):
            outcome = entry.outcome
            if entry.undoes:
                self._goes.pop(entry.undoes, None)
            elif outcome.turn == turn and (who := face.actors(outcome.result, box.fact(outcome))):
                self._goes[entry.seq] = [(outcome.number, name) for name in who]
        # Several entries may tell of one go, as when a unit spends its successes one by one.
        goes = dict.fromkeys(go for entry in self._goes.values() for go in entry)
        return Counter(name for _, name in goes)


def _entries_since_turn(journal: Journal, turn: int) -> list[Entry]:
    """The latest first, back to before this turn began."""
    count = RECENT
    while len(entries := journal.recent(count)) == count and count < _LONGEST_TURN:
        if any(e.outcome.turn < turn and not (e.undone or e.undoes) for e in entries):
            break
        count *= 4
    return entries


def _shown(outcome: Outcome, box: Box) -> dict[str, Any]:
    return {"outcome": outcome, "fact": replace(box.fact(outcome), hint="")}


def _for_role(box: Box, role: Role, last: Undoable | None) -> Parts:
    session = box.session
    own = {
        "moves": [{"label": box.offer_label(move), "command": move} for move in moves(box, role)],
        "secrets": face_of(session.scenario).secrets(session, role.seat) if role.seat else {},
    }
    undo = None
    if last and may_undo(session, role, last.command):
        undo = views.deed(last.entry, session)
    return encoded(plays=role.kind != "watch", own=own, undo=undo)
