//! What the player reads and sees at each point of a game.

use std::time::Duration;

use super::seats::{COMPUTER, PLAYER, opponent_of, takes_time};
use crate::board::{Board, Cell};
use crate::console::{Look, Tone};
use crate::draw::Scene;
use crate::game::{Opponent, Refusal, RefusalKind, Round, Share};
use crate::rules::Sharing;
use crate::solve::Word;
use crate::text::{counted, excerpt, minutes};

/// The title, and two lines on how to play. Any game but the plain one gets a third.
pub(super) fn title(look: Look, round: &Round) -> String {
    let (rules, opponent) = (round.rules(), opponent_of(round).unwrap_or(Opponent::None));
    let mut title = format!(
        "{}\nSpell words of {} or more from dice that touch, each die once a word.\n\
         Type one word a line, or ? for help. An empty line ends your turn.",
        look.paint(Tone::Accent, "BOGGLE"),
        counted(rules.min_length(), "letter"),
    );
    let extras = [
        rules.time_limit().map(|time| format!("You have {}.", minutes(time))),
        takes_time(opponent).then(|| format!("The computer plays at {} level.", opponent.name())),
        (rules.sharing() == Sharing::Cancels && opponent != Opponent::None).then(|| "Shared words cancel.".into()),
    ];
    if extras.iter().any(Option::is_some) {
        title = title + "\n" + &extras.into_iter().flatten().collect::<Vec<_>>().join(" ");
    }
    title
}

/// The board, with its written form beside it so that it can be played again.
pub(super) fn board(look: Look, board: &Board, lit: &[Cell]) -> String {
    format!("\n{}  {}\n", look.board(board, lit), look.paint(Tone::Faint, board))
}

/// A word and its points.
pub(super) fn earned(round: &Round, word: &Word) -> String {
    format!("{} +{}", round.board().language().upper(word.text()), word.points())
}

/// The one line that answers a guess.
pub(super) fn verdict(look: Look, round: &Round, typed: &str, verdict: &Result<Word, Refusal>) -> String {
    let player = round.seat(PLAYER);
    match verdict {
        Ok(word) => {
            let hinted = if player.had_hint_of(word) { " (hinted)" } else { "" };
            format!("{}{hinted}  Score: {}", look.paint(Tone::Good, earned(round, word)), player.points())
        }
        Err(refusal) => {
            format!("{}: {refusal}.", look.paint(Tone::Bad, round.board().language().upper(&excerpt(typed))))
        }
    }
}

/// The line that ends a timed round, which refuses whatever was half typed.
pub(super) fn time_is_up(look: Look, round: &Round, unfinished: &str) -> String {
    match unfinished.trim() {
        "" => look.paint(Tone::Bad, format_args!("Your {}.", RefusalKind::TimeIsUp.phrase())),
        typed => verdict(look, round, typed, &Err(RefusalKind::TimeIsUp.into())),
    }
}

/// The window, with nothing lit.
pub(super) fn scene(round: &Round, elapsed: Duration) -> Scene {
    let mut scene = Scene::new(round.board().clone());
    scene.heading = format!("Score: {}", round.seat(PLAYER).points());
    scene.aside = round.time_left(elapsed).map(minutes).unwrap_or_default();
    if let Some(count) = opponent_count(round, elapsed) {
        scene.heading += &format!(" · Computer: {count}");
    }
    scene.caption = "Type your words in the console".into();
    scene
}

/// How many words an opponent that takes its time has so far.
fn opponent_count(round: &Round, elapsed: Duration) -> Option<String> {
    opponent_of(round).filter(|&opponent| takes_time(opponent))?;
    Some(counted(round.seat(COMPUTER).count_at(elapsed), "word"))
}

/// The player's words so far.
pub(super) fn words(look: Look, round: &Round) -> String {
    let player = round.seat(PLAYER);
    let text = |word: &Word| format!("{}{}", word.text(), if player.had_hint_of(word) { "?" } else { "" });
    let totals =
        format!("You have {} for {}", counted(player.words().len(), "word"), counted(player.points(), "point"));
    look.listed(&totals, player.words().map(text))
}

/// The words found and left, by length.
pub(super) fn progress(look: Look, round: &Round, elapsed: Duration) -> String {
    let row = |label: String, counts: &dyn Fn(&Word) -> bool| {
        let (all, common) =
            (Share::of(round, PLAYER, counts), Share::of(round, PLAYER, |word| counts(word) && word.is_common()));
        (all.total > 0).then(|| format!("{label:>7} {:>6} {:>6} {:>12}", all.found, all.left(), common.left()))
    };
    let longest = round.solution().words().iter().map(Word::length).max().unwrap_or(0);
    let mut lines = vec![look.paint(Tone::Accent, "Letters  Found   Left  Common left")];
    lines.extend((1..=longest).filter_map(|length| row(length.to_string(), &|word| word.length() == length)));
    lines.extend(row("All".into(), &|_| true));
    lines.extend(opponent_count(round, elapsed).map(|count| format!("The computer has {count} so far.")));
    lines.join("\n")
}

/// All the board's words, then the scores.
pub(super) fn ending(look: Look, round: &Round, is_record: bool) -> String {
    let (words, player, opponent) = (round.solution().words(), round.seat(PLAYER), opponent_of(round));
    let has_rival = opponent.is_some_and(takes_time);
    let mark = |word: &Word| match (player.has(word.letters()), has_rival && round.seat(COMPUTER).has(word.letters())) {
        (true, _) if player.had_hint_of(word) => Some(('?', Tone::Good)),
        (true, _) => Some(('*', Tone::Good)),
        (false, true) => Some(('+', Tone::Accent)),
        (false, false) => None,
    };
    let heading = format!(
        "{} {}. Yours are marked *{}{}.",
        if opponent == Some(Opponent::Perfect) { "The computer found" } else { "The board has" },
        counted(words.len(), "word"),
        if player.had_hints() { " (? if hinted)" } else { "" },
        if has_rival { ", the computer's +" } else { "" },
    );
    let mut lines = vec![format!("\n{}\n\n{}\n", look.paint(Tone::Strong, heading), look.words_by_length(words, mark))];

    let (yours, computers) = (round.standing(PLAYER), round.standing(COMPUTER));
    if !yours.cancelled.is_empty() {
        lines.push(look.listed("Cancelled, since you both found them", yours.cancelled.iter().map(|word| word.text())));
    }
    lines.push(format!("You:      {}", look.paint(Tone::Good, counted(yours.points, "point"))));
    if opponent.is_some() {
        let (points, kept) =
            (look.paint(Tone::Strong, counted(computers.points, "point")), counted(computers.kept.len(), "word"));
        lines.push(match round.rules().sharing() {
            Sharing::AllKeep => format!("Computer: {points}, for {kept}"),
            _ if has_rival => format!("Computer: {points}, for {kept} that you missed"),
            _ => format!("Computer: {points}, for the {kept} that you missed"),
        });
    }
    let result = match round.winners()[..] {
        _ if opponent.is_none() => "",
        [PLAYER] => "You win! ",
        [COMPUTER] => "The computer wins. ",
        _ => "It is a tie. ",
    };
    let common = Share::of(round, PLAYER, Word::is_common);
    lines.push(match common.total {
        0 => format!("{result}None of this board's words is common."),
        total => format!(
            "{result}You found {} of the {} ({}%).",
            common.found,
            counted(total, "common word"),
            common.percent()
        ),
    });
    lines.extend(is_record.then(|| look.paint(Tone::Good, "That is a new record for these rules.")));
    lines.join("\n")
}
