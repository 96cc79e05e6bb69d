"""The samples that a manifest entry selects: its file's channels, from its start to its end."""

from dataclasses import dataclass
from pathlib import Path

from locum.elderly.ingest.entries import ManifestEntry
from locum.errors import InputError
from locum.records.utterance import ProblemKind
from locum.records.voice import SAMPLE_RATE, Samples
from locum.storage.audio_io import AudioTooLongError, DecodedAudio, decode_audio
from locum.storage.fingerprints import hash_bytes
from locum.study.file_lookup import is_file

MAX_HOURS = 3
_MAX_ROUNDING_SECONDS = 1
_MAX_DAMAGED_FRACTION = 0.2
"""Beyond it, a clip's transcript has words that its audio lacks."""


class EntryError(Exception):
    """A manifest entry is unusable. `kind` and `detail` are those of its `Problem`."""

    def __init__(self, kind: ProblemKind, detail: str) -> None:
        self.kind, self.detail = kind, detail


@dataclass(frozen=True)
class EntryAudio:
    """The samples `start` to `end` of `recording`, whose content hash is `source`."""

    source: str
    recording: DecodedAudio
    start: int
    end: int

    @property
    def samples(self) -> Samples:
        return self.recording.samples[self.start : self.end]

    def is_too_damaged(self, start: int, end: int) -> bool:
        """Return whether damage covers much of the range `start` to `end` of `samples`."""
        first, last = (self.start + start) / SAMPLE_RATE, (self.start + end) / SAMPLE_RATE
        gaps = self.recording.gaps
        overlaps = (min(last, gap.start + gap.seconds) - max(first, gap.start) for gap in gaps)
        return sum(max(0, overlap) for overlap in overlaps) > _MAX_DAMAGED_FRACTION * (last - first)


class EntryAudioReader:
    """Decodes a file once for all the consecutive entries that select from it."""

    def __init__(self) -> None:
        self._path: Path | None = None
        self._recordings: dict[tuple[int, ...], tuple[str, DecodedAudio] | EntryError] = {}

    def read_entry(self, entry: ManifestEntry) -> EntryAudio:
        """Return the audio of `entry`. Raises `EntryError` if it is missing or too damaged."""
        if entry.path != self._path:
            self._path, self._recordings = entry.path, {}
        if entry.channels not in self._recordings:
            self._recordings[entry.channels] = _decode_recording(entry)
        if isinstance(result := self._recordings[entry.channels], EntryError):
            raise EntryError(result.kind, result.detail)
        source, recording = result
        sample_count, duration = len(recording.samples), entry.duration
        rounded = entry.rounded_duration
        if rounded and sample_count / SAMPLE_RATE > rounded + _MAX_ROUNDING_SECONDS:
            duration = rounded
        start = round(entry.start * SAMPLE_RATE)
        end = sample_count if duration is None else start + round(duration * SAMPLE_RATE)
        if end > sample_count + SAMPLE_RATE // 2 or start >= sample_count > 0:
            raise EntryError("missing", "the file ends before the part that is listed does")
        audio = EntryAudio(source, recording, start, end)
        if audio.is_too_damaged(0, end - start):
            raise EntryError("corrupt", recording.describe_damage())
        return audio


def _decode_recording(entry: ManifestEntry) -> tuple[str, DecodedAudio] | EntryError:
    if not is_file(entry.path):
        return EntryError("missing", "there is no such file")
    try:
        audio = decode_audio(entry.path, max_seconds=MAX_HOURS * 3600, channels=entry.channels)
    except AudioTooLongError:
        return EntryError("too long", f"it lasts more than {MAX_HOURS} hours")
    except InputError as error:
        return EntryError("corrupt", str(error).replace(str(entry.path), "it").rstrip("."))
    return hash_bytes(audio.samples.tobytes()), audio
