//! The reader, and what the English meanings promise.

use proptest::prelude::*;

use super::*;
use crate::words::Lexicon;

/// A word's meanings as lines, with `!` before an offensive one.
fn shown(glossary: &Glossary, word: &str) -> Vec<String> {
    let line = |meaning: &Meaning| format!("{}{meaning}", if meaning.is_offensive { "!" } else { "" });
    glossary.meanings(word).iter().map(line).collect()
}

/// The same, for the built-in meanings.
fn english(word: &str) -> Vec<String> {
    shown(Glossary::english(), word)
}

#[test]
fn every_line_is_found_and_nothing_between_them() {
    let words = ["a", "ab", "abc", "b", "zz"];
    let glossary = Glossary::of_lines(words.map(|word| format!("{word}\tnthe word {word}\n")).concat());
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
        shown(&Glossary::of_lines(lines.into()), "founds"),
        ["founds (verb): form of found", "found (verb): set up", "founds (noun): ends", "!found (verb): rude"]
    );
}

#[test]
fn an_offensive_explanation_takes_the_senses_of_its_base_with_it() {
    let glossary = Glossary::of_lines("a\t!nsee *|nb\nb\tna bird\n".into());
    assert_eq!(shown(&glossary, "a"), ["!a (noun): see b", "!b (noun): a bird"]);
}

#[test]
fn a_circle_of_explanations_ends() {
    let glossary = Glossary::of_lines("a\tnsee *|nb\nb\tnsee *|na\n".into());
    assert_eq!(shown(&glossary, "a"), ["a (noun): see b", "b (noun): see a"]);
}

#[test]
fn a_meaning_displays_as_one_safe_line() {
    let meaning = Meaning { headword: "a".into(), part: None, text: "b\tc\x1b".into(), is_offensive: false };
    assert_eq!(meaning.to_string(), "a: b c\u{fffd}");
}

#[test]
fn a_damaged_pack_is_refused() {
    let pack = include_bytes!("../../../data/meanings/english.pack");
    assert!(Glossary::unpack(&pack[..pack.len() / 100]).is_none());
    assert!(Glossary::unpack(&pack[1..]).is_none());
    assert!(Glossary::unpack(GLOSSARY_HEADING).is_none());
    assert!(pack.len() <= 2_100_000, "the site downloads it");
}

proptest! {
    #[test]
    fn no_lines_cause_a_panic(lines in "([ab]{0,2}(\t[!~]?[nv][é*]{0,2}(\\|[nv]-{0,3}[abé]?)?){0,3}\n?){0,6}", word in "[abé]{0,2}") {
        Glossary::of_lines(lines).meanings(&word);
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
        ("his", "belonging to him"),
        ("the", "a particular one"),
        ("you", "spoken to"),
        ("app", "program"),
        ("are", "of be"),
        ("saw", "of see"),
        ("mum", "mother"),
        ("gamer", "plays games"),
        ("taco", "tortilla"),
        ("texas", "steamboat"),
        ("tyee", "salmon"),
        ("bear", "carnivorous"),
        ("table", "furniture"),
        ("larch", "conifers"),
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
    assert!(english("behalf")[0].ends_with(r#"(usually expressed as "on behalf of" rather than "in behalf of")"#));
}

#[test]
fn only_the_offensive_senses_of_a_word_are_flagged() {
    let clean = |word| english(word).into_iter().filter(|line| !line.starts_with('!')).collect::<Vec<_>>();
    assert_eq!(clean("taco").len(), 1);
    for word in ["cattle", "kidney", "offensive", "slang", "spores", "gamete", "lesbian", "urinal"] {
        assert!(!clean(word).is_empty() && clean(word) == english(word), "{word}");
    }
    for word in ["shit", "shitty", "twats"] {
        assert!(clean(word).is_empty() && !english(word).is_empty(), "{word}");
    }
    assert!(clean("cock")[0].contains("chicken"));
    assert!(english("adult").last().is_some_and(|line| line.starts_with('!') && line.contains("lust")));
    assert!(!clean("adult").is_empty());
}

#[test]
fn every_common_word_and_most_others_have_a_meaning_and_no_slur_leads() {
    let (mut words, mut covered) = (0, 0);
    for entry in Lexicon::english().entries() {
        let meanings = Glossary::english().meanings(entry.letters);
        assert!(!meanings.is_empty() || !entry.level.is_common(), "{} has no meaning", entry.letters);
        let is_slur =
            |meaning: &Meaning| meaning.text.contains("ethnic slur") || meaning.text.contains("offensive term");
        assert!(!meanings.first().is_some_and(is_slur), "{meanings:?}");
        assert!(meanings.iter().all(|meaning| meaning.is_offensive || !is_slur(meaning)), "{meanings:?}");
        words += 1;
        covered += usize::from(!meanings.is_empty());
    }
    assert!(covered * 100 >= words * 70, "{covered} of {words}");
}

#[test]
fn no_sense_that_a_clean_game_shows_is_explicit() {
    let explicit = ["have sex", "orgasm", "masturbat", "arouse lust", "obscene term", "vulgar slang", "whore", "fuck"];
    for entry in Lexicon::english().entries() {
        for meaning in Glossary::english().meanings(entry.letters).iter().filter(|meaning| !meaning.is_offensive) {
            let has = |piece: &&str| format!(" {}", meaning.text).contains(&format!(" {piece}"));
            assert!(!explicit.iter().any(has), "{meaning}");
        }
    }
}
