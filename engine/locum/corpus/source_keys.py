"""Keys that recognize a dialogue or a recording elsewhere, without holding any of its content."""

import hashlib
import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from locum.corpus.dialogues import Line
from locum.corpus.folder import has_visit
from locum.records.visit import Visit
from locum.records.voice import SAMPLE_RATE
from locum.storage.audio_io import decode_audio
from locum.storage.file_ledger import hash_path
from locum.storage.fingerprints import hash_bytes
from locum.storage.provenance import PROVENANCE_FILE
from locum.text.normalization import extract_letters
from locum_models.store import hash_file

SYNTHETIC_KEY = "synthetic"
"""The key of a recording in a visit that derives from no patient."""
_MIN_LETTER_COUNT = 30
"""A shorter text could be anyone's."""
_FLAC_MD5_BYTES = slice(26, 42)
"""The MD5 of the decoded samples, in the STREAMINFO block of RFC 9639."""


class _Turn(Protocol):
    @property
    def speaker(self) -> str: ...
    @property
    def text(self) -> str: ...


def name_dialogue(turns: Sequence[_Turn]) -> str:
    """Return the visit ID of `turns`. It is a hash, because a file's name may be a patient's."""
    content = repr([(turn.speaker, turn.text) for turn in turns])
    return f"dialogue-{hashlib.sha256(content.encode()).hexdigest()[:10]}"


def is_dialogue_name(value: str) -> bool:
    """Return whether `value` has the form that `name_dialogue` returns."""
    return bool(re.fullmatch(r"dialogue-[0-9a-f]{10}", value))


def list_dialogue_owners(visit: Visit) -> Sequence[str]:
    """Return the patients whose words `visit` holds, without those who only lent a voice."""
    return [p for p in visit.patients if p not in visit.voice_patients] or visit.patients


def compute_text_keys(*texts: str) -> list[str]:
    """Return a key for each of `texts` that is long enough, ignoring case and punctuation."""
    letters = (value for value in map(extract_letters, texts) if len(value) >= _MIN_LETTER_COUNT)
    return [f"text-{hashlib.sha256(value.encode()).hexdigest()[:16]}" for value in letters]


def compute_dialogue_keys(lines: Sequence[Line]) -> list[str]:
    """Return the visit ID of `lines`, and the keys of all their speech and of the patient's."""
    speech = " ".join(line.text for line in lines)
    patient_speech = " ".join(line.text for line in lines if line.role == "patient")
    return [name_dialogue(lines), *compute_text_keys(speech, patient_speech)]


def get_path_key(path: Path) -> str:
    """Return the key of the location `path`, whatever it holds."""
    return f"path-{hash_path(path)}"


def compute_file_key(path: Path) -> str:
    """Return the key of the bytes of the file `path`."""
    return f"file-{hash_file(path)[:32]}"


def get_source_key(source: str) -> str:
    """Return the key of the recording that an elderly study calls `source`."""
    return f"audio-{source}"


def read_flac_key(path: Path) -> str:
    """Return the key of the samples in the FLAC file `path`, reading only its header."""
    with path.open("rb") as file:
        return f"audio-{file.read(_FLAC_MD5_BYTES.stop)[_FLAC_MD5_BYTES].hex()}"


def compute_recording_keys(path: Path) -> list[str]:
    """Return every key that a visit, study or export may have for the recording `path`.

    Raises `InputError` if it cannot be decoded.
    """
    import soundfile

    samples, flac = decode_audio(path).samples, io.BytesIO()
    with soundfile.SoundFile(flac, "w", SAMPLE_RATE, 1, "PCM_16", format="FLAC") as file:
        for start in range(0, len(samples), 1 << 20):
            file.write(samples[start : start + (1 << 20)])
    directory = path.resolve().parent
    is_synthetic = has_visit(directory) and not (directory / PROVENANCE_FILE).exists()
    return [
        get_source_key(hash_bytes(samples.tobytes())),
        f"audio-{flac.getbuffer()[_FLAC_MD5_BYTES].hex()}",
        compute_file_key(path),
        *map(get_path_key, (path, directory, directory.parent)),
        *[SYNTHETIC_KEY] * is_synthetic,
    ]


def is_original_key(key: str) -> bool:
    """Return whether `key` is of a patient's own words or samples. Paths are reused, and so are
    the bytes of a synthesized file."""
    return key.startswith(("dialogue-", "text-", "audio-"))


def list_path_labels(path: str) -> list[str]:
    """Return the parts of the recording's `path` that may be a patient's ID, such as "P07".

    A part without both a letter and a digit is more likely a word or a serial number.
    """
    *directories, name = re.split(r"[/\\]", path)
    stem = name.rpartition(".")[0] or name
    parts = [stem, *re.split(r"[\s_]", stem), *re.split(r"[\W_]", stem), *directories[-1:]]
    labels = (p for p in parts if any(map(str.isalpha, p)) and any(map(str.isdigit, p)))
    return list(dict.fromkeys(labels))
