//! Marks a game as being played, so that no other terminal takes it over.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// A lock on a file beside the history. The system lets it go however the process ends.
#[derive(Debug)]
pub(super) struct Claim {
    path: PathBuf,
    _lock: Option<File>,
}

impl Claim {
    /// Claims a game, unless another process has. Where files cannot be made or locked, the game is taken to be free.
    pub(super) fn take(history: &Path, game: i64) -> Option<Self> {
        let path = history.with_file_name(format!("game-{game}.lock"));
        let lock = File::options().create(true).append(true).open(&path).ok();
        let is_held = lock.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_held).then(|| Self { path, _lock: lock })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
