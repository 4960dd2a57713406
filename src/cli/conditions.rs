//! The options that say how the program chooses a board.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;

use super::options::read_input;
use super::words::{WordOptions, looks_like_path, note_on_file, note_report};
use crate::board::{dice_in, groups};
use crate::console::note;
use crate::system::MAX_DICE_MIB;
use crate::{Conditions, Dice, Difficulty, Language, Result, Size};

/// Which dice are shaken.
#[derive(Debug, Args)]
pub(super) struct DiceOptions {
    /// Choose the dice: new-4x4, classic-4x4, big-5x5, master-5x5, super-big-6x6, french-german-4x4, italian-4x4, or a
    /// file with one die on each line
    #[arg(long, value_name = "NAME|FILE")]
    dice: Option<PathBuf>,
}

impl DiceOptions {
    /// Says how to use the file of dice that programming courses hand out, if it lies here unused.
    pub(super) fn note_unused_file(&self) {
        if self.dice.is_none() && Path::new("cubes16.txt").is_file() {
            note("to play with the dice in cubes16.txt, add --dice cubes16.txt");
        }
    }

    /// The dice that were named. Unless a size was given, they must fill a square, and of several sets the one
    /// for the usual size is taken.
    pub(super) fn named(&self, language: Language, size: Option<Size>, usual: Size) -> Result<Option<Dice>> {
        let Some(path) = &self.dice else { return Ok(None) };
        let name = path.to_string_lossy();
        if !path.exists() && !looks_like_path(&name) {
            return Dice::named(&name, language).map(Some);
        }
        let (dice, notes) =
            read_input(path, MAX_DICE_MIB, language, |file| dice_in(&file.text, language, size.unwrap_or(usual)))?;
        note_on_file(path, notes);
        if size.is_none() {
            dice.size().map_err(|error| error.in_file(path))?;
        }
        Ok(Some(dice))
    }
}

/// The words that a board must hold.
#[derive(Debug, Args)]
pub(super) struct IncludeOptions {
    /// Put these words, or the words in a file, on the board, even if they are not in the dictionary
    #[arg(long, value_name = "WORD,WORD|FILE")]
    include: Vec<String>,
}

impl IncludeOptions {
    /// The words, with any files read.
    pub(super) fn words(&self, options: &WordOptions) -> Result<Vec<String>> {
        let mut words = Vec::new();
        for given in &self.include {
            match Path::new(given).is_file() || looks_like_path(given) {
                true => words.extend(options.files().words_of(Path::new(given), options.language(), note_report)?),
                false => words.extend(groups(given).map(String::from)),
            }
        }
        Ok(words)
    }
}

/// What every board must be like.
#[derive(Debug, Args)]
#[command(next_help_heading = "Conditions on the board")]
pub(super) struct ConditionOptions {
    /// Choose easy, medium or hard; an easier board has more common words
    #[arg(long, value_name = "NAME")]
    pub(super) difficulty: Option<Difficulty>,
    /// Require this many words: 80..120 means 80 to 120, 80.. means at least 80, and ..120 means at most 120
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    words: Option<RangeInclusive<u64>>,
    /// Require this many common words (words most adults know), such as 30..50
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    common_words: Option<RangeInclusive<u64>>,
    /// Require this many points in total, such as 100..200
    #[arg(long, value_name = "A..B", value_parser = parse_range)]
    points: Option<RangeInclusive<u64>>,
    /// Require a common word with at least this many letters
    #[arg(long, value_name = "N")]
    longest: Option<usize>,
    /// Require every tile to be part of at least one common word
    #[arg(long)]
    no_dead_tiles: bool,
    #[command(flatten)]
    include: IncludeOptions,
}

/// Reads `80..120`, which holds both its ends, `80..`, `..120` or `100`.
fn parse_range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (least, most) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let end = |text: &str, open| if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() };
    let range = end(least, 0).zip(end(most, u64::MAX)).map(|(least, most)| least..=most);
    range.filter(|range| !range.is_empty()).ok_or("write a range from low to high, such as 80..120, 80.. or ..120")
}

impl ConditionOptions {
    /// Whether any of them depends on which words are common.
    pub(super) fn counts_common_words(&self) -> bool {
        self.difficulty.is_some() || self.common_words.is_some() || self.longest.is_some() || self.no_dead_tiles
    }

    /// The conditions, with any files of words read.
    pub(super) fn conditions(&self, words: &WordOptions) -> Result<Conditions> {
        let mut conditions = Conditions::new();
        if let Some(difficulty) = self.difficulty {
            conditions = conditions.difficulty(difficulty);
        }
        if let Some(range) = &self.words {
            conditions = conditions.words(range.clone());
        }
        if let Some(range) = &self.common_words {
            conditions = conditions.common_words(range.clone());
        }
        if let Some(range) = &self.points {
            conditions = conditions.points(range.clone());
        }
        if let Some(letters) = self.longest {
            conditions = conditions.longest(letters);
        }
        if self.no_dead_tiles {
            conditions = conditions.no_dead_tiles();
        }
        Ok(conditions.include(self.include.words(words)?))
    }
}
