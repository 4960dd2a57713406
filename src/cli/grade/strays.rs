//! Ends the processes that a solver has moved out of its own group, which a signal to that group does not reach.

use std::{fs, io, process};

use nix::sys::prctl::set_child_subreaper;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

/// While it lives, this program inherits each orphan among its descendants. When it is dropped, they are ended.
pub(super) struct Strays {
    /// The children from before the solver, such as those of a shell that became this program.
    spared: Vec<Pid>,
}

impl Strays {
    /// Starts to inherit orphans.
    pub(super) fn adopt() -> io::Result<Self> {
        set_child_subreaper(true)?;
        Ok(Self { spared: children() })
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        // Ending one makes orphans of its own children, so the list is read afresh.
        while let Some(stray) = children().into_iter().find(|child| !self.spared.contains(child)) {
            if kill(stray, Signal::SIGKILL).and_then(|()| waitpid(stray, None)).is_err() {
                self.spared.push(stray);
            }
        }
    }
}

/// The children of the main thread, which is the one that inherits.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id())).unwrap_or_default();
    list.split_whitespace().filter_map(|id| id.parse().ok()).map(Pid::from_raw).collect()
}
