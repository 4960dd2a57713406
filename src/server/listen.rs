//! Starting and stopping.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Notify;
use tower_layer::Layer;

use super::guard::{Hosts, own_addresses};
use super::limits;
use super::registry::Registry;
use super::routes::router;
use super::writer::Writer;
use crate::meanings::Meanings;
use crate::session::Dealer;
use crate::store::rooms::RoomsFile;

/// How many boards or meanings may be in the making at once.
const BLOCKING_THREADS: usize = 8;
/// How many connections may wait to be taken, as when every page comes back after a restart.
const BACKLOG: u32 = 4096;

/// A server that has not started.
#[derive(Debug)]
pub(crate) struct Server {
    pub(crate) port: u16,
    pub(crate) is_on_lan: bool,
    pub(crate) named_hosts: Vec<String>,
    pub(crate) folder: PathBuf,
    pub(crate) dealer: Dealer,
    /// For the dealer's usual language.
    pub(crate) meanings: Meanings,
}

/// Where a server can be reached.
#[derive(Debug)]
pub(crate) struct Listening {
    pub(crate) url: String,
    /// From the home network, if that is wanted and there is one.
    pub(crate) lan_url: Option<String>,
}

/// The address that phones on the home network are most likely to reach.
fn lan_address() -> Option<Ipv4Addr> {
    let addresses = own_addresses().into_iter().filter_map(|address| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
        _ => None,
    });
    // Home routers mostly give out 192.168 and then 10; 172 is often a container's bridge.
    addresses.min_by_key(|address| (!address.is_private(), [192, 10].map(|first| address.octets()[0] != first)))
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
    /// Serves until Ctrl-C or SIGTERM. Whatever a page was told is on the disk already, so stopping is quick.
    pub(crate) fn run(self, announce: impl FnOnce(&Listening) -> io::Result<()>) -> anyhow::Result<()> {
        // Many systems start with room for only 1,024 open files. If that cannot be raised, fewer players fit.
        let _ = rlimit::increase_nofile_limit(2 * limits::SOCKETS as u64);
        let runtime =
            tokio::runtime::Builder::new_multi_thread().max_blocking_threads(BLOCKING_THREADS).enable_all().build()?;
        let stop = Arc::new(Notify::new());
        let signal = stop.clone();
        ctrlc::set_handler(move || signal.notify_one())?;

        let writer = runtime.block_on(async {
            let address =
                SocketAddr::from((if self.is_on_lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, self.port));
            let socket = TcpSocket::new_v4()?;
            // On Windows this would let a second server share the port.
            socket.set_reuseaddr(cfg!(unix))?;
            let listener = socket.bind(address).and_then(|()| socket.listen(BACKLOG));
            let listener =
                listener.with_context(|| format!("port {} cannot be used; choose another with --port", self.port))?;
            let port = listener.local_addr()?.port();
            let lan_url = lan_address().filter(|_| self.is_on_lan).map(|address| format!("http://{address}:{port}"));

            let (file, rooms) = RoomsFile::open(&self.folder)?;
            let (writer, thread) = Writer::start(file)?;
            let registry = Registry::new(self.dealer, writer, rooms);
            announce(&Listening { url: format!("http://127.0.0.1:{port}"), lan_url: lan_url.clone() })?;
            let hosts = Hosts { is_on_lan: self.is_on_lan, named: self.named_hosts };
            let routes = router(registry, self.meanings, hosts, lan_url);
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
