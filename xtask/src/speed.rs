//! The speed of the site's WebAssembly under Node.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::generated::repository;
use crate::site::{bind, build_wasm};

/// Builds both sessions as the site does, with one more entry, and has `benches/wasm.js` time them.
pub fn report(list: Option<&str>) -> Result<()> {
    let folder = repository().join("wasm/target/speed");
    fs::create_dir_all(&folder)?;
    for (name, has_vectors) in [("vector", true), ("plain", false)] {
        let built = build_wasm(has_vectors, &["--package", "boggle-wasm", "--features", "speed"])?;
        let files = bind(&built.join("boggle_wasm.wasm"), name)?;
        fs::write(folder.join(format!("{name}.mjs")), &files[&format!("site/{name}.js")])?;
        fs::write(folder.join(format!("{name}.wasm")), &files[&format!("site/{name}_bg.wasm")])?;
    }
    let node = Command::new("node").arg(repository().join("benches/wasm.js")).arg(folder).args(list).status();
    ensure!(node.context("node did not start; install Node.js")?.success(), "the timing failed; see Node's messages");
    Ok(())
}
