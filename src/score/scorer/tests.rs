//! Holds each kernel against the recursive search, and the short cut for text against the full reader.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::score::agreement::check_kernel;
use crate::score::grid::Symbols;

/// The same cases on every run.
fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

#[test]
fn the_portable_kernel_agrees() {
    check_kernel("portable".parse().unwrap());
}

#[test]
#[ignore = "needs AVX2"]
fn the_avx2_kernel_agrees() {
    check_kernel("avx2".parse().unwrap());
}

#[test]
#[ignore = "needs AVX-512"]
fn the_avx512_kernel_agrees() {
    check_kernel("avx512".parse().unwrap());
}

#[test]
#[cfg_attr(not(target_arch = "aarch64"), ignore = "needs NEON")]
fn the_neon_kernel_agrees() {
    check_kernel("neon".parse().unwrap());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_short_cut_reads_text_as_the_full_reader_does(
        text in "[aAqu./]{0,12}",
        size in prop::option::of((1..4_usize, 1..4_usize)),
    ) {
        let size = size.map(|(rows, columns)| Size::new(rows, columns).unwrap());
        let symbols = Symbols::new(Language::default(), false);
        let (mut quick, mut full) = <(crate::score::grid::Grid, crate::score::grid::Grid)>::default();
        if quick.set_plain_text(text.as_bytes(), size, &symbols).is_some() {
            full.set_board(&Board::parse(&text, Language::default(), size).unwrap(), &symbols).unwrap();
            prop_assert_eq!((quick.size, quick.firsts), (full.size, full.firsts));
        }
    }
}

#[test]
fn the_short_cut_takes_the_forms_that_programs_write() {
    let (mut grid, symbols) = (crate::score::grid::Grid::default(), Symbols::new(Language::default(), false));
    for text in ["ab/cd", "ab/cd/", "ABCD"] {
        assert!(grid.set_plain_text(text.as_bytes(), None, &symbols).is_some(), "{text}");
    }
}

#[test]
fn a_word_counts_once_on_each_board_of_a_batch() {
    let scorer = Scorer::new(&Lexicon::from_words(Language::default(), ["tat", "at"]), Rules::CLASSIC).unwrap();
    let boards = ["ta/at", "xx/xx", "tt/ta"].repeat(7).into_iter().map(|text| text.parse::<Board>().unwrap());
    assert_eq!(scorer.score_all(boards).flatten().map(Score::words).collect::<Vec<_>>(), [1, 0, 1].repeat(7));
}
