//! A round that is over, as a page is told of it: everyone's words and points, and who has won.

use super::member::Deal;
use super::protocol::{Ending, Find, Kind, MemberId, PlayerResult, SpellingFind, TeamView};
use super::standings::{team_title, title};
use super::table::Table;
use crate::game::{Answer, Feats, Round, SeatId, answer, place_of, who_won};
use crate::phrase::Phrase;
use crate::rules::Sharing;
use crate::solve::{Word, sort_best_first};

/// A word that a seat found.
pub(super) fn find(round: &Round, seat: SeatId, word: &Word) -> Find {
    Find {
        answer: answer(word),
        hinted: round.seat(seat).had_hint_of(word),
        feat: None,
        seat: None,
        cancelled: None,
        unique: None,
    }
}

/// The result of a table's round, for one member.
pub(super) fn ending(table: &Table, deal: &Deal, round: &Round, you: MemberId) -> Ending {
    let mut answers: Vec<&Word> = round.solution().words().iter().collect();
    sort_best_first(&mut answers);
    let id_of = |SeatId(seat)| deal.spec.players[seat].id;
    let spelled = |(written, word): (&String, Option<Word>)| {
        let word = word?;
        Some(SpellingFind {
            answer: Answer { word: written.clone(), ..answer(&word) },
            finders: round.finders(&word).map(id_of).collect(),
        })
    };
    let players = players(table, deal, round);
    let teams = teams(deal, round);
    let number = (table.kind == Kind::Room && deal.number > 1).then_some(deal.number);
    let headline = headline(deal, round, &players, &teams, number);
    let winners: Vec<MemberId> = round.winners().into_iter().map(id_of).collect();
    let is_yours = teams.is_empty() && winners == [you];
    let outcome = match headline {
        Phrase::Wins { .. } if is_yours => Phrase::YouWin,
        Phrase::WinsRound { round, .. } if is_yours => Phrase::YouWinRound { round },
        _ => headline.clone(),
    };
    Ending {
        players,
        teams,
        winners,
        headline,
        outcome,
        spelling: deal.spec.spelling.iter().zip(round.spelling_words()).filter_map(spelled).collect(),
        answers: answers.into_iter().map(answer).collect(),
    }
}

/// Each player's words and points.
fn players(table: &Table, deal: &Deal, round: &Round) -> Vec<PlayerResult> {
    let scores: Vec<u64> = round.seat_ids().map(|seat| round.score(seat)).collect();
    let (mut players, feats) = (Vec::new(), Feats::of(round));
    for (seat, entrant) in deal.entrants() {
        let standing = round.standing(seat);
        let marked = |word: &Word, is_cancelled| Find {
            answer: Answer {
                points: if is_cancelled { word.points() } else { round.award(seat, word) },
                ..answer(word)
            },
            feat: feats.of_word(word),
            cancelled: Some(is_cancelled),
            unique: Some(round.finders(word).nth(1).is_none()),
            ..find(round, seat, word)
        };
        let mut words: Vec<Find> = standing.kept.iter().map(|word| marked(word, false)).collect();
        words.extend(standing.cancelled.iter().map(|word| marked(word, true)));
        players.push(PlayerResult {
            seat: entrant.id,
            name: entrant.name.clone(),
            title: title(table, &entrant.name, entrant.player.opponent),
            handicap: entrant.player.handicap,
            points: standing.points,
            place: place_of(standing.points, scores.iter().copied()),
            takes_the_rest: round.rules().sharing() == Sharing::ComputerTakesTheRest
                && entrant.player.opponent.is_some(),
            words,
        });
    }
    players
}

/// The teams that played, in order.
fn teams(deal: &Deal, round: &Round) -> Vec<TeamView> {
    let seats_of = |team| -> Vec<MemberId> {
        let members = deal.spec.players.iter().filter(|entrant| entrant.player.team == Some(team));
        members.map(|entrant| entrant.id).collect()
    };
    let scores: Vec<(usize, u64)> = deal.teams().map(|team| (team, round.team_score(team))).collect();
    let place = |points| place_of(points, scores.iter().map(|&(_, other)| other));
    scores
        .iter()
        .map(|&(team, points)| TeamView { team, points, place: place(points), seats: seats_of(team) })
        .collect()
}

/// How the round came out, with its number if that is worth saying.
fn headline(deal: &Deal, round: &Round, players: &[PlayerResult], teams: &[TeamView], number: Option<u32>) -> Phrase {
    if round.solution().words().is_empty() {
        return Phrase::NoWordsOnBoard;
    }
    if players.is_empty() {
        return Phrase::NobodyPlayed;
    }
    if let Some(count) = deal.goal.or(round.team_goal()) {
        let found = round.seat_ids().map(|seat| round.words(seat).count()).sum();
        return if found >= count { Phrase::GoalReached } else { Phrase::WordsOfGoal { found, count } };
    }
    if let [only] = players {
        return match round.puzzle(SeatId(0)) {
            Some(puzzle) if puzzle.left.is_empty() => Phrase::PuzzleCleared,
            Some(puzzle) => Phrase::WordsOfGoal { found: puzzle.found, count: puzzle.total },
            None => Phrase::Points { count: only.points },
        };
    }
    let winners = if teams.is_empty() {
        players.iter().filter(|player| player.place == 1).map(|player| player.title.clone()).collect()
    } else {
        teams.iter().filter(|team| team.place == 1).map(|team| team_title(team.team)).collect()
    };
    who_won(winners, number)
}
