//! Boards and games in the shapes that people paste. They are in `tests/tables`, and their right
//! answers are model-labelled.
//!
//! In each `expected.tsv`, `call` is the arguments before the file. `want` is the output, or for
//! `replay` each game's problem, or its winner and deciding move, or `none`. `must` is `read`,
//! `refuse`, or `read or refuse`.

use std::{fs, path::Path};

use crate::common::{Ran, omok_in};

const TABLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tables");

#[test]
fn the_problems_edge_cases_get_their_answers() {
    let folder = Path::new(TABLES).join("problem");
    let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension().unwrap() == "in").collect();
    assert_eq!(inputs.len(), 14);
    for path in inputs {
        let answer = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(omok_in(&folder, &[path.to_str().unwrap()]).out, answer, "{path:?}");
    }
}

#[test]
fn pasted_texts_are_read_rightly_or_refused() {
    let folders = ["pasted/boards", "pasted/games", "misread/boards", "misread/games", "lists"];
    assert_eq!(folders.map(hold_to_table), [29, 26, 4, 15, 28]);
}

/// Returns how many rows the folder's table has.
fn hold_to_table(folder: &str) -> usize {
    let folder = Path::new(TABLES).join(folder);
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, call, want, must] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let json = call.starts_with("replay").then_some("--json");
        let ran = omok_in(&folder, &call.split(' ').chain(json).chain([file]).collect::<Vec<_>>());
        let is_right = match (ran.code, json) {
            (2, _) => {
                must.contains("refuse") && ran.err.contains(file) && is_sound_part(&ran, json, want)
            }
            (_, Some(_)) => must.contains("read") && verdicts(&ran).join("; ") == want,
            (code, None) => must.contains("read") && (code, &ran.out) == (0, &unescaped(want)),
        };
        assert!(is_right, "{row}\n{}{}", ran.out, ran.err);
    }
    table.lines().count() - 1
}

/// A text that is refused may still have its earlier boards answered, or its other games replayed.
fn is_sound_part(ran: &Ran, json: Option<&str>, want: &str) -> bool {
    if json.is_none() {
        return unescaped(want).starts_with(&ran.out);
    }
    let is_wanted = |verdict: &String| match want {
        "" => verdict != "none",
        _ => want.split("; ").any(|wanted| wanted == verdict),
    };
    verdicts(ran).iter().all(is_wanted)
}

fn verdicts(ran: &Ran) -> Vec<String> {
    let verdict = |game: &serde_json::Value| match (
        game["problems"][0]["kind"].as_str(),
        game["winner"].as_str(),
    ) {
        (Some(problem), _) => problem.into(),
        (None, Some(winner)) => format!("{winner} {}", game["deciding_move"]),
        (None, None) => "none".into(),
    };
    ran.json().iter().map(verdict).collect()
}

fn unescaped(want: &str) -> String {
    want.replace("\\n", "\n")
}
