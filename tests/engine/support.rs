//! What several of the tests need.

use std::collections::HashSet;

use boggle::{Board, Language, Lexicon, Rules, Solution, find_words};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn lexicon(words: &str) -> Lexicon {
    Lexicon::from_words(Language::default(), words.split_whitespace())
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn texts(solution: &Solution) -> Vec<&str> {
    solution.words().iter().map(|word| word.text()).collect()
}

/// The words of a list that are on a board, parted by spaces.
pub fn found(text: &str, words: &str) -> String {
    texts(&find_words(&board(text), &lexicon(words), Rules::CLASSIC).unwrap()).join(" ")
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Boards of any shape up to a size, from these tiles.
pub fn boards(rows: usize, columns: usize, tiles: &'static [&'static str]) -> impl Strategy<Value = Board> {
    (1..=rows, 1..=columns).prop_flat_map(move |(rows, columns)| {
        let row = prop::collection::vec(prop::sample::select(tiles), columns).prop_map(|row| row.join(",") + ",/");
        prop::collection::vec(row, rows).prop_map(|rows| board(&rows.concat()))
    })
}

/// Checks that each word's path touches, uses no die twice, and spells the word.
pub fn walk_paths(solution: &Solution) {
    for word in solution.words() {
        let path = word.path();
        let tiles: Vec<&str> = path.iter().map(|&cell| solution.board().get(cell).unwrap().letters()).collect();
        assert_eq!(tiles.concat(), word.letters());
        assert!(!tiles.contains(&""), "{word:?} crosses a blocked cell");
        assert!(path.windows(2).all(|step| step[0].touches(step[1])), "{word:?} jumps");
        assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len(), "{word:?} uses a die twice");
    }
}
