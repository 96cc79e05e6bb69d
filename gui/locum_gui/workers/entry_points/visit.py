"""Entry points of the Visit page: visits, notes, matched voices, scene assets and the bench."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from locum.corpus.folder import load_visit
from locum.errors import EXPECTED_ERRORS, describe_error
from locum.records.judgement import Judgement
from locum.records.persona import Doctor, Patient
from locum.records.room import Room
from locum.records.seeds import create_rng
from locum.records.turn import Turn
from locum.records.visit import Visit
from locum.records.voice import Samples, Voice
from locum.running.events import Job, Skipped, TurnWritten
from locum.storage.files import create_private_directory
from locum_gui.workers.entry_points.preview import SpeakerSelection
from locum_models import store
from locum_models.progress import Progress

if TYPE_CHECKING:
    from locum.speech.voice_folder import MatchOptions
    from locum.visits.cases.library import CaseEntry
    from locum.visits.recipe import Recipe


VOICES_DIRECTORY = "voices"
"""The subdirectory of the window's output directory that holds matched voices."""
_SAMPLED_DOCTOR_COUNT, _SAMPLED_PATIENT_COUNT = 20, 60


@dataclass(frozen=True)
class Library:
    """The choices that the visit form offers, keyed by their names in a recipe."""

    rooms: dict[str, Room] = field(default_factory=dict)
    cases: dict[str, "CaseEntry"] = field(default_factory=dict)
    models: list[str] = field(default_factory=list)
    """Language models, the default first."""
    backgrounds: dict[str, str] = field(default_factory=dict)
    """The description of each background."""
    personas: list[Doctor | Patient] = field(default_factory=list)
    """Sampled with a fixed seed."""
    errors: list[str] = field(default_factory=list)
    """One for each invalid asset or missing model. The other choices still load."""


def load_visit_library() -> Job[Library]:
    """Load the form's choices, collecting expected errors in `Library.errors`."""
    from locum.scene.rooms import list_rooms, load_room
    from locum.scene.sound_classes import load_backgrounds
    from locum.visits.cases.library import load_library
    from locum.visits.personas import sample_doctor, sample_patient

    yield Progress("Reading rooms and cases", 0, 1)
    library = Library()

    @contextmanager
    def collect_errors() -> Iterator[None]:
        try:
            yield
        except EXPECTED_ERRORS as error:
            library.errors.append(describe_error(error))

    for name in list_rooms():
        with collect_errors():
            library.rooms[name] = load_room(name)
    with collect_errors():
        library.backgrounds.update({n: item.description for n, item in load_backgrounds().items()})
    with collect_errors():
        library.cases.update(sorted(load_library().items(), key=lambda item: item[1].name.lower()))
    with collect_errors():
        rng = create_rng(0, "cast")
        library.personas.extend(sample_doctor(rng) for _ in range(_SAMPLED_DOCTOR_COUNT))
        library.personas.extend(sample_patient(rng) for _ in range(_SAMPLED_PATIENT_COUNT))
    with collect_errors():
        default = store.get_default_name("language")
        names = [entry.name for entry in store.list_installed("language")]
        library.models.extend(dict.fromkeys([default, *names]))
        store.locate_model(default)
    return library


def make_visit(
    recipe: "Recipe", selection: SpeakerSelection, room: Room, output_directory: Path
) -> Job[None]:
    """Make one visit of `recipe` in `room`, with the voices of `selection`."""
    from locum.visits.pipeline import make_custom_visit

    voices = {speaker.id: speaker.voice for speaker in selection.build_speakers() if speaker.voice}
    return make_custom_visit(recipe, voices, room, output_directory)


def synthesize_dialogue_files(
    paths: Sequence[Path], seed: int, room: Room, output_directory: Path
) -> Job[object]:
    """Import the dialogue in `paths`, cast it with `seed`, and record it in `room`."""
    from locum.visits.dialogue_import import import_dialogue, record_dialogue

    yield Progress("Reading the dialogue", 0, 1)
    notices: list[Skipped] = []
    visit = import_dialogue(paths, seed, on_skipped=notices.append)
    yield from notices
    for index, turn in enumerate(visit.turns):
        yield TurnWritten(visit.id, index, turn)
    return (yield from record_dialogue(visit, output_directory, room))


def record_visit_copy(source: Path, room: Room, output_directory: Path) -> Job[object]:
    """Record the visit in `source` again in `room`, into `output_directory`."""
    from locum.visits.recording import record_copy

    return record_copy(source, output_directory, room)


def apply_edits(directory: Path) -> Job[object]:
    """Apply the pending edits of the visit in `directory`."""
    from locum.visits import editing

    return editing.apply_edits(directory)


def regenerate_visit_turn(visit: Visit, index: int, seed: int, model: str | None) -> Job[Turn]:
    """Generate the turn at `index` of `visit` again, with `seed` and the language `model`."""
    from locum.visits.generation.regeneration import regenerate_turn

    return regenerate_turn(visit, index, seed, model)


def write_note(directory: Path, model: str | None, output_directory: Path) -> Job[object]:
    """Write the note of the visit in `directory` with `model`, into `output_directory`."""
    from locum.notes.jobs import write_note_files

    return write_note_files([(load_visit(directory), directory)], output_directory, model)


def judge_note(visit: Visit, note: str) -> Job[Judgement]:
    """Judge `note` against the dialogue of `visit`."""
    from locum.notes.judge import jobs, judging

    return jobs.judge_note(judging.get_visit_lines(visit), note)


def load_matched_voices(output_directory: Path) -> list[Voice]:
    """Return the English voices matched under the window's `output_directory`."""
    from locum.speech.voice_folder import load_voices

    voices = load_voices(output_directory / VOICES_DIRECTORY)
    return [voice for voice in voices if voice.language == "en"]


def match_voice(recording: Path | Samples, parent: Path, options: "MatchOptions") -> Job[Voice]:
    """Match a voice to `recording`, and save it under the output directory `parent`."""
    from locum.speech.voice_folder import load_voice, match_recordings

    create_private_directory(parent)
    path = yield from match_recordings([recording], parent / VOICES_DIRECTORY, options)
    return load_voice(path)


def import_sounds(directory: Path) -> Job[str]:
    """Import the sound recordings in `directory`, and return a status message."""
    from locum.scene.sound_recordings import import_recordings

    yield Progress("Reading the recordings", 0, 1)
    imported = import_recordings(directory)
    warning = f" No class is called {', '.join(imported.unmatched)}." if imported.unmatched else ""
    return f"Your recordings are now used for {', '.join(imported.counts)}.{warning}"


def fit_turn_timing(directory: Path) -> Job[str]:
    """Fit and save turn timing from the labels in `directory`, and return a status message."""
    from locum.scene import turn_timing

    yield Progress("Reading the labels", 0, 1)
    turn_timing.save_timing(fitted := turn_timing.fit_timing_to_labels([directory]))
    return f"Turn timing is now fitted to {fitted.source}: {fitted.overlap_ratio:.0%} overlap."


def reset_scene_assets() -> Job[str]:
    """Delete the clinic's sound recordings and turn timing, and return a status message."""
    from locum.scene import turn_timing
    from locum.scene.sound_classes import load_sound_classes
    from locum.scene.sound_recordings import remove_recordings

    yield Progress("Removing", 0, 1)
    for label in load_sound_classes():
        remove_recordings(label)
    turn_timing.reset_timing()
    return "The built-in sounds and timing are in use."


@dataclass(frozen=True)
class ScribeSubmission:
    """A directory of one scribe's notes or transcripts."""

    kind: Literal["notes", "transcripts"]
    directory: Path


@dataclass(frozen=True)
class BenchResult:
    """What the window shows of a bench report."""

    verdicts: list[str]
    not_kept: dict[str, list[float]]
    """For each scribe, the percentage of facts lost or changed, and its interval."""
    report_path: Path


def export_bench_audio(corpus: Path, output_directory: Path, confirmed: bool) -> Job[int]:
    """Export the audio of `corpus` for scribes. Patient data must be `confirmed`."""
    from locum.scribe_bench.export import export_audio

    return export_audio(corpus, output_directory, confirmed=confirmed)


def run_bench(
    corpus: Path, scribes: Sequence[ScribeSubmission], baseline: bool, output_directory: Path
) -> Job[BenchResult]:
    """Score `scribes` on `corpus`, with Locum's own scribe if `baseline`."""
    from locum.scribe_bench import scoring
    from locum.scribe_bench.report import format_verdicts

    notes, transcripts = (
        [str(scribe.directory) for scribe in scribes if scribe.kind == kind]
        for kind in ("notes", "transcripts")
    )
    job = scoring.run_bench(corpus, output_directory, notes, transcripts, baseline=baseline)
    report = yield from job
    rates = {f"{scribe.name}, {scribe.kind}": scribe.rates["not_kept"] for scribe in report.scribes}
    spans = {
        name: [100 * ratio for ratio in (rate.value, *(rate.interval or [rate.value] * 2))]
        for name, rate in rates.items()
    }
    return BenchResult(format_verdicts(report), spans, output_directory / "report" / "report.html")
