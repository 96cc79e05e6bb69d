"""Reading the speech tiers of a TextGrid with Praat's own parser."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from locum.errors import InputError
from locum.running.events import Skipped
from locum.storage.encoding import decode_text
from locum.storage.files import read_bytes

if TYPE_CHECKING:
    import parselmouth

TierEntry: TypeAlias = tuple[float, float, str]
"""The start and end of an interval in seconds, and its text."""

MAX_TEXTGRID_BYTES = 20_000_000
_QUOTED_STRING = re.compile(r'(?:"[^"]*")+')
_NON_SPEECH_TIER = re.compile(
    r"(?i)(?<![a-z])(words?|phone(me)?s?|sounds?|events?|noises?|comments?|notes?)[ _\d]*$"
)


def read_speech_tiers(
    path: Path, on_skipped: Callable[[Skipped], object] = lambda event: None
) -> dict[str, list[TierEntry]]:
    """Return the non-empty intervals of each speech tier in the TextGrid at `path`, by tier name.

    `on_skipped` receives the numbers of the point, word, phone, sound and comment tiers with text.
    """
    from parselmouth.praat import call

    grid = _read_grid(path)
    tiers: dict[str, list[TierEntry]] = {}
    skipped_numbers = []
    for number in range(1, call(grid, "Get number of tiers") + 1):
        name = call(grid, "Get tier name", number)
        if not (entries := _list_entries(call(grid, "Extract one tier", number))):
            continue
        if _NON_SPEECH_TIER.search(name) or _get_entry_kind(grid, number) == "point":
            skipped_numbers.append(str(number))
        else:
            tiers[f"{name}_{number}" if name in tiers else name] = entries
    if not tiers:
        raise InputError(f"{path} has no speech: it needs an interval tier of utterances.")
    if skipped_numbers:
        item = f"tier{'s' if len(skipped_numbers) > 1 else ''} {', '.join(skipped_numbers)}"
        reason = "point, word, phone, sound and comment tiers are not speech."
        on_skipped(Skipped(f"{item} of the TextGrid", reason))
    return tiers


def _read_grid(path: Path) -> "parselmouth.TextGrid":
    import parselmouth
    from parselmouth.praat import call

    data = read_bytes(path, MAX_TEXTGRID_BYTES)
    # Praat's default for text that is not Unicode depends on the operating system.
    call("Text reading preferences", "try UTF-8, then Windows Latin-1")
    try:
        grid = parselmouth.read(str(path))
    except parselmouth.PraatError as error:
        is_truncated = "Early end of text" in str(error) and "TextGrid not read" in str(error)
        cause = "is cut short" if is_truncated else "cannot be read as a TextGrid"
        line = re.search(r"\(line \d+\)", str(error))
        location = f" {line[0]}" if line else ""
        raise InputError(
            f"{path} {cause}{location}: save it again from Praat as a text file."
        ) from None
    if not isinstance(grid, parselmouth.TextGrid):
        raise InputError(f"{path} is a Praat {grid.class_name}, and must be a TextGrid.")
    # Praat silently discards an interval that starts at the same time as an earlier one.
    is_text = not data.startswith(b"ooBinaryFile")
    if is_text and len(_QUOTED_STRING.findall(decode_text(data, path))) > _count_strings(grid):
        raise InputError(
            f"{path} has intervals of one tier that start at the same time, or more intervals than "
            "it declares: delete those of zero length, and give overlapping ones a tier each."
        )
    return grid


def _count_strings(grid: "parselmouth.TextGrid") -> int:
    """Count the strings that encode `grid`: two for it, two for each tier, one for each entry."""
    from parselmouth.praat import call

    count = 2
    for number in range(1, call(grid, "Get number of tiers") + 1):
        count += 2 + call(grid, f"Get number of {_get_entry_kind(grid, number)}s", number)
    return count


def _get_entry_kind(grid: "parselmouth.TextGrid", tier_number: int) -> str:
    from parselmouth.praat import call

    return "interval" if call(grid, "Is interval tier", tier_number) else "point"


def _list_entries(grid: "parselmouth.TextGrid") -> list[TierEntry]:
    """Return the non-empty entries of the single tier of `grid`.

    One listing replaces three queries for each interval, which take 0.2 ms each.
    """
    from parselmouth.praat import call

    kind = _get_entry_kind(grid, 1)
    if not call(grid, f"Get number of {kind}s", 1):
        return []
    call(grid, f"Replace {kind} texts", 1, 0, 0, r"\n", " ", "Regular Expressions")
    entries = []
    for row in call(grid, "List", False, 17, False, False).split("\n")[1:-1]:
        start, *cells, end = row.split("\t")
        if text := " ".join("\t".join(cells).splitlines()).strip():
            entries.append((float(start), float(end), text))
    return entries
