//! Lays given words onto an empty board, sharing tiles where it can.

use crate::board::{Cell, Size, Tile};
use crate::random::Random;

/// The steps that one search for one word's path may take.
const STEPS_PER_WORD: u64 = 4000;

/// The tiles that spell some folded letters, or `None` if a Q lacks the U that its tile brings.
pub(super) fn tiles_of(letters: &str, plain_q: bool) -> Option<Vec<Tile>> {
    let letters = if plain_q { letters.to_owned() } else { letters.replace("qu", "Q") };
    let tile = |letter| match letter {
        'q' if !plain_q => None,
        'Q' => Some(Tile::of_letter('q')),
        letter => Some(Tile::of_letter(letter)),
    };
    letters.chars().map(tile).collect()
}

/// One random try at a board that traces all the words. Cells that no word needs stay empty.
pub(super) fn place(
    words: &[Vec<Tile>],
    size: Size,
    random: &mut Random,
    effort: &mut u64,
) -> Option<Vec<Option<Tile>>> {
    let mut words: Vec<&[Tile]> = words.iter().map(Vec::as_slice).collect();
    random.shuffle(&mut words);
    words.sort_by_key(|word| std::cmp::Reverse(word.len() / 3));
    let mut placer = Placer { size, cells: vec![None; size.area()], path: Vec::new(), steps: 0, random };
    for word in words {
        let empty = placer.cells.iter().filter(|cell| cell.is_none()).count();
        let missing = word.iter().filter(|&&tile| !placer.cells.contains(&Some(tile))).count();
        // The fewer new cells a word takes, the more room there is for the next.
        let is_placed = (missing..=empty.min(word.len())).any(|new_cells| {
            placer.steps = 0;
            let is_placed = placer.lay(word, size.cells().collect(), new_cells);
            *effort += 16 * placer.steps;
            is_placed
        });
        *effort += 20;
        if !is_placed {
            return None;
        }
    }
    Some(placer.cells)
}

/// A board that is being filled.
struct Placer<'a> {
    size: Size,
    cells: Vec<Option<Tile>>,
    path: Vec<Cell>,
    steps: u64,
    random: &'a mut Random,
}

impl Placer<'_> {
    /// Lays the rest of a word from one of some cells, filling at most `new_cells` empty ones.
    fn lay(&mut self, rest: &[Tile], mut candidates: Vec<Cell>, new_cells: usize) -> bool {
        let Some((&tile, rest)) = rest.split_first() else { return true };
        self.steps += 1;
        self.random.shuffle(&mut candidates);
        for cell in candidates {
            let index = self.size.index(cell);
            let held = self.cells[index];
            if self.steps > STEPS_PER_WORD
                || self.path.contains(&cell)
                || held.map_or(new_cells == 0, |held| held != tile)
            {
                continue;
            }
            self.cells[index] = Some(tile);
            self.path.push(cell);
            let is_laid = self.lay(rest, self.size.neighbours(cell).collect(), new_cells - usize::from(held.is_none()));
            self.path.pop();
            if is_laid {
                return true;
            }
            self.cells[index] = held;
        }
        false
    }
}
