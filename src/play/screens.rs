//! What the player reads and sees at each point of a game.

use std::time::Duration;

use super::puzzle;
use super::seats::{COMPUTER, PLAYER, opponent_of, takes_time};
use crate::board::{Board, SmallPrint};
use crate::console::{Look, Tone};
use crate::draw::Scene;
use crate::game::{Opponent, Refusal, RefusalKind, Round, Share};
use crate::rules::Sharing;
use crate::solve::Word;
use crate::text::{counted, excerpt, minutes};

/// The title, and two lines on how to play. What sets a game apart, such as a clock or a rival, follows them.
pub(super) fn title(look: Look, round: &Round) -> String {
    let (rules, opponent) = (round.rules(), opponent_of(round).unwrap_or(Opponent::None));
    let drilled: Vec<String> = round.drill_words().map(|word| word.length().to_string()).collect();
    let mut title = format!(
        "{}\nSpell words of {} or more from dice that touch, each die once a word.\n\
         Type one word a line, or ? for help. An empty line ends your turn.",
        look.paint(Tone::Accent, "BOGGLE"),
        counted(rules.min_length(), "letter"),
    );
    let extras = [
        rules.time_limit().map(|time| format!("You have {}.", minutes(time))),
        rules.clock().described().1.map(|about| about.to_string()),
        round.tile_points().map(|_| "Each die shows its points, and long words earn more.".into()),
        takes_time(opponent).then(|| match opponent {
            Opponent::Matched => "The computer follows your rating.".into(),
            _ => format!("The computer plays at {} level.", opponent.name()),
        }),
        (rules.sharing() == Sharing::Cancels && opponent != Opponent::None).then(|| "Shared words cancel.".into()),
        rules.is_puzzle().then(|| puzzle::ABOUT.into()),
        (!drilled.is_empty())
            .then(|| format!("Words that you have missed are here, of {} letters.", drilled.join(", "))),
    ];
    if extras.iter().any(Option::is_some) {
        title = title + "\n" + &look.wrapped(&extras.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }
    title
}

/// The board, with its written form beside it so that it can be played again.
pub(super) fn board(look: Look, board: &Board, marks: &[SmallPrint]) -> String {
    format!("\n{}  {}\n", look.marked_board(board, &[], marks), look.paint(Tone::Faint, board))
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
            let drilled =
                if round.drill_words().any(|other| other == word) { " (one that you had missed)" } else { "" };
            let standing = match round.puzzle(PLAYER) {
                Some(puzzle) => format!("{}{}", if word.is_common() { "" } else { "Bonus! " }, puzzle::count(&puzzle)),
                None => format!("Score: {}", player.points()),
            };
            format!("{}{hinted}{drilled}  {standing}", look.paint(Tone::Good, earned(round, word)))
        }
        Err(refusal) => {
            format!("{}: {refusal}.", look.paint(Tone::Bad, round.board().language().upper(&excerpt(typed))))
        }
    }
}

/// The line that follows a wrong guess, where those are counted.
pub(super) fn strikes(look: Look, left: usize) -> String {
    match left {
        0 => look.paint(Tone::Bad, "That was your last wrong guess."),
        1 => "One more wrong guess ends your turn.".into(),
        _ => format!("{left} more wrong guesses end your turn."),
    }
}

/// The line that ends a timed round, which refuses whatever was half typed.
pub(super) fn time_is_up(look: Look, round: &Round, unfinished: &str) -> String {
    match unfinished.trim() {
        "" => look.paint(Tone::Bad, format_args!("Your {}.", RefusalKind::TimeIsUp.label())),
        typed => verdict(look, round, typed, &Err(Refusal::time_is_up())),
    }
}

/// The window, with nothing lit.
pub(super) fn scene(round: &Round, elapsed: Duration) -> Scene {
    let mut scene = Scene::new(round.board().clone());
    let score = || format!("Score: {}", round.seat(PLAYER).points());
    scene.heading = round.puzzle(PLAYER).map_or_else(score, |puzzle| puzzle::count(&puzzle));
    let strikes = round.strikes_left(PLAYER).map(|left| "♥".repeat(left));
    scene.aside = strikes.into_iter().chain(round.time_left(elapsed).map(minutes)).collect::<Vec<_>>().join(" ");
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
pub(super) fn ending(look: Look, round: &Round) -> String {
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
    let mut lines = vec![format!(
        "\n{}\n\n{}\n",
        look.paint(Tone::Strong, heading),
        look.words_by_length(words, round.rules(), mark)
    )];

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
    let (found, missed): (Vec<&Word>, _) = round.drill_words().partition(|word| player.has(word.letters()));
    for (label, words) in [("Drilled and found", found), ("Drilled, and to come again", missed)] {
        if !words.is_empty() {
            lines.push(look.listed(label, words.iter().map(|word| word.text())));
        }
    }
    lines.join("\n")
}
