//! Holds the prover against the recursive search of every board.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::classes::Classes;
use super::*;
use crate::board::{Board, Size};
use crate::generate::Screen;
use crate::rules::{RuleChanges, Rules};
use crate::score::{Scorer, Symbol};
use crate::solve::find_words;
use crate::words::{Language, Lexicon};

/// The symbols of some English letters.
fn symbols(letters: &str) -> Vec<Symbol> {
    letters.bytes().map(|letter| letter - b'a').collect()
}

/// The boards that some shards find between them, sorted.
fn proved(prover: &Prover, shards: usize) -> Vec<String> {
    let (mut memory, mut boards) = (ProverMemory::default(), Vec::new());
    for shard in (1..=shards).map(|number| format!("{number}/{shards}").parse().unwrap()) {
        for class in prover.classes(shard) {
            boards.extend(prover.boards_in(class, &mut memory).unwrap().iter().map(Board::to_string));
        }
    }
    boards.sort();
    boards
}

/// Each board of some letters that comes first among its turns and mirror images.
fn distinct_boards(size: Size, letters: &str) -> Vec<Board> {
    let longer = |texts: Vec<String>, _| {
        texts.iter().flat_map(|text| letters.chars().map(move |letter| format!("{text}{letter}"))).collect()
    };
    let first_image = |text: &String| {
        let mut rows: Vec<Vec<char>> =
            text.as_bytes().chunks(size.columns()).map(|row| row.iter().map(|&byte| byte.into()).collect()).collect();
        let images = (0..8).filter_map(|step| {
            match step % 2 {
                0 => rows.reverse(),
                _ => rows = (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect(),
            }
            (rows.len() == size.rows()).then(|| rows.iter().map(|row| String::from_iter(row) + "/").collect::<String>())
        });
        images.min().unwrap()
    };
    let texts: BTreeSet<_> = (0..size.area()).fold(vec![String::new()], longer).iter().map(first_image).collect();
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_shards_of_a_proof_find_just_what_brute_force_finds(
        (size, vowels, consonants) in prop::sample::select(vec![
            ("1x1", "au", "bq"), ("2x2", "au", "bqz"), ("1x5", "au", "bq"), ("2x3", "au", "bq"), ("3x2", "u", "bq"),
            ("2x4", "a", "bq"), ("3x3", "a", "b"), ("3x3", "", "bq"), ("3x4", "a", "q"),
        ]),
        words in prop::collection::vec("(a|a|a|b|b|z|u|qu|qu|q){1,6}", 30..150),
        scoring in prop::sample::select(vec!["solo", "classic", "super-big", "stanford", "word-hunt", "letters"]),
        (plain_q, min_length, share, shards) in (any::<bool>(), 1..4_usize, 0..=100_u64, 1..5_usize),
        (most_terms, most_nodes) in prop::sample::select(vec![(1 << 20, 1 << 20), (200, 1 << 20), (1 << 20, 300)]),
    ) {
        let (size, lexicon): (Size, _) = (size.parse().unwrap(), Lexicon::from_words(Language::default(), words));
        let scoring = Some(scoring.parse().unwrap());
        let rules = Rules::CLASSIC.changed(RuleChanges { scoring, ..RuleChanges::default() });
        let rules = rules.with_plain_q(plain_q).with_min_length(min_length);
        let boards = distinct_boards(size, &format!("{vowels}{consonants}"));
        let points: Vec<u64> = boards.iter().map(|board| find_words(board, &lexicon, rules).unwrap().points()).collect();
        let threshold = (points.iter().max().unwrap() * share).div_ceil(100);
        let high = boards.iter().zip(points).filter(|&(_, points)| points >= threshold);

        let mut prover = Prover::new(Scorer::new(&lexicon, rules).unwrap(), None, size, threshold).unwrap();
        prover.classes = Classes::new(size, &symbols(vowels), &symbols(consonants));
        (prover.most_terms, prover.most_nodes) = (most_terms, most_nodes);
        prop_assert_eq!(proved(&prover, shards), high.map(|(board, _)| board.to_string()).collect::<Vec<_>>());
    }
}

#[test]
fn a_proof_over_the_whole_alphabet_finds_what_scoring_every_board_finds() {
    let (size, scorer) = ("1x3".parse().unwrap(), || Scorer::new(&Lexicon::english(), Rules::CLASSIC).unwrap());
    let (boards, exact) = (distinct_boards(size, "abcdefghijklmnopqrstuvwxyz"), scorer());
    let high = boards.iter().filter(|board| exact.score(board).unwrap().points() >= 2).map(Board::to_string);
    let found = proved(&Prover::new(scorer(), None, size, 2).unwrap(), 1);
    assert_eq!(found, high.collect::<Vec<_>>());
    assert!(found.contains(&"dog/".into()));
}

#[test]
fn a_screened_board_is_left_out() {
    let list = |words: &[&str]| Lexicon::from_words(Language::default(), words);
    let scorer = Scorer::new(&list(&["cat", "dog"]), Rules::CLASSIC).unwrap();
    let screen = Screen::new(&list(&["god"]), &[], Rules::CLASSIC).unwrap();
    let prover = Prover::new(scorer, Some(screen), "1x3".parse().unwrap(), 1).unwrap();
    assert_eq!(proved(&prover, 1), ["cat/"]);
}

#[test]
fn the_shards_share_out_every_class_once_and_evenly() {
    for (size, count) in [("1x1", 2), ("3x3", 102), ("3x4", 1120), ("2x7", 237_411), ("1x13", 4160)] {
        let classes = Classes::new(size.parse().unwrap(), &symbols("aeiou"), &symbols("bcdfghjklmnp"));
        let hand = |number| {
            let shard: Shard = format!("{number}/3").parse().unwrap();
            let hand: Vec<u64> = shard.classes(&classes).collect();
            assert_eq!(hand.len() as u64, shard.class_count(&classes));
            assert!(hand.len().abs_diff(count / 3) <= 1, "{size} has {}", classes.count());
            hand
        };
        assert_eq!((1..=3).flat_map(hand).collect::<BTreeSet<_>>().len(), count);
    }
}

#[test]
fn a_shard_is_a_number_from_one_and_a_count() {
    assert_eq!("3/8".parse::<Shard>().unwrap().to_string(), "3/8");
    for text in ["0/8", "9/8", "3", "1/0", "1/100001", "a/b", "-1/2", ""] {
        assert!(text.parse::<Shard>().unwrap_err().to_string().contains("such as 3/8"), "{text}");
    }
}
