//! The part of a link that holds the data: a version, a stop, JSON packed with zlib in base64url, and an end mark.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};

use super::{HandIn, Homework};
use crate::phrase::Phrase;

const VERSION: u32 = 1;
/// A chat program would take a final `-` or `_` for punctuation, and leave it out of the link.
const END: char = 'z';
/// The most characters of the data.
const MAX_CHARACTERS: usize = 16_000;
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
        let data = format!("{VERSION}.{}{END}", URL_SAFE_NO_PAD.encode(packed));
        let fits = data.len() <= MAX_CHARACTERS && json.len() as u64 <= MAX_BYTES;
        if fits { Ok(data) } else { Err(Phrase::LinkTooLong { limit: MAX_CHARACTERS }) }
    }

    /// What the data of a link holds. The checksum of zlib tells if any of it was lost or changed.
    pub(crate) fn decode(data: &str) -> Result<Self, Phrase> {
        if data.len() > MAX_CHARACTERS {
            return Err(Phrase::LinkTooLong { limit: MAX_CHARACTERS });
        }
        let (version, rest) = data.split_once('.').ok_or(Phrase::DamagedLink)?;
        match version.parse() {
            Ok(VERSION) => unpacked(rest).and_then(|json| Self::of_json(&json)).ok_or(Phrase::DamagedLink),
            Ok(later) if later > VERSION => Err(Phrase::NewerLink),
            _ => Err(Phrase::DamagedLink),
        }
    }

    /// What some JSON holds, if that is sound.
    pub(crate) fn of_json(json: &[u8]) -> Option<Self> {
        serde_json::from_slice(json).ok().filter(|sent| match sent {
            Self::Homework(homework) => homework.laid_out().is_some(),
            Self::HandIn(hand_in) => hand_in.is_sound(),
        })
    }
}

/// The JSON behind the version. Past the limit it is cut off, and so is no JSON.
fn unpacked(text: &str) -> Option<Vec<u8>> {
    let (packed, mut json) = (URL_SAFE_NO_PAD.decode(text.strip_suffix(END)?).ok()?, Vec::new());
    ZlibDecoder::new(&packed[..]).take(MAX_BYTES).read_to_end(&mut json).ok()?;
    Some(json)
}
