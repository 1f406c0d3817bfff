//! Times Zuma's replay and search beside the usual solutions.

#[path = "../tests/textbook/zuma.rs"]
mod textbook;
#[path = "../tests/zuma/volleys.rs"]
mod volleys;

use divan::Bencher;
use matchfall::zuma::{self, Game};
use matchfall::{Budget, Color};
use volleys::Volley;

fn main() {
    divan::main();
}

/// As many shots as blocks, in 26 colors.
#[divan::bench_group(sample_count = 5)]
mod replay {
    use super::*;

    #[divan::bench(consts = [500_000, 5_000_000], args = Volley::ALL)]
    fn matchfall<const SIZE: usize>(bencher: Bencher, volley: Volley) {
        let (row, shots) = volley.make(SIZE, 26);
        bencher.bench_local(|| Game::new(&row).shoot_all(&shots).unwrap());
    }

    #[divan::bench(consts = [500_000], args = Volley::ALL)]
    fn textbook<const SIZE: usize>(bencher: Bencher, volley: Volley) {
        let (row, shots) = volley.make(SIZE, 26);
        bencher.bench_local(|| {
            let mut list = textbook::ArrayList::new(&row);
            shots.iter().for_each(|shot| list.shoot(shot.at, shot.color));
            list
        });
    }
}

#[divan::bench_group(sample_count = 5)]
mod solve {
    use super::*;

    /// A known trap, and the hardest that hill climbing found without and with a run of three.
    const PUZZLES: [&str; 3] =
        ["RRYGGYYRRYYGGYRR GGBBB", "BBAADDCCBBCBBCCB BDCAD", "EAACCBBECCEEEEEE EAABC"];

    fn parse(puzzle: &str) -> [Vec<Color>; 2] {
        let (row, hand) = puzzle.split_once(' ').unwrap();
        [row, hand].map(|letters| letters.bytes().map(Color::from).collect())
    }

    #[divan::bench(args = PUZZLES)]
    fn matchfall(bencher: Bencher, puzzle: &str) {
        let [row, hand] = parse(puzzle);
        bencher.bench_local(|| zuma::solve(&row, &hand, &Budget::default()).unwrap());
    }

    #[divan::bench(args = PUZZLES)]
    fn textbook(bencher: Bencher, puzzle: &str) {
        let [row, hand] = parse(puzzle);
        bencher.bench_local(|| textbook::fewest_shots(&row, &hand));
    }
}
