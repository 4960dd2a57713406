//! What a page is told. Until a round is over, that holds no answer and no word of a rival.

use serde_json::{Value, json};

use super::protocol::MemberId;
use super::room::{Phase, Room};
use super::settings::Settings;
use super::table::{Deal, Member, Player};
use crate::board::{Board, Cell};
use crate::game::{Hint, Refusal, Round, Seat, SeatId};
use crate::solve::Word;

/// A path as `[row, column]` pairs.
fn path(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| [cell.row(), cell.column()]).collect::<Vec<_>>().into()
}

/// A word with its points and its path.
fn word(word: &Word) -> Value {
    json!({"word": word.text(), "points": word.points(), "path": path(word.path()), "common": word.is_common()})
}

/// A word that a seat found.
fn find(round: &Round, seat: SeatId, found: &Word) -> Value {
    let mut find = word(found);
    find["hinted"] = round.seats()[seat].had_hint_of(found).into();
    find
}

/// Each die's face, row by row. A blocked cell's is empty.
fn faces(board: &Board) -> Value {
    let faces: Vec<String> = board.cells().map(|cell| board.face(cell)).collect();
    faces.chunks(board.size().columns()).collect::<Vec<_>>().into()
}

/// The answer to a guess that was refused.
pub(super) fn refusal(guess: u64, refusal: &Refusal) -> Value {
    json!({"type": "verdict", "id": guess, "refusal": refusal.phrase(), "reason": refusal.to_string()})
}

/// The answer to a guess, if it was accepted.
pub(super) fn good_word(room: &Room, id: MemberId, guess: u64) -> Option<Value> {
    let (deal, round) = room.game()?;
    let seat = deal.seat_of(id)?;
    let found = round.seats()[seat].words().nth(*room.accepted.get(&(id, guess))?)?;
    Some(
        json!({"type": "verdict", "id": guess, "good": find(round, seat, found), "score": round.seats()[seat].score()}),
    )
}

/// A hint, or that there is none.
pub(super) fn hint(hint: Option<&Hint>) -> Value {
    let text = hint.map_or("No common word is left to hint at.".into(), ToString::to_string);
    json!({"type": "hint", "text": text, "path": path(hint.map_or(&[], |hint| &hint.path))})
}

/// How many words each player has so far.
pub(super) fn counts(room: &Room, now: u64) -> Value {
    let Some((deal, round)) = room.game().filter(|_| room.phase(now) == Some(Phase::Playing)) else { return json!([]) };
    let count = |(player, seat): (&Player, &Seat)| {
        let words = seat.count_at(room.elapsed(now));
        json!({"seat": player.id, "words": words, "done": player.is_done})
    };
    deal.players.iter().zip(round.seats()).map(count).collect()
}

/// All that one member may know of the room.
pub(super) fn state(room: &Room, you: MemberId, now: u64, is_online: impl Fn(MemberId) -> bool) -> Value {
    let table = &room.table;
    let seat = |member: &Member| {
        let Member { id, name, opponent, handicap, total, token: _ } = member;
        let online = opponent.is_some() || is_online(*id);
        json!({"id": id, "name": name, "opponent": opponent, "handicap": handicap, "total": total, "online": online})
    };
    json!({
        "type": "state",
        "code": room.code,
        "kind": table.kind,
        "day": table.day,
        "you": you,
        "host": table.host,
        "settings": table.settings,
        "seats": table.members.iter().map(seat).collect::<Value>(),
        "round": room.game().map(|(deal, round)| self::round(room, deal, round, deal.seat_of(you), now)),
    })
}

/// The latest round, as one seat sees it.
fn round(room: &Room, deal: &Deal, round: &Round, seat: Option<SeatId>, now: u64) -> Value {
    let phase = room.phase(now);
    if phase == Some(Phase::Countdown) {
        return json!({"number": deal.number, "phase": phase, "starts_in_ms": deal.starts_at - now});
    }
    let is_shown = |other: &SeatId| deal.is_coop || Some(*other) == seat;
    let words = (0..deal.players.len()).filter(is_shown).flat_map(|other| {
        round.seats()[other].words().map(move |found| {
            let mut find = find(round, other, found);
            find["seat"] = deal.players[other].id.into();
            find
        })
    });
    json!({
        "number": deal.number,
        "phase": phase,
        "faces": faces(round.board()),
        "language": deal.language,
        "challenge": Settings::challenge(round.board(), round.rules()),
        "left_ms": round.time_left(room.elapsed(now)).map(|left| left.as_millis() as u64),
        "min_length": seat.map(|seat| round.min_length(seat)),
        "can_hint": round.allows_hints(),
        "goal": round.team_goal(),
        "words": words.collect::<Value>(),
        "score": seat.map_or(0, |seat| round.seats()[seat].score()),
        "counts": counts(room, now),
        "result": deal.is_over.then(|| result(deal, round)),
    })
}

/// Everyone's words and points, and all the answers.
fn result(deal: &Deal, round: &Round) -> Value {
    let player = |seat: SeatId| {
        let standing = round.standing(seat);
        let words = standing
            .kept
            .iter()
            .map(|found| (found, false))
            .chain(standing.cancelled.iter().map(|found| (found, true)));
        let words = words.map(|(found, is_cancelled)| {
            let mut find = find(round, seat, found);
            find["cancelled"] = is_cancelled.into();
            find["unique"] = (round.seats().iter().filter(|other| other.has(found.letters())).count() == 1).into();
            find
        });
        let (Player { id, name, handicap, .. }, words) = (&deal.players[seat], words.collect::<Value>());
        json!({"seat": id, "name": name, "handicap": handicap, "points": standing.points, "words": words})
    };
    let mut answers: Vec<&Word> = round.solution().words().iter().collect();
    answers.sort_by_key(|word| std::cmp::Reverse((word.is_common(), word.length())));
    json!({
        "players": (0..deal.players.len()).map(player).collect::<Value>(),
        "winners": round.winners().into_iter().map(|seat| deal.players[seat].id).collect::<Value>(),
        "answers": answers.into_iter().map(word).collect::<Value>(),
    })
}
