import pytest

from locum.cli import main
from locum.elderly import pipeline
from locum.elderly.directory import Study
from locum.errors import InputError
from support.clinic import add_splits, make_clinic_rows, write_manifest


def run_command(*args):
    return main(["elderly", *map(str, args)])


def test_import_skips_bad_row_without_printing_file_or_patient(tmp_path, capsys):
    rows = add_splits(make_clinic_rows(tmp_path), "test", "dev")
    rows[-1]["path"] = "Mrs Smith.wav"

    assert run_command("import", write_manifest(tmp_path, rows), "--out", tmp_path / "out") == 0

    out, err = capsys.readouterr()
    assert "Train: 3 clip(s), 0.1 min from 2 speaker(s)." in out
    assert "Rows with a problem: 1 missing." in out
    assert "row 9: missing" in err
    assert "Smith" not in out + err
    assert "P3" not in out + err


@pytest.mark.parametrize("step", ["drafts", "rewrite", "review", "voices", "synthesise", "train"])
def test_step_before_import_names_command_and_writes_nothing(tmp_path, capsys, step):
    assert run_command(step, "--out", tmp_path / "out") == 2

    assert "run `locum elderly " in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_drafts_command_lists_and_applies_corrections(tmp_path, capsys):
    study = Study(tmp_path / "out")
    run_command(
        "import", write_manifest(tmp_path, make_clinic_rows(tmp_path)), "--out", study.directory
    )
    study.save_utterances(
        [clip.replace(draft=n == 0) for n, clip in enumerate(study.load_utterances())]
    )

    run_command("drafts", "--out", study.directory)
    table = study.drafts_table
    table.write_bytes(table.read_bytes().replace(b"kettle", b"cattle"))
    run_command("drafts", "--out", study.directory)

    assert capsys.readouterr().out.endswith("Took in 1 change(s).\nNo drafts are left.\n")
    assert study.load_utterances()[0].text == "The cattle is red."


def test_run_flag_sets_every_step_with_that_option(tmp_path, monkeypatch):
    received = []

    def abort_study(out, settings):
        received.append(settings)
        raise InputError("Enough.")

    monkeypatch.setattr(pipeline, "finish_study", abort_study)
    rows = [row | {"age": 80} for row in make_clinic_rows(tmp_path)]
    source, out = write_manifest(tmp_path, rows), tmp_path / "out"

    run_command(
        "run", source, "--out", out, "--seed", 7, "--ratio", 2, "--consent", "--min-age", 70
    )

    (settings,) = received
    assert {part.seed for name, part in settings if name != "report"} == {7}
    assert (settings.synthesis.ratio, settings.training.ratio) == (2, 2)
    assert (settings.pool.consent, settings.importing.min_age) == (True, 70)


@pytest.mark.parametrize(("tested", "warned"), [(1, False), (2, True), (6, False)])
def test_run_prints_split_and_warns_of_few_test_speakers(
    tmp_path, monkeypatch, capsys, tested, warned
):
    def abort_study(out, settings):
        raise InputError("Enough.")

    monkeypatch.setattr(pipeline, "finish_study", abort_study)
    rows = add_splits(make_clinic_rows(tmp_path, tested + 2, 1), "dev", *["test"] * tested)

    run_command("run", write_manifest(tmp_path, rows), "--out", tmp_path / "out")

    output = capsys.readouterr().out
    assert f"Test: {tested} clip(s)" in output
    assert ("fewer than 6 test speakers" in output) == warned


@pytest.mark.parametrize("option", ["--model=whisper-tinny", "--general=typo.csv"])
def test_run_rejects_invalid_option_before_import(tmp_path, option):
    assert run_command(
        "run",
        write_manifest(tmp_path, make_clinic_rows(tmp_path)),
        "--out",
        tmp_path / "out",
        option,
    )
    assert not (tmp_path / "out").exists()
