//! Each mistake in plain words.

use super::flaw::Flaw;
use super::moves::Direction;
use crate::board::Cell;
use crate::phrase::Phrase;
use crate::rules::Rules;

/// What to tell the author of a solver with the flaws of one mistake, beside an example with some path.
pub(super) fn advice(flaws: &[Flaw], path: &[Cell], rules: Rules) -> Option<Phrase> {
    Some(match *flaws.first()? {
        Flaw::LostDirection(_) => Phrase::SolverNeverSteps { directions: lost_directions(flaws)?.into() },
        Flaw::LostStart(..) => {
            let start = path.first()?;
            Phrase::SolverSkipsStart { row: start.row() + 1, column: start.column() + 1 }
        }
        Flaw::Reuse(_) => Phrase::SolverReuses,
        Flaw::Leak(_) => Phrase::SolverNeverFrees,
        Flaw::Stop(_) => Phrase::SolverStopsAtWord,
        Flaw::Wrap(_) => Phrase::SolverWraps,
        Flaw::OtherQ if rules.plain_q() => Phrase::SolverReadsQu,
        Flaw::OtherQ => Phrase::SolverReadsPlainQ,
        Flaw::MinLength(its) => Phrase::SolverMinLength { its, ours: rules.min_length() },
    })
}

/// The directions that some flaws lose, with the four diagonals as one.
fn lost_directions(flaws: &[Flaw]) -> Option<Phrase> {
    let is_lost = |direction: &Direction| flaws.contains(&Flaw::LostDirection(*direction));
    let has_no_diagonal = Direction::ALL.iter().filter(|direction| direction.is_diagonal()).all(is_lost);
    let mut phrases = Vec::from_iter(has_no_diagonal.then_some(Phrase::Diagonally));
    for direction in Direction::ALL.into_iter().filter(is_lost) {
        if !(has_no_diagonal && direction.is_diagonal()) {
            phrases.push(direction.phrase());
        }
    }
    phrases.into_iter().reduce(|first, second| Phrase::Nor { first: first.into(), second: second.into() })
}
