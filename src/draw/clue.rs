//! Clues to the words of a spelling list that give none of them away.

use std::ops::Range;

use crate::words::{Forms, Language, Meaning, SpellingWord, plain, words_of};

/// A meaning of more characters is too much for a child, and for a line or two.
const MAX_MEANING: usize = 110;
/// A meaning gives a word away if it holds so many of its first letters.
const TELLING_LETTERS: usize = 4;
/// The fewest letters of each part of a compound, such as `sunshine`.
const SHORTEST_PART: usize = 3;
/// What stands for a word in its own clue.
const BLANK: &str = "_______";
/// What stands for it anywhere else.
const HIDDEN: &str = "[…]";

/// One answer.
struct Answer {
    letters: String,
    forms: Forms,
    /// The words that it is a form of, as `ran` is of `run`.
    bases: Vec<String>,
}

/// Writes the clues of one list.
pub struct Clues<'a> {
    language: Language,
    answers: Vec<Answer>,
    meanings_of: &'a dyn Fn(&str) -> Vec<Meaning>,
}

impl<'a> Clues<'a> {
    /// Prepares for all the words of a list. `meanings_of` is asked for folded letters.
    pub fn new(words: &[SpellingWord], language: Language, meanings_of: &'a dyn Fn(&str) -> Vec<Meaning>) -> Self {
        let mut clues = Self { language, answers: Vec::new(), meanings_of };
        for SpellingWord { written, letters, .. } in words {
            let (forms, bases) = (Forms::of(written, language), clues.bases_of(letters));
            clues.answers.push(Answer { letters: letters.clone(), forms, bases });
        }
        clues
    }

    /// The teacher's sentence with the answers blanked, or else a meaning, or else the word with letters missing.
    pub(crate) fn clue(&self, word: &SpellingWord) -> String {
        let own = word.sentence.as_ref().map(|sentence| self.blanked(sentence, Some(&word.letters)));
        let says_something =
            |clue: &String| clue.split(' ').any(|piece| !piece.contains('_') && !plain(piece).is_empty());
        let text = own.filter(says_something).or_else(|| self.defined(word)).unwrap_or_else(|| self.gapped(word));
        format!("{text} ({})", word.letters.chars().count())
    }

    /// A text in which no answer shows, such as a title.
    pub(crate) fn hidden(&self, text: &str) -> String {
        self.blanked(text, None)
    }

    /// The same, with a blank for the answer that it is a clue to.
    fn blanked(&self, text: &str, own: Option<&str>) -> String {
        let (words, mut shown, mut written, mut at) = (words_of(text), String::new(), 0, 0);
        while at < words.len() {
            let Some((answer, count)) = self.answer_at(text, &words[at..], own) else {
                at += 1;
                continue;
            };
            let (place, mark) = (&words[at].0, if own == Some(&answer.letters) { BLANK } else { HIDDEN });
            let beside = beside(&text[place.clone()], answer.forms.word()).filter(|_| count == 1);
            let [before, after] =
                beside.filter(|sides| sides.iter().all(|side| self.hidden(side) == *side)).unwrap_or_default();
            shown.extend([&text[written..place.start], before, mark, after]);
            at += count;
            written = words[at - 1].0.end;
        }
        shown + &text[written..]
    }

    /// The answer that some words of a text start with, and how many of them it takes.
    fn answer_at(&self, text: &str, words: &[(Range<usize>, String)], own: Option<&str>) -> Option<(&Answer, usize)> {
        let (place, letters) = &words[0];
        let bases = self.language.fold(&text[place.clone()]).map(|folded| self.bases_of(&folded)).unwrap_or_default();
        let is_word = |part: &str| part.len() >= SHORTEST_PART && !(self.meanings_of)(part).is_empty();
        let is_akin = |Answer { forms, bases: its_bases, .. }: &Answer| {
            let other_part = letters.strip_prefix(forms.word()).or(letters.strip_suffix(forms.word()));
            let is_compound = forms.word().len() >= SHORTEST_PART && other_part.is_some_and(is_word);
            is_compound || bases.iter().any(|base| base == forms.word()) || its_bases.contains(letters)
        };
        let found = self
            .answers
            .iter()
            .filter_map(|answer| Some((answer, answer.forms.run_in(words).or(is_akin(answer).then_some(1))?)));
        found.max_by_key(|&(answer, count)| (count, answer.forms.word() == letters, own == Some(&answer.letters)))
    }

    /// The words that some folded letters are a form of.
    fn bases_of(&self, letters: &str) -> Vec<String> {
        let meanings = (self.meanings_of)(letters);
        let is_form = meanings.iter().any(|meaning| meaning.is_inflection);
        meanings.iter().filter(|_| is_form).map(|meaning| plain(&meaning.headword)).collect()
    }

    /// A word with every other letter missing, and at least one.
    fn gapped(&self, word: &SpellingWord) -> String {
        let word = self.language.after_article(&word.written);
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        let mut is_missing = letters > 1;
        let shown = word.chars().map(|c| {
            is_missing ^= c.is_alphabetic();
            if is_missing && c.is_alphabetic() { '_' } else { c }
        });
        shown.map(String::from).collect::<Vec<_>>().join("\u{a0}")
    }

    /// A word's usual meaning, unless it is too long or gives an answer away. A later sense would mislead.
    fn defined(&self, word: &SpellingWord) -> Option<String> {
        let (written, meanings) = (self.language.after_article(&word.written), (self.meanings_of)(&word.letters));
        // The same letters with a capital or an accent are another word, as Turkey is not turkey.
        let mut senses = meanings.iter().filter(|sense| sense.is_clean()).skip_while(|sense| sense.headword != written);
        let first = senses.next()?;
        let text = match senses.next().filter(|next| next.headword != written && first.text.contains(&next.headword)) {
            Some(base) => of_form(&first.text, base)?,
            None => first.text.clone(),
        };
        let stem: String = plain(written).chars().take(TELLING_LETTERS).collect();
        let has_stem = words_of(&text)
            .iter()
            .any(|(_, other)| stem.chars().count() == TELLING_LETTERS && other.starts_with(&stem));
        (!has_stem && self.hidden(&text) == text && text.chars().count() <= MAX_MEANING).then_some(text)
    }
}

/// What a word has before and behind some plain letters, if it starts or ends with them.
fn beside<'a>(word: &'a str, letters: &str) -> Option<[&'a str; 2]> {
    let splits = || word.char_indices().map(|(at, _)| word.split_at(at));
    let after = splits().find(|(start, _)| plain(start) == letters).map(|(_, after)| ["", after]);
    after.or_else(|| splits().find(|(_, end)| plain(end) == letters).map(|(before, _)| [before, ""]))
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
    use crate::words::{Glossary, SpellingList};

    /// The clue to the first of some words.
    fn clue_to(words: &str, sentence: Option<&str>) -> String {
        let lines = "ate\t~vpast form of *|veat\nbird\tna flier\neat\tvto chew and swallow\ngeese\t~nplural of *|ngoose\n\
                     goose\tna big bird\nhappy\taglad\nturkey\tna bird\nunhappy\taun- + *: not *|ahappy\n";
        let mut words = SpellingList::of_entries(words.split(','), Language::default()).unwrap().words;
        words[0].sentence = sentence.map(Into::into);
        let glossary = Glossary::of_lines(Language::default(), lines.into());
        Clues::new(&words, Language::default(), &|letters| glossary.meanings(letters))
            .clue(&words[0])
            .replace('\u{a0}', "")
    }

    #[test]
    fn a_clue_is_the_sentence_or_the_meaning_or_the_word_with_gaps() {
        assert_eq!(clue_to("earth", Some("The earth turns.")), "The _______ turns. (5)");
        assert_eq!(clue_to("turkey", None), "a bird (6)");
        assert_eq!([clue_to("zorble", None), clue_to("Turkey", None)], ["z_r_l_ (6)", "T_r_e_ (6)"]);
        assert_eq!([clue_to("I", None), clue_to("a zorb", None)], ["_ (1)", "z_r_ (4)"]);
    }

    #[test]
    fn a_clue_to_a_form_fits_that_form_and_not_its_base() {
        assert_eq!(clue_to("geese", None), "more than one big bird (5)");
        assert_eq!(clue_to("ate", None), "the past form of a word that means: to chew and swallow (3)");
        assert_eq!(clue_to("unhappy", None), "u_h_p_y (7)");
    }

    #[test]
    fn every_answer_is_hidden_in_every_form() {
        for (words, sentence, clue) in [
            ("cat", "I have two cats.", "I have two _______s. (3)"),
            ("run", "She is running.", "She is _______ning. (3)"),
            ("sun", "A sunbird is in the sun.", "A _______bird is in the _______. (3)"),
            ("ball", "Kick the football.", "Kick the foot_______. (4)"),
            ("baby", "The babies are asleep.", "The _______ are asleep. (4)"),
            ("make", "We are making tea.", "We are _______ tea. (4)"),
            ("eat", "He ate it.", "He _______ it. (3)"),
            ("geese", "One goose, two geese.", "One _______, two _______. (5)"),
            ("don't", "I don’t mind.", "I _______ mind. (4)"),
            ("ice cream", "Two ice creams, please.", "Two _______, please. (8)"),
            ("go", "A good go, long ago.", "A good _______, long ago. (2)"),
            ("their,there", "Their dog is over there.", "_______ dog is over […]. (5)"),
            ("unhappy", "un + happy", "u_h_p_y (7)"),
        ] {
            assert_eq!(clue_to(words, Some(sentence)), clue);
        }
        assert_eq!(clue_to("turkey,birds", None), "t_r_e_ (6)");
    }
}
