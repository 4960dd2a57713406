//! Which games had the same board. Its turns and mirror images have the same words, and so count as the same.

use std::collections::{HashMap, HashSet};

use super::Game;
use crate::board::{Board, Size, Tile};
use crate::words::Language;

/// What a board shares with its turns and mirror images: the first of them, in the order of their widths and tiles.
#[derive(PartialEq, Eq, Hash)]
struct Shape {
    language: Language,
    columns: usize,
    /// Parted by commas.
    tiles: String,
}

/// Finds the shapes of many boards, and works out only once how a size turns.
#[derive(Default)]
struct Shapes {
    images: HashMap<Size, Vec<(Size, Vec<usize>)>>,
}

impl Shapes {
    /// The shape of a board.
    fn of(&mut self, board: &Board) -> Shape {
        let images = self.images.entry(board.size()).or_insert_with(|| board.size().images().collect());
        let written: Vec<&str> = board.tiles().iter().map(Tile::written).collect();
        let tiles_from = |&source: &usize| written[source];
        let first = images.iter().min_by(|(size, sources), (other_size, other_sources)| {
            let by_tiles = || sources.iter().map(tiles_from).cmp(other_sources.iter().map(tiles_from));
            size.columns().cmp(&other_size.columns()).then_with(by_tiles)
        });
        let (size, sources) = first.expect("a size has eight images");
        let tiles = sources.iter().map(tiles_from).collect::<Vec<_>>().join(",");
        Shape { language: board.language(), columns: size.columns(), tiles }
    }
}

impl Game {
    /// Whether any of some games had its board.
    pub fn replays(&self, games: &[Self]) -> bool {
        let mut shapes = Shapes::default();
        let shape = shapes.of(&self.spec.board);
        games.iter().any(|game| shapes.of(&game.spec.board) == shape)
    }
}

/// For each of some games, oldest first, whether it can set a record or move the rating: it was unaided, on a new board.
pub(super) fn are_fair(games: &[Game]) -> Vec<bool> {
    let (mut shapes, mut seen) = (Shapes::default(), HashSet::with_capacity(games.len()));
    games.iter().map(|game| seen.insert(shapes.of(&game.spec.board)) && game.is_unaided).collect()
}
