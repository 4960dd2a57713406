//! `boggle serve`

use std::io::{self, Write};
use std::net::IpAddr;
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
use crate::server::{Listening, Server};
use crate::session::Dealer;
use crate::store::data_folder;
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
    /// Accept this host name too, such as the name of a proxy in front of the game
    #[arg(long, value_name = "NAME")]
    host: Vec<String>,
    /// Trust the proxy at this IP address to say who each player is, so that each has their own limits
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    #[command(flatten)]
    words: WordOptions,
}

impl Serve {
    /// Serves until it is stopped.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let (list, house) = self.words.load()?;
        let others = Language::all().filter(|&language| is_built_in(language));
        let (dealer, meanings) =
            (Dealer::new(list, house).with_languages(others, Lexicon::built_in), self.words.meanings());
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
        Server { port, is_on_lan, named_hosts, proxies, folder, dealer, is_language_set, meanings }
            .run(stop, |at| self.announce(at))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Prints where to play.
    fn announce(&self, Listening { url, lan_url }: &Listening) -> io::Result<()> {
        let (look, mut text) = (Look::of_stdout(), format!("Play at {url}\n"));
        match lan_url {
            Some(lan_url) => {
                // The blocks draw the light modules, as suits a dark terminal; with colour, any terminal is made one.
                let code = QrCode::new(lan_url).map_err(io::Error::other)?;
                let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
                text += &format!("On a phone: {lan_url}\n");
                text.extend(picture.lines().map(|line| look.paint(Tone::WhiteOnBlack, line) + "\n"));
            }
            None if self.lan => note("this machine is on no network, so phones cannot join yet"),
            None if !self.host.is_empty() => {}
            None => note("add --lan to let phones join; Ctrl-C stops the server"),
        }
        anstream::stdout().write_all(text.as_bytes())
    }
}
