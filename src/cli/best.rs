//! `boggle best`

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use clap::Args;

use super::options::{RuleOptions, Seed, Threads};
use super::words::WordOptions;
use super::{progress, score, signals};
use crate::Scorer;
use crate::console::note;
use crate::system::screened_search;
use crate::text::counted;

/// How long it searches when it is given no end.
const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// The options of `best`.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  boggle best --size 3x4 --seconds 5")]
pub(super) struct FindBest {
    /// Stop at a board with this many points
    #[arg(long, value_name = "POINTS")]
    target: Option<u64>,
    /// Stop after this long [default: 10, or no limit with --target]
    #[arg(long, value_name = "N", value_parser = parse_seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
}

/// Reads a time such as `5` or `0.5`.
fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("write a number of seconds, such as 5 or 0.5")
}

impl FindBest {
    /// Searches, and prints the best board as `score` would.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
        let (start, rules, seed) = (Instant::now(), self.rules.rules(), self.seed.or_fresh());
        let vocabulary = self.words.vocabulary()?;
        let (scorer, screened) = (Scorer::new(vocabulary.lexicon(), rules)?, vocabulary.screened());
        let screen = vocabulary.is_clean().then(|| Scorer::new(&screened, rules.with_min_length(1))).transpose()?;
        signals::on_stop(|| IS_INTERRUPTED.store(true, Relaxed))?;
        let time = self.seconds.or(self.target.is_none().then_some(DEFAULT_TIME));
        let search = screened_search(&scorer, rules.size(), screen.as_ref());
        let search = search.seed(seed).threads(self.threads.count()).target(self.target.unwrap_or(u64::MAX));

        let progress = progress::line("{human_pos} boards  {wide_msg}");
        let mut shown = None;
        let best = search.run(|best| {
            if shown.replace(best.score()) != Some(best.score()) {
                progress.set_message(format!("best {}: {}", counted(best.score().points(), "point"), best.board()));
            }
            progress.set_position(best.boards_tried());
            let is_over = IS_INTERRUPTED.load(Relaxed) || time.is_some_and(|time| start.elapsed() >= time);
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        progress.finish_and_clear();

        let best = best?;
        let missed = self.target.filter(|&target| best.score().points() < target);
        note(format_args!(
            "this is the best of {} tried from --seed {seed}{}; it is not a proof that none is better",
            counted(best.boards_tried(), "board"),
            missed.map(|target| format!(", and short of the target of {target}")).unwrap_or_default(),
        ));
        let mut line = Vec::new();
        score::write_line(&mut line, &best.board().to_string(), best.score());
        io::stdout().write_all(&line)?;
        Ok(ExitCode::SUCCESS)
    }
}
