//! Tiles as small numbers, which a search changes and compares quickly.

use crate::board::{Board, Size, Tile};
use crate::error::{Problem, Result};
use crate::score::{BLOCKED, Scorer, Symbol};
use crate::words::Language;

/// A tile's number. That of a single letter or a blocked cell is its [`Symbol`]; tiles of several letters come after.
pub(crate) type TileId = Symbol;

/// The tiles that a search can use.
#[derive(Debug)]
pub(super) struct Palette {
    language: Language,
    tiles: Vec<Tile>,
}

impl Palette {
    /// The letters of a scorer, and the blocked cell.
    pub(super) fn new(scorer: &Scorer) -> Self {
        let mut tiles: Vec<Tile> = scorer.letters().iter().copied().map(Tile::of_letter).collect();
        tiles.resize(usize::from(BLOCKED) + 1, Tile::BLOCKED);
        Self { language: scorer.language(), tiles }
    }

    /// The number of a tile, which is added if it is new.
    pub(super) fn id_of(&mut self, tile: Tile) -> Result<TileId> {
        if self.find(tile).is_none() {
            self.tiles.push(tile);
        }
        let limit = usize::from(TileId::MAX - BLOCKED);
        let too_many = Problem::TooLarge { what: "the set of tiles with several letters", limit, unit: "tiles" };
        self.find(tile).ok_or_else(|| too_many.into())
    }

    /// The number of a tile that it has.
    pub(super) fn find(&self, tile: Tile) -> Option<TileId> {
        self.tiles.iter().rposition(|&other| other == tile)?.try_into().ok()
    }

    /// The board of some numbers.
    pub(super) fn board(&self, size: Size, ids: &[TileId]) -> Board {
        Board::from_tiles(size, self.language, ids.iter().map(|&id| self.tiles[usize::from(id)]).collect())
    }
}
