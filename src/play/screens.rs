//! What the player reads and sees at each point of a game.

use super::{COMPUTER, PLAYER};
use crate::board::Board;
use crate::console::{Look, Tone};
use crate::draw::Scene;
use crate::game::{Round, Verdict};
use crate::rules::Rules;
use crate::solve::Word;
use crate::text::{counted, excerpt, is_blank};

/// The title, and two lines on how to play.
pub(super) fn title(look: Look, rules: Rules) -> String {
    format!(
        "{}\nSpell words of {} or more from dice that touch, each die once a word.\n\
         Type one word a line. An empty line ends your turn.",
        look.paint(Tone::Accent, "BOGGLE"),
        counted(rules.min_length(), "letter"),
    )
}

/// The board, with its written form beside it so that it can be played again.
pub(super) fn board(look: Look, board: &Board) -> String {
    format!("\n{}  {}\n", look.board(board, &[]), look.paint(Tone::Faint, board))
}

/// The one line that answers a guess.
pub(super) fn verdict(look: Look, round: &Round, typed: &str, verdict: &Verdict) -> String {
    let language = round.board().language();
    match verdict {
        Ok(word) => {
            let earned = look.paint(Tone::Good, format_args!("{} +{}", language.upper(word.text()), word.points()));
            format!("{earned}  Score: {}", round.seats()[PLAYER].score())
        }
        Err(refusal) => {
            format!("{}: {refusal}.", look.paint(Tone::Bad, language.upper(&excerpt(typed.trim_matches(is_blank)))))
        }
    }
}

/// The window: the score, and the path of the last good word.
pub(super) fn scene(round: &Round) -> Scene {
    let player = &round.seats()[PLAYER];
    let mut scene = Scene::new(round.board().clone());
    scene.heading = format!("Score: {}", player.score());
    scene.caption = "Type your words in the console".into();
    if let Some(word) = player.words().next_back() {
        scene.path = word.path().to_vec();
        scene.caption = format!("{} +{}", round.board().language().upper(word.text()), word.points());
    }
    scene
}

/// All the computer's words, then the scores.
pub(super) fn ending(look: Look, round: &Round) -> String {
    let words = round.solution().words();
    let player = &round.seats()[PLAYER];
    let mark = |word: &Word| player.has(word).then_some(('*', Tone::Good));
    let heading = format!("The computer found {}. Yours are marked *.", counted(words.len(), "word"));
    let (yours, computers) = (round.standing(PLAYER), round.standing(COMPUTER));
    let common = round.share(PLAYER, Word::is_common);
    let share = match common.total {
        0 => "None of this board's words is common.".into(),
        total => {
            format!("You found {} of the {} ({}%).", common.found, counted(total, "common word"), common.percent())
        }
    };
    format!(
        "\n{}\n\n{}\n\nYou:      {}\nComputer: {}, for the {} that you missed\n{share}",
        look.paint(Tone::Strong, heading),
        look.words_by_length(words, mark),
        look.paint(Tone::Good, counted(yours.points, "point")),
        look.paint(Tone::Strong, counted(computers.points, "point")),
        counted(computers.kept.len(), "word"),
    )
}
