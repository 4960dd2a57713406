//! The page's tools: the solver, the referee and the worksheets. Each answers one request, and keeps nothing.

mod referee;
mod sheets;
mod solver;
mod spelling;
mod terms;
mod text;

use serde::Serialize;

use crate::session::{Cause, Dealer, Outcome, parse};
use crate::words::{Language, Meaning};

/// What the tools work with.
pub struct Toolbox<'a> {
    /// Has the words.
    pub dealer: &'a Dealer,
    /// Gives the meanings of some folded letters.
    pub meanings_of: &'a dyn Fn(&str, Language) -> Vec<Meaning>,
    /// A fresh random number.
    pub seed: u64,
}

impl Toolbox<'_> {
    /// The largest request.
    pub const MAX_BYTES: usize = 256 << 10;

    /// The answer of the tool with some name. Both the request and the answer are JSON.
    pub fn answer(&self, tool: &str, request: &[u8]) -> Outcome<String> {
        Cause::TooLarge.unless(request.len() <= Self::MAX_BYTES, Self::too_large())?;
        match tool {
            "solve" => solver::solve(parse(request)?, self.dealer).map(json),
            "referee" => referee::judge(parse(request)?, self.dealer).map(json),
            "spelling" => spelling::read(parse(request)?, self.dealer).map(json),
            "text" => text::read(parse(request)?, self.dealer).map(json),
            "sheets" => sheets::draw(parse(request)?, self.dealer, self.meanings_of, self.seed).map(json),
            _ => Err(Cause::NotFound.because("There is no such tool.")),
        }
    }

    /// The refusal of a request past the limit.
    pub fn too_large() -> String {
        format!("That is too much text: the limit is {} KiB.", Self::MAX_BYTES >> 10)
    }
}

/// An answer as JSON.
fn json(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).expect("every key is a string")
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) mod typescript;
