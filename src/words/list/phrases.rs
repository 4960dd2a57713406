//! Tells a line of entries from a word with its sentence, and finds a word in a sentence.

use super::line::{DELIMITERS, Line};
use super::table::tidy;
use crate::text::{is_quote, without_numbering};

/// What can part a word from its sentence, besides a delimiter. The first four never part two words.
const BREAKS: [&str; 8] = [" - ", "–", "—", "=", ":", " (", ". ", "  "];
/// What stands for the word in its sentence.
const BLANK: &str = "_______";
/// A word of so few letters is not looked for at the start of a longer one.
const SHORT_WORD: usize = 3;

/// A sentence with a blank wherever a word, or a form that starts with it, stood. `None` if it is not there.
pub fn blanked(sentence: &str, word: &str) -> Option<String> {
    let plain = |c: char| if c == '’' { '\'' } else { c.to_lowercase().next().unwrap_or(c) };
    let (text, word): (Vec<char>, Vec<char>) = (sentence.chars().collect(), word.chars().map(plain).collect());
    let is_letter = |at: usize| text.get(at).is_some_and(|c| c.is_alphabetic());
    let starts_at = |at: usize| {
        (at == 0 || !is_letter(at - 1))
            && text.get(at..at + word.len()).is_some_and(|part| part.iter().map(|&c| plain(c)).eq(word.iter().copied()))
            && (word.len() > SHORT_WORD || !is_letter(at + word.len()))
    };
    let (mut result, mut at, mut is_found) = (String::new(), 0, false);
    while at < text.len() {
        if !word.is_empty() && starts_at(at) {
            (result, at, is_found) = (result + BLANK, at + word.len(), true);
        } else {
            result.push(text[at]);
            at += 1;
        }
    }
    is_found.then_some(result)
}

/// How many words a text has.
pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
}

/// Whether a text is a sentence by itself, and no run of entries.
pub(super) fn is_sentence(text: &str) -> bool {
    let is_closed = text.trim_end_matches(|c| is_quote(c) || c == ')').ends_with(['.', '!', '?']);
    is_closed && entries(text).iter().any(|part| word_count(part) > 2)
}

/// The word at the start of a line, and the sentence or the meaning behind it, if that is what the line holds.
pub(super) fn word_with_clue(line: Line<'_>) -> Option<(String, String)> {
    let text = without_numbering(line.padded).trim();
    let marks = || BREAKS.into_iter().map(String::from).chain(DELIMITERS.map(String::from));
    let first_break = marks().filter_map(|mark| Some((text.find(&mark)?, mark))).min();
    let first_space = text.find(' ').map(|at| (at, " ".to_owned()));
    first_break.into_iter().chain(first_space).find_map(|(at, mark)| {
        let rest = text[at + mark.len()..].trim_start_matches([' ', '-', '–', '—']).trim_end_matches(DELIMITERS);
        let (word, clue) = (tidy(&text[..at]), tidy(if mark == " (" { rest.trim_end_matches(')') } else { rest }));
        let is_prose =
            is_sentence(&clue) || line.has_linking_word() && entries(&clue).iter().any(|part| word_count(part) > 2);
        let has_word = word_count(&clue) > 1 && blanked(&clue, &word).is_some();
        let is_clue = match mark.as_str() {
            " " => has_word && is_sentence(&clue),
            ":" => has_word || is_prose || word_count(&clue) == 1,
            mark if BREAKS[..4].contains(&mark) || mark == " (" => word_count(&clue) > 0,
            _ => is_prose || has_word && clue.ends_with(['.', '!', '?']),
        };
        (is_clue && (1..=2).contains(&word_count(&word))).then_some((word, clue))
    })
}

/// The parts of a text between its delimiters, its numbers and its wide gaps.
pub(super) fn entries(text: &str) -> Vec<String> {
    let is_number = |word: &str| word.trim_matches(['.', ')', '(']).parse::<u32>().is_ok() || matches!(word, "•" | "*");
    let marked: Vec<&str> =
        text.split(' ').map(|word| if word.is_empty() || is_number(word) { "," } else { word }).collect();
    let is_padding = |c: char| is_quote(c) || " .!?*•·-–()[]".contains(c);
    let part = |part: &str| tidy(without_numbering(part).trim_matches(is_padding));
    let parts = marked.join(" ").split(|c| DELIMITERS.contains(&c) || c == '/').map(part).collect::<Vec<_>>();
    parts.into_iter().filter(|part| part.contains(char::is_alphabetic)).collect()
}
