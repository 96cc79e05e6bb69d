"""Decoding of one audio stream past damaged packets, with the position and length of each loss.

FFmpeg resynchronizes after damage and drops what lay between, which would shift all later times.
"""

import re
import struct
from abc import ABC, abstractmethod
from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass
from mmap import mmap
from typing import Any

_UNTIMED_FORMATS = {"mp3", "aac", "ac3", "eac3", "amr"}
"""FFmpeg derives their timestamps by counting packets, so only byte offsets reveal a loss."""
_GAPLESS_FORMATS = {"flac", "ogg", "asf"}
"""They cannot express a pause, so every jump in their timestamps is a loss."""
_MAX_JITTER_SECONDS = 0.05  # Vorbis timestamps are off by up to a quarter of a long block
_MAX_MATROSKA_OVERHEAD_BYTES = 64  # the headers of a cluster and a block
_MAX_OGG_OVERHEAD_BYTES = 2 * 282  # the largest headers of two pages
_MAX_OPUS_PRE_SKIP_SECONDS = 0.1  # a page's end time includes it
_MIN_TRUNCATION_SECONDS = 0.5  # declared durations include or omit the codec's padding
_ID3V2_HEADER = re.compile(rb"ID3[\x02-\x04]\x00[\x00-\xf0]([\x00-\x7f]{4})")
_TRAILING_TAG = re.compile(rb"\x00*(?:TAG|APETAGEX|LYRICSBEGIN)")
_XING_FRAME_COUNT = re.compile(rb"(?:Xing|Info)\x00\x00\x00[\x01\x03\x07\x0f](.{4})", re.DOTALL)
_MAX_MP3_FRAME_BYTES = 1441
_OGG_FIRST_PAGE = b"OggS\x00\x02"
_OGG_FIRST_AUDIO_PAGE_INDEX = 2
_MAX_OGG_PAGE_SECONDS = 30  # a later start is a capture of a live stream


@dataclass(frozen=True, order=True)
class Gap:
    """`seconds` of audio that are lost at `start` seconds."""

    start: float
    seconds: float


class FrameReader(ABC):
    """Decodes `stream` of a PyAV container. `content` is its file, opened at the byte `offset`.

    The attributes are final once `iter_frames` is exhausted.
    """

    def __init__(self, stream: Any, content: mmap, offset: int) -> None:
        self.gaps: list[Gap] = []
        """Each start counts only the decoded audio before it."""
        self.decoded_seconds = 0.0
        self.truncated_seconds = 0.0
        """How much more audio the header declares than the file holds."""
        self.start_time: float | None = None
        """The timestamp of the first frame or gap, in seconds."""
        self.next_offset: int | None = None
        """The byte offset of another file that was appended to this one."""
        self._stream, self._content, self._offset = stream, content, offset
        self._packet_count = self._byte_count = 0

    def iter_frames(self) -> Iterator[Any]:
        """Yield every frame that can be decoded, and record the losses between them."""
        for frame in self._decode_stream():
            self.decoded_seconds += frame.samples / frame.sample_rate
            yield frame

    @abstractmethod
    def _decode_stream(self) -> Iterator[Any]: ...

    def _decode_packet(self, packet: Any) -> list[Any] | None:
        """Return the frames of `packet`, or None if it is damaged."""
        import av

        try:
            frames: list[Any] = packet.decode()
        except av.FFmpegError:
            return None
        self._packet_count += bool(packet.size)
        self._byte_count += packet.size
        return frames

    def _get_seconds_per_byte(self) -> float:
        return self.decoded_seconds / max(self._byte_count, 1)

    def _record_truncation(self, seconds: float) -> None:
        self.truncated_seconds = seconds if seconds >= _MIN_TRUNCATION_SECONDS else 0


def create_frame_reader(stream: Any, content: mmap, offset: int) -> FrameReader:
    """Return the `FrameReader` for the container format of `stream`."""
    format_name = stream.container.format.name
    if format_name in _UNTIMED_FORMATS:
        return _ByteOffsetReader(stream, content, offset)
    return (_OggReader if format_name == "ogg" else _TimestampReader)(stream, content, offset)


class _TimestampReader(FrameReader):
    """Measures a loss by the jump in timestamps. A jump without damage adds no silence."""

    _end_time: float | None = None
    """The timestamp at which the last decoded frame ends."""
    _failed_seconds = 0.0
    """The duration of the undecodable packets since then."""
    _has_skipped_bytes = False
    _packet_offset = _end_offset = 0
    """The bytes of the last packet, or in Ogg of the last page's packets."""

    def _decode_stream(self) -> Iterator[Any]:
        import av

        try:
            for packet in self._iter_packets():
                if (frames := self._decode_packet(packet)) is None:
                    self._failed_seconds += float((packet.duration or 1) * self._stream.time_base)
                for frame in frames or ():
                    self._record_frame(frame)
                    yield frame
        except av.FFmpegError:
            self._handle_demux_error()
        self._record_end()

    def _iter_packets(self) -> Iterator[Any]:
        for packet in self._stream.container.demux():
            if packet.size and packet.pos not in (None, self._packet_offset):
                skipped_bytes = packet.pos - self._end_offset
                self._has_skipped_bytes |= skipped_bytes > _MAX_MATROSKA_OVERHEAD_BYTES
                self._packet_offset = self._end_offset = packet.pos
            self._end_offset += packet.size
            if packet.stream.index == self._stream.index:
                yield packet

    def _record_frame(self, frame: Any) -> None:
        time = (self._end_time or 0) + self._failed_seconds if frame.time is None else frame.time
        lost_seconds = self._failed_seconds
        if self._end_time is None:
            lost_seconds += self._measure_lost_start(time)
            self.start_time = time - lost_seconds
        elif self._is_loss(jump := time - self._end_time):
            lost_seconds = jump
        self._add_gap(self.decoded_seconds, lost_seconds)
        self._end_time = time + frame.samples / frame.sample_rate
        self._failed_seconds, self._has_skipped_bytes = 0, False

    def _is_loss(self, jump_seconds: float) -> bool:
        if self._failed_seconds:
            return jump_seconds > 0
        format_name = self._stream.container.format.name
        is_resynchronized = format_name.startswith("matroska") and self._has_skipped_bytes
        is_unexplained = is_resynchronized or format_name in _GAPLESS_FORMATS
        return is_unexplained and jump_seconds > _MAX_JITTER_SECONDS

    def _measure_lost_start(self, first_time: float) -> float:
        return 0

    def _handle_demux_error(self) -> None:
        self._failed_seconds += self._count_unread_bytes() * self._get_seconds_per_byte()

    def _record_end(self) -> None:
        self._add_gap(self.decoded_seconds, self._failed_seconds)
        self._record_truncation(self._measure_lost_end() - self._failed_seconds)

    def _measure_lost_end(self) -> float:
        """Compare with the header's duration, where FFmpeg cannot have estimated it."""
        stream, container, declared_seconds = self._stream, self._stream.container, 0.0
        if container.format.name.startswith(("flac", "mov")):
            declared_seconds = float((stream.duration or 0) * stream.time_base)
        elif container.format.name.startswith("matroska") and len(container.streams) == 1:
            declared_seconds = (container.duration or 0) / 1e6
        return declared_seconds - (self._end_time or 0)

    def _count_unread_bytes(self) -> int:
        return max(0, len(self._content) - self._end_offset)

    def _add_gap(self, start: float, seconds: float) -> None:
        if seconds > 0:
            insort(self.gaps, Gap(start, seconds))


class _OggReader(_TimestampReader):
    """FFmpeg drops a damaged page without an error, and near either end no timestamp jumps."""

    _page_offset = 0
    _page_start = 0.0
    """The decoded seconds before the page at `_page_offset`, which is the stream's latest."""

    def _iter_packets(self) -> Iterator[Any]:
        for packet in super()._iter_packets():
            if packet.size and self._packet_offset != self._page_offset:
                self._page_offset, self._page_start = self._packet_offset, self.decoded_seconds
            yield packet

    def _measure_lost_start(self, first_time: float) -> float:
        is_late = _MAX_JITTER_SECONDS < first_time < _MAX_OGG_PAGE_SECONDS
        return first_time if is_late and self._read_page()[1] > _OGG_FIRST_AUDIO_PAGE_INDEX else 0

    def _handle_demux_error(self) -> None:
        # FFmpeg follows a chain of Ogg files only while their sample formats are equal.
        start = max(self._packet_offset, self._offset) + 1
        if (offset := self._content.find(_OGG_FIRST_PAGE, start)) >= 0:
            self.next_offset = offset
        else:
            super()._handle_demux_error()

    def _record_end(self) -> None:
        if self._end_time is not None:
            # The last page is timed from the page that was read before it.
            hidden_seconds = self._read_page()[0] - self._end_time - self._failed_seconds
            if hidden_seconds > _MAX_OPUS_PRE_SKIP_SECONDS:
                self._add_gap(self._page_start, hidden_seconds)
        super()._record_end()

    def _measure_lost_end(self) -> float:
        if self.next_offset or self._count_unread_bytes() <= _MAX_OGG_OVERHEAD_BYTES:
            return 0
        return self._count_unread_bytes() * self._get_seconds_per_byte()

    def _read_page(self) -> tuple[float, int]:
        """Return the end time in seconds and the sequence number of the latest page."""
        granule, _, page_index = struct.unpack_from("<qII", self._content, self._page_offset + 6)
        return float(granule * self._stream.time_base), page_index


class _ByteOffsetReader(FrameReader):
    """Measures a loss by the bytes between decodable packets, and stops at an appended file."""

    def _decode_stream(self) -> Iterator[Any]:
        import av

        content, losses = self._content, []
        cursor = decoded_end = self._offset
        declared_count = None
        try:
            for packet in self._stream.container.demux(self._stream):
                # `packet.pos` omits the bytes that the demuxer skipped, and the MP3 decoder
                # silently skips leading zeros.
                payload = bytes(packet).lstrip(b"\0")
                start = content.find(payload, cursor)
                start = cursor if start < 0 else start
                if self.start_time is None:
                    self.start_time = float((self._stream.start_time or 0) * self._stream.time_base)
                    decoded_end, declared_count = start, self._read_xing_frame_count(start)
                cursor = start + len(payload)
                if (frames := self._decode_packet(packet)) is None:
                    # The last frame of a truncated file extends into the file appended to it.
                    search_start = max(self._offset + 1, start - _MAX_MP3_FRAME_BYTES)
                    if tag := _ID3V2_HEADER.search(content, search_start, cursor + 10):
                        tag_end = tag.end() + sum(b << 7 * i for i, b in enumerate(tag[1][::-1]))
                        if tag_end > decoded_end:
                            self.next_offset, cursor = tag_end, tag.start()
                            break
                elif payload:
                    losses += self._list_lost_bytes(decoded_end, start)
                    decoded_end = cursor
                yield from frames or ()
        except av.FFmpegError:
            pass  # the remaining bytes are a loss
        end = len(content) if self.next_offset is None else cursor
        losses += self._list_lost_bytes(decoded_end, end)
        self._convert_losses(losses, declared_count)

    def _list_lost_bytes(self, start: int, end: int) -> list[tuple[float, int]]:
        """Return the time and size of the bytes `start` to `end`, unless they are not audio."""
        is_padding = (end - start) * self._packet_count <= self._byte_count / 4
        if is_padding or _TRAILING_TAG.match(self._content, start, end):
            return []
        return [(self.decoded_seconds, end - start)]

    def _convert_losses(self, losses: list[tuple[float, int]], declared_count: int | None) -> None:
        """Convert bytes to seconds, by the header's frame count or else by the mean bit rate."""
        seconds_per_byte = self._get_seconds_per_byte()
        lost_bytes = sum(size for _, size in losses)
        missing_seconds = 0.0
        if declared_count and self._packet_count:
            frame_seconds = (
                self._stream.codec_context.frame_size / self._stream.codec_context.sample_rate
            )
            missing_seconds = (declared_count - self._packet_count) * frame_seconds
            if missing_seconds == 0:
                return  # the bytes between the frames were never audio
            # A variable bit rate spans about this range. Beyond it, the file is also truncated.
            if 1 / 5 < missing_seconds / max(lost_bytes * seconds_per_byte, 1e-9) < 5:
                seconds_per_byte = missing_seconds / lost_bytes
        self.gaps = [Gap(time, size * seconds_per_byte) for time, size in losses]
        self._record_truncation(missing_seconds - lost_bytes * seconds_per_byte)

    def _read_xing_frame_count(self, first_packet_offset: int) -> int | None:
        start = max(self._offset, first_packet_offset - _MAX_MP3_FRAME_BYTES)
        match = _XING_FRAME_COUNT.search(self._content, start, first_packet_offset)
        return int.from_bytes(match[1], "big") if match else None
