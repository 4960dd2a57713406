//! One run of the search for a rich board: a population that is annealed.
//!
//! Each board of the population tries a small change, and keeps it if it is no worse than the temperature allows. As
//! the temperature falls, copies of the better boards replace the worse, so the effort goes where the promise is.
//!
//! Nine in ten changes to a rich board spoil it. So a [`Predictor`] picks the ones that are worth scoring.

use std::collections::HashMap;

use super::palette::TileId;
use super::predictor::Predictor;
use super::screen::Screen;
use super::space::Space;
use crate::error::Result;
use crate::random::Random;
use crate::score::{Score, Scorer};

/// How many boards change side by side.
pub(crate) const POPULATION: usize = 16;
/// A run has this many generations for each pair of cells.
const GENERATIONS_PER_PAIR: usize = 2;
/// The typical loss that a 4x4 board puts up with, as a share of its worth, at the start and the end of a run.
const TEMPERATURES: [f64; 2] = [0.023, 0.014];
/// So often, in generations, so many of the worst boards give way to copies of the best.
const CULL: (usize, usize) = (100, 2);
/// The most changes that a board looks at in one generation. A stiff board looks at fewer, since each costs more.
const MOST_LOOKS: f64 = 30.0;
/// About the most memory for remembered scores.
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
    ///
    /// It is a logarithm, so that a loss is a share of the whole.
    fn worth(&self, goal: Goal) -> f64 {
        (goal.of(self.score) as f64 / (1.0 + 0.25 * self.unwanted as f64)).ln_1p()
    }
}

/// A changed board, and the most that it may lose and still replace the board that it came from.
struct Try {
    tiles: Vec<TileId>,
    tolerated_loss: f64,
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
    predictor: Predictor,
    remembered: HashMap<Vec<TileId>, (Score, usize)>,
    generation: usize,
    generations: usize,
}

impl<'a> Run<'a> {
    /// A run that has no boards yet.
    pub(crate) fn new(space: &'a Space<'a>, judges: Judges<'a>, random: Random) -> Self {
        Self {
            space,
            judges,
            random,
            population: Vec::new(),
            predictor: Predictor::new(space.size),
            remembered: HashMap::new(),
            generation: 0,
            generations: GENERATIONS_PER_PAIR * space.size.area().pow(2),
        }
    }

    /// Makes the next boards, which at first are random, and gives the best of them. `None` when the run is over.
    pub(crate) fn next_generation(&mut self) -> Result<Option<Scored>> {
        if self.generation == self.generations {
            return Ok(None);
        }
        self.generation += 1;
        let boards = if self.population.is_empty() { self.populate()? } else { self.try_changes()? };
        if self.generation.is_multiple_of(CULL.0) {
            self.cull();
        }
        Ok(boards.into_iter().max_by_key(|board| (board.unwanted == 0, self.judges.goal.of(board.score))))
    }

    /// Fills the population with random boards, and gives them.
    fn populate(&mut self) -> Result<Vec<Scored>> {
        let starts = self.space.starts(POPULATION, &mut self.random);
        self.population = self.score(starts)?;
        Ok(self.population.clone())
    }

    /// Lets each board try one change, and gives the changed boards, whether they were kept or not.
    fn try_changes(&mut self) -> Result<Vec<Scored>> {
        let tries: Vec<_> = (0..POPULATION).map(|member| self.promising_try(member)).collect();
        let tried = self.score(tries.iter().map(|one| one.tiles.clone()).collect())?;
        for ((board, changed), one) in self.population.iter_mut().zip(&tried).zip(tries) {
            let gain = changed.worth(self.judges.goal) - board.worth(self.judges.goal);
            self.predictor.learn(&board.tiles, &changed.tiles, gain);
            if gain + one.tolerated_loss >= 0.0 {
                board.clone_from(changed);
            }
        }
        Ok(tried)
    }

    /// The first change to a member of the population that is new and likely to be kept, or else the nearest to that.
    ///
    /// Since new boards come first, a member cannot circle round one peak for long.
    fn promising_try(&mut self, member: usize) -> Try {
        let (tiles, temperature) = (&self.population[member].tiles, self.temperature());
        let (guess_before, paths) = (self.predictor.guess(tiles), self.space.included_paths(tiles));
        let mut best = Try { tiles: tiles.clone(), tolerated_loss: 0.0 };
        let mut best_promise = (false, f64::NEG_INFINITY);
        for _ in 0..(MOST_LOOKS / self.space.stiffness.sqrt()) as usize {
            let Some(changed) = self.space.changed(tiles, &paths, &mut self.random) else { continue };
            let tolerated_loss = -temperature * self.random.fraction().ln();
            let margin = self.predictor.guess(&changed) - guess_before + tolerated_loss;
            let promise = (!self.remembered.contains_key(&changed), margin);
            if promise > best_promise && self.space.allows(&changed) {
                (best, best_promise) = (Try { tiles: changed, tolerated_loss }, promise);
            }
            if best_promise >= (true, 0.0) {
                break;
            }
        }
        best
    }

    /// Replaces the worst boards with copies of the best.
    fn cull(&mut self) {
        let goal = self.judges.goal;
        self.population.sort_by(|one, other| one.worth(goal).total_cmp(&other.worth(goal)));
        for worse in 0..CULL.1 {
            self.population[worse] = self.population[POPULATION - 1 - worse].clone();
        }
    }

    /// The temperature now. It is lower on a larger board, where one tile matters less, and higher on a stiff one.
    fn temperature(&self) -> f64 {
        let [hot, cold] = TEMPERATURES;
        let progress = self.generation as f64 / self.generations as f64;
        (hot + (cold - hot) * progress) * (16.0 / self.space.size.area() as f64).min(1.0) * self.space.stiffness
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
