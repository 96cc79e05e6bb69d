import hashlib
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from locum_models import store
from locum_models.catalogue import ModelEntry, Source
from locum_models.errors import ModelError
from locum_models.install.download import download_model

MIB = 1 << 20
WEIGHTS = random.Random(0).randbytes(6 * MIB + 17)
CHECKSUM = hashlib.sha256(WEIGHTS).hexdigest()


def make_entry(*repos, checksum=CHECKSUM, **fields):
    sources = [Source(repo=repo, files={"m.gguf": checksum}) for repo in repos or ["maker/m"]]
    metadata = {"licence": "MIT", "languages": ["en"], "size_mb": 6}
    return ModelEntry(
        name="m", role="language", engine="llama", sources=sources, **metadata, **fields
    )


@pytest.fixture(autouse=True)
def _publish_weights(hub):
    hub.files["maker/m/m.gguf"] = WEIGHTS


def list_store_files():
    return sorted(
        p.name for p in store.get_root().rglob("*") if p.is_file() and p.suffix != ".lock"
    )


def stop_after_first_step():
    steps = download_model(make_entry())
    next(steps)
    steps.close()


def test_download_reports_progress_and_pins_commit(hub):
    steps = list(download_model(make_entry()))

    assert [step.done for step in steps] == [1, 2, 3, 4, 5, 6, 6]
    assert store.locate_model("m").read_bytes() == WEIGHTS
    assert hub.downloads == [(f"/storage/maker/m/resolve/{hub.commit}/m.gguf", 0)]
    assert store.load_receipt("m").origin == f"maker/m@{hub.commit}"
    assert list_store_files() == ["locum-model.json", "m.gguf"]


def test_download_skips_installed_model(hub):
    list(download_model(make_entry()))
    hub.status = 500

    assert list(download_model(make_entry())) == []


def test_download_resumes_after_cancellation(hub):
    stop_after_first_step()
    assert store.list_installed() == []

    list(download_model(make_entry()))

    assert [start for _, start in hub.downloads] == [0, MIB]
    assert store.locate_model("m").read_bytes() == WEIGHTS


def test_download_reconnects_while_file_grows(hub):
    hub.truncate_after = MIB

    list(download_model(make_entry()))

    assert [start // MIB for _, start in hub.downloads] == [0, 1, 2, 3, 4, 5, 6]
    assert store.locate_model("m").read_bytes() == WEIGHTS


@pytest.mark.parametrize("ranges", [True, False])
def test_download_raises_when_stalled(hub, ranges):
    hub.truncate_after, hub.supports_ranges = (0 if ranges else MIB), ranges

    with pytest.raises(ModelError, match="check the network"):
        list(download_model(make_entry()))


def test_download_handles_server_without_ranges(hub):
    stop_after_first_step()
    hub.supports_ranges = False

    list(download_model(make_entry()))

    assert store.locate_model("m").read_bytes() == WEIGHTS


def test_download_replaces_damaged_partial_file():
    stop_after_first_step()
    next(store.get_root().rglob("*.part")).write_bytes(b"not the beginning")

    list(download_model(make_entry()))

    assert store.locate_model("m").read_bytes() == WEIGHTS


def test_download_discards_file_with_wrong_checksum(hub):
    hub.files["maker/m/m.gguf"] = WEIGHTS[::-1]

    with pytest.raises(ModelError, match=r"m\.gguf does not match its checksum"):
        list(download_model(make_entry()))
    assert list_store_files() == []


def test_download_uses_hub_checksum_when_unpinned(hub):
    hub.checksums["maker/m/m.gguf"] = "1" * 64
    with pytest.raises(ModelError, match="checksum"):
        list(download_model(make_entry(checksum=None)))

    hub.checksums.clear()
    list(download_model(make_entry(checksum=None)))
    assert store.load_receipt("m").files["m.gguf"].sha256 == CHECKSUM


def test_download_falls_back_to_next_source(hub):
    hub.files["wrong/m/m.gguf"] = b"something else"

    list(download_model(make_entry("gated/m", "wrong/m", "maker/m")))

    assert store.load_receipt("m").origin.startswith("maker/m@")


def test_download_error_names_every_failed_source():
    with pytest.raises(ModelError, match=r"one/m: HTTP 403.*two/m: HTTP 403.*locum models add"):
        list(download_model(make_entry("one/m", "two/m")))


def test_download_distinguishes_server_error_from_missing_model(hub):
    hub.status = 503

    with pytest.raises(ModelError, match="run this again"):
        list(download_model(make_entry()))


def test_download_adds_extra_files(hub):
    hub.files["other/repo/normalizer.json"] = b"{}"

    list(
        download_model(
            make_entry(extras=Source(repo="other/repo", files={"normalizer.json": None}))
        )
    )

    assert list_store_files() == ["locum-model.json", "m.gguf", "normalizer.json"]


def test_download_extras_do_not_overwrite_conversion(hub, monkeypatch):
    def convert_stub(entry, checkpoint, directory):
        (directory / "m.gguf").write_bytes(b"converted")
        return iter(())

    monkeypatch.setattr("locum_models.install.conversion.convert_checkpoint", convert_stub)
    hub.files["maker/m/normalizer.json"] = b"{}"
    checkpoint = Source(repo="maker/m", files={"m.gguf": CHECKSUM}, convert=True)
    extras = Source(repo="maker/m", files={"normalizer.json": None})

    list(download_model(make_entry(extras=extras).model_copy(update={"sources": (checkpoint,)})))

    assert store.locate_model("m").read_bytes() == b"converted"
    assert list_store_files() == ["locum-model.json", "m.gguf", "normalizer.json"]


def test_download_checks_free_space_first(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=MIB))

    with pytest.raises(ModelError, match="make room"):
        list(download_model(make_entry()))
    assert hub.downloads == []


def test_concurrent_downloads_fetch_once(hub):
    with ThreadPoolExecutor() as pool:
        list(pool.map(list, [download_model(make_entry()), download_model(make_entry())]))

    assert len(hub.downloads) == 1


def test_download_with_checksums_repairs_changed_byte():
    list(download_model(make_entry()))
    store.locate_model("m").write_bytes(bytes([WEIGHTS[0] ^ 1]) + WEIGHTS[1:])
    with pytest.raises(ModelError, match=r"m\.gguf has changed"):
        store.verify_model("m")

    list(download_model(make_entry(), checksums=True))

    assert store.locate_model("m").read_bytes() == WEIGHTS


def test_locate_model_rejects_truncated_file():
    list(download_model(make_entry()))
    store.locate_model("m").write_bytes(WEIGHTS[:100])

    with pytest.raises(ModelError, match="damaged"):
        store.locate_model("m")
