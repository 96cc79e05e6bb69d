"""Building planted facts from the lines of a case file and the lexicon's stock lines."""

import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from num2words import num2words

from locum.errors import InputError
from locum.records.case import Aside, FactKind, PlantedFact
from locum.records.seeds import choose_option
from locum.visits.cases.lexicon import ClinicalTerm, Lexicon, StockLine

KEY_MARKUP = re.compile(r"\*([^*]+)\*")
NUMBER_RANGE = re.compile(r"(\d+(?:\.\d)?)-(\d+(?:\.\d)?)")
_LABEL = re.compile(r"([a-z][a-z0-9-]*)(?::\s*(.*))?")
_ASIDES = {"worry": "worry", "question": "question", "why": "explanation"}


def split_line(line: str) -> tuple[str, list[str]]:
    """Return the label before the colon in `line`, or "", and the parts between its bars."""
    match = _LABEL.fullmatch(line)
    label, rest = (match[1], match[2] or "") if match else ("", line)
    return label, [part.strip() for part in rest.split(" | ") if part.strip()]


def strip_markup(text: str) -> str:
    """Replace each `*phrase|synonym*` in `text` by its first phrase."""
    return KEY_MARKUP.sub(lambda mark: mark[1].split("|")[0], text)


def _mark_term(term: ClinicalTerm) -> str:
    """Return the lay name of `term`, marked as a key with all its synonyms."""
    article, name = re.findall(r"^((?:an? |the )?)(.*)", term.lay)[0]
    return f"{article}*{'|'.join(dict.fromkeys((name, *term.words)))}*"


def capitalize_first(text: str) -> str:
    """Return `text` with its first letter in upper case, and the rest unchanged."""
    return text[:1].upper() + text[1:]


@dataclass
class FactBuilder:
    """Builds the facts of one `problem`, given the sampled `values` of its variations."""

    lexicon: Lexicon
    rng: np.random.Generator
    values: dict[str, str] = field(default_factory=dict)
    problem: int = 0
    used: set[str] = field(default_factory=set)

    def fill_slots(self, text: str, **extra: str) -> str:
        """Fill each {slot} of `text` from `values` and `extra`, or raise `InputError`."""
        values = self.values | extra

        def get_value(match: re.Match[str]) -> str:
            if match[1] not in values:
                raise InputError(f'{match[0]} in "{text}" has no value: give it one under vary.')
            return values[match[1]]

        return re.sub(r"\{(\w+)\}", get_value, text)

    def build_fact(
        self, kind: FactKind, ask: str, say: str, note: str, **extra: Any
    ) -> PlantedFact:
        """Build a fact from filled text. A `note` that starts with "No" makes it a denial."""
        return PlantedFact(
            kind=kind,
            ask=capitalize_first(strip_markup(ask)),
            say=capitalize_first(strip_markup(say)),
            text=capitalize_first(strip_markup(note)),
            keys=tuple(tuple(group.split("|")) for group in KEY_MARKUP.findall(say)),
            negated=note.startswith(("No ", "Denies ", "Never ")),
            problem=self.problem,
            **extra,
        )

    def build_stock(
        self, kind: FactKind, name: str, values: dict[str, str] | None = None, **fields: Any
    ) -> PlantedFact:
        """Build a fact from the stock line `name`, with `values` in its slots."""
        stock, values = self.lexicon.get_stock_line(kind, name), values or {}
        if not stock.say:
            raise InputError(f'"{name}" needs what is said and the note: {name}: say | note.')
        noted = {key: _format_for_note(value) for key, value in values.items()}
        return self.build_fact(
            kind,
            self.fill_slots(self._choose_phrasing(stock.ask), **values),
            self.fill_slots(self._choose_phrasing(stock.say), **values),
            self.fill_slots(stock.note, **noted),
            **{"topic": name, "sound": stock.sound} | fields,
        )

    def parse_line(self, kind: FactKind, line: str) -> PlantedFact:
        """Parse `name`, `name: value`, `name: say | note`, `say | note` or `ask | say | note`."""
        name, parts = split_line(self.fill_slots(line))
        stock = self.lexicon.get_stock_line(kind, name) if name else StockLine()
        if name and len(parts) < 2:
            value = self._sample_value(parts[0] if parts else stock.value, in_words=kind != "vital")
            if bool(value) != any("{x}" in answer for answer in stock.say):
                raise InputError(f'"{line}" {"takes no" if value else "needs a"} value.')
            return self.build_stock(kind, name, {"x": value})
        if len(parts) == 2 and (stock.ask or kind in ("assessment", "advice")):
            parts.insert(0, self.fill_slots(self._choose_phrasing(stock.ask)))
        if len(parts) != 3:
            raise InputError(f'"{line}" needs three parts: ask | say | note.')
        # A finding in its own words is not the stock finding that safety.yaml may name.
        topic = name if name and kind != "finding" else None
        return self.build_fact(kind, *parts, topic=topic, sound=stock.sound)

    def build_symptom(self, name: str, present: bool) -> PlantedFact:
        """Build the fact that the symptom `name` is `present` or denied."""
        symptom = self.lexicon.get_symptom(name)
        lay = _mark_term(symptom)
        values = {"x": lay, "any": f"any {lay}" if lay[0] == "*" else lay, "note": symptom.note}
        return self.build_stock("symptom", "present" if present else "denied", values, topic=name)

    def build_condition(self, kind: FactKind, stock: str, name: str) -> PlantedFact:
        """Build a fact about the condition `name` from the stock line `stock`."""
        condition = self.lexicon.get_condition(name)
        # Inside a sentence, only abbreviations and eponyms keep their capital.
        keeps_case = re.match(r"[A-Z]\w*[A-Z\d']|Lyme|Raynaud", condition.note)
        note = condition.note if keeps_case else condition.note.lower()
        return self.build_stock(kind, stock, {"x": _mark_term(condition), "note": note}, topic=name)

    def build_allergy(self, name: str) -> PlantedFact:
        """Build an allergy to the allergen or drug `name`."""
        if name not in self.lexicon.safety.allergies:
            self.lexicon.get_drug(name)
        return self.build_stock("allergy", "allergic", {"x": f"*{name}*"}, topic=name)

    def build_drug(
        self, kind: FactKind, stock: str, name: str, dose: str = "", usage: str = "", **values: str
    ) -> PlantedFact:
        """Build a fact about the drug `name`. A `dose` without a number is a form: "cream"."""
        drug = self.lexicon.get_drug(name)
        if stock != "stop" and not dose:
            if not drug.strengths:
                raise InputError(f"{name} needs a dose and a schedule: {name}, 10 mg, once a day.")
            dose = choose_option(self.rng, drug.strengths)
        amount = dose if dose[:1].isdigit() else None
        others = [strength for strength in drug.strengths if strength != dose]
        key, usage = f"*{'|'.join((name, *drug.aliases))}*", self._mark_schedule(usage or drug.how)
        phrase = f"{key}, *{dose}* {usage}" if amount else f"{key} {dose} {usage}"
        values |= {"drug": key, "x": phrase, "note": f"{name} {dose} {usage}"}
        mistake = choose_option(self.rng, others) if amount and others else None
        return self.build_stock(kind, stock, values, drug=name, dose=amount, mistaken_dose=mistake)

    def sample_medicines(self, name: str) -> list[PlantedFact]:
        """Sample the medicines that a patient takes for the condition `name`."""
        condition = self.lexicon.get_condition(name)
        drugs = [choose_option(self.rng, condition.medicines)] if condition.medicines else []
        return [
            self.build_drug("medicine", "also" if index else "for", drug, condition=condition.lay)
            for index, drug in enumerate(filter(None, [*drugs, condition.also_takes]))
        ]

    def parse_aside(self, line: str) -> Aside:
        """Parse one `line` of a case's asides, or raise `InputError`."""
        name, parts = split_line(self.fill_slots(line))
        if name not in _ASIDES or len(parts) != (1 if name == "why" else 2):
            forms = '"worry: patient | doctor", "question: patient | doctor" or "why: doctor"'
            raise InputError(f'"{line}" must be {forms}.')
        patient, doctor = ["", *parts][-2:]
        fields = {"kind": _ASIDES[name], "patient": patient, "doctor": doctor}
        return Aside.model_validate(fields | {"problem": self.problem})

    def _choose_phrasing(self, phrasings: tuple[str, ...]) -> str:
        """Sample one of `phrasings`, preferring those that have not been used."""
        unused = [phrasing for phrasing in phrasings if phrasing not in self.used] or phrasings
        self.used.add(chosen := unused[self.rng.integers(len(unused))] if unused else "")
        return chosen

    def _sample_value(self, options: str, in_words: bool) -> str:
        def sample_number(match: re.Match[str]) -> str:
            low, high = sorted((float(match[1]), float(match[2])))
            if "." in match[0]:
                return f"{self.rng.uniform(low, high):.1f}"
            sampled = int(self.rng.integers(int(low), int(high) + 1))
            return str(num2words(sampled) if in_words else sampled)

        value = NUMBER_RANGE.sub(sample_number, choose_option(self.rng, options.split(" / ")))
        return f"*{value}*" if value and "*" not in value else value

    def _mark_schedule(self, schedule: str) -> str:
        """Mark the frequency and the duration in `schedule` as keys."""
        if "*" in schedule:
            return schedule
        frequencies = {group.split("|")[0]: group for group in self.lexicon.wording.schedules}
        phrases = "|".join([*map(re.escape, frequencies), r"(?<=for )\w+ (?:day|week|month)s?"])
        return re.sub(phrases, lambda match: f"*{frequencies.get(match[0], match[0])}*", schedule)


def _format_for_note(value: str) -> str:
    impersonal = re.sub(r"\b(my|your) ", "", strip_markup(value))
    return re.sub(r"(?<=\d) over (?=\d)", "/", impersonal)
