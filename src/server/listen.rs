//! Starting and stopping.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use axum::extract::ConnectInfo;
use axum::http::uri::Authority;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tower_layer::Layer;

use super::clock::Clock;
use super::guard::Hosts;
use super::limits;
use super::network::lan_addresses;
use super::registry::Registry;
use super::routes::router;
use super::writer::Writer;
use crate::deal::Dealer;
use crate::session::Options;
use crate::store::rooms::RoomsFile;
use crate::system::Meanings;

/// How many boards, meanings or answers of tools may be in the making at once.
const BLOCKING_THREADS: usize = 8;
/// How many connections may wait to be taken, as when every page comes back after a restart.
const BACKLOG: i32 = 4096;

/// A server that has not started.
#[derive(Debug)]
pub(crate) struct Server {
    pub(crate) port: u16,
    pub(crate) is_on_lan: bool,
    /// The address to give to other devices, if one was chosen. It may have a port.
    pub(crate) address: Option<Authority>,
    pub(crate) named_hosts: Vec<String>,
    /// The proxies that may say whom a request is from.
    pub(crate) proxies: Vec<IpAddr>,
    pub(crate) folder: PathBuf,
    pub(crate) dealer: Dealer,
    /// Whether the dealer's usual language was asked for.
    pub(crate) is_language_set: bool,
    pub(crate) meanings: Meanings,
}

/// Where a server can be reached.
#[derive(Debug)]
pub(crate) struct Listening {
    pub(crate) url: String,
    /// From the home network, if that is wanted and there is one.
    pub(crate) lan_url: Option<String>,
    /// The machine's other addresses, in case phones are on another of its networks.
    pub(crate) others: Vec<IpAddr>,
}

/// Listens on an address, of its own family only.
fn listen(address: IpAddr, port: u16) -> io::Result<TcpListener> {
    let address = SocketAddr::new(address, port);
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(true)?;
    }
    // On Windows this would let a second server share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// Serves each connection. `axum::serve` sets no timer, so it would wait for ever for a request that never ends.
async fn accept(mut listener: TcpListener, routes: Router) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::REQUEST_TIME).max_header_size(limits::HEADER_BYTES);
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(routes.clone()));
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}

impl Server {
    /// Where it can be reached on some port.
    fn listening(&self, port: u16) -> Listening {
        let mut others = if self.is_on_lan && self.address.is_none() { lan_addresses() } else { Vec::new() };
        let lan_url = match &self.address {
            Some(address) => Some(format!("http://{}:{}", address.host(), address.port_u16().unwrap_or(port))),
            None if others.is_empty() => None,
            None => Some(format!("http://{}", SocketAddr::new(others.remove(0), port))),
        };
        Listening { url: format!("http://127.0.0.1:{port}"), lan_url, others }
    }

    /// Serves until it is told to stop. Whatever a page was told is on the disk already, so stopping is quick.
    pub(crate) fn run(
        self,
        stop: Arc<Notify>,
        announce: impl FnOnce(&Listening) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        // Many systems start with room for only 1,024 open files. If that cannot be raised, fewer players fit.
        let _ = rlimit::increase_nofile_limit(2 * limits::SOCKETS as u64);
        let runtime =
            tokio::runtime::Builder::new_multi_thread().max_blocking_threads(BLOCKING_THREADS).enable_all().build()?;
        let writer = runtime.block_on(async {
            let listener =
                listen(if self.is_on_lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into(), self.port);
            let listener =
                listener.with_context(|| format!("port {} cannot be used; choose another with --port", self.port))?;
            let port = listener.local_addr()?.port();
            // A machine without IPv6 is served without it.
            let second = self.is_on_lan.then(|| listen(Ipv6Addr::UNSPECIFIED.into(), port).ok()).flatten();
            let listening = self.listening(port);

            let (file, rooms) = RoomsFile::open(&self.folder)?;
            let clock = Clock::resume(file.clock()?);
            let (writer, thread) = Writer::start(file, clock)?;
            let registry = Registry::new(self.dealer, writer, clock, rooms);
            announce(&listening)?;
            let mut hosts = Hosts { is_on_lan: self.is_on_lan, named: self.named_hosts };
            if let Some(address) = self.address {
                hosts.named.push(address.host().into());
            }
            let mut options = Options::new(&registry.dealer, listening.lan_url);
            options.language_is_set = self.is_language_set;
            let routes = router(registry, self.meanings, hosts, self.proxies, options);
            if let Some(second) = second {
                tokio::spawn(accept(second, routes.clone()));
            }
            tokio::select! {
                () = accept(listener, routes) => {}
                () = stop.notified() => {}
            }
            anyhow::Ok(thread)
        })?;
        // Dropping the tasks drops every way to the writer, which then closes the file.
        drop(runtime);
        writer.join().map_err(|_| anyhow::anyhow!("the rooms could not be closed cleanly"))
    }
}
