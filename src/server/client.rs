//! Whose address a request counts against.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::HeaderMap;

/// The address that a request first came from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Client(pub(super) IpAddr);

/// Marks a request with its [`Client`], believing only the given proxies.
pub(super) async fn identify(
    State(proxies): State<Arc<[IpAddr]>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
) -> Request {
    let client = Client(sender(peer.ip(), request.headers(), &proxies));
    request.extensions_mut().insert(client);
    request
}

/// Follows a request back through the proxies. Each adds its own sender to the end of `X-Forwarded-For`, so only the
/// end can be believed: a client may have written the rest.
fn sender(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let entries =
        headers.get_all("x-forwarded-for").iter().flat_map(|list| list.as_bytes().split(|&byte| byte == b','));
    let mut earlier = entries.rev().map_while(address_in);
    let mut sender = peer;
    while proxies.iter().any(|proxy| proxy.to_canonical() == sender.to_canonical())
        && let Some(address) = earlier.next()
    {
        sender = address;
    }
    sender
}

/// The address in one entry. Some proxies add the port.
fn address_in(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|address: SocketAddr| address.ip())).ok()
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn only_what_a_named_proxy_added_is_believed() {
        let proxies = ["127.0.0.1", "192.0.2.9"].map(|proxy| proxy.parse().unwrap());
        for (peer, lists, expected) in [
            ("127.0.0.1", &[][..], "127.0.0.1"),
            ("127.0.0.1", &["192.0.2.1"], "192.0.2.1"),
            ("::ffff:127.0.0.1", &["[2001:db8::1]:443"], "2001:db8::1"),
            ("192.0.2.2", &["192.0.2.1"], "192.0.2.2"),
            ("127.0.0.1", &["192.0.2.3, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["é, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.3, 192.0.2.1", "192.0.2.9"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.3, unknown"], "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            for list in lists {
                headers.append("x-forwarded-for", HeaderValue::from_bytes(list.as_bytes()).unwrap());
            }
            assert_eq!(sender(peer.parse().unwrap(), &headers, &proxies).to_string(), expected, "{lists:?}");
        }
    }
}
