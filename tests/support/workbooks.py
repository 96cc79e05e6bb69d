"""Excel workbooks for tests of the table readers."""

import openpyxl


def write_workbook(path, sheets, number_formats=None, hidden=(), merged=()):
    """Write the rows in `sheets` by name. `number_formats` and `merged` apply to the first."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(list(row))
    for address, code in (number_formats or {}).items():
        book.worksheets[0][address].number_format = code
    for cell_range in merged:
        book.worksheets[0].merge_cells(cell_range)
    book.save(path)
    return path
