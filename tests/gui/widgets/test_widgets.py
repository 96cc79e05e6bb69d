"""The widgets that pages fraction."""

from pathlib import Path
from typing import Literal

import pytest
from pydantic import Field
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment

from locum.errors import InputError
from locum.records.base import Record
from locum.storage.tables import read_table
from locum_gui.pages.cognition.import_tab import create_cohort_mapper
from locum_gui.state.eta import EtaEstimator, format_duration_estimate
from locum_gui.widgets.charts import ChartWidget
from locum_gui.widgets.column_mapper import ColumnMapper
from locum_gui.widgets.dialogs import FormDialog
from locum_gui.widgets.record_form import RecordForm
from locum_gui.widgets.table import Column, Table
from locum_models.progress import Progress
from support.workbooks import write_workbook


class Options(Record):
    steps: int = Field(3, ge=1)
    rate: float | None = Field(None, gt=0)
    ratios: tuple[float, ...] = (0.5, 2)
    mode: Literal["fast", "slow"] | None = None
    check: bool = True
    table: Path | None = None


def test_record_form_round_trips_and_names_invalid_field(qtbot, tmp_path):
    qtbot.addWidget(form := RecordForm(Options, titles={"rate": "Learning rate"}))
    assert form.build_record() == Options()
    other = Options(steps=9, rate=1e-5, ratios=[3], mode="slow", check=False, table=tmp_path / "a")
    form.show_record(other)
    assert form.build_record() == other
    form.editors["rate"].widget.setText("-1")
    with pytest.raises(InputError, match=r"^Learning rate: .* greater than 0\.$"):
        form.build_record()


def test_table_sorts_by_value_keeps_selection_and_escapes_markup(qtbot):
    columns = [Column("Name", lambda row: row[0]), Column("Size", lambda row: row[1], numeric=True)]
    qtbot.addWidget(table := Table("Things", columns, key=lambda row: row[0]))
    table.set_rows([("<img src=x> & y", 10), ("b", None), ("c", 9)])
    table.selectRow(0)
    table.horizontalHeader().setSortIndicator(1, Qt.AscendingOrder)
    assert [row[1] for row in table.visible_rows] == [9, 10, None]
    assert table.get_current() == ("<img src=x> & y", 10)
    tooltip = table.model().index(1, 0).data(Qt.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tooltip).toPlainText() == "<img src=x> & y"


def test_column_mapper_mapping_selects_columns_to_read(qtbot, main_window, tmp_path):
    (path := tmp_path / "t.csv").write_text(
        "Clinic\nID;発話;age;x\n1;痛い;80;y\n", encoding="utf-8"
    )
    mapper = ColumnMapper(main_window.context, ["id", "text"], ["age"])
    mapper.setParent(main_window)  # otherwise the worker thread may destroy it
    with qtbot.waitSignal(mapper.changed, check_params_cb=lambda: bool(mapper.table.rows)):
        mapper.load_preview(path)
    assert not mapper.is_complete
    mapper.boxes["text"].setCurrentText("ID")
    assert not mapper.is_complete
    mapper.boxes["text"].setCurrentText("発話")
    mapper.boxes["age"].setCurrentIndex(0)
    assert mapper.is_complete
    (row,) = read_table(path, ["id", "text"], ["age"], mapper.get_mapping())
    assert row.values == {"id": "1", "text": "痛い", "age": ""}


def load_mapper(qtbot, main_window, mapper, path):
    mapper.setParent(main_window)  # otherwise the worker thread may destroy it
    mapper.load_preview(path)
    qtbot.waitUntil(lambda: bool(mapper.table.rows or mapper.sheet_box.count()))
    return mapper


@pytest.mark.parametrize("heading", ["patient_id", "Code"])
def test_column_mapper_leaves_ambiguous_column_to_the_user(qtbot, main_window, tmp_path, heading):
    rows = "".join(f"{number},P{number // 2}\n" for number in range(20))
    (path := tmp_path / "t.csv").write_text(f"id,{heading}\n{rows}")
    mapper = load_mapper(
        qtbot, main_window, create_cohort_mapper(main_window.context, ["id"]), path
    )
    assert not mapper.is_complete
    mapper.boxes["id"].setCurrentText(heading)
    assert mapper.is_complete


def test_column_mapper_leaves_ambiguous_sheet_to_the_user(qtbot, main_window, tmp_path):
    sheets = {"About": [["Read me"]], "May": [["id"], [1]], "June": [["id"], [2]]}
    path = write_workbook(tmp_path / "t.xlsx", sheets)
    mapper = load_mapper(qtbot, main_window, ColumnMapper(main_window.context, ["id"]), path)
    assert not mapper.is_complete
    mapper.sheet_box.setCurrentText("Sheet: June")
    assert (mapper.is_complete, mapper.get_sheets(), mapper.table.rows) == (
        True,
        ("June",),
        [["2"]],
    )
    mapper.sheet_box.setCurrentText("Sheets together: May, June")
    assert (mapper.is_complete, mapper.get_sheets()) == (True, ("May", "June"))


def test_form_dialog_orders_fields_before_buttons(qtbot, main_window):
    dialog = FormDialog(main_window, "Title", "", "Go", lambda: None)
    dialog.body.addWidget(form := RecordForm(Options, ["steps", "check"]))
    with qtbot.waitActive(dialog):
        dialog.open()
    qtbot.waitUntil(lambda: dialog.focusWidget() is not None)
    tab_stops = []
    for _ in range(4):
        tab_stops.append(dialog.focusWidget())
        dialog.focusNextChild()
    assert tab_stops == [
        *(editor.widget for editor in form.editors.values()),
        dialog.cancel_button,
        dialog.confirm_button,
    ]


def test_chart_draws_each_interval_on_its_row_with_midpoint(qtbot):
    qtbot.addWidget(chart := ChartWidget("Errors"))
    chart.show_intervals([], [])
    chart.grab()
    chart.show_intervals(["a", "b"], [(2, 1, 4), (6, 5, 9)])
    lines, dots = chart.plot.listDataItems()
    assert lines.opts["connect"] == "pairs"
    assert list(zip(*lines.getData(), strict=True)) == [(1, 0), (4, 0), (5, 1), (9, 1)]
    assert list(zip(*dots.getData(), strict=True)) == [(2, 0), (6, 1)]


def test_eta_uses_only_current_stage():
    estimator = EtaEstimator()
    estimator.record_progress(Progress("Loading", 0, 1), now=0)
    estimator.record_progress(Progress("Writing", 40, 100), now=500)
    assert estimator.remaining_s is None
    estimator.record_progress(Progress("Writing", 50, 100), now=520)
    assert estimator.remaining_s == 100
    assert [format_duration_estimate(s) for s in (9, 100, 7200)] == [
        "under a minute",
        "about 2 min",
        "about 2 h",
    ]
