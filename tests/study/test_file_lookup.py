import pytest

from locum.study.file_lookup import FileResolver


def resolve_all(root, existing, listed):
    for name in existing:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    paths = FileResolver(root).resolve_paths(listed)
    return [paths[p].relative_to(root).as_posix() if paths[p].is_file() else None for p in listed]


@pytest.mark.parametrize(
    ("existing", "listed", "expected"),
    [
        (["P1/a.wav", "P2/a.wav"], [r"D:\s\P1\a.wav", "/s/P2/a.wav"], ["P1/a.wav", "P2/a.wav"]),
        (["a.wav", "b.wav"], ["/old/P1/a.wav", "/old/P2/b.wav"], ["a.wav", "b.wav"]),
        (["a.wav"], ['"D:\\s\\a.wav"', "d:/s/A.wav"], ["a.wav", "a.wav"]),
        (["a.wav"], ["/old/P1/a.wav", "/old/P2/a.wav"], [None, None]),
        (["a.wav"], ["/old/P2/a.wav", "a.wav"], [None, "a.wav"]),
        (["P1/a.wav", "b.wav"], ["/old/P2/b.wav", "/old/P1/a.wav"], [None, "P1/a.wav"]),
        (["P2/b.wav", "a.wav"], ["/old/P2/a.wav"], [None]),
    ],
)
def test_resolve_paths_relocates_only_consistent_paths(tmp_path, existing, listed, expected):
    assert resolve_all(tmp_path, existing, listed) == expected


def test_resolve_paths_does_not_replace_deleted_local_file(tmp_path):
    existing = ["a.wav", "b.wav", "c.wav", "../audio/P1/z.wav"]
    deleted = ("audio/P1/a.wav", "audio/P2/b.wav", "table/P3/c.wav")
    listed = [str(tmp_path / name) for name in deleted]
    resolve_all(tmp_path / "table", existing, [])

    paths = FileResolver(tmp_path / "table").resolve_paths([*listed, f"{tmp_path}/audio/P1/z.wav"])

    assert not any(paths[path].exists() for path in listed)
