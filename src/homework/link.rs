//! What the link of homework or of a hand-in carries: JSON, packed with zlib.

use std::io::Read;

use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};

use super::{HandIn, Homework};
use crate::link::{TOO_LONG, bytes_of, data_of};
use crate::phrase::Phrase;

const VERSION: u32 = 1;
/// The most bytes of its JSON.
const MAX_BYTES: u64 = 128 << 10;

/// What a link can carry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sent {
    Homework(Homework),
    HandIn(HandIn),
}

impl Sent {
    /// The data of its link.
    pub(crate) fn encode(&self) -> Result<String, Phrase> {
        let (json, mut packed) = (serde_json::to_vec(self).expect("every key is a string"), Vec::new());
        ZlibEncoder::new(&json[..], Compression::best()).read_to_end(&mut packed).expect("memory takes any write");
        if json.len() as u64 <= MAX_BYTES { data_of(VERSION, &packed) } else { Err(TOO_LONG) }
    }

    /// What the data of a link holds. The checksum of zlib tells if any of it was lost or changed.
    pub(crate) fn decode(data: &str) -> Result<Self, Phrase> {
        unpacked(&bytes_of(data, VERSION)?).and_then(|json| Self::of_json(&json)).ok_or(Phrase::DamagedLink)
    }

    /// What some JSON holds, if that is sound.
    pub(crate) fn of_json(json: &[u8]) -> Option<Self> {
        serde_json::from_slice(json).ok().filter(|sent| match sent {
            Self::Homework(homework) => homework.laid_out().is_some(),
            Self::HandIn(hand_in) => hand_in.is_sound(),
        })
    }
}

/// The JSON in some bytes. Past the limit it is cut off, and so is no JSON.
fn unpacked(packed: &[u8]) -> Option<Vec<u8>> {
    let mut json = Vec::new();
    ZlibDecoder::new(packed).take(MAX_BYTES).read_to_end(&mut json).ok()?;
    Some(json)
}
