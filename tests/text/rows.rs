use matchfall::text::{Row, read_grid_clicks, read_row_clicks, read_shots};
use proptest::prelude::*;

#[test]
fn every_spelling_of_abba_is_one_row() {
    for text in [
        "ABBA",
        "abba",
        "aBbA",
        " ABBA\t\r\n",
        "\u{feff}ABBA",
        "\"ABBA\"",
        "ABBA,,,",
        "A B B A",
        "A\tB  B\u{a0}A",
        "A,B,B,A",
        "A, B, B, A,",
        "A;B;B;A",
        "A|B|B|A",
        "A, B B; A",
        "\"A,B,B,A\"",
        "\"A\",\"B\",\"B\",\"A\"",
        "['a', 'b', 'b', 'a']",
        "[10, 11, 11, 10]",
        "[1 2 2 1]",
        "(1, 2, 2, 1)",
        "(A B B A)",
        "light blue\tred\tred\tlight blue",
        "```\nABBA\n```\n",
        "1,2.0,02,1.00E+00",
        "ABＢａ",
        "[\n 1,\n 2,\n 2,\n 1\n]",
        "red blue Blue RED",
        "dark red,red,red,dark red",
        "🍎🍌🍌🍎",
        "👨‍👩‍👧🇫🇷🇫🇷👨‍👩‍👧",
        "❤️★★❤",
        "éöÖe\u{301}",
        "ΣббΣ",
        "σxxς",
        "())(",
    ] {
        assert_eq!(text.parse::<Row>().unwrap().blocks, [0, 1, 1, 0], "{text:?}");
    }
}

#[test]
fn lists_hold_no_block_one_block_or_hundreds_of_colors() {
    assert!("[]".parse::<Row>().unwrap().blocks.is_empty());
    assert_eq!("[10]".parse::<Row>().unwrap().blocks, [0]);
    let colors: Vec<u16> = (0..900).collect();
    assert_eq!(format!("{colors:?}").parse::<Row>().unwrap().blocks, colors);
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, column, cause) in [
        ("é\u{7}B", 2, "control character (U+0007)"),
        ("red b\u{202e}lue", 6, "invisible character (U+202E)"),
        ("AB\u{fffd}", 3, "not valid text"),
        ("[ABBA", 1, "not a block"),
        ("]", 1, "not a block"),
        ("A,,B", 3, "missing"),
        ("[1, 2", 1, "no partner"),
        ("[1,2],[3]", 5, "second list"),
    ] {
        let error = text.parse::<Row>().unwrap_err();
        assert!(error.column == column && error.cause.contains(cause), "{text:?}: {error}");
    }
    let too_many = format!("{:?}", (0..70_000).collect::<Vec<u32>>());
    assert!(too_many.parse::<Row>().unwrap_err().cause.contains("more colors"));
}

#[test]
fn colors_keep_the_rows_spelling() {
    let mut row: Row = "Red blue".parse().unwrap();
    assert_eq!(row.read_colors("RED").unwrap(), [0]);
    assert_eq!(row.read_colors("green BLUE").unwrap(), [2, 1]);
    assert_eq!((row.palette.name(0), row.blocks.len()), ("Red", 2));
}

#[test]
fn a_name_of_several_words_stays_one_color() {
    let mut row: Row = r#"dark red,blue,"A B""#.parse().unwrap();
    for hand in ["Dark Red", "dark red,", "[dark red]", r#"["dark red"]"#, "['dark red']"] {
        assert_eq!(row.read_colors(hand).unwrap(), [0], "{hand}");
    }
    assert_eq!(row.read_colors("blue blue").unwrap(), [1, 1]);
    for (blocks, text) in [(vec![0], r#"["dark red"]"#), (vec![0, 2], r#"[dark red, "A B"]"#)] {
        assert_eq!(text.parse::<Row>().unwrap().blocks.len(), blocks.len());
        assert_eq!(Row { blocks, ..row.clone() }.to_string(), text);
    }
    assert_eq!(row.colors_named(["x, y", "BLUE"]).unwrap(), [3, 1]);
    assert_eq!(row.blocks, [0, 1, 2]);
}

#[test]
fn moves_come_as_text_or_json_in_or_out_of_a_fence() {
    for text in ["1 0", "[1, 0]", "```\n1,0\n```", "```json\n{\"left\":0,\"clicks\":[1,0]}\n```"] {
        assert_eq!(read_row_clicks(text).unwrap(), [1, 0], "{text:?}");
    }
    for text in ["0:A", "```\n1\n0 a\n```", r#"[{"at":0,"color":"A"}]"#] {
        assert_eq!(read_shots(text, &mut Row::default()).unwrap().len(), 1, "{text:?}");
    }
    assert!(
        read_grid_clicks(r#"{"clicks":null}"#).unwrap_err().cause.contains("no list of clicks")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 3000, ..ProptestConfig::default() })]

    #[test]
    fn any_text_reads_or_is_refused_in_place(text in "[aB1 ,;:\\[\\]\"'(){}\\-\r\n\té🍎\u{301}\u{0}]{0,12}") {
        let errors = [
            text.parse::<Row>().err(),
            read_shots(&text, &mut Row::default()).err(),
            read_row_clicks(&text).err(),
            read_grid_clicks(&text).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert!((1..=text.len() + 1).contains(&error.line) && (1..=text.len() + 1).contains(&error.column));
        }
    }

    #[test]
    fn a_written_row_reads_back(text in "[aB1 ,()'é🍎|]{0,8}") {
        if let Ok(row) = text.parse::<Row>() {
            prop_assert_eq!(row.to_string().parse::<Row>().map(|row| row.blocks), Ok(row.blocks));
        }
    }
}
