//! The reader, and what the English meanings promise.

use proptest::prelude::*;

use super::*;
use crate::words::Lexicon;

fn of_lines(lines: &str) -> Glossary {
    Glossary::of_lines(Language::default(), lines.into())
}

fn built_in(code: &str) -> &'static Glossary {
    Glossary::built_in(code.parse().unwrap()).unwrap()
}

/// A word's meanings as lines, with `?` before an unread one and `!` before an offensive one.
fn shown(glossary: &Glossary, word: &str) -> Vec<String> {
    let line = |meaning: &Meaning| format!("{}{meaning}", ["", "?", "!"][meaning.fitness as usize]);
    glossary.meanings(word).iter().map(line).collect()
}

/// The lines that a clean game shows for a word.
fn clean(code: &str, letters: &str) -> Vec<String> {
    built_in(code).meanings(letters).iter().filter(|meaning| meaning.is_clean()).map(Meaning::to_string).collect()
}

/// The same, for the built-in meanings.
fn english(word: &str) -> Vec<String> {
    shown(built_in("en"), word)
}

#[test]
fn every_line_is_found_and_nothing_between_them() {
    let words = ["a", "ab", "abc", "b", "zz"];
    let glossary = of_lines(&words.map(|word| format!("{word}\tnthe word {word}\n")).concat());
    for word in words {
        assert_eq!(shown(&glossary, word), [format!("{word} (noun): the word {word}")]);
    }
    for word in ["", "aa", "abcd", "z", "zzz", "a\tn"] {
        assert_eq!(glossary.meanings(word), []);
    }
}

#[test]
fn a_form_shows_the_senses_of_its_base_but_not_what_that_is_a_form_of() {
    let lines =
        "find\tvcome upon\nfound\t~vpast of *|v----ind\tnfood\tvset up\t!vrude\nfounds\t~vform of *|v-\tnends\n";
    assert_eq!(
        shown(&of_lines(lines), "founds"),
        ["founds (verb): form of found", "found (verb): set up", "?founds (noun): ends", "!found (verb): rude"]
    );
}

#[test]
fn only_the_first_sense_and_those_that_are_read_are_clean() {
    let glossary = of_lines("tan\tabrown\tna colour\tnslang\t+vto brown\ntans\t~nplural of *|n-\t+~vform of *|v-\n");
    let marks = |word| Vec::from_iter(shown(&glossary, word).into_iter().map(|line| line.replace(" (", "(")));
    assert_eq!(
        marks("tan"),
        ["tan(adjective): brown", "tan(verb): to brown", "?tan(noun): a colour", "?tan(noun): slang"]
    );
    let clean = ["tans(noun): plural of tan", "tan(noun): a colour", "tans(verb): form of tan", "tan(verb): to brown"];
    assert_eq!(marks("tans"), [&clean[..], &["?tan(noun): slang"]].concat());
}

#[test]
fn a_word_is_found_by_its_tile_letters_and_a_base_by_its_spelling() {
    let lines = "côté\txflanc\ncôte\txos\ncôtes\t~xforme de *|x-\ncoton\txfibre\n";
    let glossary = Glossary::of_lines("fr".parse().unwrap(), lines.into());
    assert_eq!(shown(&glossary, "cote"), ["côté: flanc", "côte: os"]);
    assert_eq!(shown(&glossary, "cotes"), ["côtes: forme de côte", "côte: os"]);
}

#[test]
fn each_format_opens() {
    let first =
        Glossary::unpack(Language::default(), include_bytes!("../../../tests/fixtures/meanings-1.pack")).unwrap();
    assert_eq!(
        shown(&first, "dolls"),
        ["dolls (noun): plural of doll", "doll (noun): a toy", "?doll (noun): a person"]
    );
    let second = include_bytes!("../../../tests/fixtures/meanings-2.pack");
    let second = Glossary::unpack("fr".parse().unwrap(), second).unwrap();
    assert_eq!(shown(&second, "etes"), ["étés: forme de été", "été: Saison chaude", "été: Belle saison"]);
}

#[test]
fn an_offensive_explanation_takes_the_senses_of_its_base_with_it() {
    let glossary = of_lines("a\t!nsee *|nb\nb\tna bird\n");
    assert_eq!(shown(&glossary, "a"), ["!a (noun): see b", "!b (noun): a bird"]);
}

#[test]
fn a_circle_of_explanations_ends() {
    let glossary = of_lines("a\tnsee *|nb\nb\tnsee *|na\n");
    assert_eq!(shown(&glossary, "a"), ["a (noun): see b", "b (noun): see a"]);
}

#[test]
fn a_meaning_displays_as_one_safe_line() {
    let meaning = Meaning {
        headword: "a".into(),
        part: None,
        text: "b\tc\x1b".into(),
        is_inflection: false,
        fitness: Fitness::Clean,
    };
    assert_eq!(meaning.to_string(), "a: b c\u{fffd}");
}

#[test]
fn a_damaged_pack_is_refused() {
    let pack = include_bytes!("../../../data/languages/en/meanings.pack");
    assert!(Glossary::unpack(Language::default(), &pack[..pack.len() / 100]).is_none());
    assert!(Glossary::unpack(Language::default(), &pack[1..]).is_none());
    assert!(Glossary::unpack(Language::default(), GLOSSARY_HEADING).is_none());
    assert!(pack.len() <= 2_100_000, "the site downloads it");
}

proptest! {
    #[test]
    fn no_lines_cause_a_panic(lines in "([ab]{0,2}(\t[!+~]?[nv][é*]{0,2}(\\|[nv]-{0,3}[abé]?)?){0,3}\n?){0,6}", word in "[abé]{0,2}") {
        of_lines(&lines).meanings(&word);
    }
}

#[test]
fn an_inflection_says_what_it_is_and_then_what_its_base_means() {
    for (word, first, base) in [
        ("dolls", "dolls (noun): plural of doll", "doll (noun): "),
        ("called", "called (verb): past tense of call", "call (verb): "),
        ("balls", "balls (noun): plural of ball", "ball (noun): "),
        ("mice", "mice (noun): plural of mouse", "mouse (noun): "),
        ("tyees", "tyees (noun): plural of tyee", "tyee (noun): "),
    ] {
        let meanings = english(word);
        assert!(meanings[0] == first && meanings[1].starts_with(base), "{meanings:?}");
    }
}

#[test]
fn the_sense_that_people_mean_comes_first() {
    for (word, piece) in [
        ("his", "belonging to"),
        ("the", "particular one"),
        ("you", "spoken to"),
        ("app", "program"),
        ("are", "of \"be\""),
        ("saw", "of see"),
        ("mum", "mother"),
        ("gamer", "plays on"),
        ("taco", "tortilla"),
        ("texas", "steamboat"),
        ("tyee", "salmon"),
        ("bear", "fur"),
        ("table", "furniture"),
        ("larch", "cones"),
        ("lettuce", "leaves"),
        ("screw", "fastener"),
    ] {
        assert!(english(word)[0].contains(piece), "{:?}", english(word));
    }
    assert!(english("his").iter().all(|line| line.starts_with("his ") && !line.contains("plural")));
    assert!(english("zzzzq").is_empty());
}

#[test]
fn a_definition_is_whole() {
    let ending = r#"(usually expressed as "on behalf of" rather than "in behalf of")"#;
    assert!(english("behalf").iter().any(|line| line.ends_with(ending)));
}

#[test]
fn a_word_that_children_meet_has_a_plain_meaning_and_no_unread_one() {
    for (word, piece) in [("tree", "trunk"), ("ten", "nine"), ("toy", "play"), ("wrist", "hand"), ("nil", "zero")] {
        let first = &clean("en", word)[0];
        assert!(first.contains(piece) && first.split(' ').count() <= 2 + 15, "{first}");
    }
    for (word, piece) in [("wander", "sexual"), ("street", "prostitut"), ("chase", "sexual"), ("crab", "pubic")] {
        assert!(!clean("en", word).concat().contains(piece), "{word}");
    }
}

#[test]
fn a_clean_game_shows_no_sense_of_a_rude_word_unless_it_is_innocent() {
    for word in ["shit", "shitty", "twats"] {
        assert!(clean("en", word).is_empty() && !english(word).is_empty(), "{word}");
    }
    for word in ["cattle", "kidney", "offensive", "slang", "spores", "gamete", "lesbian", "urinal"] {
        assert!(!clean("en", word).is_empty(), "{word}");
    }
    assert!(clean("en", "cock")[0].contains("chicken"));
}

#[test]
fn french_and_german_words_have_meanings_and_spanish_ones_none() {
    assert!(clean("fr", "arbre")[0].starts_with("arbre: Végétal"));
    assert_eq!(clean("de", "baeume")[0], "Bäume: Form von Baum");
    assert!(clean("de", "baeume")[1].starts_with("Baum: "));
    let defined = Language::all().filter(|&language| Glossary::is_built_in(language));
    assert_eq!(Vec::from_iter(defined.map(Language::code)), ["en", "de", "fr"]);
    assert!(Glossary::built_in("es".parse().unwrap()).is_none());
}

#[test]
fn every_common_word_and_most_others_have_a_meaning_and_no_slur_leads() {
    let (mut words, mut covered) = (0, 0);
    for entry in Lexicon::english().entries() {
        let meanings = built_in("en").meanings(entry.letters);
        assert!(!meanings.is_empty() || !entry.level.is_common(), "{} has no meaning", entry.letters);
        let is_slur =
            |meaning: &Meaning| meaning.text.contains("ethnic slur") || meaning.text.contains("offensive term");
        assert!(!meanings.first().is_some_and(is_slur), "{meanings:?}");
        assert!(meanings.iter().all(|meaning| !meaning.is_clean() || !is_slur(meaning)), "{meanings:?}");
        words += 1;
        covered += usize::from(!meanings.is_empty());
    }
    assert!(covered * 100 >= words * 70, "{covered} of {words}");
}

#[test]
fn no_sense_that_a_clean_game_shows_is_explicit() {
    let explicit = ["have sex", "orgasm", "masturbat", "arouse lust", "obscene term", "vulgar slang", "whore", "fuck"];
    for entry in Lexicon::english().entries() {
        for meaning in built_in("en").meanings(entry.letters).iter().filter(|meaning| meaning.is_clean()) {
            let has = |piece: &&str| format!(" {}", meaning.text).contains(&format!(" {piece}"));
            assert!(!explicit.iter().any(has), "{meaning}");
        }
    }
}
