//! The plain rules, on small cases.

use matchfall::Rules;
use matchfall::grid::{Board, BoardError, Cell, IllegalClick};

use crate::{cells, drawn};

#[test]
fn blocks_fall_and_columns_close() {
    let mut board = drawn("210/011/212");
    assert_eq!(board.legal_moves(Rules::default()), [Cell { row: 0, col: 1 }]);
    assert_eq!(board.play(Cell { row: 1, col: 2 }, Rules::default()), Ok(4));
    assert_eq!(board, drawn("2../00./22."));
    assert_eq!(
        board.group(Cell { row: 2, col: 1 }),
        [Cell { row: 2, col: 1 }, Cell { row: 2, col: 0 }]
    );
    assert_eq!(board.play(Cell { row: 1, col: 0 }, Rules::default()), Ok(2));
    assert_eq!(board.play(Cell { row: 2, col: 0 }, Rules::default()), Ok(3));
    assert_eq!((board.blocks(), board.width(), board.height()), (0, 3, 3));
}

#[test]
fn an_illegal_click_says_why_and_changes_nothing() {
    let mut board = drawn("0./11");
    let mut click =
        |row, col, min| board.play(Cell { row, col }, Rules::default().with_min_group(min));
    assert_eq!(click(0, 2, 2), Err(IllegalClick::Outside { width: 2, height: 2 }));
    assert_eq!(click(0, 1, 0), Err(IllegalClick::Empty));
    assert_eq!(click(0, 0, 2), Err(IllegalClick::TooSmall { size: 1, min_group: 2 }));
    assert_eq!(click(1, 0, 3), Err(IllegalClick::TooSmall { size: 2, min_group: 3 }));
    assert_eq!(board, drawn("0./11"));
}

#[test]
fn a_bad_board_names_the_place() {
    let error = |text| {
        let (width, height, cells) = cells(text);
        Board::new(width, height, cells).unwrap_err()
    };
    assert_eq!(error("01/0./01"), BoardError::Floating { row: 0, col: 1 });
    assert_eq!(error("0../0.1"), BoardError::EmptyColumn { col: 1 });
    assert_eq!(error("0f/g0"), BoardError::TooManyColors { row: 1, col: 0 });
    assert_eq!(error("01/0"), BoardError::WrongLength { expected: 4, found: 3 });
    assert_eq!(error(&"0".repeat(65)), BoardError::TooLarge { width: 65, height: 1 });
}
