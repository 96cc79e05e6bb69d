import numpy as np
import pytest

from locum.errors import InputError
from locum.records.seeds import create_rng
from locum.visits.personas import infer_kinship, sample_companion, sample_doctor, sample_patient


@pytest.fixture(scope="module")
def patients():
    rng = create_rng(1, "patients")
    return [sample_patient(rng) for _ in range(2000)]


def test_sample_patient_is_deterministic():
    assert (
        sample_patient(create_rng(3))
        == sample_patient(create_rng(3))
        != sample_patient(create_rng(4))
    )


def test_sample_patient_rarely_repeats_name(patients):
    assert len({patient.name for patient in patients}) > 0.93 * len(patients)


def test_sample_patient_matches_occupation_insurance_and_marriage_to_age(patients):
    for patient in patients:
        retired = patient.occupation.startswith("retired")
        assert patient.insurance.startswith("Medicare") <= (patient.age >= 65)
        assert (patient.age > 80) <= retired <= (patient.age >= 55)
        assert (patient.occupation == "student") <= (patient.age <= 25)
        assert (patient.marital_status == "widowed") <= (patient.age >= 50)
        assert not (retired and patient.insurance == "employer plan")


def test_sample_patient_correlates_weight_with_height(patients):
    heights = np.array([patient.height_cm for patient in patients])
    weights = np.array([patient.weight_kg for patient in patients])
    mass_index = weights / (heights / 100) ** 2
    assert 17 < mass_index.min() < mass_index.max() < 50
    assert np.corrcoef(heights, weights)[0, 1] > 0.4


def test_sample_patient_varies_only_family_name_with_race():
    def sample_traits(race):
        people = [sample_patient(create_rng(seed), race=race) for seed in range(30)]
        return [person.model_dump(exclude={"race", "name"}) for person in people]

    assert (
        sample_traits("White")
        == sample_traits("Asian")
        == sample_traits("Black or African American")
    )


def test_sample_doctor_starts_practice_after_training():
    rng = create_rng(2)
    assert all(d.age - d.years_in_practice >= 26 for d in (sample_doctor(rng) for _ in range(300)))


def test_sampled_fields_match_fixed_fields():
    for seed in range(30):
        rng = create_rng(seed)
        assert sample_doctor(rng, years_in_practice=35).age >= 61
        assert sample_patient(rng, insurance="Medicare").age >= 65
        assert sample_patient(rng, occupation="student").age <= 25
        assert sample_patient(rng, name="Linda Ortiz").gender == "female"
        assert sample_patient(rng, weight_kg=40).height_cm < 160


@pytest.mark.parametrize(
    ("fixed", "message"),
    [
        ({"age": 28, "years_in_practice": 30}, "cannot have 30 years"),
        ({"age": "old"}, "age"),
        ({"shoe_size": 9}, "shoe_size"),
    ],
)
def test_sample_doctor_rejects_invalid_fields(fixed, message):
    with pytest.raises(InputError, match=message):
        sample_doctor(create_rng(0), **fixed)


def test_sample_companion_matches_age_to_kinship(patients):
    rng = create_rng(5)
    for patient in patients[:300]:
        relative = sample_companion(rng, "relative", patient)
        kin = infer_kinship(relative, patient)
        assert relative.name != patient.name
        assert (kin in ("wife", "husband")) <= (patient.marital_status == "married")
        assert (kin in ("daughter", "son")) <= (patient.age - relative.age >= 21)


def test_sample_patient_uses_overridden_name_asset(assets_directory):
    (assets_directory / "personas").mkdir()
    (assets_directory / "personas/names.yaml").write_text(
        "older_from_age: 60\ncommon_family: Kahu\nraces: {Māori: {weight: 1}}\n"
        "given: {female: {older: Aroha, younger: Aroha}, male: {older: Tama, younger: Tama}}",
        encoding="utf-8",
    )
    patient = sample_patient(create_rng(0), gender="male")
    assert (patient.name, patient.race) == ("Tama Kahu", "Māori")
