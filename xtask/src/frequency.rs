//! How often words are used, from the lists of `wordfreq`.

use std::collections::HashMap;
use std::fs::File;
use std::io::BufReader;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::packages;

const PACKAGE: &str = "pypi:wordfreq==3.1.1";

/// A hundred times a word's Zipf frequency: 300 is once in a million words, and 400 ten times as often.
pub type Zipf = u16;

/// One item of a list. The first is a heading, and each one after it has the words that are one step rarer.
#[derive(Deserialize)]
#[serde(untagged)]
enum Item {
    Words(Vec<String>),
    Heading(IgnoredAny),
}

/// The frequency of each word of a language. The words are case-folded, so names are among them, and ß is ss.
pub fn read(code: &str) -> Result<HashMap<String, Zipf>> {
    let folder = packages::fetch(PACKAGE)?.join("wordfreq/data");
    let open = |size| File::open(folder.join(format!("{size}_{code}.msgpack.gz")));
    let file = open("large").or_else(|_| open("small")).with_context(|| format!("wordfreq has no list for {code}"))?;
    let items: Vec<Item> = rmp_serde::from_read(BufReader::new(GzDecoder::new(file)))?;
    let steps = items.into_iter().filter_map(|item| if let Item::Words(words) = item { Some(words) } else { None });
    Ok(steps.zip((0..=900).rev()).flat_map(|(words, zipf)| words.into_iter().map(move |word| (word, zipf))).collect())
}
