"""Decoding of text that users have saved."""

import chardet

from locum.errors import InputError

# Other candidates, Shift-JIS among them, make chardet misread short Windows-1252 text with "µg".
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "euc_kr"),
)
_CHAT_TIME_MARK = b"\x15"


def decode_text(data: bytes, source: object) -> str:
    """Decode `data`, and return it with Unix line endings and no byte order mark.

    Raises `InputError`, naming `source`, if it is binary or valid in none of `_ENCODINGS`.
    """
    encoding = chardet.detect(
        data.replace(_CHAT_TIME_MARK, b" "),  # chardet takes control characters for binary data
        max_bytes=len(data) + 1,
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    try:
        text = data.decode(encoding) if encoding else None
    except UnicodeDecodeError:  # chardet tolerates a truncated last character
        text = None
    if text is None or "\0" in text:
        cause = "it has null bytes" if b"\0" in data else "its encoding is unknown"
        raise InputError(f"{source} is not UTF-8 text ({cause}): save it again as UTF-8.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
