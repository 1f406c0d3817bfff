from collections.abc import Iterable, Sequence
from typing import (
    Any,
    ClassVar,
    Literal,
    Protocol,
    SupportsIndex,
    TypeAlias,
    final,
    overload,
    type_check_only,
)

from ._types import Cell, Hint, IllegalMove, Shot

__all__ = [
    "Board",
    "GridAnswer",
    "GridHints",
    "GridLevel",
    "GridReview",
    "Insertion",
    "RowAnswer",
    "RowHints",
    "RowLevel",
    "RowReview",
    "ZumaAnswer",
    "ZumaReplay",
    "__version__",
    "best_insertion",
    "best_insertions",
    "check_grid",
    "check_row",
    "generate_grids",
    "generate_rows",
    "hint_grid",
    "hint_row",
    "hint_rows",
    "read_boards",
    "replay_zuma",
    "solve_grid",
    "solve_row",
    "solve_rows",
    "solve_zuma",
    "solve_zumas",
]
__version__: str

@type_check_only
class _Array(Protocol):
    def __array__(self) -> Any: ...

_Block: TypeAlias = str | SupportsIndex
_Row: TypeAlias = str | bytes | Iterable[_Block] | _Array
_Board: TypeAlias = Board | str | bytes | Iterable[Iterable[_Block | None]] | _Array
_Cell: TypeAlias = Sequence[SupportsIndex] | _Array
_Rules: TypeAlias = Literal["samegame", "tatham", "popstar", "blocks"]
_Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
_Verdict: TypeAlias = Literal["winning", "unknown", "losing"]

@type_check_only
class _Result:
    def to_json(self) -> str: ...
    def to_dict(self) -> dict[str, Any]: ...
    def text(self, *, steps: bool = False) -> str: ...
    def svg(self, *, steps: bool = False) -> str: ...

@type_check_only
class _Review(_Result):
    @property
    def legal(self) -> bool: ...
    @property
    def score(self) -> int: ...
    @property
    def left(self) -> int: ...
    @property
    def verdict(self) -> _Verdict: ...
    @property
    def start(self) -> _Verdict: ...
    @property
    def fatal_move(self) -> int | None: ...
    @property
    def illegal(self) -> IllegalMove | None: ...

@type_check_only
class _Level(_Result):
    @property
    def random_left(self) -> float: ...
    @property
    def random_wins(self) -> float: ...

@final
class RowAnswer(_Result):
    @property
    def solvable(self) -> bool: ...
    @property
    def left(self) -> int: ...
    @property
    def clicks(self) -> list[int]: ...
    @property
    def score(self) -> int: ...

@final
class Insertion(_Result):
    @property
    def removed(self) -> int: ...
    @property
    def at(self) -> int: ...
    @property
    def color(self) -> str | int: ...

@final
class GridAnswer(_Result):
    @property
    def score(self) -> int: ...
    @property
    def left(self) -> int: ...
    @property
    def optimal(self) -> bool: ...
    @property
    def unclearable(self) -> bool: ...
    @property
    def clicks(self) -> list[Cell]: ...

@final
class ZumaAnswer(_Result):
    @property
    def solvable(self) -> bool | None: ...
    @property
    def shots(self) -> list[Shot]: ...
    @property
    def optimal(self) -> bool: ...

@final
class ZumaReplay(_Result):
    @property
    def left(self) -> int: ...
    @property
    def row(self) -> str: ...
    @property
    def removed(self) -> list[int]: ...

@final
class RowHints(_Result):
    @property
    def hints(self) -> list[Hint[int]]: ...

@final
class GridHints(_Result):
    @property
    def hints(self) -> list[Hint[Cell]]: ...

@final
class RowReview(_Review): ...

@final
class GridReview(_Review): ...

@final
class RowLevel(_Level):
    @property
    def row(self) -> str: ...
    @property
    def solvable(self) -> bool: ...
    @property
    def left(self) -> int: ...
    @property
    def clicks(self) -> list[int]: ...

@final
class GridLevel(_Level):
    @property
    def board(self) -> str: ...
    @property
    def id(self) -> str | None: ...
    @property
    def clicks(self) -> list[Cell] | None: ...

@final
class Board:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(
        cls, board: _Board, *, rules: _Rules | None = None, min_group: int | None = None
    ) -> Board: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def left(self) -> int: ...
    @property
    def points(self) -> int: ...
    @property
    def score(self) -> int: ...
    @property
    def rules(self) -> _Rules: ...
    @property
    def min_group(self) -> int: ...
    def legal_moves(self) -> list[Cell]: ...
    def play(self, click: _Cell) -> int: ...
    def group(self, click: _Cell) -> list[Cell]: ...
    def copy(self) -> Board: ...
    def key(self) -> bytes: ...
    def rows(self) -> list[list[str | int | None]]: ...
    def tatham_id(self) -> str | None: ...
    def svg(self) -> str: ...
    def __copy__(self) -> Board: ...
    def __deepcopy__(self, memo: object, /) -> Board: ...

def read_boards(text: str | bytes) -> list[Board]: ...
def solve_row(
    row: _Row,
    *,
    goal: Literal["clear", "clicks", "score"] = "clear",
    rules: _Rules | None = None,
    min_group: int | None = None,
    memory: int | None = None,
) -> RowAnswer: ...
def solve_rows(
    rows: Iterable[_Row],
    *,
    goal: Literal["clear", "clicks", "score"] = "clear",
    rules: _Rules | None = None,
    min_group: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> list[RowAnswer]: ...
def best_insertion(
    row: _Row, *, palette: _Row | None = None, memory: int | None = None
) -> Insertion: ...
def best_insertions(
    rows: Iterable[_Row],
    *,
    palette: _Row | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> list[Insertion]: ...
def solve_grid(
    board: _Board,
    *,
    goal: Literal["clear", "score"] = "clear",
    rules: _Rules | None = None,
    min_group: int | None = None,
    time: float | None = None,
    work: float | None = None,
    seed: int = 0,
    threads: int | None = None,
    memory: int | None = None,
) -> GridAnswer: ...
def solve_zuma(
    row: _Row,
    hand: _Row,
    *,
    time: float | None = None,
    work: float | None = None,
    memory: int | None = None,
) -> ZumaAnswer: ...
def solve_zumas(
    rows: Iterable[_Row],
    hand: _Row,
    *,
    time: float | None = None,
    work: float | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> list[ZumaAnswer]: ...
def replay_zuma(row: _Row, shots: str | Iterable[Sequence[_Block]] | _Array) -> ZumaReplay: ...
def hint_row(
    row: _Row,
    *,
    rules: _Rules | None = None,
    min_group: int | None = None,
    memory: int | None = None,
) -> RowHints: ...
def hint_rows(
    rows: Iterable[_Row],
    *,
    rules: _Rules | None = None,
    min_group: int | None = None,
    threads: int | None = None,
    memory: int | None = None,
) -> list[RowHints]: ...
def hint_grid(
    board: _Board,
    *,
    rules: _Rules | None = None,
    min_group: int | None = None,
    time: float | None = None,
    work: float | None = None,
    seed: int = 0,
    threads: int | None = None,
    memory: int | None = None,
) -> GridHints: ...
def check_row(
    row: _Row,
    clicks: str | Iterable[SupportsIndex],
    *,
    rules: _Rules | None = None,
    min_group: int | None = None,
    memory: int | None = None,
) -> RowReview: ...
def check_grid(
    board: _Board,
    clicks: str | Iterable[_Cell],
    *,
    rules: _Rules | None = None,
    min_group: int | None = None,
    time: float | None = None,
    work: float | None = None,
    seed: int = 0,
    threads: int | None = None,
    memory: int | None = None,
) -> GridReview: ...
@overload
def generate_rows(
    length: int = 20,
    *,
    colors: int = 3,
    solvable: bool | None = None,
    family: str | None = None,
    difficulty: _Difficulty | None = None,
    count: int = 1,
    seed: int = 0,
    details: Literal[False] = False,
) -> list[str]: ...
@overload
def generate_rows(
    length: int = 20,
    *,
    colors: int = 3,
    solvable: bool | None = None,
    family: str | None = None,
    difficulty: _Difficulty | None = None,
    count: int = 1,
    seed: int = 0,
    details: Literal[True],
) -> list[RowLevel]: ...
@overload
def generate_grids(
    width: int = 15,
    height: int = 10,
    *,
    colors: int = 3,
    solvable: bool = False,
    difficulty: _Difficulty | None = None,
    count: int = 1,
    seed: int = 0,
    details: Literal[False] = False,
) -> list[Board]: ...
@overload
def generate_grids(
    width: int = 15,
    height: int = 10,
    *,
    colors: int = 3,
    solvable: bool = False,
    difficulty: _Difficulty | None = None,
    count: int = 1,
    seed: int = 0,
    details: Literal[True],
) -> list[GridLevel]: ...
