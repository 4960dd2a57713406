//! The HTTP routes.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, Query, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::client::{Client, identify};
use super::guard::{Hosts, guard};
use super::limits::{self, PerAddress};
use super::registry::Registry;
use super::runtime::blocking;
use super::task::Command;
use super::{assets, socket, tools};
use crate::phrase::Phrase;
use crate::session::{Cause, LookUp, Options, OrRefused, Ticket, parse};
use crate::system::{Meanings, fresh_seed};
use crate::tools::{Toolbox, file_text};
use crate::words::Definition;

/// The longest link that a QR code is drawn for.
const MAX_LINK_BYTES: usize = 300;

/// What the routes share.
#[derive(Debug)]
struct App {
    registry: Registry,
    options: Options,
    meanings: Meanings,
    sockets: Arc<Semaphore>,
    look_ups: PerAddress,
    tool_uses: PerAddress,
}

/// The shared state, as a route takes it.
type Shared = State<Arc<App>>;
/// Who is asking.
type Peer = Extension<Client>;

/// All the routes, behind the guard.
pub(super) fn router(
    registry: Registry,
    meanings: Meanings,
    hosts: Hosts,
    proxies: Vec<IpAddr>,
    options: Options,
) -> Router {
    let (sockets, look_ups) = (Arc::new(Semaphore::new(limits::SOCKETS)), PerAddress::new(limits::LOOK_UPS));
    Router::new()
        .route("/", get(assets::page))
        .route("/preview.png", get(assets::preview))
        .route("/web/credits.txt", get(assets::credits))
        .route("/web/{*name}", get(assets::file))
        .route("/health", get(async || "ok\n"))
        .route("/api/v1/options", get(offer))
        .route("/api/v1/rooms", post(open_room).layer(DefaultBodyLimit::max(limits::NEW_ROOM_BYTES)))
        .route("/api/v1/rooms/{code}", get(knock))
        .route("/api/v1/rooms/{code}/seats", get(check_door).post(join_room))
        .route("/api/v1/rooms/{code}/maker", post(give_back))
        .route("/api/v1/socket", get(open_socket))
        .route("/api/v1/define", get(define))
        .route("/api/v1/tools/{name}", post(use_tool))
        .route("/api/v1/qr", get(qr_code))
        .fallback(assets::other_page)
        .layer(DefaultBodyLimit::max(limits::MESSAGE_BYTES))
        .layer(middleware::map_request_with_state(Arc::<[IpAddr]>::from(proxies), identify))
        .layer(middleware::from_fn_with_state(Arc::new(hosts), guard))
        .with_state(Arc::new(App {
            options,
            registry,
            meanings,
            sockets,
            look_ups,
            tool_uses: PerAddress::new(limits::TOOL_USES),
        }))
}

/// Reads a JSON body, on a route with some limit.
fn body<T: for<'a> Deserialize<'a>>(bytes: Result<Bytes, BytesRejection>, limit: usize) -> OrRefused<T> {
    let too_large = |_| Cause::TooLarge.because(Phrase::RequestTooLong { limit });
    parse(&bytes.map_err(too_large)?)
}

impl App {
    /// Counts a request that costs more than most.
    fn look_up(&self, Extension(Client(address)): Peer) -> OrRefused<()> {
        Cause::TooFast.unless(self.look_ups.take(address), Phrase::TooManyLookUps)
    }
}

/// What this server offers.
async fn offer(State(app): Shared) -> Json<Options> {
    Json(app.options.clone())
}

/// Opens a room.
async fn open_room(
    State(app): Shared,
    Extension(Client(address)): Peer,
    bytes: Result<Bytes, BytesRejection>,
) -> OrRefused<Json<Ticket>> {
    app.registry.open(address, body(bytes, limits::NEW_ROOM_BYTES)?).await.map(Json)
}

/// Says whether there is such a room.
async fn knock(
    State(app): Shared,
    Extension(Client(address)): Peer,
    Path(code): Path<String>,
) -> OrRefused<StatusCode> {
    app.registry.ask(address, &code, Command::Knock).await.map(|()| StatusCode::NO_CONTENT)
}

/// Says whether a seat can be taken there just now.
async fn check_door(
    State(app): Shared,
    Extension(Client(address)): Peer,
    Path(code): Path<String>,
) -> OrRefused<StatusCode> {
    app.registry.ask(address, &code, Command::CheckDoor).await.map(|()| StatusCode::NO_CONTENT)
}

/// Takes a seat in a room.
async fn join_room(
    State(app): Shared,
    Extension(Client(address)): Peer,
    Path(code): Path<String>,
    bytes: Result<Bytes, BytesRejection>,
) -> OrRefused<Json<Ticket>> {
    app.registry.join(address, &code, body(bytes, limits::MESSAGE_BYTES)?).await.map(Json)
}

/// Gives a room back to its maker.
async fn give_back(
    State(app): Shared,
    Extension(Client(address)): Peer,
    Path(code): Path<String>,
    bytes: Result<Bytes, BytesRejection>,
) -> OrRefused<Json<Ticket>> {
    app.registry.give_back(address, &code, body(bytes, limits::MESSAGE_BYTES)?).await.map(Json)
}

/// Opens a WebSocket.
async fn open_socket(State(app): Shared, upgrade: WebSocketUpgrade) -> OrRefused<Response> {
    let permit = app.sockets.clone().try_acquire_owned();
    let permit = permit.map_err(|_| {
        Cause::Unavailable.because(Phrase::unforeseen("The server has all the players that it can hold."))
    })?;
    // The usual buffers are 128 KiB each, which thousands of sockets cannot afford.
    let upgrade = upgrade.read_buffer_size(limits::MESSAGE_BYTES).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |opened| {
        socket::serve(opened, &app.registry).await;
        drop(permit);
    }))
}

/// Whether a string counts, and what it means.
async fn define(State(app): Shared, peer: Peer, Query(request): Query<LookUp>) -> OrRefused<Json<Definition>> {
    app.look_up(peer)?;
    let unreadable = |_| Cause::Unavailable.because(Phrase::ServerLacksMeanings);
    let define = move || {
        request.answer(&app.registry.dealer, |letters, language| app.meanings.of(letters, language).map_err(unreadable))
    };
    blocking(define).await.map(Json)
}

/// The answer of one of the page's tools.
async fn use_tool(
    State(app): Shared,
    Extension(Client(address)): Peer,
    Path(name): Path<String>,
    request: Body,
) -> OrRefused<impl IntoResponse> {
    Cause::TooFast.unless(app.tool_uses.take(address), Phrase::TooManyLookUps)?;
    let tool = name.clone();
    let answer = tools::in_turn(&name, request, move |request| {
        let meanings_of = &|letters: &str, language| app.meanings.of(letters, language).unwrap_or_default();
        let dealer = &app.registry.dealer;
        match tool.as_str() {
            "text" => file_text(request, dealer.usual_language()),
            tool => Toolbox { dealer, meanings_of, seed: fresh_seed() }.answer(tool, request),
        }
    });
    Ok(([(CONTENT_TYPE, "application/json")], answer.await?))
}

/// The query of a QR code.
#[derive(Deserialize)]
struct Link {
    url: String,
}

/// A link as a QR code.
async fn qr_code(State(app): Shared, peer: Peer, Query(Link { url }): Query<Link>) -> OrRefused<impl IntoResponse> {
    app.look_up(peer)?;
    let code = Some(url).filter(|url| url.len() <= MAX_LINK_BYTES).and_then(|url| QrCode::new(url).ok());
    let code = code.ok_or(
        Cause::TooLarge.because(Phrase::unforeseen(format!("A link may have {MAX_LINK_BYTES} bytes at most."))),
    )?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}
