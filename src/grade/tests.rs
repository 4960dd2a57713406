//! The imitations against the game's own search, and the diagnosis of each.

use super::flaw::Flaw;
use super::imitation::Imitation;
use super::imitator::Imitator;
use super::*;
use crate::board::{Board, Cell, Dice, Size};
use crate::rules::Rules;
use crate::solve::{Word, find_words};
use crate::words::{HouseWords, Language, Lexicon, Vocabulary};

const SHORT_LIST: &str = "an at cat cats catsup dog dogs dogged quit quite quiet qat qats tee teeth level banana rotor \
    plane planet plan mother moth other sting stinger ten tent tenth mist mister river noon paper pop poppy";

/// The words that an imitation prints for a board.
fn printed(imitator: &mut Imitator<'_>, imitation: &Imitation, board: &Board) -> Vec<String> {
    let found = imitator.run(imitation, board);
    let mut words: Vec<String> = found.keys().map(|&word| imitator.trie.word(word).unwrap().letters.into()).collect();
    words.sort();
    words
}

fn vocabulary(words: &str) -> Vocabulary {
    Vocabulary::new(&Lexicon::from_words(Language::default(), words.split(' ')), HouseWords::default())
}

#[test]
fn the_imitation_with_no_flaw_finds_the_words_of_the_search() {
    let lexicon = Lexicon::english();
    let rolled = (0..40).map(|seed| Dice::default().roll(["4", "2x5", "5"][seed % 3].parse().unwrap(), seed as u64));
    for board in rolled.chain(["q,i,th/.,e,r".parse().unwrap()]) {
        for rules in [Rules::CLASSIC, Rules::STANFORD] {
            let solution = find_words(&board, &lexicon, rules).unwrap();
            let words: Vec<&str> = solution.words().iter().map(|word| word.letters()).collect();
            assert_eq!(printed(&mut Imitator::new(&lexicon, rules), &Imitation::RIGHT, &board), words, "{board}");
        }
    }
}

/// The mistake of each remark on an imitation.
fn named(imitation: &Imitation, boards: &[Board], words: &Vocabulary) -> Vec<Option<Mistake>> {
    let mut imitator = Imitator::new(words.lexicon(), Rules::CLASSIC);
    let mark = |board| {
        let output = printed(&mut imitator, imitation, board).join("\n");
        Marked::new(board, &output, words, Rules::CLASSIC).unwrap()
    };
    let remarks = diagnose(&boards.iter().map(mark).collect::<Vec<_>>(), words.lexicon(), Rules::CLASSIC);
    remarks.iter().map(|remark| remark.mistake).collect()
}

#[test]
fn every_form_of_every_mistake_shows_on_the_boards_of_a_short_list_and_is_named() {
    let (words, rules) = (vocabulary(SHORT_LIST), Rules::CLASSIC);
    let boards = telling_boards(&words, rules, None).unwrap();
    assert_eq!(boards, telling_boards(&words, rules, None).unwrap());
    for flaw in Flaw::all(&[rules.size()], rules) {
        let named = named(&Imitation::of(flaw), &boards, &words);
        assert_eq!(named, [Some(flaw.mistake())], "{flaw:?}");
    }
}

#[test]
fn a_solver_that_starts_only_in_the_corner_is_not_said_to_lose_a_direction() {
    let words = vocabulary(SHORT_LIST);
    let boards = telling_boards(&words, Rules::CLASSIC, None).unwrap();
    let lost =
        [2, 3, 4].map(Size::square).map(|size| size.cells().skip(1).map(move |cell| Flaw::LostStart(size, cell)));
    let imitation = Imitation { flaws: lost.into_iter().flatten().collect(), ..Imitation::RIGHT };
    assert_eq!(named(&imitation, &boards, &words), [Some(Mistake::StartCells)]);
}

#[test]
fn a_solver_that_goes_only_straight_or_only_so_deep_gets_no_cause() {
    let words = vocabulary(SHORT_LIST);
    let boards = telling_boards(&words, Rules::CLASSIC, None).unwrap();
    let step = |pair: &[Cell]| (pair[1].row() + 1 - pair[0].row(), pair[1].column() + 1 - pair[0].column());
    let is_straight = |word: &Word| word.path().windows(2).all(|pair| step(pair) == step(word.path()));
    let is_shallow = |word: &Word| word.path().len() <= 6;
    for is_found in [&is_straight as &dyn Fn(&Word) -> bool, &is_shallow] {
        let mark = |board| {
            let solution = find_words(board, words.lexicon(), Rules::CLASSIC).unwrap();
            let found: Vec<&str> = solution.words().iter().filter(|word| is_found(word)).map(Word::text).collect();
            Marked::new(board, &found.join(" "), &words, Rules::CLASSIC).unwrap()
        };
        let remarks = diagnose(&boards.iter().map(mark).collect::<Vec<_>>(), words.lexicon(), Rules::CLASSIC);
        assert_eq!(remarks.iter().map(|remark| remark.mistake).collect::<Vec<_>>(), [None]);
    }
}

#[test]
fn some_board_has_a_word_that_is_long_enough_only_by_the_u_of_qu() {
    let words = vocabulary(&format!("qua {SHORT_LIST}"));
    let boards = telling_boards(&words, Rules::CLASSIC, None).unwrap();
    let has_it = |board| find_words(board, words.lexicon(), Rules::CLASSIC).unwrap().get("qua").is_some();
    assert!(boards.iter().any(has_it));
}

#[test]
fn output_is_read_in_any_case_order_and_way_of_listing() {
    let (words, board) = (vocabulary("cat act tact"), "ca/tx".parse().unwrap());
    let mark = |printed| Marked::new(&board, printed, &words, Rules::CLASSIC).unwrap();
    for printed in ["cat\nact\n", "\u{feff}ACT\r\nCat\r\n", "['act', 'cat']", "{\"cat\",\"act\"}", "act cat"] {
        assert!(mark(printed).is_right(), "{printed}");
    }
    let wrong = mark("cat 2 CAT tact 2 \x1b[2Jx");
    assert_eq!((wrong.missing, wrong.repeated), (vec!["act".into()], vec!["cat".into()]));
    assert_eq!(wrong.extra, ["\u{fffd}[2jx", "2", "tact"]);
}

#[test]
fn no_test_board_spells_a_rude_or_a_banned_word() {
    let house = HouseWords { banned: vec!["tea".into()], ..HouseWords::default() };
    let words = Vocabulary::new(&Lexicon::english(), house);
    let screened = words.cleaned().screened();
    assert!(screened.contains("tea"));
    for board in telling_boards(&words, Rules::CLASSIC, None).unwrap() {
        assert_eq!(find_words(&board, &screened, Rules::CLASSIC).unwrap().words(), []);
    }
}
