//! The public face of the fast search.

use std::borrow::Borrow;
use std::fmt;
use std::sync::Mutex;

use super::Score;
use super::grid::Symbol;
use super::index::Index;
use super::pass::{Pass, Workspace};
use crate::board::{Board, Cell, Size, Tile};
use crate::error::Result;
use crate::rules::Rules;
use crate::solve::{Solution, Word, find_words};
use crate::words::{Language, Lexicon};

/// Scores and solves boards fast. Build one, and share it between threads.
///
/// ```
/// use boggle::{Board, Dice, Lexicon, Rules, Scorer};
///
/// let scorer = Scorer::new(&Lexicon::english(), Rules::CLASSIC)?;
/// let board: Board = "qi/et".parse()?;
/// assert_eq!(scorer.score(&board)?.points(), scorer.solve(&board)?.points());
///
/// let dice = Dice::default();
/// let boards = (0..1000).map(|seed| dice.roll(Rules::CLASSIC.size(), seed));
/// assert!(scorer.score_all(boards).flatten().any(|score| score.words() > 200));
/// # Ok::<(), boggle::Error>(())
/// ```
///
/// Building it takes some tens of milliseconds, so for a few small boards [`find_words`] is quicker. A board fails only
/// if its paths that begin words pass 15 million plus 2,000 a cell, as with one letter nearly everywhere.
pub struct Scorer {
    index: Index,
    spare_workspaces: Mutex<Vec<Workspace>>,
}

impl Scorer {
    /// Indexes the words. It fails if they have more than 12 million distinct prefixes.
    pub fn new(lexicon: &Lexicon, rules: Rules) -> Result<Self> {
        Ok(Self { index: Index::new(lexicon, rules)?, spare_workspaces: Mutex::default() })
    }

    /// The same scorer with another kernel.
    #[cfg(any(test, feature = "fuzzing"))]
    pub(crate) fn with_kernel(mut self, kernel: super::Kernel) -> Self {
        self.index.kernel = kernel;
        self
    }

    /// Counts the words and points of one board.
    pub fn score(&self, board: &Board) -> Result<Score> {
        self.score_all([board]).next().expect("each board has a score")
    }

    /// Scores boards in order, on this thread. It reads ahead, since scoring several at once is quicker.
    pub fn score_all(
        &self,
        boards: impl IntoIterator<Item = impl Borrow<Board>>,
    ) -> impl Iterator<Item = Result<Score>> {
        const READ_AHEAD: usize = 64;
        let (mut boards, mut pass) = (boards.into_iter(), self.pass());
        let next_scores = move || {
            boards.by_ref().take(READ_AHEAD).for_each(|board| pass.add(board.borrow()));
            Some(pass.scores().collect::<Vec<_>>()).filter(|scores| !scores.is_empty())
        };
        std::iter::from_fn(next_scores).flatten()
    }

    /// Finds the same words as [`find_words`], on a board of any size. A word with several paths may get another.
    pub fn solve(&self, board: &Board) -> Result<Solution> {
        self.solution(board, self.pass().paths(board, true))
    }

    /// As [`Self::solve`], with the very paths of [`find_words`], which are the same on every processor.
    pub(crate) fn solve_depth_first(&self, board: &Board) -> Result<Solution> {
        self.solution(board, self.pass().paths(board, false))
    }

    /// The words of some paths. Where there are none, only the recursive search can spell the board's tiles.
    fn solution(&self, board: &Board, paths: Option<Result<Vec<Vec<Cell>>>>) -> Result<Solution> {
        let Some(paths) = paths else { return find_words(board, &self.index.lexicon, self.index.rules) };
        let board = board.with_plain_q(self.index.rules.plain_q());
        let word = |path: Vec<_>| {
            let letters: String = path.iter().map(|&cell| board.tile(cell).letters()).collect();
            Word::new(
                self.index.lexicon.entry(&letters).expect("the trie holds only words"),
                path,
                self.index.rules,
                board.language(),
            )
        };
        let mut words: Vec<Word> = paths?.into_iter().map(word).collect();
        words.sort_unstable_by(|one, other| one.letters().cmp(other.letters()));
        Ok(Solution::new(board, words))
    }

    /// About how many times more each word of a board costs than if the board were small and plain.
    pub(crate) fn relative_cost(board: &Board) -> u64 {
        let is_plain = board.tiles().iter().all(|tile| tile.written().chars().nth(1).is_none());
        if is_plain && board.size().area() <= super::batch::MAX_CELLS { 1 } else { 20 }
    }

    /// Starts to score boards on this thread.
    pub(crate) fn pass(&self) -> Pass<'_> {
        Pass::new(&self.index, &self.spare_workspaces)
    }

    /// The symbols of the words, end to end, from an even sample of about a thousand.
    pub(crate) fn sample_of_symbols(&self) -> Vec<Symbol> {
        let words = || self.index.lexicon.entries().filter(|entry| entry.length() >= self.index.rules.min_length());
        let (mut sample, mut word) = (Vec::new(), Vec::new());
        for entry in words().step_by(words().count() / 1000 + 1) {
            if self.index.symbols.spell(entry.letters, &mut word).is_some() {
                sample.extend(&word);
            }
        }
        sample
    }

    /// Visits each word that counts, with its symbols and its points.
    pub(crate) fn for_each_word(&self, mut visit: impl FnMut(&[Symbol], u32)) {
        let (Index { lexicon, rules, symbols, .. }, mut word) = (&self.index, Vec::new());
        for entry in lexicon.entries().filter(|entry| entry.length() >= rules.min_length()) {
            if symbols.spell(entry.letters, &mut word).is_some() {
                visit(&word, rules.scoring().for_word(entry, lexicon.language()));
            }
        }
    }

    /// The letter that each symbol starts with.
    pub(crate) fn letters(&self) -> &[char] {
        &self.index.symbols.letters
    }

    /// The language of its words.
    pub(crate) fn language(&self) -> Language {
        self.index.lexicon.language()
    }

    /// The rules that it scores by.
    pub(crate) fn rules(&self) -> Rules {
        self.index.rules
    }

    /// The board that some symbols stand for.
    pub(crate) fn board_of(&self, size: Size, symbols: &[Symbol]) -> Board {
        let tiles = symbols.iter().map(|&symbol| Tile::of_letter(self.letters()[usize::from(symbol)]));
        Board::from_tiles(size, self.language(), tiles.collect())
    }
}

/// Solves one board with the recursive search, which needs no index, and with the fast one only if that is not enough.
pub fn solve_once(board: &Board, lexicon: &Lexicon, rules: Rules) -> Result<Solution> {
    const MOST_CELLS_WITHOUT_INDEX: usize = 144;
    let quick = (board.size().area() <= MOST_CELLS_WITHOUT_INDEX).then(|| find_words(board, lexicon, rules).ok());
    quick.flatten().map_or_else(|| Scorer::new(lexicon, rules)?.solve(board), Ok)
}

/// The scores of some boards that are given as text, in order.
pub fn score_texts<'a>(scorer: &Scorer, boards: impl IntoIterator<Item = &'a str>) -> Vec<Result<Score>> {
    let mut pass = scorer.pass();
    for board in boards {
        pass.add_text(board, None);
    }
    pass.scores().collect()
}

impl fmt::Debug for Scorer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scorer")
            .field("lexicon", &self.index.lexicon)
            .field("rules", &self.index.rules)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
