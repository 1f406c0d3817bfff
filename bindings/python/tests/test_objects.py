import pickle
from xml.etree import ElementTree

import matchfall as mf
import pytest

ROW = ["<i>&", "b", "b", "<i>&"]
RESULTS = [
    mf.solve_row(ROW, goal="score", rules="popstar"),
    mf.best_insertion("AAB", palette="Z"),
    mf.solve_zuma([1, 1], [1]),
    mf.replay_zuma(ROW, [(1, "b"), (0, "new")]),
    mf.solve_grid([ROW]),
    mf.hint_row(ROW),
    mf.hint_grid([ROW]),
    mf.check_row(ROW, [0]),
    mf.check_grid([ROW], "0,1"),
    *mf.generate_rows(details=True),
    *mf.generate_grids(4, 4, details=True),
]


@pytest.mark.parametrize("result", RESULTS, ids=lambda result: type(result).__name__)
def test_results_pickle_and_show_themselves(result):
    twin = pickle.loads(pickle.dumps(result))
    assert {twin} == {result}
    assert twin.text(steps=True) == result.text(steps=True)
    for field in result.to_dict():
        assert f"{field}={getattr(result, field)!r}" in repr(twin)
    picture = ElementTree.fromstring(result._repr_svg_())
    assert {node.tag.split("}")[1] for node in picture.iter()} == {"svg", "title", "rect", "text"}


def test_a_board_plays_copies_and_pickles():
    board = mf.Board("3x2c3s1:1,2,2,1,3,3")
    start = board.copy()
    assert board.legal_moves() == [(0, 0), (0, 1), (1, 1)]
    assert (board.play((1, 0)), board.points, board.left, start.left) == (2, 1, 4, 6)
    with pytest.raises(ValueError, match="the cell is empty"):
        board.play((0, 2))
    twin = pickle.loads(pickle.dumps(board))
    assert twin == board != start
    assert twin.key() == board.key() != start.key()
    assert mf.read_boards(f"{board}\n===\nAA")[0].rows() == board.rows()
