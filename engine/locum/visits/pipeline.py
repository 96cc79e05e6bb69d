"""Making a corpus in stages: plan, generate dialogue, record, write notes."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from math import gcd
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from locum.corpus.folder import (
    FAILURE_SUFFIX,
    NOTE_FILE,
    clear_stored_recording,
    has_visit,
    load_visit,
    save_visit,
)
from locum.errors import CorruptFileError, InputError, LocumError, describe_error
from locum.notes.markdown import save_note
from locum.notes.writing import write_notes
from locum.records.room import Room
from locum.records.visit import Visit
from locum.records.voice import Voice
from locum.running.events import Event, Job, Skipped, VisitReady, run_as_step
from locum.scene.rooms import format_room_yaml, load_room
from locum.speech.base_voices import list_base_voices
from locum.speech.tts import unload_synthesizers
from locum.storage import files
from locum.storage.file_ledger import LEDGER_FILE, FileLedger
from locum.visits.cases.library import read_case_mix
from locum.visits.cast import Cast, list_splits, partition_voices
from locum.visits.generation.dialogue import generate_dialogues
from locum.visits.manifest import QUEUED_RECIPE_FILE, Manifest, load_manifest, save_manifest
from locum.visits.planning.planner import VisitPlan, choose_room, format_visit_id, plan_visit
from locum.visits.recipe import Recipe, Shard
from locum.visits.recording import assign_voices, record_visit, require_voices
from locum_models import store
from locum_models.encoders.entailment import Entailer
from locum_models.hardware import nvidia
from locum_models.llama import LanguageModel
from locum_models.progress import Progress

BATCH_SIZE = 32
"""Visits that go through each stage together: enough to fill the model's batches and to amortize
loading it, few enough that finished visits appear early."""

_ModelStage = Callable[[LanguageModel, Entailer], Iterator[Event | Visit]]


@dataclass
class Summary:
    """The outcome of `make_visits`, with turn counts over the finished visits."""

    folders: list[Path] = field(default_factory=list)
    """The directories of the visits that have every requested stage."""
    failed: list[Skipped] = field(default_factory=list)
    turns: int = 0
    scripted_turns: int = 0


def make_visits(recipe: Recipe, out: Path, shard: Shard | None = None) -> Job[Summary]:
    """Make the visits of `recipe`, or of its `shard`, in the directory `out`.

    A visit that fails is reported as `Skipped`. The same call resumes, and retries such visits.
    """
    shard = shard or Shard()
    indices = range(shard.index, recipe.count, shard.total)
    _CorpusRun(recipe, out).check_requirements(indices)
    files.create_private_directory(out)
    with ExitStack() as stack:
        # Runs start one at a time, and another may have begun the corpus since the check.
        with FileLock(out / ".lock-start"):
            stack.callback(acquire_shard_lock(out, shard).release)
            run = _CorpusRun(recipe, out)
            save_manifest(run.manifest, out)
        for start in range(0, len(indices), BATCH_SIZE):
            batch = indices[start : start + BATCH_SIZE]
            label = f"visits {start + 1}-{start + len(batch)} of {len(indices)}"
            for event in run.make_batch(batch):
                if isinstance(event, Skipped):
                    files.write_text(out / f"{event.item}{FAILURE_SUFFIX}", event.reason + "\n")
                    run.summary.failed.append(event)
                elif isinstance(event, Progress) and len(indices) > BATCH_SIZE:
                    event = Progress(f"{event.stage}, {label}", event.done, event.total)
                yield event
    return run.summary


def make_queued_visits(corpus: Path) -> Job[Summary]:
    """Run `make_visits` with the recipe that `save_queued_recipe` stored in `corpus`."""
    return make_visits(files.read_json(corpus / QUEUED_RECIPE_FILE, Recipe), corpus)


def make_custom_visit(
    recipe: Recipe, voices: Mapping[str, Voice], room: Room, output_directory: Path
) -> Job[None]:
    """Generate the dialogue of `recipe`, and record it in `room` with `voices` by speaker ID."""
    require_voices(voice.base for voice in voices.values())
    room_path = output_directory / "room.yaml"
    FileLedger(output_directory / LEDGER_FILE).write_text(room_path, format_room_yaml(room))
    recipe = recipe.replace(room=str(room_path), until="text")
    summary = yield from make_visits(recipe, output_directory)
    for directory in summary.folders:
        save_visit(visit := assign_voices(load_visit(directory), voices), directory)
        yield from record_visit(visit, directory, room)


class _CorpusRun:
    def __init__(self, recipe: Recipe, directory: Path) -> None:
        self.manifest = resolve_manifest(recipe, directory)
        self.summary = Summary()
        self._until = recipe.until
        self._model = recipe.model or store.get_default_name("language")
        self._directory = directory
        self._cast = Cast(recipe, self.manifest.voices)
        self._entailer: Entailer | None = None

    def check_requirements(self, indices: range) -> None:
        """Raise for a missing model or an impossible recipe, before any file is written."""
        store.locate_model(self._model)
        store.locate_model(store.get_default_name("entailment"))
        if self._until != "text":
            pools = self.manifest.voices
            require_voices(chain(*pools.doctors.values(), *pools.patients.values()))
        for index in indices[:1]:
            plan_visit(self.manifest, self._cast, index)

    def make_batch(self, indices: range) -> Job[None]:
        """Run the missing stages for the visits at `indices`."""
        visits: dict[str, Visit] = {}
        plans: list[VisitPlan] = []
        for index in indices:
            name = format_visit_id(index)
            files.remove_temporary_files(self._directory / name)
            try:
                if has_visit(self._directory / name):
                    visits[name] = _load_resumable_visit(self._directory / name)
                else:
                    plans.append(plan_visit(self.manifest, self._cast, index))
            except InputError as error:
                yield Skipped(name, describe_error(error))
        if plans:
            yield from self._run_model_stage(partial(generate_dialogues, plans), visits)
        if self._until != "text":
            yield from self._record_batch(indices, visits)
            if nvidia.detect_gpu():  # the language model needs the GPU's memory next
                unload_synthesizers()
        without_note = [visit for visit in visits.values() if visit.note is None]
        if self._until == "note" and without_note:
            yield from self._run_model_stage(partial(write_notes, without_note), visits)
        for name, visit in sorted(visits.items()):
            (self._directory / f"{name}{FAILURE_SUFFIX}").unlink(missing_ok=True)
            self.summary.folders.append(self._directory / name)
            self.summary.turns += len(visit.turns)
            self.summary.scripted_turns += sum(turn.source == "scripted" for turn in visit.turns)
            yield VisitReady(self._directory / name)

    def _record_batch(self, indices: range, visits: dict[str, Visit]) -> Job[None]:
        rooms = {format_visit_id(index): choose_room(self.manifest, index) for index in indices}
        pending = [visit for visit in visits.values() if visit.audio is None]
        for done, visit in enumerate(pending):
            directory, options = self._directory / visit.id, self.manifest.recipe.audio
            try:
                # A visit whose recording was interrupted or deleted keeps its own settings.
                room = visit.room or rooms[visit.id]
                job = record_visit(visit, directory, room, visit.render_options or options)
                if len(pending) > 1:
                    job = run_as_step(job, "Recording", done, len(pending))
                visits[visit.id] = yield from job
            except LocumError as error:
                del visits[visit.id]
                yield Skipped(visit.id, describe_error(error))

    def _run_model_stage(self, stage: _ModelStage, visits: dict[str, Visit]) -> Job[None]:
        """Run a stage that needs the language model, and save each visit that it yields."""
        if self._entailer is None:
            yield Progress(f"Loading {store.get_default_name('entailment')}", 0, 1)
            self._entailer = Entailer()
        yield Progress(f"Loading {self.manifest.language_model}", 0, 1)
        with LanguageModel(self._model) as model:
            for result in stage(model, self._entailer):
                if not isinstance(result, Visit):
                    yield result
                    continue
                try:
                    if result.note is not None:
                        save_note(result, self._directory / result.id)
                    save_visit(result, self._directory / result.id)
                    visits[result.id] = result
                except InputError as error:  # a user's file would be replaced
                    visits.pop(result.id, None)
                    yield Skipped(result.id, describe_error(error))


def _load_resumable_visit(directory: Path) -> Visit:
    """Load a visit, and count a stage as not done if its file has been deleted."""
    try:
        visit = load_visit(directory)
    except CorruptFileError as error:
        raise InputError(f"{error} Delete its folder to have the visit made again.") from None
    if visit.note is not None and not (directory / NOTE_FILE).is_file():
        save_note(visit, directory)
    if visit.audio is not None and not (directory / visit.audio.file).is_file():
        clear_stored_recording(directory)
        return load_visit(directory)
    return visit


def resolve_manifest(recipe: Recipe, directory: Path) -> Manifest:
    """Return the manifest for running `recipe` in `directory`, without writing it.

    An existing corpus keeps its voices. Raise `InputError` if it was begun with another recipe.
    """
    stored = load_manifest(directory)
    voices = stored and stored.voices
    requested = Manifest(
        recipe=recipe,
        language_model=Path(recipe.model or store.get_default_name("language")).name,
        rooms=[load_room(name) for name in recipe.room],
        case_weights=read_case_mix(recipe.case_mix, recipe.case_mix_sheet)
        if recipe.case_mix
        else None,
        voices=voices or partition_voices(list_base_voices(), list_splits(recipe), recipe.seed),
    )
    if stored is None:
        return requested
    requested.require_match(stored, directory)
    return requested.replace(recipe=recipe.replace(count=max(recipe.count, stored.recipe.count)))


def acquire_shard_lock(corpus: Path, shard: Shard) -> BaseFileLock:
    """Lock the visits of `shard`, or raise `LocumError` if a running shard overlaps it.

    Hold the start lock while calling. A lock is released when its process dies, even by a kill.
    """
    try:
        for path in corpus.glob(".lock-*-of-*"):
            other = re.fullmatch(r"\.lock-(\d+)-of-(\d+)", path.name)
            # Two shards overlap when their indices agree modulo the totals' common divisor.
            if other and (shard.index - int(other[1])) % gcd(shard.total, int(other[2])) == 0:
                with FileLock(path, timeout=0):
                    pass
        lock = FileLock(corpus / f".lock-{shard.index}-of-{shard.total}", 0, thread_local=False)
        lock.acquire()
    except Timeout:
        raise LocumError(f"Another run is making these visits in {corpus}: wait for it.") from None
    return lock
