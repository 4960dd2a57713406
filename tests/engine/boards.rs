//! Board text.

use boggle::{Board, ErrorKind, Language};
use proptest::prelude::*;

use crate::support::*;

fn message(text: &str) -> String {
    text.parse::<Board>().unwrap_err().to_string()
}

#[test]
fn every_form_reads_as_the_same_board() {
    for text in [
        "stng/eiae/drls/sepo",
        "STNGEIAEDRLSSEPO",
        "STNGEIAEDRLSSEPO\n",
        "STNG EIAE DRLS SEPO",
        "stng,eiae,drls,sepo",
        "s t n g e i a e d r l s s e p o",
        "S T N G | E I A E | D R L S | S E P O",
        "4 4\nS  T  N  G \nE I A E\nD R L S\nS E P O\n",
        "4 4\nSTNGEIAEDRLSSEPO",
        "\n\n  stng\r\n  eiae\r\n\r\n  drls\r\n  sepo\r\n",
        "\u{feff}4,4,,\nS,T,N,G,,\nE,I,A,E,,\nD,R,L,S,,\nS,E,P,O,,\n,,,,,\n",
        "\"S\";\"T\";\"N\";\"G\"\nE\tI\tA\tE\nD, R, L, S\nS\u{a0}E\u{a0}P\u{a0}O",
    ] {
        assert_eq!(board(text).to_string(), "stng/eiae/drls/sepo", "{text:?}");
    }
}

#[test]
fn qu_joins_only_when_the_board_needs_it() {
    for (text, written) in [
        ("quit", "qu/it"),
        ("quiet", "qi/et"),
        ("Qui/et", "qi/et"),
        ("et/qui", "et/qi"),
        ("qui/qua", "qui/qua"),
        ("2 2\nqui\nqua", "qi/qa"),
        ("Qu U\nI T", "qu/it"),
    ] {
        assert_eq!(board(text).to_string(), written, "{text:?}");
    }
}

#[test]
fn single_rows_and_lone_tiles_keep_their_marks() {
    for text in ["cat/", "a/", "th,/", "th,/e", "a,th,e/q,i,t/s,.,r"] {
        assert_eq!(board(text).to_string(), text);
    }
    assert_eq!(board("a#/_b").to_string(), "a./.b");
}

#[test]
fn a_size_shapes_a_run_of_tiles() {
    let sized = |text, size: &str| Board::parse(text, Language::default(), size.parse().ok());
    assert_eq!(sized("abcdef", "2x3").unwrap().to_string(), "abc/def");
    assert!(sized("abcde", "2x3").unwrap_err().to_string().contains("found 5 tiles, but a 2x3 board has 6"));
    assert!(sized("ab/cd/ef", "2x3").unwrap_err().to_string().contains("found 3 rows"));
}

#[test]
fn a_bad_board_gets_its_count_and_its_cure() {
    assert!(message("STNGEIAEDRLSSEP").starts_with("found 15 tiles, which do not fill a square; give 9 or 16"));
    assert!(message("abc\nabcd\nabcd").starts_with("line 1: row 1 has 3 tiles, not 4"));
    assert!(message("ab/c4").starts_with("'4' is not a letter in English"));
    assert!(message("a,,b\nc,d,\n").starts_with("line 1: row 1 has an empty cell"));
    assert!(message(" \n").starts_with("the board is empty"));
    assert!(!message("ab/c\x1b").contains('\x1b'));
}

#[test]
fn json_that_is_no_board_is_an_error_about_a_board() {
    for text in [r#"[["c", "a"], ["t""#, r#"{"rows": 4}"#] {
        assert_eq!(text.parse::<Board>().unwrap_err().kind(), ErrorKind::Board, "{text}");
    }
}

#[test]
fn limits_hold_just_past_their_edge() {
    let kind = |text: &str| text.parse::<Board>().err().map(|error| error.kind());
    assert_eq!(kind("abcdefgh,/"), None);
    assert_eq!(kind("abcdefghi,/"), Some(ErrorKind::Limit));
    assert_eq!(kind("2001 2000\na"), Some(ErrorKind::Limit));
    assert_eq!(kind(&"a".repeat(4_000_001)), Some(ErrorKind::Limit));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_written_form_reads_back(original in boards(4, 4, &["a", "q", "u", "u", "q", "th", "qua", "."])) {
        prop_assert_eq!(board(&original.to_string()), original);
    }

    #[test]
    fn any_text_is_a_board_or_an_error(text in "[aquQ/|,; .#\n2é\u{301}ß\"]{0,14}") {
        if let Ok(read) = text.parse::<Board>() {
            prop_assert_eq!(board(&read.to_string()), read);
        }
    }
}
