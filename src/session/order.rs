//! Has the dealer deal a room's next round, and seats the players at it.

use super::member::{Deal, Entrant};
use super::protocol::{Kind, OrRefused};
use super::record::Record;
use super::room::Room;
use super::step::{Input, Order};
use super::table::Table;
use crate::deal::{Choices, Dealer, Dealt};
use crate::game::Player;

impl Order {
    /// Deals the round that a session asked for, and gives the input that hands it over.
    pub fn fill(self, dealer: &Dealer) -> OrRefused<Input> {
        let Self { mut table, seed, resumed } = self;
        let choices = table.choices(dealer)?;
        let earlier_rounds = table.deal.as_ref().map_or(0, |deal| deal.number);
        let seed = table.day.or(table.settings.seed).unwrap_or(seed);
        let Dealt { mut spec, opponent, spelling_left, .. } = dealer.deal(&choices, seed, earlier_rounds.into())?;

        table.settings.use_up();
        if let Some(list) = &mut table.spelling
            && !spec.spelling.is_empty()
        {
            list.left = spelling_left;
        }
        if table.kind != Kind::Room {
            table.set_opponent(opponent)?;
        }
        let mut players: Vec<Entrant> = Vec::new();
        for (seat, member) in table.players().enumerate() {
            players.push(member.entrant(match member.opponent {
                Some(level) => choices.computer(level, seed, earlier_rounds.into(), seat),
                None => Player::person(member.handicap),
            }));
        }
        spec.rules = table.rules_among(spec.rules, players.len(), !spec.spelling.is_empty());
        spec.is_coop = table.is_coop();
        let moves = resumed.as_ref().map(|resumed| resumed.moves(choices.language)).unwrap_or_default();
        let resumes = resumed.map(|resumed| resumed.id);
        let deal = Deal::new(earlier_rounds + 1, spec.with_players(players));
        let sharing_follows_players = table.kind == Kind::Room && table.settings.shared.is_none();
        table.deal = Some(Deal { resumes, sharing_follows_players, ..deal });
        table.forget_unmarked();
        Ok(Input::Dealt(Box::new(Room::restore(Record { table, moves }, dealer)?)))
    }
}

impl Table {
    /// The choices for the next round.
    fn choices(&self, dealer: &Dealer) -> OrRefused<Choices> {
        let mut choices = self.settings.choices(dealer.usual_language())?;
        choices.is_daily = self.kind == Kind::Daily;
        if let Some(list) = &self.spelling {
            choices.spelling = list.to_play();
        }
        if self.kind == Kind::Room {
            // It would make all the room's computers find the same words.
            choices.opponent_seed = None;
        }
        Ok(choices)
    }
}
