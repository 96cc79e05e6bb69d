"""The cast of a corpus: each split's doctors crossed with its patients, with no pair twice."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import lcm
from typing import TypeVar

from locum.errors import LocumError
from locum.records.persona import Patient, Persona
from locum.records.seeds import choose_option, create_rng
from locum.records.turn import Role, Speaker
from locum.records.visit import Split
from locum.speech.base_voices import BaseVoice, list_base_voices
from locum.speech.casting import cast_voice
from locum.visits.cases.sampling import sample_eligible_patient
from locum.visits.manifest import VoicePools
from locum.visits.personas import GENDERS, sample_companion, sample_doctor, sample_patient
from locum.visits.recipe import Recipe

P = TypeVar("P", bound=Persona)
_Roster = tuple[list[Speaker], list[Speaker]]

_SPLITS: tuple[Split, ...] = ("train", "dev", "test")
_MAX_ATTEMPTS = 200
_UNGENDERED_PER_VOICE = 10
"""Voices of unstated gender that count as one of each gender, since so many include both."""


def list_splits(recipe: Recipe) -> list[Split]:
    """Return the splits of `recipe`: only one if it fixes a persona, which would be in all."""
    splits = [split for split in _SPLITS if split in recipe.cast]
    return splits[:1] if recipe.doctor or recipe.patient else splits


def partition_voices(bases: Sequence[BaseVoice], splits: Sequence[Split], seed: int) -> VoicePools:
    """Divide `bases` between the roles of `splits`. Raise `LocumError` if there are too few."""
    by_gender = {g: [base for base in bases if base.gender == g] for g in (*GENDERS, None)}
    gender = min(GENDERS, key=lambda g: len(by_gender[g]))
    min_count = len(by_gender[gender]) + len(by_gender[None]) // _UNGENDERED_PER_VOICE
    if min_count < 2:
        raise LocumError(
            f"A doctor and a patient need two {gender} voices between them, and "
            f"{min_count} is installed: run `locum models get voices`."
        )
    shared = min_count < 2 * len(splits)
    doctors: dict[Split, list[str]] = {split: [] for split in splits}
    patients: dict[Split, list[str]] = {split: [] for split in splits}
    for key, group in by_gender.items():
        shuffled = [group[i] for i in create_rng(seed, "bases", str(key)).permutation(len(group))]
        for i, split in enumerate(splits):
            # Shared bases change roles between splits, so that a voice does not predict a role.
            pool = shuffled[i:] + shuffled[:i] if shared else shuffled[i :: len(splits)]
            pool.sort(key=lambda base: base.weight < 1)  # a slow voice is never a role's only one
            doctors[split] += [base.id for base in pool[1::2]]
            patients[split] += [base.id for base in pool[0::2]]
    return VoicePools(doctors=doctors, patients=patients, shared_between_splits=shared)


class Cast:
    """Assigns speakers to each visit index, independently of the number of visits."""

    def __init__(self, recipe: Recipe, pools: VoicePools) -> None:
        self._recipe, self._pools, self._splits = recipe, pools, list_splits(recipe)
        sizes = {s: recipe.cast[s].doctors * recipe.cast[s].patients for s in self._splits}
        # Splits are interleaved, so that any prefix of a corpus has them in proportion.
        slots = [(split, number) for split in self._splits for number in range(sizes[split])]
        self._slots = sorted(slots, key=lambda slot: (slot[1] + 0.5) / sizes[slot[0]])
        self._names: set[str] = set()
        self._rosters: list[dict[Split, _Roster]] = []

    def get_speakers(self, index: int, third: Role | None) -> tuple[Split, tuple[Speaker, ...]]:
        """Return the split of visit `index`, and its doctor, patient and any `third` speaker."""
        cycle, slot = divmod(index, len(self._slots))
        while (count := len(self._rosters)) <= cycle:  # an exhausted cast is replaced by a new one
            self._rosters.append({s: self._build_roster(count, s) for s in self._splits})
        split, number = self._slots[slot]
        doctors, patients = self._rosters[cycle][split]
        # Stepping through both lists visits every pair once, if the patients shift by one each
        # time that both wrap around together.
        shift = number // lcm(len(doctors), len(patients))
        pair = doctors[number % len(doctors)], patients[(number + shift) % len(patients)]
        return split, (*pair, self._build_companion(third, split, pair)) if third else pair

    @cached_property
    def _bases(self) -> list[BaseVoice]:
        return list_base_voices()

    def _build_roster(self, cycle: int, split: Split) -> _Roster:
        recipe, pools = self._recipe, self._pools
        sample = partial(sample_eligible_patient, recipe.case) if recipe.case else sample_patient
        size, rng = recipe.cast[split], create_rng(recipe.seed, "cast", cycle, split)
        doctors = self._sample_people(recipe.doctor, size.doctors, partial(sample_doctor, rng))
        patients = self._sample_people(recipe.patient, size.patients, partial(sample, rng))
        return (
            [self._build_speaker("doctor", p, split, pools.doctors[split]) for p in doctors],
            [self._build_speaker("patient", p, split, pools.patients[split]) for p in patients],
        )

    def _sample_people(self, fixed: P | None, count: int, sample: Callable[[], P]) -> list[P]:
        if fixed:
            return [fixed]
        people = []
        for _ in range(count):
            candidates = (sample() for _ in range(_MAX_ATTEMPTS))
            person = next((p for p in candidates if p.name not in self._names), None) or sample()
            people.append(person)
            self._names.add(person.name)
        return people

    def _build_speaker(
        self, role: Role, persona: Persona, split: Split, pool: Sequence[str]
    ) -> Speaker:
        allowed, seed = set(pool), self._recipe.seed
        bases = [base for base in self._bases if base.id in allowed]
        rng = create_rng(seed, "voice", persona.name)
        for _ in range(_MAX_ATTEMPTS):
            voice = cast_voice(persona, rng, bases)
            # A derived voice's split depends on its ID alone, so that shards agree on it.
            if choose_option(create_rng(seed, "split", voice.id), self._splits) == split:
                return Speaker(id=role, role=role, persona=persona, voice=voice)
        raise LocumError(f"The {split} split has run out of voices: install more base voices.")

    def _build_companion(self, role: Role, split: Split, pair: Sequence[Speaker]) -> Speaker:
        patient = pair[1].persona
        assert isinstance(patient, Patient)
        rng = create_rng(self._recipe.seed, role, patient.name)
        persona = sample_companion(rng, role, patient)
        pool = (*self._pools.doctors[split], *self._pools.patients[split])
        used = {speaker.voice.base for speaker in pair if speaker.voice}
        bases = [b.id for b in self._bases if b.id in pool and b.gender in (None, persona.gender)]
        unused = [base for base in bases if base not in used]
        return self._build_speaker(role, persona, split, unused or bases)
