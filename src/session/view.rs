//! A room as one page may see it. Until a round is over, that holds no answer and no word of a rival.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::ending::{ending, find};
use super::member::{Deal, Entrant, Member};
use super::presence::Presence;
use super::protocol::{
    Count, Countdown, Drilled, Find, Kind, MemberId, Message, Phase, RoundState, RoundView, SeatView, SpellingState,
    State, Strike, Verdict,
};
use super::results;
use super::room::Room;
use super::standings::{Standings, title};
use super::table::{MAKER, Table};
use crate::deal::Settings;
use crate::game::{Answer, Feats, Hint, Opponent, Refusal, Round, SeatId, faces, path};
use crate::learn::Game;
use crate::phrase::Phrase;
use crate::solve::Word;
use crate::words::rude_words;

/// The answer to a guess that was refused.
pub(super) fn refusal(id: u64, refusal: &Refusal) -> Message {
    Message::Verdict(Verdict::Refused {
        id,
        refusal: refusal.kind().label(),
        reason: refusal.to_string(),
        phrase: refusal.phrase(),
    })
}

/// The answer to a guess, if it was accepted.
pub(super) fn good_word(room: &Room, member: MemberId, id: u64) -> Option<Message> {
    let (deal, round) = room.game()?;
    let (seat, letters) = (deal.entrant(member)?.0, round.board().language().fold(room.accepted(member, id)?)?);
    let word = round.words(seat).find(|word| word.letters() == letters)?;
    let good = Find { feat: Feats::of(round).of_word(word), ..find(round, seat, word) };
    Some(Message::Verdict(Verdict::Good { id, good, score: round.seat(seat).points(), rank: round.rank(seat) }))
}

/// A hint, or that there is none.
pub(super) fn hint(hint: Option<&Hint>) -> Message {
    let phrase = hint.map_or(Phrase::NoHintLeft, |hint| hint.sentence(hint.path()[0]));
    Message::Hint { text: phrase.to_string(), phrase, path: path(hint.map_or(&[], Hint::path)) }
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
    table.seated().map(|member| seat(table, member, &totals, presence)).collect()
}

/// One member, given everyone's totals.
fn seat(table: &Table, member: &Member, totals: &HashMap<MemberId, u64>, presence: &Presence) -> SeatView {
    SeatView {
        id: member.id,
        name: member.name.clone(),
        title: title(table, &member.name, member.opponent),
        opponent: member.opponent.map(Opponent::name),
        handicap: member.handicap,
        total: totals.get(&member.id).copied().unwrap_or(0),
        online: member.opponent.is_some() || presence.is_online(member.id),
        readmitted: member.is_readmitted,
        watching: member.is_watching,
        team: member.team,
    }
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
    let rule_phrase = table.rules_among(rules, table.players().count(), has_spelling).sharing().sentence();
    let standings = Standings::of(table);
    Message::State(Box::new(State {
        code: code.into(),
        kind: table.kind,
        day: table.day,
        late: table.is_late,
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
        departed: departed.map(|member| seat(table, member, &totals, presence)).collect(),
        standings: standings.members,
        places: standings.places,
        lead: standings.lead,
        csv: has_results.then(|| results::csv(room)),
        round,
        locked: table.is_locked,
        teams: standings.team_totals,
        team_places: standings.team_places,
        rule: rule_phrase.to_string(),
        rule_phrase,
        spelling: table.spelling.as_ref().map(|list| SpellingState { words: list.words.len(), left: list.left.len() }),
    }))
}

/// A round that has begun, as one member sees it.
fn round_view(code: &str, room: &Room, deal: &Deal, round: &Round, you: MemberId, now: u64) -> RoundView {
    let (board, own_seat) = (round.board(), deal.entrant(you).map(|(seat, _)| seat));
    let shown = deal.entrants().filter(|(_, entrant)| deal.spec.is_coop || entrant.id == you);
    let feats = Feats::of(round);
    let mut words: Vec<Find> = shown
        .flat_map(|(seat, entrant)| {
            round.words(seat).map(move |word| Find {
                seat: Some(entrant.id),
                feat: feats.of_word(word),
                ..find(round, seat, word)
            })
        })
        .collect();
    let mut result = deal.is_over.then(|| ending(&room.table, deal, round, you));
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
    let strike = |(word, refusal): (&str, Refusal)| Strike { word: word.into(), phrase: refusal.phrase() };
    let puzzle = own_seat.and_then(|seat| round.puzzle(seat));
    // A game lists the common words that were missed, so it is safe to send once there are none.
    let is_cleared = is_alone && puzzle.as_ref().is_some_and(|puzzle| puzzle.left.is_empty());
    let game_id = deal.resumes.clone().unwrap_or_else(|| format!("{code} {} {}", deal.number, deal.spec.board));
    let lasted = if deal.is_over { Duration::from_millis(deal.lasted_ms) } else { room.elapsed(now) };
    let game = |seat| {
        Box::new(Game {
            id: game_id.clone(),
            started: deal.date / 1000,
            day: room.table.day,
            is_late: room.table.is_late,
            performance: deal.performance,
            ..Game::of(&deal.spec, round, seat, lasted)
        })
    };
    RoundView {
        number: deal.number,
        faces: faces(board),
        language: board.language().code(),
        challenge: Settings::challenge(&deal.spec, rival),
        challenge_score: own_seat.filter(|_| deal.is_over).map(challenge_score),
        left_ms: left.map(|left| left.as_millis() as u64),
        paused: deal.paused_at.is_some() && !deal.is_over,
        rank: own_seat.map(|seat| round.rank(seat)),
        strikes_left: own_seat.and_then(|seat| round.strikes_left(seat)),
        last_strike: own_seat.and_then(|seat| round.last_strike(seat)).map(strike),
        tile_points: round.tile_points(),
        puzzle,
        drill: round.drill_words().map(drilled).collect(),
        game: own_seat.filter(|_| deal.is_over || is_cleared).map(game),
        game_id,
        min_length: own_seat.map(|seat| round.min_length(seat)),
        can_hint: round.allows_hints(),
        goal: deal.goal.or(round.team_goal()),
        words,
        score: own_seat.map_or(0, |seat| round.seat(seat).points()),
        counts: counts(room, now),
        rule: round.rules().sharing().sentence().to_string(),
        rule_phrase: round.rules().sharing().sentence(),
        spelling_words: deal.spec.spelling.len(),
        result,
    }
}
