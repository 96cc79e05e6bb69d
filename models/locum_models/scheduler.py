"""Continuous batching of language model tasks, with per-request sampling and a prefix cache.

Reading the weights costs the same for one sequence as for thirty, so a batch takes the next token
of every running reply, together with the prompts of new requests.
"""

import itertools
import operator
from collections import deque
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from llguidance import LLMatcher
from numpy.typing import NDArray

from locum_models.chat import Reply, Request, Task
from locum_models.errors import ModelError
from locum_models.llama import BATCH_TOKENS, MAX_SEQUENCES, TILE_TOKENS, BatchToken, LanguageModel

T = TypeVar("T")

_MIN_P = 0.1
"""Tokens less likely than this fraction of the likeliest are never sampled (min-p sampling)."""
_CHEAP_TOKENS = 64
"""Overwriting this many tokens loses only a request's suffix, not a prefix that others reuse."""
DEFAULT_WIDTH = 32
_MIN_SHARED_TOKENS = 16
"""A request waits a step if another is about to read this many tokens of its prompt."""


class _Sampler:
    """Samples one reply, token by token, with the seed and pattern of `request`."""

    def __init__(self, model: LanguageModel, request: Request) -> None:
        self._model, self._request = model, request
        self._rng = np.random.default_rng(request.seed)
        self._output = b""
        self.tokens_left = request.max_tokens
        self._logit_bias = {
            token: bonus
            for phrase, bonus in request.logit_bias
            for token in model.tokenize_text(f" {phrase}")
        }
        self._matcher = None
        if request.pattern is not None:
            grammar = LLMatcher.grammar_from_regex(request.pattern)
            self._matcher = LLMatcher(model.grammar_tokenizer, grammar, log_level=0)
            if self._matcher.is_error():
                raise ValueError(f"Request.pattern is invalid: {self._matcher.get_error()}")

    def sample_next(self, logits: NDArray[np.float32]) -> int | Reply:
        """Return the next token from `logits` or, at the end, the reply."""
        for token, bonus in self._logit_bias.items():
            logits[token] += bonus
        token = self._sample_token(logits)
        if not self._is_allowed(token):  # masking the whole vocabulary is slow, and seldom needed
            assert self._matcher is not None
            mask = np.frombuffer(self._matcher.compute_logit_bias(), np.uint8)
            token = self._sample_token(np.where(mask[: len(logits)], logits, -np.inf))
        self._logit_bias.pop(token, None)
        ended = self._model.is_end_token(token)
        if not ended:
            self._output += self._model.decode_token(token)
            if self._matcher is not None:
                self._matcher.consume_token(token)
                ended = self._matcher.is_stopped()
        self.tokens_left -= 1

        text = self._output.decode(errors="ignore")  # a token can end inside a character
        if stops := [text.index(stop) for stop in self._request.stop if stop in text]:
            return Reply(text[: min(stops)], complete=True)
        if ended or (self._request.stop_condition and self._request.stop_condition(text)):
            return Reply(text, complete=True)
        return token if self.tokens_left > 0 else Reply(text, complete=False)

    def _is_allowed(self, token: int) -> bool:
        if self._matcher is None:
            return True
        if self._model.is_end_token(token):
            return bool(self._matcher.is_accepting())
        return bool(self._matcher.validate_tokens([token]))

    def _sample_token(self, logits: NDArray[np.float32]) -> int:
        if self._request.temperature == 0:
            return int(logits.argmax())
        max_logit = logits.max()
        candidates = np.flatnonzero(logits >= max_logit + np.log(_MIN_P))
        weights = np.exp((logits[candidates] - max_logit).astype(float) / self._request.temperature)
        return int(self._rng.choice(candidates, p=weights / weights.sum()))


def _count_common_prefix(first: list[int], second: list[int]) -> int:
    differences = itertools.compress(itertools.count(), map(operator.ne, first, second))
    return next(differences, min(len(first), len(second)))


class _PromptCache:
    """The tokens that each sequence of `model` has evaluated, so that none is evaluated twice."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model
        self.tokens: list[list[int]] = [[] for _ in range(MAX_SEQUENCES)]
        # llama.cpp does not report its cache usage. With IDs, a shared cell counts once.
        self._cells: list[list[int]] = [[] for _ in range(MAX_SEQUENCES)]
        self._cell_ids = itertools.count()
        self._owners: dict[int, tuple[int, Hashable]] = {}
        for sequence in range(MAX_SEQUENCES):
            model.truncate_sequence(sequence)

    def find_prefix(self, prompt: list[int]) -> tuple[int, int]:
        """Return the length and the sequence of the longest cached prefix of `prompt`."""
        # The last token is always read again, because its logits are not kept.
        reusable = prompt[:-1]
        lengths = [_count_common_prefix(tokens, reusable) for tokens in self.tokens]
        if not self._model.can_rewind:
            lengths = [n * (n == len(t)) for n, t in zip(lengths, self.tokens, strict=True)]
        return max(lengths), lengths.index(max(lengths))

    def acquire_sequence(self, call: "_Call[T]", running: Collection[int]) -> int:
        """Return a sequence, not in `running`, with the longest cached prefix for `call`."""
        prompt, caller = call.prompt, (call.index, call.request.thread)
        idle = [sequence for sequence in range(MAX_SEQUENCES) if sequence not in running]

        def rank_sequence(sequence: int) -> tuple[bool, bool, int, int]:
            kept = _count_common_prefix(self.tokens[sequence], prompt)
            lost = max(len(self.tokens[sequence]) - kept, _CHEAP_TOKENS)
            owner = self._owners.get(sequence)
            return owner == caller, owner is None, -lost, kept

        sequence = max(idle, key=rank_sequence)
        self._owners[sequence] = caller
        length, source = self.find_prefix(prompt)
        if source == sequence:
            self._truncate_sequence(sequence, length)
        else:
            self._truncate_sequence(sequence, 0)
            if length:
                self._model.share_prefix(source, sequence, length)
            self.tokens[sequence] = self.tokens[source][:length]
            self._cells[sequence] = self._cells[source][:length]
        return sequence

    def release_task(self, task: int) -> None:
        """Free the sequences of `task`. Their tokens stay cached for later prompts."""
        self._owners = {s: owner for s, owner in self._owners.items() if owner[0] != task}

    def append_token(self, sequence: int, token: int) -> int:
        """Record that `sequence` evaluates `token`, and return its position."""
        self.tokens[sequence].append(token)
        self._cells[sequence].append(next(self._cell_ids))
        return len(self.tokens[sequence]) - 1

    def reserve_cells(self, needed: int, running: Collection[int]) -> bool:
        """Evict idle sequences, unowned ones first, and return whether `needed` tokens fit."""
        if self._count_cells(running) + needed > self._model.capacity:
            return False
        idle = [s for s in range(MAX_SEQUENCES) if s not in running and self.tokens[s]]
        for sequence in sorted(idle, key=lambda s: s in self._owners):
            if self._count_cells(range(MAX_SEQUENCES)) + needed <= self._model.capacity:
                break
            self._truncate_sequence(sequence, 0)
        return True

    def _count_cells(self, sequences: Collection[int]) -> int:
        return len(set[int]().union(*(self._cells[sequence] for sequence in sequences)))

    def _truncate_sequence(self, sequence: int, length: int) -> None:
        if length < len(self.tokens[sequence]):
            self._model.truncate_sequence(sequence, length)
            del self.tokens[sequence][length:], self._cells[sequence][length:]


@dataclass(eq=False)
class _Call(Generic[T]):
    index: int
    task: Task[T]
    request: Request
    prompt: list[int]
    sampler: _Sampler
    unread: deque[int]


class Scheduler(Generic[T]):
    """Runs up to `width` of `tasks` at a time, in order. It needs exclusive use of `model`."""

    def __init__(
        self, model: LanguageModel, tasks: Iterable[Task[T]], width: int = DEFAULT_WIDTH
    ) -> None:
        self._model = model
        self._tasks = enumerate(tasks)
        self._width = min(width, MAX_SEQUENCES)
        self._cache = _PromptCache(model)
        self._waiting: list[_Call[T]] = []
        self._running: dict[int, _Call[T]] = {}
        self._finished: list[tuple[int, T]] = []
        self.tokens_read = 0
        self.tokens_written = 0

    def run_batches(self) -> Iterator[list[tuple[int, T]]]:
        """After each batch, yield the index and result of every task that it finished."""
        while True:
            while len(self._waiting) + len(self._running) < self._width and not self._finished:
                if (entry := next(self._tasks, None)) is None:
                    break
                self._resume_task(*entry, None)
            if not self._finished:
                if not self._waiting and not self._running:
                    return
                self._admit_requests()
                self._decode_batch()
            finished, self._finished = self._finished, []
            yield finished

    def _resume_task(self, index: int, task: Task[T], reply: Reply | None) -> None:
        try:
            request = next(task) if reply is None else task.send(reply)
            while isinstance(prompt := self._tokenize_request(request), ModelError):
                request = task.throw(prompt)
        except StopIteration as end:
            self._cache.release_task(index)
            self._finished.append((index, end.value))
            return
        sampler = _Sampler(self._model, request)
        self._waiting.append(_Call(index, task, request, prompt, sampler, deque()))

    def _tokenize_request(self, request: Request) -> list[int] | ModelError:
        prompt = self._model.tokenize_chat(request.messages, request.prefill)
        if len(prompt) + request.max_tokens <= self._model.context_length:
            return prompt
        return ModelError(
            f"A prompt of {len(prompt)} tokens and a reply of {request.max_tokens} do not fit the "
            f"{self._model.context_length}-token context of {self._model.name}."
        )

    def _admit_requests(self) -> None:
        for call in sorted(self._waiting, key=lambda call: call.index):
            cached, _ = self._cache.find_prefix(call.prompt)
            if self._model.can_rewind and any(
                _count_common_prefix(other.prompt, call.prompt) > cached + _MIN_SHARED_TOKENS
                for other in self._running.values()
            ):
                continue
            sequence = self._cache.acquire_sequence(call, self._running)
            call.unread = deque(call.prompt[cached:])
            calls = [*self._running.values(), call]
            reserved = sum(len(c.unread) + c.sampler.tokens_left for c in calls)
            if not self._cache.reserve_cells(reserved, {*self._running, sequence}):
                return
            self._waiting.remove(call)
            self._running[sequence] = call

    def _decode_batch(self) -> None:
        unread = sum(len(call.unread) for call in self._running.values())
        batch_size = min(BATCH_TOKENS, TILE_TOKENS * max(1, round(unread / TILE_TOKENS)))
        batch: list[BatchToken] = []
        for sequence, call in sorted(self._running.items(), key=lambda item: len(item[1].unread)):
            while call.unread and len(batch) < batch_size:
                token = call.unread.popleft()
                position = self._cache.append_token(sequence, token)
                batch.append(BatchToken(token, position, sequence, needs_logits=not call.unread))
        self.tokens_read += len(batch)
        for sequence, logits in self._model.decode_batch(batch).items():
            call = self._running[sequence]
            self.tokens_written += 1
            if isinstance(step := call.sampler.sample_next(logits), Reply):
                del self._running[sequence]
                self._resume_task(call.index, call.task, step)
            else:
                call.unread.append(step)


def run_tasks(
    model: LanguageModel, tasks: Iterable[Task[T]], width: int = DEFAULT_WIDTH
) -> Iterator[tuple[int, T]]:
    """Yield the index and result of each of `tasks` as it finishes, running `width` at a time.

    A prompt that does not fit the context of `model` raises `ModelError` inside its task.
    """
    for finished in Scheduler(model, tasks, width).run_batches():
        yield from finished
