"""Things to print. Nothing heavy is imported until a PDF is asked for."""

from collections.abc import Collection
from importlib.util import find_spec
from typing import Literal, get_args

from tablebox_rules.action.cards import Measure
from tablebox_rules.names import find
from tablebox_rules.scenario import Scenario
from tablebox_rules.values import Refused

Part = Literal["guide", "rings", "deck", "action", "units", "weapons"]
PARTS: tuple[Part, ...] = get_args(Part)
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""In millimetres, as every length in this package is."""
MAX_PAGES = 250
CREATOR = "tablebox print"


def pdf_of(
    scenario: Scenario,
    paper: str = "a4",
    measure: Measure = "inches",
    only: Collection[str] = PARTS,
) -> bytes:
    """The chosen parts of a scenario as a PDF, or a refusal that says why not."""
    size = PAPERS[find(paper, PAPERS, "paper")]
    parts = {find(part, PARTS, "part") for part in only}
    if find_spec("reportlab") is None:
        raise Refused("Printing needs reportlab. Install Tablebox with its 'print' extra.")
    from tablebox.printing.document import document

    return document(scenario, size, measure, parts)


def is_our_pdf(data: bytes) -> bool:
    """Whether a file is just as `pdf_of` made it. A viewer appends notes, with a second end."""
    return f"/Creator ({CREATOR})".encode() in data and data.count(b"%%EOF") == 1
