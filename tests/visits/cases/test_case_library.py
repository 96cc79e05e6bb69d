import re
from pathlib import Path

import pytest

import locum_assets
from locum.cli import main
from locum.errors import InputError
from locum.records.seeds import create_rng
from locum.visits.cases.fact_builder import FactBuilder
from locum.visits.cases.lexicon import load_lexicon
from locum.visits.cases.library import (
    add_cases,
    check_case_file,
    find_case,
    load_library,
    mark_reviewed,
    read_case_mix,
    read_cases,
)
from locum.visits.cases.sampling import sample_case, sample_eligible_patient
from locum.visits.cases.validation import check_fact
from support.workbooks import write_workbook

DOCS = (Path(__file__).parents[3] / "docs/cases.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", DOCS, re.DOTALL)[1]


def write_file(directory, text, name="clinic.yaml"):
    (directory / name).write_text(text, encoding="utf-8")
    return directory / name


def test_library_has_minimum_case_and_complaint_counts():
    templates = [entry.template for entry in load_library().values()]
    assert len(templates) >= 150
    assert len({complaint for t in templates for complaint in t.complaints}) >= 724
    assert min(len(template.complaints) for template in templates) >= 5


@pytest.mark.parametrize("path", locum_assets.list_assets("cases"), ids=lambda path: path.stem)
def test_built_in_cases_have_no_errors(path):
    assert check_case_file(path) == []


def test_stock_phrasings_contain_keys_with_correct_polarity():
    lexicon = load_lexicon()
    builder = FactBuilder(lexicon, create_rng(0))
    values = dict.fromkeys(("x", "any", "drug", "note", "condition"), "*tea*")
    facts = []
    for kind, stocks in lexicon.wording.lines.items():
        for name, stock in stocks.items():
            assert all(
                len(set(phrasings)) >= 8 for phrasings in (stock.ask, stock.say) if phrasings
            ), name
            facts += [builder.build_stock(kind, name, values) for _ in stock.say]
    for name, symptom in lexicon.symptoms.items():
        facts += [builder.build_symptom(name, present) for present in (True, False)]
        facts += [builder.parse_line("symptom", detail) for detail in symptom.details]
    assert [error for fact in facts for error in check_fact(fact, lexicon)] == []


def test_safety_rules_name_only_known_terms():
    lexicon = load_lexicon()
    known = {"pregnant", *lexicon.drugs, *lexicon.conditions}
    known |= {drug.group for drug in lexicon.drugs.values()}
    known |= {*lexicon.wording.lines["social"], *lexicon.wording.lines["finding"]}
    safety = lexicon.safety
    named = {*safety.avoid, *safety.oldest, *safety.mixed_classes}.union(
        *safety.avoid.values(), *(allergen.covers for allergen in safety.allergies.values())
    )
    assert named - known == set()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("who: 18-64", "who: men 18-40 pregnant", "only women"),
        ("My *{side}* *hand* got", "I'm pregnant and my *{side}* *hand* got", "cannot be pregnant"),
        ("who: 18-64", "who: 64-18", "write ages as in"),
        ("who: 18-64", "who: 18-64\n  history: menopause", "a man aged 18 cannot have menopause"),
        (
            " | doxycycline, 100 mg, twice a day for five days",
            "\n  allergies: penicillin",
            "allergy",
        ),
        ("875 mg", "8750 mg", "8750 mg is not among"),
        ("denies: fever", "denies: bruising, fever", "bruising is listed twice"),
        ("vitals: temp", "vitals: temp 102.0-103.0", "fever is both present and denied"),
        ("denies: fever", "denies: fevr", 'did you mean "fever"'),
        ("onset: 2-3 days", "onset: {days}", "{days}"),
        ("onset: 2-3 days", "onset", "needs a value"),
        ("| No tetanus shot in ten years", "| Tetanus shot up to date", "disagree"),
        ("*neighbor's* *cat*", "neighbor's cat", "mark 1 to 4"),
        ("why: Cat teeth", "why: Take ibuprofen, as cat teeth", "an aside names ibuprofen"),
        ("chief:", "cheif:", "chief"),
        (
            "  advice: |",
            "  takes: ibuprofen\n  history: kidney-disease\n  advice: |",
            "not go with",
        ),
        ("  advice: |", "  takes: |\n    sertraline\n    fluoxetine\n  advice: |", "taken twice"),
        ("  advice: |", "  denies: cough\n  advice: |", "denies"),
    ],
)
def test_add_cases_rejects_invalid_case_and_writes_nothing(
    tmp_path, assets_directory, old, new, message
):
    assert old in EXAMPLE
    with pytest.raises(InputError, match=f"clinic.yaml.*{re.escape(message)}"):
        add_cases(write_file(tmp_path, EXAMPLE.replace(old, new)))
    assert list(assets_directory.iterdir()) == []


def test_documented_case_can_be_added_and_sampled(tmp_path):
    assert main(["cases", "add", str(write_file(tmp_path, EXAMPLE))]) == 0
    patient = sample_eligible_patient("cat-bite", create_rng(0))
    assert "cat" in sample_case(patient, create_rng(0), case_id="cat-bite").complaint


def test_add_cases_hides_no_built_in_file_of_same_name(tmp_path):
    add_cases(write_file(tmp_path, EXAMPLE, "skin.yaml"))
    assert {"cat-bite", "acne"} <= load_library().keys()


def test_add_cases_overwrites_only_with_replace(tmp_path):
    add_cases(write_file(tmp_path, EXAMPLE))
    changed = write_file(tmp_path, EXAMPLE.replace("18-64", "20-60"))
    with pytest.raises(InputError, match="--replace"):
        add_cases(changed)
    with pytest.raises(InputError, match="already has a case cat-bite"):
        add_cases(write_file(tmp_path, EXAMPLE, "other.yaml"))
    add_cases(changed, replace=True)
    assert find_case("cat-bite").template.who.ages == (20, 60)


def test_case_yaml_round_trips(tmp_path):
    for case_id in ("pre-op", "early-pregnancy", "smoking-cessation"):
        template = find_case(case_id).template
        assert read_cases(write_file(tmp_path, template.to_yaml())) == [template]


def test_review_is_copied_to_sampled_case_and_expires_on_change(tmp_path, capsys):
    add_cases(write_file(tmp_path, EXAMPLE))
    mark_reviewed(["cat-bite", "gout"], "Dr. Okafor")
    patient = sample_eligible_patient("cat-bite", create_rng(0))
    assert sample_case(patient, create_rng(0), case_id="cat-bite").reviewed_by == "Dr. Okafor"
    add_cases(write_file(tmp_path, EXAMPLE.replace("five days", "seven days")), replace=True)
    assert find_case("cat-bite").reviewed_by is None
    assert find_case("gout").reviewed_by == "Dr. Okafor"
    main(["cases", "list", "cat-bite"])
    assert "changed since its review" in capsys.readouterr().out


def test_read_case_mix_needs_one_of_two_sheets_named(tmp_path):
    sheets = {name: [("case", "weight"), ("annual-physical", len(name))] for name in ("A", "BB")}
    path = write_workbook(tmp_path / "mix.xlsx", sheets)

    with pytest.raises(InputError, match='--case-mix-sheet "A"'):
        read_case_mix(path)
    assert read_case_mix(path, "BB") == {"annual-physical": 2}


def test_read_case_mix_accepts_id_or_name(tmp_path):
    table = write_file(tmp_path, "Our mix\nCase;Weight\nGOUT;2,5\n\nAnnual physical;1\n", "mix.csv")
    assert read_case_mix(table) == {"gout": 2.5, "annual-physical": 1}


def test_read_case_mix_normalizes_no_break_space(tmp_path):
    table = write_file(tmp_path, "case,weight\nAnnual\xa0 physical,1\n", "mix.csv")
    assert read_case_mix(table) == {"annual-physical": 1}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("gout,1\ngoutt,1", 'row 3: "goutt" is not in the case library: did you mean "gout"'),
        ("gout,-1", "row 2: a weight cannot be negative"),
        ("gout,1\nGout,2", "row 3: gout is listed twice"),
        ("gout,0", "no case a weight above 0"),
    ],
)
def test_read_case_mix_reports_invalid_row(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        read_case_mix(write_file(tmp_path, f"case,weight\n{rows}\n", "mix.csv"))
