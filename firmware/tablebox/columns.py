"""Plain text in columns."""

from collections.abc import Iterator, Sequence


def aligned(rows: Sequence[Sequence[str]], gap: int = 2) -> Iterator[str]:
    """A row of one cell is a heading, which does not widen the first column."""
    columns = zip(*(row for row in rows if len(row) > 1), strict=True)
    widths = [max(map(len, column)) for column in columns]
    for row in rows:
        yield (" " * gap).join(map(str.ljust, row, widths)).rstrip()
