//! The file in which a proof keeps its progress. `docs/formats.md` describes it.

use std::fs::{File, TryLockError};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};

use crate::text::printable;

/// The version of the format, which covers how the classes are numbered and dealt.
const VERSION: u32 = 1;
/// The largest file. All the classes of 4x4 take about 30 MiB.
const MAX_MIB: u64 = 1024;

/// The first line: what is being proved.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Question {
    pub(super) size: String,
    pub(super) points: u64,
    pub(super) shard: String,
    /// Of the words and their points.
    pub(super) checksum: u32,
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
pub(super) struct Searched {
    pub(super) class: u64,
    pub(super) boards: Vec<String>,
}

/// The open file, which no other run can take.
#[derive(Debug)]
pub(super) struct Checkpoint {
    file: File,
    /// Its path, for messages.
    pub(super) name: String,
}

impl Checkpoint {
    /// Opens or starts the file beside a proof's output, and gives the classes that it holds.
    pub(super) fn beside(output: &Path, question: &Question) -> anyhow::Result<(Self, Vec<Searched>)> {
        let mut path = PathBuf::from(output);
        path.as_mut_os_string().push(".progress");
        let [output_name, name] = [output, &path].map(|path| printable(&path.to_string_lossy()));
        if output.exists() && !path.exists() {
            bail!(
                "{output_name} exists already, and would look like this proof's result; remove it, or use another name"
            );
        }
        let cannot = || format!("cannot keep the progress in {name}; check the folder and its permissions");
        let mut file = File::options().read(true).append(true).create(true).open(&path).with_context(cannot)?;
        // Some network file systems have no locks, and a proof must run there too.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            bail!("{name} is in use by another proof; wait for that one, or give each shard its own --output");
        }
        if file.metadata().with_context(cannot)?.len() > MAX_MIB << 20 {
            bail!("{name} is past the limit of {MAX_MIB} MiB; remove it, and use more shards");
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).with_context(cannot)?;

        let heading = line_of(&Heading { boggle_proof: VERSION, question })?;
        let (searched, kept) = match heading.starts_with(&bytes) {
            true => (Vec::new(), 0),
            false => read(&bytes, question).with_context(|| name.clone())?,
        };
        file.set_len(kept as u64).with_context(cannot)?;
        file.write_all(if kept == 0 { &heading } else { b"" }).with_context(cannot)?;
        Ok((Self { file, name }, searched))
    }

    /// Adds a class.
    pub(super) fn add(&mut self, searched: &Searched) -> anyhow::Result<()> {
        let cannot = || format!("cannot write to {}; make room, and run the same command again", self.name);
        self.file.write_all(&line_of(searched)?).with_context(cannot)
    }
}

/// A value as one line, to be written at once.
fn line_of(value: &impl Serialize) -> std::io::Result<Vec<u8>> {
    let mut line = Vec::new();
    super::output::write_json(&mut line, value).map(|()| line)
}

/// The classes of a file, and the length of its whole lines. A last line with no end was cut short, and is left out.
fn read(bytes: &[u8], question: &Question) -> anyhow::Result<(Vec<Searched>, usize)> {
    let whole = &bytes[..memchr::memrchr(b'\n', bytes).map_or(0, |end| end + 1)];
    let mut lines = whole.split(|&byte| byte == b'\n').zip(1..).filter(|(line, _)| !line.trim_ascii().is_empty());
    let first = lines.next().map_or(&[][..], |(line, _)| line);
    if serde_json::from_slice(first).is_ok_and(|heading: Heading<()>| heading.boggle_proof > VERSION) {
        bail!("it is from a newer version of boggle; go on with that version");
    }
    let Ok(Heading::<Question> { question: asked, .. }) = serde_json::from_slice(first) else {
        bail!("it is not the progress of a proof; remove it, or use another --output");
    };
    if asked != *question {
        let Question { size, points, shard, checksum } = asked;
        let words = if checksum == question.checksum { "" } else { ", with other words or rules" };
        let asked = printable(&format!("--size {size} --points {points} --shard {shard}{words}"));
        bail!("it is the progress of another proof ({asked}); use the same options, or another --output");
    }
    let searched = lines.map(|(line, number)| {
        let damaged = || format!("line {number} is damaged; remove that line, and its class is searched again");
        serde_json::from_slice(line).ok().with_context(damaged)
    });
    Ok((searched.collect::<Result<_, _>>()?, whole.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_cut_anywhere_keeps_its_whole_lines_and_takes_more() {
        let question = Question { size: "2x2".into(), points: 9, shard: "1/1".into(), checksum: 7 };
        let class = |class| Searched { class, boards: vec!["ab/cd".into()] };
        let folder = tempfile::tempdir().unwrap();
        let (output, path) = (folder.path().join("out"), folder.path().join("out.progress"));
        let open = || Checkpoint::beside(&output, &question).unwrap();
        (0..2).for_each(|number| open().0.add(&class(number)).unwrap());
        let bytes = std::fs::read(&path).unwrap();
        for cut in (0..=bytes.len()).map(|length| &bytes[..length]) {
            std::fs::write(&path, cut).unwrap();
            open().0.add(&class(5)).unwrap();
            let whole_classes = memchr::memchr_iter(b'\n', cut).skip(1).count() as u64;
            assert_eq!(open().1, (0..whole_classes).chain([5]).map(class).collect::<Vec<_>>());
        }
    }
}
