//! A room as one page may see it. Until a round is over, that holds no answer and no word of a rival.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::member::{Deal, Entrant, Member};
use super::presence::Presence;
use super::protocol::{
    Count, Countdown, Drilled, Ending, Find, Kind, MemberId, Message, Phase, PlayerResult, RoundState, RoundView,
    SeatView, SpellingFind, SpellingState, State, TeamView, Verdict,
};
use super::room::Room;
use super::table::{MAKER, Table};
use super::{limits, results};
use crate::deal::Settings;
use crate::game::{Answer, Hint, Opponent, Refusal, Round, SeatId, answer, faces, path};
use crate::learn::Game;
use crate::solve::Word;
use crate::words::rude_words;

/// A word that a seat found.
fn find(round: &Round, seat: SeatId, word: &Word) -> Find {
    Find { answer: answer(word), hinted: round.seat(seat).had_hint_of(word), seat: None, cancelled: None, unique: None }
}

/// The answer to a guess that was refused.
pub(super) fn refusal(id: u64, refusal: &Refusal) -> Message {
    Message::Verdict(Verdict::Refused { id, refusal: refusal.kind().phrase(), reason: refusal.to_string() })
}

/// The answer to a guess, if it was accepted.
pub(super) fn good_word(room: &Room, member: MemberId, id: u64) -> Option<Message> {
    let (deal, round) = room.game()?;
    let (seat, letters) = (deal.entrant(member)?.0, round.board().language().fold(room.accepted(member, id)?)?);
    let good = find(round, seat, round.words(seat).find(|word| word.letters() == letters)?);
    Some(Message::Verdict(Verdict::Good { id, good, score: round.seat(seat).points() }))
}

/// A hint, or that there is none.
pub(super) fn hint(hint: Option<&Hint>) -> Message {
    let text = hint.map_or("No common word is left to hint at.".into(), ToString::to_string);
    Message::Hint { text, path: path(hint.map_or(&[], Hint::path)) }
}

/// How many words each player has so far.
pub(super) fn counts(room: &Room, now: u64) -> Vec<Count> {
    let Some((deal, round)) = room.game().filter(|_| room.phase(now) == Some(Phase::Playing)) else {
        return Vec::new();
    };
    let count = |(seat, entrant): (SeatId, &Entrant)| Count {
        seat: entrant.id,
        words: round.seat(seat).count_at(room.elapsed(now)),
        done: entrant.is_done || round.is_out(seat, room.elapsed(now)),
    };
    deal.entrants().map(count).collect()
}

/// Every seat.
pub(super) fn seats(table: &Table, presence: &Presence) -> Vec<SeatView> {
    let totals = table.ledger.totals();
    table.seated().map(|member| seat(member, &totals, presence)).collect()
}

/// One member, given everyone's totals.
fn seat(member: &Member, totals: &HashMap<MemberId, u64>, presence: &Presence) -> SeatView {
    SeatView {
        id: member.id,
        name: member.name.clone(),
        opponent: member.opponent.map(Opponent::name),
        handicap: member.handicap,
        total: totals.get(&member.id).copied().unwrap_or(0),
        online: member.opponent.is_some() || presence.is_online(member.id),
        readmitted: member.is_readmitted,
        watching: member.is_watching,
        team: member.team,
    }
}

/// Who has a place in the standings: the players, and anyone else for as long as they have points.
fn standings(table: &Table) -> Vec<MemberId> {
    let has_place = |&(member, total): &(&Member, u64)| total > 0 || member.is_seated() && !member.is_watching;
    table.ranked().into_iter().filter(has_place).map(|(member, _)| member.id).collect()
}

/// The folded letters of the words that a round allows, but that one member keeps off.
fn kept_off(table: &Table, deal: &Deal, you: MemberId) -> HashSet<&'static str> {
    let is_stricter = !deal.spec.is_clean && table.people().any(|member| member.id == you && member.is_clean);
    if is_stricter { rude_words(deal.spec.board.language()).collect() } else { HashSet::new() }
}

/// All that one member may know of the room.
pub(super) fn state(code: &str, room: &Room, presence: &Presence, you: MemberId, now: u64) -> Message {
    let table = &room.table;
    let rules = table.settings.rules.as_ref().and_then(|name| name.parse().ok()).unwrap_or_default();
    let round = room.game().zip(room.phase(now)).map(|((deal, round), phase)| match phase {
        Phase::Countdown => {
            RoundState::Countdown(Countdown { number: deal.number, starts_in_ms: deal.starts_at - now })
        }
        Phase::Playing => RoundState::Playing(round_view(code, room, deal, round, you, now)),
        Phase::Over => RoundState::Over(round_view(code, room, deal, round, you, now)),
    });
    let totals = table.ledger.totals();
    let departed = table.members.iter().filter(|member| !member.is_seated());
    let has_results = you == table.owner && table.kind == Kind::Room && !table.ledger.results.is_empty();
    let has_spelling = table.spelling.is_some() && table.settings.board.is_none();
    Message::State(Box::new(State {
        code: code.into(),
        kind: table.kind,
        day: table.day,
        you,
        host: table.host,
        maker: MAKER,
        owner: table.owner,
        settings: Settings {
            // A host who sits out has chosen the board for a class, which must not see it early.
            board: table.settings.board.clone().filter(|_| you == table.host || !table.is_watched()),
            ..table.settings.clone()
        },
        seats: seats(table, presence),
        departed: departed.map(|member| seat(member, &totals, presence)).collect(),
        standings: standings(table),
        csv: has_results.then(|| results::csv(room)),
        round,
        locked: table.is_locked,
        teams: (0..table.team_count).map(|team| table.ledger.team_total(team)).collect(),
        rule: table.rules_among(rules, table.players().count(), has_spelling).sharing().sentence(),
        spelling: table.spelling.as_ref().map(|list| SpellingState { words: list.words.len(), left: list.left.len() }),
    }))
}

/// A round that has begun, as one member sees it.
fn round_view(code: &str, room: &Room, deal: &Deal, round: &Round, you: MemberId, now: u64) -> RoundView {
    let (board, own_seat) = (round.board(), deal.entrant(you).map(|(seat, _)| seat));
    let shown = deal.entrants().filter(|(_, entrant)| deal.spec.is_coop || entrant.id == you);
    let mut words: Vec<Find> = shown
        .flat_map(|(seat, entrant)| {
            round.words(seat).map(move |word| Find { seat: Some(entrant.id), ..find(round, seat, word) })
        })
        .collect();
    let mut result = deal.is_over.then(|| ending(deal, round));
    let hidden = kept_off(&room.table, deal, you);
    let is_shown = |answer: &Answer| !hidden.contains(answer.letters.as_str());
    words.retain(|find| find.seat == Some(you) || is_shown(&find.answer));
    if let Some(result) = &mut result {
        result.answers.retain(is_shown);
        for rival in result.players.iter_mut().filter(|player| player.seat != you) {
            rival.words.retain(|find| is_shown(&find.answer));
        }
    }
    // A challenge is played alone, so from a room it takes neither rivals nor a handicap.
    let is_alone = room.table.kind != Kind::Room;
    let rival = deal.spec.players.get(1).map(|entrant| entrant.player).filter(|_| is_alone);
    let challenge_score = |seat| match is_alone {
        true => round.score(seat),
        false => {
            let words = round.words(seat).filter(|word| word.length() >= round.rules().min_length());
            words.map(|word| u64::from(word.points())).sum()
        }
    };
    let own_end = own_seat.and_then(|seat| round.end_of_turn(seat));
    let left = own_end.map(|end| end.saturating_sub(room.elapsed(now))).or(round.time_left(room.elapsed(now)));
    let drilled = |word: &Word| {
        let found = own_seat.is_some_and(|seat| round.seat(seat).has(word.letters()));
        Drilled { length: word.length(), found, word: (found || deal.is_over).then(|| word.text().into()) }
    };
    let game = |seat| {
        Box::new(Game {
            id: format!("{code} {} {}", deal.number, deal.spec.board),
            started: deal.date / 1000,
            day: room.table.day,
            performance: deal.performance,
            ..Game::of(&deal.spec, round, seat, Duration::from_millis(deal.lasted_ms))
        })
    };
    RoundView {
        number: deal.number,
        faces: faces(board),
        language: board.language().code(),
        challenge: Settings::challenge(&deal.spec, rival),
        challenge_score: own_seat.filter(|_| deal.is_over).map(challenge_score),
        left_ms: left.map(|left| left.as_millis() as u64),
        strikes_left: own_seat.and_then(|seat| round.strikes_left(seat)),
        tile_points: round.tile_points(),
        puzzle: own_seat.and_then(|seat| round.puzzle(seat)),
        drill: round.drill_words().map(drilled).collect(),
        game: own_seat.filter(|_| deal.is_over).map(game),
        min_length: own_seat.map(|seat| round.min_length(seat)),
        can_hint: round.allows_hints(),
        goal: deal.goal.or(round.team_goal()),
        words,
        score: own_seat.map_or(0, |seat| round.seat(seat).points()),
        counts: counts(room, now),
        rule: round.rules().sharing().sentence(),
        spelling_words: deal.spec.spelling.len(),
        result,
    }
}

/// Everyone's words and points, and all the answers.
fn ending(deal: &Deal, round: &Round) -> Ending {
    let score = |(seat, entrant): (SeatId, &Entrant)| {
        let standing = round.standing(seat);
        let marked = |word: &Word, is_cancelled| Find {
            answer: Answer {
                points: if is_cancelled { word.points() } else { round.award(seat, word) },
                ..answer(word)
            },
            cancelled: Some(is_cancelled),
            unique: Some(round.finders(word).nth(1).is_none()),
            ..find(round, seat, word)
        };
        let kept = standing.kept.iter().map(|word| marked(word, false));
        let words = kept.chain(standing.cancelled.iter().map(|word| marked(word, true))).collect();
        let (name, handicap) = (entrant.name.clone(), entrant.player.handicap);
        PlayerResult { seat: entrant.id, name, handicap, points: standing.points, words }
    };
    let mut answers: Vec<&Word> = round.solution().words().iter().collect();
    answers.sort_by_key(|word| Reverse((word.is_common(), word.length())));
    let id_of = |SeatId(seat)| deal.spec.players[seat].id;
    let team = |team| {
        let members =
            deal.spec.players.iter().filter(|entrant| entrant.player.team == Some(team) && !deal.spec.is_coop);
        let seats: Vec<_> = members.map(|entrant| entrant.id).collect();
        (!seats.is_empty()).then(|| TeamView { team, points: round.team_score(team), seats })
    };
    let spelled = |(written, word): (&String, Option<Word>)| {
        let word = word?;
        Some(SpellingFind {
            answer: Answer { word: written.clone(), ..answer(&word) },
            finders: round.finders(&word).map(id_of).collect(),
        })
    };
    Ending {
        teams: (0..limits::TEAMS).filter_map(team).collect(),
        spelling: deal.spec.spelling.iter().zip(round.spelling_words()).filter_map(spelled).collect(),
        players: deal.entrants().map(score).collect(),
        winners: round.winners().into_iter().map(id_of).collect(),
        answers: answers.into_iter().map(answer).collect(),
    }
}
