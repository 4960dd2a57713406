//! Reads dice as people save them: numbered, under a header, or several sets in one file.

use unicode_normalization::UnicodeNormalization;

use super::read::{characters, groups, is_separator, join_qu};
use super::tile::FACES;
use super::{Size, Tile};
use crate::decode::json_in;
use crate::error::{Problem, Result};
use crate::phrase::Phrase;
use crate::text::{excerpt, without_numbering};
use crate::words::Language;

/// One die.
pub(super) type Die = [Tile; FACES];

/// The fewest dice of a set that stands beside others. Smaller groups are the rows of one set.
const SMALLEST_SET: usize = 9;

/// The dice of a text, and what the user should know of it. Of several sets, it gives the one for a size.
pub(super) fn read_dice(text: &str, language: Language, size: Size) -> Result<(Vec<Die>, Vec<String>)> {
    let text: String = json_lines(text)?.as_deref().unwrap_or(text).nfc().collect();
    let (mut sets, mut notes) = (vec![Vec::new()], Vec::new());
    let mut lines = text.lines().map(|line| line.trim_matches(is_separator)).zip(1..);
    while let Some((line, number)) = lines.next() {
        let set = sets.last_mut().expect("there is always one");
        // A title such as `Boggle` has six letters, as a die has.
        let is_title = || {
            is_capitalised(line)
                && lines.clone().find(|(next, _)| !next.is_empty()).is_some_and(|(next, _)| !is_capitalised(next))
        };
        match parse_die(without_label(line), language) {
            _ if line.is_empty() => sets.push(Vec::new()),
            ref die if set.is_empty() && (is_title() || die.is_err() && is_heading(line)) => {
                notes.push(format!("skipped \"{}\" on line {number} as a title or header", excerpt(line)));
            }
            die => set.push(die.map_err(|error| error.on_line(number))?),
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

/// If a text is JSON, its dice one a line.
fn json_lines(text: &str) -> Result<Option<String>> {
    let Some(value) = json_in(text)? else { return Ok(None) };
    let line = |die: &serde_json::Value| match die.as_array() {
        Some(faces) => Some(faces.iter().map(|face| face.as_str()).collect::<Option<Vec<_>>>()?.join(",")),
        None => die.as_str().map(String::from),
    };
    let lines = value.as_array().and_then(|dice| dice.iter().map(line).collect::<Option<Vec<_>>>());
    Ok(Some(lines.ok_or(Phrase::UnknownJson { detail: r#"dice are like ["AAEEGN", "ABBJOO"]"# })?.join("\n")))
}

/// A line without a label such as `1.` or `Die 1:`.
fn without_label(line: &str) -> &str {
    let number = line.trim_start_matches(char::is_alphabetic).trim_start();
    let is_named = ["die", "dice", "cube"].contains(&line[..line.len() - number.len()].trim().to_lowercase().as_str());
    let has_number = number.starts_with(|c: char| c.is_ascii_digit());
    without_numbering(if is_named && has_number { number } else { line })
}

/// Whether a line is one word, with a capital and then small letters.
fn is_capitalised(line: &str) -> bool {
    line.strip_prefix(char::is_uppercase).is_some_and(|rest| rest.len() > 2 && rest.chars().all(char::is_lowercase))
}

/// Whether a line that is no die is a title or a header, rather than a die with a mistake in it.
fn is_heading(line: &str) -> bool {
    let is_word = |group: &str| group.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let line = without_label(line);
    let has_remark = groups(line).take_while(|group| !is_word(group)).count() >= FACES;
    groups(line).nth(1).is_some() && groups(line).any(is_word) && !has_remark
        || line.ends_with(':')
        || line.parse::<Size>().is_ok()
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
    let mut tiles = faces.iter().map(|face| Tile::parse(face, language)).collect::<Result<Vec<_>>>()?;
    if join_qu(&tiles).count() == FACES {
        tiles = join_qu(&tiles).collect();
    }
    tiles.try_into().map_err(|tiles: Vec<_>| Problem::WrongFaceCount { found: tiles.len() }.into())
}
