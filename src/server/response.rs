//! A refusal as an HTTP response.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::session::{Cause, Message, Refused};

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
        (status, Json(Message::Error(self))).into_response()
    }
}
