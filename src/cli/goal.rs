//! `--goal`, which `best` and `prove` share.

use clap::{Args, ValueEnum};

use super::words::note_common_words;
use crate::Lexicon;
use crate::generate::Goal;

/// The option.
#[derive(Clone, Copy, Debug, Args)]
pub(super) struct GoalOption {
    /// Choose what a board should have the most of; common words are those most adults know
    #[arg(long, value_name = "NAME", default_value = "points")]
    goal: Counted,
}

/// What a board can have the most of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Counted {
    Points,
    Words,
    CommonWords,
}

impl GoalOption {
    /// What it counts of the words that count.
    pub(super) fn goal(self) -> Goal {
        if self.goal == Counted::Points { Goal::Points } else { Goal::Words }
    }

    /// The name of one of the things that it counts.
    pub(super) fn noun(self) -> &'static str {
        match self.goal {
            Counted::Points => "point",
            Counted::Words => "word",
            Counted::CommonWords => "common word",
        }
    }

    /// Whether only some of a list's words count.
    pub(super) fn leaves_words_out(self) -> bool {
        self.goal == Counted::CommonWords
    }

    /// The words of a list that count.
    pub(super) fn counted_words(self, lexicon: &Lexicon) -> Lexicon {
        if !self.leaves_words_out() {
            return lexicon.clone();
        }
        note_common_words(lexicon);
        lexicon.filtered(|entry| entry.level.is_common())
    }
}
