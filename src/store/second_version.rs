//! Brings a history from version 1 to version 2. It works on plain JSON, so later changes to our types do not touch it.

use rusqlite::{Connection, params};
use serde::Deserialize;
use serde_json::{Value, json};

use super::fault::{Stored, damaged};

/// A game's set-up in version 1.
#[derive(Deserialize)]
struct FirstSetup {
    language: String,
    rules: Value,
    opponent: String,
    opponent_seed: u64,
    /// Arguments of the command line, such as `--ban=/words.txt`.
    word_options: Vec<String>,
    #[serde(default)]
    included: Vec<String>,
}

/// Rewrites the set-up of every game.
pub(super) fn to_second_version(database: &Connection) -> Stored<()> {
    database.execute_batch(include_str!("history-2.sql"))?;
    let mut games = database.prepare("SELECT id, board, setup FROM games")?;
    let games: Vec<(i64, String, String)> = games.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    let mut update = database.prepare("UPDATE games SET setup = ? WHERE id = ?")?;
    for (id, board, setup) in games {
        let setup = second_setup(&board, &serde_json::from_str(&setup).map_err(|_| damaged())?);
        update.execute(params![setup.to_string(), id])?;
    }
    Ok(())
}

/// The same set-up in version 2.
fn second_setup(board: &str, first: &FirstSetup) -> Value {
    let values = |flag| first.word_options.iter().filter_map(|option| option.strip_prefix(flag)).collect::<Vec<_>>();
    json!({
        "spec": {
            "board": board,
            "language": first.language,
            "rules": first.rules,
            "is_clean": values("--clean").contains(&""),
            "is_coop": false,
            "included": first.included,
            "players": [
                {"opponent": null, "seed": 0, "handicap": false},
                {"opponent": first.opponent, "seed": first.opponent_seed, "handicap": false},
            ],
        },
        "files": {
            "dictionary": values("--dictionary=").first(),
            "form": values("--dictionary-form=").first(),
            "allow": values("--allow="),
            "ban": values("--ban="),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Opponent, Player};
    use crate::store::Setup;
    use crate::system::WordFiles;
    use crate::words::ListForm;

    #[test]
    fn every_word_option_and_a_seed_past_63_bits_carry_over() {
        let first = r#"{"language": "fr", "opponent": "expert", "opponent_seed": 18295306422574142632, "included": ["zorb"],
            "rules": {"name": "big", "min_length": 5, "scoring": "solo", "plain_q": true, "time_ms": 90000},
            "word_options": ["--language=fr", "--dictionary=/a=b", "--dictionary-form=last", "--allow=/c", "--allow=/d",
                "--ban=/e", "--clean"]}"#;
        let second = second_setup("ab/cd", &serde_json::from_str(first).unwrap()).to_string();
        let Setup { spec, files, .. } = serde_json::from_str(&second).unwrap();
        let (allow, ban) = (vec!["/c".into(), "/d".into()], vec!["/e".into()]);
        assert_eq!(
            files,
            WordFiles {
                dictionary: Some("/a=b".into()),
                form: Some(ListForm::Last),
                allow,
                ban,
                ..WordFiles::default()
            }
        );
        assert_eq!(spec.players[1], Player::computer(Opponent::Expert, 18_295_306_422_574_142_632));
        assert_eq!((spec.board.language().code(), spec.rules.min_length()), ("fr", 5));
        assert!(spec.is_clean && spec.included == ["zorb"] && spec.rules.plain_q());
    }
}
