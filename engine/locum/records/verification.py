"""The result of verifying a visit's audio with ASR."""

from locum.records.base import Record


class Verification(Record):
    """Error rates are fractions of `words`, ignoring fillers and the spelling of drugs."""

    model: str
    words: int = 0
    dry_error_rate: float
    """The WER of the dry clips, before any was synthesized again."""
    finished_error_rate: float
    voiced_again: tuple[int, ...] = ()
    """The indices of turns whose clip was replaced by a take with fewer errors."""
    flagged: tuple[int, ...] = ()
    """The indices of turns whose dry clip still does not match their text."""
