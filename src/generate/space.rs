//! The boards that a search for the best one may visit, and the steps that lead from one to another.

use super::lines::Lines;
use super::palette::{Palette, TileId};
use super::place::{HOLE, Placing, tiles_of};
use super::search::SEARCH_EFFORT;
use super::supply::Supply;
use crate::board::{Board, Cell, Dice, Size, Template, Tile};
use crate::error::{Problem, Result, Unmet};
use crate::random::Random;
use crate::score::{BLOCKED, Pass, Scorer};
use crate::solve::paths_of;

/// The most rows or columns of a board to search for.
const MAX_SIDE: usize = 32;
/// The share of changes that move an included word, for each unit of stiffness.
const WORD_MOVES: f64 = 0.2;
/// What a run may spend on a layout of its own, before it takes the first one.
const LAYOUT_EFFORT: u64 = SEARCH_EFFORT / 100;

/// The stiffness of a board that its included words fill.
const MAX_STIFFNESS: f64 = 4.0;
/// How often each kind of change is tried.
const CHANGES: [(Change, usize); 9] = [
    (Change::Replace, 4),
    (Change::SwapNeighbours, 4),
    (Change::SwapAny, 3),
    (Change::Push, 1),
    (Change::MirrorLine, 1),
    (Change::MirrorSide, 2),
    (Change::RollLine, 1),
    (Change::RollSide, 1),
    (Change::RollAll, 1),
];

/// A kind of step from one board to another.
#[derive(Clone, Copy, Debug)]
enum Change {
    /// A cell gets a new tile.
    Replace,
    /// Two tiles that touch change places.
    SwapNeighbours,
    /// Any two tiles change places.
    SwapAny,
    /// A cell gets a new tile, and its old one replaces a neighbour.
    Push,
    /// A row or column is reversed.
    MirrorLine,
    /// All on one side of a cut are reversed.
    MirrorSide,
    /// A row or column moves along by a cell.
    RollLine,
    /// All on one side of a cut move along.
    RollSide,
    /// The whole board moves along.
    RollAll,
}

/// What the best board must be like.
#[derive(Clone, Debug, Default)]
pub struct Brief {
    /// The dice that must be able to show it.
    pub dice: Option<Dice>,
    /// The tiles that it must keep.
    pub template: Option<Template>,
    /// The folded letters of the words that it must hold.
    pub included: Vec<String>,
}

/// The boards of one size that meet a [`Brief`].
#[derive(Debug)]
pub(crate) struct Space<'a> {
    scorer: &'a Scorer,
    pub(crate) size: Size,
    /// From 1, for a board with no included words, up to [`MAX_STIFFNESS`].
    pub(super) stiffness: f64,
    palette: Palette,
    /// Letters as often as the words have them.
    letters: Vec<TileId>,
    /// Each kind of change, as often as it is tried.
    changes: Vec<Change>,
    supply: Option<Supply>,
    kept: Vec<Option<TileId>>,
    free: Vec<usize>,
    /// The folded letters of each.
    included: Vec<String>,
    /// The kept tiles, and one way to lay the included words among them.
    first_layout: Vec<Option<TileId>>,
}

impl<'a> Space<'a> {
    /// The boards for a brief, or an error if none is found.
    pub(crate) fn new(scorer: &'a Scorer, size: Size, brief: &Brief) -> Result<Self> {
        size.at_most(MAX_SIDE, "a board to search for")?;
        let (letters, mut palette) = (scorer.sample_of_symbols(), Palette::new(scorer));
        if letters.is_empty() {
            return Err(Problem::NoPlayableWords.into());
        }
        let included = brief.included.clone();
        let mut kept = vec![None; size.area()];
        for (kept, tile) in kept.iter_mut().zip(brief.template.iter().flat_map(|template| &template.tiles)) {
            *kept = tile.map(|tile| palette.id_of(tile)).transpose()?;
        }
        let supply = brief.dice.as_ref().map(|dice| Supply::new(dice, size.area(), &mut palette)).transpose()?;
        let free = (0..size.area()).filter(|&cell| kept[cell].is_none()).collect();
        let changes = CHANGES.iter().flat_map(|&(change, times)| std::iter::repeat_n(change, times)).collect();
        let (stiffness, first_layout) = (stiffness(&included, size), Vec::new());
        let mut space =
            Self { scorer, size, stiffness, palette, letters, changes, supply, kept, free, included, first_layout };

        let refusal = |unmet| Problem::NoSuchBoard { size: size.to_string(), unmet };
        if !space.can_show(&space.kept) {
            return Err(refusal(Unmet::Dice).into());
        }
        let unmet =
            if brief.dice.is_some() || brief.template.is_some() { Unmet::IncludeBeside } else { Unmet::Include };
        space.first_layout = space.layout(&mut Random::new(0), SEARCH_EFFORT).ok_or_else(|| refusal(unmet))?;
        Ok(space)
    }

    /// So many random boards, on all of which the included words lie alike.
    pub(super) fn starts(&self, count: usize, random: &mut Random) -> Vec<Vec<TileId>> {
        let layout = self.layout(random, LAYOUT_EFFORT).unwrap_or_else(|| self.first_layout.clone());
        let board = |_| {
            let rest = self.supply.as_ref().and_then(|dice| dice.roll_the_rest(self.on_dice(&layout), random));
            let mut rest = rest.unwrap_or_default();
            layout
                .iter()
                .map(|tile| tile.or_else(|| rest.pop()).unwrap_or_else(|| *random.pick(&self.letters)))
                .collect()
        };
        (0..count).map(board).collect()
    }

    /// A path of each included word, on a board that meets the brief.
    pub(super) fn included_paths(&self, tiles: &[TileId]) -> Vec<Vec<Cell>> {
        self.included.iter().filter_map(|word| paths_of(&self.as_read(tiles), word).pop()).collect()
    }

    /// A board that is one random step from another and has the kept tiles, unless that step leads to none.
    ///
    /// `paths` are its [`Self::included_paths`]. The rest of the brief costs more to check, and is left to [`Self::allows`].
    pub(super) fn changed(&self, tiles: &[TileId], paths: &[Vec<Cell>], random: &mut Random) -> Option<Vec<TileId>> {
        let changed = match !paths.is_empty() && random.fraction() < WORD_MOVES * self.stiffness {
            true => self.with_word_moved(tiles, random.pick(paths).clone(), random)?,
            false => self.with_change(tiles, *random.pick(&self.changes), random)?,
        };
        let has_kept = self.kept.iter().zip(&changed).all(|(kept, tile)| kept.is_none_or(|kept| kept == *tile));
        (has_kept && changed != tiles).then_some(changed)
    }

    /// The board that some tiles make.
    pub(crate) fn board(&self, tiles: &[TileId]) -> Board {
        self.palette.board(self.size, tiles)
    }

    /// Adds a board to those that are being scored.
    pub(super) fn add_to(&self, pass: &mut Pass<'_>, tiles: &[TileId]) {
        match tiles.iter().all(|&tile| tile <= BLOCKED) {
            true => pass.add_symbols(self.size, tiles),
            false => pass.add(&self.board(tiles)),
        }
    }

    /// Whether a board has the included words, and the dice can show it.
    pub(super) fn allows(&self, tiles: &[TileId]) -> bool {
        (self.included.is_empty() || self.missing(tiles).next().is_none())
            && (self.supply.is_none() || self.can_show(&tiles.iter().copied().map(Some).collect::<Vec<_>>()))
    }

    /// Whether the dice, if there are any, can show the tiles of a layout.
    fn can_show(&self, layout: &[Option<TileId>]) -> bool {
        self.supply.as_ref().is_none_or(|supply| supply.can_show(self.on_dice(layout)))
    }

    /// The tiles of a layout that need a die. A cell that the template blocks is left empty.
    fn on_dice(&self, layout: &[Option<TileId>]) -> impl Iterator<Item = TileId> {
        layout.iter().zip(&self.kept).filter(|&(_, &kept)| kept != Some(BLOCKED)).filter_map(|(&tile, _)| tile)
    }

    /// The included words that a board lacks.
    fn missing(&self, tiles: &[TileId]) -> impl Iterator<Item = &String> {
        let board = self.as_read(tiles);
        self.included.iter().filter(move |word| paths_of(&board, word).is_empty())
    }

    /// A board whose Q is as the rules read it.
    fn as_read(&self, tiles: &[TileId]) -> Board {
        self.board(tiles).with_plain_q(self.scorer.rules().plain_q())
    }

    /// Lays the included words among the kept tiles, in a way that the dice can show.
    fn layout(&self, random: &mut Random, allowed: u64) -> Option<Vec<Option<TileId>>> {
        let kept_alone: Vec<_> = self.kept.iter().map(|tile| tile.unwrap_or(BLOCKED)).collect();
        let words = &self
            .missing(&kept_alone)
            .filter_map(|word| tiles_of(word, self.scorer.rules().plain_q()))
            .collect::<Vec<_>>();
        let (size, language, letters) = (self.size, self.scorer.language(), self.scorer.letters());
        // A blocked cell, or a tile of several letters, is a hole to the words.
        let letter = |tile: TileId| letters.get(usize::from(tile)).copied().unwrap_or(HOLE);
        let kept = &self.kept.iter().map(|tile| tile.map(letter)).collect::<Vec<_>>();
        let placing = Placing { words, kept, size, language, boards: 1, most_on_a_board: usize::MAX, screen: None };
        let mut effort = 0;
        while let Some(left) = allowed.checked_sub(effort) {
            let cells = placing.run(random, &mut effort, left)?.pop()?.cells;
            let tile = |letter| self.palette.find(Tile::of_letter(letter));
            let layout: Vec<_> = self.kept.iter().zip(cells).map(|(kept, cell)| kept.or_else(|| tile(cell?))).collect();
            if self.can_show(&layout) {
                return Some(layout);
            }
        }
        None
    }

    /// A board after one kind of change.
    fn with_change(&self, tiles: &[TileId], change: Change, random: &mut Random) -> Option<Vec<TileId>> {
        let (mut tiles, cell) = (tiles.to_vec(), *self.free.get(random.below(self.free.len()))?);
        match change {
            Change::Replace => tiles[cell] = self.any_tile(random),
            Change::SwapNeighbours => tiles.swap(cell, self.any_neighbour(cell, random)?),
            Change::SwapAny => tiles.swap(cell, *random.pick(&self.free)),
            Change::Push => {
                tiles.swap(cell, self.any_neighbour(cell, random)?);
                tiles[cell] = self.any_tile(random);
            }
            Change::MirrorLine => Lines::one(self.size, random).mirror(&mut tiles),
            Change::MirrorSide => Lines::side(self.size, random).mirror(&mut tiles),
            Change::RollLine => Lines::one(self.size, random).roll(&mut tiles, random),
            Change::RollSide => Lines::side(self.size, random).roll(&mut tiles, random),
            Change::RollAll => Lines::all(self.size, random).roll(&mut tiles, random),
        }
        Some(tiles)
    }

    /// A face of the dice, or without dice a letter.
    fn any_tile(&self, random: &mut Random) -> TileId {
        match &self.supply {
            Some(supply) => supply.any_face(random),
            None => *random.pick(&self.letters),
        }
    }

    /// One of the cells that touch a cell, if any does.
    fn any_neighbour(&self, cell: usize, random: &mut Random) -> Option<usize> {
        let near: Vec<_> = self.size.neighbours(self.size.cell(cell)).collect();
        near.get(random.below(near.len())).map(|&other| self.size.index(other))
    }

    /// A board on which one end of an included word, or all of it, takes another way.
    ///
    /// The word's tiles are swapped into their new cells, so the board keeps the same tiles.
    fn with_word_moved(&self, tiles: &[TileId], mut path: Vec<Cell>, random: &mut Random) -> Option<Vec<TileId>> {
        if random.below(2) == 0 {
            path.reverse();
        }
        let mut tiles = tiles.to_vec();
        for step in random.below(path.len())..path.len() {
            let mut open: Vec<Cell> = match step {
                0 => self.size.cells().collect(),
                _ => self.size.neighbours(path[step - 1]).collect(),
            };
            open.retain(|cell| !path[..step].contains(cell));
            let (from, to) = (path[step], *open.get(random.below(open.len()))?);
            tiles.swap(self.size.index(from), self.size.index(to));
            path.iter_mut().filter(|cell| **cell == to).for_each(|cell| *cell = from);
            path[step] = to;
        }
        Some(tiles)
    }
}

/// How much coarser the steps are for some included words. The more cells they take, the fewer small steps keep them.
fn stiffness(included: &[String], size: Size) -> f64 {
    let letters: usize = included.iter().map(|word| word.chars().count()).sum();
    let share = (letters as f64 / size.area() as f64).min(1.0);
    1.0 + (MAX_STIFFNESS - 1.0) * share * share
}
