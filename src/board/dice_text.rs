//! Reads dice as people save them: numbered, under a header, or several sets in one file.

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::read::{characters, groups, join_qu};
use super::tile::{Die, FACES};
use super::{Size, Tile};
use crate::error::{Problem, Result};
use crate::phrase::Phrase;
use crate::reading::{is_title_over, json_in};
use crate::text::{excerpt, is_separator, without_numbering};
use crate::words::Language;

/// The fewest dice of a set that stands beside others. Smaller groups are the rows of one set.
const SMALLEST_SET: usize = 9;

/// The dice of a text, and what the user should know of it. Of several sets, it gives the one for a size.
pub(super) fn read_dice(text: &str, language: Language, size: Size) -> Result<(Vec<Die>, Vec<String>)> {
    let text: String = text.nfc().collect();
    if let Some(value) = json_in(&text)? {
        return Ok((json_dice(&value, language)?, Vec::new()));
    }
    let (mut sets, mut notes) = (vec![Vec::new()], Vec::new());
    let lines = || text.lines().map(|line| without_label(line.trim_matches(is_separator)));
    let last = lines().rfind(|line| !line.is_empty()).unwrap_or_default();
    for (line, number) in lines().zip(1..) {
        let set = sets.last_mut().expect("there is always one");
        if line.is_empty() {
            sets.push(Vec::new());
        } else if set.is_empty() && (is_title_over(line, last) || line.parse::<Size>().is_ok()) {
            notes.push(format!("skipped \"{}\" on line {number} as a title or header", excerpt(line)));
        } else {
            set.push(parse_die(line, language).map_err(|error| error.on_line(number))?);
        }
    }
    sets.retain(|set| !set.is_empty());
    let is_set = |dice: &Vec<Die>| dice.len() >= SMALLEST_SET && Size::square_of(dice.len()).is_some();
    if sets.len() < 2 || !sets.iter().all(is_set) {
        return if sets.is_empty() { Err(Problem::NoDice.into()) } else { Ok((sets.concat(), notes)) };
    }
    let counts = sets.iter().map(|set| set.len().to_string()).collect::<Vec<_>>().join(" and ");
    let fitting = sets.into_iter().find(|set| set.len() == size.area());
    notes.push(format!("holds sets of {counts} dice; the first of {} was taken", size.area()));
    Ok((fitting.ok_or(Problem::NoFittingDice { counts, size: size.to_string() })?, notes))
}

/// The dice of an array, in which each is a string or an array of its faces.
fn json_dice(value: &Value, language: Language) -> Result<Vec<Die>> {
    let unknown = || Phrase::UnknownJson { detail: r#"dice are like ["AAEEGN", "ABBJOO"]"# };
    let die = |die: &Value| match die.as_array() {
        Some(faces) => {
            die_of(&faces.iter().map(Value::as_str).collect::<Option<Vec<_>>>().ok_or_else(unknown)?, language)
        }
        None => parse_die(die.as_str().ok_or_else(unknown)?, language),
    };
    value.as_array().ok_or_else(unknown)?.iter().map(die).collect()
}

/// A line without a label such as `1.` or `Die 1:`.
fn without_label(line: &str) -> &str {
    let number = line.trim_start_matches(char::is_alphabetic).trim_start();
    let is_named = ["die", "dice", "cube"].contains(&line[..line.len() - number.len()].trim().to_lowercase().as_str());
    let has_number = number.starts_with(|c: char| c.is_ascii_digit());
    without_numbering(if is_named && has_number { number } else { line })
}

/// Reads one line: faces between separators, six characters, or capitals that each may have a small letter.
fn parse_die(line: &str, language: Language) -> Result<Die> {
    let has_long_faces = line.chars().count() != FACES && line.chars().filter(|c| !c.is_lowercase()).nth(1).is_some();
    let faces: Vec<&str> = if line.contains(is_separator) {
        groups(line).collect()
    } else if has_long_faces {
        let mut rest = line;
        let next_face = || {
            let end = rest.char_indices().skip(1).find(|(_, c)| !c.is_lowercase()).map_or(rest.len(), |(end, _)| end);
            let face;
            (face, rest) = rest.split_at(end);
            (!face.is_empty()).then_some(face)
        };
        std::iter::from_fn(next_face).collect()
    } else {
        characters(line).collect()
    };
    die_of(&faces, language)
}

/// The die with some faces.
fn die_of(faces: &[&str], language: Language) -> Result<Die> {
    let mut tiles = faces.iter().map(|face| Tile::parse(face, language)).collect::<Result<Vec<_>>>()?;
    if join_qu(&tiles).count() == FACES {
        tiles = join_qu(&tiles).collect();
    }
    tiles.try_into().map_err(|tiles: Vec<_>| Problem::WrongFaceCount { found: tiles.len() }.into())
}
