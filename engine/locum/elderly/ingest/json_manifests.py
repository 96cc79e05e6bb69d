"""Manifests in JSON lines: NeMo's, and lhotse's cuts or supervisions."""

import gzip
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    ValidationError,
)

from locum.elderly.ingest.entries import ManifestEntry, create_resolver, parse_entry
from locum.errors import InputError, describe_error
from locum.storage.encoding import decode_text
from locum.storage.files import MAX_TEXT_BYTES

JSON_SUFFIXES = (".json", ".jsonl", ".json.gz", ".jsonl.gz")
_TIME_SCALING_TRANSFORMS = {"Speed", "Tempo"}
_TIME_PRESERVING_TRANSFORMS = {
    "Clipping", "Compress", "DereverbWPE", "LoudnessNormalization", "Narrowband", "Resample",
    "ReverbWithImpulseResponse", "Volume",
}  # fmt: skip


def _list_channels(value: object) -> object:
    """One channel is written as a number. NeMo writes "average" for all of them."""
    if value is None or value == "average":
        return []
    return value if isinstance(value, list) else [value]


_Channels = Annotated[list[NonNegativeInt], BeforeValidator(_list_channels)]


class _ExternalRecord(BaseModel):
    """Another tool's record, of which only the declared keys are read."""

    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)


T = TypeVar("T", bound=_ExternalRecord)


class _SpeechMetadata(_ExternalRecord):
    text: str | None = None
    speaker: str | None = Field(None, validation_alias=AliasChoices("speaker", "speaker_id"))
    age: str | None = None
    gender: str | None = Field(None, validation_alias=AliasChoices("gender", "sex"))
    split: str | None = None

    @property
    def cells(self) -> dict[str, str]:
        return {name: getattr(self, name) or "" for name in _SpeechMetadata.model_fields}


class _NemoLine(_SpeechMetadata):
    audio_filepath: str
    offset: float | None = Field(None, ge=0)
    duration: float | None = Field(None, gt=0)
    channels: _Channels = Field(
        [], validation_alias=AliasChoices("channel_selector", "channel_ids", "channel")
    )


class _Supervision(_SpeechMetadata):
    recording_id: str
    start: float
    duration: float = Field(gt=0)
    channel: _Channels = Field([0], min_length=1)
    custom: dict[str, Any] | None = None


class _Source(_ExternalRecord):
    type: str
    source: str
    channels: list[int]


class _TransformArguments(_ExternalRecord):
    factor: float = 0


class _Transform(_ExternalRecord):
    name: str
    arguments: _TransformArguments = Field(
        _TransformArguments(), validation_alias=AliasChoices("kwargs")
    )


class _Recording(_ExternalRecord):
    id: str
    sources: list[_Source] = Field(min_length=1)
    transforms: list[_Transform] | None = None


class _Cut(_ExternalRecord):
    start: float = Field(ge=0)
    channel: _Channels = []
    recording: _Recording
    supervisions: list[_Supervision] = []


def read_json_manifest(path: Path) -> list[ManifestEntry]:
    """Read `path` as lhotse's if it has one of lhotse's usual names, and otherwise as NeMo's."""
    if any(word in path.name for word in ("cuts", "supervisions", "recordings")):
        return _read_lhotse_manifest(path)
    resolver, entries = create_resolver(path), []
    for row, line in _iter_records(path, _NemoLine):
        entry = parse_entry(path, row, resolver.resolve_path(line.audio_filepath), line.cells)
        # Without an offset, the duration is usually the file's rounded length.
        if line.offset is None:
            entry = replace(entry, rounded_duration=line.duration)
        else:
            entry = replace(entry, start=line.offset, duration=line.duration)
        entries.append(replace(entry, channels=tuple(sorted(set(line.channels)))))
    return entries


def _read_lhotse_manifest(manifest: Path) -> list[ManifestEntry]:
    resolver, entries = create_resolver(manifest), []
    for path, row, recording, supervision in _iter_supervisions(manifest):
        source, channels = _select_source(recording, supervision.channel, f"{path}, {row}")
        speed = _compute_speed(recording, f"{path}, {row}")
        age = supervision.age or str((supervision.custom or {}).get("age", ""))
        audio = resolver.resolve_path(source.source)
        entry = parse_entry(path, row, audio, supervision.cells | {"age": age})
        start, duration = supervision.start * speed, supervision.duration * speed
        if start < 0:
            start, duration = 0, max(0, start + duration)
        entries.append(replace(entry, start=start, duration=duration, channels=channels))
    return entries


def _select_source(
    recording: _Recording, channel_ids: list[int], location: str
) -> tuple[_Source, tuple[int, ...]]:
    """Return the source of `channel_ids`, and their indices in its file unless it has no others."""
    requested = set(channel_ids)
    available = {channel for source in recording.sources for channel in source.channels}
    if not requested <= available:
        raise InputError(
            f"{location}: it names channel {min(requested - available)}, but its recording has "
            f"only the channels {sorted(available)}. Correct its `channel`."
        )
    source = next((s for s in recording.sources if requested <= set(s.channels)), None)
    if source is None:
        raise InputError(
            f"{location}: its channels {sorted(requested)} are in separate files. Give it the one "
            "`channel` that holds its speaker, as lhotse's `to_mono` does."
        )
    if source.type != "file":
        raise InputError(
            f'{location}: its audio is of type "{source.type[:20]}". Locum reads files, and '
            "neither runs nor fetches anything: save the audio first."
        )
    indices = tuple(index for index, channel in enumerate(source.channels) if channel in requested)
    return source, () if len(indices) == len(source.channels) else indices


def _compute_speed(recording: _Recording, location: str) -> float:
    """Return the seconds of the file in one second of `recording` after its transforms.

    The effects themselves are not applied: a study's real speech is what was recorded.
    """
    speed = 1.0
    for transform in recording.transforms or ():
        if transform.name in _TIME_SCALING_TRANSFORMS and transform.arguments.factor > 0:
            speed *= transform.arguments.factor
        elif transform.name not in _TIME_PRESERVING_TRANSFORMS:
            raise InputError(
                f'{location}: Locum cannot tell how the transform "{transform.name[:40]}" changes '
                "its times. Save the audio first, as lhotse's `save_audios` does."
            )
    return speed


def _iter_supervisions(path: Path) -> Iterator[tuple[Path, str, _Recording, _Supervision]]:
    """Yield each supervision with its file, row and recording, timed from the recording's start."""
    if "cuts" in path.name:
        for row, cut in _iter_records(path, _Cut):
            for supervision in cut.supervisions:
                channels = supervision.channel
                if cut.channel:  # lhotse loads no channel but the cut's
                    channels = [n for n in channels if n in cut.channel] or cut.channel
                changes = {"start": cut.start + supervision.start, "channel": channels}
                yield path, row, cut.recording, supervision.model_copy(update=changes)
        return
    sibling = path.with_name(path.name.replace("supervisions", "recordings"))
    path = path.with_name(path.name.replace("recordings", "supervisions"))
    recordings = {recording.id: recording for _, recording in _iter_records(sibling, _Recording)}
    for row, supervision in _iter_records(path, _Supervision):
        if (recording := recordings.get(supervision.recording_id)) is None:
            raise InputError(f"{path}, {row}: its recording is not in {sibling.name}.")
        yield path, row, recording, supervision


def _iter_records(path: Path, record_type: type[T]) -> Iterator[tuple[str, T]]:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            content = file.read(MAX_TEXT_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{path} cannot be unpacked: it is damaged.") from None
    except OSError as error:
        raise InputError(describe_error(error)) from None
    if len(content) > MAX_TEXT_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_TEXT_BYTES / 1e6:g} MB.")
    for number, line in enumerate(decode_text(content, path).split("\n"), 1):
        try:
            if line.strip():
                yield f"line {number}", record_type.model_validate_json(line)
        except ValidationError as error:
            raise InputError(
                f"{path}, line {number} is not a line of a NeMo or lhotse manifest "
                f"({describe_error(error)}). Each line must be one JSON object."
            ) from None
