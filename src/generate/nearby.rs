//! Further boards from those that are known, by changing one tile or swapping two.

use std::collections::HashSet;

use super::generator::{Generated, Generator};
use crate::board::{Board, Tile};
use crate::error::Result;

impl Generator {
    /// The boards next to one that meet the conditions, but for those that have been tried, which it adds to.
    ///
    /// Where few boards meet the conditions, this finds the last of them far sooner than drawing does.
    pub(crate) fn nearby(
        &self,
        board: &Board,
        tried: &mut HashSet<Vec<u8>>,
        effort: &mut u64,
    ) -> Result<Vec<Generated>> {
        if self.judge.is_lenient() {
            return Ok(Vec::new());
        }
        let mut faces = self.dice.faces();
        let rolled = faces.len() as u8;
        faces.extend(self.language.letters().iter().map(|&letter| Tile::of_letter(letter)));
        let index = |tile: &Tile| faces.iter().position(|face| face == tile).unwrap_or(0) as u8;
        let own: Vec<u8> = board.tiles().iter().map(index).collect();
        let mut boards = Vec::new();
        let mut consider = |changed: &[u8]| {
            if !tried.contains(changed) {
                tried.insert(changed.into());
                let tiles = changed.iter().map(|&index| faces[usize::from(index)]).collect();
                boards.push(Board::from_tiles(board.size(), self.language, tiles));
            }
        };
        let mut changed = own.clone();
        for cell in 0..own.len() {
            for face in 0..rolled {
                changed[cell] = face;
                consider(&changed);
            }
            changed[cell] = own[cell];
            for other in 0..cell {
                changed.swap(cell, other);
                consider(&changed);
                changed.swap(cell, other);
            }
        }
        let shortfalls = self.judge.judge(&boards, true, effort)?;
        let fitting = boards.into_iter().zip(shortfalls).filter(|(_, shortfall)| shortfall.total == 0.0);
        Ok(fitting.map(|(board, _)| Generated { board, is_roll: false, effort: 0 }).collect())
    }
}
