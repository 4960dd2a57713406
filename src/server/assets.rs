//! The page's files, embedded.

use std::io::Read;
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse};
use flate2::Compression;
use flate2::bufread::GzEncoder;

use crate::credits;
use crate::phrase::Phrase;
use crate::session::{Cause, OrRefused, is_room_code};
use crate::system::fresh_seed;

/// The scripts, catalogues, style sheets and pictures of `web`, each with its path. `build.rs` lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/web"));

/// The page, with a number for this run of the program. A browser then keeps nothing that another release worked out.
static PAGE: LazyLock<String> = LazyLock::new(|| {
    let tag = format!("<html data-run=\"{}\"", fresh_seed());
    include_str!(concat!(env!("OUT_DIR"), "/index.html")).replacen("<html", &tag, 1)
});

/// The one page, whatever it is to show.
pub(super) async fn page() -> Html<&'static str> {
    Html(&PAGE)
}

/// The page, for any other address that a person might type. It finds a room's code there, or says that there is none.
pub(super) async fn other_page(address: Uri) -> OrRefused<impl IntoResponse> {
    let path = address.path().trim_matches('/').to_lowercase();
    let is_for_programs = ["api/", "web/"].iter().any(|start| path.starts_with(start));
    Cause::NotFound.unless(!is_for_programs, Phrase::unforeseen("There is no such page. The game is at /."))?;
    // The page's table of screens is the one list of its routes.
    let has_screen = include_str!("../../web/routes.js").contains(&format!("\"/{path}\":"));
    let is_known = has_screen || path.starts_with("r/") || is_room_code(&path);
    Ok((if is_known { StatusCode::OK } else { StatusCode::NOT_FOUND }, page().await))
}

/// The notices that must travel with the words and the meanings that are served.
pub(super) async fn credits() -> String {
    credits::text()
}

/// The picture that a chat program shows beside a link.
pub(super) async fn preview() -> impl IntoResponse {
    ([(CONTENT_TYPE, "image/png")], include_bytes!("../../web/site/preview.png"))
}

/// Each file gzipped, which makes it about a third as large.
static PACKED: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let pack = |content: &str| {
        let mut packed = Vec::new();
        GzEncoder::new(content.as_bytes(), Compression::default()).read_to_end(&mut packed).expect("it is in memory");
        packed
    };
    FILES.iter().map(|(_, content)| pack(content)).collect()
});

/// One of the files.
pub(super) async fn file(Path(name): Path<String>, headers: HeaderMap) -> OrRefused<impl IntoResponse> {
    let at = FILES
        .iter()
        .position(|(file, _)| *file == name)
        .ok_or(Cause::NotFound.because(Phrase::unforeseen("There is no such file.")))?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    let takes_gzip =
        headers.get(ACCEPT_ENCODING).is_some_and(|list| list.to_str().is_ok_and(|list| list.contains("gzip")));
    let content = if takes_gzip { &PACKED[at] } else { FILES[at].1.as_bytes() };
    Ok(([(CONTENT_TYPE, kind), (VARY, "accept-encoding")], takes_gzip.then_some([(CONTENT_ENCODING, "gzip")]), content))
}
