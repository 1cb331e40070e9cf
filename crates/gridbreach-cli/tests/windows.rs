//! What `stress.rs` and `overwrite.rs` test with `sh` and symbolic links, as far as Windows has it.

#![cfg(windows)]

use std::fs;
use std::process::Command;

use serde_json::Value;

const GRIDBREACH: &str = env!("CARGO_BIN_EXE_gridbreach");

fn stress(flags: &str, program: &[&str]) -> Value {
    let mut command = Command::new(GRIDBREACH);
    command.args(["stress", "14442", "--json", "--cases", "3"]).args(flags.split_whitespace());
    serde_json::from_slice(&command.arg("--").args(program).output().unwrap().stdout).unwrap()
}

#[test]
fn stress_tells_a_right_program_from_a_wrong_a_crashing_and_an_endless_one() {
    assert_eq!(stress("--time-limit 60", &[GRIDBREACH, "judge", "14442"])["status"], "passed");
    for (script, verdict) in [
        ("echo 0", "wrong_answer"),
        ("exit 3", "crash"),
        ("for /l %i in (1,1,999999999) do @cd .", "timeout"),
    ] {
        let limit = if verdict == "timeout" { "--time-limit 1" } else { "--time-limit 60" };
        let report = stress(limit, &["cmd", "/c", script]);
        assert_eq!(report["verdict"], verdict, "{report}");
    }
}

#[test]
fn a_picture_does_not_replace_its_map_under_another_case() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("map.svg");
    fs::write(&map, "S.G\r\n").unwrap();
    let draw = |name| {
        let mut command = Command::new(GRIDBREACH);
        command.args(["route", "map.svg", "--picture", name]).current_dir(&folder);
        command.output().unwrap().status.code()
    };
    assert_eq!([".\\MAP.svg", "new.svg", "new.svg"].map(draw), [2, 0, 0].map(Some));
    assert_eq!(fs::read_to_string(map).unwrap(), "S.G\r\n");
}
