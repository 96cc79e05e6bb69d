"""Data that a clinic may override: cases, persona values, prompts, rooms and sounds.

A file under `<home>/assets/` (or `LOCUM_ASSETS`) replaces the built-in file of that name.
"""

import os
from functools import lru_cache
from pathlib import Path

import platformdirs

BUILT_IN_DIRECTORY = Path(__file__).parent


def get_home_directory() -> Path:
    """Return the directory for models and asset overrides. It never holds patient data."""
    return Path(os.environ.get("LOCUM_HOME") or platformdirs.user_data_path("locum", False))


def get_override_path(name: str) -> Path:
    """Return the path of the clinic's override of asset `name`, whether or not it exists."""
    return _build_override_path(name, os.environ.get("LOCUM_ASSETS"), os.environ.get("LOCUM_HOME"))


@lru_cache(maxsize=256)
def _build_override_path(
    name: str, assets_directory: str | None, _home_directory: str | None
) -> Path:
    """Cached, because building the path costs several times as much as a `stat` call."""
    return Path(assets_directory or get_home_directory() / "assets") / name


def find_asset(name: str) -> Path:
    """Return the path of the override of asset `name` if it exists, else of the built-in asset."""
    return override if (override := get_override_path(name)).exists() else BUILT_IN_DIRECTORY / name


def list_assets(directory: str, pattern: str = "*.yaml") -> list[Path]:
    """Return the built-in assets in `directory` that match `pattern`, then the clinic's.

    A built-in asset that has an override is omitted.
    """
    overrides = sorted(get_override_path(directory).glob(pattern))
    replaced = {path.name for path in overrides}
    built_in = sorted((BUILT_IN_DIRECTORY / directory).glob(pattern))
    return [path for path in built_in if path.name not in replaced] + overrides
