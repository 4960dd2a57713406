//! One run of the search for a rich board: a population that is annealed.
//!
//! Each board of the population tries a small change, and keeps it if it is no worse than the temperature allows. As
//! the temperature falls, copies of the better boards replace the worse, so the effort goes where the promise is.

use std::collections::HashMap;

use crate::board::Size;
use crate::error::Result;
use crate::random::Random;
use crate::score::{Pass, Score, Symbol};

/// How many boards change side by side.
pub(crate) const POPULATION: usize = 32;
/// A run has this many generations for each pair of cells.
const GENERATIONS_PER_PAIR: usize = 8;
/// The typical loss that a 4x4 board puts up with, as a share of its points, at the start and the end of a run.
const TEMPERATURES: [f64; 2] = [0.055, 0.03];
/// So often, in generations, so many of the worst boards give way to copies of the best.
const CULL: (usize, usize) = (50, 3);
/// About the most memory for remembered scores. A cool population tries the same boards again and again.
const MAX_REMEMBERED_BYTES: usize = 4 << 20;

/// A board and its score.
#[derive(Clone, Debug)]
pub(crate) struct Scored {
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) score: Score,
    /// How many words it traces that it should not.
    pub(crate) unwanted: usize,
}

impl Scored {
    /// Its points, less a share for each unwanted word, so that a population can find its way to boards with none.
    fn worth(&self) -> f64 {
        self.score.points() as f64 / (1.0 + 0.25 * self.unwanted as f64)
    }
}

/// A run under way.
pub(crate) struct Run<'a> {
    size: Size,
    /// Symbols as often as the words have them.
    letters: &'a [Symbol],
    random: Random,
    population: Vec<Scored>,
    remembered: HashMap<Vec<Symbol>, (Score, usize)>,
    generation: usize,
    generations: usize,
}

impl<'a> Run<'a> {
    /// A population of random boards.
    pub(crate) fn new(size: Size, letters: &'a [Symbol], mut random: Random) -> Self {
        let mut board = |_| {
            let symbols = (0..size.area()).map(|_| letters[random.below(letters.len())]).collect();
            Scored { symbols, score: Score::default(), unwanted: 0 }
        };
        let population = (0..POPULATION).map(&mut board).collect();
        let generations = GENERATIONS_PER_PAIR * size.area().pow(2);
        Self { size, letters, random, population, remembered: HashMap::new(), generation: 0, generations }
    }

    /// Lets each board try one change, and gives the best of the tries. `None` when the run is over.
    pub(crate) fn next_generation(
        &mut self,
        pass: &mut Pass<'_>,
        screen: Option<&mut Pass<'_>>,
    ) -> Result<Option<Scored>> {
        if self.generation == self.generations {
            return Ok(None);
        }
        self.generation += 1;
        let temperature = self.temperature();
        let tries: Vec<_> = (0..self.population.len()).map(|index| self.changed(index)).collect();
        let tries = self.score(tries, pass, screen)?;
        let best = tries.iter().max_by_key(|tried| (tried.unwanted == 0, tried.score.points())).cloned();
        for (board, tried) in self.population.iter_mut().zip(tries) {
            let tolerated_loss = -temperature * self.random.fraction().ln();
            if tried.worth() * (1.0 + tolerated_loss) >= board.worth() {
                *board = tried;
            }
        }
        if self.generation.is_multiple_of(CULL.0) {
            self.population.sort_by(|one, other| one.worth().total_cmp(&other.worth()));
            (0..CULL.1).for_each(|worse| self.population[worse] = self.population[POPULATION - 1 - worse].clone());
        }
        Ok(best)
    }

    /// The temperature now. It is lower on a larger board, where one tile matters less.
    fn temperature(&self) -> f64 {
        let [hot, cold] = TEMPERATURES;
        let progress = self.generation as f64 / self.generations as f64;
        (hot + (cold - hot) * progress) * (16.0 / self.size.area() as f64).min(1.0)
    }

    /// A board with a new letter, or with a tile swapped with a neighbour or with any other.
    fn changed(&mut self, index: usize) -> Vec<Symbol> {
        let mut symbols = self.population[index].symbols.clone();
        let cell = self.random.below(symbols.len());
        if self.random.below(2) == 0 {
            let near: Vec<_> = self.size.neighbours(self.size.cell(cell)).collect();
            let other = match !near.is_empty() && self.random.below(2) == 0 {
                true => self.size.index(near[self.random.below(near.len())]),
                false => self.random.below(symbols.len()),
            };
            symbols.swap(cell, other);
        } else {
            symbols[cell] = self.letters[self.random.below(self.letters.len())];
        }
        symbols
    }

    /// Scores the boards that are not remembered.
    fn score(
        &mut self,
        boards: Vec<Vec<Symbol>>,
        pass: &mut Pass<'_>,
        screen: Option<&mut Pass<'_>>,
    ) -> Result<Vec<Scored>> {
        if self.remembered.len() * (self.size.area() + 64) > MAX_REMEMBERED_BYTES {
            self.remembered.clear();
        }
        let new: Vec<_> = boards.iter().filter(|&board| !self.remembered.contains_key(board)).collect();
        let scores = |pass: &mut Pass<'_>| {
            new.iter().for_each(|board| pass.add_symbols(self.size, board));
            pass.scores().collect::<Result<Vec<_>>>()
        };
        let (scores, unwanted) = (scores(pass)?, screen.map(scores).transpose()?.unwrap_or_default());
        for (index, (board, score)) in new.into_iter().zip(scores).enumerate() {
            self.remembered.insert(board.clone(), (score, unwanted.get(index).map_or(0, |found| found.words())));
        }
        let scored = |symbols: Vec<Symbol>| {
            let (score, unwanted) = self.remembered[&symbols];
            Scored { symbols, score, unwanted }
        };
        Ok(boards.into_iter().map(scored).collect())
    }
}
