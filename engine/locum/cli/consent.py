"""`locum consent`: list, withdraw and restore consent to use a voice."""

from argparse import ArgumentParser, Namespace

from locum.cli.forget import add_directories_option, add_erasure_options, run_erasure
from locum.privacy.consent import list_consents
from locum.privacy.discovery import summarize_locations
from locum.privacy.erasure import withdraw_consent
from locum.privacy.reinstatement import restore_consent
from locum.privacy.results import ErasureResult
from locum.storage.exclusions import RESTORE_HINT


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum consent` to `parser`."""
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    listing = actions.add_parser("list", help="show whose voices are matched, and on whose word")
    listing.set_defaults(patient=None)
    removal = actions.add_parser("withdraw", help="remove a matched voice and all that it spoke")
    removal.add_argument("patient", metavar="ID")
    add_erasure_options(removal)
    text = "allow a matched voice again, for a patient who had declined or withdrawn"
    restoration = actions.add_parser("restore", help=text)
    restoration.add_argument("restored_patient", metavar="ID")
    add_directories_option(listing)
    add_directories_option(removal)


def run(args: Namespace) -> int:
    """List, withdraw or restore consent. Return 1 if a withdrawal is incomplete."""
    if "restored_patient" in args:
        restore_consent(args.restored_patient)
        print("A voice may be matched to this patient again, given --consent.")
        return 0
    if args.patient is not None:
        return run_erasure(withdraw_consent, args, _describe_next_step)
    consents = list_consents(args.folders)
    for patient, directory, consent in consents:
        timestamp = f"{consent.recorded_at.astimezone():%Y-%m-%d %H:%M}"
        print(f"{patient}: recorded by {consent.recorded_by} on {timestamp}, in {directory}")
    if not consents:
        print("No consent is recorded in any folder that Locum can read.")
    for location in summarize_locations(args.folders):
        if location.error and not location.is_missing:
            print(f"Not read: {location.directory}: {location.error}")
    return 0


def _describe_next_step(result: ErasureResult) -> list[str]:
    return [f"No voice will be matched to this ID. {RESTORE_HINT}"] if result.is_recorded else []
