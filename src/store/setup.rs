//! How a game was set up, in the form that is stored.

use serde::{Deserialize, Serialize};

use crate::game::Spec;
use crate::system::WordFiles;

/// All that it takes, with its events, to go on with a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// The round.
    pub spec: Spec,
    /// Where its words come from.
    pub files: WordFiles,
    /// The day of a daily board or puzzle, since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<u64>,
}
