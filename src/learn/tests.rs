//! Simulated players, to see that ratings, reviews and drills tell the truth about them.

use std::sync::LazyLock;
use std::time::Duration;

use super::*;
use crate::board::{Board, Dice};
use crate::game::{Opponent, Player, Round, SeatId, Spec};
use crate::generate::{Conditions, Difficulty, Generator, fitting_words};
use crate::rules::Rules;
use crate::solve::Word;
use crate::words::{HouseWords, Lexicon, Vocabulary};

const ME: SeatId = SeatId(0);
const DAY: u64 = 86_400;
const RICH: &str = "stng/eiae/drls/sepo";
const LEVELS: [(Opponent, u32); 3] = [(Opponent::Beginner, 800), (Opponent::Casual, 1200), (Opponent::Expert, 1800)];
static WORDS: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::new(&Lexicon::english(), HouseWords::default()));

fn boards(conditions: &Conditions, seed: u64) -> impl Iterator<Item = Board> + use<> {
    let dice = Dice::suited_to(Rules::CLASSIC.size(), WORDS.lexicon());
    let generator = Generator::with_vocabulary(&WORDS, Rules::CLASSIC, &dice, conditions).unwrap();
    (0..).map(move |number| generator.numbered(seed, number).unwrap().board().clone())
}

/// A game in which a person types what the computer would find at some level, but for the words that they overlook.
fn simulate(spec: &Spec, level: Opponent, seed: u64, sees: impl Fn(&Word) -> bool) -> Game {
    let mut round = Round::replay(spec, &WORDS, Vec::new()).unwrap();
    let mut model = round.clone();
    let seat = model.seat_opponent(level, seed);
    for (at, word) in model.seat(seat).times().zip(model.words(seat)).filter(|(_, word)| sees(word)) {
        round.guess(ME, word.text(), at).unwrap();
    }
    let game = Game::of(spec, &round, ME, Duration::from_secs(180));
    Game {
        id: seed.to_string(),
        started: seed,
        performance: performance(spec, &round, ME, Duration::from_secs(180)),
        ..game
    }
}

fn alone(board: Board) -> Spec {
    Spec::new(board, Rules::CLASSIC, vec![Player::person(false)])
}

/// A game on the rich board with some words, on some day.
fn with_words(words: &[&str], day: u64) -> Game {
    let game = simulate(&alone(RICH.parse().unwrap()), Opponent::Perfect, 0, |word| words.contains(&word.text()));
    Game { id: format!("day {day}"), started: day * DAY, ..game }
}

fn read(text: &str) -> Result<Vec<Game>, String> {
    games_in(text, |_, _| Ok(WORDS.clone())).map_err(|error| error.to_string())
}

#[test]
fn ratings_order_the_players_and_settle_within_twenty_games_on_poor_and_rich_boards() {
    for difficulty in [Difficulty::Hard, Difficulty::Medium, Difficulty::Easy] {
        for (level, truth) in LEVELS {
            let boards = boards(&Conditions::new().difficulty(difficulty), 1).zip(100..160);
            let games: Vec<Game> = boards.map(|(board, seed)| simulate(&alone(board), level, seed, |_| true)).collect();
            let settled: Vec<u32> = (20..=games.len()).map(|count| rating(&games[..count]).unwrap()).collect();
            let (low, high) = (settled.iter().min().unwrap(), settled.iter().max().unwrap());
            println!("{level:?} on {difficulty:?} boards: {low} to {high}");
            // The levels are at least 400 apart, so no two of these ranges meet.
            assert!(truth - low.min(&truth) < 150 && high.max(&truth) - truth < 150, "{level:?}: {settled:?}");
        }
    }
}

#[test]
fn the_matched_opponent_is_beaten_in_about_half_of_the_games() {
    for rules in [Rules::CLASSIC, Rules::SOLO] {
        for (level, _) in LEVELS {
            let (mut games, mut half_points) = (Vec::new(), 0);
            for (board, seed) in boards(&Conditions::new(), 2).zip(1000..1200) {
                let rival = Player::computer(Opponent::Matched, seed + 5000).facing(rating(&games));
                let game =
                    simulate(&Spec::new(board, rules, vec![Player::person(false), rival]), level, seed, |_| true);
                half_points += game.points.cmp(&game.opponent_points.unwrap()) as i32 + 1;
                games.push(game);
            }
            let won = Stats::of(&games).won;
            println!("{level:?} under {}: won {won} of 200, or {} with ties as halves", rules.name(), half_points / 2);
            assert!((80..=120).contains(&won), "{level:?} under {}: {won}", rules.name());
        }
    }
}

#[test]
fn hinted_and_replayed_games_do_not_move_the_rating() {
    let first = simulate(&alone(RICH.parse().unwrap()), Opponent::Casual, 1, |_| true);
    let turned = simulate(&alone("sdes/erit/plan/oseg".parse().unwrap()), Opponent::Expert, 2, |_| true);
    let spec = alone("perslatgsineters".parse().unwrap());
    let mut round = Round::replay(&spec, &WORDS, Vec::new()).unwrap();
    round.guess(ME, "plate", Duration::ZERO).unwrap();
    round.hint(ME, Duration::ZERO).unwrap();
    let hinted = Game {
        performance: performance(&spec, &round, ME, Duration::ZERO),
        ..Game::of(&spec, &round, ME, Duration::ZERO)
    };
    assert!(turned.performance > first.performance && hinted.performance.is_some_and(|rating| rating < 800));
    assert_eq!(rating(&[first.clone(), turned, hinted]), first.performance);
}

#[test]
fn an_oblong_board_is_the_same_on_its_side_but_not_in_other_rows() {
    let game = |board: &str| simulate(&alone(board.parse().unwrap()), Opponent::None, 0, |_| true);
    let earlier = [game("cat/soe")];
    let replays = ["tac/eos", "sc/oa/et", "ca/ts/oe"].map(|board| game(board).replays(&earlier));
    assert_eq!(replays, [true, true, false]);
    let french =
        Spec { board: Board::parse("cat/soe", "fr".parse().unwrap(), None).unwrap(), ..earlier[0].spec.clone() };
    assert!(!Game { spec: french, ..earlier[0].clone() }.replays(&earlier));
}

#[test]
fn a_player_who_never_finds_ing_is_told_so_first_and_drilled_in_it() {
    let is_ing = |word: &str| word.len() > 3 && word.ends_with("ing");
    let boards = boards(&Conditions::new().include(["ring"]), 3).zip(0..12);
    let games: Vec<Game> = boards
        .map(|(board, seed)| simulate(&alone(board), Opponent::Casual, seed, |word| !is_ing(word.text())))
        .collect();
    for last in 5..games.len() {
        let lesson = Review::of(&games[last], &games[..last], &WORDS).unwrap().lessons.remove(0);
        assert!(lesson.text.starts_with("Look for the ending -ING."), "game {last}: {}", lesson.text);
        assert!(lesson.words.iter().all(|example| is_ing(&example.answer.word)));
    }
    let drill = fitting_words(&words_to_drill(&games, &WORDS, DAY), &WORDS, Rules::CLASSIC).unwrap();
    assert!(drill.iter().filter(|word| is_ing(word)).count() >= 2, "{drill:?}");
    let board = self::boards(&Conditions::new().for_drill(&drill), 4).next().unwrap();
    let solution = crate::find_words(&board, WORDS.lexicon(), Rules::CLASSIC).unwrap();
    assert!(drill.iter().all(|word| solution.get(word).is_some()), "{board}: {drill:?}");
}

#[test]
fn a_review_leads_from_the_players_own_words_and_repeats_none() {
    let review = Review::of(&with_words(&["rain", "sale", "tie", "pose"], 0), &[], &WORDS).unwrap();
    let lesson = |kind| review.lessons.iter().find(|lesson| lesson.kind == kind).unwrap();
    for example in &lesson("near").words {
        let own = example.from.as_deref().unwrap();
        assert!(
            own.chars().all(|letter| example.answer.word.contains(letter)) && example.answer.word.len() > own.len()
        );
    }
    assert!(lesson("anagram").words.iter().any(|example| example.answer.word == "seal"));
    let mut shown: Vec<_> =
        review.lessons.iter().flat_map(|lesson| &lesson.words).map(|one| &one.answer.word).collect();
    let count = shown.len();
    shown.sort();
    shown.dedup();
    assert!(shown.len() == count && review.lessons.len() <= 4);
    assert_eq!((review.found.len(), review.pace.unwrap().words), (4, [4, 0, 0, 0, 0, 0]));
}

#[test]
fn a_neglected_corner_is_named() {
    let is_outside = |word: &Word| word.path().iter().all(|cell| cell.row() < 2 || cell.column() < 2);
    let game = simulate(&alone(RICH.parse().unwrap()), Opponent::Perfect, 0, is_outside);
    let lessons = Review::of(&game, &[], &WORDS).unwrap().lessons;
    let corner = lessons.iter().find(|lesson| lesson.kind == "corner").unwrap();
    assert!(corner.text.contains("bottom right") && corner.cells == [[2, 2], [2, 3], [3, 2], [3, 3]], "{corner:?}");
}

#[test]
fn a_missed_word_rests_longer_each_time_that_it_is_found_and_comes_back_when_it_is_missed() {
    let only = |is_found: bool, day| {
        let game = with_words(if is_found { &["rain"] } else { &[] }, day);
        Game { missed: WordList::from_iter((!is_found).then_some("rain")), ..game }
    };
    let mut games = vec![only(false, 0)];
    let is_due = |games: &[Game], day| words_to_drill(games, &WORDS, day * DAY) == ["rain"];
    assert!(is_due(&games, 0));
    for (day, due_again) in [(0, 1), (1, 5), (5, 19)] {
        games.push(only(true, day));
        assert!(!is_due(&games, due_again - 1) && is_due(&games, due_again), "day {day}");
    }
    games.push(only(true, 19));
    assert!(!is_due(&games, 1000));
    games.push(only(false, 1000));
    assert!(is_due(&games, 1000));
}

#[test]
fn a_file_reads_back_with_each_game_once() {
    let games = [with_words(&["rain"], 1), with_words(&["sale", "tie"], 2)];
    assert_eq!(read(&history_file(&[games[1].clone(), games[0].clone(), games[1].clone()])).unwrap(), games);
}

#[test]
fn a_foreign_newer_or_damaged_file_is_refused_whole() {
    let file = history_file(&[with_words(&["rain"], 1), with_words(&["sale"], 2)]);
    for (text, reason) in [
        ("rain\nsale\n".into(), "not a Boggle history"),
        ("{\"games\": []}".into(), "not a Boggle history"),
        (file.replace("\"version\":2", "\"version\":3"), "newer version"),
        (file[..file.len() / 2].into(), "damaged"),
        (file.replace("[\"sale\"]", "[\"\\u001b[2J\"]"), "game \"day 2\" is wrong in its words"),
        (file.replace("\"games\"", "\"rounds\""), "no list of games"),
    ] {
        assert!(read(&text).unwrap_err().contains(reason), "{reason}: {:?}", read(&text));
    }
}

#[test]
fn the_pages_first_file_still_opens_whole() {
    let games = read(include_str!("../../tests/fixtures/history-export-1.json")).unwrap();
    let [game] = &games[..] else { panic!("{games:?}") };
    assert_eq!((game.started, game.points, Vec::from_iter(game.words.iter())), (1_798_210_000, 2, vec!["quite"]));
    assert!(game.missed.iter().any(|word| word == "quiet") && game.variant() == "classic, 2x2");
}

#[test]
fn a_game_with_no_clock_is_rated_by_the_time_that_it_took() {
    let rated = |limit: u64, took: u64| {
        let spec =
            Spec { rules: Rules::SOLO.with_time_limit(Duration::from_secs(limit)), ..alone(RICH.parse().unwrap()) };
        let mut round = Round::replay(&spec, &WORDS, Vec::new()).unwrap();
        for word in round.clone().solution().words().iter().take(30) {
            round.guess(ME, word.text(), Duration::ZERO).unwrap();
        }
        performance(&spec, &round, ME, Duration::from_secs(took))
    };
    assert_eq!([rated(0, 600), rated(0, 180), rated(0, 2)], [rated(600, 600), rated(180, 180), rated(60, 2)]);
    assert!(rated(0, 600).unwrap() + 300 < rated(0, 180).unwrap());
    assert_eq!(rated(0, 2 * 3600), None, "it was put aside");
}

#[test]
fn a_round_that_was_walked_away_from_does_not_hold_the_rating_down() {
    let earned = [1260, 1580, 1400, 1350, 1470, 1300, 1520, 1380, 1440, 1290, 1410];
    for place in [0, 1, 4, 11] {
        let mut performances = earned.to_vec();
        performances.insert(place, 200);
        let game = |(board, performance)| Game {
            performance: Some(performance),
            ..simulate(&alone(board), Opponent::None, 0, |_| true)
        };
        let games: Vec<Game> = boards(&Conditions::new(), 5).zip(performances).map(game).collect();
        for count in 4..=games.len() {
            assert!(rating(&games[..count]).unwrap().abs_diff(1400) <= 60, "{place}, after {count}");
        }
    }
}

#[test]
fn a_word_that_was_found_rests_for_a_day_even_if_the_next_board_holds_it() {
    let at = |minutes: u64, words: &[&str]| Game { started: DAY + 60 * minutes, ..with_words(words, 0) };
    let games = [at(0, &[]), at(5, &["rain"]), at(10, &[])].map(|game| {
        let missed = game.missed.iter().filter(|&word| word == "rain").collect();
        Game { missed, ..game }
    });
    let is_due = |minutes: u64| words_to_drill(&games, &WORDS, DAY + 60 * minutes) == ["rain"];
    assert_eq!([15, 24 * 60 + 4, 24 * 60 + 5].map(is_due), [false, false, true]);
}

#[test]
fn a_rude_word_that_an_old_game_missed_is_neither_taught_nor_listed() {
    let game = Game { missed: WordList::from_iter(["arse", "rain"]), ..with_words(&[], 0) };
    let missed =
        |words: &Vocabulary| Review::of(&game, &[], words).unwrap().missed.iter().any(|one| one.word == "arse");
    assert!(missed(&WORDS) && !missed(&WORDS.cleaned()));
    assert_eq!(Vec::from_iter(Stats::of(&[game]).most_missed.into_iter().map(|one| one.word)), ["rain"]);
}
