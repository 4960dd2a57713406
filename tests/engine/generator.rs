//! Boards to order, each confirmed with the recursive search.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use boggle::{
    Board, Conditions, Dice, Difficulty, ErrorKind, Generated, Generator, Lexicon, Rules, Solution, find_words,
};
use proptest::prelude::*;

use crate::support::*;

fn generate(rules: Rules, conditions: &Conditions, count: usize, threads: usize) -> boggle::Result<Vec<Generated>> {
    let (lexicon, threads) = (Lexicon::english(), NonZeroUsize::new(threads).unwrap());
    Generator::new(&lexicon, rules, &Dice::suited_to(rules.size(), &lexicon), conditions)?.boards(1, count, threads)
}

fn sized(size: &str) -> Rules {
    Rules::CLASSIC.with_size(size.parse().unwrap())
}

fn traced(board: &Board, words: &Lexicon, rules: Rules) -> usize {
    find_words(board, words, rules.with_min_length(1)).unwrap().words().len()
}

fn screening_list() -> Lexicon {
    lexicon(concat!(include_str!("../../data/words/rude.txt"), include_str!("../../data/words/slurs.txt")))
}

fn common(solution: &Solution) -> u64 {
    solution.words().iter().filter(|word| word.is_common()).count() as u64
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_condition_holds_in_any_combination(
        rules in prop::sample::select(vec![Rules::CLASSIC, Rules::CLASSIC.with_plain_q(true), sized("4x5"), sized("5")]),
        least in 150..260_u64,
        [has_words, has_common, has_points, has_longest, no_dead_tiles, is_clean, has_included] in any::<[bool; 7]>(),
    ) {
        let (words, common_words, points) = (least..=least + 60, least / 5..least, least..least * 3);
        let mut conditions = Conditions::new();
        conditions = if has_words { conditions.words(words.clone()) } else { conditions };
        conditions = if has_common { conditions.common_words(common_words.clone()) } else { conditions };
        conditions = if has_points { conditions.points(points.clone()) } else { conditions };
        conditions = if has_longest { conditions.longest(8) } else { conditions };
        conditions = if no_dead_tiles { conditions.no_dead_tiles() } else { conditions };
        conditions = if is_clean { conditions.clean().avoid(["Tea"]) } else { conditions };
        conditions = if has_included { conditions.include(["Queen", "zorb"]) } else { conditions };
        for generated in generate(rules, &conditions, 2, 1).unwrap() {
            let (board, solution) = (generated.board(), find_words(generated.board(), &Lexicon::english(), rules).unwrap());
            let used: HashSet<_> = solution.words().iter().filter(|word| word.is_common()).flat_map(|word| word.path()).collect();
            prop_assert_eq!(board.size(), rules.size());
            prop_assert!(!has_words || words.contains(&(solution.words().len() as u64)));
            prop_assert!(!has_common || common_words.contains(&common(&solution)));
            prop_assert!(!has_points || points.contains(&solution.points()));
            prop_assert!(!has_longest || solution.words().iter().any(|word| word.is_common() && word.length() >= 8));
            prop_assert!(!no_dead_tiles || used.len() == board.size().area());
            prop_assert!(!is_clean || traced(board, &screening_list().with_words(["tea"]), rules) == 0);
            prop_assert!(!has_included || traced(board, &lexicon("queen zorb"), rules) == 2);
        }
    }
}

#[test]
fn ten_thousand_clean_boards_differ_and_trace_nothing_on_the_screening_list() {
    let (boards, screen) = (generate(Rules::CLASSIC, &Conditions::new().clean(), 10_000, 2).unwrap(), screening_list());
    assert_eq!(boards.iter().map(Generated::board).collect::<HashSet<_>>().len(), 10_000);
    assert!(
        boards.iter().all(|generated| generated.is_roll() && traced(generated.board(), &screen, Rules::CLASSIC) == 0)
    );
}

#[test]
fn what_dice_cannot_roll_is_searched_for() {
    let spelling = ["garden", "planet", "basket", "window", "purple"];
    let searched = |size, conditions: Conditions| {
        let generated = generate(sized(size), &conditions, 1, 1).unwrap().remove(0);
        assert!(!generated.is_roll(), "{conditions:?}");
        find_words(generated.board(), &Lexicon::english(), sized(size)).unwrap()
    };
    let is_clean = |solution: &Solution| traced(solution.board(), &screening_list(), Rules::CLASSIC) == 0;
    let sheet = searched("5", Conditions::new().include(spelling).clean());
    assert!(is_clean(&sheet) && spelling.iter().all(|word| sheet.get(word).is_some()));
    assert!(is_clean(&searched("12", Conditions::new().clean())));
    let long = searched("4", Conditions::new().longest(14));
    assert!(long.words().iter().any(|word| word.is_common() && word.length() >= 14));
    assert!(searched("4", Conditions::new().words(1100..)).words().len() >= 1100);
}

#[test]
fn a_seed_gives_the_same_boards_on_any_number_of_threads() {
    for (size, conditions) in [("1x2", Conditions::new()), ("4", Conditions::new().include(["planets"]))] {
        let boards = |threads| generate(sized(size), &conditions, 60, threads).unwrap();
        assert!(boards(1) == boards(3) && boards(1) == boards(8));
    }
    assert_eq!(
        generate(sized("4"), &Conditions::new(), 1, 1).unwrap()[0].board(),
        &Dice::default().roll(sized("4").size(), 1)
    );
}

#[test]
fn easier_boards_have_more_common_words() {
    let counts = [Difficulty::Hard, Difficulty::Medium, Difficulty::Easy].map(|level| {
        let boards = generate(Rules::CLASSIC, &Conditions::new().difficulty(level), 20, 1).unwrap();
        boards
            .iter()
            .map(|made| common(&find_words(made.board(), &Lexicon::english(), Rules::CLASSIC).unwrap()))
            .collect::<Vec<_>>()
    });
    assert!(counts.windows(2).all(|pair| pair[0].iter().max() < pair[1].iter().min()), "{counts:?}");
}

#[test]
fn an_impossible_request_names_its_condition_and_a_cure() {
    for (size, conditions, count, message) in [
        ("3", Conditions::new().words(5000..).clean(), 1, "has 5000.. words; try a wider range"),
        (
            "3",
            Conditions::new().include(["jumpy", "fox", "wizard"]),
            1,
            "holds the words to include; try a larger size",
        ),
        ("3", Conditions::new().longest(12), 1, "has a common word of 12 letters"),
        ("2", Conditions::new().include(["planet"]), 1, "longer than the board"),
        ("4", Conditions::new().include(["Iraq"]), 1, "mean Q alone"),
        ("4", Conditions::new().include(["don't"]), 1, "not letters"),
        ("1", Conditions::new(), 27, "only 26 different boards"),
    ] {
        let error = generate(sized(size), &conditions, count, 1).unwrap_err();
        assert!(error.kind() == ErrorKind::Conditions && error.to_string().contains(message), "{error}");
        assert!(!error.to_string().contains("--"), "a library has no flags: {error}");
    }
}

#[test]
fn a_count_that_is_only_just_possible_is_met_and_one_more_is_refused() {
    // On 2x2 every die touches the rest: CAT lies in 24 ways, beside any of 26 faces, and 36 boards come twice.
    let (conditions, all) = (Conditions::new().include(["cat"]), 24 * 26 - 36);
    let boards = generate(sized("2"), &conditions, all, 2).unwrap();
    assert_eq!(boards.iter().map(Generated::board).collect::<HashSet<_>>().len(), all);
    assert!(boards.iter().all(|made| traced(made.board(), &lexicon("cat"), Rules::CLASSIC) == 1));
    assert!(generate(sized("2"), &conditions, all + 1, 2).unwrap_err().to_string().contains("only 588 different"));
}

#[test]
fn puzzles_have_about_as_much_qu_as_rolls_do() {
    for code in ["fr", "ca", "de"] {
        let lexicon = Lexicon::built_in(code.parse().unwrap()).unwrap();
        let dice = Dice::suited_to(Rules::PUZZLE.size(), &lexicon);
        let generator = Generator::new(&lexicon, Rules::PUZZLE, &dice, &Conditions::new()).unwrap();
        let has_qu = |&seed: &u64| generator.board(seed).unwrap().board().to_string().contains('q');
        let count = (0..60).filter(has_qu).count();
        assert!((3..=20).contains(&count), "{count} of 60 in {code}");
    }
}

#[test]
fn a_refusal_blames_only_what_was_asked_for() {
    let lexicon = Lexicon::from_words(Default::default(), ["cats", "dogs"]);
    let puzzle =
        Generator::new(&lexicon, Rules::PUZZLE.with_size("2".parse().unwrap()), &Dice::default(), &Conditions::new());
    assert!(puzzle.unwrap().board(1).unwrap_err().to_string().contains("makes a puzzle"));
}
