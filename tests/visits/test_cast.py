from collections import Counter, defaultdict
from itertools import combinations

import pytest

from locum.errors import LocumError
from locum.speech.base_voices import BaseVoice, list_base_voices
from locum.visits.cast import Cast, list_splits, partition_voices
from locum.visits.pipeline import resolve_manifest
from locum.visits.planning.planner import plan_visit
from locum.visits.recipe import Recipe

SPLITS = ["train", "dev", "test"]


def build_cast(recipe):
    return Cast(recipe, partition_voices(list_base_voices(), list_splits(recipe), recipe.seed))


def build_base_voices(count_per_gender):
    return [
        BaseVoice(f"{g}{n}", g, 1, False)
        for g in ("female", "male")
        for n in range(count_per_gender)
    ]


@pytest.fixture(scope="module")
def full_corpus():
    cast = build_cast(Recipe(seed=3))
    return [cast.get_speakers(index, None) for index in range(8800)]


def test_cast_pairs_every_doctor_with_every_patient_once(full_corpus):
    pairs = {(split, d.persona.name, p.persona.name) for split, (d, p) in full_corpus}
    assert Counter(split for split, *_ in pairs) == {"train": 7200, "dev": 400, "test": 1200}
    assert len({doctor for _, doctor, _ in pairs}) == 100
    assert len({patient for *_, patient in pairs}) == 200


def test_cast_keeps_personas_and_voices_in_one_split(full_corpus):
    splits, voices = defaultdict(set), defaultdict(set)
    for split, speakers in full_corpus:
        for speaker in speakers:
            splits[speaker.persona.name].add(split)
            splits[speaker.voice.id].add(split)
            voices[speaker.persona.name].add(speaker.voice)
    assert {len(values) for values in (*splits.values(), *voices.values())} == {1}


def test_cast_gives_doctor_and_patient_different_base_voices(full_corpus):
    assert all(doctor.voice.base != patient.voice.base for _, (doctor, patient) in full_corpus)


def test_cast_interleaves_splits_in_proportion(full_corpus):
    assert Counter(split for split, _ in full_corpus[:22]) == {"train": 18, "dev": 1, "test": 3}


def test_cast_samples_new_people_when_pairs_are_exhausted():
    cast = build_cast(Recipe(cast={"train": {"doctors": 2, "patients": 2}}))
    pairs = {
        tuple(s.persona.name for s in cast.get_speakers(index, None)[1]) for index in range(12)
    }
    assert len(pairs) == 12


def test_partition_voices_separates_splits_given_two_voices_per_gender():
    pools = partition_voices(build_base_voices(6), SPLITS, seed=0)
    voice_sets = [set(pool) for pool in (*pools.doctors.values(), *pools.patients.values())]
    assert not pools.shared_between_splits
    assert all(len(voices) == 2 for voices in voice_sets)
    assert not any(first & second for first, second in combinations(voice_sets, 2))
    assert partition_voices(build_base_voices(5), SPLITS, seed=0).shared_between_splits


def test_partition_voices_rejects_one_voice_per_gender():
    with pytest.raises(LocumError, match="need two female voices"):
        partition_voices(build_base_voices(1), SPLITS, seed=0)


def test_plan_visit_is_independent_of_corpus_size(tmp_path):
    def build_plan(index, **fields):
        manifest = resolve_manifest(Recipe(**fields), tmp_path)
        return plan_visit(manifest, Cast(manifest.recipe, manifest.voices), index)

    assert build_plan(4, count=5) == build_plan(4, count=500)
    assert build_plan(4, seed=1).dialogue != build_plan(4).dialogue


def test_plan_visit_adds_problems_to_long_visit(tmp_path):
    manifest = resolve_manifest(Recipe(minutes=25, case="common-cold"), tmp_path)
    plan = plan_visit(manifest, Cast(manifest.recipe, manifest.voices), 0).dialogue
    assert len({fact.problem for fact in plan.case.facts}) >= 3
