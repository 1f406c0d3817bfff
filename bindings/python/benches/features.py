"""Times each feature on one thread, and prints `feature<TAB>small|large<TAB>seconds`."""

import timeit
from collections.abc import Callable, Iterator
from functools import partial

import matchfall as mf

SEED = 2027
Call = Callable[[], object]


def row(length: int, family: str | None = None) -> str:
    return mf.generate_rows(length, family=family, seed=SEED)[0]


def board(width: int, height: int, colors: int) -> str:
    return str(mf.generate_grids(width, height, colors=colors, seed=SEED)[0])


def replay(length: int) -> Call:
    shots = " ".join(f"{i * 7919 % (length // 2)}:{'ABC'[i % 3]}" for i in range(length))
    return partial(mf.replay_zuma, row(length, "no-pairs"), shots)


def check(length: int) -> Call:
    clicks = mf.solve_row(row(length)).clicks
    return partial(mf.check_row, row(length), clicks[: len(clicks) // 2])


def features() -> Iterator[tuple[str, list[Call]]]:
    yield "row", [partial(mf.solve_row, row(n)) for n in (150, 1_000_000)]
    yield "row-score", [partial(mf.solve_row, row(n), goal="score") for n in (50, 500)]
    yield "insert", [partial(mf.best_insertion, row(n)) for n in (100, 1_000_000)]
    yield "zuma-solve", [partial(mf.solve_zuma, row(n), "AABBC") for n in (10, 20)]
    yield "zuma-replay", [replay(n) for n in (100, 500_000)]
    games = [(board(10, 10, 4), 100_000), (board(15, 15, 5), 5_000_000)]
    yield "grid", [partial(mf.solve_grid, b, goal="score", work=w, threads=1) for b, w in games]
    yield "hint-row", [partial(mf.hint_row, row(n)) for n in (40, 2000)]
    boards = [board(6, 5, 3), board(15, 10, 4)]
    yield "hint-grid", [partial(mf.hint_grid, b, work=1_000_000, threads=1) for b in boards]
    yield "check-row", [check(n) for n in (150, 100_000)]
    rows = partial(mf.generate_rows, 150, solvable=True, seed=SEED, details=True)
    yield "gen-row", [partial(rows, count=count) for count in (1, 2000)]
    grids = partial(mf.generate_grids, 15, 10, colors=4, solvable=True, seed=SEED, details=True)
    yield "gen-grid", [partial(grids, count=count) for count in (1, 20)]


def best_time(call: Call) -> float:
    """The best of as many runs as fit in a third of a second."""
    first = timeit.timeit(call, number=1)
    return min([first, *timeit.repeat(call, number=1, repeat=min(1000, int(0.3 / first)))])


if __name__ == "__main__":
    for feature, calls in features():
        for size, call in zip(("small", "large"), calls, strict=True):
            print(f"{feature}\t{size}\t{best_time(call):.9f}", flush=True)
