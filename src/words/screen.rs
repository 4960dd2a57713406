//! The words that a clean game leaves out.

use std::sync::{LazyLock, OnceLock};

use super::{Language, embedded};

/// A language's own screened words, as tiles spell them, one on each line.
struct Lists {
    rude: String,
    slurs: String,
}

/// The lists of a language, which the first call writes out.
fn lists(language: Language) -> &'static Lists {
    static ALL: LazyLock<Vec<(Language, OnceLock<Lists>)>> =
        LazyLock::new(|| Language::all().map(|language| (language, OnceLock::new())).collect());
    let (_, lists) = ALL.iter().find(|(other, _)| *other == language).expect("every language is listed");
    lists.get_or_init(|| {
        if language.is_english() {
            let (rude, slurs) = (include_str!("../../data/words/rude.txt"), include_str!("../../data/words/slurs.txt"));
            return Lists { rude: rude.into(), slurs: slurs.into() };
        }
        let list = |files| written_out(embedded::file(files, language.code()).unwrap_or_default());
        Lists { rude: list(embedded::RUDE), slurs: list(embedded::SLURS) }
    })
}

/// The words of an abridged list, in which each line drops a letter from the word before for each `-`, and adds the rest.
fn written_out(abridged: &str) -> String {
    let (mut words, mut word) = (String::new(), String::new());
    for c in abridged.chars() {
        match c {
            '-' => _ = word.pop(),
            '\n' => words.extend([&word, "\n"]),
            letter => word.push(letter),
        }
    }
    words
}

/// The slurs of a language, as tiles spell them. The built-in words hold none.
pub(super) fn slurs(language: Language) -> impl Iterator<Item = &'static str> {
    lists(language).slurs.lines()
}

/// The strong English words, which are known far beyond English, for another language in the same script.
///
/// Its `innocent` line lets off those that are ordinary words there, as `slut` is in Swedish.
fn strong_english(language: Language) -> impl Iterator<Item = &'static str> {
    let shares_script = !language.is_english() && language.letters().contains(&'a');
    let strong = if shares_script { include_str!("../../data/words/strong.txt") } else { "" };
    let innocent = language.setting("innocent").unwrap_or_default();
    strong.lines().filter(move |&word| !innocent.split(' ').any(|other| other == word))
}

/// The rude words and the slurs of a language, as tiles spell them.
pub(crate) fn rude_words(language: Language) -> impl Iterator<Item = &'static str> {
    lists(language).rude.lines().chain(slurs(language)).chain(strong_english(language))
}

/// Whether a language has a list of rude words, without which no game is clean.
pub fn is_screened(language: Language) -> bool {
    language.is_english() || embedded::file(embedded::RUDE, language.code()).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Lexicon;

    fn is_rude(word: &str, code: &str) -> bool {
        rude_words(code.parse().unwrap()).any(|rude| rude == word)
    }

    #[test]
    fn an_abridged_list_is_written_out_as_it_was() {
        assert_eq!(lists("ru".parse().unwrap()).rude, include_str!("../../data/languages/ru/rude.txt"));
    }

    #[test]
    fn every_form_of_a_screened_word_is_screened_and_its_innocent_twin_is_not() {
        for (code, screened, innocent) in [
            ("en", "hooters fondled bimbos gadje penes", "butter assess spices"),
            ("fr", "pete baisait", "baiser"),
            ("de", "hurte geilste dirnen", "dirndl"),
            ("es", "putas", "disputa"),
            ("ru", "суке хохлу", "сук"),
        ] {
            assert_eq!(screened.split(' ').find(|word| !is_rude(word, code)), None);
            assert_eq!(innocent.split(' ').find(|word| is_rude(word, code)), None);
        }
    }

    #[test]
    fn a_strong_english_word_is_screened_in_its_script_unless_it_is_innocent() {
        assert!(strong_english("hu".parse().unwrap()).all(|word| is_rude(word, "en")));
        assert!(["de", "nl", "fr", "es", "tr"].iter().all(|code| is_rude("twat", code)));
        assert!(!is_rude("twat", "ru") && !is_rude("dick", "de") && !is_rude("slut", "sv") && is_rude("slut", "de"));
    }

    #[test]
    fn what_a_language_calls_innocent_is_one_of_its_words() {
        for language in Language::all() {
            let Some(innocent) = language.setting("innocent") else { continue };
            let words = Lexicon::built_in(language).unwrap();
            for word in innocent.split(' ') {
                assert!(words.contains(word) && !is_rude(word, language.code()), "{word} in {}", language.name());
            }
        }
    }
}
