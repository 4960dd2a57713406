//! Boards to order: rolled where rolls can meet the conditions, and else searched for.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::thread;

use super::Conditions;
use super::judge::{Demand, Judge, Shortfall};
use super::place::{place, tiles_of};
use crate::board::{Board, Dice, Tile};
use crate::error::{Problem, Result};
use crate::game::MAX_SIDE;
use crate::random::Random;
use crate::rules::Rules;
use crate::text::excerpt;
use crate::words::{Language, Lexicon};

// Effort is counted and not timed, so that a seed gives the same boards on any machine. A unit is about 15 ns.

/// The effort of finding out whether rolls can meet the conditions at all.
const PROBE_EFFORT: u64 = 8_000_000;
/// The effort of rolling for one board, if they can.
const ROLL_EFFORT: u64 = 6 * PROBE_EFFORT;
/// The effort of searching for one board.
const SEARCH_EFFORT: u64 = 130_000_000;
/// How many boards are judged at once.
const BATCH: usize = 8;
/// A search starts afresh after so many steps for each cell without getting nearer.
const PATIENCE_PER_CELL: usize = 12;
/// How many boards in a row may be repeats before there are taken to be no more.
const MAX_REPEATS: usize = 2000;
/// The most words to include.
const MAX_INCLUDED: usize = 1000;

/// A board that meets some conditions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    board: Board,
    is_roll: bool,
    effort: u64,
}

impl Generated {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether it is a roll of the dice, and not the result of a search.
    pub fn is_roll(&self) -> bool {
        self.is_roll
    }
}

/// Makes boards that meet [`Conditions`]. The solver checks each one.
///
/// ```
/// use boggle::{Conditions, Dice, Generator, Lexicon, Rules, find_words};
///
/// let (lexicon, rules) = (Lexicon::english(), Rules::CLASSIC);
/// let conditions = Conditions::new().words(80..=120).clean().include(["planet"]);
/// let generated = Generator::new(&lexicon, rules, &Dice::default(), &conditions)?.board(7)?;
/// assert!(find_words(generated.board(), &lexicon, rules)?.get("planet").is_some());
/// # Ok::<(), boggle::Error>(())
/// ```
///
/// A request that cannot be met fails within seconds, and names the condition that the nearest board missed.
#[derive(Debug)]
pub struct Generator {
    language: Language,
    rules: Rules,
    dice: Dice,
    judge: Judge,
    included: Vec<Vec<Tile>>,
    can_roll: OnceLock<bool>,
}

impl Generator {
    /// A generator of boards of the rules' size. With any condition, that is at most 12 rows and columns.
    pub fn new(lexicon: &Lexicon, rules: Rules, dice: &Dice, conditions: &Conditions) -> Result<Self> {
        let (language, area) = (lexicon.language(), rules.size().area());
        if *conditions != Conditions::new() {
            rules.size().at_most(MAX_SIDE, "a board with conditions")?;
        }
        if conditions.included.len() > MAX_INCLUDED {
            return Err(Problem::TooLarge { what: "the list to include", limit: MAX_INCLUDED, unit: "words" }.into());
        }
        let judge = Judge::new(lexicon, rules, dice, conditions)?;
        let refuse = |word: &str, why| Err(Problem::CannotInclude { word: excerpt(word), why }.into());
        for word in &conditions.included {
            let Some(letters) = language.fold(word).filter(|letters| !letters.is_empty()) else {
                return refuse(word, "it holds more than letters; take it out");
            };
            match tiles_of(&letters, rules.plain_q()) {
                None => return refuse(word, "its Q has no U; add --plain-q"),
                Some(tiles) if tiles.len() > area => {
                    return refuse(word, "it is longer than the board; use a larger --size");
                }
                Some(_) => {}
            }
            let is_within = |unwanted: &&str| {
                letters.contains(unwanted) || letters.chars().rev().collect::<String>().contains(unwanted)
            };
            if judge.screen.entries().map(|entry| entry.letters).any(|unwanted| is_within(&unwanted)) {
                return refuse(
                    word,
                    "it spells a rude or banned word, so no board with it is clean; take it out, or do without --clean",
                );
            }
        }
        let included = judge.included.iter().filter_map(|letters| tiles_of(letters, rules.plain_q())).collect();
        Ok(Self { language, rules, dice: dice.clone(), judge, included, can_roll: OnceLock::new() })
    }

    /// The board of a seed. With no conditions it is [`Dice::roll`].
    pub fn board(&self, seed: u64) -> Result<Generated> {
        self.numbered(seed, 0)
    }

    /// So many different boards. A seed gives the same ones, whatever the number of threads.
    pub fn boards(&self, seed: u64, count: usize, threads: NonZeroUsize) -> Result<Vec<Generated>> {
        let mut boards = Vec::new();
        self.for_each_board(seed, count, threads, |generated| boards.push(generated)).map(|()| boards)
    }

    /// As [`Self::boards`], passing each on as it is made.
    pub(crate) fn for_each_board(
        &self,
        seed: u64,
        count: usize,
        threads: NonZeroUsize,
        mut take: impl FnMut(Generated),
    ) -> Result<()> {
        let mut seen = HashSet::new();
        let (mut next, mut repeats, mut wasted) = (0, 0, 0);
        while seen.len() < count {
            // Shares grow slowly, so that little is lost if a board fails or the different ones run out.
            let share = ((count - seen.len()).div_ceil(threads.get())).min(1 + seen.len() / 8).min(256) as u64;
            let make = |first: u64| {
                let mut has_failed = false;
                let made = (first..first + share).map_while(|number| {
                    (!has_failed).then(|| self.numbered(seed, number)).inspect(|made| has_failed = made.is_err())
                });
                made.collect::<Vec<_>>()
            };
            let made = thread::scope(|scope| {
                let spawn = |index| thread::Builder::new().spawn_scoped(scope, move || make(next + index * share));
                let helpers =
                    (1..threads.get().min(count - seen.len()) as u64).map(spawn).collect::<Result<Vec<_>, _>>()?;
                let mut made = make(next);
                made.extend(helpers.into_iter().flat_map(|helper| helper.join().expect("no thread panics")));
                Ok::<_, std::io::Error>(made)
            })?;
            next += made.len() as u64;
            for generated in made {
                if seen.len() == count {
                    break;
                }
                let generated = generated?;
                if seen.insert(generated.board.to_string()) {
                    (repeats, wasted) = (0, 0);
                    take(generated);
                } else {
                    (repeats, wasted) = (repeats + 1, wasted + generated.effort);
                    if repeats > MAX_REPEATS || wasted > SEARCH_EFFORT {
                        return Err(Problem::TooFewBoards { found: seen.len() }.into());
                    }
                }
            }
        }
        Ok(())
    }

    /// One of a seed's many boards.
    pub(crate) fn numbered(&self, seed: u64, number: u64) -> Result<Generated> {
        let mut random = Random::stream(seed, number);
        if self.judge.is_lenient() {
            return Ok(Generated { board: self.dice.shake(self.rules.size(), &mut random), is_roll: true, effort: 0 });
        }
        let probe = || matches!(self.roll(&mut Random::stream(0, u64::MAX), PROBE_EFFORT), Ok(Some(_)));
        let rolled = if *self.can_roll.get_or_init(probe) { self.roll(&mut random, ROLL_EFFORT)? } else { None };
        rolled.map_or_else(|| self.search(&mut random), Ok)
    }

    /// Rolls until a board meets the conditions, or the effort is spent.
    fn roll(&self, random: &mut Random, limit: u64) -> Result<Option<Generated>> {
        let mut effort = 0;
        while effort < limit {
            let mut boards: Vec<_> = (0..BATCH).map(|_| self.dice.shake(self.rules.size(), random)).collect();
            if let Some(hit) = self.judge.judge(&boards, true, &mut effort)?.iter().position(|short| short.total == 0.0)
            {
                return Ok(Some(Generated { board: boards.swap_remove(hit), is_roll: true, effort }));
            }
        }
        Ok(None)
    }

    /// Lays out the words that must be there, then changes the other tiles, keeping whatever comes nearer.
    fn search(&self, random: &mut Random) -> Result<Generated> {
        let (size, mut effort) = (self.rules.size(), 0);
        let long_words = self.judge.long_words.iter().flat_map(Lexicon::entries);
        let long_words = long_words.filter_map(|entry| tiles_of(entry.letters, self.rules.plain_q()));
        let long_words: Vec<_> = long_words.filter(|tiles| tiles.len() <= size.area()).collect();
        let shortest = long_words.iter().map(Vec::len).min().unwrap_or(0);
        let long_words: Vec<_> = long_words.into_iter().filter(|tiles| tiles.len() <= shortest + 1).collect();
        let mut nearest = Shortfall { total: f64::INFINITY, worst: None };

        while effort < SEARCH_EFFORT {
            let mut words = self.included.clone();
            // An included word may be the long one already, so half the tries leave that to chance.
            if !long_words.is_empty() && (words.is_empty() || random.below(2) == 0) {
                words.push(long_words[random.below(long_words.len())].clone());
            }
            let Some(fixed) = place(&words, size, random, &mut effort) else { continue };
            let free: Vec<usize> = (0..size.area()).filter(|&index| fixed[index].is_none()).collect();
            let rolled = self.dice.shake(size, random);
            let mut tiles: Vec<Tile> =
                fixed.iter().zip(rolled.tiles()).map(|(fixed, &rolled)| fixed.unwrap_or(rolled)).collect();
            let (mut current, mut lowest, mut idle) = (f64::INFINITY, f64::INFINITY, 0);
            while effort < SEARCH_EFFORT && idle <= PATIENCE_PER_CELL * free.len() {
                let mut boards: Vec<_> = (0..BATCH).map(|_| self.changed(&tiles, &free, random)).collect();
                let shortfalls = self.judge.judge(&boards, false, &mut effort)?.into_iter().enumerate();
                let (best, shortfall) =
                    shortfalls.min_by(|one, other| one.1.total.total_cmp(&other.1.total)).expect("a batch");
                if shortfall.total == 0.0 {
                    return Ok(Generated { board: boards.swap_remove(best), is_roll: false, effort });
                }
                if shortfall.total <= current - 0.1 * random.fraction().ln() {
                    (tiles, current) = (boards[best].tiles().to_vec(), shortfall.total);
                }
                idle = if shortfall.total < lowest { 0 } else { idle + 1 };
                lowest = lowest.min(shortfall.total);
                nearest = if shortfall.total < nearest.total { shortfall } else { nearest };
            }
        }
        Err(nearest.worst.map_or(Demand::Include(0), |(_, demand)| demand).refusal(self.rules))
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
