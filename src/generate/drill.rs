//! Which of the words to drill go on one board.

use super::place::{Placing, tiles_of};
use super::screen::Screen;
use crate::error::Result;
use crate::random::Random;
use crate::rules::Rules;
use crate::words::Vocabulary;

/// The most words of a drill, and the most that are tried.
const MOST_WORDS: usize = 5;
pub const DRILL_CANDIDATES: usize = 12;
/// The effort of finding out whether one more word fits. It is low, so that the generator's own try is sure to be quick.
const EFFORT: u64 = 60_000;

/// The folded letters of the first few words that count and that fit on one board together.
pub fn fitting_words(candidates: &[String], vocabulary: &Vocabulary, rules: Rules) -> Result<Vec<String>> {
    let (size, language) = (rules.size(), vocabulary.lexicon().language());
    let entries =
        candidates.iter().take(DRILL_CANDIDATES).filter_map(|word| vocabulary.rule(word, rules.min_length()).ok());
    let (mut chosen, mut words, screened) = (Vec::<String>::new(), Vec::new(), vocabulary.screened());
    for entry in entries {
        let tiles = tiles_of(entry.letters, rules.plain_q()).filter(|tiles| !words.contains(tiles));
        let Some(tiles) = tiles.filter(|_| chosen.len() < MOST_WORDS) else { continue };
        chosen.push(entry.letters.into());
        words.push(tiles);
        let screen = Screen::new(&screened, &chosen, rules)?;
        let placing = Placing {
            words: &words,
            kept: &[],
            size,
            language,
            boards: 1,
            most_on_a_board: MOST_WORDS,
            screen: Some(&screen),
        };
        if placing.run(&mut Random::new(0), &mut 0, EFFORT).is_none() {
            chosen.pop();
            words.pop();
        }
    }
    Ok(chosen)
}
