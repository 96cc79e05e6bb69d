"""A case as a form with one text per key: formatting, parsing, previewing and saving it."""

from collections.abc import Mapping

from pydantic import ValidationError

import locum_assets
from locum.errors import InputError, describe_error
from locum.records.case import PlantedFact
from locum.records.seeds import create_rng
from locum.storage.files import write_text
from locum.visits.cases.lexicon import load_lexicon
from locum.visits.cases.library import is_built_in, load_library, read_cases
from locum.visits.cases.problem import sample_problem
from locum.visits.cases.schema import CaseTemplate
from locum.visits.cases.validation import check_template


def format_case_form(template: CaseTemplate) -> dict[str, str]:
    """Return the text of every field of `template`, in a case file's shorthand."""
    fields = template.to_shorthand()
    fields["vary"] = "\n".join(f"{key}: {', '.join(value)}" for key, value in template.vary.items())
    fields["vitals"] = ", ".join(template.vitals)  # its default is not empty
    return {name: str(fields.get(name, "")).strip() for name in CaseTemplate.model_fields}


def parse_case_form(texts: Mapping[str, str]) -> CaseTemplate:
    """Return the case in `texts`, or raise `InputError` with up to three of its errors."""
    fields: dict[str, object] = {name: text.strip() for name, text in texts.items() if text.strip()}
    fields["vitals"] = texts.get("vitals", "")
    lines = (line.partition(":") for line in texts.get("vary", "").splitlines() if line.strip())
    fields["vary"] = {name.strip(): values for name, _, values in lines}
    try:
        template = CaseTemplate.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "missing":
            raise InputError(f"Fill in {first['loc'][0]}.") from None
        if first["loc"] == ("id",):
            raise InputError("Write the id in small letters and hyphens, as in cat-bite.") from None
        raise InputError(f"{describe_error(error)}.") from None
    if errors := check_template(template, load_lexicon()):
        raise InputError(" ".join(message[:1].upper() + message[1:] for message in errors[:3]))
    return template


def sample_example_facts(template: CaseTemplate, seed: int = 0) -> list[PlantedFact]:
    """Sample the facts of `template` itself, without a patient's background."""
    problem = sample_problem(template, load_lexicon(), create_rng(seed, "example"), 0)
    return [*problem.facts, *(fact for choices in problem.prescriptions for fact in choices[:1])]


def save_case(template: CaseTemplate, *, replace: bool = False) -> None:
    """Save `template` in the clinic's library. With `replace`, it overrides a case of its ID."""
    known = load_library().get(template.id)
    if known and not replace:
        raise InputError(f"There is a case {template.id} already: give this one another id.")
    # A file named like a built-in one would hide all the cases of that one.
    path = locum_assets.get_override_path(f"cases/case-{template.id}.yaml")
    if known and not is_built_in(known.path):
        path = known.path
    if path.exists() and [case.id for case in read_cases(path)] != [template.id]:
        raise InputError(f"{path} holds other cases too: edit that file, or give this a new id.")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, template.to_yaml())
