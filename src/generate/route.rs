//! Finds a way for one more word across a board that is partly filled.

use crate::board::Size;
use crate::random::Random;

/// What an empty cell costs a word. A cell that has the right letter already costs next to nothing.
const NEW_CELL: u32 = 16;
/// The cost of a way that does not exist.
const NO_WAY: u32 = u32::MAX / 2;
/// The steps that the search for one word's way may take.
const MAX_STEPS: u32 = 150;

/// Finds ways on boards of one size. Cells are counted row by row.
pub(super) struct Router {
    neighbours: Vec<Vec<usize>>,
    /// For each letter of the word and each cell, the cost of the cheapest way from there to the word's end.
    costs: Vec<u32>,
    steps: u32,
}

impl Router {
    /// A router for a size.
    pub(super) fn new(size: Size) -> Self {
        let around = |cell| size.neighbours(cell).map(|other| size.index(other)).collect();
        Self { neighbours: size.cells().map(around).collect(), costs: Vec::new(), steps: 0 }
    }

    /// A way that fills few of the empty cells, chosen by chance from among those.
    ///
    /// The costs are worked out backwards, as if a way could cross itself. They then guide a search for one that does not.
    pub(super) fn route(&mut self, word: &[char], cells: &[Option<char>], random: &mut Random) -> Option<Vec<usize>> {
        let area = cells.len();
        let noise: Vec<u32> = (0..area).map(|_| random.below(NEW_CELL as usize / 2) as u32).collect();
        self.costs.clear();
        self.costs.resize(word.len() * area, NO_WAY);
        for (place, &letter) in word.iter().enumerate().rev() {
            let (own, later) = self.costs[place * area..].split_at_mut(area);
            for cell in (0..area).filter(|&cell| cells[cell].is_none_or(|held| held == letter)) {
                let onwards = match later.is_empty() {
                    true => 0,
                    false => self.neighbours[cell].iter().map(|&next| later[next]).min().unwrap_or(NO_WAY),
                };
                own[cell] = NO_WAY.min(onwards + noise[cell] + if cells[cell].is_none() { NEW_CELL } else { 0 });
            }
        }
        let mut path = Vec::with_capacity(word.len());
        self.steps = 0;
        self.extend(&mut path, word.len()).then_some(path)
    }

    /// Lengthens a way to the word's end, trying the cheapest cells first.
    fn extend(&mut self, path: &mut Vec<usize>, length: usize) -> bool {
        if path.len() == length {
            return true;
        }
        let area = self.neighbours.len();
        let costs = &self.costs[path.len() * area..];
        let mut open: Vec<usize> =
            path.last().map_or_else(|| (0..area).collect(), |&last| self.neighbours[last].clone());
        open.retain(|cell| costs[*cell] < NO_WAY && !path.contains(cell));
        open.sort_unstable_by_key(|&cell| (costs[cell], cell));
        open.into_iter().any(|cell| {
            self.steps += 1;
            path.push(cell);
            let is_whole = self.steps < MAX_STEPS + length as u32 && self.extend(path, length);
            path.truncate(path.len() - usize::from(!is_whole));
            is_whole
        })
    }
}
