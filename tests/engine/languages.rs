//! Alphabets other than English, and the embedded English words.

use boggle::{Board, Dice, Language, Lexicon, ListReader, Rules, Score, Scorer, Solution, find_words};

use crate::support::*;

/// The share of tiles that may stray from a list's letter rates. Published dice were not made from these lists.
const DERIVED: f64 = 0.07;
const PUBLISHED: f64 = 0.2;

fn solve(code: &str, list: &str, board: &str) -> Solution {
    let language: Language = code.parse().unwrap();
    let (lexicon, _) = ListReader::new().language(language).parse(&list.replace(' ', "\n")).unwrap();
    let board = Board::parse(board, language, None).unwrap();
    let solution = find_words(&board, &lexicon, Rules::CLASSIC).unwrap();
    let scorer = Scorer::new(&lexicon, Rules::CLASSIC).unwrap();
    assert_eq!(scorer.score(&board).unwrap(), Score::from(&solution));
    solution
}

#[test]
fn french_accents_fold_and_are_shown() {
    let solution = solve("fr", "ete été cœur tee Paris", "ÉTE/");
    assert_eq!((texts(&solution), solution.board().to_string()), (vec!["été"], "ete/".into()));
    assert!(solution.get("ete").is_some() && solution.get("E\u{301}TÉ").is_some());
    assert_eq!(texts(&solve("fr", "tablé table tablés tables", "tables/")), ["table", "tables"]);
    assert_eq!(texts(&solve("fr", "cœur coeurs par Paris rue", "coeur/paris")), ["cœur", "coeurs", "par", "rue"]);
}

#[test]
fn german_spells_umlauts_out_and_keeps_its_nouns() {
    let solution = solve("de", "Straße Bär essen gehen laufen", "strasse/baer...");
    assert_eq!(texts(&solution), ["Bär", "Straße"]);
    let street = solution.get("STRASSE").unwrap();
    assert_eq!((street.length(), street.points()), (7, 5));
}

#[test]
fn spanish_has_its_own_tile() {
    assert_eq!(texts(&solve("es", "año ano más", "AÑO/mas")), ["año", "más"]);
}

#[test]
fn turkish_has_two_letters_i() {
    assert_eq!(texts(&solve("tr", "kır kir", "KIR/")), ["kır"]);
    assert_eq!(texts(&solve("tr", "KIR KİR", "KİR/")), ["kir"]);
    assert_eq!(texts(&solve("tr", "kır kir çiğ", "kır/çiğ")), ["kir", "kır", "çiğ"]);
}

#[test]
fn russian_uses_all_thirty_two_symbols() {
    assert_eq!(texts(&solve("ru", "ёлка яма мой мои", "ЕЛКА/ЙОМЯ")), ["ёлка", "мой", "яма"]);
}

#[test]
fn falling_counts_say_which_words_are_common_and_else_length_does() {
    let common = |list| {
        let solution = solve("it", list, "parole/tsxxxx");
        solution.words().iter().filter(|word| word.is_common()).map(|word| word.text().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(common("parole,900 rap,40 spa,7 tar,7"), ["parole"]);
    assert_eq!(common("parole;50 rap;50 spa;50"), ["rap", "spa"]);
    assert_eq!(common("1,parole 2,rap 3,spa"), ["rap", "spa"]);
}

/// Checks 10,000 boards: the share of tiles that stray from the letter rates of the short words, and that
/// few boards are nearly empty.
fn assert_fair_boards(lexicon: &Lexicon, most_astray: f64) {
    let size = Rules::CLASSIC.size();
    let dice = Dice::suited_to(size, lexicon);
    let boards: Vec<Board> = (0..10_000).map(|seed| dice.roll(size, seed)).collect();
    let rolled: String = boards.iter().flat_map(Board::rows).flatten().map(|tile| tile.letters()).collect();
    let fold = |word: &str| Board::parse(&format!("{word}/"), lexicon.language(), None).map(|row| row.to_string());
    let listed: String = lexicon.words().filter(|word| word.chars().count() <= 7).step_by(7).flat_map(fold).collect();
    let rate = |text: &str, letter| {
        text.matches(letter).count() as f64 / text.chars().filter(|c| c.is_alphabetic()).count() as f64
    };
    let letters: std::collections::BTreeSet<char> =
        rolled.chars().chain(listed.chars()).filter(|c| c.is_alphabetic()).collect();
    let astray =
        letters.into_iter().map(|letter| (rate(&rolled, letter) - rate(&listed, letter)).abs()).sum::<f64>() / 2.0;
    assert!(astray < most_astray, "{:?}: {astray}", lexicon.language());
    let scorer = Scorer::new(lexicon, Rules::CLASSIC).unwrap();
    let nearly_empty = scorer.score_all(&boards).flatten().filter(|score| score.words() < 10).count();
    assert!(nearly_empty < 200, "{:?}: {nearly_empty}", lexicon.language());
}

#[test]
fn derived_dice_follow_the_list_in_any_alphabet() {
    let english = Lexicon::english();
    assert_fair_boards(&english, PUBLISHED);
    // English in other letters stands in for the lists that no system has.
    for (code, letters) in [("ru", "абцдефгхижклмнопщрстувшэйз"), ("tr", "abcdefghijklmnopğrstuvşçyz")]
    {
        let letters: Vec<char> = letters.chars().collect();
        let respell = |word: &str| word.bytes().map(|byte| letters[usize::from(byte - b'a')]).collect::<String>();
        assert_fair_boards(&Lexicon::from_words(code.parse().unwrap(), english.words().map(respell)), DERIVED);
    }
}

/// The words of every language.
fn built_in() -> impl Iterator<Item = Lexicon> {
    Language::all().map(|language| Lexicon::built_in(language).unwrap())
}

#[test]
fn twenty_languages_have_words_of_every_level_and_dice_that_seldom_give_an_empty_board() {
    assert!(Language::all().count() >= 20);
    let size = Rules::CLASSIC.size();
    for lexicon in built_in() {
        let (dice, scorer) = (Dice::suited_to(size, &lexicon), Scorer::new(&lexicon, Rules::CLASSIC).unwrap());
        let boards: Vec<Board> = (0..3_000).map(|seed| dice.roll(size, seed)).collect();
        let nearly_empty = scorer.score_all(&boards).flatten().filter(|score| score.words() < 10).count();
        assert!(nearly_empty <= 60, "{:?}: {nearly_empty} of 3,000", lexicon.language());
        let words: Vec<_> =
            boards[..20].iter().flat_map(|board| scorer.solve(board).unwrap().words().to_vec()).collect();
        let common = words.iter().filter(|word| word.is_common()).count();
        assert!(common * 10 > words.len() && common < words.len(), "{:?}: {common}", lexicon.language());
    }
}

#[test]
fn each_language_has_inflected_forms_and_no_names_or_abbreviations() {
    for (code, words, others) in [
        ("fr", "maisons chantaient étions", "Lyon sncf"),
        ("de", "Häuser ginge Kindern", "Ltd Aldi etc"),
        ("es", "casas hay fue", "Madrid ong"),
        ("it", "gatti andavamo", "Napoli"),
        ("nl", "huizen liepen", "Amsterdam"),
        ("pt", "casas foram", "Portugal"),
        ("pl", "domami była", "Kraków"),
        ("ru", "домами была", "Москва"),
        ("el", "σπίτια ήταν", "Αθήνα"),
        ("tr", "evler geldi", "İstanbul"),
    ] {
        let lexicon = Lexicon::built_in(code.parse().unwrap()).unwrap();
        words.split(' ').for_each(|word| assert!(lexicon.contains(word), "{code} {word}"));
        others.split(' ').for_each(|word| assert!(!lexicon.contains(word), "{code} {word}"));
    }
}

#[test]
fn english_has_words_and_no_abbreviations() {
    let english = Lexicon::english();
    assert!(["XII", "XIV", "DNA", "HTML"].iter().all(|word| !english.contains(word)));
    assert!(["ZEN", "BOT", "BLOG", "EMAIL", "EMOJI", "COLOUR", "COLOR"].iter().all(|word| english.contains(word)));
}

/// A stored game that is scored by letter is replayed with these, so they must never change.
#[test]
fn the_points_of_the_letters_are_those_on_record() {
    for line in include_str!("../fixtures/letter-points.tsv").lines().skip(1) {
        let (code, points) = line.split_once('\t').unwrap();
        let path = format!("{}/data/languages/{code}/language.txt", env!("CARGO_MANIFEST_DIR"));
        assert!(
            std::fs::read_to_string(path).unwrap().lines().any(|line| line == format!("points {points}")),
            "{code}"
        );
    }
}
