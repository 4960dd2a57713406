//! Boards for a spelling list: as few and as small as hold it, and clean but for the words themselves.

use super::place::{Placement, Placing, tiles_of};
use super::screen::Screen;
use crate::board::{Board, Dice, MAX_SIDE, Size};
use crate::error::{Problem, Result, Unmet};
use crate::phrase::Phrase;
use crate::random::Random;
use crate::rules::Rules;
use crate::score::solve_once;
use crate::text::excerpt;
use crate::words::{Lexicon, SpellingList, SpellingWord, Vocabulary};

/// The sizes to choose from. On a larger board, a child loses the way.
const SIZES: [Size; 3] = [Size::square(4), Size::square(5), Size::square(6)];
/// The most words that a child is asked to find on a board of those sizes.
const MOST_WORDS: usize = 12;
/// The most letters that words were seen to have for each cell that they share. Tighter fits are not tried.
const LETTERS_PER_CELL: f32 = 2.3;
/// The effort of trying one size and one number of boards, for each board.
const EFFORT_PER_BOARD: u64 = 3_000_000;
/// How many common words a board should have besides its spelling words, so that the highest goal can be reached.
const OTHER_WORDS: usize = 20;
/// How often the empty cells are filled in the hope of that.
const FILLINGS: usize = 12;
/// How many faces are rolled for an empty cell before the filling starts again.
const ROLLS_PER_CELL: usize = 60;

/// A board, and the spelling words that it was made to hold.
#[derive(Clone, Debug)]
pub struct SpellingBoard {
    /// The board.
    pub board: Board,
    /// In the order of their list.
    pub words: Vec<SpellingWord>,
}

/// Makes the boards of one spelling list.
#[derive(Debug)]
pub struct Speller {
    words: Vec<SpellingWord>,
    tiles: Vec<Vec<char>>,
    sizes: Vec<Size>,
    screen: Screen,
    lexicon: Lexicon,
    dice: Dice,
    /// The rules that the boards are for. Q is plain if a word needs that.
    pub rules: Rules,
    /// What the teacher should know, besides the list's own notes.
    pub notes: Vec<Phrase>,
}

impl Speller {
    /// Prepares for a list, on one size of board or on whichever suits it. A word that cannot fit gets a note.
    pub fn new(list: &SpellingList, vocabulary: &Vocabulary, rules: Rules, size: Option<Size>) -> Result<Self> {
        let size = size.map(|size| size.at_most(MAX_SIDE, "a board for a spelling list")).transpose()?;
        let (sizes, mut notes) = (size.map_or(SIZES.into(), |size| vec![size]), Vec::new());
        let bare_q = list.words.iter().find(|word| tiles_of(&word.letters, rules.plain_q()).is_none());
        notes.extend(bare_q.map(|word| Phrase::HasBareQ { text: excerpt(&word.written) }));
        let (rules, largest) = (rules.with_plain_q(rules.plain_q() || bare_q.is_some()), sizes[sizes.len() - 1]);

        let mut words: Vec<_> = list
            .words
            .iter()
            .filter_map(|word| Some((word.clone(), tiles_of(&word.letters, rules.plain_q())?)))
            .collect();
        for (word, _) in words.extract_if(.., |(_, tiles)| tiles.len() > largest.area()) {
            notes.push(Phrase::TooLongForBoard { text: excerpt(&word.written), size: largest.to_string() });
        }
        if words.is_empty() {
            return Err(Phrase::NoRoomForWords { size: largest.to_string() }.into());
        }
        let (words, tiles): (Vec<SpellingWord>, _) = words.into_iter().unzip();
        let asked: Vec<String> = words.iter().map(|word| word.letters.clone()).collect();
        let (screen, lexicon) = (Screen::new(&vocabulary.screened(), &asked, rules)?, vocabulary.lexicon().clone());
        Ok(Self { words, tiles, sizes, screen, dice: Dice::suited_to(SIZES[0], &lexicon), lexicon, rules, notes })
    }

    /// Some different sets of boards, one after the other. Each word is on one board of each set.
    pub fn boards(&self, seed: u64, sets: usize) -> Result<Vec<SpellingBoard>> {
        let sets = (0..sets as u64).map(|set| self.set(Random::stream(seed, set)));
        Ok(sets.collect::<Result<Vec<_>>>()?.concat())
    }

    /// The fewest boards that hold the words, in the smallest size that then does.
    fn set(&self, mut random: Random) -> Result<Vec<SpellingBoard>> {
        let mut count = 1;
        loop {
            if let Some(boards) = self.sizes.iter().find_map(|&size| self.try_on(count, size, &mut random)) {
                return Ok(boards);
            }
            if count >= self.words.len() {
                let size = self.sizes[self.sizes.len() - 1].to_string();
                return Err(Problem::NoSuchBoard { size, unmet: Unmet::Clean }.into());
            }
            count = self.words.len().min(count + 1 + count / 6);
        }
    }

    /// The words on so many boards of a size, shared out evenly, if they can be made to fit.
    fn try_on(&self, boards: usize, size: Size, random: &mut Random) -> Option<Vec<SpellingBoard>> {
        let comfortable = (size.area() / 2).clamp(1, MOST_WORDS.max(size.area() / 3));
        let most_on_a_board = comfortable.min(self.words.len().div_ceil(boards) + 1);
        let letters: usize = self.tiles.iter().map(Vec::len).sum();
        if self.words.len() > boards * most_on_a_board
            || letters as f32 > LETTERS_PER_CELL * (boards * size.area()) as f32
            || self.tiles.iter().any(|tiles| tiles.len() > size.area())
        {
            return None;
        }
        let (words, language, screen) = (&self.tiles, self.lexicon.language(), Some(&self.screen));
        let placing = Placing { words, kept: &[], size, language, boards, most_on_a_board, screen };
        let mut layouts = placing.run(random, &mut 0, EFFORT_PER_BOARD * boards as u64)?;
        layouts.retain(|layout| !layout.laid.is_empty());
        for layout in layouts.iter_mut() {
            layout.laid.sort();
        }
        layouts.sort_by_key(|layout| layout.laid[0].0);
        let finish = |layout: &Placement| {
            let words = layout.laid.iter().map(|&(word, _)| self.words[word].clone()).collect();
            Some(SpellingBoard { board: self.best_filling(layout, size, random)?, words })
        };
        layouts.iter().map(finish).collect()
    }

    /// A layout with its empty cells filled: the first filling with enough other words, or else the richest.
    fn best_filling(&self, layout: &Placement, size: Size, random: &mut Random) -> Option<Board> {
        let mut best: Option<(usize, Board)> = None;
        for board in (0..FILLINGS).filter_map(|_| self.filling(layout.clone(), size, random)) {
            let solution = solve_once(&board, &self.lexicon, self.rules).ok()?;
            let common = solution.words().iter().filter(|word| word.is_common()).count();
            if common >= layout.laid.len() + OTHER_WORDS {
                return Some(board);
            }
            best = best.filter(|&(most, _)| most >= common).or(Some((common, board)));
        }
        best.map(|(_, board)| board)
    }

    /// Rolls a die for each empty cell, again and again if its face would spoil the board.
    fn filling(&self, mut layout: Placement, size: Size, random: &mut Random) -> Option<Board> {
        let language = self.lexicon.language();
        for cell in 0..size.area() {
            if layout.cells[cell].is_none() {
                (0..ROLLS_PER_CELL).find(|_| {
                    layout.cells[cell] = self.dice.any_face(random).letters().chars().next();
                    layout.cells[cell].is_some() && self.screen.passes(&layout.board(size, language))
                })?;
            }
        }
        Some(layout.board(size, language))
    }
}
