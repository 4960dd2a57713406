//! Published scores. These need the reference lists and boards, in the folder that `BOGGLE_REFERENCE` names.

use std::path::PathBuf;

use boggle::internal::{Goal, Prover, ProverMemory};
use boggle::{Board, Lexicon, Rules, Score, Scorer, find_words};

use crate::support::*;

fn reference(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("BOGGLE_REFERENCE").expect("set BOGGLE_REFERENCE")).join(path)
}

fn list(name: &str) -> Lexicon {
    Lexicon::read_from(reference("wordlists").join(name)).unwrap()
}

#[test]
#[ignore = "needs BOGGLE_REFERENCE"]
fn the_sample_board_has_its_known_counts() {
    let count = |name| find_words(&board("STNGEIAEDRLSSEPO"), &list(name), Rules::SOLO).unwrap().words().len();
    assert_eq!([count("enable2k.txt"), count("yawl.txt")], [1079, 1360]);
}

#[test]
#[ignore = "needs BOGGLE_REFERENCE"]
fn every_search_gives_the_expected_scores() {
    let read = |name: &str| std::fs::read_to_string(reference("boards").join(name)).unwrap();
    let check = |board: Board, words, expected: [&str; 2]| {
        let (lexicon, rules) = (list(words), Rules::CLASSIC);
        let scorer = Scorer::new(&lexicon, rules).unwrap();
        // Sixteen Qs against runs of Qu have more paths than the recursive search allows.
        let recursive = (words != "16q.txt").then(|| find_words(&board, &lexicon, rules).unwrap());
        let solutions: Vec<_> = recursive.into_iter().chain([scorer.solve(&board).unwrap()]).collect();
        solutions.iter().for_each(walk_paths);
        for score in solutions.iter().map(Score::from).chain([scorer.score(&board).unwrap()]) {
            assert_eq!([score.words().to_string(), score.points().to_string()], expected, "{board}");
        }
    };
    let table = read("expected.tsv");
    assert!(table.lines().count() > 20);
    for row in table.lines().skip(1) {
        let [name, words, count, points] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        check(board(&read(name)), words, [count, points]);
    }
    check(board("perslatgsineters"), "enable2k.txt", ["1045", "3625"]);
}

#[test]
#[ignore = "needs BOGGLE_REFERENCE"]
fn a_class_that_holds_the_best_4x4_board_gives_it() {
    let bucket = |letter| ["aeiouy", "srntlcd", "bfghjkmpqvwxz"].into_iter().find(|bucket| bucket.contains(letter));
    // The middle cells are fixed, which leaves a part of the board's class that takes seconds.
    let mut cells: Vec<&str> = "perslatgsineters".chars().filter_map(bucket).collect();
    (cells[5], cells[6], cells[9], cells[10]) = ("a", "t", "i", "n");
    let scorer = Scorer::new(&list("enable2k.txt"), Rules::CLASSIC).unwrap();
    let prover = Prover::new(scorer, None, Rules::CLASSIC.size(), Goal::Points, 3625).unwrap();
    assert_eq!(prover.boards_among(&cells, &mut ProverMemory::default()).unwrap(), [board("perslatgsineters")]);
}
