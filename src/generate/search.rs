//! The search for a board that rolls of the dice seldom give.

use super::Conditions;
use super::judge::{Demand, Judge, Shortfall};
use super::place::{HOLE, Placement, Placing, tiles_of};
use super::screen::Screen;
use crate::board::{Board, Dice, Tile};
use crate::error::Result;
use crate::random::Random;
use crate::rules::Rules;
use crate::words::{Language, Lexicon};

/// The effort of searching for one board.
pub(crate) const SEARCH_EFFORT: u64 = 130_000_000;
/// The effort of one try at laying out words, for each pair of them.
const PLACING_EFFORT: u64 = 100_000;
/// How many boards are judged at once.
pub(super) const BATCH: usize = 8;
/// A search starts afresh after so many steps for each cell without getting nearer.
const PATIENCE_PER_CELL: usize = 12;

/// With fewer long words of the least length than this, those of one letter more are drawn too.
const LONG_WORD_CHOICES: usize = 50;

/// What a search is for.
pub(super) struct Search<'a> {
    pub(super) language: Language,
    pub(super) rules: Rules,
    pub(super) dice: &'a Dice,
    pub(super) judge: &'a Judge,
    pub(super) included: &'a [Vec<char>],
    pub(super) long_words: &'a LongWords,
    pub(super) asked: &'a Conditions,
}

/// The tiles of the words from which the long one is drawn.
#[derive(Debug)]
pub(super) struct LongWords {
    with_q: Vec<Vec<char>>,
    without_q: Vec<Vec<char>>,
}

impl LongWords {
    /// Those of a judge's long words that have the fewest letters.
    ///
    /// Counting tiles instead would favour the words with Qu, which is one tile for two letters.
    pub(super) fn new(judge: &Judge, rules: Rules) -> Self {
        let entries = judge.long_words.iter().flat_map(Lexicon::entries);
        let mut words: Vec<(usize, Vec<char>)> = entries
            .filter_map(|entry| Some((entry.length(), tiles_of(entry.letters, rules.plain_q())?)))
            .filter(|(_, tiles)| tiles.len() <= rules.size().area())
            .collect();
        let shortest = words.iter().map(|&(letters, _)| letters).min().unwrap_or(0);
        let choices = words.iter().filter(|&&(letters, _)| letters == shortest).count();
        let most = if choices < LONG_WORD_CHOICES { shortest + 1 } else { shortest };
        words.retain(|&(letters, _)| letters <= most);
        let (with_q, without_q) = words.into_iter().map(|(_, tiles)| tiles).partition(|word| word.contains(&'q'));
        Self { with_q, without_q }
    }
}

impl Search<'_> {
    /// Lays out the words that must be there, then changes the other tiles, keeping whatever comes nearer.
    ///
    /// Gives the board, and the effort that it took.
    pub(super) fn run(&self, random: &mut Random) -> Result<(Board, u64)> {
        let (size, mut effort) = (self.rules.size(), 0);
        let LongWords { with_q, without_q } = self.long_words;
        let mut nearest = Shortfall { total: f64::INFINITY, worst: None };

        while effort < SEARCH_EFFORT {
            let mut words = self.included.to_vec();
            let mut allows_q = true;
            // An included word may be the long one already, so half the tries leave that to chance.
            if with_q.len() + without_q.len() > 0 && (words.is_empty() || random.below(2) == 0) {
                // Left to the search, a Q would be on all boards or hardly any, by the language. So a roll decides.
                let wants_q = has_q(&self.dice.shake(size, random));
                let choices = if without_q.is_empty() || wants_q && !with_q.is_empty() { with_q } else { without_q };
                words.push(random.pick(choices).clone());
                allows_q = wants_q || words.iter().any(|word| word.contains(&'q'));
            }
            let Some(Placement { cells: fixed, .. }) =
                self.place(&words, Some(&self.judge.screen), random, &mut effort)
            else {
                continue;
            };
            let free: Vec<usize> = (0..size.area()).filter(|&index| fixed[index].is_none()).collect();
            let rolled = self.dice.shake(size, random);
            let mut tiles: Vec<Tile> = fixed
                .iter()
                .zip(rolled.tiles())
                .map(|(&fixed, &rolled)| match fixed {
                    Some(HOLE) => Tile::BLOCKED,
                    Some(letter) => Tile::of_letter(letter),
                    None => rolled,
                })
                .collect();
            let (mut current, mut lowest, mut idle) = (f64::INFINITY, f64::INFINITY, 0);
            while effort < SEARCH_EFFORT && idle <= PATIENCE_PER_CELL * free.len() {
                let mut boards: Vec<_> = (0..BATCH).map(|_| self.changed(&tiles, &free, random)).collect();
                let shortfalls = self.judge.judge(&boards, false, &mut effort)?.into_iter().enumerate();
                let (best, shortfall) =
                    shortfalls.min_by(|one, other| one.1.total.total_cmp(&other.1.total)).expect("a batch");
                if shortfall.total == 0.0 {
                    if has_q(&boards[best]) && !allows_q {
                        break;
                    }
                    return Ok((boards.swap_remove(best), effort));
                }
                if shortfall.total <= current - 0.1 * random.fraction().ln() {
                    (tiles, current) = (boards[best].tiles().to_vec(), shortfall.total);
                }
                idle = if shortfall.total < lowest { 0 } else { idle + 1 };
                lowest = lowest.min(shortfall.total);
                nearest = if shortfall.total < nearest.total { shortfall } else { nearest };
            }
        }
        Err(nearest.worst.map_or_else(|| self.unplaced(random), |(_, demand)| demand).refusal(self.rules, self.asked))
    }

    /// One try at laying out some words. More words get more effort.
    fn place(
        &self,
        words: &[Vec<char>],
        screen: Option<&Screen>,
        random: &mut Random,
        effort: &mut u64,
    ) -> Option<Placement> {
        let allowed = (PLACING_EFFORT * words.len().pow(2) as u64).min(SEARCH_EFFORT / 4);
        let (size, language, most_on_a_board) = (self.rules.size(), self.language, words.len());
        *effort += 20;
        let kept: &Vec<_> = &(0..size.area()).map(|cell| self.asked.holes.contains(&cell).then_some(HOLE)).collect();
        Placing { words, kept, size, language, boards: 1, most_on_a_board, screen }.run(random, effort, allowed)?.pop()
    }

    /// The condition at fault when the words were never laid out: it is not the words, if they fit on an unclean board.
    fn unplaced(&self, random: &mut Random) -> Demand {
        let fits_unclean = !self.judge.screen.is_empty() && self.place(self.included, None, random, &mut 0).is_some();
        if fits_unclean { Demand::Clean } else { Demand::Include(0) }
    }

    /// A board with one free tile rolled again, or two swapped.
    fn changed(&self, tiles: &[Tile], free: &[usize], random: &mut Random) -> Board {
        let mut tiles = tiles.to_vec();
        if !free.is_empty() {
            let [one, other] = [(); 2].map(|()| free[random.below(free.len())]);
            match random.below(3) {
                0 => tiles.swap(one, other),
                _ => {
                    tiles[one] =
                        Some(self.dice.any_face(random)).filter(|face| !face.is_blocked()).unwrap_or(tiles[one])
                }
            }
        }
        Board::from_tiles(self.rules.size(), self.language, tiles)
    }
}

/// Whether a board has a Q, or a Qu.
pub(super) fn has_q(board: &Board) -> bool {
    board.tiles().contains(&Tile::of_letter('q'))
}
