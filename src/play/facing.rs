//! Which way round the player has turned the board. Only what is shown turns; the round does not.

use crate::board::{Board, Cell, Size};

/// So many quarter turns, clockwise.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Facing(u8);

impl Facing {
    /// A quarter turn further.
    pub(super) fn turned(self) -> Self {
        Self((self.0 + 1) % 4)
    }

    /// Where a cell of a board is shown.
    pub(super) fn cell(self, size: Size, cell: Cell) -> Cell {
        let (below, right) = (size.rows() - 1 - cell.row(), size.columns() - 1 - cell.column());
        [cell, Cell::new(cell.column(), below), Cell::new(below, right), Cell::new(right, cell.row())]
            [usize::from(self.0)]
    }

    /// Where a path is shown.
    pub(super) fn path(self, board: &Board, path: &[Cell]) -> Vec<Cell> {
        path.iter().map(|&cell| self.cell(board.size(), cell)).collect()
    }

    /// A board as it is shown.
    pub(super) fn board(self, board: &Board) -> Board {
        let (size, mut cells) = (board.size(), board.cells().collect::<Vec<_>>());
        cells.sort_by_key(|&cell| self.cell(size, cell));
        let shown = if self.0 % 2 == 1 { Size::new(size.columns(), size.rows()).unwrap_or(size) } else { size };
        Board::from_tiles(shown, board.language(), cells.into_iter().map(|cell| *board.tile(cell)).collect())
    }
}
