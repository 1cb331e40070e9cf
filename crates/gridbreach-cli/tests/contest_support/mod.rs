//! Runs the built command for the tests of `judge`, `generate` and `stress`.

#![allow(dead_code, reason = "each test program uses a part")]

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

pub const GRIDBREACH: &str = env!("CARGO_BIN_EXE_gridbreach");

pub struct Ran {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

pub fn gridbreach(arguments: &[&str], input: &str) -> Ran {
    gridbreach_in(Path::new("."), arguments, input)
}

pub fn gridbreach_in(folder: &Path, arguments: &[&str], input: &str) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let mut command = Command::new(GRIDBREACH);
    command.args(arguments).current_dir(folder).env("NO_COLOR", "1").stdin(file);
    let ended = command.output().unwrap();
    let [output, errors] = [ended.stdout, ended.stderr].map(|it| String::from_utf8(it).unwrap());
    Ran { status: ended.status.code().unwrap(), output, errors }
}

pub fn example(name: &str) -> String {
    format!("{}/../../examples/{name}", env!("CARGO_MANIFEST_DIR"))
}
