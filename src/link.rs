//! The part of a link that holds data: a version, a stop, some bytes in base64url, and an end mark.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::phrase::Phrase;

/// A chat program would take a final `-` or `_` for punctuation, and leave it out of the link.
const END: char = 'z';
/// The most characters of the data.
const MAX_CHARACTERS: usize = 16_000;
/// The refusal of more.
pub(crate) const TOO_LONG: Phrase = Phrase::LinkTooLong { limit: MAX_CHARACTERS };

/// The data for some bytes in a version of their format.
pub(crate) fn data_of(version: u32, bytes: &[u8]) -> Result<String, Phrase> {
    let data = format!("{version}.{}{END}", URL_SAFE_NO_PAD.encode(bytes));
    if data.len() <= MAX_CHARACTERS { Ok(data) } else { Err(TOO_LONG) }
}

/// The bytes of some data, if it is of a version.
pub(crate) fn bytes_of(data: &str, version: u32) -> Result<Vec<u8>, Phrase> {
    if data.len() > MAX_CHARACTERS {
        return Err(TOO_LONG);
    }
    let (written, rest) = data.split_once('.').ok_or(Phrase::DamagedLink)?;
    match written.parse::<u32>() {
        Ok(its) if its == version => {
            rest.strip_suffix(END).and_then(|text| URL_SAFE_NO_PAD.decode(text).ok()).ok_or(Phrase::DamagedLink)
        }
        Ok(its) if its > version => Err(Phrase::NewerLink),
        _ => Err(Phrase::DamagedLink),
    }
}
