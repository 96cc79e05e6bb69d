"""What a command line needs before it can run, so that nothing else is downloaded."""

import re
import zipfile
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

_VISIT_MODEL_SETS = ("language", "voices", "judge")  # the judge's models also check turns and notes

# Sets of the model catalogue. `--model` replaces the first.
MODEL_SETS = {
    "demo": _VISIT_MODEL_SETS,
    "visits": _VISIT_MODEL_SETS,
    "voice": ("voices",),
    "note": ("language", "judge"),
    "judge": ("judge",),
    "bench baseline": ("language", "recognition"),
    "bench score": ("judge",),
    "hear": ("recognition",),
    "transcribe": ("recognition",),
    "match": ("voices",),
    "elderly run": ("tuning", "recognition", "language", "voices"),
    "elderly import": ("recognition",),
    "elderly rewrite": ("language",),
    "elderly voices": ("voices",),
    "elderly synthesise": ("tuning", "voices"),
    "elderly train": ("tuning",),
    "elderly report": ("tuning",),
    "cognition run": ("language", "embedding"),
    "cognition rewrite": ("language",),
    "cognition voice": ("voices",),
    "cognition study": ("embedding",),
    "cognition predict": ("embedding",),
}
_MODEL_VARIABLES = {
    "language": "LOCUM_LANGUAGE_MODEL",
    "recognition": "LOCUM_RECOGNITION_MODEL",
    "judge": "LOCUM_ENTAILMENT_MODEL",
    "embedding": "LOCUM_EMBEDDING_MODEL",
}
# The engine's lists, which cannot be imported before its dependencies are installed.
AUDIO_SUFFIXES = (
    ".wav", ".flac", ".mp3", ".m4a", ".aac", ".ogg", ".oga", ".opus", ".wma", ".aif", ".aiff",
    ".amr", ".caf", ".dss", ".sph", ".3gp", ".mp4", ".mov", ".mkv", ".webm",
)  # fmt: skip
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm")
_MAX_TABLE_BYTES = 100_000_000
_TUNABLE = ("whisper-base", "whisper-small", "whisper-turbo", "whisper-large-v3")


@dataclass(frozen=True)
class Prerequisites:
    """The model sets that a command uses, and whether it opens the window or runs the tests."""

    models: tuple[str, ...] = ()
    model_variables: dict[str, str] = field(default_factory=dict)
    """The model that the command line names, as the variable that would select it."""
    window: bool = False
    tests: bool = False


def find_prerequisites(args: list[str]) -> Prerequisites:
    """Return the prerequisites of the command line `args`."""
    if not args:
        return Prerequisites(_VISIT_MODEL_SETS, window=True)
    if args[0] == "test":
        return Prerequisites(("test",), tests=True)
    models = MODEL_SETS.get(" ".join(args[:2])) or MODEL_SETS.get(args[0], ())
    if {"-h", "--help"} & set(args):
        return Prerequisites()
    tokens = [part for arg in args for part in (arg.split("=", 1) if arg[:2] == "--" else [arg])]
    options = dict(pairwise(tokens))
    if args[0] == "cognition" and (
        {"--files", "--recogniser"} & options.keys() or any(map(_names_recordings, tokens[2:]))
    ):
        models += ("recognition",)
    if not models:
        return Prerequisites()
    named = {
        "recognition": options.get("--recogniser") or options.get("--draft-model"),
        "language": options.get("--language-model"),
        "embedding": options.get("--embedding-model"),
    }
    if model := options.get("--model"):
        named[models[0]] = model
    variables = {
        variable: name for key, variable in _MODEL_VARIABLES.items() if (name := named.get(key))
    }
    if named.get("tuning") in _TUNABLE:
        models += (f"{model}-checkpoint",)
    unused = ("voices",) if options.get("--until") == "text" else ()
    return Prerequisites(tuple(name for name in models if name not in unused), variables)


def _names_recordings(argument: str) -> bool:
    """Return whether `argument` is a recording, or a table in which a cell names one."""
    path = Path(argument)
    if path.suffix.lower() not in TABLE_SUFFIXES:
        return path.suffix.lower() in AUDIO_SUFFIXES
    pattern = re.compile(rf"(?i)({'|'.join(map(re.escape, AUDIO_SUFFIXES))})\b".encode())
    try:
        if not zipfile.is_zipfile(path):
            with path.open("rb") as file:
                # Without its zero bytes, an ASCII suffix in UTF-16 is ASCII.
                return bool(pattern.search(file.read(_MAX_TABLE_BYTES).replace(b"\0", b"")))
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MAX_TABLE_BYTES:
                return False
            return any(pattern.search(archive.read(name)) for name in archive.namelist())
    except (OSError, zipfile.BadZipFile):
        return False  # the command itself reports an unreadable table
