import itertools

import matchfall as mf
import numpy as np
import pytest

BOARD = "ABB\nACC"


def test_rows_follow_their_options():
    assert not mf.solve_row("ABBAAAAB").solvable
    assert mf.solve_row("122223331", goal="score", rules="blocks").score == 29
    assert len(mf.solve_row("AABBAA", goal="clicks").clicks) == 2
    assert [mf.solve_row("BBBRRRRRRGGGB", min_group=m).solvable for m in (3, 4)] == [True, False]


@pytest.mark.parametrize(
    "row",
    [b"A B B A", "aBbA\r\n", ["red", "a, b", "a, b", "red"], (0, -1, -1, 0), [2**70, 1, 1, 2**70]]
    + [np.array([5, 9, 9, 5], dtype=kind) for kind in ("u1", "i8", "f4", "U1")],
)
def test_every_form_of_a_row_is_the_same_row(row):
    assert mf.solve_row(row) == mf.solve_row("ABBA")


@pytest.mark.parametrize(
    "board",
    [[".B\n", "AA\n"], [[None, "blue"], ["red", "red"]], np.array([[-1, 7], [0, 0]], order="F")],
)
def test_every_form_of_a_board_is_the_same_board(board):
    assert mf.solve_grid(board) == mf.solve_grid(".B\nAA")


def test_colors_come_back_as_they_were_given():
    assert mf.best_insertion(["red", "blue", "red"]).color == "blue"
    assert mf.best_insertion([10, 1, 10], palette=[2, 1]).color == 1
    assert mf.solve_zuma([10, 10, 1, 1], [1, 2, 10]).solvable
    assert mf.Board(np.array([[-1, 7], [0, 0]])).rows() == [[None, 7], [0, 0]]


def test_zuma_shots_replay():
    shots = mf.solve_zuma("WWRRBBWW", "WRBRW").shots
    assert len(shots) == 2
    assert mf.replay_zuma("WWRRBBWW", shots).left == 0
    assert mf.replay_zuma("ACCBA", "1:B 0:A").row == "AABCCBA"


def test_hints_and_checks():
    assert mf.hint_row("AABBA").hints[0] == mf.Hint(2, 2, "winning", 0)
    assert mf.hint_grid(BOARD).hints[0].verdict == "winning"
    assert mf.check_grid(BOARD, mf.solve_grid(BOARD).clicks).left == 0
    assert mf.check_grid(BOARD, [(0, 0), (99, 0)]).illegal.index == 1


def test_dealt_puzzles_are_as_ordered():
    assert not any(a.solvable for a in mf.solve_rows(mf.generate_rows(solvable=False, count=9)))
    (level,) = mf.generate_grids(5, 4, solvable=True, seed=3, details=True)
    assert mf.generate_grids(5, 4, solvable=True, seed=3) == [mf.Board(level.board)]
    assert mf.check_grid(level.id, level.clicks).left == 0


@pytest.mark.parametrize("threads", [1, 3])
def test_batches_agree_with_single_calls(threads):
    rows = list(itertools.product([0, 1, 2], repeat=6))
    assert mf.solve_rows(np.array(rows), threads=threads) == list(map(mf.solve_row, rows))
    assert mf.best_insertions(iter(rows), threads=threads) == list(map(mf.best_insertion, rows))
    assert mf.hint_rows(rows, threads=threads) == list(map(mf.hint_row, rows))
    assert mf.solve_zumas(rows, [0], threads=threads) == [mf.solve_zuma(r, [0]) for r in rows]
    assert mf.solve_rows([], threads=threads) == []


def test_a_failed_batch_keeps_its_answers():
    with pytest.raises(mf.BatchError, match=r"rows\[1\]: line 1, column 3") as caught:
        mf.solve_rows(["AA", "A,,B", "AB"])
    assert caught.value.results[::2] == mf.solve_rows(["AA", "AB"])


@pytest.mark.parametrize("number", [-1, 2**64, 10**400, -(10**400)])
@pytest.mark.parametrize(
    "option", ["min_group", "time", "work", "seed", "threads", "memory", "click", "length", "shot"]
)
def test_numbers_out_of_range_are_value_errors(option, number):
    call = {
        "click": lambda: mf.Board(BOARD).play((0, number)),
        "length": lambda: mf.generate_rows(number),
        "shot": lambda: mf.replay_zuma("AB", [(number, "A")]),
    }.get(option, lambda: mf.solve_grid(BOARD, **{option: number}))
    with pytest.raises(ValueError, match="must be"):
        call()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: mf.solve_row("AA", goal="win"), ValueError, "one of clear, clicks, score"),
        (lambda: mf.solve_row(range(70_000)), ValueError, "more colors than the limit"),
        (lambda: mf.solve_grid("A\n."), ValueError, "floats above"),
        (lambda: mf.replay_zuma("AB", [(9, "A")]), ValueError, "shot 1: index 9"),
        (lambda: mf.solve_row({1, 2}), TypeError, "not a set"),
        (lambda: mf.solve_rows("ABBA"), TypeError, "many rows"),
        (lambda: mf.solve_grid([1, 2]), TypeError, "a board is"),
    ],
)
def test_bad_input_names_its_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()
