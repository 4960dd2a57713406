//! Lays words on an empty board, along paths that some solver would take.

use super::flaw::Reuse;
use super::imitator::Habits;
use super::moves::Place;
use crate::board::{Board, Cell, Size, Tile};
use crate::random::Random;
use crate::words::Language;

/// The steps after which a word is given up.
const MAX_STEPS: usize = 2000;

/// A board that is being filled.
pub(super) struct Layout<'a> {
    size: Size,
    tiles: Vec<Option<char>>,
    random: &'a mut Random,
    /// The cells of the word that is being laid.
    path: Vec<Cell>,
    steps: usize,
}

impl<'a> Layout<'a> {
    /// An empty board.
    pub(super) fn new(size: Size, random: &'a mut Random) -> Self {
        Self { size, tiles: vec![None; size.area()], random, path: Vec::new(), steps: 0 }
    }

    /// Lays the tiles of a word as a solver with some habits could spell them, if there is still room.
    pub(super) fn lay(&mut self, word: &[char], habits: &Habits) {
        self.path.clear();
        self.steps = 0;
        self.lay_in_one_of(habits.starts.iter().copied().map(Place::of).collect(), word, habits);
    }

    /// The board, with one of some letters in each cell that is still empty.
    pub(super) fn filled(self, letters: &[char], language: Language) -> Board {
        let tiles = self.tiles.iter().map(|tile| Tile::of_letter(tile.unwrap_or_else(|| *self.random.pick(letters))));
        Board::from_tiles(self.size, language, tiles.collect())
    }

    /// Lays the first of some tiles in one of some places, and the rest from there. It says whether all are laid.
    fn lay_in_one_of(&mut self, mut places: Vec<Place>, word: &[char], habits: &Habits) -> bool {
        let Some((&letter, rest)) = word.split_first() else { return true };
        self.random.shuffle(&mut places);
        // A die that shows the letter already saves room, and is how a solver comes to use one twice.
        places.sort_by_key(|place| self.tiles[self.size.index(place.cell(self.size))].is_none());
        for place in places {
            let cell = place.cell(self.size);
            let index = self.size.index(cell);
            let before = self.tiles[index];
            let is_used = match habits.reuse {
                None => self.path.contains(&cell),
                Some(Reuse::First) => self.path.iter().skip(1).any(|&used| used == cell),
                Some(Reuse::AllButLast) => self.path.iter().nth_back(1) == Some(&cell),
                Some(Reuse::All | Reuse::AllAndOwn) => false,
            };
            self.steps += 1;
            if is_used || before.is_some_and(|other| other != letter) || self.steps > MAX_STEPS {
                continue;
            }
            self.tiles[index] = Some(letter);
            self.path.push(cell);
            let around = habits.directions.iter().filter_map(|&way| place.step(way, self.size, habits.wrap));
            if self.lay_in_one_of(around.collect(), rest, habits) {
                return true;
            }
            self.path.pop();
            self.tiles[index] = before;
        }
        false
    }
}
