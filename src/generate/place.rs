//! Lays given words onto boards, sharing tiles where it can.
//!
//! Words go down one by one, each by a way that fills few cells. While any is left over, a few are taken up and laid
//! again in another order, and the result is kept unless it is clearly worse.

use std::cmp::Reverse;

use super::route::Router;
use super::screen::Screen;
use crate::board::{Board, Size, Tile};
use crate::random::Random;
use crate::words::Language;

/// The most words that are taken up at once.
const MOST_TAKEN_UP: usize = 4;
/// The most words that are tried again after that.
const MOST_TRIED: usize = 8;
/// A result may be worse than the last by less than so many cells.
const TOLERANCE: usize = 3;
/// What stands in a cell that no word may use. It is in no word.
pub(super) const HOLE: char = '.';

/// The letter of each tile that spells some folded letters, or `None` if a Q lacks the U that its tile brings.
pub(crate) fn tiles_of(letters: &str, plain_q: bool) -> Option<Vec<char>> {
    let has_bare_q = letters.matches('q').count() > letters.matches("qu").count();
    (plain_q || !has_bare_q).then(|| letters.replace("qu", if plain_q { "qu" } else { "q" }).chars().collect())
}

/// A board that is being filled.
#[derive(Clone, Debug)]
pub(super) struct Placement {
    pub(super) cells: Vec<Option<char>>,
    /// Each word that lies on it, by its place in the list, with its cells.
    pub(super) laid: Vec<(usize, Vec<usize>)>,
}

impl Placement {
    /// The board, on which an empty cell is blocked.
    pub(super) fn board(&self, size: Size, language: Language) -> Board {
        Board::from_tiles(
            size,
            language,
            self.cells.iter().map(|cell| cell.map_or(Tile::BLOCKED, Tile::of_letter)).collect(),
        )
    }

    /// Takes up the word that was laid at some turn, and empties the cells that no other needs, unless they are kept.
    fn take_up(&mut self, turn: usize, kept: &[Option<char>]) -> usize {
        let (word, path) = self.laid.swap_remove(turn);
        for cell in path.into_iter().filter(|cell| self.laid.iter().all(|(_, other)| !other.contains(cell))) {
            self.cells[cell] = kept.get(cell).copied().flatten();
        }
        word
    }
}

/// What is to be laid out.
pub(super) struct Placing<'a> {
    pub(super) words: &'a [Vec<char>],
    /// The letters that each board starts with, as far as the list goes.
    pub(super) kept: &'a [Option<char>],
    pub(super) size: Size,
    pub(super) language: Language,
    /// How many boards there are.
    pub(super) boards: usize,
    pub(super) most_on_a_board: usize,
    pub(super) screen: Option<&'a Screen>,
}

/// A placing under way.
struct Placer<'a> {
    task: &'a Placing<'a>,
    router: Router,
    random: &'a mut Random,
    effort: &'a mut u64,
}

impl Placing<'_> {
    /// Boards that trace all the words between them, unless `effort` grows by more than `allowed` first.
    pub(super) fn run(&self, random: &mut Random, effort: &mut u64, allowed: u64) -> Option<Vec<Placement>> {
        let limit = *effort + allowed;
        let mut cells = self.kept.to_vec();
        cells.resize(self.size.area(), None);
        let mut boards = vec![Placement { cells, laid: Vec::new() }; self.boards];
        let mut left: Vec<usize> = (0..self.words.len()).collect();
        random.shuffle(&mut left);
        left.sort_by_key(|&word| Reverse(self.words[word].len() / 3));
        let mut placer = Placer { task: self, router: Router::new(self.size), random, effort };
        left.retain(|&word| !placer.lay(word, &mut boards));
        while !left.is_empty() && *placer.effort < limit {
            placer.rework(&mut boards, &mut left);
        }
        left.is_empty().then_some(boards)
    }
}

impl Placer<'_> {
    /// Takes up some words of one or two boards, and tries those and the words that are left over.
    fn rework(&mut self, boards: &mut [Placement], left: &mut Vec<usize>) {
        self.random.shuffle(boards);
        let chosen = &mut boards[..self.task.boards.min(2)];
        let (mut changed, mut waiting) = (chosen.to_vec(), left.clone());
        self.random.shuffle(&mut waiting);
        for _ in 0..=self.random.below(MOST_TAKEN_UP) {
            let board = &mut changed[self.random.below(chosen.len())];
            if !board.laid.is_empty() {
                waiting.push(board.take_up(self.random.below(board.laid.len()), self.task.kept));
            }
        }
        let mut tried = waiting.split_off(waiting.len().saturating_sub(MOST_TRIED));
        self.random.shuffle(&mut tried);
        waiting.extend(tried.into_iter().filter(|&word| !self.lay(word, &mut changed)));
        *self.effort += 50;
        if self.cost(&changed, &waiting) <= self.cost(chosen, left) + self.random.below(TOLERANCE) {
            chosen.clone_from_slice(&changed);
            *left = waiting;
        }
    }

    /// The cells that are filled, and more than those that the words left over would need.
    fn cost(&self, boards: &[Placement], left: &[usize]) -> usize {
        let filled = boards.iter().flat_map(|board| board.cells.iter().flatten()).count();
        filled + left.iter().map(|&word| self.task.words[word].len() + 1).sum::<usize>()
    }

    /// Lays a word on the board where it fills the fewest cells, and says whether there was a clean way.
    fn lay(&mut self, word: usize, boards: &mut [Placement]) -> bool {
        let Placing { size, language, screen, most_on_a_board, .. } = *self.task;
        let (letters, mut ways) = (&self.task.words[word], Vec::new());
        for (at, board) in boards.iter().enumerate().filter(|(_, board)| board.laid.len() < most_on_a_board) {
            *self.effort += (2 * letters.len() * size.area()) as u64;
            let path = self.router.route(letters, &board.cells, self.random);
            ways.extend(path.map(|path| (path.iter().filter(|&&cell| board.cells[cell].is_none()).count(), at, path)));
        }
        ways.sort();
        ways.into_iter().any(|(_, at, path)| {
            let board = &mut boards[at];
            for (&cell, &letter) in path.iter().zip(letters) {
                board.cells[cell] = Some(letter);
            }
            board.laid.push((word, path));
            *self.effort += 20 * size.area() as u64;
            let is_clean = screen.is_none_or(|screen| screen.passes(&board.board(size, language)));
            if !is_clean {
                board.take_up(board.laid.len() - 1, self.task.kept);
            }
            is_clean
        })
    }
}
