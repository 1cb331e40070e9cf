//! Runs the `console` blocks of the README and the docs, and compares their output.

#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

/// `stress` stops shrinking and diagnosing when its time is up. With an hour, what it prints does
/// not depend on the machine.
const WRAPPER: &str = r#"#!/bin/sh
if [ "$1" = stress ]; then shift; set -- stress --time-limit 3600 "$@"; fi
exec "$GRIDBREACH" "$@"
"#;

#[test]
fn documented_commands_print_what_the_docs_show() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let wrapper = folder.path().join("gridbreach");
    fs::write(&wrapper, WRAPPER).unwrap();
    fs::set_permissions(&wrapper, Permissions::from_mode(0o755)).unwrap();

    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    trycmd::TestCases::new()
        .register_bin("gridbreach", wrapper)
        .env("GRIDBREACH", env!("CARGO_BIN_EXE_gridbreach"))
        .case("README.md")
        .case("docs/*.md");
}
