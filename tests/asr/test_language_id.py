from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from locum.asr import language_id, transcription
from locum.asr.language_id import estimate_language, identify_language, identify_study_language
from locum.asr.transcription import transcribe_files
from locum.cognition.directory import CohortDirectory
from locum.cognition.ingest import import_table
from locum.cognition.options import ImportOptions
from locum.errors import InputError
from locum.running.events import Skipped, finish
from locum_models import store, tuned
from locum_models.whisper import Recogniser, Segment
from support.clinic import (
    RATE,
    import_study,
    make_clinic_rows,
    make_modulated_noise,
    save_audio,
    synthesize_sentence,
    write_manifest,
)

ENGLISH, ACCENTED = {"en": 0.99, "ja": 0}, {"en": 0.08, "zh": 0.88, "ja": 0}
JAPANESE, SPANISH = {"en": 0.01, "ja": 0.97}, {"en": 0.001, "es": 0.99}
ONE_WORD = {"en": 0.05, "zh": 0.31, "ja": 0.08}
PROBABILITIES = [ENGLISH, ACCENTED, JAPANESE, SPANISH, ONE_WORD]


@pytest.mark.parametrize(
    ("probabilities", "expected"),
    [
        (ENGLISH, "en"),
        (ACCENTED, "en"),
        ({"zh": 0.75, "ja": 0.13, "en": 0.012}, "en"),
        ({"la": 0.78, "en": 0.18}, "en"),
        ({"en": 0.27, "ja": 0.22, "ko": 0.1}, "en"),
        (JAPANESE, "ja"),
        ({"ko": 0.73, "en": 0.12}, "ko"),
        (SPANISH, "es"),
        (ONE_WORD, None),
        ({"ja": 0.55, "en": 0.4}, None),
        ({"zh": 0.95, "en": 0.01}, None),
    ],
)
def test_estimate_language_needs_firm_evidence_against_english(probabilities, expected):
    assert estimate_language(probabilities).language == expected


def test_identify_language_finds_english_after_long_silence():
    speech = synthesize_sentence("The pain started on Monday and it is worse at night.")
    samples = np.pad(speech, (35 * RATE, 0)).astype(np.float32)
    estimate = identify_language(samples, Recogniser)
    assert (estimate.language, estimate.is_default) == ("en", False)


def build_speech(probabilities, seed=0, seconds=1):
    """Return noise whose offset tells `FakeRecognizer` to answer `probabilities`."""
    offset = PROBABILITIES.index(probabilities) / 10
    return (make_modulated_noise(seed, seconds) / 2 + offset).astype(np.float32)


@pytest.fixture
def fake_recognizer(monkeypatch):
    class FakeRecognizer(Recogniser):
        def __init__(self, name, language="en", beam_size=5):
            self.language = language

        def set_language(self, language):
            self.language = language

        def compute_language_probabilities(self, samples):
            return PROBABILITIES[round(samples.mean() * 10)]

        def _decode_audio(self, samples, prompt, timed, words):
            yield Segment(0, 1, "ひざがいたいです" if self.language == "ja" else self.language)

    monkeypatch.setattr(language_id, "extract_speech", lambda samples: samples)
    for module in (language_id, transcription):
        monkeypatch.setattr(module, "Recogniser", FakeRecognizer)


def transcribe_speech(tmp_path, *samples, language=None):
    paths = [save_audio(tmp_path / f"{index}.wav", item) for index, item in enumerate(samples)]
    events = []
    transcripts = finish(transcribe_files(paths, language=language), events.append)
    return [t.text for t in transcripts], [e.reason for e in events if isinstance(e, Skipped)]


@pytest.mark.usefixtures("fake_recognizer")
class TestTranscribeFiles:
    def test_identifies_each_file(self, tmp_path):
        texts, reasons = transcribe_speech(tmp_path, *map(build_speech, PROBABILITIES))
        assert texts == ["en", "en", "ひざがいたいです", "es"]
        assert reasons == ['it may be in "en" or "ja": give the language (--language).']

    def test_ambiguous_file_takes_language_of_the_others(self, tmp_path):
        texts, _ = transcribe_speech(tmp_path, build_speech(ONE_WORD), build_speech(JAPANESE))
        assert texts == ["ひざがいたいです"] * 2

    def test_given_language_is_not_questioned(self, tmp_path):
        assert transcribe_speech(tmp_path, build_speech(JAPANESE), language="fr") == (["fr"], [])

    def test_tuned_model_keeps_its_language_and_rejects_another(self, tmp_path, monkeypatch):
        model = SimpleNamespace(folder=store.locate_model("whisper-tiny").resolve(), language="en")
        monkeypatch.setattr(tuned, "list_models", lambda: [model])
        speech = map(build_speech, (ACCENTED, ONE_WORD, JAPANESE))
        texts, (reason,) = transcribe_speech(tmp_path, *speech)
        assert texts == ["en", "en"]
        assert reason.startswith('it is in "ja", but the model was tuned on "en"')

    def test_rejects_recording_in_two_languages(self, tmp_path):
        parts = [build_speech(item, seconds=30) for item in (ENGLISH, JAPANESE)]
        with pytest.raises(InputError, match='has speech in "en" and "ja"'):
            transcribe_speech(tmp_path, np.concatenate(parts))


def identify_speakers(speakers, known=None):
    loaders = [(f"row {n}", partial(build_speech, item)) for n, item in enumerate(speakers, 2)]
    return finish(identify_study_language(loaders, ("en", "ja"), known, "model"))


@pytest.mark.usefixtures("fake_recognizer")
class TestStudyLanguage:
    @pytest.mark.parametrize(
        ("speakers", "known", "expected"),
        [
            ([JAPANESE, ONE_WORD, JAPANESE], None, "ja"),
            ([ACCENTED, ACCENTED, ONE_WORD], None, "en"),
            ([ONE_WORD], "ja", "ja"),
        ],
    )
    def test_follows_the_clear_evidence(self, speakers, known, expected):
        assert identify_speakers(speakers, known) == expected

    @pytest.mark.parametrize(
        ("speakers", "known", "message"),
        [
            ([ACCENTED, ACCENTED, JAPANESE], None, 'row 4: the speech is in "ja"'),
            ([JAPANESE], "en", 'row 2: the speech is in "ja"'),
            ([SPANISH], None, 'in "es", but .* en or ja'),
            ([ONE_WORD], None, "row 2: the recording may be in"),
        ],
    )
    def test_rejects_conflict_or_ambiguity(self, speakers, known, message):
        with pytest.raises(InputError, match=message):
            identify_speakers(speakers, known)

    def test_elderly_import_drafts_in_spoken_language_until_another_is_given(self, tmp_path):
        rows = make_clinic_rows(tmp_path, clips_per_speaker=1)
        for seed, row in enumerate(rows):
            save_audio(tmp_path / row["path"], build_speech(JAPANESE, seed))
        manifest = write_manifest(tmp_path, [row | {"text": ""} for row in rows])
        assert import_study(manifest, tmp_path / "out").load_language() == "ja"
        assert import_study(manifest, tmp_path / "out", language="en").load_language() == "en"

    def test_cognition_import_drafts_in_spoken_language(self, tmp_path):
        lines = ["id,score,spoken"]
        for index in range(10):
            save_audio(tmp_path / f"{index}.wav", build_speech(JAPANESE, index))
            lines.append(f"P{index},{10 + index},{index}.wav")
        (tmp_path / "t.csv").write_text("\n".join(lines))
        narratives = finish(import_table(tmp_path / "t.csv", tmp_path / "out", ImportOptions()))
        assert {narrative.spoken for narrative in narratives} == {"ひざがいたいです"}
        assert CohortDirectory(tmp_path / "out").load_design().language == "ja"
