import numpy as np
import pytest

from locum.errors import InputError
from locum.records.voice import Voice
from locum.running.events import finish
from locum.speech.voicing import build_clip_requests, synthesize_visit
from locum_models.errors import ModelError
from locum_models.progress import Progress
from support.visits import build_visit

LINES = [("doctor", "Any fever?"), ("patient", "No."), ("doctor", "A cough?"), ("patient", "No.")]


def make_cast_visit(lines, base="piper-ljspeech"):
    visit = build_visit(lines)
    return visit.replace(
        speakers=[
            speaker.replace(voice=Voice(id=speaker.id, base=base)) for speaker in visit.speakers
        ]
    )


def get_clip_mtimes(directory):
    return {path.name: path.stat().st_mtime_ns for path in (directory / "clips").iterdir()}


def test_synthesize_visit_resumes_without_loading_model(tmp_path):
    directory = tmp_path / "診察 #1"
    first = finish(synthesize_visit(make_cast_visit(LINES), directory))
    events = []
    resumed = finish(synthesize_visit(make_cast_visit(LINES), directory), events.append)
    assert events == [Progress("Voicing", 4, 4)]
    assert [clip.words for clip in resumed] == [clip.words for clip in first]
    assert all(np.array_equal(a.samples, b.samples) for a, b in zip(first, resumed, strict=True))


def test_synthesize_visit_replaces_only_changed_clip(tmp_path):
    finish(synthesize_visit(make_cast_visit(LINES), tmp_path))
    before = get_clip_mtimes(tmp_path)
    finish(synthesize_visit(make_cast_visit([("doctor", "Any chills?"), *LINES[1:]]), tmp_path))
    after = get_clip_mtimes(tmp_path)
    assert (len(after), len(before.items() & after.items())) == (4, 3)


def test_clip_file_name_is_stable(tmp_path):
    [part] = build_clip_requests(make_cast_visit(LINES[:1]), tmp_path)
    assert part.path.name == "2953a73dee1d2cc1e197.flac"


def test_repeated_text_gets_distinct_clips(tmp_path):
    clips = finish(synthesize_visit(make_cast_visit(LINES), tmp_path))
    assert not np.array_equal(clips[1].samples, clips[3].samples)


@pytest.mark.parametrize("kept", [0, 0.5])
def test_synthesize_visit_regenerates_truncated_clip(tmp_path, kept):
    [original] = finish(synthesize_visit(make_cast_visit(LINES[:1]), tmp_path))
    [path] = (tmp_path / "clips").iterdir()
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    [regenerated] = finish(synthesize_visit(make_cast_visit(LINES[:1]), tmp_path))
    assert np.array_equal(regenerated.samples, original.samples)


def test_direction_only_turn_gives_empty_clip_without_model(tmp_path):
    [clip] = finish(
        synthesize_visit(make_cast_visit([("patient", "(coughs)")], "piper-nobody"), tmp_path)
    )
    assert (len(clip.samples), clip.words, clip.directions) == (0, (), (("coughs", 0),))


def test_cancellation_leaves_only_complete_clips(tmp_path):
    job = synthesize_visit(make_cast_visit(LINES * 20), tmp_path)
    next(event for event in job if event.done)
    job.close()
    assert 0 < len(get_clip_mtimes(tmp_path)) < 80
    assert not any(name.startswith(".") for name in get_clip_mtimes(tmp_path))


def test_synthesize_visit_rejects_unsupported_script_before_writing(tmp_path):
    with pytest.raises(InputError, match=r"Turn 1 .* English"):
        finish(synthesize_visit(make_cast_visit([LINES[0], ("patient", "頭が痛い")]), tmp_path))
    assert not list(tmp_path.iterdir())


def test_synthesize_visit_rejects_missing_model_before_writing(tmp_path):
    with pytest.raises(ModelError, match="piper-nobody"):
        finish(synthesize_visit(make_cast_visit(LINES, "piper-nobody"), tmp_path))
    assert not list(tmp_path.iterdir())
