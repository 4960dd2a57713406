//! Keeps the page's types in step with the protocol. To rewrite them: `UPDATE_TYPES=1 cargo test --lib typescript`

use std::collections::BTreeSet;

use ts_rs::{Config, TS, TypeVisitor};

use super::{Join, Key, LookUp, Message, NewRoom, Options, Request};
use crate::words::Definition;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/types.d.ts");
const HEADING: &str = "// Generated from src/session/protocol by: UPDATE_TYPES=1 cargo test --lib typescript\n";

/// The declarations of some types, and of all that they use.
struct Declarations(Config, BTreeSet<(String, String)>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only our own types have a file to be exported to.
        if T::output_path().is_some() {
            let declaration = T::docs().unwrap_or_default() + &T::decl(&self.0);
            if self.1.insert((T::ident(&self.0), declaration)) {
                T::visit_dependencies(self);
            }
        }
    }
}

#[test]
fn the_page_has_the_types_of_the_protocol() {
    let mut declarations = Declarations(Config::new().with_large_int("number"), BTreeSet::new());
    declarations.visit::<Request>();
    declarations.visit::<Message>();
    declarations.visit::<NewRoom>();
    declarations.visit::<Join>();
    declarations.visit::<Key>();
    declarations.visit::<Options>();
    declarations.visit::<LookUp>();
    declarations.visit::<Definition>();
    crate::tools::typescript::visit(&mut declarations);
    let text = declarations.1.iter().fold(HEADING.to_owned(), |text, (_, more)| format!("{text}\n{more}\n"));
    let text = text.replace(r#" | { "key""#, "\n  | { \"key\"");
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == text, "web/types.d.ts is out of date; see its first line");
}
