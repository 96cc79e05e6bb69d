"""Loading and saving rooms: the built-in presets, the clinic's presets and YAML files."""

import re
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

import locum_assets
from locum.errors import InputError, describe_error
from locum.records.room import Room
from locum.scene.sound_classes import load_backgrounds, load_sound_classes, require_known
from locum.storage.files import write_text
from locum.storage.yaml_io import read_yaml

DEFAULT_ROOM = "examination"
_ACOUSTICS = ("rt60_s", "materials", "impulse_response")


def list_rooms() -> list[str]:
    """Return the names of the built-in and the clinic's presets, the default first."""
    names = (path.stem for path in locum_assets.list_assets("rooms"))
    return sorted(names, key=lambda name: (name != DEFAULT_ROOM, name))


def load_room(name_or_path: str | Path) -> Room:
    """Load a preset or a YAML file. Raises `InputError` unless the room can be rendered."""
    path = _find_room_file(str(name_or_path))
    fields = _read_fields(path)
    try:
        room = Room.model_validate(fields)
        _validate_names(room)
    except (ValidationError, InputError) as error:
        raise InputError(f"{path}: {describe_error(error).rstrip('.')}.") from None
    return room


def format_room_yaml(room: Room) -> str:
    """Serialize `room` for `load_room`, without its name, which the file name supplies."""
    fields = room.model_dump(mode="json", exclude_none=True, exclude={"name"})
    return yaml.safe_dump(fields, sort_keys=False, default_flow_style=None, allow_unicode=True)


def save_room(room: Room, name: str, *, replace: bool = False) -> str:
    """Save `room` as the clinic's preset `name`, and return the name that it is listed under.

    Raises `InputError` if `name` is invalid or built in, or exists and `replace` is false.
    """
    if not re.fullmatch(r"\w[\w-]{0,59}", name := _normalize_name(name)):
        raise InputError("Name the room with up to 60 letters, digits, spaces and hyphens.")
    if (locum_assets.BUILT_IN_DIRECTORY / "rooms" / f"{name}.yaml").exists():
        raise InputError(f'"{name}" is a built-in room: choose another name.')
    if (existing := _find_preset(name)) and not replace:
        raise InputError(f'There is a room "{name}" already: choose another name.')
    path = existing or locum_assets.get_override_path(f"rooms/{name}.yaml")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, format_room_yaml(room))
    return path.stem


def _normalize_name(name: str) -> str:
    return "-".join(name.casefold().split())


def _find_preset(name: str) -> Path | None:
    paths = locum_assets.list_assets("rooms")
    return next((p for p in paths if _normalize_name(p.stem) == _normalize_name(name)), None)


def _find_room_file(name: str) -> Path:
    if path := _find_preset(name):
        return path
    if Path(name).is_file():
        return Path(name).resolve()
    raise InputError(f'There is no room "{name}": give a YAML file or {", ".join(list_rooms())}.')


def _read_fields(path: Path, descendants: tuple[Path, ...] = ()) -> dict[str, Any]:
    """Return the fields of `path`, merged over those of the room that its `like` key names."""
    fields = {"name": path.stem, **read_yaml(path, dict[str, Any])}
    if isinstance(fields.get("impulse_response"), str):
        fields["impulse_response"] = str((path.parent / fields["impulse_response"]).resolve())
    if "like" not in fields:
        return fields
    like = str(fields.pop("like"))
    is_path = like.endswith((".yaml", ".yml"))
    try:
        parent = _find_room_file(str(path.parent / like) if is_path else like)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if parent == path:  # a clinic's version of a preset builds on the preset
        parent = locum_assets.BUILT_IN_DIRECTORY / "rooms" / path.name
    if parent in descendants:
        raise InputError(f"{path} and {parent} are like each other: remove one `like`.")
    inherited = _read_fields(parent, (*descendants, path)) | {"description": ""}
    if any(key in fields for key in _ACOUSTICS):
        inherited |= dict.fromkeys(_ACOUSTICS)
    for key, value in fields.items():
        merges = value and isinstance(value, dict) and isinstance(inherited.get(key), dict)
        inherited[key] = inherited[key] | value if merges else value
    return inherited


def _validate_names(room: Room) -> None:
    if room.noise:
        require_known(room.noise.kind, load_backgrounds(), "background")
    classes = load_sound_classes()
    for label in room.sounds:
        require_known(label, classes, "class of sound")
    if room.rt60_s is None:
        from locum.scene.rir import compute_rir

        compute_rir(room, room.seats["doctor"])
