//! No output of the command destroys a file that it uses, or a test that it did not write.

#![cfg(unix)]

mod contest_support;

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use contest_support::{GRIDBREACH, gridbreach_in};

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn status(folder: &Path, line: &str) -> i32 {
    gridbreach_in(folder, &line.split(' ').collect::<Vec<_>>(), "").status
}

#[track_caller]
fn assert_spares(folder: &Path, line: &str, file: &str) {
    let before = fs::read(folder.join(file)).unwrap();
    let ran = gridbreach_in(folder, &line.split(' ').collect::<Vec<_>>(), "");
    assert!(ran.status == 2 && ran.errors.contains("would overwrite"), "{line}: {}", ran.errors);
    assert_eq!(fs::read(folder.join(file)).unwrap(), before, "{line}");
}

#[test]
fn a_picture_spares_every_input_by_any_path() {
    let tmx = r#"<map width="2" height="1"><tileset firstgid="1" source="t.tsx"/>
        <layer width="2" height="1"><data encoding="csv">0,1</data></layer></map>"#;
    let files = [
        ("map", "$.\n.$\n"),
        ("costs", "2,2\n2,2\n"),
        ("tmx", tmx),
        ("t.tsx", "<tileset/>"),
        ("input", "1 2\n00\n"),
        ("a.sh", "echo 0"),
    ];
    let folder = folder_with(&files);
    let (folder, picture) = (folder.path(), folder.path().join("a.svg"));
    for (command, file) in [
        ("route map", "map"),
        ("field map", "map"),
        ("escape map", "map"),
        ("flow map --terrain costs", "costs"),
        ("show tmx", "t.tsx"),
        ("judge 2206 input", "input"),
        ("stress 2206 sh a.sh", "a.sh"),
    ] {
        let (line, input) = (format!("{command} --picture ./a.svg"), folder.join(file));
        for link in [symlink::<&Path, &Path>, fs::hard_link::<&Path, &Path>] {
            link(&input, &picture).unwrap();
            assert_spares(folder, &line, file);
            fs::remove_file(&picture).unwrap();
        }
        // An earlier picture is no input.
        assert!(status(folder, &line) < 2 && status(folder, &line) < 2, "{line}");
        fs::remove_file(&picture).unwrap();
    }
}

#[test]
fn a_picture_spares_standard_input() {
    let folder = folder_with(&[("a.svg", "S.G\n")]);
    let map = folder.path().join("a.svg");
    let mut command = Command::new(GRIDBREACH);
    command.args(["route", "-", "--picture"]).arg(&map).stdin(fs::File::open(&map).unwrap());
    assert_eq!(command.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(map).unwrap(), "S.G\n");
}

#[test]
fn a_failing_input_replaces_only_an_earlier_input() {
    let folder = folder_with(&[("a.sh", "echo 0"), ("a.cpp", "int main() {}"), ("in", "1 1\n0\n")]);
    let folder = folder.path();
    assert_spares(folder, "stress 2206 --save a.sh -- sh a.sh", "a.sh");
    assert_spares(folder, "stress 2206 --save a.cpp -- sh a.sh", "a.cpp");
    assert_spares(folder, "stress 2206 --save in -- sh a.sh in", "in");
    std::fs::write(folder.join("level.json"), "[[0,1],[1,0]]").unwrap();
    assert_spares(folder, "stress 2206 --save level.json -- sh a.sh", "level.json");
    for problem in ["14442", "9376", "leetcode-1293", "2206"] {
        assert_eq!(status(folder, &format!("stress {problem} --save in -- echo 77")), 1);
        assert_eq!(status(folder, &format!("judge {problem} in")), 0);
    }
    assert_eq!(status(folder, "stress 2206 --save b.svg --picture b.svg -- echo 77"), 2);
    assert_eq!(status(folder, "judge 2206 b.svg"), 0);
}

#[test]
fn a_set_changes_no_file_that_is_there() {
    let folder = folder_with(&[("02.out", "by hand\n")]);
    let (folder, line) = (folder.path(), "generate 1261 --count 2 --size 5 --out .");
    assert_spares(folder, line, "02.out");
    assert!(!folder.join("01.in").exists());
    fs::remove_file(folder.join("02.out")).unwrap();
    assert_eq!([status(folder, line), status(folder, line)], [0, 0]);
    assert_spares(folder, &format!("{line} --seed 1"), "01.in");
}
