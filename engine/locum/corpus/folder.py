"""A visit's directory: the name of every file in it, its record and its review decision.

`visit.json` is written last, so it shows which stages are complete. Erasure deletes only the files
that `list_visit_files` returns, so every writer takes its file names from this module.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, get_args

from locum.corpus import annotations
from locum.errors import InputError
from locum.records.room import Codec, RenderOptions
from locum.records.visit import FORMAT, Visit, clear_recording
from locum.storage import files, provenance, registry
from locum.storage.audio_io import SYNTHETIC_TAG
from locum.storage.file_ledger import LEDGER_FILE, FileLedger
from locum.storage.workspace import lock_directory

VISIT_FILE = "visit.json"
TRANSCRIPT_FILE = "transcript.txt"
RTTM_FILE = "speakers.rttm"
NOTE_FILE = "note.md"
EDITS_FILE = "edits.json"
CLIPS_DIRECTORY = "clips"
FAILURE_SUFFIX = ".failed.txt"
"""Follows a visit's ID in the name of the corpus file that gives the reason for its failure."""
CODEC_SUFFIXES: dict[Codec, str] = {
    "lossless": ".flac",
    "opus": ".opus",
    "g711-ulaw": ".wav",
    "g711-alaw": ".wav",
}

Decision = Literal["rejected", "accepted"]
DECISIONS: tuple[Decision, ...] = get_args(Decision)
"""A decision is an empty file of that name, so it moves with the visit and never races a job that
is writing the record. If a crash leaves both files, the first takes precedence."""

_FIXED_NAMES = (TRANSCRIPT_FILE, RTTM_FILE, NOTE_FILE, EDITS_FILE, LEDGER_FILE, *DECISIONS)
_TRACK_NAME = re.compile(r"track-\d+-(dry|wet)\.flac")
_CLIP_NAME = re.compile(r"[0-9a-f]{20}\.flac")


def get_audio_name(codec: Codec) -> str:
    """Return the file name of the mix that is encoded with `codec`."""
    return f"audio{CODEC_SUFFIXES[codec]}"


def get_track_name(number: int, kind: Literal["dry", "wet"]) -> str:
    """Return the file name of the `kind` track of speaker `number`, counted from 1."""
    return f"track-{number}-{kind}.flac"


def get_clip_path(directory: Path, digest: str) -> Path:
    """Return the path in `directory` of the dry clip with `digest`, 20 hexadecimal digits."""
    return directory / CLIPS_DIRECTORY / f"{digest}.flac"


def list_audio_files(directory: Path) -> list[Path]:
    """Return the mixes and speaker tracks that exist in `directory`."""
    mixes = set(map(get_audio_name, CODEC_SUFFIXES))
    return [p for p in directory.iterdir() if p.name in mixes or _TRACK_NAME.fullmatch(p.name)]


def list_clip_files(directory: Path) -> list[Path]:
    """Return the dry clips that exist in `directory`, without following a symlink."""
    clips = directory / CLIPS_DIRECTORY
    paths = [] if clips.is_symlink() else clips.glob("*.flac")
    return [path for path in paths if _CLIP_NAME.fullmatch(path.name)]


def list_visit_files(directory: Path) -> list[Path]:
    """Return the files that Locum wrote in `directory`, except the record and the provenance."""
    fixed = [path for path in directory.iterdir() if path.name in _FIXED_NAMES]
    return fixed + list_clip_files(directory) + list_audio_files(directory)


def has_visit(directory: Path) -> bool:
    """Return whether `directory` contains a visit record."""
    return (directory / VISIT_FILE).is_file()


@contextmanager
def open_visit_directory(visit: Visit, directory: Path) -> Iterator[Path]:
    """Create and lock `directory` for `visit`. Enter this before writing or copying any clip."""
    files.create_private_directory(directory)
    with lock_directory(directory):
        _prepare_directory(visit, directory)
        yield directory


def _prepare_directory(visit: Visit, directory: Path) -> None:
    files.create_private_directory(directory)
    if visit.patients:
        files.restrict_to_owner(directory)
        provenance.declare_visit(visit, directory)


def load_ledger(directory: Path) -> FileLedger:
    """Return the ledger of the visit in `directory`, through which its files are written."""
    ledger = FileLedger(directory / LEDGER_FILE)
    if ledger.is_empty and has_visit(directory):  # stored by Locum 0.3.0 or earlier
        stored = load_visit(directory)
        for name, text in _format_text_files(stored).items():
            ledger.assume_text(directory / name, text)
        if audio := stored.audio:
            for name in (audio.file, *(track.file for track in audio.tracks or ())):
                # An edit that keeps the tag cannot be detected.
                if (
                    path := directory / name
                ).is_file() and SYNTHETIC_TAG.encode() in path.read_bytes():
                    ledger.assume_unedited(path)
    return ledger


def _format_text_files(visit: Visit) -> dict[str, str]:
    texts = {TRANSCRIPT_FILE: annotations.format_transcript(visit)}
    return texts | {RTTM_FILE: annotations.format_visit_rttm(visit)} if visit.audio else texts


def require_savable(visit: Visit, directory: Path) -> None:
    """Raise `InputError` if saving `visit` would replace a foreign or edited file."""
    ledger = load_ledger(directory)
    for name, text in _format_text_files(visit).items():
        ledger.require_text_writable(directory / name, text)


def save_visit(visit: Visit, directory: Path) -> None:
    """Write the transcript, RTTM and record of `visit` to `directory`, creating it if needed.

    An edited file is kept if its content is unchanged in `visit`, and else raises `InputError`.
    """
    require_savable(visit, directory)
    _prepare_directory(visit, directory)
    ledger = load_ledger(directory)
    for name, text in _format_text_files(visit).items():
        ledger.write_text(directory / name, text)
    ledger.save_digests()
    files.write_json(directory / VISIT_FILE, visit, indent=1, exclude_none=True)


def clear_stored_recording(directory: Path) -> None:
    """Remove the audio and times from the record in `directory`, before its audio is replaced.

    The room and render options stay, so that an interrupted recording can be repeated.
    """
    if has_visit(directory) and (stored := load_visit(directory)).audio:
        settings = {"room": stored.room, "render_options": stored.render_options}
        save_visit(clear_recording(stored).replace(**settings), directory)


def load_visit(folder: Path) -> Visit:
    """Read the visit in `folder`, and register its corpus for erasure if it is patient-derived.

    Raises `InputError` if the record is missing, corrupt or of a newer format.
    """
    visit = files.read_json(folder / VISIT_FILE, Visit, FORMAT)
    if visit.patients:
        registry.register_visit(folder)
    if visit.audio and visit.render_options is None:  # stored by Locum 0.3.0 or earlier
        return visit.replace(render_options=_infer_render_options(visit))
    return visit


def _infer_render_options(visit: Visit) -> RenderOptions:
    if not (visit.audio and visit.room):
        return RenderOptions()
    expected_sounds = round(visit.room.sounds_per_minute * visit.audio.duration / 60)
    return RenderOptions(
        stereo=visit.audio.channels == 2,
        tracks=bool(visit.audio.tracks),
        sounds=bool(visit.events) or not expected_sounds,
    )


def list_visit_directories(directory: Path) -> list[Path]:
    """Return the sorted visits of the corpus `directory`, or `[directory]` if it is a visit.

    Raises `InputError` if there are none.
    """
    if has_visit(directory):
        return [directory]
    if directories := sorted(path.parent for path in directory.glob(f"*/{VISIT_FILE}")):
        # A patient-derived visit that is rejected, incomplete or corrupt may never be loaded.
        if any(directory.glob(f"*/{provenance.PROVENANCE_FILE}")):
            registry.register_directory(directory, "visits")
        return directories
    raise InputError(f"There are no visits in {directory}: `locum visits` makes some.")


def read_decision(directory: Path | str) -> Decision | None:
    """Return the review decision for the visit in `directory`, or None if it has none."""
    # pathlib would dominate the time that listing a large corpus takes.
    return next((name for name in DECISIONS if os.access(f"{directory}/{name}", os.F_OK)), None)


def write_decision(directory: Path, decision: Decision | None) -> None:
    """Store `decision` for the visit in `directory`. None clears the stored decision."""
    if decision:
        (directory / decision).touch()
    for name in DECISIONS:
        if name != decision:
            (directory / name).unlink(missing_ok=True)


def exclude_rejected(directories: Iterable[Path]) -> list[Path]:
    """Return the visit `directories` that were not rejected in review."""
    return [directory for directory in directories if read_decision(directory) != "rejected"]
