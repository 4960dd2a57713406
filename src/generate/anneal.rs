//! One run of the search for a rich board: a population that is annealed.
//!
//! Each board of the population tries a small change, and keeps it if it is no worse than the temperature allows. As
//! the temperature falls, copies of the better boards replace the worse, so the effort goes where the promise is.

use std::collections::HashMap;

use super::palette::TileId;
use super::screen::Screen;
use super::space::Space;
use crate::error::Result;
use crate::random::Random;
use crate::score::{Score, Scorer};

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

/// What makes one board better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// More points.
    Points,
    /// More words.
    Words,
}

impl Goal {
    /// What it counts of a score.
    pub fn of(self, score: Score) -> u64 {
        if self == Self::Points { score.points() } else { score.words() as u64 }
    }

    /// What it counts of one word with so many points.
    pub(crate) fn of_word(self, points: u32) -> u32 {
        if self == Self::Points { points } else { 1 }
    }
}

/// A board and its score.
#[derive(Clone, Debug)]
pub(crate) struct Scored {
    pub(crate) tiles: Vec<TileId>,
    pub(crate) score: Score,
    /// How many words it traces that it should not.
    pub(crate) unwanted: usize,
}

impl Scored {
    /// What a goal counts, less a share for each unwanted word, so that a population can find its way to boards with none.
    fn worth(&self, goal: Goal) -> f64 {
        goal.of(self.score) as f64 / (1.0 + 0.25 * self.unwanted as f64)
    }
}

/// What a run judges its boards by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judges<'a> {
    pub(crate) scorer: &'a Scorer,
    pub(crate) goal: Goal,
    pub(crate) screen: Option<&'a Screen>,
}

/// A run under way.
pub(crate) struct Run<'a> {
    space: &'a Space<'a>,
    judges: Judges<'a>,
    random: Random,
    population: Vec<Scored>,
    remembered: HashMap<Vec<TileId>, (Score, usize)>,
    generation: usize,
    generations: usize,
}

impl<'a> Run<'a> {
    /// A population of random boards.
    pub(crate) fn new(space: &'a Space<'a>, judges: Judges<'a>, mut random: Random) -> Self {
        let unscored = |tiles| Scored { tiles, score: Score::default(), unwanted: 0 };
        let population = space.starts(POPULATION, &mut random).into_iter().map(unscored).collect();
        let generations = GENERATIONS_PER_PAIR * space.size.area().pow(2);
        Self { space, judges, random, population, remembered: HashMap::new(), generation: 0, generations }
    }

    /// Lets each board try one change, and gives the best of the tries. `None` when the run is over.
    pub(crate) fn next_generation(&mut self) -> Result<Option<Scored>> {
        if self.generation == self.generations {
            return Ok(None);
        }
        self.generation += 1;
        let (temperature, goal) = (self.temperature(), self.judges.goal);
        let tries: Vec<_> =
            self.population.iter().map(|board| self.space.changed(&board.tiles, &mut self.random)).collect();
        let tries = self.score(tries)?;
        let best = tries.iter().max_by_key(|tried| (tried.unwanted == 0, goal.of(tried.score))).cloned();
        for (board, tried) in self.population.iter_mut().zip(tries) {
            let tolerated_loss = -temperature * self.random.fraction().ln();
            if tried.worth(goal) * (1.0 + tolerated_loss) >= board.worth(goal) {
                *board = tried;
            }
        }
        if self.generation.is_multiple_of(CULL.0) {
            self.population.sort_by(|one, other| one.worth(goal).total_cmp(&other.worth(goal)));
            for worse in 0..CULL.1 {
                self.population[worse] = self.population[POPULATION - 1 - worse].clone();
            }
        }
        Ok(best)
    }

    /// The temperature now. It is lower on a larger board, where one tile matters less.
    fn temperature(&self) -> f64 {
        let [hot, cold] = TEMPERATURES;
        let progress = self.generation as f64 / self.generations as f64;
        (hot + (cold - hot) * progress) * (16.0 / self.space.size.area() as f64).min(1.0)
    }

    /// Scores the boards that are not remembered.
    fn score(&mut self, boards: Vec<Vec<TileId>>) -> Result<Vec<Scored>> {
        let (space, Judges { scorer, screen, .. }) = (self.space, self.judges);
        if self.remembered.len() * (space.size.area() + 64) > MAX_REMEMBERED_BYTES {
            self.remembered.clear();
        }
        let new: Vec<_> = boards.iter().filter(|&board| !self.remembered.contains_key(board)).collect();
        let scores = |scorer: &Scorer| {
            let mut pass = scorer.pass();
            for board in new.iter() {
                space.add_to(&mut pass, board);
            }
            pass.scores().collect::<Result<Vec<_>>>()
        };
        let (scores, screened) = (scores(scorer)?, screen.and_then(Screen::scorer).map(scores).transpose()?);
        for (index, (board, score)) in new.into_iter().zip(scores).enumerate() {
            let strays = screen
                .filter(|screen| screen.has_excuses())
                .map_or(0, |screen| screen.strays(&space.board(board)).len());
            let unwanted = strays + screened.as_ref().map_or(0, |screened| screened[index].words());
            self.remembered.insert(board.clone(), (score, unwanted));
        }
        let scored = |tiles: Vec<TileId>| {
            let (score, unwanted) = self.remembered[&tiles];
            Scored { tiles, score, unwanted }
        };
        Ok(boards.into_iter().map(scored).collect())
    }
}
