//! Solves boards to see how far each is from the conditions.

use std::sync::Arc;

use super::conditions::{Conditions, Span};
use super::screen::Screen;
use crate::board::{Board, Dice};
use crate::error::{Error, Problem, Result, Unmet};
use crate::random::Random;
use crate::rules::Rules;
use crate::score::{Score, Scorer};
use crate::solve::{Solution, find_words};
use crate::words::{Lexicon, rude_words};

/// How many rolls a difficulty is measured against.
const SAMPLE_ROLLS: usize = 300;
/// The effort of one recursive search.
const COVERING_EFFORT: u64 = 30_000;

/// One condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Demand {
    Include(usize),
    Longest(usize),
    Clean,
    CommonWords(Span),
    Words(Span),
    Points(Span),
    NoDeadTiles,
}

impl Demand {
    /// How far a score is from meeting it. A whole word that is missing or unwanted counts as one.
    fn distance(self, score: Score) -> f64 {
        let outside = |span: Span, count: u64| {
            let gap = span.least.saturating_sub(count).max(count.saturating_sub(span.most));
            let nearest = count.min(span.most).max(span.least);
            // A miss by an eighth counts as much as a word.
            8.0 * gap as f64 / (nearest as f64 + 16.0)
        };
        match self {
            Self::Include(count) => count.saturating_sub(score.words()) as f64,
            Self::Longest(_) => f64::from(score.words() == 0),
            Self::Clean => score.words() as f64,
            Self::CommonWords(span) | Self::Words(span) => outside(span, score.words() as u64),
            Self::Points(span) => outside(span, score.points()),
            Self::NoDeadTiles => 0.0,
        }
    }

    /// The refusal of a request in which no board met this. It blames only what was asked for.
    pub(super) fn refusal(self, rules: Rules, asked: &Conditions) -> Error {
        let follows_from_more = match self {
            Self::CommonWords(_) => asked.common_words.is_none(),
            Self::Longest(_) => asked.longest.is_none(),
            Self::NoDeadTiles => !asked.no_dead_tiles,
            Self::Include(_) | Self::Clean | Self::Words(_) | Self::Points(_) => false,
        };
        let unmet = match self {
            _ if follows_from_more && rules.is_puzzle() => Unmet::Puzzle,
            Self::CommonWords(_) if follows_from_more => Unmet::Difficulty,
            Self::Include(_) => Unmet::Include,
            Self::Longest(letters) => Unmet::Longest(letters),
            Self::Clean => Unmet::Clean,
            Self::CommonWords(span) => Unmet::CommonWords(span.to_string()),
            Self::Words(span) => Unmet::Words(span.to_string()),
            Self::Points(span) => Unmet::Points(span.to_string()),
            Self::NoDeadTiles => Unmet::NoDeadTiles,
        };
        Problem::NoSuchBoard { size: rules.size().to_string(), unmet }.into()
    }
}

/// How far one board is from the conditions.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shortfall {
    /// Zero if it meets them all.
    pub(super) total: f64,
    /// The condition that it is furthest from.
    pub(super) worst: Option<(f64, Demand)>,
}

impl Shortfall {
    /// Adds the distance from one more condition.
    fn add(&mut self, distance: f64, demand: Demand) {
        self.total += distance;
        if distance > self.worst.map_or(0.0, |(worst, _)| worst) {
            self.worst = Some((distance, demand));
        }
    }
}

/// The conditions, each with a scorer of just the words that it is about.
#[derive(Debug)]
pub(super) struct Judge {
    /// The cheap ones, which most rolls fail, come first. Those that share a scorer stand together.
    tests: Vec<(Arc<Scorer>, Vec<Demand>)>,
    /// The words to include, folded.
    pub(super) included: Vec<String>,
    /// The common words that would meet `longest`.
    pub(super) long_words: Option<Lexicon>,
    /// Finds the words that a puzzle requires, if the boards are puzzles.
    pub(super) required: Option<Arc<Scorer>>,
    /// Words that must use every tile between them, and their rules. Few boards get this far, so they have no scorer.
    covering: Option<(Lexicon, Rules)>,
    /// The words that may not be traced.
    pub(super) screened: Lexicon,
    pub(super) screen: Screen,
}

impl Judge {
    /// Prepares only what the conditions need, and refuses those that cannot hold.
    pub(super) fn new(lexicon: &Lexicon, rules: Rules, dice: &Dice, conditions: &Conditions) -> Result<Self> {
        let language = lexicon.language();
        let rude = rude_words(language).filter(|_| conditions.is_clean).map(String::from);
        let screened = Lexicon::unranked(language, rude.chain(conditions.avoided.iter().cloned()));
        let wanted = Lexicon::unranked(language, &conditions.included);
        let included: Vec<String> = wanted.entries().map(|entry| entry.letters.to_owned()).collect();
        let screen = Screen::new(&screened, &included, rules)?;
        let covering = conditions.uses_every_tile.then(|| (lexicon.clone(), rules));
        let mut judge =
            Self { tests: Vec::new(), included, long_words: None, required: None, covering, screened, screen };

        if !judge.included.is_empty() {
            let scorer = Scorer::new(&wanted, rules.with_min_length(1))?;
            judge.tests.push((scorer.into(), vec![Demand::Include(judge.included.len())]));
        }
        if let Some(letters) = conditions.longest {
            let length = letters.max(rules.min_length());
            let long_words = lexicon.filtered(|entry| rules.is_common(entry.level) && entry.length() >= length);
            if long_words.words().next().is_none() {
                let (size, unmet) = (rules.size().to_string(), Unmet::NoWordSoLong(letters));
                return Err(Problem::NoSuchBoard { size, unmet }.into());
            }
            judge.tests.push((Scorer::new(&long_words, rules)?.into(), vec![Demand::Longest(letters)]));
            judge.long_words = Some(long_words);
        }
        judge.tests.extend(judge.screen.scorer.clone().map(|scorer| (scorer, vec![Demand::Clean])));
        if conditions.common_words.is_some() || conditions.difficulty.is_some() || conditions.no_dead_tiles {
            let scorer = Arc::new(Scorer::new(&lexicon.filtered(|entry| rules.is_common(entry.level)), rules)?);
            judge.required = rules.is_puzzle().then(|| scorer.clone());
            let preset = conditions.difficulty.map(|level| measure_span(&scorer, dice, rules, level.percentiles()));
            let range = conditions.common_words.or(preset).map(Demand::CommonWords);
            let dead_tiles = conditions.no_dead_tiles.then_some(Demand::NoDeadTiles);
            judge.tests.push((scorer, range.into_iter().chain(dead_tiles).collect()));
        }
        let demands = [conditions.words.map(Demand::Words), conditions.points.map(Demand::Points)];
        if demands.iter().any(Option::is_some) {
            judge.tests.push((Scorer::new(lexicon, rules)?.into(), demands.into_iter().flatten().collect()));
        }
        Ok(judge)
    }

    /// Whether any board will do.
    pub(super) fn is_lenient(&self) -> bool {
        self.tests.is_empty() && self.screen.is_empty() && self.covering.is_none()
    }

    /// How far each board is from the conditions, adding to `effort` a measure of the work that no machine changes.
    ///
    /// With `is_hasty`, a board's first fault is the only one looked for.
    pub(super) fn judge(&self, boards: &[Board], is_hasty: bool, effort: &mut u64) -> Result<Vec<Shortfall>> {
        let mut shortfalls = vec![Shortfall::default(); boards.len()];
        for (scorer, demands) in &self.tests {
            let open: Vec<usize> = (0..boards.len()).filter(|&at| !is_hasty || shortfalls[at].total == 0.0).collect();
            for (&at, score) in open.iter().zip(scorer.score_all(open.iter().map(|&at| &boards[at]))) {
                let (board, shortfall, score) = (&boards[at], &mut shortfalls[at], score?);
                let work = (32 + 2 * board.size().area() + score.words()) as u64;
                *effort += work * Scorer::relative_cost(board);
                for &demand in demands {
                    let mut distance = demand.distance(score);
                    if demand == Demand::NoDeadTiles && (!is_hasty || shortfall.total == 0.0) {
                        *effort += work * 100;
                        distance = dead_tiles(&scorer.solve_depth_first(board)?) as f64;
                    }
                    shortfall.add(distance, demand);
                }
            }
        }
        for (board, shortfall) in
            boards.iter().zip(&mut shortfalls).filter(|(_, short)| !is_hasty || short.total == 0.0)
        {
            shortfall.add(self.screen.strays(board).len() as f64, Demand::Clean);
        }
        if let Some((lexicon, rules)) = &self.covering {
            for (board, shortfall) in boards.iter().zip(&mut shortfalls).filter(|(_, short)| short.total == 0.0) {
                *effort += COVERING_EFFORT;
                shortfall.add(dead_tiles(&find_words(board, lexicon, *rules)?) as f64, Demand::NoDeadTiles);
            }
        }
        Ok(shortfalls)
    }
}

/// How many tiles lie on no word's path.
fn dead_tiles(solution: &Solution) -> usize {
    let board = solution.board();
    let mut is_dead: Vec<bool> = board.tiles().iter().map(|tile| !tile.is_blocked()).collect();
    for &cell in solution.words().iter().flat_map(|word| word.path()) {
        is_dead[board.size().index(cell)] = false;
    }
    is_dead.into_iter().filter(|&is_dead| is_dead).count()
}

/// The word counts between two percentiles of a fixed sample of rolls.
fn measure_span(scorer: &Scorer, dice: &Dice, rules: Rules, (low, high): (usize, Option<usize>)) -> Span {
    let mut random = Random::new(0);
    let rolls = (0..SAMPLE_ROLLS).map(|_| dice.shake(rules.size(), &mut random));
    let mut counts: Vec<u64> = scorer.score_all(rolls).map(|score| score.map_or(0, Score::words) as u64).collect();
    counts.sort_unstable();
    let at = |percent: usize| counts[SAMPLE_ROLLS * percent / 100].max(1);
    Span { least: at(low), most: high.map_or(u64::MAX, at) }
}
