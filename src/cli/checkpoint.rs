//! The file in which a proof keeps its progress.

use std::fs::{File, TryLockError};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use crate::prove::{Question, Searched, Unusable};
use crate::text::printable;

/// The largest file. All the classes of 4x4 take about 30 MiB.
const MAX_MIB: u64 = 1024;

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
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(&path).with_context(cannot)?;
        // Some network file systems have no locks, and a proof must run there too.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            bail!("{name} is in use by another proof; wait for that one, or give each shard its own --output");
        }
        if file.metadata().with_context(cannot)?.len() > MAX_MIB << 20 {
            bail!("{name} is over the limit of {MAX_MIB} MiB; remove it, and use more shards");
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).with_context(cannot)?;

        let (searched, kept) =
            question.progress_in(&bytes).map_err(|why| anyhow!("{name}: {}", explain(why, question)))?;
        file.set_len(kept as u64).and_then(|()| file.seek(SeekFrom::End(0))).with_context(cannot)?;
        if kept == 0 {
            file.write_all(question.line().as_bytes()).with_context(cannot)?;
        }
        Ok((Self { file, name }, searched))
    }

    /// Adds a class.
    pub(super) fn add(&mut self, searched: &Searched) -> anyhow::Result<()> {
        let cannot = || format!("cannot write to {}; make room, and run the same command again", self.name);
        self.file.write_all(searched.line().as_bytes()).with_context(cannot)
    }
}

/// The cause and the cure of a file that cannot be used.
fn explain(why: Unusable, question: &Question) -> String {
    match why {
        Unusable::Newer => "it is from a newer version of boggle; go on with that version".into(),
        Unusable::Foreign => "it is not the progress of a proof; remove it, or use another --output".into(),
        Unusable::Other(Question { size, points, shard, checksum }) => {
            let words =
                if checksum == question.checksum { "" } else { ", with other words or rules, or another --goal" };
            let asked = printable(&format!("--size {size} --points {points} --shard {shard}{words}"));
            format!("it is the progress of another proof ({asked}); use the same options, or another --output")
        }
        Unusable::Damaged(line) => format!("line {line} is damaged; remove that line, and its class is searched again"),
    }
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
        for number in 0..2 {
            open().0.add(&class(number)).unwrap();
        }
        let bytes = std::fs::read(&path).unwrap();
        for cut in (0..=bytes.len()).map(|length| &bytes[..length]) {
            std::fs::write(&path, cut).unwrap();
            open().0.add(&class(5)).unwrap();
            let whole_classes = memchr::memchr_iter(b'\n', cut).skip(1).count() as u64;
            assert_eq!(open().1, (0..whole_classes).chain([5]).map(class).collect::<Vec<_>>());
        }
    }
}
