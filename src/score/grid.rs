//! Letters as small numbers, and a board made of them.

use arrayvec::ArrayVec;

use crate::board::{Board, MAX_TILE_LETTERS, Size, Tile};
use crate::words::Language;

/// A letter's number, below 32. Where Q is Qu, the two letters are one symbol.
pub(crate) type Symbol = u8;

/// What stands in a cell that no path may enter. A 32-bit mask shifted by it is empty.
pub(crate) const BLOCKED: Symbol = 32;
/// What stands for a byte that is no tile by itself.
const UNKNOWN: Symbol = u8::MAX;

/// The numbering of an alphabet, in the order that a lexicon is sorted in.
#[derive(Clone, Debug)]
pub(super) struct Symbols {
    /// The letter that each symbol starts with.
    pub(super) letters: Vec<char>,
    /// The symbol of each byte that is a tile by itself.
    of_byte: [Symbol; 256],
    plain_q: bool,
}

impl Symbols {
    /// Numbers the letters of a language.
    pub(super) fn new(language: Language, plain_q: bool) -> Self {
        let mut letters = language.letters().to_vec();
        letters.sort_unstable();
        let symbol_of = |byte: usize| {
            let tile = Tile::parse(str::from_utf8(&[byte as u8]).ok()?, language).ok()?;
            let Some(first) = tile.letters().chars().next() else { return Some(BLOCKED) };
            Some(letters.binary_search(&first).ok()? as Symbol)
        };
        Self { of_byte: std::array::from_fn(|byte| symbol_of(byte).unwrap_or(UNKNOWN)), letters, plain_q }
    }

    /// Replaces `symbols` with those of some folded letters. `None` for a foreign letter, or a Q that lacks its U.
    pub(super) fn spell(&self, letters: &str, symbols: &mut Vec<Symbol>) -> Option<()> {
        symbols.clear();
        let mut letters = letters.chars();
        while let Some(letter) = letters.next() {
            let symbol = match letter.is_ascii() {
                true => self.of_byte[letter as usize],
                false => self.letters.binary_search(&letter).ok()? as Symbol,
            };
            if symbol >= BLOCKED || letter == 'q' && !self.plain_q && letters.next() != Some('u') {
                return None;
            }
            symbols.push(symbol);
        }
        Some(())
    }
}

/// A board of symbols. One grid is filled again and again, which spares an allocation a board.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub(super) size: Size,
    /// The first symbol of each tile, row by row.
    pub(super) firsts: Vec<Symbol>,
    /// The further symbols of each tile, or nothing at all if no tile has any.
    pub(super) rests: Vec<ArrayVec<Symbol, { MAX_TILE_LETTERS - 1 }>>,
}

impl Default for Grid {
    fn default() -> Self {
        Self { size: Size::square(1), firsts: vec![BLOCKED], rests: Vec::new() }
    }
}

impl Grid {
    /// Becomes a board of one symbol a tile.
    pub(super) fn set(&mut self, size: Size, symbols: &[Symbol]) {
        self.clear();
        self.size = size;
        self.firsts.extend_from_slice(symbols);
    }

    /// Becomes a board. `None` if one of its tiles cannot be spelled in symbols.
    pub(super) fn set_board(&mut self, board: &Board, symbols: &Symbols) -> Option<()> {
        self.set(board.size(), &[]);
        let mut spelled = Vec::new();
        for (index, tile) in board.tiles().iter().enumerate() {
            if let &[byte] = tile.letters().as_bytes()
                && let symbol @ ..BLOCKED = symbols.of_byte[usize::from(byte)]
            {
                self.firsts.push(symbol);
                continue;
            }
            symbols.spell(tile.with_plain_q(symbols.plain_q).letters(), &mut spelled)?;
            self.firsts.push(spelled.first().copied().unwrap_or(BLOCKED));
            if spelled.len() > 1 {
                self.rests.resize(board.size().area(), ArrayVec::new());
                self.rests[index].extend(spelled[1..].iter().copied());
            }
        }
        Some(())
    }

    /// Becomes the board that a line spells with one ASCII character a tile, and perhaps `/` between its rows.
    ///
    /// This is a short cut for the forms that programs write. `None` leaves the line to [`Board::parse`].
    pub(super) fn set_plain_text(&mut self, line: &[u8], size: Option<Size>, symbols: &Symbols) -> Option<()> {
        self.clear();
        let columns = memchr::memchr(b'/', line);
        let length = columns.unwrap_or(line.len());
        for row in line.chunks(length + 1) {
            let (row, end) = row.split_at_checked(length)?;
            if !matches!(end, b"" | b"/") {
                return None;
            }
            self.firsts.extend(row.iter().map(|&byte| symbols.of_byte[usize::from(byte)]));
        }
        let area = self.firsts.len();
        self.size = match columns {
            Some(columns) => Size::new(area.checked_div(columns)?, columns).ok()?,
            None => size.or_else(|| Size::square_of(area))?,
        };
        let fits = self.size.area() == area && size.is_none_or(|size| size == self.size);
        (fits && !self.firsts.contains(&UNKNOWN)).then_some(())
    }

    /// Forgets the tiles.
    fn clear(&mut self) {
        self.firsts.clear();
        self.rests.clear();
    }
}
