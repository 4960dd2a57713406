//! `boggle prove`

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use clap::Args;

use super::checkpoint::Checkpoint;
use super::forecast::Forecast;
use super::goal::GoalOption;
use super::options::{RuleOptions, Threads};
use super::output::replace_file;
use super::words::WordOptions;
use super::{score, signals};
use crate::console::note;
use crate::generate::Screen;
use crate::prove::{MAX_PROVED_BOARDS, Prover, ProverMemory, Question, Searched, Shard, too_many_boards};
use crate::score::score_texts;
use crate::text::{counted, printable};
use crate::{Board, Result, Score, Scorer};

/// How often it looks for Ctrl-C.
const TICK: Duration = Duration::from_millis(100);

/// The options of `prove`.
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  boggle prove --size 3x3 --points 500\n  \
                        boggle prove --size 3x3 --goal words --target 250\n  \
                        boggle prove --size 3x4 --points 1500 --shard 1/8 --output shard-1.tsv")]
pub(super) struct Prove {
    /// Find every board with at least this many points (or words, if --goal counts words)
    #[arg(long, visible_alias = "target", value_name = "P")]
    points: u64,
    #[command(flatten)]
    goal: GoalOption,
    /// Do one part of the search, to share it among computers: 3/8 means the third of 8 equal parts
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Save the boards to this file once all are found. Progress is kept in FILE.progress, so you can stop and run the
    /// same command again to continue
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    words: WordOptions,
}

/// What has been found so far.
#[derive(Default)]
struct Findings {
    classes: HashSet<u64>,
    boards: BTreeSet<String>,
}

impl Findings {
    /// Adds a class and its boards.
    fn add(&mut self, searched: Searched) -> Result<()> {
        self.classes.insert(searched.class);
        self.boards.extend(searched.boards);
        if self.boards.len() > MAX_PROVED_BOARDS { Err(too_many_boards()) } else { Ok(()) }
    }
}

impl Prove {
    /// Searches every class, and only then prints the boards, as `score` would.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        let (rules, shard, vocabulary) =
            (self.rules.rules(), self.shard.unwrap_or(Shard::WHOLE), self.words.vocabulary()?);
        let screen = vocabulary.is_clean().then(|| Screen::new(&vocabulary.screened(), &[], rules));
        let (goal, scorer) = (self.goal.goal(), Scorer::new(&self.goal.counted_words(vocabulary.lexicon()), rules)?);
        let prover = Prover::new(scorer, screen.transpose()?, rules.size(), goal, self.points)?;
        // After Ctrl-C the program ends without waiting for its threads, so what they read must outlive it.
        let prover: &Prover = Box::leak(Box::new(prover));

        let (size, points) = (rules.size().to_string(), self.points);
        let question = Question { size, points, shard: shard.to_string(), checksum: prover.checksum() };
        let (mut findings, mut checkpoint) = (Findings::default(), None);
        if let Some(output) = &self.output {
            let (opened, searched) = Checkpoint::beside(output, &question)?;
            searched.into_iter().try_for_each(|searched| findings.add(searched))?;
            checkpoint = Some(opened);
        } else if self.shard.is_some() {
            note(
                "this shard is complete only if its exit status is 0; add --output FILE to get a file only when it is",
            );
        }
        self.search(prover, shard, &mut findings, checkpoint.as_mut())?;

        let mut scored = scores_of(findings.boards.iter().map(String::as_str), prover.scorer())?;
        scored.sort_by_key(|&(_, score)| Reverse(goal.of(score)));
        if self.goal.leaves_words_out() {
            note("the boards with the most common words come first, but their figures count all words");
            scored = scores_of(scored.iter().map(|&(board, _)| board), &Scorer::new(vocabulary.lexicon(), rules)?)?;
        }
        let mut lines = Vec::new();
        for (board, score) in scored {
            score::write_line(&mut lines, board, score);
        }
        match &self.output {
            Some(path) => replace_file(path, &lines).with_context(|| {
                format!(
                    "cannot write {}; check its folder and the free space, then run the same command again",
                    printable(&path.to_string_lossy())
                )
            })?,
            None => io::stdout().write_all(&lines)?,
        }
        note(format_args!(
            "proved: {}{} has {} of {} or more, not counting rotations and mirror images",
            self.shard.map(|shard| format!("shard {shard} of ")).unwrap_or_default(),
            question.size,
            counted(findings.boards.len(), "board"),
            counted(points, self.goal.noun()),
        ));
        Ok(ExitCode::SUCCESS)
    }

    /// Searches the classes of a shard that are not among the findings yet.
    fn search(
        &self,
        prover: &'static Prover,
        shard: Shard,
        findings: &mut Findings,
        mut checkpoint: Option<&mut Checkpoint>,
    ) -> anyhow::Result<()> {
        static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
        signals::on_stop(|| IS_INTERRUPTED.store(true, Relaxed))?;
        let mut forecast =
            Forecast::new(findings.classes.len() as u64, prover.class_count(shard), self.threads.count());
        let searched = findings.classes.clone();
        let queue = Arc::new(Mutex::new(prover.classes(shard).filter(move |class| !searched.contains(class))));
        let (sender, results) = mpsc::channel();
        let start = |sender: mpsc::Sender<Result<(Searched, Duration)>>| {
            let (queue, mut memory) = (Arc::clone(&queue), ProverMemory::default());
            thread::Builder::new().spawn(move || {
                let classes = std::iter::from_fn(|| queue.lock().ok()?.next());
                let search = |class| {
                    let start = Instant::now();
                    let boards = prover.boards_in(class, &mut memory)?;
                    Ok((Searched { class, boards: boards.iter().map(Board::to_string).collect() }, start.elapsed()))
                };
                classes.map(search).all(|searched| sender.send(searched).is_ok())
            })
        };
        let workers = vec![sender; self.threads.count().get()].into_iter().map(start).collect::<io::Result<Vec<_>>>();
        let workers = workers.context("cannot start that many threads; use a lower --threads")?;
        loop {
            match results.recv_timeout(TICK) {
                Ok(searched) => {
                    let (searched, time) = searched?;
                    forecast.add(time);
                    checkpoint.iter_mut().try_for_each(|checkpoint| checkpoint.add(&searched))?;
                    findings.add(searched)?;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            forecast.show(findings.boards.len());
            if IS_INTERRUPTED.load(Relaxed) {
                let cure = checkpoint
                    .map_or("next time, add --output FILE so that you can stop and continue".into(), |checkpoint| {
                        format!("run the same command to go on from {}", checkpoint.name)
                    });
                bail!("stopped after {}, so nothing is proved; {cure}", forecast.share());
            }
        }
        match workers.into_iter().all(|worker| worker.join().is_ok()) {
            true => Ok(()),
            false => bail!("part of the search crashed, so nothing is proved; run the same command again"),
        }
    }
}

/// Each of some boards with its score.
fn scores_of<'a>(boards: impl Iterator<Item = &'a str> + Clone, scorer: &Scorer) -> Result<Vec<(&'a str, Score)>> {
    let scores = score_texts(scorer, boards.clone());
    boards.zip(scores).map(|(board, score)| Ok((board, score?))).collect()
}
