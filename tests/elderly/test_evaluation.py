import pytest

from locum.elderly.evaluation import compute_results
from locum.elderly.ingest.entries import ManifestEntry
from locum.elderly.report import (
    build_detail_charts,
    build_error_chart,
    describe_findings,
    write_report_page,
)
from locum.elderly.results import Report, TrainedModel
from locum.elderly.settings import TrainOptions
from locum.elderly.training_data import _mix_genders
from locum.records.utterance import Utterance
from locum.speech.scoring import WordErrors


def make_clips(speaker_count, clips_per_speaker=2):
    return [
        Utterance(
            id=f"{speaker}-{number}",
            audio="",
            seconds=1,
            text="",
            speaker=f"<b>P{speaker}",
            age=68 + 2 * speaker,
            gender="female" if speaker % 2 else "male",
        )
        for speaker in range(speaker_count)
        for number in range(clips_per_speaker)
    ]


def build_report(clips, errors, kept="full", general=None, by_person=False, **options):
    """`errors` maps each condition to a function that gives a ten-word clip's error count."""
    conditions = TrainOptions(**options).build_conditions()
    models = [TrainedModel(condition=condition, fingerprint="") for condition in conditions]
    scores = {
        name: {clip: WordErrors(count(clip), 10) for clip in clips}
        for name, count in errors.items()
    }
    dev, general = dict.fromkeys(errors, WordErrors(1, 10)), general or {n: {} for n in errors}
    return Report(
        conditions=compute_results(models, dev, scores, general, by_person=by_person),
        kept=kept,
        kept_model="tuned",
        model="whisper-tiny",
        language="en",
        measure="word",
        held_out="recordings" if by_person else "speakers",
        resampled="speakers",
        comparisons=3,
        speech={},
        matched_voices=0,
        stock_voices=8,
        problems=0,
        patients=(),
    )


ERRORS = {
    "untouched": lambda clip: 4,
    "real": lambda clip: 3,
    "full": lambda clip: 2 + clip.age % 4,
}


def test_verdict_requires_consistent_gain_across_speakers():
    report = build_report(make_clips(10), ERRORS)
    real, full = report.conditions["real"], report.conditions["full"]
    assert (real.error_rate, real.against["untouched"].value) == pytest.approx((0.3, -0.1))
    assert real.against["untouched"].verdict == "lower"
    assert full.against["real"].verdict == "no detectable difference"
    assert any(
        "real speech alone: no detectable difference" in line for line in describe_findings(report)
    )
    assert any("aged stock voices" in line for line in describe_findings(report))


def test_resampling_unit_is_speaker_not_clip():
    report = build_report(make_clips(3, clips_per_speaker=50), ERRORS)
    gap = report.conditions["real"].against["untouched"]
    assert (gap.units, gap.verdict) == (3, "no detectable difference")
    assert any("needs at least 7 test speakers" in line for line in describe_findings(report))


def test_errors_are_grouped_by_age_band_and_gender():
    groups = build_report(make_clips(7), ERRORS).conditions["full"].groups
    assert [(group.value, group.errors.units, group.errors.value) for group in groups] == [
        ("60-69", 1, 0.2),
        ("70-79", 5, 0.32),
        ("80-89", 1, 0.2),
        ("female", 3, 0.4),
        ("male", 4, 0.2),
    ]
    assert groups[0].errors.interval is None


def test_held_out_recordings_are_grouped_by_person_with_escaped_ids(tmp_path):
    report = build_report(make_clips(2, clips_per_speaker=8), ERRORS, by_person=True)
    people = [group for group in report.conditions["full"].groups if group.by == "person"]
    assert [(group.errors.units, group.against_untouched.verdict) for group in people] == [
        (8, "lower"),
        (8, "no detectable difference"),
    ]
    write_report_page(tmp_path / "report.html", report)
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;P0" in html
    assert "<b>P0" not in html


def test_general_loss_requires_complete_scores(tmp_path):
    entries = [ManifestEntry(f"row {n}", tmp_path) for n in range(10)]
    general = {
        "untouched": dict.fromkeys(entries, WordErrors(1, 20)),
        "real": dict.fromkeys(entries[:3], WordErrors(0, 20)),
        "full": dict.fromkeys(entries, WordErrors(2, 20)),
    }
    report = build_report(make_clips(4), ERRORS, general=general)
    assert report.conditions["real"].general is None
    assert "more errors, +5.0 points" in describe_findings(report).details[0]


def test_sweeps_vary_full_condition_and_are_charted(tmp_path):
    sweeps = {"condition": ("Real",), "sweep_ratio": (1, 2), "sweep_female_share": (0, 1)}
    errors = ERRORS | dict.fromkeys(("ratio-2", "women-0", "women-1"), lambda clip: 1)
    report = build_report(make_clips(4), errors, **sweeps)
    assert list(report.conditions) == list(errors)
    write_report_page(tmp_path / "report.html", report)
    assert (tmp_path / "report.html").read_text(encoding="utf-8").count("<figcaption>Sweep") == 2


def test_charts_mark_kept_model_and_compare_it_with_untouched():
    report = build_report(make_clips(4), ERRORS)
    labels = [mark.label for mark in build_error_chart(report).marks]
    assert labels == ["Untouched", "Real only", "Full: plus rewrites and voices (kept)"]
    charts = build_detail_charts(report)
    assert list(charts) == ["By age", "By gender", "Course of training"]
    labels = [mark.label for mark in charts["By gender"].marks]
    assert labels == ["female: untouched", "female: full", "male: untouched", "male: full"]


def test_gender_mixes_have_equal_clip_counts():
    clips = make_clips(5)  # four female clips and six male clips
    mixes = [
        [clip.gender[0] for clip in _mix_genders(clips, fraction)] for fraction in (0, 0.25, 1)
    ]
    assert list(map("".join, mixes)) == ["mmmm", "fmmm", "ffff"]
