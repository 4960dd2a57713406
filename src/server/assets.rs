//! The page's files, embedded.

use axum::extract::Path;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse};

use crate::session::{Cause, Outcome};

/// Pairs each name with its file.
macro_rules! web_files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../web/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = &web_files![
    "address.js",
    "backend.js",
    "base.css",
    "board.css",
    "board.js",
    "daily.js",
    "dom.js",
    "entry.js",
    "home.js",
    "icon.svg",
    "link.js",
    "lobby.js",
    "local.js",
    "main.js",
    "past.js",
    "play.js",
    "reveal.js",
    "room.js",
    "screens.css",
    "server.js",
    "settings.js",
    "share.js",
    "storage.js"
];

/// The one page, whatever it is to show.
pub(super) async fn page() -> Html<&'static str> {
    Html(include_str!("../../web/index.html"))
}

/// A script, a style sheet or the icon.
pub(super) async fn file(Path(name): Path<String>) -> Outcome<impl IntoResponse> {
    let (_, content) =
        FILES.iter().find(|(file, _)| *file == name).ok_or(Cause::NotFound.because("There is no such file."))?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Ok(([(CONTENT_TYPE, kind)], *content))
}
