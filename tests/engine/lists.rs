//! The lexicon, and word lists as people save them.

use boggle::{ErrorKind, Lexicon, ListForm, ListReader};
use proptest::prelude::*;

use crate::support::*;

fn words(reader: ListReader, text: &str) -> String {
    reader.parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).0.words().collect::<Vec<_>>().join(" ")
}

#[test]
fn look_ups_take_any_letter_case() {
    let lexicon = lexicon("part party zoo");
    assert!(lexicon.contains("PaRt") && lexicon.contains("zoo") && !lexicon.contains("par") && !lexicon.contains(""));
    assert!(lexicon.contains_prefix("PAR") && lexicon.contains_prefix("party") && lexicon.contains_prefix(""));
    assert!(!lexicon.contains_prefix("partys") && !lexicon.contains_prefix("part\t") && !lexicon.contains_prefix("a"));
}

#[test]
fn the_embedded_words_are_sorted_and_have_no_junk() {
    let english = Lexicon::english();
    assert!(english.words().is_sorted_by(|a, b| a < b));
    for word in ["zen", "bot", "blog", "email", "emoji", "colour", "color", "wifi", "ox"] {
        assert!(english.contains(word), "{word}");
    }
    for junk in ["xii", "xiv", "dna", "html", "judg", "neglig", "mkay", "dont"] {
        assert!(!english.contains(junk), "{junk}");
    }
}

#[test]
fn every_form_of_list_reads_the_same() {
    for text in [
        "ant\nbee\ncat\n",
        "CAT\nBEE\nANT\nCAT",
        "Ant\nBee\nCat",
        "ant\nBee\ncat",
        "\n  ant \t\n\n,,\nbee,,\n\u{a0}cat\n\n",
        "\"ant\"\n'bee'\n“cat”",
        "ANT;50\nBEE;25\nCAT;50",
        "word,count\nant,12\nbee,7.5\ncat,1e3",
        "12 ant\n7 bee\n3 cat",
        "1. ant\n2) bee\n- cat",
        "rank\tword\n1\tant\n2\tbee\n3\tcat",
        "My spelling list\n================\n\nWord\nant\nbee\ncat",
        "Animals of 2026\n\nword;score\nant;1\nbee;2\ncat;3",
        "# animals\nant\nbee\ncat",
        "ant: an insect\nbee: honey maker\ncat - feline",
        "ANT small insect [n -S]\nBEE honey maker\nCAT feline",
        "word,definition\nant,\"a small, social insect\"\nbee,honey maker\ncat,small feline",
        "Collins words, with definitions\n\nANT\tsmall insect [n]\nBEE\thoney maker [n]\nCAT\tfeline [n]",
        "ant an insect\nbee a maker of honey\ncat a feline",
        "ant\ta word for an insect\nbee\ta maker of honey\ncat\ta small pet",
        "cat, ant, bee",
        "bee cat ant",
        "word;count\nant;1\nbee;NaN\ncat;3\nice cream;4",
        ",kind,word\n0,\"insect, social\",ant\n1,insect,bee\n2,mammal,cat",
        "ant: an insect\nbee,insect\ncat: a pet\nice cream: a dessert",
    ] {
        assert_eq!(words(ListReader::new(), text), "ant bee cat", "{text:?}");
    }
}

#[test]
fn a_first_word_that_is_in_order_is_no_header() {
    assert_eq!(words(ListReader::new(), "word\nwork\nzoo"), "word work zoo");
    assert_eq!(words(ListReader::new(), "word,count,zoo"), "count word zoo");
    assert_eq!(words(ListReader::new(), "zoo\n\nant\nbee"), "ant bee zoo");
}

#[test]
fn an_ambiguous_list_asks_for_its_form() {
    let text = "dog hound\ncat feline\n";
    let error = ListReader::new().parse(text).unwrap_err();
    assert!(error.to_string().contains("words, first or last") && error.line() == Some(1));
    let read = |form| words(ListReader::new().form(form), text);
    assert_eq!(
        [ListForm::Words, ListForm::First, ListForm::Last].map(read),
        ["cat dog feline hound", "cat dog", "feline hound"]
    );
}

#[test]
fn skipped_entries_are_counted_and_never_glued() {
    let text = format!("ant\ndon't\nx-ray\nb52\nice cream\nZeus\nbee\ncat\n{}\n{}", "a".repeat(250), "a".repeat(251));
    let (lexicon, report) = ListReader::new().parse(&text).unwrap();
    assert_eq!(lexicon.words().collect::<Vec<_>>(), [&"a".repeat(250), "ant", "bee", "cat"]);
    assert_eq!(report.skipped(), 6);
    for reason in
        ["3 with more than the alphabet's letters (\"don't\", line 2)", "1 with several", "proper name", "250 letters"]
    {
        assert!(report.to_string().contains(reason), "{report}");
    }
}

#[test]
fn json_that_is_no_list_is_an_error_about_a_list() {
    for text in [r#"["cat", "dog""#, r#"{"pets": ["cat"], "pests": ["rat"]}"#] {
        assert_eq!(ListReader::new().parse(text).unwrap_err().kind(), ErrorKind::WordList, "{text}");
    }
}

#[test]
fn a_missing_or_empty_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.txt");
    let error = Lexicon::read_from(&path).unwrap_err();
    assert_eq!((error.kind(), error.path()), (ErrorKind::Io, Some(path.as_path())));
    std::fs::write(&path, "\n").unwrap();
    assert!(Lexicon::read_from(&path).unwrap_err().to_string().contains("words.txt: holds no words"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn look_ups_agree_with_a_scan(list in prop::collection::vec("[abc]{1,5}", 0..40), probe in "[abc]{0,5}") {
        let lexicon = lexicon(&list.join(" "));
        prop_assert_eq!(lexicon.contains(&probe), list.contains(&probe));
        let rest = lexicon.words().filter(|word| !word.starts_with('b') && *word != probe);
        let unwanted = list.iter().filter(|word| word.starts_with('b')).chain([&probe]);
        prop_assert!(lexicon.without_words(unwanted).words().eq(rest));
        prop_assert_eq!(lexicon.contains_prefix(&probe), list.iter().any(|word| word.starts_with(&probe)));
    }

    #[test]
    fn any_text_is_a_list_or_an_error(text in "[abAé\u{301}'\",;:\t\n1 #-]{0,40}") {
        if let Ok((lexicon, _)) = ListReader::new().parse(&text) {
            prop_assert!(lexicon.words().all(|word| lexicon.contains(word)));
        }
    }
}

#[test]
fn an_odd_first_row_below_a_header_is_still_a_row() {
    let (lexicon, _) = boggle::ListReader::new().parse("word,count\nquite,NaN\ntie,5\nquit,3\nquiet,7\n").unwrap();
    assert!(lexicon.words().eq(["quiet", "quit", "quite", "tie"]));
}

#[test]
fn a_quoted_cell_may_hold_line_ends_and_later_rows_keep_their_numbers() {
    let table = "meaning,word\n\"an insect,\nbee\",ant\n\n\"say \"\"miaow\"\", or purr\",cat\nno,don't\n";
    let (lexicon, report) = ListReader::new().parse(table).unwrap();
    assert!(lexicon.words().eq(["ant", "cat"]) && report.to_string().contains("(\"don't\", line 6)"), "{report}");
}
