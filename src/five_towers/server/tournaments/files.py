"""Writing a tournament's files, in a worker process."""

import io
from collections.abc import Mapping, Sequence

from xlsxwriter import Workbook

from five_towers.match import applying, finished
from five_towers.match.log import Log
from five_towers.records import Record

Rows = list[list[str | float | None]]


def workbook_of(rows: Rows) -> bytes:
    """Each cell has its type, so no name is read as a formula and no number depends on a language."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Standings")
        heading, text = workbook.add_format({"bold": True}), workbook.add_format({"num_format": "@"})
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if isinstance(cell, int | float):
                    sheet.write_number(row, column, cell)
                elif cell and cell.startswith("<r>"):  # XlsxWriter would take it whole for its own markup.
                    sheet.write_rich_string(row, column, cell[0], text, cell[1:], text)
                elif cell:
                    sheet.write_string(row, column, cell, text if row else heading)
        sheet.freeze_panes(1, rows[0].index("name") + 1)
        sheet.autofit()
    return file.getvalue()


def text_of(found: Sequence[Log], tags: Mapping[str, Mapping[str, str]]) -> str:
    """These games as .ftg, each with more tags."""
    plain = ((finished.record_of(applying.load(log)), tags[log.setup.id]) for log in found)
    return "\n".join(str(Record(each.game, {**more, **each.tags}, each.ending)) for each, more in plain)
