"""Turning a reader's endless sightings of a tag into one tap."""

from collections import Counter

GONE_SECONDS = 0.3
START_SECONDS = 0.15
REPEAT_SECONDS = 0.065


class Presence:
    """A tag taps when it arrives, and can tap again once it has been gone.

    A tag that lay there at the start shows itself at once, and then again and again. So one that
    is seen in the first moments is held back, and is a tap only if it does not repeat.
    """

    def __init__(self, started_at: float) -> None:
        self._started_at = started_at
        self._last_seen: dict[str, float] = {}
        self.held_back: list[str] = []

    def update(self, sightings: list[str], now: float) -> list[str]:
        counts = Counter(sightings)
        # Sightings that queued up while we were busy vouch for the time that they span.
        self._last_seen = {
            tag: seen
            for tag, seen in self._last_seen.items()
            if now - seen <= GONE_SECONDS + REPEAT_SECONDS * max(counts[tag] - 1, 0)
        }
        gone = [tag for tag in self.held_back if tag not in self._last_seen]
        waiting = [tag for tag in self.held_back if tag in self._last_seen and tag not in counts]
        arrived = [tag for tag in counts if tag not in self._last_seen]
        self._last_seen |= dict.fromkeys(counts, now)
        if now - self._started_at < START_SECONDS:
            self.held_back = waiting + arrived
            return []
        self.held_back = [] if arrived else waiting
        return gone + waiting + arrived if arrived else gone
