//! `boggle serve`

use std::io::{self, Write};
use std::net::{IpAddr, Ipv6Addr};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::bail;
use axum::http::uri::Authority;
use clap::Args;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::sync::Notify;

use super::signals;
use super::words::WordOptions;
use crate::console::{Look, Tone, note};
use crate::deal::{Dealer, built_in_puzzles};
use crate::server::{Listening, Server};
use crate::store::data_folder;
use crate::system::WordFiles;
use crate::text::excerpt;
use crate::words::{Language, Lexicon, is_built_in};

/// The options of `serve`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  boggle serve --lan")]
pub(super) struct Serve {
    /// Listen on this port; 0 picks any free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// Let phones on the home network join, and print a QR code for them
    #[arg(long)]
    lan: bool,
    /// Print this name or IP address for phones, and put it in QR codes [default: the one on the default route]
    #[arg(long, value_name = "HOST", value_parser = parse_address)]
    address: Option<Authority>,
    /// Accept this host name too, such as the name of a proxy in front of the game
    #[arg(long, value_name = "NAME")]
    host: Vec<String>,
    /// Trust the proxy at this IP address to say who each player is, so that each has their own limits
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    #[command(flatten)]
    words: WordOptions,
}

/// Reads a name or an IP address, with a port or without.
fn parse_address(text: &str) -> Result<Authority, &'static str> {
    let bare = text.trim().trim_start_matches("http://").trim_end_matches('/');
    let address = if bare.parse::<Ipv6Addr>().is_ok() { format!("[{bare}]").parse() } else { bare.parse() };
    let is_plain = |address: &Authority| {
        let has_sound_port = address.as_str() == address.host() || address.port_u16().is_some();
        has_sound_port && !address.host().is_empty() && !address.as_str().contains('@')
    };
    address.ok().filter(is_plain).ok_or("give a name or an IP address, such as 192.168.1.20 or laptop.local:8080")
}

impl Serve {
    /// Serves until it is stopped.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let words = self.words.vocabulary()?;
        let others = Language::all().filter(|&language| is_built_in(language));
        let has_own_english = self.words.language().is_english() && self.words.files() != WordFiles::default();
        let dealer = Dealer::new(words).with_languages(others, Lexicon::built_in);
        let dealer = if has_own_english { dealer } else { dealer.with_puzzles(built_in_puzzles) };
        let meanings = self.words.meanings();
        let bare = |name: &String| name.rsplit("://").next().unwrap_or(name).trim_end_matches('/').to_owned();
        let named_hosts: Vec<String> = self.host.iter().map(bare).collect();
        if let Some(name) = named_hosts.iter().find(|name| name.parse::<Authority>().is_err()) {
            bail!(
                "--host cannot be \"{}\"; give only a name, such as boggle.example.org, since the game cannot be served under a path",
                excerpt(name)
            );
        }
        let stop = Arc::new(Notify::new());
        let signal = stop.clone();
        signals::on_stop(move || signal.notify_one())?;
        let (folder, is_language_set) = (data_folder()?, self.words.sets_language());
        let (port, is_on_lan, proxies) = (self.port, self.lan, self.proxy.clone());
        let address = self.address.clone();
        Server { port, is_on_lan, address, named_hosts, proxies, folder, dealer, is_language_set, meanings }
            .run(stop, |at| self.announce(at))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Prints where to play.
    fn announce(&self, Listening { url, lan_url, others }: &Listening) -> io::Result<()> {
        let (look, mut text) = (Look::of_stdout(), format!("Play at {url}\n"));
        match lan_url {
            Some(lan_url) => {
                // The blocks draw the light modules, as suits a dark terminal; with colour, any terminal is made one.
                let code = QrCode::new(lan_url).map_err(io::Error::other)?;
                let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
                text += &format!("On a phone: {lan_url}\n");
                text.extend(picture.lines().map(|line| look.paint(Tone::WhiteOnBlack, line) + "\n"));
                if !others.is_empty() {
                    let others: Vec<String> = others.iter().map(IpAddr::to_string).collect();
                    text += &format!("If phones cannot reach that, try --address with one of: {}\n", others.join(", "));
                }
                if !self.lan {
                    note(
                        "add --lan too, unless a tunnel or a proxy on this machine leads from that address to the game",
                    );
                }
            }
            None if self.lan => note("this machine is on no network, so phones cannot join yet"),
            None if !self.host.is_empty() => {}
            None => note("add --lan to let phones join; Ctrl-C stops the server"),
        }
        anstream::stdout().write_all(text.as_bytes())
    }
}
