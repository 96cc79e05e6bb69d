"""A speaker's consent to a synthetic voice made from their recordings."""

import getpass
from datetime import UTC, datetime
from typing import Self

from pydantic import AwareDatetime, Field

from locum.records.base import Record
from locum.records.persona import Text


def get_user_name() -> str:
    """Return the login name, or a placeholder: container and cluster accounts may have none."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unnamed account"


class ConsentOptions(Record):
    """The options shared by every step that matches voices."""

    consent: bool = False
    """Record that consent was given to a synthetic voice like the speaker's own."""
    consent_by: str | None = Field(None, max_length=80, pattern=r"\S", title="Consent recorded by")
    """Who records it. By default, whoever is logged in."""


class Consent(Record):
    """A staff member's attestation of consent. The signed form stays with the clinic."""

    recorded_by: Text
    recorded_at: AwareDatetime

    @classmethod
    def record_now(cls, recorded_by: str | None = None) -> Self:
        """Return a consent dated now, attested by `recorded_by` or else by the current user."""
        recorded_at = datetime.now(UTC).replace(microsecond=0)
        return cls(recorded_by=recorded_by or get_user_name(), recorded_at=recorded_at)
