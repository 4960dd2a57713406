//! Whether a set of dice can show some tiles all at once.

use super::palette::{Palette, TileId};
use crate::board::Dice;
use crate::error::Result;
use crate::random::Random;

/// Dice to fill a board with. A board with more cells than there are dice gets the whole set again, as often as it needs.
#[derive(Debug)]
pub(super) struct Supply {
    dice: Vec<Vec<TileId>>,
    /// The dice that have each tile.
    dice_with: Vec<Vec<usize>>,
}

impl Supply {
    /// Enough of some dice for so many cells.
    pub(super) fn new(set: &Dice, cells: usize, palette: &mut Palette) -> Result<Self> {
        let copies = set.each().cycle().take(cells.next_multiple_of(set.each().len()));
        let dice: Vec<Vec<_>> =
            copies.map(|faces| faces.iter().map(|&face| palette.id_of(face)).collect()).collect::<Result<_>>()?;
        let dice_with = |tile| (0..dice.len()).filter(|&die| dice[die].contains(&tile)).collect();
        Ok(Self { dice_with: (0..=TileId::MAX).map(dice_with).collect(), dice })
    }

    /// Rolls one of the dice.
    pub(super) fn any_face(&self, random: &mut Random) -> TileId {
        let faces = random.pick(&self.dice);
        *random.pick(faces)
    }

    /// Whether each tile can have a die of its own.
    pub(super) fn can_show(&self, tiles: impl Iterator<Item = TileId>) -> bool {
        self.assign(tiles).is_some()
    }

    /// Rolls the dice that some tiles leave over, in a random order. `None` if the dice cannot show those tiles.
    pub(super) fn roll_the_rest(
        &self,
        tiles: impl Iterator<Item = TileId>,
        random: &mut Random,
    ) -> Option<Vec<TileId>> {
        let unused = self.dice.iter().zip(self.assign(tiles)?).filter(|(_, shown)| shown.is_none());
        let mut rolled: Vec<_> = unused.map(|(faces, _)| *random.pick(faces)).collect();
        random.shuffle(&mut rolled);
        Some(rolled)
    }

    /// The tile that each die shows, if every tile gets one.
    fn assign(&self, mut tiles: impl Iterator<Item = TileId>) -> Option<Vec<Option<TileId>>> {
        let mut shown = vec![None; self.dice.len()];
        tiles.all(|tile| self.find_die(tile, &mut shown, &mut [false; 256])).then_some(shown)
    }

    /// Gives a tile a free die, or else one whose own tile can move to another. No tile is asked to move twice.
    fn find_die(&self, tile: TileId, shown: &mut [Option<TileId>], is_asked: &mut [bool; 256]) -> bool {
        if std::mem::replace(&mut is_asked[usize::from(tile)], true) {
            return false;
        }
        let dice = || self.dice_with[usize::from(tile)].iter().copied();
        let free = dice().find(|&die| shown[die].is_none());
        let die =
            free.or_else(|| dice().find(|&die| shown[die].is_some_and(|other| self.find_die(other, shown, is_asked))));
        die.map(|die| shown[die] = Some(tile)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;
    use crate::rules::Rules;
    use crate::score::Scorer;
    use crate::words::{Language, Lexicon};

    /// Tries every way to give the tiles the dice.
    fn fits(tiles: &[TileId], dice: &[Vec<TileId>]) -> bool {
        let without = |die| [&dice[..die], &dice[die + 1..]].concat();
        tiles.is_empty() || (0..dice.len()).any(|die| dice[die].contains(&tiles[0]) && fits(&tiles[1..], &without(die)))
    }

    #[test]
    fn the_dice_can_show_just_what_trying_every_way_says() {
        let scorer = Scorer::new(&Lexicon::from_words(Language::default(), ["cat"]), Rules::CLASSIC).unwrap();
        let text = "AAAABB\nBBBBCC\nCCCCDD\nAAAAAA\nDDEEEE\nABCDEF\n";
        let (dice, _) = crate::board::dice_in(text, Language::default(), Size::square(4)).unwrap();
        let (supply, mut random) = (Supply::new(&dice, 6, &mut Palette::new(&scorer)).unwrap(), Random::new(1));
        let mut is_shown = |_: &usize| {
            let tiles: Vec<_> = (0..6).map(|_| random.below(6) as TileId).collect();
            assert_eq!(supply.can_show(tiles.iter().copied()), fits(&tiles, &supply.dice), "{tiles:?}");
            supply.can_show(tiles.into_iter())
        };
        assert!((100..1900).contains(&(0..2000).filter(|number| is_shown(number)).count()));
    }
}
