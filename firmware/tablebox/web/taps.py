"""What a tap on a phone may do. It becomes the same command that a button gives."""

from typing import Literal

from msgspec import Struct

from tablebox.controls.box import Box
from tablebox.controls.gestures import REPEAT_GUARD
from tablebox.session import Session
from tablebox.systems import face_of
from tablebox.web.door import Role
from tablebox_rules.action.shots import Blast, Fire, He
from tablebox_rules.casualties import Lose, Reinforce
from tablebox_rules.play import AnyCommand, Aside, Back, offers
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import Command, Refused

_MOST_CROSSING_MOVES = 32


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    """A command, and the game and journal entry that its sender was looking at."""

    game: int
    seq: int
    command: AnyCommand | Literal["undo"]


def roles(session: Session) -> list[Role]:
    seats = (Role("seat", side.name) for side in session.game.roster.sides if not side.auto)
    return [Role("watch"), *seats, Role("umpire")]


def moves(box: Box, role: Role) -> list[Command]:
    """The system's own commands that a role may give. An umpire's hold no secrets."""
    session, game = box.session, box.session.game
    if role.kind == "umpire":
        return offers(session.scenario, game)
    if role.seat is None or role not in roles(session):
        return []
    its_go = box.fact(game.current).side == role.seat
    return face_of(session.scenario).moves(session, role.seat, its_go)


def may_undo(session: Session, role: Role, command: Command) -> bool:
    if role.kind == "seat":
        return face_of(session.scenario).owner(command) in (None, role.seat)
    return role.kind == "umpire"


def take(box: Box, role: Role, tap: Tap, age: float) -> str | None:
    """Play a tap, and give the box's news of it. `age` is the time since the game last changed."""
    session, command = box.session, tap.command
    if role.kind == "watch" or role not in roles(session):
        raise Refused("You have no seat in this game.")
    is_move = command in moves(box, role)
    crosses = is_move and face_of(session.scenario).moves_at_once and _same_draw(session, tap.seq)
    if tap.game != session.number or not (tap.seq == session.journal.seq or crosses):
        raise Refused("The game has moved on, so that tap did nothing.")
    if not (is_move or _for_any_player(command)):
        raise Refused("That is not yours to do now.")
    if age < REPEAT_GUARD and _repeats(command, box.last_command):
        raise Refused("That has just been done.")
    last = command == "undo" and session.journal.undoable()
    if last and not may_undo(session, role, last.command):
        raise Refused("That was another player's choice.")
    before = box.notice
    if command == "undo":
        box.undo()
    else:
        box.do(command)
    if box.notice is before:
        box.notice = None
    return box.notice.text if box.notice else None


def _for_any_player(command: object) -> bool:
    """Naming a card to draw is left out: in a wager it would be a bid for someone else."""
    return command in ("undo", Draw()) or isinstance(command, Aside | Back | Lose | Reinforce)


def _same_draw(session: Session, seq: int) -> bool:
    if not 0 < (missed := session.journal.seq - seq) <= _MOST_CROSSING_MOVES:
        return False
    number = session.game.current.number
    return all(e.outcome.number == number and not e.undoes for e in session.journal.recent(missed))


def _repeats(command: object, last: Command | None) -> bool:
    if command == "undo":
        return last is None
    return isinstance(command, Draw | He | Blast | Fire) and type(command) is type(last)
