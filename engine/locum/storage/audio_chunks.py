"""Audio that FFmpeg ignores because it lies beyond the sizes in a WAV or MP4 header."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from mmap import mmap

_HEADER_BYTES = 8
_RIFF_HEADER_BYTES = 12
_MIN_UNDECLARED_BYTES = 4096
"""Fewer bytes after the last chunk are padding or an ID3v1 tag."""


@dataclass(frozen=True)
class FilePart:
    """The bytes `start` to `end` of a file, which can be decoded as a file of their own."""

    start: int
    end: int
    ignores_length: bool = False
    """The WAV header declares fewer samples than follow it, as after a recorder lost power."""


def iter_file_parts(content: mmap) -> Iterator[FilePart]:
    """Yield each WAV or MP4 file that was joined into `content`, or else all of `content`."""
    start = 0
    while start < len(content):
        if _is_wave_header(content, start):
            part = _measure_wave(content, start)
        elif content[start + 4 : start + 8] == b"ftyp":
            part = _measure_mp4(content, start)
        else:
            part = FilePart(start, len(content))
        yield part
        start = part.end


def _is_wave_header(content: mmap, offset: int) -> bool:
    return content[offset : offset + 4] == b"RIFF" and content[offset + 8 : offset + 12] == b"WAVE"


def _measure_wave(content: mmap, start: int) -> FilePart:
    offset, name, size = start + _RIFF_HEADER_BYTES, b"", 0
    while offset + _HEADER_BYTES <= len(content):
        # Some writers omit the byte that pads a chunk to an even size.
        for candidate in (offset - size % 2, offset):
            if _is_wave_header(content, candidate):
                return FilePart(start, candidate)
        if not (header := _read_chunk_header(content, offset)):
            break
        name, size = header
        offset += _HEADER_BYTES + size + size % 2
    (riff_size,) = struct.unpack_from("<I", content, start + 4)
    is_stale = (
        name == b"data"
        and start + _HEADER_BYTES + riff_size <= offset
        and len(content) - offset >= _MIN_UNDECLARED_BYTES
        and content[offset : offset + 3] != b"ID3"
        and not _read_chunk_header(content, offset - size % 2)
        # A recorder may reserve space, which it fills with one value.
        and content[offset:-1] != content[offset + 1 :]
    )
    return FilePart(start, len(content), is_stale)


def _read_chunk_header(content: mmap, offset: int) -> tuple[bytes, int] | None:
    """Return the name and size of the RIFF chunk at `offset`, or None if none begins there."""
    name, size = struct.unpack_from("<4sI", content, offset)
    is_complete = offset + _HEADER_BYTES + size <= len(content)
    is_text = name.isascii() and name.decode().isprintable()
    return (name, size) if is_text and is_complete else None


def _measure_mp4(content: mmap, start: int) -> FilePart:
    offset, has_movie = start, False
    while offset + 2 * _HEADER_BYTES <= len(content):
        size, name, extended_size = struct.unpack_from(">I4sQ", content, offset)
        if name == b"ftyp" and has_movie:
            return FilePart(start, offset)
        if (size := extended_size if size == 1 else size) < _HEADER_BYTES:
            break
        has_movie |= name == b"moov"
        offset += size
    return FilePart(start, len(content))
