//! A clue to a spelling word that does not give the word away.

use crate::words::{Meaning, SpellingWord, blanked};

/// A meaning of more characters is too much for a child, and for a line or two.
const MAX_MEANING: usize = 110;
/// A meaning gives a word away if it holds so many of its first letters.
const TELLING_LETTERS: usize = 4;

/// The teacher's sentence with the word blanked, or else a meaning, or else the word with letters missing.
pub(super) fn clue(word: &SpellingWord, meanings: impl FnOnce() -> Vec<Meaning>) -> String {
    let stem: String = word.letters.chars().take(TELLING_LETTERS).collect();
    let is_fit = |meaning: &Meaning| !meaning.is_offensive && blanked(&meaning.text, &stem).is_none();
    let own =
        word.sentence.as_ref().map(|sentence| blanked(sentence, &word.written).unwrap_or_else(|| sentence.clone()));
    // A capital marks a name, which the meanings of the same letters are not about. A later sense would mislead.
    let defined = || {
        let is_plain = word.written == word.letters;
        let mut senses = is_plain.then(meanings)?.into_iter();
        // A form of a word leads with a line that only names that word, whose own senses follow.
        let first = senses.next()?;
        let usual = senses.next().filter(|next| next.headword != first.headword).unwrap_or(first);
        (is_fit(&usual) && usual.text.chars().count() <= MAX_MEANING).then_some(usual.text)
    };
    let gapped = || {
        let shown =
            word.written.chars().enumerate().map(|(at, c)| if at % 2 == 1 && c.is_alphabetic() { '_' } else { c });
        shown.map(String::from).collect::<Vec<_>>().join("\u{a0}")
    };
    format!("{} ({})", own.or_else(defined).unwrap_or_else(gapped), word.letters.chars().count())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Glossary;

    fn clue_to(written: &str, sentence: Option<&str>) -> String {
        let word = SpellingWord {
            written: written.into(),
            letters: written.to_lowercase(),
            sentence: sentence.map(Into::into),
        };
        clue(&word, || Glossary::english().meanings(&word.letters)).replace('\u{a0}', "")
    }

    #[test]
    fn a_clue_is_the_sentence_or_the_meaning_or_the_word_with_gaps() {
        assert_eq!(clue_to("earth", Some("The earth turns.")), "The _______ turns. (5)");
        assert!(clue_to("geese", None).contains("bird") && !clue_to("geese", None).contains("plural"));
        assert_eq!([clue_to("zorble", None), clue_to("Turkey", None)], ["z_r_l_ (6)", "T_r_e_ (6)"]);
    }
}
