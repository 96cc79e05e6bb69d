"""The patient's speech in a TalkBank CHAT transcript."""

import re
from pathlib import Path

from locum.errors import InputError
from locum.storage.chat_reader import ChatTranscript
from locum.storage.files import read_text


def read_chat(path: Path) -> str:
    """Return the patient's words in the CHAT file at `path`, with repeats and hesitations.

    A pause is "...", and a broken word ends in "-". Raises `InputError` if a turn is malformed, or
    if the file does not identify the patient.
    """
    transcript = ChatTranscript(read_text(path), str(path))
    if (patient := transcript.find_patient_code()) is None:
        raise InputError(f"{path} does not say who the patient is: start their turns with *PAR:.")
    speech = " ".join(text for _, text in transcript.list_utterances({patient}))
    # CHAT puts spaces between Japanese words, which no other Japanese text has.
    return re.sub(r"(?<=[^\x00-\u2fff]) (?=[^\x00-\u2fff])", "", speech)
