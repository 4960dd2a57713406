//! The scorer and the search for the best board, as a library. The scorer's own tests hold it against `find_words`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use boggle::{BestSearch, Dice, ErrorKind, Lexicon, Rules, Score, Scorer, find_words};

use crate::support::*;

fn scorer(words: &str) -> Scorer {
    Scorer::new(&lexicon(words), Rules::CLASSIC).unwrap()
}

#[test]
fn one_scorer_serves_many_threads() {
    let scorer = Scorer::new(&Lexicon::english(), Rules::BIG).unwrap();
    std::thread::scope(|scope| {
        for seed in 0..4 {
            let (scorer, board) = (&scorer, Dice::default().roll(Rules::BIG.size(), seed));
            scope.spawn(move || {
                let expected = Score::from(&find_words(&board, &Lexicon::english(), Rules::BIG).unwrap());
                assert!(scorer.score_all(vec![&board; 100]).map(Result::unwrap).eq([expected; 100]));
                walk_paths(&scorer.solve(&board).unwrap());
            });
        }
    });
}

#[test]
fn the_longest_word_is_found_on_a_long_row() {
    let word = "abcde".repeat(50);
    let solution = scorer(&word).solve(&board(&format!("x{word}x/"))).unwrap();
    assert_eq!(texts(&solution), [word]);
    walk_paths(&solution);
}

#[test]
fn one_letter_everywhere_ends_with_the_answer_or_a_refusal() {
    let runs: Vec<String> = (1..=250).map(|length| "a".repeat(length)).collect();
    let scorer = scorer(&runs.join(" "));
    let words = |cells| scorer.score(&board(&"a".repeat(cells))).map(Score::words).map_err(|error| error.kind());
    assert_eq!(words(25), Err(ErrorKind::Limit));
    assert_eq!(words(9), Ok(7), "a refusal leaves the scorer sound");
    assert_eq!(words(90_000), Ok(248));
}

#[test]
fn the_best_search_finds_a_known_optimum_whatever_the_threads() {
    let scorer = scorer("stop pots tops spot post opts cat dog zebra");
    let search = BestSearch::new(&scorer, "2".parse().unwrap()).seed(4).target(6);
    let run = |threads| search.threads(NonZeroUsize::new(threads).unwrap()).run(|_| ControlFlow::Continue(())).unwrap();
    let best = run(1);
    assert_eq!((best.score().words(), scorer.score(best.board()).unwrap()), (6, best.score()));
    assert!((2..6).all(|threads| run(threads).board() == best.board()));
}

#[test]
fn the_best_search_stops_when_told_and_refuses_what_it_cannot_do() {
    let stop = |_: &_| ControlFlow::Break(());
    let search = |words, size: &str| BestSearch::new(&scorer(words), size.parse().unwrap()).run(stop);
    assert!(search("cat", "4").unwrap().boards_tried() < 1000);
    assert_eq!(search("at", "4").unwrap_err().kind(), ErrorKind::WordList);
    assert_eq!(search("cat", "33").unwrap_err().kind(), ErrorKind::Limit);
}
