import json
from unittest.mock import Mock

import pytest
import soundfile

from locum.corpus.folder import VISIT_FILE, load_visit, save_visit, write_decision
from locum.errors import InputError
from locum.records.room import Channel, RenderOptions
from locum.running.events import finish
from locum.scene.rooms import load_room
from locum.speech.voicing import read_clip
from locum.storage.file_ledger import LEDGER_FILE
from locum.visits.editing import apply_edits, revise, save_revision, typed_turn
from locum.visits.recording import record_copy, record_visit
from locum.visits.verification import verify_visits
from support.visits import build_visit

VISIT = build_visit([("doctor", "Any fever?"), ("patient", "No, just a cough.")])
OPTIONS = RenderOptions(stereo=True, tracks=True, sounds=False, channel=Channel(codec="lossless"))


@pytest.fixture
def visit_directory(tmp_path):
    directory = tmp_path / "corpus" / VISIT.id
    finish(record_visit(VISIT, directory, load_room("office"), OPTIONS))
    return directory


def test_apply_edits_reuses_stored_render_options(visit_directory):
    visit = load_visit(visit_directory)
    assert visit.render_options == OPTIONS
    save_revision(revise(visit, [visit.turns[0], typed_turn("patient", "No.")]), visit_directory)
    assert finish(apply_edits(visit_directory)).render_options == OPTIONS


def test_record_copy_keeps_render_options_but_uses_codec_of_new_room(visit_directory, tmp_path):
    room = load_room("office").replace(channel=Channel(codec="opus"))
    copy = finish(record_copy(visit_directory, tmp_path / "copy", room))
    assert (copy.audio.file, copy.render_options) == ("audio.opus", OPTIONS.replace(channel=None))


def test_load_visit_infers_render_options_missing_from_record(visit_directory):
    path = visit_directory / VISIT_FILE
    record = json.loads(path.read_text(encoding="utf-8"))
    del record["render_options"]
    record["audio"]["duration"] = 60  # long enough that having no sound events is not chance
    path.write_text(json.dumps(record), encoding="utf-8")
    assert load_visit(visit_directory).render_options == OPTIONS.replace(channel=None)


def test_verify_visits_omits_rejected_visit_and_reports_failed_one(visit_directory):
    corpus = visit_directory.parent
    for name in ("rejected", "no-audio"):
        save_visit(VISIT.replace(id=name), corpus / name)
    write_decision(corpus / "rejected", "rejected")
    summary = finish(verify_visits(corpus, flag_only=True))
    assert summary.results == {VISIT.id: load_visit(visit_directory).hearing}
    assert [skipped.item for skipped in summary.failed] == ["no-audio"]


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir() if path.is_file()}


def add_pending_edit(directory):
    visit = load_visit(directory)
    save_revision(revise(visit, [visit.turns[0], typed_turn("patient", "No.")]), directory)


@pytest.mark.parametrize("has_ledger", [True, False])
def test_record_visit_again_keeps_tracks_and_user_files(visit_directory, has_ledger):
    if not has_ledger:  # as Locum 0.3.0 stored it
        (visit_directory / LEDGER_FILE).unlink()
    user_files = ("transcript.txt", "audio.wav", "track-9-dry.flac", "clips/mine.flac")
    for name in user_files:
        (visit_directory / name).write_text("mine")
    before = read_files(visit_directory)
    room = load_room("ward").replace(channel=Channel(codec="opus"))

    visit = finish(record_visit(VISIT, visit_directory, room))

    after = read_files(visit_directory)
    assert {(visit_directory / name).read_text() for name in user_files} == {"mine"}
    assert len(visit.audio.tracks) == 4
    assert after["track-1-wet.flac"] != before["track-1-wet.flac"]
    assert "audio.flac" not in after


def test_record_visit_refuses_replaced_audio_without_ledger(visit_directory):
    (visit_directory / LEDGER_FILE).unlink()
    soundfile.write(visit_directory / "audio.flac", [0.0] * 10, 16000)
    with pytest.raises(InputError, match="would be lost"):
        finish(record_visit(VISIT, visit_directory, load_room("office"), OPTIONS))


def test_record_visit_removes_only_unedited_tracks_on_request(visit_directory):
    (visit_directory / "track-1-dry.flac").write_text("mine")
    finish(record_visit(VISIT, visit_directory, load_room("office"), RenderOptions(tracks=False)))
    assert [path.name for path in visit_directory.glob("track-*")] == ["track-1-dry.flac"]


@pytest.mark.parametrize(
    "name", ["audio.flac", "track-2-wet.flac", "speakers.rttm", "transcript.txt", "note.md"]
)
def test_apply_edits_refuses_to_replace_edited_file(visit_directory, name):
    add_pending_edit(visit_directory)
    (visit_directory / name).write_text("mine")
    before = read_files(visit_directory)
    with pytest.raises(InputError, match=f"{name} has been edited"):
        finish(apply_edits(visit_directory))
    assert read_files(visit_directory) == before


@pytest.mark.parametrize(
    "failing", ["locum.scene.render.arrange_visit", "locum.visits.recording.save_visit"]
)
def test_apply_edits_resumes_with_stored_room_and_options(visit_directory, monkeypatch, failing):
    add_pending_edit(visit_directory)
    with monkeypatch.context() as patch:
        patch.setattr(failing, Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            finish(apply_edits(visit_directory))
    finish(apply_edits(visit_directory))
    visit = load_visit(visit_directory)
    assert (visit.room.name, visit.render_options) == ("office", OPTIONS)
    assert [word.word.lower() for word in visit.turns[1].words] == ["no"]


@pytest.mark.parametrize(
    "labels", ["{}", "[]", '{"words": [], "directions": []}', '{"words": [1]}']
)
def test_read_clip_treats_odd_labels_as_cache_miss(tmp_path, labels):
    with soundfile.SoundFile(tmp_path / "clip.flac", "w", 16000, 1) as file:
        file.comment = labels
        file.write([0.0] * 10)
    assert read_clip(tmp_path / "clip.flac") is None
