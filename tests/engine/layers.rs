//! Imports point one way: up the table in the architecture page.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => [path.with_extension("rs")].into_iter().filter(|file| file.exists()).collect(),
    }
}

#[test]
fn a_module_imports_only_from_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (page, lib) = (include_str!("../../docs/architecture.md"), include_str!("../../src/lib.rs"));
    let table =
        page.split("## ").next().unwrap().lines().filter_map(|line| line.strip_prefix("| `")?.split_once("` |"));
    let layers: Vec<Vec<&str>> = table.map(|(names, _)| names.split("`, `").collect()).collect();
    let layer_of = |module: &str| layers.iter().position(|layer| layer.contains(&module));
    // A name that the crate exports belongs to the module that it is exported from.
    let home_of = |name: &str| {
        let export = lib.lines().find(|line| {
            line.starts_with("pub use") && line.split([' ', '{', '}', ',', ':', ';']).any(|part| part == name)
        });
        layer_of(name).or(export.and_then(|line| layer_of(line["pub use ".len()..].split("::").next()?)))
    };
    for module in lib.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
    {
        let layer = layer_of(module).unwrap_or_else(|| panic!("{module} is not in the table"));
        for file in sources(&root.join("src").join(module)) {
            let text = fs::read_to_string(&file).unwrap();
            let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            for rest in code.split("crate::").skip(1) {
                let names = rest.strip_prefix('{').map_or_else(
                    || rest.split(|c: char| !c.is_alphanumeric() && c != '_').next(),
                    |list| list.split('}').next(),
                );
                for name in names.unwrap().split(',').map(str::trim).filter(|name| !name.is_empty()) {
                    assert!(home_of(name).is_some_and(|home| home <= layer), "{} imports {name}", file.display());
                }
            }
        }
    }
}
