//! How a request is refused.

use serde::{Deserialize, Serialize};

use crate::error::{Error, ErrorKind, Problem};
use crate::phrase::Phrase;
use crate::text::excerpt;
use crate::words::Language;

/// What kind of refusal it is, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The request makes no sense.
    BadRequest,
    /// The sender may not ask that.
    Forbidden,
    /// There is no such room, page or meaning.
    NotFound,
    /// The token is no seat's, or the seat is gone. There is no use in trying again.
    NoSeat,
    /// The seat is open in too many other pages.
    Replaced,
    /// It does not fit the point that the room is at.
    NotNow,
    /// There is no seat left.
    Full,
    /// It is past a limit on size.
    TooLarge,
    /// It is past a limit on speed.
    TooFast,
    /// It cannot be done just now, through no fault of the sender.
    Unavailable,
}

/// Why a request changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refused {
    /// For programs.
    pub cause: Cause,
    /// A sentence for the player.
    pub message: String,
    /// The same for a page to translate. It may lack the capital.
    pub phrase: Box<Phrase>,
    /// The id of a guess that it is no use sending again.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub id: Option<u64>,
}

/// The result of a request.
pub type OrRefused<T> = Result<T, Refused>;

impl Cause {
    /// A refusal with a sentence.
    pub fn because(self, phrase: Phrase) -> Refused {
        let message = Language::default().capitalise(&phrase.to_string());
        Refused { cause: self, message, phrase: phrase.into(), id: None }
    }

    /// Refuses unless something holds.
    pub fn unless(self, holds: bool, phrase: Phrase) -> OrRefused<()> {
        if holds { Ok(()) } else { Err(self.because(phrase)) }
    }
}

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        // That error names conditions, which are not among a page's settings.
        if matches!(*error.problem, Problem::NoSuchBoard { .. }) {
            return Cause::BadRequest.because(Phrase::NoFittingBoard);
        }
        let cause = if error.kind() == ErrorKind::Limit { Cause::TooLarge } else { Cause::BadRequest };
        cause.because(Phrase::Sentence { reason: error.phrase().into() })
    }
}

/// Reads a message or a request body.
pub fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> OrRefused<T> {
    serde_json::from_slice(bytes).map_err(|error| {
        let fault = excerpt(&error.to_string());
        Cause::BadRequest.because(Phrase::UnreadableMessage { detail: fault })
    })
}
