//! What one player sends the other, and its form in a link. `docs/formats.md` describes that form.

use super::bits::{Reader, Writer};
use super::bout::{Bout, Finds, Tally};
use crate::board::{Board, Cell};
use crate::deal::{MAX_BOARD_SIDE, Settings};
use crate::link::{bytes_of, data_of};
use crate::phrase::Phrase;
use crate::rules::Rules;
use crate::text::printable;
use crate::words::Language;

const VERSION: u32 = 1;
/// The most characters of a name.
const MAX_NAME: usize = 100;
/// How many bits each number has.
const KEY_BITS: u32 = 32;
const SECONDS_BITS: u32 = 12;
const LENGTH_BITS: u32 = 8;
const TALLY_BITS: u32 = 12;
const DAY_BITS: u32 = 17;

/// All that a link says, as its sender sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Duel {
    /// The sender's name.
    pub(crate) from: String,
    pub(crate) language: Language,
    /// Those of every board. They have no say on shared words.
    pub(crate) rules: Rules,
    /// Whether rude words do not count.
    pub(crate) is_clean: bool,
    pub(crate) reply: Option<Reply>,
    pub(crate) next: Option<Challenge>,
}

/// What a link says of the one that it answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    /// That link's key, and the name of its sender.
    pub(crate) key: u32,
    pub(crate) to: String,
    /// Before the bout.
    pub(crate) tally: Tally,
    /// On that link's board, if it had one.
    pub(crate) bout: Option<Bout>,
}

/// A board that only the sender has played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub(crate) board: Board,
    /// Its day since 1970, if it is a daily one.
    pub(crate) day: Option<u64>,
    pub(crate) finds: Finds,
}

/// The 32-bit FNV-1a hash of some bytes. It tells one link from another, and a damaged one from a whole one.
fn key_of(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl Duel {
    /// The data of its link, and the key of that.
    pub(crate) fn encode(&self) -> Result<(String, u32), Phrase> {
        let mut bytes = self.to_bytes();
        let key = key_of(&bytes);
        bytes.extend(key.to_be_bytes());
        Ok((data_of(VERSION, &bytes)?, key))
    }

    /// What the data of a link holds, and its key.
    pub(crate) fn decode(data: &str) -> Result<(Self, u32), Phrase> {
        let bytes = bytes_of(data, VERSION)?;
        let (bytes, key) = bytes.split_last_chunk().ok_or(Phrase::DamagedLink)?;
        let key = u32::from_be_bytes(*key);
        let duel = (key == key_of(bytes)).then(|| Self::of_bytes(bytes)).flatten();
        Ok((duel.ok_or(Phrase::DamagedLink)?, key))
    }

    /// The bytes before the key.
    fn to_bytes(&self) -> Vec<u8> {
        let (mut bits, rules) = (Writer::default(), self.rules);
        bits.text(&self.from);
        bits.text(&[self.language.code(), rules.name(), rules.scoring_name(), rules.clock().name].join(" "));
        bits.number(rules.time_limit().unwrap_or_default().as_secs(), SECONDS_BITS);
        bits.number(rules.min_length() as u64, LENGTH_BITS);
        bits.flag(rules.plain_q());
        bits.flag(self.is_clean);
        bits.flag(self.reply.is_some());
        if let Some(Reply { key, to, tally, bout }) = &self.reply {
            bits.number((*key).into(), KEY_BITS);
            bits.text(to);
            for count in [tally.won, tally.lost, tally.drawn] {
                bits.number(count, TALLY_BITS);
            }
            bits.flag(bout.is_some());
            if let Some(Bout { board, finds }) = bout {
                bits.text(&board.to_string());
                write_paths(&mut bits, board, &finds.each_ref().map(paths_in), &mut Vec::new());
            }
        }
        bits.flag(self.next.is_some());
        if let Some(Challenge { board, day, finds }) = &self.next {
            bits.number(day.unwrap_or(0), DAY_BITS);
            bits.text(&board.to_string());
            write_paths(&mut bits, board, &[paths_in(finds)], &mut Vec::new());
        }
        bits.bytes
    }

    /// What those bytes say, if they are sound. Anyone can write a link, and give it the right key.
    pub(crate) fn of_bytes(bytes: &[u8]) -> Option<Self> {
        let mut bits = Reader::new(bytes);
        let from = read_name(&mut bits)?;
        let names = bits.text()?;
        let mut names = names.split(' ').map(String::from);
        let settings = Settings {
            language: Some(names.next()?),
            rules: Some(names.next()?),
            scoring: Some(names.next()?),
            clock: Some(names.next()?),
            seconds: Some(bits.number(SECONDS_BITS)?),
            min_length: Some(bits.number(LENGTH_BITS)? as usize),
            plain_q: Some(bits.flag()?),
            clean: Some(bits.flag()?),
            ..Settings::default()
        };
        let choices = settings.choices(Language::default()).ok()?;
        let (language, rules, is_clean) = (choices.language, choices.rules, choices.is_clean);
        let mut duel = Self { from, language, rules, is_clean, reply: None, next: None };
        if bits.flag()? {
            let (key, to) = (bits.number(KEY_BITS)? as u32, read_name(&mut bits)?);
            let mut count = || bits.number(TALLY_BITS);
            let tally = Tally { won: count()?, lost: count()?, drawn: count()? };
            let bout = if bits.flag()? { Some(duel.read_board(&mut bits)?) } else { None };
            duel.reply = Some(Reply { key, to, tally, bout: bout.map(|(board, finds)| Bout { board, finds }) });
        }
        if bits.flag()? {
            let day = Some(bits.number(DAY_BITS)?).filter(|&day| day > 0);
            let (board, [finds]) = duel.read_board(&mut bits)?;
            duel.next = Some(Challenge { board, day, finds });
        }
        (bits.is_at_end() && duel.says_something()).then_some(duel)
    }

    /// Whether it has a result or a board.
    pub(crate) fn says_something(&self) -> bool {
        self.next.is_some() || self.reply.as_ref().is_some_and(|reply| reply.bout.is_some())
    }

    /// Reads a board, and the paths of some players on it.
    fn read_board<const PLAYERS: usize>(&self, bits: &mut Reader<'_>) -> Option<(Board, [Finds; PLAYERS])> {
        let board = Board::from_written(&bits.text()?, self.language).ok()?.with_plain_q(self.rules.plain_q());
        board.size().at_most(MAX_BOARD_SIDE, "a board").ok()?;
        let mut lists = std::array::from_fn(|_| Finds::default());
        read_paths(bits, &board, &mut lists, &mut Vec::new())?;
        Some((board, lists))
    }
}

/// Reads a name, as it is safe to show.
fn read_name(bits: &mut Reader<'_>) -> Option<String> {
    Some(printable(&bits.text()?)).filter(|name| (1..=MAX_NAME).contains(&name.chars().count()))
}

/// The cells that a path can go on to, row by row.
fn ways_on(board: &Board, path: &[Cell]) -> Vec<Cell> {
    let mut cells: Vec<Cell> =
        path.last().map_or_else(|| board.cells().collect(), |&end| board.neighbours(end).collect());
    cells.retain(|&cell| !path.contains(&cell) && !board.tile(cell).is_blocked());
    cells
}

/// The paths of one list.
fn paths_in(Finds(paths): &Finds) -> Vec<&[Cell]> {
    paths.iter().map(Vec::as_slice).collect()
}

/// Writes how the paths of some lists go on from one. Words that begin alike share their bits.
fn write_paths(bits: &mut Writer, board: &Board, lists: &[Vec<&[Cell]>], path: &mut Vec<Cell>) {
    for cell in ways_on(board, path) {
        let mut rests: Vec<Vec<&[Cell]>> = Vec::new();
        for list in lists {
            rests.push(list.iter().filter_map(|rest| rest.strip_prefix(&[cell])).collect());
        }
        let is_taken = rests.iter().any(|list| !list.is_empty());
        bits.flag(is_taken);
        if is_taken {
            for list in &rests {
                bits.flag(list.iter().any(|rest| rest.is_empty()));
            }
            path.push(cell);
            write_paths(bits, board, &rests, path);
            path.pop();
        }
    }
}

/// Reads them.
fn read_paths(bits: &mut Reader<'_>, board: &Board, lists: &mut [Finds], path: &mut Vec<Cell>) -> Option<()> {
    for cell in ways_on(board, path) {
        if !bits.flag()? {
            continue;
        }
        path.push(cell);
        for Finds(paths) in &mut *lists {
            if bits.flag()? {
                paths.push(path.clone());
            }
        }
        read_paths(bits, board, lists, path)?;
        path.pop();
    }
    Some(())
}
