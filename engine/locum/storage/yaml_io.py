"""Lenient parsing of hand-written YAML: recipes, rooms, cases, styles and word lists.

Only keys and values that fail validation are repaired. Valid text is never changed.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

import yaml
from pydantic import TypeAdapter, ValidationError

import locum_assets
from locum.errors import InputError, describe_error
from locum.storage.files import read_text

T = TypeVar("T")

MAX_VALUES = 2_000_000
"""Counted with every alias expanded."""
_PASTED_SPACES = re.compile(r"(?m)^[ \xa0]*\xa0|(?<=[:,-])\xa0")
_MERGE = "tag:yaml.org,2002:merge"


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.tag != _MERGE:
                if key.value in seen:  # PyYAML would silently keep the last value
                    raise yaml.MarkedYAMLError(
                        problem=f"{key.value} is given twice", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)

    def construct_number(self, node: yaml.ScalarNode) -> Any:
        """Keep 010 and 4:30 as text: YAML 1.1 reads them as 8 and 270."""
        if re.match(r"[-+]?0\d|.*:", node.value):
            return node.value
        return yaml.SafeLoader.yaml_constructors[node.tag](self, node)


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_number)
_Loader.add_constructor("tag:yaml.org,2002:float", _Loader.construct_number)


def parse_yaml(text: str, schema: type[T], source: object) -> T:
    """Parse YAML or JSON `text` as `schema`. Raises `InputError` that names `source`."""
    text = _PASTED_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)
    try:
        data = yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        raise InputError(_format_syntax_error(error, text, source)) from None
    except ValueError as error:  # a date such as 2027-13-01
        raise InputError(f"{source} is not valid YAML: {error}.") from None
    if "&" in text and _is_too_large(data):
        raise InputError(f"{source} holds more than the limit of {MAX_VALUES:,} values.")
    adapter, root = TypeAdapter(schema), [data]
    while True:
        try:
            return adapter.validate_python(root[0])
        except ValidationError as error:
            if data is None:
                raise InputError(f"{source} is empty.") from None
            if not sum(_repair_value(root, detail) for detail in error.errors()):
                raise InputError(f"{source}: {describe_error(error)}") from None


def _repair_value(root: list[Any], detail: Mapping[str, Any]) -> bool:
    """Repair the key or value of one validation error in place, and return whether it changed."""
    container, key = _find_container(root, detail["loc"])
    error_type, value = detail["type"], detail["input"]
    if container[key] is not value:
        return False
    if error_type == "extra_forbidden" and isinstance(key, str):
        name = re.sub(r"[ -]+", "_", _fold_case(key))
        if name in container:
            return False
        container[name] = container.pop(key)
    elif error_type == "literal_error" and isinstance(value, str) and _fold_case(value) != value:
        container[key] = _fold_case(value)
    elif error_type == "float_parsing" and re.fullmatch(r"-?(\d+,\d\d?|0,\d+)", value):  # not 1,234
        container[key] = float(value.replace(",", "."))
    else:
        return False
    return True


def _find_container(root: list[Any], location: Sequence[str | int]) -> tuple[Any, Any]:
    """Return the container and key at `location`, skipping the steps that name a type."""
    container: Any = root
    key: Any = 0
    for step in location:
        child = container[key]
        keys = range(len(child)) if isinstance(child, list) else child
        if isinstance(child, list | dict) and step in keys:
            container, key = child, step
    return container, key


def _fold_case(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip()


def _is_too_large(data: object) -> bool:
    stack, count = [data], 0
    while stack and count <= MAX_VALUES:
        if isinstance(value := stack.pop(), list | dict):
            count += len(value)
            stack += value.values() if isinstance(value, dict) else value
    return count > MAX_VALUES


def _format_syntax_error(error: yaml.YAMLError, text: str, source: object) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return f"{source} is not valid YAML: {str(error).splitlines()[0]}."
    line_index = error.problem_mark.line
    line = "".join(text.splitlines()[line_index : line_index + 1])
    cause = "indent with spaces, not tabs" if re.match(r" *\t", line) else error.problem
    return f"{source}, line {line_index + 1} is not valid YAML: {cause}."


def read_yaml(path: Path, schema: type[T]) -> T:
    """Read the YAML or JSON file at `path` as `schema`. Raises `InputError` if it is invalid."""
    return parse_yaml(read_text(path), schema, path)


def read_asset(name: str, schema: type[T]) -> T:
    """Read the YAML asset `name`, or its override, as `schema`. Cached until the file changes."""
    path = locum_assets.find_asset(name)
    status = path.stat()
    return cast(T, _read_cached_yaml(path, cast(Any, schema), status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=256)
def _read_cached_yaml(path: Path, schema: Any, *_version: int) -> Any:
    return read_yaml(path, schema)
