//! The page's files, embedded.

use axum::extract::Path;
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{Html, IntoResponse};

use crate::session::{Cause, Outcome, is_room_code};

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
    "catalogue.js",
    "daily.js",
    "dom.js",
    "door.js",
    "entry.js",
    "globe.svg",
    "history.js",
    "home.css",
    "home.js",
    "icon.svg",
    "language.js",
    "layout.css",
    "link.js",
    "lobby.css",
    "lobby.js",
    "local.js",
    "lookup.css",
    "lookup.js",
    "main.js",
    "names.js",
    "outbox.js",
    "past.js",
    "play.css",
    "play.js",
    "reveal.css",
    "reveal.js",
    "room.js",
    "server.js",
    "settings.js",
    "share.js",
    "standings.js",
    "status.js",
    "storage.js",
    "translate.js",
    "viewer.js"
];

/// The one page, whatever it is to show.
pub(super) async fn page() -> Html<&'static str> {
    Html(include_str!("../../web/index.html"))
}

/// The page, for any other address that a person might type. It finds a room's code there, or says that there is none.
pub(super) async fn other_page(address: Uri) -> Outcome<impl IntoResponse> {
    let path = address.path().trim_matches('/').to_lowercase();
    let is_for_programs = ["api/", "web/"].iter().any(|start| path.starts_with(start));
    Cause::NotFound.unless(!is_for_programs, "There is no such page. The game is at /.")?;
    let is_known = ["past", "words"].contains(&path.as_str()) || path.starts_with("r/") || is_room_code(&path);
    Ok((if is_known { StatusCode::OK } else { StatusCode::NOT_FOUND }, page().await))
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
