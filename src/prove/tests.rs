//! Holds the prover against the recursive search of every board.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::class::Class;
use super::classes::Classes;
use super::memory::Limits;
use super::*;
use crate::board::{Board, Size};
use crate::generate::{Goal, Screen};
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

/// The boards that a prover finds among those whose cells each show one of some letters.
fn found_among(prover: &Prover, cells: &[Vec<char>]) -> Vec<Board> {
    let cells: Vec<String> = cells.iter().map(String::from_iter).collect();
    let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
    prover.boards_among(&cells, &mut ProverMemory::default()).unwrap()
}

/// The text of every such board.
fn texts_among(cells: &[Vec<char>]) -> Vec<String> {
    let longer = |texts: Vec<String>, letters: &Vec<char>| {
        texts.iter().flat_map(|text| letters.iter().map(move |letter| format!("{text}{letter}"))).collect()
    };
    cells.iter().fold(vec![String::new()], longer)
}

/// Each board of some letters that comes first among its turns and mirror images.
fn distinct_boards(size: Size, letters: &str) -> Vec<Board> {
    first_images(size, &texts_among(&vec![letters.chars().collect(); size.area()]))
}

/// The first of the turns and mirror images of each of some boards, sorted and each once.
fn first_images(size: Size, texts: &[String]) -> Vec<Board> {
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
    let texts: BTreeSet<_> = texts.iter().map(first_image).collect();
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

/// A prover by points with the classic rules.
fn prover(lexicon: &Lexicon, size: &str, screen: Option<Screen>, threshold: u64) -> Prover {
    let scorer = Scorer::new(lexicon, Rules::CLASSIC).unwrap();
    Prover::new(scorer, screen, size.parse().unwrap(), Goal::Points, threshold).unwrap()
}

/// The full limits, and small ones that halve classes before and during their search.
fn limits() -> impl Strategy<Value = Limits> {
    let full = Limits::FULL;
    prop::sample::select(vec![
        full,
        full,
        Limits { term_bytes: 4000, ..full },
        Limits { nodes: 600, ..full },
        Limits { nodes: 20_000, ..full },
        Limits { merges: 8, ..full },
    ])
}

/// Some limits, with the terms for a size spread over most of 128 bits if they are to be wide.
fn widened(limits: Limits, is_wide: bool, size: Size) -> Limits {
    if is_wide { Limits { digit_bits: (120 / size.area() as u32).min(30), ..limits } } else { limits }
}

/// Some rules, a goal, and a threshold as a share of the best board's, in hundredths.
fn question() -> impl Strategy<Value = (Rules, Goal, u64)> {
    let scoring = prop::sample::select(vec!["solo", "classic", "super-big", "stanford", "word-hunt", "letters"]);
    let goal = prop::sample::select(vec![Goal::Points, Goal::Points, Goal::Words]);
    (scoring, any::<bool>(), 1..4_usize, goal, 0..=100_u64).prop_map(|(scoring, plain_q, min_length, goal, share)| {
        let rules = Rules::CLASSIC.changed(RuleChanges { scoring: scoring.parse().ok(), ..RuleChanges::default() });
        (rules.with_plain_q(plain_q).with_min_length(min_length), goal, share)
    })
}

/// A prover for a question about some boards, and those of them that the recursive search says it must find.
fn brute_force(
    boards: &[Board],
    words: Vec<String>,
    (rules, goal, share): (Rules, Goal, u64),
) -> (Prover, Vec<String>) {
    let lexicon = Lexicon::from_words(Language::default(), words);
    let worth = |board| goal.of((&find_words(board, &lexicon, rules).unwrap()).into());
    let worths: Vec<u64> = boards.iter().map(worth).collect();
    let threshold = (worths.iter().max().unwrap() * share).div_ceil(100);
    let high = boards.iter().zip(worths).filter(|&(_, worth)| worth >= threshold);
    let prover = Prover::new(Scorer::new(&lexicon, rules).unwrap(), None, boards[0].size(), goal, threshold).unwrap();
    (prover, high.map(|(board, _)| board.to_string()).collect())
}

/// So many cases, which are the same on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_shards_of_a_proof_find_just_what_brute_force_finds(
        (size, vowels, consonants) in prop::sample::select(vec![
            ("1x1", "au", "bq"), ("2x2", "au", "bqz"), ("1x5", "au", "bq"), ("2x3", "au", "bq"), ("3x2", "u", "bq"),
            ("2x4", "a", "bq"), ("3x3", "a", "b"), ("3x3", "", "bq"), ("3x4", "a", "q"),
        ]),
        words in prop::collection::vec("(a|a|a|b|b|z|u|qu|qu|q){1,6}", 30..150),
        (question, limits, is_wide, shards) in (question(), limits(), any::<bool>(), 1..5_usize),
    ) {
        let size: Size = size.parse().unwrap();
        let (mut prover, high) = brute_force(&distinct_boards(size, &format!("{vowels}{consonants}")), words, question);
        prover.classes = Classes::new(size, &symbols(vowels), &symbols(consonants));
        prover.limits = widened(limits, is_wide, size);
        prop_assert_eq!(proved(&prover, shards), high);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Only many words with several letters a cell leave merges unfinished.
    #[test]
    fn a_class_with_long_words_has_just_the_boards_that_brute_force_finds(
        size in prop::sample::select(vec!["2x4", "3x3", "2x5", "3x4", "4x4"]),
        cells in prop::collection::vec(prop::sample::subsequence(vec!['a', 'b', 'c', 'e', 'q'], 1..=3), 16),
        words in prop::collection::vec("(a|a|b|b|c|c|e|e|qu){2,4}|(a|a|b|b|c|c|e|e|qu){7,8}", 200..400),
        (question, limits, is_wide) in (question(), limits(), any::<bool>()),
    ) {
        let (size, mut cells): (Size, _) = (size.parse().unwrap(), cells);
        cells.truncate(size.area());
        let mut boards = 1;
        for letters in &mut cells {
            if boards >= 100 {
                letters.truncate(1);
            }
            boards *= letters.len();
        }
        let (mut prover, high) = brute_force(&first_images(size, &texts_among(&cells)), words, question);
        prover.limits = widened(limits, is_wide, size);
        prop_assert_eq!(found_among(&prover, &cells).iter().map(Board::to_string).collect::<Vec<_>>(), high);
    }

    /// Only long words leave a tile open. With few of them, a board is missed as soon as one term is wrong.
    #[test]
    fn every_board_that_has_a_long_word_is_found(
        size in prop::sample::select(vec!["3x3", "2x5"]),
        cells in prop::collection::vec(prop::sample::subsequence(vec!['a', 'b', 'c', 'e'], 2), 10),
        (words, is_wide) in (prop::collection::vec("[abce]{7,8}", 1..4), any::<bool>()),
    ) {
        let size: Size = size.parse().unwrap();
        let cells = &cells[..size.area()];
        let boards = first_images(size, &texts_among(cells));
        let (mut prover, high) = brute_force(&boards, words, (Rules::CLASSIC, Goal::Words, 1));
        prover.limits = widened(Limits::FULL, is_wide, size);
        prop_assert_eq!(found_among(&prover, cells).iter().map(Board::to_string).collect::<Vec<_>>(), high);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Only a search that gives up many letters comes back to merges that it has begun or finished.
    #[test]
    fn a_large_class_of_english_has_just_the_boards_that_scoring_each_one_finds(
        cells in prop::collection::vec(prop::sample::subsequence(Vec::from_iter("aeiolnprst".chars()), 3), 9),
        (place, is_wide) in (0..200_usize, any::<bool>()),
    ) {
        let (english, size) = (Lexicon::english(), "3x3".parse().unwrap());
        let scorer = Scorer::new(&english, Rules::CLASSIC).unwrap();
        let points = |text: &String| scorer.score(&text.parse().unwrap()).unwrap().points();
        let mut scored: Vec<(u64, String)> = texts_among(&cells).into_iter().map(|text| (points(&text), text)).collect();
        scored.sort_by(|one, other| other.cmp(one));
        let threshold = scored[place].0;
        scored.retain(|&(points, _)| points >= threshold);
        let high: Vec<String> = scored.into_iter().map(|(_, text)| text).collect();

        let mut prover = Prover::new(scorer, None, size, Goal::Points, threshold).unwrap();
        prover.limits = widened(Limits::FULL, is_wide, size);
        prop_assert_eq!(found_among(&prover, &cells), first_images(size, &high));
    }
}

#[test]
fn a_class_whose_terms_need_more_than_64_bits_has_its_boards() {
    // Ten letters take four bits in each of 16 cells, and the two grades take one more.
    let (word, spare) = ("abcdefghijklmnop", "rstuvwxyz");
    let prover = prover(&Lexicon::from_words(Language::default(), [word, "bcd"]), "4x4", None, 11);
    let cells = "abcdhgfeijklponm".chars().map(|letter| spare.chars().chain([letter]).collect());
    assert!(found_among(&prover, &Vec::from_iter(cells)).iter().map(Board::to_string).eq(["abcd/hgfe/ijkl/ponm"]));
}

#[test]
fn a_proof_over_the_whole_alphabet_finds_what_scoring_every_board_finds() {
    let boards = distinct_boards("1x3".parse().unwrap(), "abcdefghijklmnopqrstuvwxyz");
    let exact = Scorer::new(&Lexicon::english(), Rules::CLASSIC).unwrap();
    let high = boards.iter().filter(|board| exact.score(board).unwrap().points() >= 2).map(Board::to_string);
    let found = proved(&prover(&Lexicon::english(), "1x3", None, 2), 1);
    assert_eq!(found, high.collect::<Vec<_>>());
    assert!(found.contains(&"dog/".into()));
}

#[test]
fn a_class_that_mirrors_into_itself_reaches_each_board_in_only_one_position() {
    for (size, distinct) in [("1x3", 6), ("2x2", 6), ("2x3", 24), ("3x3", 102)] {
        let prover = prover(&Lexicon::from_words(Language::default(), ["baa"]), size, None, 0);
        let size: Size = size.parse().unwrap();
        let class = Class::new(size, vec![symbols("ab").into_iter().collect(); size.area()]);
        let mut reached = Vec::new();
        let reach = |board: words::Symbols| {
            reached.push(prover.classes.first_image(&board));
            Ok(())
        };
        prover.search(&class, &mut ProverMemory::default(), reach).unwrap();
        assert_eq!((reached.len(), BTreeSet::from_iter(&reached).len()), (distinct, distinct), "{size}");
    }
}

#[test]
fn a_screened_board_is_left_out() {
    let list = |words: &[&str]| Lexicon::from_words(Language::default(), words);
    let screen = Screen::new(&list(&["god"]), &[], Rules::CLASSIC).unwrap();
    assert_eq!(proved(&prover(&list(&["cat", "dog"]), "1x3", Some(screen), 1), 1), ["cat/"]);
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
