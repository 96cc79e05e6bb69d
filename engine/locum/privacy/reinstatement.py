"""Taking an ID off the list of exclusions. Nothing that was removed comes back."""

from locum.errors import InputError
from locum.privacy.discovery import find_locations
from locum.privacy.handlers import get_handler
from locum.privacy.identity import PatientSearch, validate_patient_id
from locum.storage.audit_log import log_action
from locum.storage.exclusions import edit_exclusions, require_not_erased
from locum.storage.registry import get_state_directory
from locum.storage.workspace import lock_directory


def reinstate_patient(patient: str) -> bool:
    """Let imports accept the ID `patient`, and log that. Return whether it was listed as erased.

    An unlisted ID is recorded too, for a study that cannot tell new patients from erased ones.
    """
    validate_patient_id(patient)
    with edit_exclusions() as exclusions:
        was_erased = exclusions.is_erased(patient)
        log_action("reinstate", get_state_directory(), 1)
        exclusions.statuses[exclusions.hash_id(patient)] = "reinstated"
    return was_erased


def restore_consent(patient: str) -> None:
    """Let a voice be matched to `patient` again, given `--consent`, and log that.

    Raises `InputError` if they were erased, or if no refusal is recorded.
    """
    validate_patient_id(patient)
    require_not_erased([patient])
    locations = [location for location in find_locations() if not location.error]
    search, count = PatientSearch(patient, locations, was_found=False), 0
    for location in locations:
        if restore := get_handler(location.kind).restore_consent:
            for stored_id in search.get_stored_ids(location):
                with lock_directory(location.directory):
                    count += restore(location.directory, stored_id)
    with edit_exclusions() as exclusions:
        stored_ids = {other for location in locations for other in search.get_stored_ids(location)}
        for other in filter(exclusions.is_withdrawn, search.full_ids | stored_ids):
            exclusions.consents[exclusions.hash_id(other)] = "restored"
            count += 1
    if not count:
        raise InputError("No withdrawal of consent is recorded under that ID: check its spelling.")
    log_action("restore", get_state_directory(), 1)
