"""The small values inside results, and the error of a batch."""

from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

Click = TypeVar("Click")


class Cell(NamedTuple):
    """A place on a board, counted from 0 at the top left."""

    row: int
    col: int


class Shot(NamedTuple):
    """One block shot into a Zuma row."""

    at: int
    color: str | int


@dataclass(frozen=True)
class Hint(Generic[Click]):
    """A legal click, its group's size, whether it wins, and the fewest blocks found to be left."""

    click: Click
    size: int
    verdict: Literal["winning", "unknown", "losing"]
    left: int


@dataclass(frozen=True)
class IllegalMove:
    """A click that is against the rules: its place in the list, from 0, and the rule."""

    index: int
    reason: str


class BatchError(ValueError):
    """Some rows of a batch failed. `results` has each row's answer or its `ValueError`."""

    results: list[Any]
