"""Decoding audio of any format, and writing lossless audio."""

import io
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from locum.errors import InputError, describe_error
from locum.records.voice import SAMPLE_RATE, Samples
from locum.storage.audio_chunks import FilePart, iter_file_parts
from locum.storage.audio_frames import FrameReader, Gap, create_frame_reader
from locum.storage.downmix import Downmixer, average_tracks
from locum.storage.files import write_atomically

AUDIO_SUFFIXES = (
    ".wav", ".flac", ".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".wma", ".aif", ".aiff",
    ".amr", ".caf", ".dss", ".sph", ".3gp", ".mp4", ".mov", ".mkv", ".webm",
)  # fmt: skip
MAX_AUDIO_SECONDS = 6 * 3600
MAX_AUDIO_TRACKS = 16
SYNTHETIC_TAG = "Synthetic speech made by Locum. Not a recording of real people."
"""The comment tag of every audio file that Locum synthesises."""
_ID3V1_BYTES = 128


class AudioTooLongError(InputError):
    """An audio file exceeds the `max_seconds` of `read_audio`."""


@dataclass(frozen=True)
class DecodedAudio:
    """Mono `samples`, in which silence replaces each of the damaged `gaps`."""

    samples: Samples
    gaps: tuple[Gap, ...] = ()
    truncated_seconds: float = 0
    """How much more audio the header declares than the file holds."""
    unreadable_track_count: int = 0

    def describe_damage(self) -> str:
        """Return a clause that states what is lost and when, or "" for an intact file."""
        clauses = []
        if self.gaps:
            starts = list(dict.fromkeys(f"{gap.start:.1f}" for gap in self.gaps))
            times = ", ".join(starts[:5]) + " s" + " and later" * (len(starts) > 5)
            seconds = sum(gap.seconds for gap in self.gaps)
            clauses.append(f"{seconds:.2f} s of it (at {times}) is damaged, and is read as silence")
        if self.truncated_seconds:
            clauses.append(f"about {self.truncated_seconds:.1f} s are missing from its end")
        if self.unreadable_track_count:
            clauses.append(f"{self.unreadable_track_count} of its audio tracks cannot be decoded")
        return ", and ".join(clauses)


def read_audio(
    path: Path,
    sample_rate: int = SAMPLE_RATE,
    *,
    max_seconds: float = MAX_AUDIO_SECONDS,
    allow_damage: bool = True,
) -> Samples:
    """Return the samples of `decode_audio`, for a caller that has no events to report damage in.

    Damage gives a warning if `allow_damage`, and otherwise raises `InputError`.
    """
    audio = decode_audio(path, sample_rate, max_seconds=max_seconds)
    if damage := audio.describe_damage():
        if not allow_damage:
            raise InputError(f"{path} is damaged ({damage}): restore it, or make it again.")
        warnings.warn(f"A recording is incomplete: {damage}.", stacklevel=2)
    return audio.samples


def decode_audio(
    path: Path,
    sample_rate: int = SAMPLE_RATE,
    *,
    max_seconds: float = MAX_AUDIO_SECONDS,
    channels: Sequence[int] = (),
) -> DecodedAudio:
    """Decode `path` to mono at `sample_rate` Hz, averaging all its tracks and channels.

    `channels` instead selects channels of the first track, by index from 0. Raises `InputError`
    if `path` is not audio or is mostly damaged, and `AudioTooLongError` beyond `max_seconds`.
    """
    import av

    try:
        with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as content:
            audio = _FileDecoder(path, file, content, sample_rate, max_seconds).mix_tracks(channels)
    except (av.FFmpegError, ValueError):
        raise InputError(f"{path} cannot be read as audio: save it again as WAV.") from None
    except OSError as error:
        raise InputError(describe_error(error)) from None
    if not np.isfinite(audio.samples).all():
        raise InputError(f"{path} holds samples that are not numbers: save it again as WAV.")
    return audio


@dataclass(frozen=True)
class _FileDecoder:
    path: Path
    file: BinaryIO
    content: mmap
    sample_rate: int
    max_seconds: float

    def mix_tracks(self, channels: Sequence[int]) -> DecodedAudio:
        with self._open_container(next(iter_file_parts(self.content)), 0) as container:
            track_count = len(container.streams.audio[: 1 if channels else None])
        if track_count > MAX_AUDIO_TRACKS:
            raise InputError(
                f"{self.path} has {track_count} audio tracks, and the limit is {MAX_AUDIO_TRACKS}."
            )
        tracks = []
        for index in range(track_count):
            downmixer = Downmixer(self.path, channels)
            track = self._decode_track(index, downmixer)
            if downmixer.correct_polarity():
                track = self._decode_track(index, downmixer)
            if track:
                tracks.append(track)
        if not tracks:
            raise InputError(f"{self.path} holds no audio that can be decoded.")
        first_time = min(time for time, _ in tracks)
        gaps: list[Gap] = []
        for time, audio in tracks:
            self._require_within_limit(time - first_time + len(audio.samples) / self.sample_rate)
            gaps += (Gap(gap.start + time - first_time, gap.seconds) for gap in audio.gaps)
        starts = [round((time - first_time) * self.sample_rate) for time, _ in tracks]
        return DecodedAudio(
            average_tracks([audio.samples for _, audio in tracks], starts, self.sample_rate),
            tuple(sorted(gaps)),
            max(audio.truncated_seconds for _, audio in tracks),
            track_count - len(tracks),
        )

    def _open_container(self, part: FilePart, offset: int) -> Any:
        import av

        # A file object and no protocols, so that a playlist cannot make FFmpeg fetch anything.
        options = {"protocol_whitelist": "none", "skip_initial_bytes": str(offset)}
        if part.ignores_length:
            options["ignore_length"] = "1"
        self.file.seek(0)
        # The offsets within an MP4 file count from its own first byte.
        is_joined = part.end - part.start < len(self.content)
        file = io.BytesIO(self.content[part.start : part.end]) if is_joined else self.file
        return av.open(file, options=options, metadata_errors="replace")

    def _decode_track(self, index: int, downmixer: Downmixer) -> tuple[float, DecodedAudio] | None:
        """Return the start time and audio of track `index`, or None if none can be decoded."""
        chunks: list[Samples] = []
        gaps: list[Gap] = []
        readers: list[FrameReader] = []
        seconds = 0.0
        for reader in self._iter_readers(index):
            for chunk in self._resample_frames(reader.iter_frames(), downmixer):
                chunks.append(chunk)
                self._require_within_limit(seconds + reader.decoded_seconds)
            gaps += (Gap(seconds + gap.start, gap.seconds) for gap in reader.gaps)
            seconds += reader.decoded_seconds
            readers.append(reader)
        if not seconds:
            return None
        if (lost_seconds := sum(gap.seconds for gap in gaps)) > seconds:
            raise InputError(
                f"{self.path} is mostly damaged: only {seconds:.1f} s of about "
                f"{seconds + lost_seconds:.1f} s can be decoded. Copy it again from its source."
            )
        self._require_within_limit(seconds + lost_seconds)
        samples = np.concatenate(chunks)
        chunks.clear()
        audio = _insert_silence(samples, gaps, self.sample_rate)
        truncated_seconds = sum(reader.truncated_seconds for reader in readers)
        return readers[0].start_time or 0, replace(audio, truncated_seconds=truncated_seconds)

    def _iter_readers(self, index: int) -> Iterator[FrameReader]:
        """Yield a reader of track `index` for each of the files that were joined into this one."""
        for part in iter_file_parts(self.content):
            offset: int | None = 0
            while offset is not None and len(self.content) - offset > _ID3V1_BYTES * bool(offset):
                with self._open_container(part, offset) as container:
                    streams = container.streams.audio
                    if index >= len(streams) or streams[index].codec_context is None:
                        return
                    yield (reader := create_frame_reader(streams[index], self.content, offset))
                offset = reader.next_offset

    def _resample_frames(self, frames: Iterator[Any], downmixer: Downmixer) -> Iterator[Samples]:
        import av
        import soxr

        for (rate, *_), run in groupby(frames, _get_frame_format):
            # Only the sample format is converted: FFmpeg's own downmix makes stereo 3 dB louder.
            to_float = av.AudioResampler(format="flt", frame_size=1 << 16)
            resampler = soxr.ResampleStream(rate, self.sample_rate, 1)
            for frame in chain(run, [None]):
                if frame:
                    frame.pts = None
                for block in to_float.resample(frame):
                    mono = downmixer.mix_block(block.to_ndarray().reshape(block.samples, -1), rate)
                    yield resampler.resample_chunk(mono)
            yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)

    def _require_within_limit(self, seconds: float) -> None:
        # The sum of many frames' durations has a rounding error.
        if seconds > self.max_seconds + 1e-6:
            raise AudioTooLongError(
                f"{self.path} is longer than the limit of {self.max_seconds:g} seconds."
            )


def _get_frame_format(frame: Any) -> tuple[int, str, str]:
    return frame.sample_rate, frame.format.name, frame.layout.name


def _insert_silence(samples: Samples, gaps: Sequence[Gap], sample_rate: int) -> DecodedAudio:
    """Insert `gaps`, whose starts count only `samples`, and give their starts in the result."""
    if not gaps:
        return DecodedAudio(samples)
    first, *parts = np.split(samples, [round(gap.start * sample_rate) for gap in gaps])
    chunks, shifted, inserted_seconds = [first], [], 0.0
    for gap, part in zip(gaps, parts, strict=True):
        chunks += [np.zeros(round(gap.seconds * sample_rate), np.float32), part]
        shifted.append(Gap(gap.start + inserted_seconds, gap.seconds))
        inserted_seconds += gap.seconds
    return DecodedAudio(np.concatenate(chunks), tuple(shifted))


def write_audio(
    path: Path, samples: Samples, sample_rate: int = SAMPLE_RATE, *, synthetic: bool = True
) -> None:
    """Atomically write `samples`, mono or (frames, 2), to `path` as 16-bit WAV or FLAC.

    `sample_rate` is in Hz. If `synthetic`, the file is tagged with `SYNTHETIC_TAG`.
    """
    import soundfile

    channels = 1 if samples.ndim == 1 else samples.shape[1]
    with (
        write_atomically(path) as temporary,
        soundfile.SoundFile(temporary, "w", sample_rate, channels, "PCM_16") as file,
    ):
        if synthetic:
            file.comment = SYNTHETIC_TAG
        for start in range(0, len(samples), 1 << 20):
            file.write(samples[start : start + (1 << 20)])
