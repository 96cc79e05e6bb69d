"""Small literal records for tests."""

from locum.records.persona import Doctor, Patient, Persona
from locum.records.turn import Speaker, Turn
from locum.records.visit import Visit

COMMON_FIELDS = {
    "race": "Asian",
    "height_cm": 170,
    "weight_kg": 70,
    "marital_status": "married",
    "forgetfulness": 0.2,
    "formality": 0.5,
    "hurriedness": 0.3,
}
DOCTOR = Doctor(name="Ana Reyes", age=45, gender="female", years_in_practice=15, **COMMON_FIELDS)
PATIENT = Patient(
    name="Tom Lin",
    age=52,
    gender="male",
    english_fluency="native",
    occupation="teacher",
    insurance="employer plan",
    **COMMON_FIELDS,
)
OTHER = Persona(name="May Lin", age=50, gender="female", **COMMON_FIELDS)


def build_visit(lines, **fields):
    """Build a visit from (role, text) or (role, text, {other turn fields}) tuples."""
    personas = {"doctor": DOCTOR, "patient": PATIENT}
    speakers = [
        Speaker(id=role, role=role, persona=personas.get(role, OTHER))
        for role in dict.fromkeys(line[0] for line in lines)
    ]
    turns = [
        Turn(**{"speaker": role, "text": text, "source": "user", **dict(*extra)})
        for role, text, *extra in lines
    ]
    return Visit(**{"id": "visit-00000", "seed": 1, "speakers": speakers, "turns": turns, **fields})
