"""Odds as a chart: a panel for each question, and a colour for each scenario."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from tablebox.odds.comparison import Columns, Question, line_up
from tablebox_rules.odds.answers import Spread, mean
from tablebox_rules.values import Refused

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FORMATS = (".png", ".svg")
# Okabe and Ito's colours, which people with colour blindness can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
_Dash = Literal["-", "--", "-.", ":"]
_DASHES: tuple[_Dash, ...] = ("--", "-.", ":")
_MOST_CURVE_PANELS = 3
_MOST_BARS = 20
_ACROSS = 3
_LEGEND_LETTERS = 160
_STYLE = {
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "tablebox",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 11,
}


def check_chart(path: Path) -> None:
    """Refuse a chart that cannot be made, before any time is spent on its figures."""
    if path.suffix.lower() not in FORMATS:
        raise Refused(f"A chart's name must end in {' or '.join(FORMATS)}.")
    if not path.parent.is_dir():
        raise Refused(f"There is no folder '{path.parent}' to put the chart in.")
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise Refused("Charts need matplotlib. Install Tablebox with its 'plot' extra.") from None


def save_chart(columns: Columns, path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D

    questions = line_up(columns)
    panels = [panel for question in questions for panel in _panels(question)]
    down = -(-len(panels) // _ACROSS)
    with rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(4.2 * _ACROSS, 3 * down + 0.8), layout="constrained")
        for place, panel in enumerate(panels, start=1):
            axes = figure.add_subplot(down, _ACROSS, place)
            (_curves if panel.answer.counts and len(panel.rows) == 1 else _bars)(axes, panel)
            axes.set_title(_title(panel, questions[0].section))
        keys = [
            Line2D([], [], color=_colour(n), linestyle=_dash(n), linewidth=2)
            for n in range(len(columns))
        ]
        labels = [label for label, _ in columns]
        across = max(1, _LEGEND_LETTERS // (max(map(len, labels)) + 4))
        figure.legend(keys, labels, loc="outside lower center", ncols=across, frameon=False)
        figure.suptitle(questions[0].section, fontweight="bold")
        figure.savefig(path, dpi=100, metadata={"Date": None})


def _panels(question: Question) -> list[Question]:
    if question.answer.counts and len(question.rows) <= _MOST_CURVE_PANELS:
        return [question._replace(rows={subject: row}) for subject, row in question.rows.items()]
    return [question]


def _title(panel: Question, main_section: str) -> str:
    title = panel.answer.title
    if len(panel.rows) == 1 and (subject := next(iter(panel.rows))):
        title += f": {subject}"
    if len(panel.rows) > _MOST_BARS:
        title += f" (the first {_MOST_BARS})"
    spreads = [spread for row in panel.rows.values() for spread in row if spread]
    if any(spread.trials for spread in spreads):
        title += "\nsimulated, with 95% error bars"
    if leftover := max(spread.leftover for spread in spreads):
        title += f"\nleaves out loops with a chance of {float(leftover):.2g}"
    return title if panel.section == main_section else f"{panel.section}\n{title}"


def _curves(axes: "Axes", panel: Question) -> None:
    (spreads,) = panel.rows.values()
    for place, spread in enumerate(spreads):
        if spread and spread.chances:
            numbers, tails, margins, tail = [], [], [], 1 - spread.leftover
            # The count after each gets a point too, so that the line is level across a gap.
            for number in sorted({*spread.chances, *(n + 1 for n in spread.chances)})[:-1]:
                numbers.append(number)
                tails.append(100 * float(tail))
                margins.append(100 * spread.margin(tail))
                tail -= spread.chance(number)
            axes.errorbar(
                numbers,
                tails,
                margins if spread.trials else None,
                color=_colour(place),
                linestyle=_dash(place),
                marker=".",
                markersize=4,
                elinewidth=0.5,
            )
    axes.set(xlabel="This many or more", ylabel="Chance, %", ylim=(0, 104))
    axes.locator_params(axis="x", integer=True, min_n_ticks=1)
    axes.grid(alpha=0.25)


def _bars(axes: "Axes", panel: Question) -> None:
    rows = list(panel.rows.items())[:_MOST_BARS]
    for row, (_, spreads) in enumerate(rows):
        width = 0.8 / len(spreads)
        for place, spread in enumerate(spreads):
            if spread:
                height, margin = _height(spread, panel.answer.counts)
                middle = row - 0.4 + (place + 0.5) * width
                axes.bar(middle, height, width, color=_colour(place), yerr=margin or None)
    subjects = [subject for subject, _ in rows]
    crowded = sum(map(len, subjects)) > 30
    axes.set_xticks(
        range(len(rows)), subjects, rotation=40 * crowded, ha="right" if crowded else "center"
    )
    axes.set_ylabel("Mean" if panel.answer.counts else "Chance, %")


def _height(spread: Spread[int], counts: bool) -> tuple[float, float]:
    if counts:
        average, margin = mean(spread)
        return float(average), margin
    return 100 * float(spread.chance(True)), 100 * spread.margin(spread.chance(True))


def _colour(place: int) -> str:
    return _COLOURS[place % len(_COLOURS)]


def _dash(place: int) -> _Dash:
    """Only the first line is solid, so that an equal one never hides it or another."""
    return _DASHES[(place - 1) % len(_DASHES)] if place else "-"
