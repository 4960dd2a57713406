//! Marks a game as being played, so that no other terminal takes it over.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

/// A lock on a file. The system lets it go however the process ends.
#[derive(Debug)]
pub(super) struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    /// Locks a file, or gives `None` if someone else has. If it fails, nobody can tell whether they have.
    pub(super) fn take(path: PathBuf) -> io::Result<Option<Self>> {
        // Windows does not lock a file that is open only to append.
        let file = File::options().create(true).write(true).truncate(false).open(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { path, _lock: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_keeps_others_out_until_it_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let take = || Claim::take(folder.path().join("game-1.lock")).unwrap();
        let first = take();
        assert!(first.is_some() && take().is_none());
        drop(first);
        assert!(take().is_some());
    }

    #[test]
    fn a_file_that_cannot_be_locked_is_not_free() {
        let folder = tempfile::tempdir().unwrap();
        assert!(Claim::take(folder.path().into()).is_err());
    }
}
