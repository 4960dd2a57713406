//! Shares work among boards that differ from one board, their anchor, in at most two cells.
//!
//! A path on such a board either avoids the changed cells, and then is a path of the anchor, or first enters one of them
//! from a path of the anchor. So the anchor is searched once, and each board only from where those paths enter.

use super::grid::Symbol;
use super::paths::AROUND;
use super::trie::{Node, NodeId, ROOT};
use super::{Tally, Values};

/// The room for a board's cells, the last of which is always blocked.
pub(super) const SMALL_BOARD: usize = 32;
/// The most cells in which a board may differ from its anchor.
const MOST_CHANGES: u32 = 2;
/// How many batches in a row must be near a board, before it is worth making that an anchor.
const PATIENCE: usize = 16;
/// The most paths on an anchor. Only one letter nearly everywhere makes so many.
const MAX_PATHS: usize = 1 << 15;

/// The symbols of a small board, row by row.
pub(super) type Small = [Symbol; SMALL_BOARD];
/// Some cells, a bit each.
type Cells = u32;

/// The cells in which two boards differ.
fn changes(one: &Small, other: &Small) -> Cells {
    (0..SMALL_BOARD).map(|cell| Cells::from(one[cell] != other[cell]) << cell).sum()
}

/// Whether each of some boards is near one.
fn are_near(boards: &[Small], one: &Small) -> bool {
    boards.iter().all(|other| changes(one, other).count_ones() <= MOST_CHANGES)
}

/// Watches the batches go by, and makes an anchor once many have been near one board.
#[derive(Debug, Default)]
pub(super) struct Lookout {
    candidate: Small,
    /// How many batches in a row have been near it.
    streak: usize,
    anchor: Option<Anchor>,
}

impl Lookout {
    /// An anchor for all the boards of a batch, if there is one. `around` has the cells that touch each cell.
    pub(super) fn anchor_for(
        &mut self,
        boards: &[Small],
        nodes: &[Node],
        around: &[[u8; AROUND]],
    ) -> Option<&mut Anchor> {
        let [first, second, ..] = boards else { return None };
        if are_near(boards, &self.candidate) {
            self.streak += 1;
            if self.streak == PATIENCE {
                self.anchor = Anchor::new(self.candidate, nodes, around);
            }
        } else if changes(first, second).count_ones() <= 2 * MOST_CHANGES {
            let votes = |cell: usize, symbol| boards.iter().filter(|board| board[cell] == symbol).count();
            let winner =
                |cell| if votes(cell, first[cell]) >= votes(cell, second[cell]) { first } else { second }[cell];
            (self.candidate, self.streak) = (std::array::from_fn(winner), 0);
        }
        self.anchor.as_mut().filter(|anchor| are_near(boards, &anchor.board))
    }
}

/// The words of an anchor that need none of some cells.
#[derive(Clone, Debug)]
pub(super) struct Kept {
    pub(super) tally: Tally,
    /// By each word's number.
    has_word: Vec<bool>,
}

/// A board with all its paths.
#[derive(Debug)]
pub(super) struct Anchor {
    board: Small,
    /// For each cell and symbol, the paths that would enter the cell if it had that symbol: their node there, and their
    /// earlier cells.
    entries: Vec<[Vec<(NodeId, Cells)>; SMALL_BOARD]>,
    /// The node and the cells of each path that spells a word.
    word_paths: Vec<(NodeId, Cells)>,
    /// A number from 1 for each node that is a word of this board, and 0 for all others.
    numbers: Vec<u16>,
    word_count: u16,
    /// What is kept for each [`Self::pair`] of cells that has come up.
    kept: Vec<Option<Kept>>,
}

impl Anchor {
    /// Searches a board. `None` if it has too many paths.
    fn new(board: Small, nodes: &[Node], around: &[[u8; AROUND]]) -> Option<Self> {
        let mut anchor = Self {
            board,
            entries: vec![Default::default(); around.len()],
            word_paths: Vec::new(),
            numbers: vec![0; nodes.len()],
            word_count: 0,
            kept: vec![None; (SMALL_BOARD + 1).pow(2)],
        };
        // Each is a path's node and cells, and a cell that it may enter next.
        let mut steps: Vec<(NodeId, Cells, usize)> = (0..around.len()).map(|cell| (ROOT, 0, cell)).collect();
        let mut paths = 0;
        while let Some((from, earlier, cell)) = steps.pop() {
            let from = nodes[from as usize];
            for symbol in from.symbols() {
                anchor.entries[cell][symbol].push((from.base() + symbol as NodeId, earlier));
            }
            let Some(node) = from.child(board[cell]) else { continue };
            let cells = earlier | 1 << cell;
            if nodes[node as usize].grade() != 0 {
                anchor.add_word(node, cells);
            }
            let free =
                around[cell].into_iter().map(usize::from).filter(|&next| next < around.len() && cells >> next & 1 == 0);
            steps.extend(free.map(|next| (node, cells, next)));
            paths += 1;
            if paths > MAX_PATHS {
                return None;
            }
        }
        Some(anchor)
    }

    /// Notes a path that spells a word.
    fn add_word(&mut self, node: NodeId, cells: Cells) {
        self.word_paths.push((node, cells));
        if self.numbers[node as usize] == 0 {
            self.word_count += 1;
            self.numbers[node as usize] = self.word_count;
        }
    }

    /// A number for a set of at most two cells.
    fn pair(cells: Cells) -> usize {
        cells.trailing_zeros() as usize * (SMALL_BOARD + 1) + cells.leading_zeros() as usize
    }

    /// Works out which words a near board keeps, unless that is known.
    pub(super) fn prepare(&mut self, board: &Small, nodes: &[Node], values: &Values) {
        let changed = changes(&self.board, board);
        self.kept[Self::pair(changed)].get_or_insert_with(|| {
            let mut kept = Kept { tally: Tally::default(), has_word: vec![false; usize::from(self.word_count) + 1] };
            for &(node, _) in self.word_paths.iter().filter(|&&(_, cells)| cells & changed == 0) {
                if !std::mem::replace(&mut kept.has_word[usize::from(self.numbers[node as usize])], true) {
                    kept.tally += values.of(nodes[node as usize].grade());
                }
            }
            kept
        });
    }

    /// The words that a prepared board keeps.
    pub(super) fn kept(&self, board: &Small) -> &Kept {
        self.kept[Self::pair(changes(&self.board, board))].as_ref().expect("the board is prepared")
    }

    /// Whether a node is one of some kept words.
    pub(super) fn is_among(&self, kept: &Kept, node: usize) -> bool {
        kept.has_word[usize::from(self.numbers[node])]
    }

    /// Each changed cell of a near board, with the paths that enter it: their node, unless they have crossed a changed
    /// cell before, and their earlier cells.
    pub(super) fn entries(
        &self,
        board: &Small,
    ) -> impl Iterator<Item = (usize, impl ExactSizeIterator<Item = (Option<NodeId>, Cells)>)> {
        let changed = changes(&self.board, board);
        (0..self.entries.len()).filter(move |cell| changed >> cell & 1 == 1).filter_map(move |cell| {
            let paths = self.entries[cell].get(usize::from(board[cell]))?.iter();
            Some((cell, paths.map(move |&(node, earlier)| ((earlier & changed == 0).then_some(node), earlier))))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_near_boards_gets_an_anchor_which_a_far_board_does_not_use() {
        let with = |cells: &[usize]| std::array::from_fn(|cell| Symbol::from(cells.contains(&cell)) + 1);
        let (mut lookout, near) = (Lookout::default(), [with(&[0]), with(&[1]), with(&[2, 3]), with(&[])]);
        let mut anchor = |boards: &[Small]| Some(lookout.anchor_for(boards, &[Node::default(); 2], &[])?.board);
        assert!((0..PATIENCE).all(|_| anchor(&near).is_none()));
        assert_eq!([anchor(&near), anchor(&[with(&[]), with(&[1, 2, 3])])], [Some(with(&[])), None]);
    }
}
