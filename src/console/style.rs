//! Width and colour.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

/// What a piece of text means, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Accent,
    Good,
    Bad,
    /// For a QR code, which a camera must read whatever the terminal's own colours.
    WhiteOnBlack,
}

/// The room and the colours that output has.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    width: usize,
    has_colour: bool,
}

impl Look {
    /// For a pipe or a file.
    pub(crate) const PLAIN: Self = Self { width: 80, has_colour: false };

    /// For stdout as it is now. `NO_COLOR` is honoured.
    pub(crate) fn of_stdout() -> Self {
        if !io::stdout().is_terminal() {
            return Self::PLAIN;
        }
        let width =
            crossterm::terminal::size().map(|(columns, _)| usize::from(columns)).ok().filter(|&width| width > 0);
        Self {
            width: width.unwrap_or(Self::PLAIN.width),
            has_colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        }
    }

    /// The columns in a line.
    pub(crate) fn width(self) -> usize {
        self.width
    }

    /// The columns that sentences are wrapped to. Longer lines are hard to read.
    pub(super) fn prose_width(self) -> usize {
        self.width.min(100)
    }

    /// The text, in the colour of a tone where there are colours.
    pub(crate) fn paint(self, tone: Tone, text: impl Display) -> String {
        let style = match tone {
            _ if !self.has_colour => Style::new(),
            Tone::Plain => Style::new(),
            Tone::Strong => Style::new().bold(),
            Tone::Faint => Style::new().dimmed(),
            Tone::Accent => AnsiColor::Cyan.on_default().bold(),
            Tone::Good => AnsiColor::Green.on_default().bold(),
            Tone::Bad => AnsiColor::Red.on_default(),
            Tone::WhiteOnBlack => AnsiColor::BrightWhite.on(AnsiColor::Black),
        };
        format!("{style}{text}{style:#}")
    }
}
