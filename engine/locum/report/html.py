"""The page that every job's report uses: one file, with no script and nothing to fetch.

A report is a list of blocks. Every string in them is shown as text, never read as markup.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import TypeAlias

from locum.report.charts import COLORS, Chart, IntervalPlot, format_percent
from locum.storage.files import write_text


@dataclass(frozen=True)
class Heading:
    """A section title."""

    text: str


@dataclass(frozen=True)
class Summary:
    """The main findings, highlighted."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Table:
    """Rows of cells under column headings."""

    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Details:
    """Blocks that are collapsed under `summary`."""

    summary: str
    blocks: "Sequence[Block]"


Block: TypeAlias = str | Heading | Summary | Table | IntervalPlot | Chart | Details
"""A string is a paragraph."""


def write_html(path: Path, title: str, blocks: Sequence[Block]) -> None:
    """Render `blocks` under `title` as one self-contained page at `path`."""
    import jinja2  # slow to import, and the window needs only the blocks

    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    environment.filters.update(
        percent=format_percent,
        kind=lambda block: type(block).__name__,
        position=lambda value, ticks: f"{(value - ticks[0]) / (ticks[-1] - ticks[0]):z.2%}",
    )
    template = environment.from_string((files("locum.report") / "page.html").read_text("utf-8"))
    write_text(path, template.render(title=title, blocks=blocks, colors=COLORS))
