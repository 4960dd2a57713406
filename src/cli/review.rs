//! `boggle review`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::Args;

use super::output::{Format, write_json};
use crate::console::{Look, Tone, uncommon_label};
use crate::game::Answer;
use crate::learn::Review;
use crate::rules::Rules;
use crate::store::{History, calendar, data_folder};
use crate::system::{Meanings, WordFiles};
use crate::text::counted;
use crate::words::{HouseWords, Language, Vocabulary};

/// The options of `review`.
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  boggle review\n  boggle review 3 --format json")]
pub(super) struct ShowReview {
    /// The game to review: 1 is your last game, 2 is the one before, and so on
    #[arg(value_name = "N", default_value = "1")]
    back: NonZeroUsize,
    /// Choose how to show the review
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Show the rude words that you missed too, if they counted in that game
    #[arg(long)]
    no_clean: bool,
}

impl ShowReview {
    /// Prints the lessons of a stored game, and then its words.
    pub(super) fn run(self) -> anyhow::Result<ExitCode> {
        const NONE: &str = "there is no finished game to review; play one with: boggle";
        let history = History::open_existing(&data_folder()?)?.context(NONE)?;
        let games = history.games().map_err(|error| error.in_file(history.path()))?;
        ensure!(!games.is_empty(), NONE);
        let too_far = || format!("the history has {}; give a number up to that", counted(games.len(), "game"));
        let index = games.len().checked_sub(self.back.get()).with_context(too_far)?;
        let (game, files) = (&games[index], WordFiles::default());
        let language = game.spec.board.language();
        let remembered = history.house_words(language).map_err(|fault| fault.in_file(history.path()))?;
        let house = HouseWords { is_clean: game.spec.is_clean || !self.no_clean, ..remembered };
        let (vocabulary, meanings) =
            (Vocabulary::new(&files.list(language, |_, _| {})?, house), Meanings::new(language, &files));
        let review = Review::of(game, &games[..index], &vocabulary)?;
        let review = review.with_meanings(|letters| meanings.of(letters, language).unwrap_or_default());
        match self.format {
            Format::Json => write_json(&mut io::stdout(), &review)?,
            Format::Text => {
                let (look, date) = (Look::of_stdout(), calendar::date(game.started));
                let heading = look
                    .paint(Tone::Strong, format_args!("{date}, {}: {}", game.variant(), counted(game.points, "point")));
                let (lessons, words) =
                    (look.review(&game.spec.board, &review), all_words(look, &review, game.spec.rules));
                writeln!(anstream::stdout(), "{heading}\n{lessons}\n\n{words}")?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// All the words of a review.
fn all_words(look: Look, review: &Review, rules: Rules) -> String {
    let (common, rare): (Vec<&Answer>, Vec<&Answer>) = review.missed.iter().partition(|word| word.common);
    let others = format!("{}, missed", Language::default().capitalise(uncommon_label(rules)));
    let lists = [("You found", review.found.iter().collect()), ("Common, missed", common), (&others, rare)];
    let lists = lists.into_iter().filter(|(_, words)| !words.is_empty());
    let list = |(label, words): (&str, Vec<&Answer>)| look.listed(label, words.iter().map(|word| &word.word));
    lists.map(list).collect::<Vec<_>>().join("\n")
}
