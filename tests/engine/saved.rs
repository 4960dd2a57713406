//! Random boards and lists, written in each form that people save, read back the same.

use std::collections::BTreeSet;

use boggle::internal::{SavedBoards, WordFiles};
use boggle::{Board, Language, Lexicon};
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;

/// What each die shows, row by row.
fn faces(board: &Board) -> Vec<Vec<String>> {
    let face = |tile: &boggle::Tile| match tile.letters().split_at_checked(1) {
        Some((first, rest)) => first.to_uppercase() + rest,
        None => "#".into(),
    };
    board.rows().map(|row| row.iter().map(face).collect()).collect()
}

/// A board in each form.
fn board_forms(board: &Board) -> Vec<String> {
    let (rows, size) = (faces(board), board.size());
    let lines = |write: &dyn Fn(usize, &[String]) -> String| -> String {
        rows.iter().zip(1..).map(|(row, number)| write(number, row) + "\n").collect()
    };
    let rule = format!("|{}\n", "---|".repeat(size.columns()));
    vec![
        format!("{board}\n"),
        format!("{board},,\n"),
        format!("{board}\t12\t30\n"),
        json!(rows).to_string(),
        json!(rows).to_string().replace('"', "'").replace(',', ", "),
        serde_json::to_string_pretty(&json!({"board": board.to_string()})).unwrap(),
        lines(&|_, row| row.join(" ")),
        lines(&|_, row| row.join("\t")),
        lines(&|_, row| row.join(",") + ",,") + ",,,\n",
        lines(&|_, row| format!("\"{}\"", row.join("\";\""))),
        lines(&|_, row| row.join("|")),
        lines(&|number, row| format!("{number}. {}", row.join(" "))),
        lines(&|number, row| {
            format!("| {} |{}", row.join(" | "), if number == 1 { format!("\n{}", rule.trim()) } else { "".into() })
        }),
        lines(&|_, row| format!("│ {} │", row.join(" │ "))),
        format!("```\n{}```\n", lines(&|_, row| row.join(" "))),
        format!("{} {}\n{}", size.rows(), size.columns(), lines(&|_, row| row.join("  "))),
    ]
}

/// A list in each form.
fn list_forms(words: &[String]) -> Vec<String> {
    let lines = |write: &dyn Fn(usize, &str) -> String| -> String {
        words.iter().zip(1..).map(|(word, number)| write(number, word) + "\n").collect()
    };
    let plain = lines(&|_, word| word.into());
    vec![
        plain.clone(),
        plain.to_uppercase(),
        words.join(", ") + ".",
        format!("Spelling list\n{plain}"),
        format!("Week 6: double letters\n\n{}", lines(&|number, word| format!("{number}. {word}"))),
        lines(&|number, word| format!("{number}.{word}")),
        lines(&|_, word| format!("• {word}.")),
        lines(&|_, word| format!("\"{word}\",,")) + ",,\n",
        lines(&|_, word| format!("{word}: a kind of thing")),
        format!("Word,Definition\n{}", lines(&|_, word| format!("{word},\"a large,\nround body\""))),
        format!("ID,Level,Word,Definition\n{}", lines(&|number, word| format!("{number},late,{word},falling water"))),
        format!("My words;;\nNo;Word;Sentence\n{}", lines(&|number, word| format!("{number};{word};Say it twice."))),
        format!("level\tword\n{}", lines(&|_, word| format!("hard\t{word}"))),
        json!(words).to_string(),
        format!("# Week six\n```json\n{:#}\n```\n", json!(words)),
        json!(words).to_string().replace('"', "'"),
        serde_json::to_string_pretty(&json!({"name": "Week six", "words": words})).unwrap(),
        json!(words.iter().map(|word| json!({"id": 1, "word": word, "level": "late"})).collect::<Vec<_>>()).to_string(),
        serde_json::Value::from_iter(words.iter().map(|word| (word.clone(), "a thing"))).to_string(),
    ]
}

/// A text as each of some programs saves it.
fn encodings(text: &str) -> [Vec<u8>; 4] {
    let windows = text.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    [text.into(), format!("\u{feff}{windows}").into(), utf16, text.replace('\n', "\r").into()]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_board_reads_back_from_each_form_alone_under_a_title_and_beside_another(
        board in boards(6, 6, &["a", "e", "s", "t", "n", "q", "u", "th", "."])
            .prop_filter("it has rows and columns", |board| board.size().rows().min(board.size().columns()) > 1)
            .prop_filter("each row has a letter", |board| board.rows().all(|row| row.iter().any(|tile| !tile.is_blocked()))),
    ) {
        for form in board_forms(&board) {
            let read = |text: &str| SavedBoards::parse(text, Language::default(), None).map(|saved| saved.boards).ok();
            prop_assert_eq!(form.parse::<Board>().ok(), Some(board.clone()), "{}", form);
            if !form.starts_with(['[', '{']) {
                prop_assert_eq!(read(&format!("Board of the week\n{form}")), Some(vec![board.clone()]), "{}", form);
                // Two that make a square between them are one board with a gap.
                if 2 * board.size().rows() != board.size().columns() {
                    prop_assert_eq!(read(&format!("{form}\n{form}")), Some(vec![board.clone(); 2]), "{}", form);
                }
            }
        }
    }

    #[test]
    fn a_list_reads_back_from_each_form_as_a_dictionary_and_as_an_option(
        words in prop::collection::btree_set("[bcdfg][aeiou][xz]{1,4}é?", 3..12).prop_map(Vec::from_iter).prop_shuffle(),
        encoding in 0..4_usize,
    ) {
        let file = tempfile::NamedTempFile::new().unwrap();
        let expected = Lexicon::from_words(Language::default(), &words);
        for form in list_forms(&words) {
            std::fs::write(&file, &encodings(&form)[encoding]).unwrap();
            let dictionary = Lexicon::read_from(&file).unwrap_or_else(|error| panic!("{form}: {error}"));
            prop_assert!(dictionary.words().eq(expected.words()), "{}", form);
            let typed = WordFiles::default().words_of(file.path(), Language::default(), |_, _| {}).unwrap();
            let typed: BTreeSet<String> = typed.iter().map(|word| word.to_lowercase()).collect();
            prop_assert_eq!(typed, BTreeSet::from_iter(words.clone()), "{}", form);
        }
    }
}
