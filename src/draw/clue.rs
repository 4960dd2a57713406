//! A clue to a spelling word that does not give the word away.

use crate::words::{Meaning, SpellingWord, blanked};

/// A meaning of more characters is too much for a child, and for a line or two.
const MAX_MEANING: usize = 110;
/// A meaning gives a word away if it holds so many of its first letters.
const TELLING_LETTERS: usize = 4;

/// The teacher's sentence with the word blanked, or else a meaning, or else the word with letters missing.
pub(super) fn clue(word: &SpellingWord, meanings: impl FnOnce() -> Vec<Meaning>) -> String {
    let own =
        word.sentence.as_ref().map(|sentence| blanked(sentence, &word.written).unwrap_or_else(|| sentence.clone()));
    let gapped = || {
        let shown =
            word.written.chars().enumerate().map(|(at, c)| if at % 2 == 1 && c.is_alphabetic() { '_' } else { c });
        shown.map(String::from).collect::<Vec<_>>().join("\u{a0}")
    };
    let text = own.or_else(|| defined(&word.written, &meanings())).unwrap_or_else(gapped);
    format!("{text} ({})", word.letters.chars().count())
}

/// A word's usual meaning, unless it is too long or gives the word away. A later sense would mislead.
fn defined(written: &str, meanings: &[Meaning]) -> Option<String> {
    // The same letters with a capital or an accent are another word, as Turkey is not turkey.
    let mut senses = meanings.iter().filter(|sense| sense.is_clean()).skip_while(|sense| sense.headword != written);
    let first = senses.next()?;
    let text = match senses.next().filter(|next| next.headword != written && first.text.contains(&next.headword)) {
        Some(base) => of_form(&first.text, base)?,
        None => first.text.clone(),
    };
    let stem: String = written.chars().take(TELLING_LETTERS).collect();
    (blanked(&text, &stem).is_none() && text.chars().count() <= MAX_MEANING).then_some(text)
}

/// The meaning of a base, reworded to fit the form that has some explanation, such as "plural of doll".
fn of_form(explanation: &str, base: &Meaning) -> Option<String> {
    let form = explanation.strip_suffix(&base.headword)?.strip_suffix(" of ")?;
    let one_thing = ["a ", "an "].iter().find_map(|article| base.text.strip_prefix(article));
    Some(match one_thing {
        Some(thing) if form == "plural" => format!("more than one {thing}"),
        _ => format!("the {form} of a word that means: {}", base.text),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Glossary, Language};

    fn clue_to(written: &str, sentence: Option<&str>) -> String {
        let lines = "ate\t~vpast form of *|veat\neat\tvto chew and swallow\ngeese\t~nplural of *|ngoose\n\
                     goose\tna big bird\nhappy\taglad\nturkey\tna bird\nunhappy\taun- + *: not *|ahappy\n";
        let word = SpellingWord {
            written: written.into(),
            letters: written.to_lowercase(),
            sentence: sentence.map(Into::into),
        };
        let glossary = Glossary::of_lines(Language::default(), lines.into());
        clue(&word, || glossary.meanings(&word.letters)).replace('\u{a0}', "")
    }

    #[test]
    fn a_clue_is_the_sentence_or_the_meaning_or_the_word_with_gaps() {
        assert_eq!(clue_to("earth", Some("The earth turns.")), "The _______ turns. (5)");
        assert_eq!(clue_to("turkey", None), "a bird (6)");
        assert_eq!([clue_to("zorble", None), clue_to("Turkey", None)], ["z_r_l_ (6)", "T_r_e_ (6)"]);
    }

    #[test]
    fn a_clue_to_a_form_fits_that_form_and_not_its_base() {
        assert_eq!(clue_to("geese", None), "more than one big bird (5)");
        assert_eq!(clue_to("ate", None), "the past form of a word that means: to chew and swallow (3)");
        assert_eq!(clue_to("unhappy", None), "u_h_p_y (7)");
    }
}
