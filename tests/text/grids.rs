use matchfall::Scoring;
use matchfall::text::{Grid, read_grids};
use proptest::prelude::*;

fn read(text: &str) -> Grid {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[test]
fn every_layout_of_a_game_in_progress_is_one_board() {
    let board = read("....\nA...\nBAB.\nABBC").board;
    for text in [
        "\r\n  ....\r\n  a...\r\n  BaB.\r\n  ABbC\r\n\r\n",
        "....\rA...\rBAB.\rABBC",
        "4 4 3\n----\nR---\nGRG-\nRGGB\n",
        "-1 -1 -1 -1\n0 -1 -1 -1\n1 0 1 -1\n0 1 1 2",
        ",,,\nred,,,\nblue,red,blue,\nred,blue,blue,green\n,,,\n",
        ";;;;\n1;;;;\n2;1;2;;\n1;2;2;3;",
        "\t\t\t\nA\t\t\t\nB\tA\tB\t\nA\tB\tB\tC",
        "\"\",\"\",\"\",\"\"\n\"A\",\"\",\"\",\"\"\n\"B\",\"A\",\"B\",\"\"\n\"A\",\"B\",\"B\",\"C\"",
        "....\n🍎...\n🍌🍎🍌.\n🍎🍌🍌🍇",
        "[[-1,-1,-1,-1],[0,-1,-1,-1],[1,0,1,-1],[0,1,1,2]]",
        "[[-1 -1 -1 -1]\n [ 0 -1 -1 -1]\n [ 1  0  1 -1]\n [ 0  1  1  2]]",
        "Level 1\n....\nA...\nBAB.\nABBC",
        "Tuesday\nFrom the paper\n\n....\nA...\nBAB.\nABBC",
        "# 7\n....\nA...\nBAB.\nABBC",
        "Quiz\n\n....\n0...\n101.\n0112",
        "Board\n....\nA...\nBAB.\nABBC",
        "4x4\n....\nA...\nBAB.\nABBC",
        "Level 1\n. . . .\n1 . . .\n2 1 2 .\n1 2 2 3",
        "one,two,three,four\n.,.,.,.\n1,,,\n2,1,2,\n1,2,2,3",
        "\"....\",\n\"A...\",\n\"BAB.\",\n\"ABBC\",",
        "Level 1\nboard = array([[-1., -1., -1., -1.],\n  [0., -1., -1., -1.],\n  [1., 0., 1., -1.],\n  [0., 1., 1., 2.]]);",
        "Game ID: 4x4:0,0,0,0,1,0,0,0,2,1,2,0,1,2,2,3",
        "My board,,,\n.,.,.,.\n1,,,\n2,1,2,\n1,2,2,3",
        "4x4c3s2:0,0,0,0,1,0,0,0,2,1,2,0,1,2,2,3",
        "Level 1\n4x4r:0,0,0,0,3,0,0,0,2,3,2,0,3,2,2,1\n",
        "```text\nsep=,\nMy game,,,\n,,,\n.,.,.,.\nred,,,\nblue,red,blue,\nred,blue,blue,green\n```",
        "[[null,null,null,null],[0,null,null,null],[1,0,1,null],[0,1,1,2]]",
        "===\n....\nA...\nBAB.\nABBC\n===\n",
    ] {
        assert_eq!(read(text).board, board, "{text:?}");
    }
}

#[test]
fn a_top_row_with_colors_of_its_own_is_no_title() {
    for text in [
        "AA\nBB",
        "ABC\nDDD\nEEE",
        "XYZ\nAAB\nBBA",
        "red red\nblue blue",
        "1 2 3\n3 2 1",
        "2 2\n1 1\n1 1",
    ] {
        assert_eq!(read(text).board.height(), text.lines().count(), "{text:?}");
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let long_name = "A".repeat(70_000) + ",B";
    let (wide, tall) = ("A".repeat(65), "A\n".repeat(65));
    for (text, line, column, cause) in [
        ("ABC\nAB\nABC", 2, 3, "this row has 2 cells"),
        ("AAB\nBB\nBB", 1, 3, "this row has 3 cells"),
        ("XYZ\nBB", 2, 3, "this row has 2 cells"),
        ("Level 1\nAB\nA.", 2, 2, "floats"),
        (".A\n.A", 2, 1, "is empty"),
        ("AB\nAB\n\nAB\nAB", 3, 1, "==="),
        ("Quiz\nABBA\nABBA", 1, 1, "may be a title"),
        ("dark red,\nred,red", 1, 1, "may be a title"),
        ("RGB\n112\n112", 1, 1, "may be a title"),
        ("bomb,wild,A\nA,B,B", 1, 1, "may be a title"),
        ("LEVEL 1\n1 2\n1 2", 1, 1, "may be a title"),
        ("A  B\nAABB", 1, 2, "a space"),
        ("C  D E\nAABBAA", 1, 2, "a space"),
        ("{{1,2},{1,2}}", 1, 1, "piece of a list"),
        ("2x2c3s2 : 1,1,2,2", 1, 1, "game ID"),
        ("[\"AAB\", \"ABB\"]", 1, 2, "rows or blocks"),
        ("[[1,2],[1,2]]\n[[3,3],[4,4]]", 2, 1, "second board"),
        ("```\nAA\n```\n```\nBB\n```", 3, 1, "==="),
        (",0,1\n0,1,2\n1,1,2", 1, 1, "columns' numbers"),
        (&long_name, 1, 1, "longer than"),
        ("0,1,2,3,4\n0,1,0,1,0\n1,1,0,0,1", 1, 1, "columns' numbers"),
        ("3 2 2\nAB\nAB", 1, 1, "says 3 rows"),
        ("ABCDEFGHIJKLMNOPQ", 1, 17, "16 colors"),
        (&wide, 1, 65, "more columns"),
        (&tall, 65, 1, "more rows"),
        ("A\u{7}\nAA", 1, 2, "control"),
        ("2x2:1,2,3", 1, 10, "has 4 numbers"),
        ("2x1c2:1,3", 1, 9, "2 colors"),
        ("5x5c3s2#123", 1, 8, "random seed"),
        ("5x5c3s2", 1, 1, "names a size"),
    ] {
        let error = text.parse::<Grid>().unwrap_err();
        assert!(
            (error.line, error.column) == (line, column) && error.cause.contains(cause),
            "{text:?}: {error}"
        );
    }
}

#[test]
fn boards_after_a_bad_one_are_read() {
    let lines: Vec<_> = read_grids("A\n.\n===\nAA\n===\nAA\nA\n===\n1x1:1\n1x1:9")
        .map(|grid| grid.err().map(|error| error.line))
        .collect();
    assert_eq!(lines, [Some(1), None, Some(7), None, Some(10)]);
}

#[test]
fn a_game_id_brings_its_scoring_and_reads_back() {
    let id = "3x2c4s1:1,0,0,2,3,4";
    assert_eq!(read(id).scoring, Scoring::TathamS1);
    assert_eq!(read(id).tatham_id().unwrap(), id);
    assert_eq!(read("1x1:1").scoring, Scoring::Tatham);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 5000, ..ProptestConfig::default() })]

    #[test]
    fn any_text_reads_or_is_refused_in_place(text in "([aB12 ,.:x#\\[\\]\t\n\n\né]|===|Title|2x1:){0,14}") {
        for grid in read_grids(&text) {
            match grid {
                Ok(grid) => prop_assert!(grid.board.blocks() <= text.len()),
                Err(error) => prop_assert!((1..=text.split('\n').count()).contains(&error.line)),
            }
        }
    }
}

/// Saved by Same Game after five clicks, with the last one undone.
const SAVED: &str = "\
SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :9:Same Game
PARAMS  :7:6x5c3s2
CPARAMS :7:6x5c3s2
DESC    :59:3,2,1,3,1,3,2,3,2,1,1,3,2,3,1,3,1,3,2,2,2,2,2,2,3,1,3,3,2,3
NSTATES :1:6
STATEPOS:1:5
MOVE    :6:M26,27
MOVE    :15:M22,23,26,27,28
MOVE    :14:M6,12,18,19,20
MOVE    :21:M16,20,21,22,25,26,28
MOVE    :29:M9,15,18,19,20,21,24,25,26,27
";

#[test]
fn a_save_file_gives_the_position_at_which_it_was_saved() {
    for text in [SAVED.to_owned(), SAVED.replace('\n', "\r\n")] {
        assert_eq!(read(&text).to_string(), "......\n...3..\n.2.3..\n3333..\n3333..");
    }
    let start = SAVED.lines().find_map(|line| line.strip_prefix("DESC    :")).unwrap();
    let restarted = SAVED.replace("STATEPOS:1:5", "STATEPOS:1:7") + "RESTART :" + start;
    assert_eq!(read(&restarted).board.blocks(), 30);
    for (right, wrong, line) in [
        ("M26,27", "M25,27", 9),
        (":1:5", ":1:8", 8),
        (":15:", ":16:", 10),
        ("9:Same Game", "3:Net", 3),
    ] {
        assert_eq!(SAVED.replace(right, wrong).parse::<Grid>().unwrap_err().line, line);
    }
}
