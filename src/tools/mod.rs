//! The page's tools, such as the solver, the worksheets and the review. Each answers one request, and keeps nothing.

mod course;
mod duel;
mod history;
mod homework;
mod meaning;
mod notes;
mod qr;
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
            // A course's word list. As the bytes of a file, it takes four characters for each.
            "text" => 17 << 20,
            "grade" => 8 << 20,
            "review" | "history" | "replay" | "semicolons" | "csv" => 2 << 20,
            _ => 256 << 10,
        }
    }

    /// The answer of the tool with some name. Both the request and the answer are JSON.
    pub fn answer(&self, tool: &str, request: &[u8]) -> OrRefused<String> {
        self.players_answer(tool, request)?.map_or_else(|| self.teachers_answer(tool, request), Ok)
    }

    /// The same for the tools of everyday play, if the tool is one of them. The site loads these with the game.
    pub fn players_answer(&self, tool: &str, request: &[u8]) -> OrRefused<Option<String>> {
        Self::check_size(tool, request)?;
        Ok(Some(match tool {
            "solve" => json(solver::solve(parse(request)?, self.dealer)?),
            "review" => json(history::review(parse(request)?, self.dealer)?),
            "progress" => json(history::progress(parse(request)?, self.dealer)?),
            "drill" => json(history::drill(parse(request)?, self.dealer)?),
            "streak" => json(history::streak(parse(request)?)),
            "meaning" => json(meaning::define(parse(request)?, self)?),
            "duel" => json(duel::open(parse(request)?, self.dealer)?),
            "duel-link" => json(duel::write(parse(request)?, self.dealer)?),
            _ => return Ok(None),
        }))
    }

    /// The same for the others, which the site loads only when they are wanted.
    pub fn teachers_answer(&self, tool: &str, request: &[u8]) -> OrRefused<String> {
        Self::check_size(tool, request)?;
        Ok(match tool {
            "replay" => json(history::replay(parse(request)?, self.dealer)?),
            "history" => json(history::read(request, self.dealer)?),
            "search" => json(course::search(parse(request)?, self.dealer)?),
            "grade" => json(course::grade(parse(request)?, self.dealer)?),
            "referee" => json(referee::judge(parse(request)?, self.dealer)?),
            "table" => json(referee::read_table(parse(request)?, self.dealer)?),
            "reading" => json(spelling::propose(parse(request)?, self.dealer)?),
            "spelling" => json(spelling::read(parse(request)?, self.dealer)?),
            "sheets" => json(sheets::draw(parse(request)?, self.dealer, self.meanings_of, self.seed)?),
            "homework" => json(homework::set(parse(request)?, self)?),
            "hand-in" => json(homework::hand_in(parse(request)?)?),
            "link" => json(homework::open(parse(request)?)?),
            "qr" => json(qr::draw(parse(request)?)),
            "csv" => json(spreadsheet::written(parse(request)?)),
            "semicolons" => json(spreadsheet::with_semicolons(parse(request)?)?),
            _ => return Err(Cause::NotFound.because(Phrase::unforeseen("There is no such tool."))),
        })
    }

    /// Refuses a request past the limit.
    fn check_size(tool: &str, request: &[u8]) -> OrRefused<()> {
        Cause::TooLarge.unless(request.len() <= Self::max_bytes(tool), Self::too_large(tool))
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
