//! A guess at a board's worth, which costs about a thirtieth of scoring a rich one.
//!
//! The guess is a sum of weights, one for each feature of the board, such as "an S in a corner" or "a second E beside a
//! T". The weights start at zero and are learned from the boards that a run scores, so they suit any list and goal.

use super::palette::TileId;
use crate::board::Size;
use crate::score::BLOCKED;

/// How many tiles are told apart. The blocked cell and the tiles of several letters count as one.
const TILES: usize = BLOCKED as usize + 1;
/// How many occurrences of a pattern have a weight each, since a second is worth less than a first. Any more share the last.
const OCCURRENCES: usize = 4;
/// How many distances from an edge are told apart.
const DEPTHS: usize = 3;
/// The share of a guess's error that one lesson mends.
const LEARNING_RATE: f32 = 0.2;
/// The largest gain that a lesson takes at face value, so that one freak does not undo the rest.
const MAX_GAIN: f32 = 0.6;

// A pattern is one tile or two, in some relation to the board. Each kind has a range of numbers, which starts here.
/// A tile is on the board.
const PRESENT: usize = 0;
/// A tile is at a certain distance from the nearest edge, and from the nearer of the two edges that meet that one.
const PLACED: usize = PRESENT + TILES;
/// Two tiles touch, in either order.
const TOUCHING: usize = PLACED + DEPTHS * DEPTHS * TILES;
/// A tile that is on no edge touches another.
const SURROUNDED: usize = TOUCHING + TILES * TILES;
/// How many patterns there are.
const PATTERNS: usize = SURROUNDED + TILES * TILES;

/// Where the patterns lie on boards of one size.
struct Survey {
    /// The first [`PLACED`] pattern of each cell.
    placed: Vec<usize>,
    /// The cells of each [`TOUCHING`] pattern.
    touching: Vec<[usize; 2]>,
    /// The cells of each [`SURROUNDED`] pattern.
    surrounded: Vec<[usize; 2]>,
}

impl Survey {
    /// That of a size.
    fn new(size: Size) -> Self {
        let mut survey = Self { placed: Vec::new(), touching: Vec::new(), surrounded: Vec::new() };
        let depth = |position: usize, length: usize| position.min(length - 1 - position).min(DEPTHS - 1);
        for cell in size.cells() {
            let (down, across) = (depth(cell.row(), size.rows()), depth(cell.column(), size.columns()));
            let (nearer, further) = (down.min(across), down.max(across));
            survey.placed.push(PLACED + (nearer * DEPTHS + further) * TILES);
            let pairs = || size.neighbours(cell).map(|other| [size.index(cell), size.index(other)]);
            survey.touching.extend(pairs().filter(|[one, other]| one < other));
            if nearer > 0 {
                survey.surrounded.extend(pairs());
            }
        }
        survey
    }

    /// Visits each feature of a board, which is a pattern and the number of its occurrence.
    fn for_each_feature(&self, tiles: &[TileId], mut visit: impl FnMut(usize)) {
        let mut occurred = [0; PATTERNS];
        let mut found = |pattern: usize| {
            let earlier = occurred[pattern];
            occurred[pattern] = (earlier + 1).min(OCCURRENCES as u8 - 1);
            visit(pattern * OCCURRENCES + usize::from(earlier));
        };
        let tile = |cell: usize| usize::from(tiles[cell].min(BLOCKED));
        for (cell, placed) in self.placed.iter().enumerate() {
            found(PRESENT + tile(cell));
            found(placed + tile(cell));
        }
        for &[one, other] in &self.touching {
            found(TOUCHING + tile(one).min(tile(other)) * TILES + tile(one).max(tile(other)));
        }
        for &[inner, other] in &self.surrounded {
            found(SURROUNDED + tile(inner) * TILES + tile(other));
        }
    }
}

/// Guesses at the boards of one size. Only the difference between two guesses has a meaning.
pub(super) struct Predictor {
    survey: Survey,
    /// For each feature.
    weights: Vec<f32>,
    /// How much more often each feature is on one board than on another. Between lessons it is zero.
    surplus: Vec<f32>,
}

impl Predictor {
    /// One that has learned nothing.
    pub(super) fn new(size: Size) -> Self {
        let zeros = vec![0.0; PATTERNS * OCCURRENCES];
        Self { survey: Survey::new(size), weights: zeros.clone(), surplus: zeros }
    }

    /// Its guess at a board's worth.
    pub(super) fn guess(&self, tiles: &[TileId]) -> f64 {
        let mut sum = 0.0;
        self.survey.for_each_feature(tiles, |feature| sum += self.weights[feature]);
        sum.into()
    }

    /// Learns that one board is worth so much more than another, by normalised least mean squares.
    pub(super) fn learn(&mut self, before: &[TileId], after: &[TileId], gain: f64) {
        let mut features = Vec::new();
        for (tiles, sign) in [(before, -1.0), (after, 1.0)] {
            self.survey.for_each_feature(tiles, |feature| {
                self.surplus[feature] += sign;
                features.push(feature);
            });
        }
        let take_surplus = |feature: usize| (feature, std::mem::take(&mut self.surplus[feature]));
        let differences: Vec<_> =
            features.into_iter().map(take_surplus).filter(|&(_, surplus)| surplus != 0.0).collect();

        let guessed: f32 = differences.iter().map(|&(feature, surplus)| self.weights[feature] * surplus).sum();
        let spread: f32 = differences.iter().map(|&(_, surplus)| surplus * surplus).sum();
        let step = LEARNING_RATE * ((gain as f32).clamp(-MAX_GAIN, MAX_GAIN) - guessed) / (1.0 + spread);
        for (feature, surplus) in differences {
            self.weights[feature] += step * surplus;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_learns_that_two_tiles_are_worth_more_side_by_side_wherever_they_lie() {
        let (size, mut random) = (Size::new(3, 4).unwrap(), Random::new(1));
        let worth = |tiles: &[TileId]| {
            let is_pair = |one, other| tiles[size.index(one)] == 0 && tiles[size.index(other)] == 1;
            if size.cells().any(|one| size.neighbours(one).any(|other| is_pair(one, other))) { 0.3 } else { 0.0 }
        };
        let mut two_boards = || [(); 2].map(|()| [(); 12].map(|()| random.below(6) as TileId));
        let mut predictor = Predictor::new(size);
        for _ in 0..5000 {
            let [one, other] = two_boards();
            predictor.learn(&one, &other, worth(&other) - worth(&one));
        }
        for _ in 0..100 {
            let [one, other] = two_boards();
            let guessed = predictor.guess(&other) - predictor.guess(&one);
            assert!((guessed - (worth(&other) - worth(&one))).abs() < 0.1, "{one:?} {other:?}");
        }
    }
}
