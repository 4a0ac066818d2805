"""The grammatical form of what someone typed, so that a phrase can be found to fit it."""

import re
from dataclasses import dataclass
from typing import Literal

Form = Literal["noun", "adjective", "gerund", "verb", "clause", "words"]


@dataclass(frozen=True)
class UserText:
    form: Form
    text: str
    """Ready for the middle of a sentence: a noun has its article, and a verb or a clause is in the past tense."""
    aim: str | None = None
    """A verb phrase as it follows `to`."""
    passive: bool = False


def sentences_of(text: str) -> list[str]:
    return re.split(r"(?:(?<=[.!?])|(?<=[.!?][”’]))\s+", text)
