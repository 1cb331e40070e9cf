//! Links, ranges, defence and the index, as the command spells them.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(line: &str, map: &str, queries: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map.txt"), map).unwrap();
    std::fs::write(folder.path().join("queries.csv"), queries).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridbreach"));
    command.args(line.split_whitespace()).current_dir(&folder).output().unwrap()
}

#[test]
fn answers_and_exit_statuses() {
    for (line, status, field, expected) in [
        ("route --link 0,1:0,3=2.5", 0, "length", json!(4.5)),
        ("route --link 0,3:0,1", 1, "status", json!("sealed")),
        ("route --link 0,1:0,3 --forbid 0,3:0,4", 1, "status", json!("sealed")),
        ("route --within 3 --smooth", 0, "smoothed", json!([[0, 0], [0, 1]])),
        ("route --within 3 --sight", 1, "status", json!("sealed")),
        ("matrix --from 0,0 --to 0,1 --to 0,4", 0, "lengths", json!([[1, null]])),
        ("seal --link 0,1:0,3 --outside 0,0", 0, "cells", json!([[0, 3]])),
        ("seal", 1, "way", json!([[0, 4]])),
        ("show --forbid 0,1:0,0", 0, "forbidden", json!([[[0, 1], [0, 0]]])),
    ] {
        let output = run(&format!("{line} map.txt --json"), "S.*.G\n", "");
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &answer[field]), (Some(status), &expected), "{line}");
    }
}

#[test]
fn a_bad_link_or_move_names_its_cause() {
    for (flag, cause) in [
        ("--link 0,1:0,5", "(0, 5) is off the map"),
        ("--link 0,1:0,3=0", "length"),
        ("--link 0,1", "R,C:R,C"),
        ("--forbid 0,1:0,3", "neighbours"),
    ] {
        let output = run(&format!("route map.txt {flag}"), "S.*.G\n", "");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(cause), "{flag}: {error}");
    }
}

#[test]
fn a_prepared_batch_gives_the_same_lengths_and_says_what_the_index_declined() {
    let symbol = |row, col| if col % 20 == 10 && row != col * 7 % 80 { '#' } else { '.' };
    let line = |row| (0..80).map(|col| symbol(row, col)).chain(['\n']).collect::<String>();
    let map: String = (0..80).map(line).collect();
    let [plain, prepared] = ["", "--prepare"].map(|flag| {
        let line = format!("batch map.txt queries.csv --price 3 --threads 1 --stats --json {flag}");
        run(&line, &map, "0,0,79,78\n0,9,0,11\n")
    });
    let measures = |output: &Output| {
        let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        answers.flatten().map(|it| json!([it["length"], it["breaks"]])).collect::<Vec<_>>()
    };
    assert_eq!((measures(&prepared).len(), measures(&prepared)), (2, measures(&plain)));
    let stats = String::from_utf8(prepared.stderr).unwrap();
    assert!(stats.contains("prepared index answered"), "{stats}");
    assert!(stats.contains("prepared index declined"), "{stats}");
}

#[test]
fn a_files_budget_and_moves_reach_every_question_and_its_copy() {
    let map = r#"{"rows":5,"cols":5,"goals":[[2,2]],"budget":1,"moves":8,
        "cells":[[0,0,0,0,0],[0,0,1,0,0],[0,1,0,1,0],[0,0,1,0,0],[0,0,0,0,0]]}"#;
    let copy = String::from_utf8(run("show map.txt --json", map, "").stdout).unwrap();
    let shown: Value = serde_json::from_str(&copy).unwrap();
    assert_eq!([&shown["budget"], &shown["moves"]], [1, 8]);
    for (question, cells) in [("seal", 4), ("seal --moves 4", 0), ("chokepoints", 0)] {
        let output = run(&format!("{question} map.txt --corners squeeze --json"), &copy, "");
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(answer["cells"].as_array().map(Vec::len), Some(cells), "{question}");
    }
}

#[test]
fn an_error_names_an_end_as_its_question_does() {
    for (line, words) in [
        ("seal --inside 0,2", "inside (0, 2) is on a solid cell\nhelp: name another with --inside"),
        ("seal --outside 0,9", "the cell outside (0, 9)"),
        ("matrix --from 0,0 --to 0,9", "the target (0, 9)"),
    ] {
        let error = String::from_utf8(run(&format!("{line} map.txt"), "S.*.G\n", "").stderr);
        assert!(error.as_ref().unwrap().contains(words), "{error:?}");
    }
}

#[test]
fn the_terminal_shows_which_way_is_forbidden() {
    let output = run("show map.txt --forbid 0,0:1,0 --forbid 0,2:0,1", "...\n...\n", "");
    assert!(String::from_utf8(output.stdout).unwrap().contains("|v. |<"));
}
