//! Measures a finished list.

use std::fmt;

use boggle::internal::Standing;

use super::levels::{RARE, Standings};
use super::tiles::{Tiles, length};
use super::usage::Usage;
use crate::verdicts::BONUS;

/// How many of the most frequent words are tried.
const SAMPLE: usize = 5000;
const SHORTEST_TRIED: usize = 3;

/// The size of a list, and how many of the language's most frequent words it accepts.
pub struct Coverage {
    words: usize,
    common: usize,
    tried: usize,
    accepted: usize,
}

impl Coverage {
    /// Tries the most frequent strings that tiles can spell. Only those that the list calls names are set aside.
    pub fn measure(standings: &Standings, tiles: &Tiles, usage: &Usage) -> Self {
        let spelled = usage.ranked().filter_map(|(word, _)| tiles.spell(&word));
        let found = spelled.filter(|letters| length(letters) >= SHORTEST_TRIED);
        let found = found.map(|letters| standings.get(letters.as_str()).map(|(standing, _)| *standing));
        let tried: Vec<_> = found.filter(|standing| *standing != Some(Standing::Name)).take(SAMPLE).collect();
        let up_to = |level| standings.values().filter(|(standing, _)| *standing <= Standing::Word(level)).count();
        Self {
            words: up_to(RARE),
            common: up_to(BONUS),
            tried: tried.len(),
            accepted: tried.iter().filter(|standing| matches!(standing, Some(Standing::Word(_)))).count(),
        }
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { words, common, tried, accepted } = *self;
        let percent = 100.0 * accepted as f64 / tried as f64;
        write!(f, "{words} words, {common} common; accepts {percent:.1}% of the {tried} most frequent")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_short_words_are_set_aside_but_abbreviations_are_misses() {
        let tiles = Tiles::of("fr");
        let usage = Usage::of(&["été", "de", "paris", "onu", "lol", "l'eau", "dahu"].map(|word| (word, 500)), &tiles);
        let standings = [
            ("ete", Standing::Word(10)),
            ("de", Standing::Word(10)),
            ("dahu", Standing::Word(RARE)),
            ("paris", Standing::Name),
            ("onu", Standing::Abbreviation),
        ];
        let standings = standings.map(|(letters, standing)| (letters, (standing, Vec::new()))).into();
        let coverage = Coverage::measure(&standings, &tiles, &usage);
        assert_eq!(coverage.to_string(), "3 words, 2 common; accepts 50.0% of the 4 most frequent");
    }
}
