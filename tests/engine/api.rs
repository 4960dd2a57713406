//! The public API of every release so far. If this stops compiling, someone's program has too: only ever add to it.

#![allow(clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range, RangeFrom};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use boggle::*;

/// Checks that each function has exactly this type.
macro_rules! signatures {
    ($($function:expr => $signature:ty;)*) => { $(const _: $signature = $function;)* };
}

/// Checks that each type has these traits.
macro_rules! traits {
    ($([$($bounds:tt)*]: $types:tt;)*) => { $(traits!(@one [$($bounds)*] $types);)* };
    (@one [$($bounds:tt)*] ($($type:ty),*)) => {
        const _: fn() = || {
            fn has<T: $($bounds)*>() {}
            $(has::<$type>();)*
        };
    };
}

type Words = Vec<String>;

signatures! {
    find_words => fn(&Board, &Lexicon, Rules) -> Result<Solution>;
    Board::parse => fn(&str, Language, Option<Size>) -> Result<Board>;
    Board::size => fn(&Board) -> Size;
    Board::language => fn(&Board) -> Language;
    Board::get => fn(&Board, Cell) -> Option<&Tile>;
    |board| board.rows().collect() => fn(&Board) -> Vec<&[Tile]>;
    Tile::letters => fn(&Tile) -> &str;
    Tile::is_blocked => fn(&Tile) -> bool;
    Cell::new => fn(usize, usize) -> Cell;
    [Cell::row, Cell::column] => [fn(Cell) -> usize; 2];
    Cell::touches => fn(Cell, Cell) -> bool;
    Size::new => fn(usize, usize) -> Result<Size>;
    [Size::rows, Size::columns, Size::area] => [fn(Size) -> usize; 3];
    [Dice::named, Dice::parse] => [fn(&str, Language) -> Result<Dice>; 2];
    Dice::read_from => fn(PathBuf, Language) -> Result<Dice>;
    Dice::suited_to => fn(Size, &Lexicon) -> Dice;
    Dice::size => fn(&Dice) -> Result<Size>;
    Dice::roll => fn(&Dice, Size, u64) -> Board;

    [Language::code, Language::name] => [fn(Language) -> &'static str; 2];
    || Language::all().collect() => fn() -> Vec<Language>;
    Lexicon::english => fn() -> Lexicon;
    Lexicon::built_in => fn(Language) -> Option<Lexicon>;
    Lexicon::read_from => fn(PathBuf) -> Result<Lexicon>;
    Lexicon::from_words => fn(Language, Words) -> Lexicon;
    [Lexicon::with_words, Lexicon::without_words] => [fn(&Lexicon, Words) -> Lexicon; 2];
    [Lexicon::contains, Lexicon::contains_prefix] => [fn(&Lexicon, &str) -> bool; 2];
    Lexicon::language => fn(&Lexicon) -> Language;
    |lexicon| lexicon.words().collect() => fn(&Lexicon) -> Vec<&str>;
    ListReader::new => fn() -> ListReader;
    ListReader::language => fn(ListReader, Language) -> ListReader;
    ListReader::form => fn(ListReader, ListForm) -> ListReader;
    ListReader::read => fn(ListReader, PathBuf) -> Result<(Lexicon, ListReport)>;
    ListReader::parse => fn(ListReader, &str) -> Result<(Lexicon, ListReport)>;
    ListReport::skipped => fn(&ListReport) -> usize;
    [ListForm::Words, ListForm::First, ListForm::Last] => [ListForm; 3];

    [Rules::SOLO, Rules::CLASSIC, Rules::BIG, Rules::SUPER_BIG, Rules::STANFORD, Rules::WORD_HUNT] => [Rules; 6];
    Rules::PUZZLE => Rules;
    Rules::name => fn(Rules) -> &'static str;
    Rules::size => fn(Rules) -> Size;
    Rules::min_length => fn(Rules) -> usize;
    Rules::plain_q => fn(Rules) -> bool;
    Rules::time_limit => fn(Rules) -> Option<Duration>;
    Rules::points => fn(Rules, usize) -> u32;
    Rules::with_size => fn(Rules, Size) -> Rules;
    Rules::with_min_length => fn(Rules, usize) -> Rules;
    Rules::with_scoring => fn(Rules, Rules) -> Rules;
    Rules::with_plain_q => fn(Rules, bool) -> Rules;
    Rules::with_time_limit => fn(Rules, Duration) -> Rules;
    [Opponent::None, Opponent::Beginner, Opponent::Casual, Opponent::Expert, Opponent::Perfect] => [Opponent; 5];
    Opponent::Matched => Opponent;
    Opponent::name => fn(Opponent) -> &'static str;
    Opponent::usual_for => fn(Rules) -> Opponent;

    Solution::board => fn(&Solution) -> &Board;
    Solution::words => fn(&Solution) -> &[Word];
    Solution::points => fn(&Solution) -> u64;
    Solution::get => for<'a> fn(&'a Solution, &str) -> Option<&'a Word>;
    [Word::text, Word::letters] => [fn(&Word) -> &str; 2];
    Word::length => fn(&Word) -> usize;
    Word::points => fn(&Word) -> u32;
    Word::path => fn(&Word) -> &[Cell];
    Word::is_common => fn(&Word) -> bool;
    Scorer::new => fn(&Lexicon, Rules) -> Result<Scorer>;
    Scorer::score => fn(&Scorer, &Board) -> Result<Score>;
    Scorer::solve => fn(&Scorer, &Board) -> Result<Solution>;
    |scorer, boards| scorer.score_all(boards).chain(scorer.score_all(boards.to_vec())).collect() => fn(&Scorer, &[Board]) -> Result<Vec<Score>>;
    Score::words => fn(Score) -> usize;
    Score::points => fn(Score) -> u64;
    |solution| solution.into() => fn(&Solution) -> Score;

    BestSearch::new => fn(&'static Scorer, Size) -> BestSearch<'static>;
    [BestSearch::seed, BestSearch::target] => [fn(BestSearch<'static>, u64) -> BestSearch<'static>; 2];
    BestSearch::threads => fn(BestSearch<'static>, NonZeroUsize) -> BestSearch<'static>;
    BestSearch::run => fn(BestSearch<'static>, Box<dyn FnMut(&Best) -> ControlFlow<()>>) -> Result<Best>;
    Best::board => fn(&Best) -> &Board;
    Best::score => fn(&Best) -> Score;
    Best::boards_tried => fn(&Best) -> u64;
    Conditions::new => fn() -> Conditions;
    [Conditions::words, Conditions::common_words] => [fn(Conditions, Range<u64>) -> Conditions; 2];
    Conditions::points => fn(Conditions, RangeFrom<u64>) -> Conditions;
    Conditions::difficulty => fn(Conditions, Difficulty) -> Conditions;
    Conditions::longest => fn(Conditions, usize) -> Conditions;
    [Conditions::no_dead_tiles, Conditions::clean] => [fn(Conditions) -> Conditions; 2];
    [Conditions::avoid, Conditions::include] => [fn(Conditions, Words) -> Conditions; 2];
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] => [Difficulty; 3];
    Generator::new => fn(&Lexicon, Rules, &Dice, &Conditions) -> Result<Generator>;
    Generator::board => fn(&Generator, u64) -> Result<Generated>;
    Generator::boards => fn(&Generator, u64, usize, NonZeroUsize) -> Result<Vec<Generated>>;
    Generated::board => fn(&Generated) -> &Board;
    Generated::is_roll => fn(&Generated) -> bool;

    Round::new => fn(&Board, &Lexicon, Rules) -> Result<Round>;
    Round::seat_player => fn(&mut Round) -> SeatId;
    Round::seat_opponent => fn(&mut Round, Opponent, u64) -> SeatId;
    Round::guess => fn(&mut Round, SeatId, &str, Duration) -> Result<Word, Refusal>;
    Round::hint => fn(&mut Round, SeatId, Duration) -> Option<Hint>;
    |round, seat| round.words(seat).collect() => fn(&Round, SeatId) -> Vec<&Word>;
    Round::score => fn(&Round, SeatId) -> u64;
    Round::winners => fn(&Round) -> Vec<SeatId>;
    Round::solution => fn(&Round) -> &Solution;
    Round::time_left => fn(&Round, Duration) -> Option<Duration>;
    Hint::path => fn(&Hint) -> &[Cell];
    Refusal::kind => fn(&Refusal) -> RefusalKind;
    { use RefusalKind::*; [TimeIsUp, TooShort, NotInDictionary, AlreadyFound, NotOnBoard] } => [RefusalKind; 5];

    Error::kind => fn(&Error) -> ErrorKind;
    Error::path => fn(&Error) -> Option<&Path>;
    Error::line => fn(&Error) -> Option<usize>;
    { use ErrorKind::*; [Io, Board, Dice, WordList, Setting, Limit, Conditions] } => [ErrorKind; 7];
}

traits! {
    [Copy + Eq + Hash + Ord + Debug + Send + Sync]: (Cell, Tile);
    [Copy + Eq + Hash + Debug + Send + Sync]: (Size, Language, Rules, ListForm, Opponent, Difficulty, Score, ErrorKind);
    [Clone + Eq + Debug + Send + Sync]: (Board, Dice, Solution, Word, Best, Conditions, Generated);
    [Clone + Debug + Send + Sync]: (Lexicon, ListReport);
    [Copy + Debug + Send + Sync]: (ListReader, BestSearch<'static>);
    [Debug + Send + Sync]: (Scorer, Generator);
    [Default]: (Dice, Language, Lexicon, ListReader, ListReport, Rules, Score, Conditions);
    [FromStr<Err = Error>]: (Board, Size, Language, Rules, ListForm, Opponent, Difficulty);
    [Display]: (Board, Size, ListReport);
    [Hash]: (Board);
    [Clone + Debug + Send + Sync]: (Round);
    [Copy + Eq + Hash + Debug + Send + Sync]: (SeatId, RefusalKind);
    [Ord]: (SeatId);
    [Clone + Eq + Debug + Display + Send + Sync]: (Hint, Refusal);
    [std::error::Error]: (Refusal);
    [std::error::Error + From<std::io::Error> + Send + Sync + 'static]: (Error);
}

#[cfg(feature = "play")]
mod play {
    use super::*;

    type Game = Boggle<'static>;
    type Builder = BoggleBuilder<'static>;

    signatures! {
        Game::new => fn() -> Game;
        Game::builder => fn() -> Builder;
        Game::play_game => fn(&mut Game);
        [Game::try_play_game, Game::user_turn] => [fn(&mut Game) -> Result<Outcome>; 2];
        Game::board => for<'a> fn(&'a Game) -> &'a Board;
        Game::computer_turn => for<'a> fn(&'a mut Game) -> Result<&'a Solution>;
        Game::read_dice_file => fn(&mut Game, PathBuf) -> Result<()>;
        Game::roll_dice_configuration => fn(&mut Game) -> String;
        Builder::board => fn(Builder, &'static str) -> Builder;
        Builder::board => fn(Builder, Board) -> Builder;
        Builder::lexicon => fn(Builder, Lexicon) -> Builder;
        Builder::rules => fn(Builder, Rules) -> Builder;
        Builder::size => fn(Builder, Size) -> Builder;
        Builder::opponent => fn(Builder, Opponent) -> Builder;
        Builder::conditions => fn(Builder, Conditions) -> Builder;
        Builder::history => fn(Builder, PathBuf) -> Builder;
        Builder::dice => fn(Builder, Dice) -> Builder;
        Builder::seed => fn(Builder, u64) -> Builder;
        Builder::input => fn(Builder, &'static [u8]) -> Builder;
        Builder::output => fn(Builder, Vec<u8>) -> Builder;
        Builder::window => fn(Builder, bool) -> Builder;
        Builder::build => fn(Builder) -> Result<Game>;
        BoggleLayout::new => fn(usize, &str) -> Result<BoggleLayout>;
        BoggleLayout::board => fn(&BoggleLayout) -> &Board;
        BoggleLayout::wait_until_closed => fn(&BoggleLayout);
        Outcome::words => fn(&Outcome) -> &[Word];
        [Outcome::player_score, Outcome::computer_score] => [fn(&Outcome) -> u64; 2];
        Outcome::was_interrupted => fn(&Outcome) -> bool;
    }

    traits! {
        [Default + Debug + Send]: (Game, Builder);
        [Clone + Eq + Debug + Send + Sync]: (Outcome);
        [Display + Debug]: (BoggleLayout);
    }
}
