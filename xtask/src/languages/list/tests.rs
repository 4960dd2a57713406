use super::*;

/// Forms of up to five letters are short, and base words of up to seven.
fn recipe() -> Recipe {
    Recipe { longest: 5, longest_base: 7, doubtful: vec!["oo".into()], ..Recipe::default() }
}

/// The list of some forms, in which `=` marks a base word and `%` a symbol, after some edits.
fn list(code: &str, forms: &str, frequencies: &[(&str, Zipf)], edits: &str) -> List {
    let form = |text: &str| match text.split_at_checked(1) {
        Some(("=", rest)) => Form { spelling: rest.into(), role: Role::Base },
        Some(("%", rest)) => Form { spelling: rest.into(), role: Role::Symbol },
        _ => Form { spelling: text.into(), role: Role::Inflected },
    };
    let tiles = Tiles::of(code);
    let (usage, edits) = (Usage::of(frequencies, &tiles), Edits::parse(edits, &tiles).unwrap());
    let mut list = List::new(forms.split_whitespace().map(form).collect(), &recipe(), &tiles, &usage);
    list.add_words(&edits, &tiles, &usage);
    list.correct(&edits);
    list
}

/// The spellings of one kind. A slash joins those that tiles spell alike.
fn spellings(list: &List, kind: Kind) -> Vec<String> {
    let join = |entry: &Entry| Vec::from_iter(entry.spellings.iter().map(|(one, _)| one.as_str())).join("/");
    list.0.values().filter(|entry| entry.kind == kind).map(join).collect()
}

/// The letters of the words that cannot be common.
fn borrowers(list: &List) -> Vec<&str> {
    list.0.iter().filter(|(_, entry)| entry.has_borrowed_frequency).map(|(letters, _)| letters.as_str()).collect()
}

#[test]
fn a_long_form_must_be_attested_and_a_base_word_may_be_longer() {
    let list = list("fr", "dahus =marcher marchez marchiez =marchander", &[("marchez", 300)], "");
    assert_eq!(spellings(&list, Kind::Word), ["dahus", "marcher", "marchez"]);
}

#[test]
fn a_form_with_doubtful_letters_must_be_attested() {
    assert_eq!(spellings(&list("fr", "zoo zooe zone", &[("zoo", 300)], ""), Kind::Word), ["zone", "zoo"]);
}

#[test]
fn what_tiles_cannot_spell_is_left_out() {
    assert_eq!(
        spellings(&list("ca", "a l'ou mig- al· col·le ou", &[("col·le", 300)], ""), Kind::Word),
        ["col·le", "ou"]
    );
    assert_eq!(spellings(&list("nl", "ĳs", &[], ""), Kind::Word), ["ijs"]);
}

#[test]
fn the_most_frequent_spelling_leads() {
    let list = list("fr", "cote côté côte côté", &[("côté", 500), ("côte", 450)], "");
    assert_eq!(spellings(&list, Kind::Word), ["côté/côte/cote"]);
}

#[test]
fn names_and_abbreviations_are_kept_apart_if_attested_and_yield_to_words() {
    let frequencies = ["lyon", "nice", "onu", "etc", "mol"].map(|word| (word, 400));
    let list = list("fr", "Lyon Nice nice Vire ONU etc. %mol", &frequencies, "");
    assert_eq!(spellings(&list, Kind::Word), ["nice"]);
    assert_eq!(spellings(&list, Kind::Name), ["Lyon"]);
    assert_eq!(spellings(&list, Kind::Abbreviation), ["etc", "mol", "ONU"]);
}

#[test]
fn a_word_owes_its_frequency_to_a_name_unless_another_form_is_nearly_as_frequent() {
    let with_plural = |zipf| list("fr", "John john johns", &[("john", 480), ("johns", zipf)], "");
    assert_eq!(borrowers(&with_plural(250)), ["john"]);
    assert!(borrowers(&with_plural(400)).is_empty());
}

#[test]
fn a_german_noun_leads_unless_the_other_spelling_inflects() {
    let list = list("de", "haus Haus Gut gut gutem", &[("haus", 500), ("gut", 500)], "");
    assert_eq!(spellings(&list, Kind::Word), ["gut/Gut", "gutem", "Haus/haus"]);
}

#[test]
fn names_from_elsewhere_must_be_attested_and_never_replace_a_word() {
    let (tiles, frequencies) = (Tiles::of("fr"), [("oslo", 400), ("pain", 500)]);
    let mut list = list("fr", "pain", &frequencies, "");
    list.add_names(["Oslo", "Pain", "Tulsa"].map(String::from).into(), &tiles, &Usage::of(&frequencies, &tiles));
    assert_eq!([spellings(&list, Kind::Word), spellings(&list, Kind::Name)], [["pain"], ["Oslo"]]);
}

#[test]
fn edits_add_remove_and_relabel() {
    let edits = "add: courriel abc\nremove: ab*\nname: Marie\nabbreviation: sam\nrare: gin";
    let list = list("fr", "abri marie sam gin", &[], edits);
    assert_eq!(spellings(&list, Kind::Word), ["abc", "courriel", "gin"]);
    assert_eq!([spellings(&list, Kind::Name), spellings(&list, Kind::Abbreviation)], [["marie"], ["sam"]]);
    assert_eq!(borrowers(&list), ["gin"]);
}

#[test]
fn a_slur_goes_even_if_added_but_its_stem_spares_names_and_the_innocent() {
    let edits = "slur: vil*\ninnocent: ville\nadd: vile\nrude: zut";
    let list = list("fr", "vil vils ville Vilna zut", &[("vilna", 300)], edits);
    assert_eq!(spellings(&list, Kind::Word), ["ville", "zut"]);
    assert_eq!(spellings(&list, Kind::Name), ["Vilna"]);
}

#[test]
fn pruning_spares_short_words_and_added_ones() {
    let mut list = list("fr", "dahu marchez marchiez", &[("marchez", 300), ("marchiez", 199)], "add: courriel");
    list.prune(200);
    assert_eq!(spellings(&list, Kind::Word), ["courriel", "dahu", "marchez"]);
}
