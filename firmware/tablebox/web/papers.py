"""A saved game as files to take away."""

import io

from tablebox.files.sheets import SHEET_ENCODING, write_sheet
from tablebox.printing import pdf_of
from tablebox.reports import battle_report, spreadsheet_rows
from tablebox.storage.library import Library
from tablebox_rules.action.cards import Measure


def games(library: Library) -> list[dict[str, object]]:
    return [{"number": number, "summary": summary} for number, summary in library.summaries()]


def paper(library: Library, number: int, kind: str, measure: Measure) -> bytes:
    """`kind` is report.txt, report.csv, or a paper size and .pdf."""
    with library.read(number) as journal:
        if kind == "report.txt":
            return "".join(f"{line}\n" for line in battle_report(journal, measure)).encode()
        if kind == "report.csv":
            write_sheet(out := io.StringIO(), spreadsheet_rows(journal, measure))
            return out.getvalue().encode(SHEET_ENCODING)
        return pdf_of(journal.read_scenario(), kind.removesuffix(".pdf"), measure)
