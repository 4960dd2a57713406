//! The format in which a proof keeps its progress. `docs/formats.md` describes it.

use serde::{Deserialize, Serialize};

/// The version of the format, which covers how the classes are numbered and dealt.
const VERSION: u32 = 1;

/// The first line: what is being proved.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// Such as `3x4`.
    pub size: String,
    /// The threshold.
    pub points: u64,
    /// Such as `3/8`.
    pub shard: String,
    /// Of the words, and of what each is worth for the goal.
    pub checksum: u32,
}

/// The same, behind the version.
#[derive(Serialize, Deserialize)]
struct Heading<T> {
    boggle_proof: u32,
    #[serde(flatten)]
    question: T,
}

/// Each later line: a class that has been searched.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Searched {
    /// Its number.
    pub class: u64,
    /// Those of its boards that reach the threshold.
    pub boards: Vec<String>,
}

/// Why a proof cannot go on from a file.
#[derive(Debug)]
pub enum Unusable {
    /// It has a later version.
    Newer,
    /// It is some other kind of file.
    Foreign,
    /// It is the progress of this other proof.
    Other(Question),
    /// The line of this number cannot be read.
    Damaged(usize),
}

/// A value as one line, to be written at once.
fn line_of(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these are numbers and strings") + "\n"
}

impl Searched {
    /// Its line of the file.
    pub fn line(&self) -> String {
        line_of(self)
    }
}

impl Question {
    /// The first line of its file.
    pub fn line(&self) -> String {
        line_of(&Heading { boggle_proof: VERSION, question: self })
    }

    /// The classes in its file, and the length of the whole lines. A last line with no end was cut short, and is left out.
    pub fn progress_in(&self, bytes: &[u8]) -> Result<(Vec<Searched>, usize), Unusable> {
        if self.line().as_bytes().starts_with(bytes) {
            return Ok((Vec::new(), 0));
        }
        let whole = &bytes[..memchr::memrchr(b'\n', bytes).map_or(0, |end| end + 1)];
        let mut lines = whole.split(|&byte| byte == b'\n').zip(1..).filter(|(line, _)| !line.trim_ascii().is_empty());
        let first = lines.next().map_or(&[][..], |(line, _)| line);
        if serde_json::from_slice(first).is_ok_and(|heading: Heading<()>| heading.boggle_proof > VERSION) {
            return Err(Unusable::Newer);
        }
        let Heading::<Self> { question, .. } = serde_json::from_slice(first).or(Err(Unusable::Foreign))?;
        if question != *self {
            return Err(Unusable::Other(question));
        }
        let searched = lines.map(|(line, number)| serde_json::from_slice(line).or(Err(Unusable::Damaged(number))));
        Ok((searched.collect::<Result<_, _>>()?, whole.len()))
    }
}
