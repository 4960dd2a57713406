//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses some of it")]

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

/// The release binary.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_boggle");

/// The middle of some times.
pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2
}

/// The most memory that a running process has had, in MiB. Linux only.
pub fn peak_mib(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}

/// What a process cost.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub wall: Duration,
    pub cpu: Duration,
    pub peak_mib: f64,
}

/// Runs a command, which must succeed, to its end.
#[allow(clippy::zombie_processes, reason = "wait4 waits")]
pub fn measure(command: &mut Command) -> Usage {
    let start = Instant::now();
    let ended = command.stderr(Stdio::null()).spawn().unwrap().wait4().unwrap();
    assert!(ended.status.success(), "{command:?} failed");
    let cpu = ended.rusage.utime + ended.rusage.stime;
    Usage { wall: start.elapsed(), cpu, peak_mib: ended.rusage.maxrss as f64 / f64::from(1 << 20) }
}
