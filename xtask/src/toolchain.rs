//! What the Rust on the path can build.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// What `rustc --print` says.
fn print(arguments: &[&str]) -> Result<String> {
    let output = Command::new("rustc").arg("--print").args(arguments).output();
    Ok(String::from_utf8_lossy(&output.context("rustc cannot be run; put it on the path")?.stdout).trim().into())
}

/// The target of this machine.
pub fn host() -> Result<String> {
    print(&["host-tuple"])
}

/// Fails, and says how to add it, if the standard library for a target is missing.
pub fn require_target(target: &str) -> Result<()> {
    ensure!(
        Path::new(&print(&["target-libdir", "--target", target])?).is_dir(),
        "this Rust cannot build for {target} yet; add that with: rustup target add {target}"
    );
    Ok(())
}
