"""Who may come in, and as what. The box makes each code, and a code lets one browser in."""

import secrets
from collections import deque
from itertools import count
from threading import Lock
from typing import Literal

from msgspec import Struct

from tablebox_hardware.devices import Clock
from tablebox_rules.values import Refused

CODE_LETTERS = "ACDEFHJKMNPRTUVWXY3479"
CODE_LENGTH = 6
CODE_SECONDS = 300
MAX_GUESTS = 64
GUESS_SECONDS = 60
GUESSES_EACH, GUESSES_IN_ALL = 5, 30


class TooManyGuesses(Refused):
    pass


class Role(Struct, frozen=True):
    kind: Literal["watch", "seat", "umpire"]
    seat: str | None = None

    def __str__(self) -> str:
        return self.seat or self.kind.capitalize()


class Guest(Struct, frozen=True):
    number: int
    role: Role


class Door:
    """Any thread may use it."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._lock = clock, Lock()
        self._guests: dict[str, Guest] = {}
        self._numbers = count(1)
        self._invitation: tuple[Role, str] | None = None
        self._expires = 0.0
        self._guesses: deque[tuple[float, str]] = deque(maxlen=GUESSES_IN_ALL)

    def code_for(self, role: Role) -> str:
        """The one code in force. It lasts a while after it was last asked for."""
        with self._lock:
            if not self._invitation or self._invitation[0] != role or self._expired():
                code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
                self._invitation = role, code
            self._expires = self._clock() + CODE_SECONDS
            return self._invitation[1]

    def join(self, typed: str, address: str, old_key: str) -> str:
        """Spend a code on a key, which takes the place of any that the browser had."""
        code, now = "".join(filter(str.isalnum, typed)).upper(), self._clock()
        with self._lock:
            guessers = [who for at, who in self._guesses if now - at < GUESS_SECONDS]
            if len(guessers) >= GUESSES_IN_ALL or guessers.count(address) >= GUESSES_EACH:
                raise TooManyGuesses("Too many wrong codes. Wait a minute.")
            invited = None if self._expired() else self._invitation
            if not invited or not secrets.compare_digest(code.encode(), invited[1].encode()):
                self._guesses.append((now, address))
                raise Refused("That is not the code on the box. Each code works once.")
            self._guests.pop(old_key, None)
            if len(self._guests) >= MAX_GUESTS:
                raise Refused(f"{MAX_GUESTS} have joined. Remove one on the box first.")
            key, self._invitation = secrets.token_urlsafe(), None
            self._guests[key] = Guest(next(self._numbers), invited[0])
            return key

    def guest(self, key: str) -> Guest | None:
        return self._guests.get(key)

    def guests(self) -> list[Guest]:
        with self._lock:
            return list(self._guests.values())

    def seats(self, seat: str) -> bool:
        return any(guest.role.seat == seat for guest in self.guests())

    def revoke(self, *guests: Guest) -> None:
        with self._lock:
            self._guests = {key: one for key, one in self._guests.items() if one not in guests}

    def _expired(self) -> bool:
        return self._clock() >= self._expires
