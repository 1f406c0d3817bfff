import multiprocessing
import signal
import threading

import matchfall as mf
import pytest

(BOARD,) = mf.generate_grids(30, 30, colors=6)
(ROW,) = mf.generate_rows(10_000)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: mf.solve_grid(BOARD, goal="score", time=3600),
        lambda: mf.solve_row(ROW, goal="score"),
        lambda: mf.solve_rows([ROW[:1000]] * 100_000, goal="score"),
        lambda: mf.generate_rows(200, count=10**7, details=True),
    ],
)
def test_ctrl_c_from_another_thread_stops_a_long_call(endless):
    # The timer's thread can only run if the call has released the GIL.
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            endless()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_batches_run_in_other_processes(method):
    batches = [["ABBA", "AB"], [[1, 1]]]
    expected = list(map(mf.solve_rows, batches))
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.map(mf.solve_rows, batches) == expected
