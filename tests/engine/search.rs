//! The recursive search.

use std::collections::BTreeSet;

use boggle::{Board, ErrorKind, Lexicon, Rules, find_words};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn equal_letters_side_by_side_are_two_dice() {
    assert_eq!(found("bo/ko", "book boo bok"), "bok boo book");
}

#[test]
fn no_die_is_used_twice() {
    assert_eq!(found("to/xp", "top tot toot pop"), "top");
}

#[test]
fn nothing_wraps_round_an_edge() {
    assert_eq!(found("xxca/txxx", "cat"), "");
    assert_eq!(found("txca/", "cat"), "");
    assert_eq!(found("t/x/c/a", "cat"), "");
}

#[test]
fn all_eight_neighbours_touch() {
    assert_eq!(found("abc/doe/fgh", "aoh hoa bog gob cof foc doe eod"), "aoh bog cof doe eod foc gob hoa");
}

#[test]
fn a_word_with_many_paths_counts_once() {
    assert_eq!(found("ebe/efe", "bee beef fee be feeble"), "bee beef fee");
}

#[test]
fn qu_is_two_letters_on_one_die() {
    let solution = find_words(&board("qi/et"), &Lexicon::english(), Rules::CLASSIC).unwrap();
    let quite = solution.get("QUITE").unwrap();
    assert_eq!((quite.length(), quite.path().len(), quite.points()), (5, 4, 2));
}

#[test]
fn qat_needs_plain_q() {
    let has_qat = |rules| find_words(&board("qa/t."), &Lexicon::english(), rules).unwrap().get("qat").is_some();
    assert!(!has_qat(Rules::CLASSIC));
    assert!(has_qat(Rules::CLASSIC.with_plain_q(true)));
}

#[test]
fn length_has_no_cap() {
    assert_eq!(found("impr/isse/on..", "impression"), "impression");
}

#[test]
fn a_board_may_have_no_words() {
    assert!(find_words(&board("xxxx/xxxx/xxxx/xxxx"), &Lexicon::english(), Rules::SOLO).unwrap().words().is_empty());
}

#[test]
fn one_letter_everywhere_is_refused() {
    let error =
        find_words(&board(&"a".repeat(36)), &lexicon(&format!("{}b", "a".repeat(30))), Rules::SOLO).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
}

#[test]
fn each_rule_set_has_its_points() {
    let points =
        |name: &str| [2, 3, 4, 5, 6, 7, 8, 9, 10].map(|letters| name.parse::<Rules>().unwrap().points(letters));
    assert_eq!(points("solo"), [1; 9]);
    assert_eq!(points("classic"), [1, 1, 1, 2, 3, 5, 11, 11, 11]);
    assert_eq!(points("big"), points("classic"));
    assert_eq!(points("super-big"), [1, 1, 1, 2, 3, 5, 11, 18, 20]);
    assert_eq!(points("stanford"), [1, 1, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(points("word-hunt"), [100, 100, 400, 800, 1400, 1800, 2200, 2600, 3000]);
}

/// What every path spells, with no lexicon to cut any short and none of the crate's geometry.
fn every_spelling(board: &Board) -> BTreeSet<String> {
    let columns = board.size().columns();
    let tiles: Vec<&str> = board.rows().flatten().map(|tile| tile.letters()).collect();
    let touch =
        |a: usize, b: usize| (a / columns).abs_diff(b / columns) <= 1 && (a % columns).abs_diff(b % columns) <= 1;
    let mut spellings = BTreeSet::new();
    let mut paths = vec![Vec::new()];
    while let Some(path) = paths.pop() {
        spellings.insert(path.iter().map(|&cell| tiles[cell]).collect());
        for cell in (0..tiles.len()).filter(|&cell| !tiles[cell].is_empty() && !path.contains(&cell)) {
            if path.last().is_none_or(|&end| touch(end, cell)) {
                paths.push([path.as_slice(), &[cell]].concat());
            }
        }
    }
    spellings
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_search_agrees_with_brute_force(
        board in boards(3, 3, &["a", "a", "b", "b", "u", "q", "ab", "."]),
        words in prop::collection::btree_set("(a|b|u|qu|q){1,7}", 0..150),
    ) {
        let spellings = every_spelling(&board);
        let expected: Vec<&str> = words.intersection(&spellings).map(String::as_str).filter(|word| word.len() >= 3).collect();
        let solution = find_words(&board, &Lexicon::from_words(board.language(), &words), Rules::CLASSIC).unwrap();
        prop_assert_eq!(texts(&solution), expected);
        walk_paths(&solution);
    }
}
