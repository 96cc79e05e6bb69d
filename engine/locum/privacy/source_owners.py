"""Whose each dialogue and recording is, according to the directories that hold them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias, get_args

from locum.corpus import source_keys
from locum.corpus.folder import list_audio_files, load_visit
from locum.errors import EXPECTED_ERRORS
from locum.privacy.discovery import DataLocation
from locum.privacy.identity import PatientSearch
from locum.records.utterance import SyntheticKind
from locum.storage.patient_ids import normalize_patient_id
from locum.storage.provenance import read_provenance

_Sources: TypeAlias = Iterator[tuple[Sequence[str], Sequence[str]]]
"""Pairs of source keys and their patients."""


def index_source_owners(
    locations: Iterable[DataLocation], search: PatientSearch | None = None
) -> dict[str, set[str]]:
    """Return the normalized patient IDs of each source key that `locations` hold.

    Every ID under which a location stores the patient of `search` becomes that patient's.
    """
    locations = [location for location in locations if location.patients]
    visits = {item.directory.name: item.patients for item in locations if item.kind == "visit"}
    owners: dict[str, set[str]] = defaultdict(set)
    for location in locations:
        aliases = dict.fromkeys(search.get_stored_ids(location), search.patient) if search else {}
        with suppress(*EXPECTED_ERRORS):  # its rows in an output are then reported as unknown
            for keys, patients in _iter_sources(location, visits):
                for key in keys:
                    owners[key].update(normalize_patient_id(aliases.get(p, p)) for p in patients)
    return dict(owners)


def _iter_sources(location: DataLocation, visits: Mapping[str, Sequence[str]]) -> _Sources:
    match location.kind:
        case "visit":
            yield from _iter_visit_sources(location)
        case "export":
            yield from _iter_export_sources(location, visits)
        case "elderly":
            yield from _iter_study_sources(location.directory)
        case "cognition":
            yield from _iter_cohort_sources(location.directory)
        case "voice":
            from locum.speech.voice_folder import load_voices

            for voice in load_voices(location.directory):
                sample = location.directory / f"{voice.id}.flac"
                yield [source_keys.get_path_key(sample)], voice.patients


def _iter_visit_sources(location: DataLocation) -> _Sources:
    directory = location.directory
    yield [source_keys.get_path_key(directory)], location.patients
    yield list(map(source_keys.compute_file_key, list_audio_files(directory))), location.patients
    visit = load_visit(directory)
    speech = " ".join(turn.text for turn in visit.turns)
    keys = [visit.id, source_keys.name_dialogue(visit.turns)]
    yield [*keys, *source_keys.compute_text_keys(speech)], source_keys.list_dialogue_owners(visit)


def _iter_export_sources(location: DataLocation, visits: Mapping[str, Sequence[str]]) -> _Sources:
    """An exported file's name begins with its visit's ID."""
    for name in read_provenance(location.directory).files or ():
        path = location.directory / name
        prefixes = (path.name[: match.start()] for match in re.finditer(r"[-_.]", path.name))
        default = location.patients if len(location.patients) == 1 else ()
        if patients := next((visits[prefix] for prefix in prefixes if prefix in visits), default):
            yield [source_keys.get_path_key(path)], patients


def _iter_study_sources(directory: Path) -> _Sources:
    from locum.elderly.directory import Study

    study = Study(directory)
    for clip in study.load_utterances_if_any():
        keys = [source_keys.get_source_key(clip.source), *source_keys.compute_text_keys(clip.text)]
        yield [*keys, *_read_clip_keys(directory / clip.audio)], clip.patients
    for kind in get_args(SyntheticKind):
        for clip in study.load_synthetic(kind):
            yield _read_clip_keys(directory / clip.audio), clip.patients


def _iter_cohort_sources(directory: Path) -> _Sources:
    from locum.cognition.directory import CohortDirectory

    cohort = CohortDirectory(directory)
    for narrative in cohort.load_transcripts():
        keys = source_keys.compute_text_keys(narrative.spoken, narrative.written)
        yield [*keys, *_read_clip_keys(cohort.get_recording_path(narrative.id))], narrative.patients
    for paraphrase in cohort.load_cached_paraphrases():
        yield _read_clip_keys(cohort.get_clip_path(paraphrase)), paraphrase.patients


def _read_clip_keys(path: Path) -> list[str]:
    return (
        [source_keys.read_flac_key(path), source_keys.get_path_key(path)] if path.exists() else []
    )
