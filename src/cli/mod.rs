//! The `boggle` program: one file a command.

mod best;
mod boards;
mod check;
mod checkpoint;
mod conditions;
mod credits;
mod define;
mod forecast;
mod generate;
mod goal;
mod grade;
mod languages;
mod manual;
mod options;
mod output;
mod play;
mod print;
mod progress;
mod prove;
mod review;
mod score;
mod serve;
mod signals;
mod solve;
mod spelling;
mod stats;
mod trace;
mod wording;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, Parser, Subcommand};

use crate::score::Kernel;

/// Play Boggle against the computer. Type `boggle` alone to start a game.
#[derive(Debug, Parser)]
#[command(name = "boggle", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = "Examples:\n  boggle\n  boggle --rules classic --opponent beginner --difficulty easy\n  \
                        boggle solve euir/panv/lmet/outw\n  boggle serve --lan")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

/// What to do.
#[derive(Debug, Subcommand)]
enum Command {
    /// Play a game: type your words here, and see the board in a window
    Play(play::Play),
    /// List every word on a board, with its points and the tiles that spell it
    Solve(solve::Solve),
    /// Count the words and points of each board in a list
    Score(score::ScoreBoards),
    /// Search for the highest-scoring board
    Best(best::FindBest),
    /// Find every possible board that scores at least a given number of points
    Prove(prove::Prove),
    /// Make new boards, such as easy ones or ones that contain your words
    Generate(generate::Generate),
    /// Make worksheets with answer keys, or a picture of a board
    #[command(after_help = print::EXAMPLES)]
    Print(print::Print),
    /// Score a game played on paper, from each player's list of words
    Check(check::Check),
    /// Test a solver that you wrote, in any language, and name its mistake
    Grade(grade::Grade),
    /// Say whether a word counts, and what it means
    Define(define::Define),
    /// List the languages that can be played
    Languages(languages::Languages),
    /// Show what to learn from your last game
    Review(review::ShowReview),
    /// Practise on boards that contain words you missed in earlier games
    #[command(after_help = "Examples:\n  boggle drill\n  boggle drill --language fr --time 2:00")]
    Drill(play::GameOptions),
    /// Show your games, rating and records, or copy your games to or from a file
    Stats(stats::ShowStats),
    /// Run the game for web browsers, to play alone or together on phones
    Serve(serve::Serve),
    /// Print a script that lets the Tab key complete boggle's commands
    Completions {
        /// The shell (command-line program) that you use
        shell: clap_complete::Shell,
    },
    /// Print the manual page; read it with `boggle man | man -l -`
    Man,
    /// Print the licences of the program, its words, its font and its libraries
    Credits,
}

/// Runs the program: 0 is done, 1 is bad input or a failure, and 2 is a wrong call.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    signals::survive_file_size_limit();
    let outcome = force_kernel().and_then(|()| match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Score(command) => command.run(),
        Command::Best(command) => command.run(),
        Command::Prove(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Print(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Grade(command) => command.run(),
        Command::Define(command) => command.run(),
        Command::Languages(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Drill(command) => command.drill(),
        Command::Stats(command) => command.run(),
        Command::Serve(command) => command.run(),
        Command::Completions { shell } => manual::completions(Cli::command(), shell),
        Command::Man => manual::man_page(Cli::command()),
        Command::Credits => credits::run(),
    });
    outcome.unwrap_or_else(|error| {
        if wording::is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "error: {}", wording::full_message(&error));
        ExitCode::FAILURE
    })
}

/// Uses the kernel that `BOGGLE_KERNEL` names, if it names one.
fn force_kernel() -> anyhow::Result<()> {
    let Some(name) = std::env::var_os("BOGGLE_KERNEL").filter(|name| !name.is_empty()) else { return Ok(()) };
    name.to_string_lossy().parse().map(Kernel::force).context("BOGGLE_KERNEL")
}
