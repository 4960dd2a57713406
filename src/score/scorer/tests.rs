//! Holds the kernel, the portable search and the short cut for text against the recursive search.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::board::Dice;
use crate::score::grid::Symbols;
use crate::score::walk::Walk;
use crate::words::Language;

/// Checks the scores and the paths of some boards, in one kind of workspace.
fn check(space: fn() -> Workspace, boards: &[Board], lexicon: &Lexicon, rules: Rules) {
    let scorer = Scorer::new(lexicon, rules).unwrap();
    let expected: Vec<Solution> = boards.iter().map(|board| find_words(board, lexicon, rules).unwrap()).collect();
    scorer.spare_workspaces.lock().unwrap().extend([space(), space()]);
    let mut pass = scorer.pass();
    boards.iter().for_each(|board| pass.add(board));
    boards.iter().for_each(|board| pass.add_text(&board.to_string(), None));
    let scores: Vec<Score> = pass.scores().map(Result::unwrap).collect();
    assert_eq!(scores, expected.iter().chain(&expected).map(Score::from).collect::<Vec<_>>());

    for (board, expected) in boards.iter().zip(&expected).take(8) {
        assert_eq!(&scorer.solve_depth_first(board).unwrap(), expected);
        let solution = scorer.solve(board).unwrap();
        assert!(solution.words().iter().map(Word::letters).eq(expected.words().iter().map(Word::letters)));
        for path in solution.words().iter().map(Word::path) {
            assert!(path.windows(2).all(|step| step[0].touches(step[1])), "{path:?} jumps");
            assert!((1..path.len()).all(|end| !path[..end].contains(&path[end])), "{path:?} uses a die twice");
        }
    }
}

/// Runs of boards of one shape, so that batches fill.
fn boards(tiles: &'static [&'static str]) -> impl Strategy<Value = Vec<Board>> {
    let run = (1..=7_usize, 1..=7_usize).prop_flat_map(move |(rows, columns)| {
        let row = prop::collection::vec(prop::sample::select(tiles), columns).prop_map(|row| row.join(",") + ",/");
        let board = prop::collection::vec(row, rows).prop_map(|rows| rows.concat().parse::<Board>().unwrap());
        prop::collection::vec(board, 1..if rows * columns > 27 { 3 } else { 20 })
    });
    prop::collection::vec(run, 1..4).prop_map(|runs| runs.concat())
}

/// The same cases on every run.
fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Holds one kind of workspace against the recursive search, on odd boards with random lists and on real ones.
fn agrees_with_the_recursive_search(space: fn() -> Workspace) {
    proptest!(seeded(), |(
        boards in prop_oneof![
            boards(&["a", "a", "b", "z", "u", "q", "."]),
            boards(&["a", "a", "a", "b", "b", "z", "u", "q", ".", "ab", "qua", "aq"]),
            boards(&["a", "b", "z", "u", "q", ".", "ab", "zzb"]),
        ],
        words in prop::collection::vec("(a|a|b|z|u|qu|q){1,7}", 0..200),
        (plain_q, min_length) in (any::<bool>(), 1..5_usize),
    )| {
        let rules = Rules::WORD_HUNT.with_plain_q(plain_q).with_min_length(min_length);
        check(space, &boards, &Lexicon::from_words(Language::default(), words), rules);
    });
    let shapes = [(4, 4, 40), (5, 5, 9), (3, 9, 2), (6, 6, 2), (20, 31, 1)];
    let roll = |(rows, columns, count)| {
        (0..count).map(move |seed| Dice::default().roll(Size::new(rows, columns).unwrap(), seed))
    };
    check(space, &shapes.into_iter().rev().flat_map(roll).collect::<Vec<_>>(), &Lexicon::english(), Rules::CLASSIC);
}

#[test]
fn the_portable_search_agrees() {
    agrees_with_the_recursive_search(Workspace::default);
}

#[test]
#[ignore = "needs AVX2"]
fn the_kernel_agrees() {
    assert!(Walk::new().is_some(), "this processor has no kernel");
    agrees_with_the_recursive_search(Workspace::fastest);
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
fn a_queue_that_overflows_falls_back_to_the_same_answer() {
    let runs = (1..=7).map(|length| "a".repeat(length)).chain(["aaaaaab".into()]);
    let scorer = Scorer::new(&Lexicon::from_words(Language::default(), runs), Rules::CLASSIC).unwrap();
    let boards = [25, 25, 16, 49].map(|cells| "a".repeat(cells).parse::<Board>().unwrap());
    let scores: Vec<_> = scorer.score_all(boards).flatten().map(|score| (score.words(), score.points())).collect();
    assert_eq!(scores, [(5, 1 + 1 + 2 + 3 + 5); 4]);
}

#[test]
fn a_word_counts_once_on_each_board_of_a_batch() {
    let scorer = Scorer::new(&Lexicon::from_words(Language::default(), ["tat", "at"]), Rules::CLASSIC).unwrap();
    let boards = ["ta/at", "xx/xx", "tt/ta"].repeat(7).into_iter().map(|text| text.parse::<Board>().unwrap());
    assert_eq!(scorer.score_all(boards).flatten().map(Score::words).collect::<Vec<_>>(), [1, 0, 1].repeat(7));
}
