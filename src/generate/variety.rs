//! Keeps puzzles from asking for the same words again and again.

use std::collections::HashMap;

use super::search::{Search, has_q};
use crate::board::{Board, Dice};
use crate::error::Result;
use crate::random::Random;
use crate::score::Scorer;

/// How many boards a puzzle is chosen from.
const CHOICES: usize = 5;
/// No further board is searched for once this much effort is spent, so a large puzzle comes no later.
const CHOOSING_EFFORT: u64 = 1_200_000;
/// About how many unused dice a word can go on to from each of its letters.
const WAYS_ON: f64 = 4.0;

/// The one of a few searches' boards whose words other boards are least likely to have, and the effort of them all.
///
/// `required` finds the words that the puzzle asks for.
pub(super) fn freshest(search: &Search<'_>, required: &Scorer, random: &mut Random) -> Result<(Board, u64)> {
    let shares = letter_shares(search.dice);
    let sameness = |board: &Board| -> Result<f64> {
        Ok(required.solve(board)?.words().iter().map(|word| likelihood(word.letters(), &shares)).sum())
    };
    let (mut best, mut effort) = search.run(random)?;
    let mut lowest = sameness(&best)?;
    for _ in 1..CHOICES {
        if effort > CHOOSING_EFFORT {
            break;
        }
        let Ok((other, spent)) = search.run(random) else { break };
        effort += spent;
        let same = sameness(&other)?;
        // Words with a Q are unlikely ones, so a free choice would put a Q on far more boards than dice do.
        if same < lowest && has_q(&other) == has_q(&best) {
            (best, lowest) = (other, same);
        }
    }
    Ok((best, effort))
}

/// The share of the faces of some dice that have each letter.
fn letter_shares(dice: &Dice) -> HashMap<char, f64> {
    let (mut shares, each) = (HashMap::new(), 1.0 / dice.each().flatten().count() as f64);
    for letter in dice.each().flatten().flat_map(|face| face.letters().chars()) {
        *shares.entry(letter).or_default() += each;
    }
    shares
}

/// A rough measure of how likely a roll is to spell some letters.
fn likelihood(letters: &str, shares: &HashMap<char, f64>) -> f64 {
    letters.chars().map(|letter| WAYS_ON * shares.get(&letter).copied().unwrap_or_default()).product()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Conditions, Generator, Lexicon, Rules};

    #[test]
    fn a_word_is_less_likely_for_more_letters_and_for_scarcer_ones() {
        let shares = letter_shares(&Dice::default());
        let [tone, stone, bomb] = ["tone", "stone", "bomb"].map(|word| likelihood(word, &shares));
        assert!(tone > stone && stone > bomb && bomb > 0.0);
    }

    #[test]
    fn two_puzzles_seldom_ask_for_the_same_word() {
        const PUZZLES: usize = 100;
        let (lexicon, rules) = (Lexicon::english(), Rules::PUZZLE);
        let generator = Generator::new(&lexicon, rules, &Dice::default(), &Conditions::new()).unwrap();
        let (scorer, mut counts) = (Scorer::new(&lexicon, rules).unwrap(), HashMap::<String, usize>::new());
        for seed in 0..PUZZLES as u64 {
            let solution = scorer.solve(generator.board(seed).unwrap().board()).unwrap();
            for word in solution.words().iter().filter(|word| word.is_common()) {
                *counts.entry(word.letters().into()).or_default() += 1;
            }
        }
        // With no choice between boards, two puzzles share about 0.38 words.
        let shared: usize = counts.values().map(|count| count * (count - 1)).sum();
        assert!((shared as f64) < 0.31 * (PUZZLES * (PUZZLES - 1)) as f64, "{shared}");
    }
}
