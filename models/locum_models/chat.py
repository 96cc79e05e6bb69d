"""Requests to the language model, and the tasks that issue them and can be batched."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Message:
    """A chat message."""

    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Request:
    """A reply to sample. Requests with a common prefix share its evaluation."""

    messages: tuple[Message, ...]
    max_tokens: int
    prefill: str = ""
    """The start of the reply, which the model continues. It is not part of `Reply.text`."""
    stop: tuple[str, ...] = ()
    temperature: float = 0.0
    seed: int = 0
    pattern: str | None = None
    """A regular expression that the whole of `Reply.text` must match."""
    logit_bias: tuple[tuple[str, float], ...] = ()
    """Phrases, each with what to add to the logits of its tokens until they have been used."""
    stop_condition: Callable[[str], bool] | None = None
    """Called after each token with the text so far: True ends the reply."""
    thread: int = 0
    """A task that alternates between prompts gives each a number, so that both stay cached."""


@dataclass(frozen=True)
class Reply:
    """The generated `text`. It is not `complete` if `max_tokens` truncated it."""

    text: str
    complete: bool


Task: TypeAlias = Generator[Request, Reply, T]
"""A generator that yields requests, is sent their replies and returns its result."""
