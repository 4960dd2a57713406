//! `boggle best`

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use clap::Args;

use super::conditions::{DiceOptions, IncludeOptions};
use super::goal::GoalOption;
use super::options::{RuleOptions, Seed, Threads, parse_seconds};
use super::words::WordOptions;
use super::{progress, score, signals};
use crate::board::Template;
use crate::console::note;
use crate::generate::{Brief, Screen, check_included};
use crate::system::briefed_search;
use crate::text::counted;
use crate::words::Vocabulary;
use crate::{Dice, Result, Rules, Scorer};

/// How long it searches when it is given no end.
const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// The options of `best`.
#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  boggle best --size 3x4 --seconds 5\n  boggle best --dice new-4x4 --goal common-words\n  \
                        boggle best --include planet --template 'q???/????/????/????'"
)]
pub(super) struct FindBest {
    #[command(flatten)]
    goal: GoalOption,
    /// Stop when a board reaches this many points (or words, if --goal counts words)
    #[arg(long, value_name = "N")]
    target: Option<u64>,
    /// Stop after this many seconds [default: 10, or no limit with --target]
    #[arg(long, value_name = "N", value_parser = parse_seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    /// Keep the tiles of this board in place, and fill in each ?
    #[arg(long, value_name = "BOARD")]
    template: Option<String>,
    #[command(flatten)]
    include: IncludeOptions,
    #[command(flatten)]
    dice: DiceOptions,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
}

impl FindBest {
    /// Searches, and prints the best board as `score` would.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
        let (start, seed, vocabulary) = (Instant::now(), self.seed.or_fresh(), self.words.vocabulary()?);
        let ((brief, rules), lexicon) = (self.brief(&vocabulary)?, vocabulary.lexicon());
        let screen = vocabulary.is_clean().then(|| Screen::new(&vocabulary.screened(), &brief.included, rules));
        let (goal, noun) = (self.goal.goal(), self.goal.noun());
        let (scorer, screen) = (Scorer::new(&self.goal.counted_words(lexicon), rules)?, screen.transpose()?);
        signals::on_stop(|| IS_INTERRUPTED.store(true, Relaxed))?;
        let time = self.seconds.or(self.target.is_none().then_some(DEFAULT_TIME));
        let search = briefed_search(&scorer, rules.size(), goal, &brief, screen.as_ref());
        let search = search.seed(seed).threads(self.threads.count()).target(self.target.unwrap_or(u64::MAX));

        let progress = progress::line("{human_pos} boards  {wide_msg}");
        let mut shown = None;
        let best = search.run(|best| {
            if shown.replace(best.score()) != Some(best.score()) {
                progress.set_message(format!("best {}: {}", counted(goal.of(best.score()), noun), best.board()));
            }
            progress.set_position(best.boards_tried());
            let is_over = IS_INTERRUPTED.load(Relaxed) || time.is_some_and(|time| start.elapsed() >= time);
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        progress.finish_and_clear();

        let best = best?;
        let missed = self.target.filter(|&target| goal.of(best.score()) < target);
        note(format_args!(
            "this is the best of {} tried from --seed {seed}{}; it is not a proof that none is better",
            counted(best.boards_tried(), "board"),
            missed.map(|target| format!(", and short of the target of {target}")).unwrap_or_default(),
        ));
        let (mut line, mut score) = (Vec::new(), best.score());
        if self.goal.leaves_words_out() {
            note(format_args!("it has {}; the figures below count all words", counted(score.words(), noun)));
            score = Scorer::new(lexicon, rules)?.score(best.board())?;
        }
        score::write_line(&mut line, &best.board().to_string(), score);
        io::stdout().write_all(&line)?;
        Ok(ExitCode::SUCCESS)
    }

    /// What the board must be like, and the rules with its size: that of the template, of `--size`, or of the dice.
    fn brief(&self, vocabulary: &Vocabulary) -> Result<(Brief, Rules)> {
        let (language, rules) = (self.words.language(), self.rules.rules());
        let template =
            self.template.as_ref().map(|text| Template::parse(text, language, self.rules.size)).transpose()?;
        let size = template.as_ref().map(|template| template.size).or(self.rules.size);
        let dice = self.dice.named(language, size, rules.size())?;
        let rules = rules.with_size(size.map_or_else(|| dice.as_ref().map_or(Ok(rules.size()), Dice::size), Ok)?);
        let included = self.include.words(&self.words)?;
        check_included(&included, &vocabulary.screened(), rules)?;
        let included = included.iter().filter_map(|word| language.fold(word)).collect();
        Ok((Brief { dice, template, included }, rules))
    }
}
