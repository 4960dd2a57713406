//! The steps against the search itself.

use super::recorder::Counts;
use super::*;
use crate::board::{Board, Dice};
use crate::rules::Rules;
use crate::solve::{Nobody, Search};
use crate::words::Lexicon;

/// Some steps of a board's search, and its counts.
fn steps(board: &str, pruning: Pruning, wanted: std::ops::Range<u64>) -> (Vec<Step>, Counts) {
    let (board, mut steps): (Board, _) = (board.parse().unwrap(), Vec::new());
    let counts = step_through(&board, &Lexicon::english(), Rules::CLASSIC, pruning, wanted, |step| steps.push(step));
    (steps, counts.unwrap())
}

#[test]
fn the_words_and_the_count_of_steps_are_those_of_the_search() {
    let lexicon = Lexicon::english();
    for seed in 0..100 {
        let size = ["4", "3", "5", "2x5"][seed as usize % 4].parse().unwrap();
        let (board, mut nobody) = (Dice::default().roll(size, seed), Nobody);
        let search = Search::run(&board, &lexicon, Rules::CLASSIC, &mut nobody).unwrap();
        let (steps, counts) = steps(&board.to_string(), Pruning::On, 0..u64::MAX);
        assert_eq!((steps.len() as u64, counts.steps), (search.steps, search.steps), "{board}");
        assert_eq!(counts.words.len(), search.found.len(), "{board}");
        assert_eq!(steps.iter().filter(|step| step.finding == Finding::NewWord).count(), search.found.len());
        for (number, letters) in &counts.words {
            assert_eq!(steps[*number as usize].stack, search.found[letters.as_str()].path(), "{board}");
        }
    }
}

#[test]
fn each_step_says_how_many_words_begin_so() {
    let (lexicon, board) = (Lexicon::english(), "qi/.t".parse::<Board>().unwrap());
    let (steps, _) = steps("qi/.t", Pruning::On, 0..u64::MAX);
    for step in &steps {
        let letters: String =
            step.stack[..step.word_counts.len()].iter().map(|&cell| board.tile(cell).letters()).collect();
        let begun = lexicon.entries().filter(|entry| entry.letters.starts_with(&letters)).count();
        assert_eq!(step.word_counts.last().copied().unwrap_or(begun), begun, "{letters}");
    }
    let start: Vec<Finding> = steps[..5].iter().map(|step| step.finding).collect();
    assert_eq!(start, [Finding::Prefix, Finding::Prefix, Finding::Used, Finding::Blocked, Finding::NewWord]);
}

#[test]
fn without_pruning_a_branch_that_is_counted_equals_one_that_is_walked() {
    for board in ["cat/ser/ing", "t.a/ers", "ab/cd/ef/gh"] {
        let (all, walked) = steps(board, Pruning::Off, 0..u64::MAX);
        assert_eq!(steps(board, Pruning::Off, 0..0).1, walked);
        assert_eq!(walked.words.len(), steps(board, Pruning::On, 0..0).1.words.len());
        for start in (0..all.len()).step_by(all.len() / 7) {
            let end = all.len().min(start + 50);
            assert_eq!(steps(board, Pruning::Off, start as u64..end as u64).0, all[start..end]);
        }
    }
}

#[test]
fn the_published_numbers_of_paths_come_out() {
    let paths = |board| steps(board, Pruning::Off, 0..0).1.paths;
    assert_eq!(["ab/cd", "abc/def/ghi", "stng/eiae/drls/sepo"].map(paths), [64, 10_305, 12_029_640]);
}

#[test]
fn a_larger_board_is_counted_as_far_as_the_limit_and_has_its_last_step() {
    let board = "stnga/eiaer/drlso/sepot/tales";
    let counts = steps(board, Pruning::Off, 0..0).1;
    assert_eq!((counts.is_cut, counts.paths), (true, branches::MOST_PATHS));
    let (last, again) = steps(board, Pruning::Off, counts.steps - 2..counts.steps + 9);
    assert_eq!((last.len(), again), (2, counts));
}
