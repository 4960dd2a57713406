//! The shape of the code: imports point one way, the core asks nothing of a machine, and features switch whole modules.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from the root of the crate, such as `["game", "round"]`.
type Module = Vec<String>;

const ARCHITECTURE: &str = include_str!("../../docs/architecture.md");

/// The code of every file in a folder, without comments and tests.
fn read_sources(folder: &Path, module: &[String], sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = [module, std::slice::from_ref(&name)].concat();
        if path.is_dir() {
            read_sources(&path, &inner, sources);
        } else if path.extension().unwrap() == "rs" && !["main", "tests", "typescript"].contains(&name.as_str()) {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|line| !line.ends_with("mod tests {"));
            let code = code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
            sources.insert(if ["mod", "lib"].contains(&name.as_str()) { module.into() } else { inner }, code);
        }
    }
}

fn sources() -> BTreeMap<Module, String> {
    let mut sources = BTreeMap::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    sources
}

/// The paths that the start of a text spells, with any braces multiplied out, and the text after them.
fn paths(text: &str) -> (Vec<Module>, &str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        while !rest.trim_start().starts_with('}') {
            let (more, after) = paths(rest);
            all.extend(more);
            rest = after[after.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return (all, &rest.trim_start()[1..]);
    }
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    let (tails, rest) = rest.strip_prefix("::").map_or((vec![Vec::new()], rest), paths);
    (tails.into_iter().map(|tail| [vec![name.to_owned()], tail].concat()).collect(), rest)
}

/// The file that defines what a path in a module names, through any re-exports.
fn home(sources: &BTreeMap<Module, String>, from: &[String], path: &[String]) -> Module {
    let Some((name, rest)) = path.split_first() else { return from.into() };
    let child = [from, std::slice::from_ref(name)].concat();
    match name.as_str() {
        "crate" => home(sources, &[], rest),
        "super" => home(sources, &from[..from.len() - 1], rest),
        "self" => home(sources, from, rest),
        _ if sources.contains_key(&child) => home(sources, &child, rest),
        _ => {
            let mut uses = sources[from].split("use ").skip(1).flat_map(|text| paths(text).0);
            let found = uses.find(|path| path.len() > 1 && path.last() == Some(name));
            found.map_or(from.into(), |path| home(sources, from, &path))
        }
    }
}

/// For each file, the others that its code uses. To pass a name on is not to use it.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let sources = sources();
    let imports_of = |(module, code): (&Module, &String)| {
        let is_export = |item: &&str| item.contains("pub use ") || item.contains(") use ");
        // In a module within a file, `super` is the file itself.
        let code = code.split(';').filter(|item| !is_export(item)).collect::<String>().replace("    use super::", "");
        let starts = ["crate::", "super::", "self::"].iter().flat_map(|start| code.match_indices(start));
        let named = starts.filter(|(at, _)| !code[..*at].ends_with("::")).flat_map(|(at, _)| paths(&code[at..]).0);
        let homes = named.map(|path| home(&sources, module, &path));
        (module.clone(), homes.filter(|home| home != module).collect())
    };
    sources.iter().map(imports_of).collect()
}

/// The modules in the tables under a heading of the architecture page.
fn listed(heading: &str) -> Vec<&'static str> {
    let section = ARCHITECTURE.split("\n#").find(|section| section.lines().next().unwrap().ends_with(heading)).unwrap();
    section.lines().filter_map(|line| Some(line.strip_prefix("| `")?.split_once("` |")?.0)).collect()
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let order = [listed("The core"), listed("Input and output")].concat();
    let rank = |module: &Module| order.iter().position(|name| *name == module[0]).expect("a row for each module");
    for (module, used) in imports().iter().filter(|(module, _)| !module.is_empty()) {
        used.iter().for_each(|other| assert!(rank(other) <= rank(module), "{module:?} imports {other:?}"));
    }
}

#[test]
fn no_files_import_each_other() {
    let mut left = imports();
    assert!(left[&vec!["game".to_owned(), "hint".into()]].contains(&vec!["game".to_owned(), "round".into()]));
    // Whatever uses nothing that is left, or is used by nothing that is left, lies on no cycle.
    while let Some(free) = left.keys().find(|&module| {
        left[module].iter().all(|other| !left.contains_key(other)) || left.values().all(|used| !used.contains(module))
    }) {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "there is a cycle among {:?}", left.keys());
}

#[test]
fn the_core_has_no_terminal_clock_file_thread_network_or_entropy() {
    let outside = "io::stdin io::stdout io::stderr print! println! Instant SystemTime UNIX_EPOCH std::fs std::env .exists() \
         thread::spawn thread::scope thread::Builder thread::sleep std::net std::process RandomState getrandom";
    for (module, code) in sources()
        .iter()
        .filter(|(module, _)| module.first().is_some_and(|top| listed("The core").contains(&top.as_str())))
    {
        outside.split_whitespace().for_each(|name| assert!(!code.contains(name), "{module:?} uses {name}"));
    }
}

#[test]
fn a_feature_switches_whole_modules() {
    for (module, code) in sources() {
        assert!(!code.contains("dead_code") || module == ["score"], "{module:?} allows dead code");
        for gated in code.split("#[cfg(feature").skip(1).filter_map(|rest| rest.lines().nth(1)) {
            let is_root = module.is_empty() || module == ["internal"];
            assert!(gated.contains("mod ") || is_root && gated.starts_with("pub use"), "{module:?} gates {gated}");
        }
    }
}
