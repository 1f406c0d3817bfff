use std::collections::HashSet;

use matchfall::generate::{Dealer, Difficulty, Family, GridRequest, Request, RowRequest, seeded};
use matchfall::grid::{Board, Cell};
use matchfall::{Budget, Color, Goal, Rules, generate, insert, row, zuma};

fn deal<R: Request>(request: R, count: usize) -> Vec<R::Puzzle> {
    let mut dealer = Dealer::new(request, None, 7);
    (0..count).map(|_| dealer.deal(&Budget::default()).unwrap()).collect()
}

fn is_solvable(blocks: &[Color]) -> bool {
    row::solve(blocks, Goal::Clear, Rules::default(), &Budget::default()).unwrap().solvable
}

fn rows(length: usize, colors: usize, solvable: bool) -> RowRequest {
    RowRequest { length, colors, solvable: Some(solvable), family: None }
}

#[test]
fn rows_meet_the_request() {
    for length in (2..12).chain([40, 150, 3000]) {
        for colors in [2, 3, 4, 26] {
            for solvable in [true, false] {
                for row in deal(rows(length, colors, solvable), 5) {
                    assert_eq!((row.len(), is_solvable(&row)), (length, solvable));
                    assert!(row.iter().all(|&color| usize::from(color) < colors));
                }
            }
        }
    }
}

#[test]
fn families_have_the_length_asked_for() {
    for family in Family::ALL {
        for length in 0..40 {
            assert_eq!(family.row(length, 3, &mut seeded(1)).len(), length, "{family:?}");
        }
    }
}

#[test]
fn small_solvable_rows_are_all_dealt() {
    // OEIS A035615 counts 26 of length 6.
    assert_eq!(deal(rows(6, 2, true), 500).into_iter().collect::<HashSet<_>>().len(), 26);
}

#[test]
fn most_unsolvable_rows_are_near_misses() {
    let is_near = |row: &&Vec<Color>| {
        let changed = |place, color| [&row[..place], &[color], &row[place + 1..]].concat();
        (0..row.len()).any(|place| (0..5).any(|color| is_solvable(&changed(place, color))))
    };
    assert!(deal(rows(40, 5, false), 60).iter().filter(is_near).count() > 30);
}

#[test]
fn random_play_clicks_each_run_with_even_odds() {
    // Of the two clicks on AABBA, one wins and the other leaves a block.
    let games = RowRequest::random_games(&vec![0, 0, 1, 1, 0], 4000, &mut seeded(1));
    assert!(games.iter().all(|&left| left <= 1));
    assert!((1850..2150).contains(&games.iter().sum::<usize>()));
}

#[test]
fn difficulties_do_not_overlap() {
    fn check<R: Request + Copy>(request: R) {
        let measures = Difficulty::ALL.map(|difficulty| {
            let mut dealer = Dealer::new(request, Some(difficulty), 3);
            let mut measure = || {
                let puzzle = dealer.deal(&Budget::default()).unwrap();
                dealer.measure(&puzzle).random_left
            };
            let mut measures = [(); 6].map(|()| measure());
            measures.sort_by(f64::total_cmp);
            measures
        });
        assert!(measures.as_flattened().is_sorted(), "{measures:?}");
    }
    check(rows(30, 3, true));
    check(GridRequest { width: 6, height: 5, colors: 3, solvable: true });
}

#[test]
fn solvable_boards_come_with_clicks_that_empty_them() {
    let sizes = [
        (2, 1),
        (1, 2),
        (3, 1),
        (1, 7),
        (40, 1),
        (1, 40),
        (2, 2),
        (3, 3),
        (12, 2),
        (2, 12),
        (9, 3),
        (15, 10),
    ];
    for (width, height) in sizes {
        for colors in [1, 2, 3, 5, 16] {
            for mut dealt in deal(GridRequest { width, height, colors, solvable: true }, 2) {
                assert_eq!(dealt.board.blocks(), width * height);
                for click in dealt.solution.unwrap() {
                    dealt.board.play(click, Rules::default()).unwrap();
                }
                assert_eq!(dealt.board.blocks(), 0);
            }
        }
    }
}

#[test]
fn built_boards_have_as_many_equal_neighbours_as_random_ones() {
    let boards = deal(GridRequest { width: 15, height: 15, colors: 9, solvable: true }, 6);
    for (down, across) in [(0, 1), (1, 0)] {
        let equal = |board: &Board| {
            let cells = (0..15).flat_map(|row| (0..15).map(move |col| (row, col)));
            cells
                .filter(|&(row, col)| {
                    board.get(Cell { row, col })
                        == board.get(Cell { row: row + down, col: col + across })
                })
                .count()
        };
        let share = boards.iter().map(|dealt| equal(&dealt.board)).sum::<usize>() as f64
            / (6.0 * 15.0 * 14.0);
        assert!((share * 9.0 - 1.0).abs() < 0.2, "{share}");
    }
}

#[test]
fn insertion_and_zuma_puzzles_can_be_emptied() {
    let (random, budget) = (&mut seeded(1), &Budget::default());
    for length in [4, 9, 16] {
        let row = generate::insertion_puzzle(length, 3, random, budget).unwrap();
        assert_eq!(insert::solve(&row, &[0, 1, 2], budget).unwrap().unwrap().removed, length + 1);
        let [row, hand] = generate::zuma_puzzle(length, 3, random, budget).unwrap();
        assert_eq!(
            (row.len(), zuma::solve(&row, &hand, budget).unwrap().solvable),
            (length, Some(true))
        );
    }
}
