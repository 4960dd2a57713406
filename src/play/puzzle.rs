//! What the player reads of a puzzle.

use crate::console::Look;
use crate::game::Puzzle;
use crate::learn::Game;
use crate::store::calendar;
use crate::text::counted;

/// The task.
pub(super) const ABOUT: &str = "Find every common word; rare and borderline ones are a bonus. A die that no word \
                                still needs turns small. Ctrl-C puts the puzzle aside for later.";

/// How many words are found.
pub(super) fn count(puzzle: &Puzzle) -> String {
    format!("{} of {}", puzzle.found, puzzle.total)
}

/// The words that are left, by length.
pub(super) fn left(look: Look, puzzle: &Puzzle) -> String {
    if puzzle.left.is_empty() {
        return "You have cleared the puzzle! Go on for bonus words, or end with an empty line.".into();
    }
    let lengths = puzzle.left.iter().map(|&[length, words]| format!("{words} of {}", counted(length, "letter")));
    let starts =
        if puzzle.starts.is_some() { "\nA raised number says how many of them start on that die." } else { "" };
    look.listed("Words left", lengths) + starts
}

/// The result of a daily puzzle, which gives away no word.
pub(super) fn to_share(game: &Game) -> Option<String> {
    let date = calendar::day(game.day.filter(|_| game.spec.rules.is_puzzle())?);
    let (found, total) = (game.common_found, game.common_total);
    let (bonus, hinted) = (game.words.count().saturating_sub(found), game.hinted.count());
    Some(format!("To share: Boggle puzzle {date}: {found} of {total}, {bonus} bonus, {hinted} hinted"))
}
