//! Reads the dictionaries of Simplemma 2, which are sorted pairs of a form and its lemma, front-coded and then xz.

use anyhow::{Context, Result};

use super::lemmas::Pair;

/// The name of the format, and a byte that says that the forms are not reversed.
const HEADING: &[u8] = b"SMFC1\0";
/// In place of the bytes to trim from a form: the lemma is that of the pair before.
const SAME_LEMMA: u8 = 254;
/// In place of the bytes to trim from a form: the lemma shares none with it.
const WHOLE_LEMMA: u8 = 255;

/// The pairs of a `.plzma` file.
pub fn read(mut file: &[u8]) -> Result<Vec<Pair>> {
    let mut records = Vec::new();
    lzma_rs::xz_decompress(&mut file, &mut records)?;
    pairs(&records).context("this is not a dictionary of Simplemma 2")
}

/// The pairs of an unpacked file, unless it is damaged.
fn pairs(records: &[u8]) -> Option<Vec<Pair>> {
    let rest = &mut records.strip_prefix(HEADING)?;
    let (mut form, mut lemma) = (Vec::new(), Vec::new());
    let count = number(rest)?;
    let next_pair = |_| {
        form.truncate(number(rest)?);
        form.extend(bytes(rest)?);
        match *rest.split_off_first()? {
            SAME_LEMMA => {}
            WHOLE_LEMMA => lemma = bytes(rest)?.to_vec(),
            trimmed => lemma = [&form[..form.len().checked_sub(trimmed.into())?], bytes(rest)?].concat(),
        }
        let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).ok();
        Some(Pair { form: text(&form)?, lemma: text(&lemma)?, is_no_noun: false })
    };
    (0..count).map(next_pair).collect()
}

/// Takes a number of seven bits a byte, the lowest first.
fn number(rest: &mut &[u8]) -> Option<usize> {
    let digits = rest.split_off(..=rest.iter().position(|&byte| byte < 0x80)?)?;
    Some(digits.iter().rev().fold(0, |number, &byte| number << 7 | usize::from(byte & 0x7f)))
}

/// Takes a length, and that many bytes.
fn bytes<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = number(rest)?;
    rest.split_off(..length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_and_lemmas_are_rebuilt_from_those_before() {
        let records = b"SMFC1\0\x03\x00\x05bilar\x02\x00\x03\x02en\xfe\x00\x03var\xff\x04vara";
        let found: Vec<_> = pairs(records).unwrap().into_iter().map(|pair| pair.form + " " + &pair.lemma).collect();
        assert_eq!(found, ["bilar bil", "bilen bil", "var vara"]);
        assert_eq!(pairs(&records[..records.len() - 1]), None);
        assert_eq!(number(&mut &[0x81, 0x02][..]), Some(257));
    }
}
