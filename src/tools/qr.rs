//! A link as a QR code.

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::{Deserialize, Serialize};

/// A link to draw.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct QrRequest {
    url: String,
}

/// Its picture.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct QrPicture {
    /// None if the link is too long for one.
    svg: Option<String>,
}

/// Draws it. A screen has no smudges to correct, so the code is as coarse as can be.
pub(super) fn draw(QrRequest { url }: QrRequest) -> QrPicture {
    let code = QrCode::with_error_correction_level(url, EcLevel::L).ok();
    QrPicture { svg: code.map(|code| code.render::<svg::Color>().build()) }
}
