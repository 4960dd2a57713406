//! What a page may ask, and how it is refused. [`super::view`] has what it is told.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

use super::settings::Settings;

/// A seat's number in its room, which is never used again.
pub(super) type MemberId = u32;

/// A message from a page.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Request {
    /// The first message on a socket.
    Hello {
        code: String,
        token: String,
    },
    /// `id` is the page's own, and makes a guess that is sent twice count once.
    Guess {
        round: u32,
        id: u64,
        word: String,
    },
    Hint,
    /// The sender has no more words. The round ends when all who are there say so.
    Done,
    Leave,
    Ping,
    // Only the host may send the rest.
    Start,
    End,
    Settings {
        settings: Settings,
    },
    Handicap {
        seat: MemberId,
        on: bool,
    },
    AddComputer {
        opponent: String,
    },
    Remove {
        seat: MemberId,
    },
}

/// What kind of refusal it is, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cause {
    BadRequest,
    Forbidden,
    NotFound,
    /// The token is no seat's, or the seat is gone. There is no use in trying again.
    NoSeat,
    /// The seat is open in too many other pages.
    Replaced,
    NotNow,
    Full,
    TooLarge,
    TooFast,
    Unavailable,
}

/// Why a request changes nothing.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename = "error")]
pub(super) struct Refused {
    pub(super) cause: Cause,
    /// A sentence for the player.
    pub(super) message: String,
}

/// The result of a request.
pub(super) type Outcome<T> = Result<T, Refused>;

impl Cause {
    /// A refusal with a sentence.
    pub(super) fn because(self, message: impl Into<String>) -> Refused {
        Refused { cause: self, message: message.into() }
    }

    /// Refuses unless something holds.
    pub(super) fn unless(self, holds: bool, message: impl Into<String>) -> Outcome<()> {
        if holds { Ok(()) } else { Err(self.because(message)) }
    }
}

impl From<crate::Error> for Refused {
    fn from(error: crate::Error) -> Self {
        let sentence = format!("{}.", crate::words::Language::default().capitalise(&error.to_string()));
        if error.kind() == crate::ErrorKind::Limit { Cause::TooLarge } else { Cause::BadRequest }.because(sentence)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.cause {
            Cause::BadRequest => StatusCode::BAD_REQUEST,
            Cause::Forbidden | Cause::NoSeat => StatusCode::FORBIDDEN,
            Cause::NotFound => StatusCode::NOT_FOUND,
            Cause::NotNow | Cause::Full | Cause::Replaced => StatusCode::CONFLICT,
            Cause::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Cause::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Cause::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(self)).into_response()
    }
}

/// Reads a message or a request body.
pub(super) fn parse<T: for<'a> Deserialize<'a>>(bytes: &[u8]) -> Outcome<T> {
    let unreadable = |error: serde_json::Error| {
        format!("The message cannot be read: {}. Reload the page.", crate::text::excerpt(&error.to_string()))
    };
    serde_json::from_slice(bytes).map_err(|error| Cause::BadRequest.because(unreadable(error)))
}
