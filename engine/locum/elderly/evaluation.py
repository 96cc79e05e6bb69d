"""Evaluation of every condition on the held-out speech, and the report that results."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

from locum.elderly import results
from locum.elderly.directory import Study, collect_patients
from locum.elderly.ingest.entries import ManifestEntry
from locum.elderly.ingest.manifests import read_general_speech
from locum.elderly.report import write_report_page
from locum.elderly.results import UNTOUCHED, ConditionResult, GroupResult, Report, TrainedModel
from locum.elderly.scoring import ModelScorer
from locum.elderly.settings import ReportOptions, TrainOptions
from locum.elderly.training import load_trained_models, score_dev_split, select_best_model
from locum.errors import InputError
from locum.records.utterance import Utterance
from locum.report.statistics import Tally, compare_rates, estimate_rate
from locum.running.events import Job
from locum.speech.scoring import CER_LANGUAGES, WordErrors
from locum.storage.files import remove_path, write_json
from locum.storage.workspace import read_settings
from locum_models import tuned

Scores = Mapping[Utterance, WordErrors]

_UNKNOWN = "not given"


def write_report(directory: Path, options: ReportOptions) -> Job[Report]:
    """Score the models in `directory` and report. Only the best and untouched ones keep weights."""
    study = Study(directory)
    test, language = study.load_split("test"), study.load_language()
    entries = read_general_speech(options, language)
    with study.acquire_lock():
        if (training := read_settings(directory, "train", TrainOptions)) is None:
            raise InputError(f"{directory} has no models: run `locum elderly train` first.")
        models = load_trained_models(study, training)
        # The model is selected before any test clip is transcribed.
        dev = yield from score_dev_split(study, models)
        kept = select_best_model(dev)
        if not (path := results.get_model_directory(study, kept)).is_dir():
            raise InputError(f'{directory} has lost the model "{kept}": run `locum elderly train`.')
        scores, general = {}, {}
        for name in dev:
            scorer = ModelScorer(study, name, language)
            errors = yield from scorer.score_clips(test, "test")
            scores[name] = dict(zip(test, errors, strict=True))
            general[name] = yield from scorer.score_general(entries)

        splits = {split: study.load_split(split) for split in ("train", "dev", "test")}
        same_speakers = not _get_speakers(splits["train"]).isdisjoint(_get_speakers(test))
        pool = study.load_voices() if any(model.synthetic_clips for model in models) else []
        tuned.unregister_models(directory)
        entry = None if kept == UNTOUCHED else tuned.register_model(path, training.model, language)
        report = Report(
            conditions=compute_results(models, dev, scores, general, by_person=same_speakers),
            kept=kept,
            kept_model=entry.name if entry else str(path),
            model=Path(training.model).name,
            language=language,
            measure="character" if language in CER_LANGUAGES else "word",
            held_out="recordings" if same_speakers else "speakers",
            resampled="speakers" if len(_get_speakers(test)) > 1 else "recordings",
            comparisons=len(_list_comparisons(models)),
            speech={split: _summarize_split(clips) for split, clips in splits.items()},
            matched_voices=sum(bool(voice.patients) for voice in pool),
            stock_voices=sum(not voice.patients for voice in pool),
            problems=len(study.load_problems()),
            patients=tuple(sorted(collect_patients(study.load_utterances()))),
        )
        write_report_page(study.page_file, report)
        write_json(study.report_file, report, indent=1)
        for name in dev.keys() - {kept, UNTOUCHED}:
            remove_path(results.get_model_directory(study, name))
    return report


def compute_results(
    models: Sequence[TrainedModel],
    dev: Mapping[str, WordErrors],
    scores: Mapping[str, Scores],
    general: Mapping[str, Mapping[ManifestEntry, WordErrors]],
    *,
    by_person: bool,
) -> dict[str, ConditionResult]:
    """Compute the rates of `models` from their `dev`, test (`scores`) and `general` errors.

    The errors are keyed by condition name. `by_person` adds a group for each speaker.
    """
    pairs, test, conditions = _list_comparisons(models), list(scores[UNTOUCHED]), {}
    tallies = {name: _tally_clips(scores[name], test) for name in scores}
    entries = list(general[UNTOUCHED])
    baseline = _tally_entries(general[UNTOUCHED], entries)
    for model in models:
        name = model.condition.name
        if (errors := estimate_rate(tallies[name])) is None:
            raise InputError("The test speech has no words to score: import other recordings.")
        controls = [control for first, control in pairs if first == name]
        against = {key: compare_rates(tallies[name], tallies[key], len(pairs)) for key in controls}
        general_rate = general_loss = None
        if general[name].keys() == set(entries):  # a deleted model may lack some entries
            general_rate = estimate_rate(general_tallies := _tally_entries(general[name], entries))
            general_loss = None if name == UNTOUCHED else compare_rates(general_tallies, baseline)
        conditions[name] = ConditionResult(
            title=model.condition.title,
            error_rate=errors.value,
            interval=errors.interval,
            errors=errors,
            dev_error_rate=dev[name].rate,
            against={key: difference for key, difference in against.items() if difference},
            groups=tuple(_iter_group_results(name, scores, by_person)),
            general=general_rate,
            general_loss=general_loss,
            trained=model,
        )
    return conditions


def _list_comparisons(models: Sequence[TrainedModel]) -> list[tuple[str, str]]:
    """Pair each condition with the untouched model, real speech alone, and its own control."""
    names, pairs = [model.condition.name for model in models], []
    for index, model in enumerate(models):
        controls = [UNTOUCHED, "real", *(["augmented"] if model.condition.synthetic else [])]
        pairs += [(names[index], control) for control in controls if control in names[:index]]
    return pairs


def _iter_group_results(
    name: str, scores: Mapping[str, Scores], by_person: bool
) -> Iterator[GroupResult]:
    groupings: dict[Literal["age", "gender", "person"], Callable[[Utterance], str]]
    groupings = {"age": _format_age_band, "gender": lambda clip: clip.gender or _UNKNOWN}
    if by_person:
        groupings["person"] = lambda clip: clip.speaker
    for by, get_value in groupings.items():
        groups = defaultdict(list)
        for clip in sorted(scores[name], key=lambda clip: (clip.age or 999) if by == "age" else 0):
            groups[get_value(clip)].append(clip)
        if groups.keys() == {_UNKNOWN}:
            continue
        for value, clips in groups.items() if by == "age" else sorted(groups.items()):
            # One speaker's recordings are not a sample of an age or gender group.
            tallies, baseline = (
                _tally_clips(scores[key], clips, by_speaker=by != "person")
                for key in (name, UNTOUCHED)
            )
            if errors := estimate_rate(tallies):
                difference = None if name == UNTOUCHED else compare_rates(tallies, baseline)
                yield GroupResult(by=by, value=value, errors=errors, against_untouched=difference)


def _format_age_band(clip: Utterance) -> str:
    return _UNKNOWN if clip.age is None else f"{clip.age // 10 * 10}-{clip.age // 10 * 10 + 9}"


def _tally_clips(scores: Scores, clips: list[Utterance], by_speaker: bool = False) -> list[Tally]:
    """Sum by speaker, or by recording if there is one speaker and `by_speaker` is false."""
    by_speaker = by_speaker or len(_get_speakers(clips)) > 1
    units = (clip.speaker if by_speaker else clip.source or clip.id for clip in clips)
    return _sum_by_unit(units, (scores[clip] for clip in clips))


def _tally_entries(
    scores: Mapping[ManifestEntry, WordErrors], entries: Sequence[ManifestEntry]
) -> list[Tally]:
    by_speaker = len({entry.speaker for entry in entries}) > 1
    units = (entry.speaker if by_speaker and entry.speaker else entry.row for entry in entries)
    return _sum_by_unit(units, (scores[entry] for entry in entries))


def _sum_by_unit(units: Iterable[str], scores: Iterable[WordErrors]) -> list[Tally]:
    totals: dict[str, WordErrors] = defaultdict(WordErrors)
    for unit, score in zip(units, scores, strict=True):
        totals[unit] += score
    return [(total.errors, total.words) for total in totals.values()]


def _get_speakers(clips: Sequence[Utterance]) -> set[str]:
    return {clip.speaker for clip in clips}


def _summarize_split(clips: Sequence[Utterance]) -> results.SplitSummary:
    speakers, seconds = len(_get_speakers(clips)), sum(clip.seconds for clip in clips)
    return results.SplitSummary(speakers=speakers, clips=len(clips), seconds=seconds)
