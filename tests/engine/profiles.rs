//! The manifest's exceptions to how crates are built cannot go stale in silence.

const MANIFEST: &str = include_str!("../../Cargo.toml");

/// The crates that a table of the manifest names, each with its level of optimisation.
fn levels(table: &str) -> Vec<(&'static str, &'static str)> {
    let lines = MANIFEST.lines().skip_while(|line| *line != table).skip(1).take_while(|line| !line.is_empty());
    lines.filter_map(|line| line.trim_start_matches("package.").split_once(".opt-level = ")).collect()
}

#[test]
fn every_crate_that_a_profile_names_is_still_used() {
    let named = [levels("[profile.dev.package]"), levels("[profile.release.package]")];
    assert!(named.iter().all(|names| !names.is_empty()));
    for (name, _) in named.concat() {
        assert!(include_str!("../../Cargo.lock").lines().any(|line| line == format!("name = \"{name}\"")), "{name}");
    }
}

#[test]
fn the_ready_made_programs_have_every_crate_optimised() {
    for (name, level) in levels("[profile.dev.package]") {
        assert!(level == "3" || levels("[profile.dist]").contains(&(name, "3")), "{name}");
    }
}
