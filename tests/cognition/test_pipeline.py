"""From a table to a report, an export and a prediction, with the real embedding models."""

import json
import re

import numpy as np
import pytest
from sklearn.cross_decomposition import PLSRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from locum.cli import main
from locum.cognition.directory import CohortDirectory
from locum.cognition.erasure import erase_patient, list_patients
from locum.cognition.features import load_encoder
from locum.cognition.options import ImportOptions, StudyOptions
from locum.cognition.pipeline import evaluate_cohort
from locum.cognition.prediction import predict_scores
from locum.cognition.report import CONDITION_TITLES, load_report
from locum.cognition.review import reject_paraphrases
from locum.running.events import finish
from locum.storage.audio_io import read_audio
from locum.storage.files import write_records
from locum.storage.tables import read_table
from locum_models import store
from locum_models.encoders.embedding import Embedder
from support.cohorts import COLUMNS, STORIES, build_cohort_rows, write_cohort_table


def run_command(*arguments):
    return main(["cognition", *map(str, arguments)])


def test_report_has_every_condition_and_finds_planted_signal(cohort):
    report = json.loads(cohort.report_file.read_text(encoding="utf-8"))
    assert list(report["conditions"]) == list(CONDITION_TITLES)
    assert isinstance(report["helped"], bool)
    for name in ("none", "noise", "random", "similarity"):
        condition = report["conditions"][name]
        low, high = condition["intervals"]["rmse"]
        assert condition["mae"] <= condition["rmse"]
        assert low < condition["rmse"] < high
    assert report["conditions"]["similarity"]["r2"] > 0 > report["conditions"]["mean"]["r2"]
    assert report["curve"][0]["rmse"] == pytest.approx(report["conditions"]["none"]["rmse"])
    assert report["groups"]["worse"] == "Scores 22 to 26 (n = 4)"
    assert list(report["styles"]["worse"].values()) == [4] * 7


def test_page_has_research_notice_and_no_id_text_or_link(cohort):
    page = cohort.page_file.read_text(encoding="utf-8")
    assert "not a diagnosis" in page
    assert load_report(cohort.directory).verdict in page
    assert page.count("<circle") == 2 * 10 + 3 * 8
    assert not re.search(r"P0\d|grandson|<script|https?:|src=", page)


def test_held_out_prediction_ignores_own_paraphrases(cohort):
    before = load_report(cohort.directory).predictions
    leaky_text = cohort.load_narratives()[1].spoken
    paraphrases = cohort.load_cached_paraphrases()
    changed = [p.replace(text=leaky_text) if p.patients == ("P02",) else p for p in paraphrases]
    write_records(cohort.paraphrases_file, changed)
    after = finish(evaluate_cohort(cohort.directory, StudyOptions())).predictions
    moved = [abs(a.similarity - b.similarity) > 1e-3 for a, b in zip(after, before, strict=True)]
    assert not moved[1]
    assert sum(moved) >= 7


def test_encoder_pools_text_longer_than_window():
    encoder, start = load_encoder("minilm"), " ".join(STORIES["en"]) * 2
    ending = " The rocket reached orbit around Jupiter." * 30
    assert "".join(part for part, _ in encoder.split_text(start + ending)) == start + ending
    assert (
        max(length for _, length in encoder.split_text("あ" * 2000 + start))
        <= encoder.window
        == 256
    )
    head, whole, rocket = encoder.embed_texts([start, start + ending, ending])
    assert whole @ rocket > head @ rocket + 0.2
    assert encoder.embed_texts(STORIES["en"]) == pytest.approx(
        Embedder("minilm", half=False).embed_texts(STORIES["en"]), abs=1e-5
    )


def test_saved_model_matches_scikit_learn_and_gives_interval(cohort, tmp_path, capsys):
    model, embed = json.loads(cohort.model_file.read_text()), load_encoder("minilm").embed_texts
    assert model["condition"] == "none"
    texts = ["Um... uh, um... uh, we went to the, um, the zoo.", "We spent a fine day at the zoo."]
    table = write_cohort_table(tmp_path, [["N1", texts[0]], ["P01", texts[1]]], ("id", "spoken"))
    assert run_command("predict", cohort.directory, table) == 0
    assert "not a diagnosis" in capsys.readouterr().out

    rows = read_table(cohort.predictions_file, ("id", "predicted", "low", "high", "note"))
    pipeline = make_pipeline(StandardScaler(), PLSRegression(model["components"], scale=False))
    pipeline.fit(
        embed([row[2] for row in build_cohort_rows()]), [row[1] for row in build_cohort_rows()]
    )
    expected = np.clip(pipeline.predict(embed(texts)), 0, 30)
    assert [row.parse_decimal("predicted") for row in rows] == pytest.approx(expected, abs=0.01)
    assert (
        rows[0].parse_decimal("low")
        < expected[0]
        < expected[1]
        <= rows[1].parse_decimal("high")
        <= 30
    )
    assert ["trained on this patient" in row["note"] for row in rows] == [False, True]

    assert erase_patient(cohort.directory, "N1") == 1
    assert "N1" not in list_patients(cohort.directory)
    assert cohort.model_file.exists()


def test_export_needs_confirmation_and_omits_rejected_paraphrase(cohort, tmp_path):
    rejected = cohort.load_paraphrases()[0]
    reject_paraphrases(cohort.directory, [rejected.key])
    assert run_command("export", cohort.directory, "--out", tmp_path / "export", "--yes") == 2
    assert run_command("study", cohort.directory, "--per-patient", 2) == 0
    assert run_command("export", cohort.directory, "--out", tmp_path / "export") == 2
    assert run_command("export", cohort.directory, "--out", tmp_path / "export", "--yes") == 0
    rows = read_table(tmp_path / "export/augmented.csv", ("id", "kind", "selected", "text"))
    kinds = [(row["kind"], row["selected"]) for row in rows]
    assert [kinds.count(kind) for kind in sorted(set(kinds))] == [10, 49, 20]
    assert rejected.text not in [row["text"] for row in rows]


def test_erase_patient_removes_records_and_synthesized_clips(cohort):
    reject_paraphrases(
        cohort.directory, [p.key for p in cohort.load_paraphrases() if p.style != "plain"]
    )
    assert run_command("voice", cohort.directory, "--patient", "p01") == 0
    (clip,) = cohort.clips_directory.iterdir()
    assert 3 < len(read_audio(clip)) / 16000 < 12
    assert run_command("study", cohort.directory) == 0
    assert erase_patient(cohort.directory, "P1") == 0

    assert erase_patient(cohort.directory, "P01") == 3 + 1 + 14 + 1
    remaining = b"".join(
        path.read_bytes() for path in cohort.directory.rglob("*") if path.is_file()
    )
    assert not re.search(b"P01|apples|fLaC", remaining)
    assert len(list_patients(cohort.directory)) == 9


def test_japanese_cohort_without_written_texts_completes(tmp_path, fake_paraphraser, monkeypatch):
    require = store.require_language
    monkeypatch.setattr(store, "require_language", lambda n, to: "smol" in n or require(n, to))
    table = write_cohort_table(tmp_path, [row[:3] for row in build_cohort_rows("ja")], COLUMNS[:3])
    directory = tmp_path / "結果 #1"
    assert run_command("run", table, "--out", directory, "--scale", "MMSE") == 0
    report = load_report(directory)
    assert report.options.embedding_model == "multilingual-minilm"
    assert "10 of 10 rows have no written text" in report.cautions[0]
    assert CohortDirectory(directory).load_paraphrases()[0].text == "あのね、 " + STORIES["ja"][0]

    stories = {"a": "えーと…あのー、" * 4 + "動物園へ行きました。", "b": "動物園へ行きました。"}
    for name, story in stories.items():
        (tmp_path / f"{name}.txt").write_text(story, encoding="utf-8")
    halting, fluent = finish(
        predict_scores(directory, sorted(tmp_path.glob("*.txt")), ImportOptions())
    )
    assert halting.score < fluent.score
    assert run_command("export", directory, "--out", tmp_path / "export", "--yes") == 0
    assert STORIES["ja"][0] in (tmp_path / "export/augmented.csv").read_text(encoding="utf-8")
