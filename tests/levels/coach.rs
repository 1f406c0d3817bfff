use matchfall::coach::{GridGame, Position, Verdict, check, hint};
use matchfall::generate::{Dealer, Family, GridRequest, Random, seeded};
use matchfall::row::Game;
use matchfall::{Budget, Rules};
use rand::seq::IndexedRandom;

fn after<P: Position>(position: &P, click: P::Click) -> P {
    let mut next = position.clone();
    next.play(click).unwrap();
    next
}

fn wins<P: Position>(position: &P) -> bool {
    position.left() == 0
        || position.legal_moves().into_iter().any(|click| wins(&after(position, click)))
}

fn verdict<P: Position>(position: &P) -> Verdict {
    if wins(position) { Verdict::Winning } else { Verdict::Losing }
}

/// Compares the hints, and the review of a random game, with literal play. Tells if a move was fatal.
fn agrees<P: Position>(start: &P, random: &mut Random) -> bool {
    let budget = Budget { time: None, ..Budget::default() };
    let hints = hint(start, &budget).unwrap().hints;
    assert_eq!(hints.len(), start.legal_moves().len());
    assert!(hints.is_sorted_by_key(|hint| hint.verdict));
    for hint in hints {
        let next = after(start, hint.click);
        assert_eq!((hint.verdict, hint.size), (verdict(&next), start.left() - next.left()));
    }

    let (mut position, mut clicks, mut fatal) = (start.clone(), Vec::new(), None);
    while let Some(&click) = position.legal_moves().choose(random) {
        let next = after(&position, click);
        fatal = fatal.or((wins(&position) && !wins(&next)).then_some(clicks.len()));
        clicks.push(click);
        position = next;
        let review = check(start, &clicks, &budget).unwrap();
        assert_eq!(
            (review.fatal_move, review.start, review.verdict),
            (fatal, verdict(start), verdict(&position))
        );
        assert_eq!(
            (review.legal, review.score, review.left),
            (true, position.score(), position.left())
        );
    }
    fatal.is_some()
}

#[test]
fn rows_agree_with_literal_play() {
    let random = &mut seeded(1);
    let games = (0..400).filter(|round| {
        let blocks = Family::Grammar.row(round % 15, 3, random);
        agrees(&Game::new(&blocks, Rules::default().with_min_group(2 + round % 4 / 3)), random)
    });
    assert!(games.count() > 30);
}

#[test]
fn grids_agree_with_literal_play() {
    let random = &mut seeded(1);
    let mut dealer =
        Dealer::new(GridRequest { width: 4, height: 4, colors: 3, solvable: false }, None, 1);
    let mut deal =
        || GridGame::new(dealer.deal(&Budget::default()).unwrap().board, Rules::default());
    assert!((0..100).filter(|_| agrees(&deal(), random)).count() > 10);
}

#[test]
fn a_search_that_runs_out_says_unknown() {
    let request = GridRequest { width: 20, height: 20, colors: 9, solvable: true };
    let dealt = Dealer::new(request, None, 1).deal(&Budget::default()).unwrap();
    let game = GridGame::new(dealt.board, Rules::default());
    let budget = Budget { time: None, work: Some(1000), ..Budget::default() };
    assert!(
        hint(&game, &budget).unwrap().hints.iter().all(|hint| hint.verdict == Verdict::Unknown)
    );
    let review = check(&game, &dealt.solution.unwrap()[..2], &budget).unwrap();
    assert_eq!((review.verdict, review.fatal_move), (Verdict::Unknown, None));
}
