//! The names that people give themselves.

use super::limits;
use super::protocol::{Cause, OrRefused};
use crate::phrase::Phrase;
use crate::text::{is_blank, printable};
use crate::words::{Language, rude_words};

/// The screened words that are also common given names or surnames, in any language.
const REAL_NAMES: &str = include_str!("../../data/words/real-names.txt");
/// A rude word of so many letters is refused inside a longer one too. Shorter ones turn up in real names.
const LONG_WORD: usize = 8;
/// The shorter ones that do not.
const UNMISTAKABLE: [&str; 12] = [
    "asshole", "bitch", "blowjob", "bollock", "faggot", "fuck", "nigga", "nigger", "pussy", "retard", "vagina", "whore",
];
/// What people write to slip a letter past a filter.
const DISGUISES: [(char, &str); 8] =
    [('0', "o"), ('1', "i"), ('3', "e"), ('4', "a"), ('5', "s"), ('7', "t"), ('$', "s"), ('@', "a")];

/// Whether a character joins or parts the letters beside it, as in Persian and in some emoji.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// A name as it is shown, unless it is empty or too long.
pub(crate) fn tidied(name: &str) -> OrRefused<String> {
    let parts = name.split(|c| is_blank(c) && !is_joiner(c)).filter(|part| !part.chars().all(is_joiner));
    let name = printable(&parts.collect::<Vec<_>>().join(" "));
    let fits = (1..=limits::NAME_CHARACTERS).contains(&name.chars().count());
    Cause::BadRequest.unless(fits, Phrase::NameLength { count: limits::NAME_CHARACTERS })?;
    Ok(name)
}

/// Whether two names look the same.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let key = |name: &str| name.replace(is_joiner, "").to_lowercase();
    key(one) == key(other)
}

/// Whether a name is rude in a language or in English, as it is written or with its disguise taken off.
pub(super) fn is_rude(name: &str, language: Language) -> bool {
    // A class may be numbered, and P33 is then no disguise.
    let is_numbered = name.chars().skip(1).all(|c| c.is_ascii_digit());
    let undisguised = DISGUISES
        .iter()
        .filter(|_| !is_numbered)
        .fold(name.to_owned(), |name, (mark, letter)| name.replace(*mark, letter));
    // A capital may start a new word, as in BigAss, or be there only to hide one.
    let readings = [name, &undisguised].map(|name| [words_of(name, true), words_of(name, false)]);
    let is_rude_in_any = |words: &Vec<String>| is_rude_in(language, words) || is_rude_in(Language::default(), words);
    readings.iter().flatten().any(is_rude_in_any)
}

/// Whether the words of a name hold a rude word of one language.
///
/// Real names meet by chance, as in Ana L, so words are joined only if they are all single letters, or if together they
/// are a word that cannot be mistaken.
fn is_rude_in(language: Language, words: &[String]) -> bool {
    let real_names: Vec<String> = REAL_NAMES.lines().filter_map(|name| language.fold(name)).collect();
    let words: Vec<String> = words.iter().filter_map(|word| language.fold(word)).collect();
    let runs = (1..=words.len()).flat_map(|length| words.windows(length));
    let runs: Vec<(String, bool)> = runs
        .map(|run| (run.concat(), run.len() == 1 || run.iter().all(|word| word.chars().count() == 1)))
        .filter(|(joined, _)| !real_names.contains(joined))
        .collect();
    rude_words(language).any(|rude| {
        let is_unmistakable = rude.chars().count() >= LONG_WORD || UNMISTAKABLE.contains(&rude);
        runs.iter().any(|(joined, is_one_word)| match (is_one_word, is_unmistakable) {
            (true, true) => joined.contains(rude),
            (true, false) | (false, true) => joined == rude,
            (false, false) => false,
        })
    })
}

/// The words of a name, where a capital after a small letter may start a new one.
fn words_of(name: &str, splits_at_capitals: bool) -> Vec<String> {
    let (mut spaced, mut before) = (String::new(), ' ');
    for c in name.chars() {
        if splits_at_capitals && before.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphabetic() { c } else { ' ' });
        before = c;
    }
    spaced.split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rude_name_is_seen_through_its_disguise_and_a_real_one_passes() {
        let is_rude = |name| is_rude(name, Language::default());
        for name in [
            "shit",
            "Mr Shit",
            "BigShit99",
            "s h i t",
            "sh1t",
            "$H!T SHIT",
            "xxassholexx",
            "Fu Ck",
            "sHit",
            "PeNiS",
            "Big Ass",
        ] {
            assert!(is_rude(name), "{name}");
        }
        for name in ["Cassandra", "Hancock", "Hassan", "Yoshitaka", "Titus", "Annalise", "Sam 2", "李明", "P33"] {
            assert!(!is_rude(name), "{name}");
        }
        assert!(super::is_rude("Scheiße", "de".parse().unwrap()));
    }

    #[test]
    fn common_names_pass_in_every_language() {
        let names = "Charlotte, Mick, Cummings, Van Dyke, Ana L, Dick, Fanny, Hooker, McCumming, Peter, Kurt, Jodi, Pitt, \
                     Yusuf Uckan, Harshit, Essex, Atwater, Nazir, Peniston, Tim S, Sam 5, Anu S, Хохлов";
        for language in Language::all() {
            for name in names.split(", ") {
                assert!(!is_rude(name, language), "{name} in {}", language.name());
            }
        }
    }
}
