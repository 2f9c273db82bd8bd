"""Odds as plain text, a column for each scenario."""

import textwrap
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import groupby

from tablebox.columns import aligned
from tablebox.odds.comparison import Columns, Question, line_up
from tablebox_rules.odds.answers import Spread, mean

_WIDTH = 88
_LONGEST_DENOMINATOR = 99_999
_FEW_OUTCOMES = 6
_TAILS = {"longest_run": (3, 4, 6), "biggest_burst": (10, 15, 20)}
_Cell = Callable[[Spread[int]], str]


def table(columns: Columns, full: bool = False) -> str:
    """With `full`, a count has a row for every value that it can take."""
    questions = line_up(columns)
    lines = [columns[0][0]] if len(columns) == 1 else []
    for title, group in groupby(questions, lambda question: question.section):
        rows = [row for question in group for row in _rows(question, full)]
        if len(columns) > 1:
            rows.insert(0, ["", *(label for label, _ in columns)])
        lines += ["", title, "-" * len(title), *aligned(rows, gap=3)]
    for note in dict.fromkeys(_notes(columns, questions)):
        lines += ["", textwrap.fill(note, _WIDTH)]
    return "\n".join(lines).strip("\n")


def _rows(question: Question, full: bool) -> Iterator[list[str]]:
    if "" not in question.rows:
        yield [question.answer.title]
    for subject, spreads in question.rows.items():
        label = f"  {subject}" if subject else question.answer.title
        present = [spread for spread in spreads if spread]
        cells: list[tuple[str, _Cell]] = [(label, partial(_chance, wanted=bool))]
        if question.answer.counts:
            cells = [(f"{label}, mean", _mean), *_details(question.answer.key, present, full)]
        if any(spread.leftover for spread in present):
            cells.append(("    still going", lambda spread: _percent(spread, spread.leftover)))
        for name, cell in cells:
            yield [name, *(cell(spread) if spread else "-" for spread in spreads)]


def _details(key: str, spreads: list[Spread[int]], full: bool) -> list[tuple[str, _Cell]]:
    outcomes = sorted({number for spread in spreads for number in spread.chances})
    if full or (len(outcomes) <= _FEW_OUTCOMES and key not in _TAILS):
        return [(f"    {n}", partial(_chance, wanted=n.__eq__)) for n in outcomes]
    if key in _TAILS:
        return [(f"    {n} or more", partial(_chance, wanted=n.__le__)) for n in _TAILS[key]]
    return [("    middle 80%", _middle)]


def _chance(spread: Spread[int], wanted: Callable[[int], bool]) -> str:
    return _percent(spread, spread.read(wanted).chance(True))


def _percent(spread: Spread[int], chance: Fraction) -> str:
    text = f"{float(chance):.1%}"
    if spread.trials:
        return f"~{text} ±{spread.margin(chance):.1%}"
    if 0 < chance < 1:
        text = {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)
    return text + _fraction(spread, chance)


def _mean(spread: Spread[int]) -> str:
    average, margin = mean(spread)
    text = f"{float(average):.2f}"
    return f"~{text} ±{margin:.2f}" if spread.trials else text + _fraction(spread, average)


def _fraction(spread: Spread[int], figure: Fraction) -> str:
    short = 1 < figure.denominator <= _LONGEST_DENOMINATOR
    return f" ({figure})" if short and not spread.leftover else ""


def _middle(spread: Spread[int]) -> str:
    below, inside = Fraction(0), []
    for number, chance in sorted(spread.chances.items()):
        if below < Fraction(9, 10) and below + chance > Fraction(1, 10):
            inside.append(number)
        below += chance
    if below < Fraction(9, 10):
        return "unknown"
    return f"{'~' if spread.trials else ''}{inside[0]} to {inside[-1]}"


def _notes(columns: Columns, questions: list[Question]) -> Iterator[str]:
    yield from (section.note for _, sections in columns for section in sections if section.note)
    spreads = [s for question in questions for row in question.rows.values() for s in row if s]
    if trials := [spread.trials for spread in spreads if spread.trials]:
        yield (
            f"Figures marked ~ are simulated, from at least {min(trials):,} trials, with 95% error "
            "bars: the question passed its budget of states. A larger --budget may make them exact."
        )
    if any(spread.leftover for spread in spreads):
        yield (
            "'Still going' is the chance of a loop that was not followed to its end. "
            "The figures above it leave those cases out."
        )
