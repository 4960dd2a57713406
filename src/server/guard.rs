//! Keeps other sites out: a request must name this server as its Host, and come from none of their pages.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderValue};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::limits::{MESSAGE_BYTES, REQUEST_TIME};
use super::network::own_addresses;
use crate::phrase::Phrase;
use crate::session::{Cause, OrRefused};
use crate::text::printable;

/// What every response carries.
const HEADERS: [(header::HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];

/// The content security policy. Safari 15 does not count a socket as `'self'`, so it names the socket's origins too.
fn policy(hosts: impl Iterator<Item = Authority>) -> Option<HeaderValue> {
    let is_plain = |host: &Authority| host.as_str().chars().all(|c| c.is_ascii_alphanumeric() || ".:-".contains(c));
    let sockets: String = hosts.filter(is_plain).map(|host| format!(" ws://{host} wss://{host}")).collect();
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'{sockets}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    policy.try_into().ok()
}

/// The names that this server answers to.
#[derive(Debug)]
pub(super) struct Hosts {
    /// Whether the machine's own network addresses count.
    pub(super) is_on_lan: bool,
    /// Those that an option named.
    pub(super) named: Vec<String>,
}

impl Hosts {
    /// Whether an option named a host, with its port or without.
    fn is_named(&self, host: &Authority) -> bool {
        self.named.iter().any(|name| name.eq_ignore_ascii_case(host.host()) || name.eq_ignore_ascii_case(host.as_str()))
    }

    /// Whether a host is this server. Any port will do, since a tunnel may change it.
    fn is_own(&self, host: &Authority) -> bool {
        match host.host().trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.is_loopback() || self.is_on_lan && own_addresses().contains(&address),
            Err(_) => host.host().eq_ignore_ascii_case("localhost"),
        }
    }

    /// Gives a request's Host, or refuses a foreign Host or Origin.
    fn check(&self, request: &Request) -> OrRefused<Authority> {
        let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST)
            .and_then(|host| host.parse::<Authority>().ok())
            .filter(|host| self.is_own(host) || self.is_named(host));
        let host = host.ok_or(
            Cause::Forbidden
                .because(Phrase::unforeseen("This server does not go by that name. Start it with --host NAME.")),
        )?;
        let is_ours = |origin: &str| {
            let origin = origin.split_once("://").and_then(|(_, origin)| origin.parse::<Authority>().ok());
            origin.is_some_and(|origin| origin == host || self.is_named(&origin))
        };
        Cause::Forbidden.unless(
            text(header::ORIGIN).is_none_or(is_ours),
            Phrase::unforeseen("Pages of other sites cannot use this server."),
        )?;
        Ok(host)
    }
}

/// Checks each request, and adds the headers to each response.
pub(super) async fn guard(State(hosts): State<Arc<Hosts>>, request: Request, next: Next) -> Response {
    let checked = hosts.check(&request);
    let named = hosts.named.iter().filter_map(|name| name.parse().ok());
    let policy = policy(checked.clone().into_iter().chain(named));
    let mut response = match checked {
        Ok(_) => match tokio::time::timeout(REQUEST_TIME, next.run(request)).await {
            Ok(response) => in_our_words(response).await,
            Err(_) => Cause::Unavailable.because(Phrase::RequestTookTooLong).into_response(),
        },
        Err(refused) => refused.into_response(),
    };
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response.headers_mut().extend(policy.map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
    response
}

/// Turns a refusal by axum itself, such as that of a query with a key missing, into one of the protocol's.
async fn in_our_words(response: Response) -> Response {
    let is_ours = response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind == "application/json" || kind.as_bytes().starts_with(b"text/html"));
    if is_ours || !response.status().is_client_error() {
        return response;
    }
    let status = response.status().canonical_reason().unwrap_or_default();
    let body = to_bytes(response.into_body(), MESSAGE_BYTES).await.unwrap_or_default();
    let reason = if body.is_empty() { status.into() } else { printable(&String::from_utf8_lossy(&body)) };
    Cause::BadRequest
        .because(Phrase::unforeseen(format!("{reason}. Check the request against this server's routes.")))
        .into_response()
}
