//! Seeded rooms in which anything happens, against a model that shares no code with them.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::random::Random;

/// Words of the rich board, with their classic points.
const WORDS: [(&str, u64); 6] = [("sting", 2), ("rain", 1), ("pose", 1), ("tie", 1), ("relating", 11), ("sale", 1)];
/// So few that shared words always cancel.
const MOST_PUPILS: u64 = 7;

/// What the model knows of a pupil. Their seat is also their token and their page.
#[derive(Default)]
struct Pupil {
    name: String,
    is_here: bool,
    total: u64,
    has_mark: bool,
}

/// A round as the model plays it.
#[derive(Default)]
struct Play {
    is_coop: bool,
    /// Each player's team as they entered.
    teams: BTreeMap<u64, Option<u64>>,
    /// Who found what, in order, whether or not they are still in the round.
    finds: Vec<(u64, &'static str, u64)>,
}

/// A room and its model.
struct Game {
    room: Driver,
    random: Random,
    pupils: BTreeMap<u64, Pupil>,
    team_totals: Vec<u64>,
    play: Option<Play>,
}

impl Game {
    /// A pupil who is in the room, or one who is not.
    fn any_pupil(&mut self, is_here: bool) -> Option<u64> {
        let seats: Vec<u64> = self.pupils.iter().filter(|(_, one)| one.is_here == is_here).map(|(&id, _)| id).collect();
        (!seats.is_empty()).then(|| *self.random.pick(&seats))
    }

    /// Notes that a pupil has come in. Teams are dealt at random, so the model reads them off the screen.
    fn enter(&mut self, seat: u64) {
        let state = self.room.state(0);
        let team = state["seats"].as_array().unwrap().iter().find(|one| one["id"] == seat).unwrap()["team"].as_u64();
        if let Some(play) = &mut self.play {
            play.teams.entry(seat).or_insert(team);
        }
    }

    fn join(&mut self) {
        let seat = self.pupils.len() as u64 + 1;
        if seat <= MOST_PUPILS {
            self.room.join(seat);
            self.pupils.insert(seat, Pupil { name: format!("P{seat}"), is_here: true, ..Pupil::default() });
            self.enter(seat);
        }
    }

    fn go(&mut self, is_removed: bool) {
        let Some(seat) = self.any_pupil(true) else { return };
        if is_removed {
            self.room.host(json!({"type": "remove", "seat": seat}));
            self.play.as_mut().map(|play| play.teams.remove(&seat));
        } else {
            self.room.send(seat, json!({"type": "leave"})).unwrap();
        }
        self.pupils.get_mut(&seat).unwrap().is_here = false;
    }

    fn come_back(&mut self) {
        let Some(seat) = self.any_pupil(false).filter(|seat| self.pupils[seat].has_mark) else { return };
        self.room.host(json!({"type": "readmit", "seat": seat}));
        let name = self.pupils[&seat].name.clone();
        self.room.feed(Input::Join { name, token: seat.to_string(), is_clean: false }).unwrap();
        self.room.connect(seat);
        self.pupils.get_mut(&seat).unwrap().is_here = true;
        self.enter(seat);
    }

    fn rename(&mut self) {
        let Some(seat) = self.any_pupil(true) else { return };
        let name = format!("N{seat}-{}", self.random.below(9) + 1);
        self.room.host(json!({"type": "rename", "seat": seat, "name": name}));
        self.pupils.get_mut(&seat).unwrap().name = name;
    }

    fn change_teams(&mut self) {
        if let Some(seat) = self.any_pupil(true).filter(|_| !self.team_totals.is_empty() && self.random.below(4) > 0) {
            self.room.host(json!({"type": "team", "seat": seat, "team": self.random.below(self.team_totals.len())}));
        } else if self.play.is_none() {
            self.team_totals = vec![0; *self.random.pick(&[0, 2, 2, 3])];
            self.room.host(json!({"type": "teams", "count": self.team_totals.len()}));
        }
    }

    fn reset(&mut self) {
        self.room.host(json!({"type": "reset_totals"}));
        self.team_totals.fill(0);
        self.pupils.values_mut().for_each(|pupil| pupil.total = 0);
    }

    fn restart(&mut self) {
        self.room.restart();
        self.room.connect(0);
        self.pupils.iter().filter(|(_, pupil)| pupil.is_here).for_each(|(&seat, _)| self.room.connect(seat));
    }

    fn guess(&mut self) {
        let (Some(seat), &(word, points)) = (self.any_pupil(true), self.random.pick(&WORDS)) else { return };
        let Some(play) = &mut self.play else { return };
        self.room.find(seat, word);
        if self.room.last(seat, "verdict")["good"].is_object() {
            play.finds.push((seat, word, points));
        }
    }

    fn start_or_end(&mut self) {
        let Some(play) = self.play.take() else {
            if self.any_pupil(true).is_some() {
                let is_coop = self.random.below(5) == 0;
                self.room.begin_rich(json!({"coop": is_coop}));
                self.play = Some(Play { is_coop, ..Play::default() });
                let here: Vec<u64> = self.pupils.iter().filter(|(_, one)| one.is_here).map(|(&id, _)| id).collect();
                here.into_iter().for_each(|seat| self.enter(seat));
            }
            return;
        };
        let shown = each(&self.room.end()["players"], "seat");
        assert_eq!(serde_json::from_value::<BTreeSet<u64>>(shown).unwrap(), play.teams.keys().copied().collect());
        play.teams.keys().for_each(|seat| self.pupils.get_mut(seat).unwrap().has_mark = true);
        let finds: Vec<_> =
            play.finds.iter().filter(|(seat, ..)| !play.is_coop && play.teams.contains_key(seat)).collect();
        let mut team_words = BTreeSet::new();
        for &&(seat, word, points) in &finds {
            let team = play.teams[&seat];
            let is_rival = |other: u64| other != seat && (team.is_none() || play.teams[&other] != team);
            if !finds.iter().any(|&&(other, same, _)| same == word && is_rival(other)) {
                self.pupils.get_mut(&seat).unwrap().total += points;
                if let Some(team) = team.filter(|&team| team_words.insert((team, word))) {
                    self.team_totals[team as usize] += points;
                }
            }
        }
    }

    /// The totals above zero, by name, as the model has them.
    fn expected(&self) -> BTreeMap<String, u64> {
        let teams = (1..).zip(&self.team_totals).map(|(team, &total)| (format!("Team {team}"), total));
        let pupils = self.pupils.values().map(|pupil| (pupil.name.clone(), pupil.total));
        pupils.chain(teams).filter(|&(_, total)| total > 0).collect()
    }

    /// The same as the screen shows them.
    fn on_screen(&self) -> BTreeMap<String, u64> {
        let state = self.room.state(0);
        let list = |key: &str| state[key].as_array().unwrap().iter();
        let seat = |id: &Value| list("seats").chain(list("departed")).find(|seat| seat["id"] == *id).unwrap();
        let total = |seat: &Value| (seat["name"].as_str().unwrap().to_owned(), seat["total"].as_u64().unwrap());
        let pupils: Vec<_> = list("standings").map(seat).map(total).collect();
        assert!(pupils.is_sorted_by(|one, next| one.1 >= next.1));
        let teams = (1..).zip(list("teams")).map(|(team, total)| (format!("Team {team}"), total.as_u64().unwrap()));
        pupils.into_iter().chain(teams).filter(|&(_, total)| total > 0).collect()
    }

    /// The same in the spreadsheet, in which each row must add up and nobody who has played may be missing.
    fn in_csv(&mut self) -> BTreeMap<String, u64> {
        let text = self.room.csv();
        let mut totals = BTreeMap::new();
        for row in csv::Reader::from_reader(text.as_bytes()).deserialize::<BTreeMap<String, String>>().flatten() {
            let counted = row.iter().filter(|(heading, _)| heading.ends_with(" points"));
            let sum: u64 = counted.filter_map(|(_, cell)| cell.parse::<u64>().ok()).sum();
            assert_eq!(row["Total"], sum.to_string(), "{text}");
            totals.insert(row["Name"].clone(), sum);
        }
        assert!(self.pupils.values().all(|pupil| !pupil.has_mark || totals.contains_key(&pupil.name)), "{text}");
        totals.retain(|_, total| *total > 0);
        totals
    }
}

#[test]
fn the_screen_the_spreadsheet_and_an_independent_sum_always_agree() {
    let mut steps_with_points = 0;
    for seed in 0..24 {
        let (room, random) = (class(0, json!({})), Random::new(seed));
        let mut game = Game { room, random, pupils: BTreeMap::new(), team_totals: Vec::new(), play: None };
        for step in 0..120 {
            match game.random.below(40) {
                0..4 => game.join(),
                4 | 5 => game.go(step % 2 == 0),
                6..9 => game.come_back(),
                9 => game.rename(),
                10..13 => game.change_teams(),
                13 if step % 4 == 0 => game.reset(),
                14 | 15 => game.restart(),
                16..21 => game.start_or_end(),
                _ => game.guess(),
            }
            let expected = game.expected();
            assert_eq!(
                [game.on_screen(), game.in_csv()],
                [expected.clone(), expected.clone()],
                "seed {seed}, step {step}"
            );
            steps_with_points += usize::from(!expected.is_empty());
        }
    }
    assert!(steps_with_points > 1000, "{steps_with_points}");
}
