"""Resolving the paths in a manifest, which may have been written on another machine."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath


class FileResolver:
    """Resolves paths against `directory`, then against each of `fallback_directories`."""

    def __init__(self, directory: Path, *fallback_directories: Path) -> None:
        self._roots = (directory, *fallback_directories)
        self._listings: dict[Path, dict[str, list[Path]]] = {}

    def resolve_path(self, listed_path: str) -> Path:
        """Return the file that `listed_path` names, or its expected path if there is none."""
        portable = listed_path.strip('"').replace("\\", "/")  # Windows copies a path in quotes
        if (path := PureWindowsPath(portable)).anchor:
            return Path(portable)
        if is_file(expected := self._roots[0] / listed_path.replace("\\", "/")):
            return expected
        candidates = (self._join_parts(root, path.parts) for root in self._roots)
        return next(filter(is_file, candidates), expected)

    def resolve_paths(self, listed_paths: Iterable[str]) -> dict[str, Path]:
        """Resolve and relocate each of a manifest's `listed_paths`."""
        paths = {listed: self.resolve_path(listed) for listed in set(listed_paths)}
        moved = self.relocate_paths(paths.values())
        return {listed: moved.get(path, path) for listed, path in paths.items()}

    def relocate_paths(self, paths: Iterable[Path]) -> dict[Path, Path]:
        """Map those of a manifest's resolved `paths` that were moved to their file in `directory`.

        A missing absolute path loses a prefix, which is the directory that was moved. It stays
        missing if the other paths contradict that prefix, or if another has the same file.
        """
        root = self._roots[0].absolute()
        existing, matches = set(), {}
        for path in set(paths):
            if is_file(path):
                existing.add(path.absolute())
            elif match := self._match_suffix(path):
                matches[path] = match
        prefixes = {PureWindowsPath(root), *(prefix for prefix, _ in matches.values())}
        prefixes |= {PureWindowsPath(p.parent.parent) for p in existing if root not in p.parents}
        moved = {
            path: target
            for path, (prefix, target) in matches.items()
            if prefixes.isdisjoint(prefix.parents) and target.absolute() not in existing
        }
        sources = defaultdict[Path, set[str]](set)
        for path, target in moved.items():
            sources[target].add(_normalize_name(str(path)))
        return {path: target for path, target in moved.items() if len(sources[target]) == 1}

    def _match_suffix(self, path: Path) -> tuple[PureWindowsPath, Path] | None:
        """Return the shortest prefix without which the absolute `path` is a file, and that file."""
        absolute = PureWindowsPath(path)
        # If its directory exists, the file was deleted or misspelled rather than moved.
        if not absolute.anchor or (len(absolute.parts) > 2 and self._list_directory(path.parent)):
            return None
        for length in range(1, len(absolute.parts)):
            target = self._join_parts(self._roots[0], absolute.parts[length:])
            if is_file(target):
                return PureWindowsPath(*absolute.parts[:length]), target
            if self._list_directory(target.parent):
                break
        return None

    def _join_parts(self, path: Path, parts: Sequence[str]) -> Path:
        for part in parts:
            matches = self._list_directory(path).get(_normalize_name(part), [])
            path = matches[0] if len(matches) == 1 else path / part
        return path

    def _list_directory(self, directory: Path) -> dict[str, list[Path]]:
        if directory not in self._listings:
            listing = self._listings[directory] = {}
            with suppress(OSError, ValueError):
                for path in directory.iterdir():
                    listing.setdefault(_normalize_name(path.name), []).append(path)
        return self._listings[directory]


def is_file(path: Path) -> bool:
    """Like `path.is_file()`, but False for an overlong name or an unreadable directory."""
    with suppress(OSError):
        return path.is_file()
    return False


def _normalize_name(name: str) -> str:
    """Windows ignores letter case, and macOS stores Korean and Japanese names decomposed."""
    return unicodedata.normalize("NFC", name).casefold()
