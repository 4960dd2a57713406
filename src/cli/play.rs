//! `boggle play`

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::INTERRUPTED;
use super::options::WordOptions;
use crate::{Boggle, Dice, console};

/// The options of a game.
#[derive(Debug, Args)]
pub(super) struct Play {
    /// Play this board, row by row, such as stng/eiae/drls/sepo
    #[arg(long)]
    board: Option<String>,
    /// Shake the dice of this file: one die a line, such as AAEEGN
    #[arg(long, value_name = "FILE")]
    dice: Option<PathBuf>,
    /// Shake the same board every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Show the board in the console only
    #[arg(long)]
    no_window: bool,
    #[command(flatten)]
    words: WordOptions,
}

impl Play {
    /// Plays.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let lexicon = self.words.lexicon()?;
        let language = lexicon.language();
        let mut builder = Boggle::builder().lexicon(lexicon).window(!self.no_window);
        if let Some(board) = self.board {
            builder = builder.board(board);
        }
        if let Some(path) = self.dice {
            let dice = Dice::read_from(&path, language)?;
            dice.size().map_err(|error| error.in_file(&path))?;
            builder = builder.dice(dice);
        }
        if let Some(seed) = self.seed {
            builder = builder.seed(seed);
        }
        // A signal would otherwise leave the terminal raw.
        ctrlc::set_handler(|| {
            console::restore_terminal();
            std::process::exit(INTERRUPTED.into());
        })?;
        let outcome = builder.build()?.try_play_game()?;
        Ok(if outcome.was_interrupted() { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }
}
