//! Reads and writes files, and checks that those which are built from packages are up to date.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The top of the repository.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the repository")
}

/// The text of a file in the repository.
pub fn read(path: &str) -> Result<String> {
    fs::read_to_string(repository().join(path)).with_context(|| format!("cannot read {path}"))
}

/// Writes a file, and the folders that it lies in.
pub fn put(path: &Path, content: &[u8]) -> Result<()> {
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(path, content))
        .with_context(|| format!("{} cannot be written; check its folder and the free space", path.display()))
}

/// A file that a task builds.
pub struct Generated {
    /// From the top of the repository.
    path: String,
    /// The line that names the format, if what follows it is compressed.
    heading: Option<&'static [u8]>,
    content: Vec<u8>,
}

impl Generated {
    /// A file of text.
    pub fn text(path: impl Into<String>, text: String) -> Self {
        Self { path: path.into(), heading: None, content: text.into() }
    }

    /// A file of a word on each line.
    pub fn lines(path: impl Into<String>, words: &BTreeSet<String>) -> Self {
        Self::text(path, words.iter().map(|word| format!("{word}\n")).collect())
    }

    /// A file of a heading and a Brotli stream.
    pub fn compressed(path: impl Into<String>, heading: &'static [u8], content: Vec<u8>) -> Self {
        Self { path: path.into(), heading: Some(heading), content }
    }

    /// Whether the file says this already. Unpacking it is far quicker than packing it again.
    fn is_current(&self) -> bool {
        let Ok(stored) = fs::read(repository().join(&self.path)) else { return false };
        let Some(heading) = self.heading else { return stored == self.content };
        let mut content = Vec::new();
        let stream = stored.strip_prefix(heading).map(|stream| brotli::Decompressor::new(stream, 1 << 16));
        stream.is_some_and(|mut stream| stream.read_to_end(&mut content).is_ok()) && content == self.content
    }
}

/// A heading, and then some content as a Brotli stream.
pub fn compress(heading: &[u8], content: &[u8]) -> Vec<u8> {
    let mut stream = brotli::CompressorWriter::new(heading.to_vec(), 1 << 16, 11, 22);
    stream.write_all(content).expect("memory takes any write");
    stream.into_inner()
}

/// Writes those of the files that are out of date.
pub fn write(files: &[Generated]) -> Result<()> {
    for Generated { path, heading, content } in files.iter().filter(|file| !file.is_current()) {
        let bytes = heading.map_or_else(|| content.clone(), |heading| compress(heading, content));
        fs::write(repository().join(path), &bytes).with_context(|| format!("cannot write {path}"))?;
        println!("{path}: {} bytes", bytes.len());
    }
    Ok(())
}

/// Fails, naming them and the task that builds them, if any of the files are out of date.
pub fn check(files: &[Generated], task: &str) -> Result<()> {
    let stale: Vec<&str> = files.iter().filter(|file| !file.is_current()).map(|file| file.path.as_str()).collect();
    ensure!(stale.is_empty(), "out of date: {}. Run `cargo xtask {task}`.", stale.join(", "));
    Ok(())
}
