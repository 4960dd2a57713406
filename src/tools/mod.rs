//! The page's tools, such as the solver, the worksheets and the review. Each answers one request, and keeps nothing.

mod history;
mod notes;
mod referee;
mod sheets;
mod solver;
mod spelling;
mod spreadsheet;
mod terms;
mod text;

use serde::Serialize;

use crate::deal::Dealer;
use crate::phrase::Phrase;
use crate::session::{Cause, OrRefused, parse};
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
    /// The largest request to the tool with some name.
    pub fn max_bytes(tool: &str) -> usize {
        match tool {
            "progress" | "drill" => 32 << 20,
            "review" | "history" | "replay" | "semicolons" => 2 << 20,
            _ => 256 << 10,
        }
    }

    /// The answer of the tool with some name. Both the request and the answer are JSON.
    pub fn answer(&self, tool: &str, request: &[u8]) -> OrRefused<String> {
        Cause::TooLarge.unless(request.len() <= Self::max_bytes(tool), Self::too_large(tool))?;
        match tool {
            "solve" => solver::solve(parse(request)?, self.dealer).map(json),
            "referee" => referee::judge(parse(request)?, self.dealer).map(json),
            "spelling" => spelling::read(parse(request)?, self.dealer).map(json),
            "sheets" => sheets::draw(parse(request)?, self.dealer, self.meanings_of, self.seed).map(json),
            "review" => history::review(parse(request)?, self.dealer).map(json),
            "progress" => history::progress(parse(request)?, self.dealer).map(json),
            "drill" => history::drill(parse(request)?, self.dealer).map(json),
            "replay" => history::replay(parse(request)?, self.dealer).map(json),
            "semicolons" => spreadsheet::with_semicolons(parse(request)?).map(json),
            "history" => history::read(request, self.dealer).map(json),
            _ => Err(Cause::NotFound.because(Phrase::unforeseen("There is no such tool."))),
        }
    }

    /// The refusal of a request past the limit.
    pub fn too_large(tool: &str) -> Phrase {
        Phrase::TooMuchText { limit: Self::max_bytes(tool) >> 10 }
    }
}

/// The answer of the `text` tool. It is outside the [`Toolbox`], so that the site can load it only when it is wanted.
pub fn file_text(request: &[u8], usual_language: Language) -> OrRefused<String> {
    text::read(parse(request)?, usual_language).map(json)
}

/// An answer as JSON.
fn json(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).expect("every key is a string")
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) mod typescript;
