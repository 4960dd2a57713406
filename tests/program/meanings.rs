//! `define` and `:define`.

use crate::support::*;

/// Runs with no WordNet, whatever the machine has.
fn without_wordnet(sandbox: &Sandbox, arguments: &str, input: &str) -> Run {
    let mut command = sandbox.command(arguments);
    command.env("WNSEARCHDIR", sandbox.path("none"));
    finish(command, input)
}

#[test]
fn a_list_with_definitions_defines_its_words_and_their_inflections() {
    for list in [
        "CAT\ta small animal\nPONY\ta small horse\n",
        "cat: a small animal\npony - a small horse\n",
        "word,meaning\ncat,\"a small animal\"\npony,\"a small horse\"\n",
    ] {
        let sandbox = Sandbox::new().with("list", list);
        assert_eq!(without_wordnet(&sandbox, "define Ponies --dictionary list", "").ok(), "pony: a small horse\n");
        assert!(
            without_wordnet(&sandbox, "--no-window --board ca/t. --dictionary list", ":define cat\n")
                .ok()
                .contains("cat: a small animal")
        );
        without_wordnet(&sandbox, "define dog --dictionary list", "").refused("no meaning of \"dog\"");
    }
}

#[test]
fn with_no_source_it_says_how_to_get_one() {
    let sandbox = Sandbox::new().with("list", "cat,12\n");
    without_wordnet(&sandbox, "define cat --dictionary list", "").refused("wordnet-base");
    without_wordnet(&sandbox, "define chat --language fr", "").refused("no French meanings");
    assert!(without_wordnet(&sandbox, "--no-window --board ca/t.", ":define cat\ncat\n").ok().contains("Score: 1"));
}

#[test]
#[ignore = "needs WordNet"]
fn wordnet_defines_inflected_forms_and_no_names() {
    let define = |word| Sandbox::new().run(&format!("define {word}"), "").ok();
    assert!(define("geese").starts_with("goose (noun): web-footed"));
    assert!(define("RAN").starts_with("run (verb): move fast"));
    assert!(define("happiest").contains("happy (adjective)"));
    assert!(!define("china").contains("nation"));
}
