//! The module `matchfall._native`, which turns Python's values into the library's and back.

#![expect(clippy::too_many_arguments, reason = "each is a keyword argument in Python")]

mod board;
mod coach;
mod generate;
mod input;
mod moves;
mod options;
mod result;
mod run;
mod solve;
mod zuma;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::board::{Board, read_boards};
    #[pymodule_export]
    use crate::coach::{
        GridHints, GridReview, RowHints, RowReview, check_grid, check_row, hint_grid, hint_row,
        hint_rows,
    };
    #[pymodule_export]
    use crate::generate::{GridLevel, RowLevel, generate_grids, generate_rows};
    #[pymodule_export]
    use crate::solve::{
        GridAnswer, Insertion, RowAnswer, best_insertion, best_insertions, solve_grid, solve_row,
        solve_rows,
    };
    #[pymodule_export]
    use crate::zuma::{ZumaAnswer, ZumaReplay, replay_zuma, solve_zuma, solve_zumas};

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
