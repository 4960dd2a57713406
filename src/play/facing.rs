//! Which way round the player has turned the board. Only what is shown turns; the round does not.

use crate::board::{Board, Cell, Size, SmallPrint};
use crate::game::{Round, SeatId};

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
        let size = board.size();
        let shown = if self.0 % 2 == 1 { Size::new(size.columns(), size.rows()).unwrap_or(size) } else { size };
        Board::from_tiles(shown, board.language(), self.in_order(size, board.tiles()))
    }

    /// The small print on each die, as a seat is shown it.
    pub(super) fn marks(self, round: &Round, id: SeatId) -> Vec<SmallPrint> {
        let (size, points, puzzle) = (round.board().size(), round.tile_points(), round.puzzle(id));
        let mark = |index: usize| SmallPrint {
            points: points.as_ref().map(|points| points[index]),
            starts: puzzle.as_ref().and_then(|puzzle| Some(puzzle.starts.as_ref()?[index])).filter(|&count| count > 0),
            is_spent: puzzle.as_ref().is_some_and(|puzzle| !puzzle.needed[index]),
        };
        self.in_order(size, &(0..size.area()).map(mark).collect::<Vec<_>>())
    }

    /// What each cell has, in the order in which the cells are shown.
    fn in_order<T: Copy>(self, size: Size, items: &[T]) -> Vec<T> {
        let mut cells: Vec<Cell> = size.cells().collect();
        cells.sort_by_key(|&cell| self.cell(size, cell));
        cells.into_iter().map(|cell| items[size.index(cell)]).collect()
    }
}
