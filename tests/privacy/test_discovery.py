"""`locum forget` finds a copied directory once Locum has read it."""

import shutil
from pathlib import Path

import pytest

from locum.cli import main
from locum.corpus.folder import load_visit, write_decision
from locum.corpus.index import summarize_visits
from locum.elderly.directory import Study
from locum.privacy.erasure import erase_patient
from locum.running.events import finish
from locum.speech.voice_folder import load_voice
from locum.storage.provenance import PROVENANCE_FILE
from locum.storage.registry import read_registry
from locum.storage.workspace import open_workspace
from support.clinic import import_study, make_clinic_rows, write_manifest
from support.cohorts import write_cohort_table


@pytest.fixture(autouse=True)
def change_to_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def copy_directory(directory):
    return shutil.copytree(directory, Path("copy").resolve())


def find_erasable(patient):
    return [
        removal.location.directory
        for removal in finish(erase_patient(patient, dry_run=True)).removals
    ]


@pytest.mark.parametrize(
    "read_copy",
    [
        lambda copy: main(["stats", "copy"]),
        lambda copy: main(["export", "copy/v", "--format=stm", "--out=out", "--yes"]),
        lambda copy: list(summarize_visits(copy, ["v"])),
    ],
    ids=["stats", "export", "window"],
)
@pytest.mark.parametrize("has_provenance", [True, False])
def test_reading_copied_corpus_registers_it(add_visit, tmp_path, read_copy, has_provenance):
    copy = copy_directory(add_visit(tmp_path / "corpus" / "v", patient="P-17").parent)
    if not has_provenance:
        (copy / "v" / PROVENANCE_FILE).unlink()
    assert copy / "v" not in find_erasable("P-17")
    read_copy(copy)
    assert copy / "v" in find_erasable("P-17")


def test_export_registers_rejected_visit(add_visit, tmp_path):
    add_visit(tmp_path / "corpus" / "invented")
    write_decision(add_visit(tmp_path / "corpus" / "v", patient="P-17"), "rejected")
    copy = copy_directory("corpus")
    assert main(["export", "copy", "--format=stm", "--out=out"]) == 0
    assert copy / "v" in find_erasable("P-17")


def test_reading_synthetic_corpus_registers_nothing(old_corpus):
    assert main(["stats", str(old_corpus)]) == 0
    assert read_registry() == []


def test_read_only_step_registers_copied_cohort(tmp_path):
    assert main(["cognition", "import", str(write_cohort_table(tmp_path)), "--out=cohort"]) == 0
    copy = copy_directory("cohort")
    main(["cognition", "export", "copy", "--out=out"])
    assert copy in find_erasable("P01")


@pytest.mark.parametrize(
    "read_copy",
    [
        lambda copy: Study(copy).load_utterances(),
        lambda _: main(["transcribe", "a.wav", "--model=copy"]),
    ],
    ids=["speech", "model"],
)
def test_reading_copied_study_registers_it(tmp_path, read_copy):
    source = tmp_path / "clinic"
    import_study(write_manifest(source, make_clinic_rows(source)), tmp_path / "study")
    copy = copy_directory("study")
    read_copy(copy)
    assert copy in find_erasable("P0")


def test_loading_voice_registers_copied_directory(add_visit, tmp_path):
    voice = load_visit(add_visit(tmp_path / "corpus" / "v", voice="P-17")).speakers[1].voice
    with open_workspace(tmp_path / "voices", "voice") as directory:
        (directory / "matched-1.json").write_text(voice.model_dump_json())
    copy = copy_directory(directory)
    load_voice(copy / "matched-1.json")
    assert copy in find_erasable("P-17")
