//! Chooses the words that count.

use std::collections::BTreeSet;

use super::scowl::CHECKER_SIZE;
use super::sources::Sources;

/// The largest size of SCOWL that comes from dictionaries. The one above it has names that lost their capital.
const DICTIONARY_SIZE: u8 = 80;

/// All of Wordnik but its names and abbreviations, and the better-known part of SCOWL.
pub fn select<'a>(wordnik: impl Iterator<Item = &'a str>, sources: &Sources) -> BTreeSet<String> {
    let checked = sources.scowl.words.iter().filter(|&(_, &size)| size <= CHECKER_SIZE).map(|(word, _)| word.clone());
    wordnik.filter(|word| !lacks_lower_case_sense(word, sources)).map(str::to_owned).chain(checked).collect()
}

/// Whether SCOWL or WordNet has this as a name or an abbreviation, and neither has it as a word.
fn lacks_lower_case_sense(word: &str, sources: &Sources) -> bool {
    let is_word = sources.size(word) <= DICTIONARY_SIZE || sources.wordnet.words.contains(word);
    !is_word && (sources.is_name_or_abbreviation(word) || sources.wordnet.capitalised.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn obscure_scowl_words_need_wordnik_too() {
        let sources = Sources::of(&[("colour", 10, 0), ("awn", 60, 0), ("zoa", 70, 0), ("zel", 70, 0)]);
        assert_eq!(Vec::from_iter(select(["zoa", "vlog"].into_iter(), &sources)), ["awn", "colour", "vlog", "zoa"]);
    }

    #[test]
    fn a_name_needs_a_lower_case_sense() {
        let sources = Sources::of(&[("Texas", 50, 0), ("texas", 80, 0), ("Tetris", 60, 0), ("tetris", 95, 0)]);
        assert_eq!(Vec::from_iter(select(["tetris", "texas"].into_iter(), &sources)), ["texas"]);
    }
}
