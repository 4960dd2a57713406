//! The names that people give themselves.

use super::limits;
use super::protocol::{Cause, OrRefused};
use crate::text::{is_blank, printable};
use crate::words::{Language, rude_words};

/// A rude word of so many letters is refused inside a longer one too. Shorter ones turn up in real names.
const LONG_WORD: usize = 6;
/// What people write to slip a letter past a filter.
const DISGUISES: [(char, &str); 8] =
    [('0', "o"), ('1', "i"), ('3', "e"), ('4', "a"), ('5', "s"), ('7', "t"), ('$', "s"), ('@', "a")];

/// Whether a character joins or parts the letters beside it, as in Persian and in some emoji.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// A name as it is shown, unless it is empty or too long.
pub(super) fn tidied(name: &str) -> OrRefused<String> {
    let parts = name.split(|c| is_blank(c) && !is_joiner(c)).filter(|part| !part.chars().all(is_joiner));
    let name = printable(&parts.collect::<Vec<_>>().join(" "));
    let fits = (1..=limits::NAME_CHARACTERS).contains(&name.chars().count());
    Cause::BadRequest.unless(fits, format!("Give a name of 1 to {} characters.", limits::NAME_CHARACTERS))?;
    Ok(name)
}

/// Whether two names look the same.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let key = |name: &str| name.replace(is_joiner, "").to_lowercase();
    key(one) == key(other)
}

/// Whether a name is rude in a language or in English: any word of it is, or any run of its words is, once joined.
pub(super) fn is_rude(name: &str, language: Language) -> bool {
    // A class may be numbered, and P33 is then no disguise.
    let is_numbered = name.chars().skip(1).all(|c| c.is_ascii_digit());
    let undisguised = DISGUISES
        .iter()
        .filter(|_| !is_numbered)
        .fold(name.to_owned(), |name, (mark, letter)| name.replace(*mark, letter));
    let is_rude_in = |language: Language, name: &str| {
        let words: Vec<String> = words_of(name).iter().filter_map(|word| language.fold(word)).collect();
        let runs: Vec<String> = (1..=words.len()).flat_map(|length| words.windows(length)).map(<[_]>::concat).collect();
        let is_in = |rude: &str, run: &String| run == rude || rude.chars().count() >= LONG_WORD && run.contains(rude);
        rude_words(language).any(|rude| runs.iter().any(|run| is_in(rude, run)))
    };
    [language, Language::default()]
        .into_iter()
        .any(|language| is_rude_in(language, name) || is_rude_in(language, &undisguised))
}

/// The words of a name. A capital after a small letter starts a new one.
fn words_of(name: &str) -> Vec<String> {
    let (mut spaced, mut before) = (String::new(), ' ');
    for c in name.chars() {
        spaced.extend((before.is_lowercase() && c.is_uppercase()).then_some(' '));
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
        for name in ["shit", "Mr Shit", "BigShit99", "s h i t", "sh1t", "$H!T SHIT", "xxassholexx"] {
            assert!(is_rude(name), "{name}");
        }
        for name in ["Cassandra", "Hancock", "Hassan", "Yoshitaka", "Titus", "Annalise", "Sam 2", "李明", "P33"] {
            assert!(!is_rude(name), "{name}");
        }
        assert!(super::is_rude("Scheiße", "de".parse().unwrap()));
    }
}
