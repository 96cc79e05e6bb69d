"""Cognitive test scales, and the fluency band of each score."""

from typing import Self, get_args

from pydantic import Field, model_validator

from locum.errors import InputError
from locum.records.base import Record
from locum.records.narrative import Fluency
from locum.storage.yaml_io import read_asset

FLUENCIES: tuple[Fluency, ...] = get_args(Fluency)
DEFAULT_SCALE = "hds-r"
_CUSTOM_NAME = "custom scale"
_FIXED_RANGE = "The range of {} is fixed: choose the custom scale to give your own."
_PUBLISHED_CLASS_COUNT = 9


class Scale(Record):
    """A test's range from `worst` to `best`, in points, with its fluency bands."""

    name: str
    worst: float
    best: float
    edges: dict[Fluency, float]
    """Each band's worst score."""
    class_width: float = Field(1, gt=0)

    @model_validator(mode="after")
    def _validate_edges(self) -> Self:
        edges = [self.orient_score(self.edges[name]) for name in FLUENCIES if name in self.edges]
        if self.best == self.worst:
            raise ValueError(f"best and worst must differ, but both are {self.best:g}")
        if edges != sorted(edges, reverse=True) or edges[-1:] != [self.orient_score(self.worst)]:
            raise ValueError(f"edges {self.edges} must run from the best band to {self.worst:g}")
        return self

    @property
    def score_range(self) -> tuple[float, float]:
        return min(self.worst, self.best), max(self.worst, self.best)

    def orient_score(self, score: float) -> float:
        """Return `score`, negated if lower is better on this scale."""
        return score if self.best > self.worst else -score

    def get_fluency(self, score: float) -> Fluency:
        """Return the fluency band that contains `score`."""
        edges = {name: self.orient_score(edge) for name, edge in self.edges.items()}
        return next(f for f in FLUENCIES if f in edges and self.orient_score(score) >= edges[f])


def load_scales() -> dict[str, Scale]:
    """Return the scales that the assets define, by lower-case name."""
    return read_asset("cognition/scales.yaml", dict[str, Scale])


def find_scale(name: str, worst: float | None = None, best: float | None = None) -> Scale:
    """Return the scale `name`, or raise `InputError`. Only "custom" takes `worst` and `best`."""
    name = name.casefold()
    if name == "custom":
        if worst is None or best is None or worst == best:
            raise InputError(
                "A custom scale needs its worst and its best score, which must differ: "
                "--worst 27 --best 0 for PHQ-9."
            )
        return _build_custom_scale(worst, best)
    if name not in load_scales():
        raise InputError(f'There is no scale "{name}": use {", ".join(load_scales())} or custom.')
    if worst is not None or best is not None:
        raise InputError(_FIXED_RANGE.format(name))
    return load_scales()[name]


def choose_scale(
    name: str | None, worst: float | None, best: float | None, stored: Scale | None
) -> Scale:
    """Like `find_scale`, but whatever is None is taken from a cohort's `stored` scale."""
    is_custom = stored is not None and stored.name == _CUSTOM_NAME
    if stored and is_custom and (name or "custom").casefold() == "custom":
        bounds = stored.worst if worst is None else worst, stored.best if best is None else best
        return stored if bounds == (stored.worst, stored.best) else find_scale("custom", *bounds)
    if stored and name is None:
        if worst is not None or best is not None:
            raise InputError(_FIXED_RANGE.format(stored.name))
        return stored
    return find_scale(name or DEFAULT_SCALE, worst, best)


def _build_custom_scale(worst: float, best: float) -> Scale:
    """Four equal bands, and about as many classes as the published study had."""
    edges = {name: best + (worst - best) * n / 4 for n, name in enumerate(FLUENCIES, 1)}
    width = abs(best - worst) / _PUBLISHED_CLASS_COUNT
    edges[FLUENCIES[-1]], width = worst, round(width) or width
    return Scale(name=_CUSTOM_NAME, worst=worst, best=best, edges=edges, class_width=width)
