"""A directory of matched voices, each a JSON file and an audio sample. It holds no recordings."""

from collections.abc import Sequence
from pathlib import Path

from locum.errors import InputError
from locum.records.consent import Consent, ConsentOptions
from locum.records.persona import Gender, Text
from locum.records.voice import Language, Samples, Voice
from locum.running.events import Job
from locum.storage import audit_log
from locum.storage.audio_io import read_audio, write_audio
from locum.storage.documents import read_document
from locum.storage.exclusions import load_exclusions, require_voice_consent
from locum.storage.files import read_json, write_json
from locum.storage.patient_ids import find_spellings
from locum.storage.workspace import open_workspace, register_study
from locum_models.progress import Progress

KIND = "voice"
MAX_SECONDS = 3600
_MAX_TRANSCRIPT_BYTES = 200_000


class MatchOptions(ConsentOptions):
    """The options of `locum match`."""

    patient: Text
    """The speaker's ID, by which their voice can later be forgotten."""
    gender: Gender | None = None
    """Of the base voice to start from. By default, pitch decides."""
    transcript: Path | None = None
    """A text, Word or PDF file of all that the recordings say. It makes the pace more exact."""
    language: Language = "en"
    """The language that the voice is to speak."""


def match_recordings(
    recordings: Sequence[Path | Samples], out: Path, options: MatchOptions
) -> Job[Path]:
    """Match a voice to one speaker's `recordings`, save it in `out` and return its JSON path.

    Raises `InputError` without `options.consent`, or if the patient was erased or has declined or
    withdrawn consent.
    """
    from locum.speech.frontend.languages import load_passage
    from locum.speech.voice_matching import match_voice
    from locum.speech.voicing import speak_text

    if not options.consent:
        raise InputError("Ask the speaker first, and record that they agree with --consent.")
    require_voice_consent([options.patient])
    texts = [read_document(options.transcript, _MAX_TRANSCRIPT_BYTES)] if options.transcript else []
    yield Progress("Matching a voice", 0, 1)
    voice = match_voice(
        [read_audio(r, max_seconds=MAX_SECONDS) if isinstance(r, Path) else r for r in recordings],
        texts,
        options.gender,
        patients=(options.patient,),
        consent=Consent.record_now(options.consent_by),
        language=options.language,
    )
    sample = speak_text(load_passage(voice.language)[0], voice).samples
    path = out / f"{voice.id}.json"
    with open_workspace(out, KIND):
        if path.exists() and not _is_same_voice(_read_voice(path), voice):
            raise InputError(
                f"{path} has been edited, or holds the same recordings' voice under another "
                "patient ID: choose another output folder."
            )
        write_json(path, voice, indent=1)
        write_audio(path.with_suffix(".flac"), sample)
    audit_log.log_action("consent", out, 1)
    return path


def load_voice(path: Path) -> Voice:
    """Read the voice at `path`. Raises `InputError` if its patient no longer consents."""
    voice = _read_voice(path)
    require_voice_consent(voice.patients)
    return voice


def load_voices(directory: Path) -> list[Voice]:
    """Read the matched voices in `directory` whose patients still consent."""
    exclusions = load_exclusions()
    return [
        voice
        for voice in map(_read_voice, _list_voice_files(directory))
        if not any(exclusions.is_withdrawn(p) or exclusions.is_erased(p) for p in voice.patients)
    ]


def list_patients(directory: Path) -> list[str]:
    """Return the sorted IDs of the patients who have a voice in `directory`."""
    voices = map(_read_voice, _list_voice_files(directory))
    return sorted({patient for voice in voices for patient in voice.patients})


def erase_patient(directory: Path, patient: str) -> int:
    """Delete the voices of `patient`, also on withdrawal of consent, and return their count."""
    files = _list_voice_files(directory)
    paths = [path for path in files if find_spellings(patient, _read_voice(path).patients)]
    for path in paths:
        path.with_suffix(".flac").unlink(missing_ok=True)
        path.unlink()
    return len(paths)


def _is_same_voice(stored: Voice, voice: Voice) -> bool:
    is_same_patient = all(find_spellings(patient, voice.patients) for patient in stored.patients)
    return (
        is_same_patient and stored.replace(patients=voice.patients, consent=voice.consent) == voice
    )


def _read_voice(path: Path) -> Voice:
    """Also register the directory of a patient-derived voice, which may have been copied."""
    voice = read_json(path, Voice)
    if voice.patients:
        register_study(path.parent)
    return voice


def _list_voice_files(directory: Path) -> list[Path]:
    return sorted(directory.glob("matched-*.json"))
