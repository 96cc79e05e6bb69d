import pytest

from locum.errors import InputError
from locum.visits.cases import form
from locum.visits.cases.form import format_case_form, parse_case_form, save_case
from locum.visits.cases.library import find_case, load_library


def test_case_form_round_trips_every_built_in_case(monkeypatch):
    monkeypatch.setattr(form, "check_template", lambda *_: [])  # checked with the files
    for entry in load_library().values():
        assert parse_case_form(format_case_form(entry.template)) == entry.template


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"chief": " "}, "Fill in chief"),
        ({"id": "My Gout"}, "small letters"),
        ({"denies": "feever"}, "fever"),
        ({"complaints": "My toe hurts."}, "like this"),
        ({"who": "children"}, '"children" is not an age range'),
    ],
)
def test_parse_case_form_reports_invalid_field(change, message):
    with pytest.raises(InputError, match=message):
        parse_case_form(format_case_form(find_case("gout").template) | change)


def test_save_case_overrides_only_with_replace_and_hides_no_case():
    count, gout = len(load_library()), find_case("gout")
    changed = gout.template.replace(name="Gout, our way")
    with pytest.raises(InputError, match="already"):
        save_case(changed)
    save_case(changed, replace=True)
    save_case(changed.replace(id=gout.system, diagnosis="gout"))
    assert find_case("gout").template == changed
    assert len(load_library()) == count + 1


def test_save_case_rejects_overwriting_file_of_several_cases(assets_directory):
    template = find_case("gout").template.replace(id="one", diagnosis="gout")
    (assets_directory / "cases").mkdir()
    (assets_directory / "cases/clinic.yaml").write_text(
        template.to_yaml() + template.replace(id="two").to_yaml()
    )
    with pytest.raises(InputError, match="holds other cases too"):
        save_case(template, replace=True)
