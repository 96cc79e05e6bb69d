"""Reading TextGrid and RTTM annotations, and formatting a visit's transcript and RTTM."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from locum.corpus.speaker_labels import number_roles, parse_speaker_label
from locum.corpus.textgrid_reader import read_speech_tiers
from locum.errors import InputError
from locum.records.visit import Visit
from locum.running.events import Skipped
from locum.storage.files import read_text


@dataclass(frozen=True)
class Interval:
    """A stretch of one speaker's speech, in seconds."""

    speaker: str
    start: float
    end: float
    text: str = ""


def is_textgrid(path: Path) -> bool:
    """Return whether `path` has the TextGrid suffix, in any letter case."""
    return path.suffix.lower() == ".textgrid"


def read_annotations(paths: Sequence[Path]) -> list[list[Interval]]:
    """Return each recording's sorted intervals, from RTTM files, TextGrids or directories `paths`.

    Single-speaker TextGrids are one recording if their names differ only in the speaker:
    `visit1_doctor.TextGrid` and `visit1_patient.TextGrid`.
    """
    recordings: list[list[Interval]] = []
    groups: dict[tuple[Path, str], list[Path]] = defaultdict(list)
    for path in _list_annotation_files(paths):
        if not is_textgrid(path):
            recordings += _read_rttm(path).values()
        elif len(read_speech_tiers(path)) > 1:
            recordings.append(read_textgrids([path]))
        else:
            groups[path.parent, _split_stem(path)[0]].append(path)
    return recordings + [read_textgrids(group) for group in groups.values()]


def _list_annotation_files(paths: Sequence[Path]) -> list[Path]:
    files = []
    for path in paths:
        children = sorted(p for p in path.rglob("*") if p.suffix.lower() in (".rttm", ".textgrid"))
        if path.is_dir() and not children:
            raise InputError(f"{path} holds no RTTM or TextGrid file.")
        files += children or [path]
    return files


def _read_rttm(path: Path) -> dict[str, list[Interval]]:
    """Return the SPEAKER lines of the RTTM file `path`, by recording ID."""
    recordings: dict[str, list[Interval]] = defaultdict(list)
    for number, line in enumerate(read_text(path).splitlines(), 1):
        fields = line.split()
        if not fields or fields[0].upper() != "SPEAKER":
            continue
        try:
            start, length = (float(field.replace(",", ".")) for field in fields[3:5])
            if not (0 <= start < math.inf and 0 <= length < math.inf):
                raise ValueError
            recordings[fields[1]].append(Interval(fields[7], start, start + length))
        except (ValueError, IndexError):
            raise InputError(
                f"{path}, line {number}: an RTTM line needs a start and a length in seconds in "
                "fields 4 and 5, and a speaker in field 8."
            ) from None
    if not recordings:
        raise InputError(f"{path} has no SPEAKER lines: give an RTTM file or a TextGrid.")
    return {name: _sort_intervals(intervals) for name, intervals in recordings.items()}


def read_textgrids(
    paths: Sequence[Path], on_skipped: Callable[[Skipped], object] = lambda event: None
) -> list[Interval]:
    """Read one recording's sorted intervals from `paths`: one tier, or one file, per speaker.

    `on_skipped` receives each tier that has text but is not speech.
    """
    tiers = [
        (path, *tier) for path in paths for tier in read_speech_tiers(path, on_skipped).items()
    ]
    tier_counts = Counter(path for path, _, _ in tiers)
    names = [name for _, name, _ in tiers]
    intervals = []
    sources: dict[str, Path] = {}
    for path, name, entries in tiers:
        from_file = _split_stem(path)[1]
        # A tier called "Speaker" or "text" in every file is less specific than the file name.
        if tier_counts[path] == 1 and not parse_speaker_label(name).role:
            if parse_speaker_label(from_file).role:
                name = from_file
            elif names.count(name) > 1:
                name = f"speaker {paths.index(path) + 1}"
        if (key := parse_speaker_label(name).key) in sources:
            raise InputError(
                f'{sources[key]} and {path} both hold the speaker "{name}": give the files of one '
                "consultation, each speaker once."
            )
        sources[key] = path
        intervals += [Interval(name, start, end, text) for start, end, text in entries]
    return _sort_intervals(intervals)


def _sort_intervals(intervals: list[Interval]) -> list[Interval]:
    return sorted(intervals, key=lambda interval: (interval.start, -interval.end, interval.speaker))


def _split_stem(path: Path) -> tuple[str, str]:
    """Split the file name of `path` into its recording and its speaker."""
    parts = list(re.finditer(r"[A-Z]?[a-z]+\d*|[A-Z]+(?![a-z])\d*|\d+", path.stem))
    if not parts:
        return "", path.stem
    # "d1" in "d1_patient" is more likely a day than a doctor.
    roles = [part for part in parts if parse_speaker_label(part[0]).is_role_only]
    speaker = ([part for part in roles if len(part[0]) > 2] or roles or parts)[-1]
    return path.stem[: speaker.start()] + path.stem[speaker.end() :], speaker[0]


def get_speaker_labels(visit: Visit) -> dict[str, str]:
    """Map each speaker ID of `visit` to its label in text: "Doctor", "Relative_2"."""
    names = number_roles(speaker.role for speaker in visit.speakers)
    return {s.id: name.capitalize() for s, name in zip(visit.speakers, names, strict=True)}


def format_transcript(visit: Visit) -> str:
    """Format `visit` with one line per turn, which `dialogues.parse_dialogue` can read."""
    labels = get_speaker_labels(visit)
    return "".join(f"{labels[t.speaker]}: {' '.join(t.text.splitlines())}\n" for t in visit.turns)


def format_visit_rttm(visit: Visit) -> str:
    """Format `visit` as RTTM, with one line per audible turn."""
    intervals = (
        Interval(turn.speaker, turn.start, turn.end)
        for turn in visit.turns
        if turn.start is not None and turn.end is not None and turn.end > turn.start
        if turn.words != ()
    )
    return format_rttm(visit.id, intervals)


def format_rttm(recording_id: str, intervals: Iterable[Interval]) -> str:
    """Format `intervals` as RTTM lines of `recording_id`, sorted by start."""
    return "".join(
        f"SPEAKER {_format_field(recording_id)} 1 {format_span(interval.start, interval.end)} "
        f"<NA> <NA> {_format_field(interval.speaker)} <NA> <NA>\n"
        for interval in sorted(intervals, key=lambda interval: interval.start)
    )


def format_span(start: float, end: float) -> str:
    """Format `start` and the duration in seconds, so that they sum to the rounded `end`."""
    return f"{start:.3f} {round(end, 3) - round(start, 3):.3f}"


def _format_field(name: str) -> str:
    """Make `name` a single field of a space-separated format."""
    return "_".join(name.split())
