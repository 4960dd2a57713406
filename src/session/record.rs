//! What is stored of a room, and the changes that keep it up to date.

use serde::{Deserialize, Serialize};

use super::protocol::MemberId;
use super::table::Table;
use crate::game::Event;

/// An event of a round, with the member who caused it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Who made it.
    pub member: MemberId,
    /// The id that the page gave a good guess. Any other move has none.
    pub guess: Option<u64>,
    /// What happened.
    pub event: Event,
}

/// All that it takes to bring a room back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The seats, the settings and the spec of the latest round.
    pub table: Table,
    /// The moves of that round, in order.
    pub moves: Vec<Move>,
}

/// A change to a room's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Another table, with the same moves.
    Table(Table),
    /// A table with a new round or none. It has moves only if that round was begun elsewhere.
    Deal(Record),
    /// One more move.
    Move(Move),
    /// The room is over.
    Delete,
}

impl Change {
    /// A record after this change.
    pub fn applied_to(self, record: Option<Record>) -> Option<Record> {
        match self {
            Self::Table(table) => record.map(|record| Record { table, ..record }),
            Self::Deal(record) => Some(record),
            Self::Move(made) => {
                let mut record = record?;
                record.moves.push(made);
                Some(record)
            }
            Self::Delete => None,
        }
    }
}
