//! The recursive search: the game's own, and the reference for every faster one.

use std::collections::BTreeMap;

use super::watcher::{Nobody, Spelled, Watcher};
use super::{Solution, Word};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::phrase::Phrase;
use crate::rules::Rules;
use crate::words::{Lexicon, Prefix};

/// When to give up. A rich 4x4 board takes under 60,000 steps; one letter everywhere can take trillions.
const BASE_STEPS: u64 = 2_000_000;
/// The further steps that each starting cell allows, so that a large board is no cause to give up.
const STEPS_PER_CELL: u64 = 20_000;

/// Finds every word on a board, each once, by a recursive search that abandons dead prefixes.
///
/// It needs no set-up, and a 4x4 board takes a few milliseconds at most. It fails only if the board has so many paths
/// that begin words that the search passes 2 million steps plus 20,000 a cell.
///
/// ```
/// use boggle::{Lexicon, Rules, find_words};
///
/// let solution = find_words(&"qi/et".parse()?, &Lexicon::english(), Rules::CLASSIC)?;
/// assert_eq!(solution.get("quite").unwrap().points(), 2);
/// # Ok::<(), boggle::Error>(())
/// ```
pub fn find_words(board: &Board, lexicon: &Lexicon, rules: Rules) -> Result<Solution> {
    let board = board.with_plain_q(rules.plain_q());
    let words = Search::run(&board, lexicon, rules, &mut Nobody)?.found.into_values().collect();
    Ok(Solution::new(board, words))
}

/// A search under way.
pub(crate) struct Search<'a, W> {
    board: &'a Board,
    rules: Rules,
    /// The cells of the word being spelled, in order.
    path: Vec<Cell>,
    /// The words so far, each with the first path that spelled it.
    pub(crate) found: BTreeMap<&'a str, Word>,
    pub(crate) steps: u64,
    allowed_steps: u64,
    /// Sees what each step finds. In a game it is nobody, which costs nothing.
    watcher: &'a mut W,
}

impl<'a, W: Watcher> Search<'a, W> {
    /// Starts a path from every cell.
    pub(crate) fn run(board: &'a Board, lexicon: &'a Lexicon, rules: Rules, watcher: &'a mut W) -> Result<Self> {
        let (path, found) = (Vec::new(), BTreeMap::new());
        let mut search = Self { board, rules, path, found, steps: 0, allowed_steps: BASE_STEPS, watcher };
        for cell in board.cells() {
            search.allowed_steps += STEPS_PER_CELL;
            search.explore(cell, lexicon.empty_prefix())?;
        }
        Ok(search)
    }

    /// Finds every word that starts with the path so far, which spells `prefix`, and goes on through `cell`.
    fn explore(&mut self, cell: Cell, prefix: Prefix<'a>) -> Result<()> {
        self.count_step()?;
        let tile = self.board.tile(cell);

        // Base case: there is no die here, or the path has used it.
        if tile.is_blocked() || self.path.contains(&cell) {
            self.watcher.no_free_die(&self.path, cell);
            return Ok(());
        }
        // Base case: no word starts this way, so no longer path can spell one.
        let prefix = prefix.extended(tile.letters());
        if prefix.is_dead() && self.watcher.lets_prune(&self.path, cell) {
            return Ok(());
        }

        // Choose this die, explore all that can follow it, then put it back for other paths to use.
        self.path.push(cell);
        let spelled = self.keep_if_word(prefix);
        self.watcher.chosen(&self.path, prefix, spelled);
        for neighbour in self.board.neighbours(cell) {
            self.explore(neighbour, prefix)?;
        }
        self.path.pop();
        Ok(())
    }

    /// Keeps what the path spells, if it is a word, long enough and new.
    fn keep_if_word(&mut self, prefix: Prefix<'a>) -> Spelled {
        let Some(entry) = prefix.word() else {
            return Spelled::NoWord;
        };
        if entry.length() < self.rules.min_length() {
            return Spelled::TooShort;
        }
        if self.found.contains_key(entry.letters) {
            return Spelled::FoundBefore;
        }
        self.found.insert(entry.letters, Word::new(entry, self.path.clone(), self.rules, self.board.language()));
        Spelled::NewWord
    }

    /// Fails once the search has gone on too long.
    fn count_step(&mut self) -> Result<()> {
        self.steps += 1;
        if self.steps > self.allowed_steps {
            Err(Phrase::TooManyPaths { steps: self.allowed_steps }.into())
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    fn steps(lexicon: &Lexicon) -> u64 {
        Search::run(&"stng/eiae/drls/sepo".parse().unwrap(), lexicon, Rules::SOLO, &mut Nobody).unwrap().steps
    }

    #[test]
    fn a_dead_prefix_is_abandoned_at_once() {
        let only = |word| Lexicon::from_words(Language::default(), [word]);
        assert_eq!(steps(&only("zoo")), 16, "one look at each cell");
        assert_eq!(steps(&only("gzz")), 16 + 3, "and one at each neighbour of the G");
    }

    #[test]
    fn a_rich_board_takes_a_sliver_of_its_twelve_million_paths() {
        assert!(steps(&Lexicon::english()) < 60_000);
    }
}
