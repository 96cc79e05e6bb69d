import shutil

import pytest

from locum.errors import InputError
from locum.privacy.erasure import erase_patient, withdraw_consent
from locum.records.consent import Consent
from locum.records.voice import Voice
from locum.running.events import finish
from locum.speech import voice_folder, voice_matching
from locum.speech.voicing import speak_text
from locum.storage.exclusions import record_withdrawal
from locum.storage.files import write_json
from locum.storage.workspace import open_workspace

VOICE = Voice(
    id="matched-1", base="piper-ljspeech", patients=("P07",), consent=Consent.record_now()
)


@pytest.fixture
def voice_path(tmp_path):
    with open_workspace(tmp_path / "voices", voice_folder.KIND) as directory:
        write_json(directory / "matched-1.json", VOICE)
    return directory / "matched-1.json"


@pytest.mark.parametrize("remove", [withdraw_consent, erase_patient])
def test_removed_patient_is_neither_matched_nor_synthesized(voice_path, tmp_path, remove):
    copy = shutil.copyfile(voice_path, tmp_path / "copy.json")
    assert voice_folder.load_voice(copy) == VOICE
    options = voice_folder.MatchOptions(patient="p07", consent=True)

    finish(remove("P07"))

    for use_voice in (
        lambda: voice_folder.load_voice(copy),
        lambda: speak_text("Good morning.", VOICE),
        lambda: finish(voice_folder.match_recordings([], tmp_path / "new", options)),
    ):
        with pytest.raises(InputError, match=r"does not consent|was erased"):
            use_voice()
    assert not (tmp_path / "new").exists()


def test_withdrawn_voice_is_not_offered_but_remains_erasable(voice_path):
    record_withdrawal("P07")

    assert voice_folder.load_voices(voice_path.parent) == []
    assert voice_folder.list_patients(voice_path.parent) == ["P07"]
    assert voice_folder.erase_patient(voice_path.parent, "p07 ") == 1
    assert not voice_path.exists()


def test_match_replaces_only_its_own_unedited_voice(voice_path, monkeypatch):
    monkeypatch.setattr(
        voice_matching, "match_voice", lambda *_, patients, **__: VOICE.replace(patients=patients)
    )

    def match_patient(patient):
        options = voice_folder.MatchOptions(patient=patient, consent=True)
        return finish(voice_folder.match_recordings([], voice_path.parent, options))

    assert match_patient("p07") == voice_path
    with pytest.raises(InputError, match="another patient ID"):
        match_patient("P08")
    write_json(voice_path, edited := VOICE.replace(pace=0.7))
    with pytest.raises(InputError, match="has been edited"):
        match_patient("P07")
    assert voice_folder.load_voice(voice_path) == edited
