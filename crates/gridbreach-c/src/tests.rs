//! What C cannot test. `tests/api.c` has the rest.

use gridbreach_frontend::options::Question;

use crate::error::{gb_error, guard};
use crate::options::NAMES;

const HEADER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/include/gridbreach.h");

fn generated_header() -> String {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_root_or_default(folder);
    let builder = cbindgen::Builder::new().with_config(config).with_src(folder.join("src/lib.rs"));
    let mut text = Vec::new();
    builder.generate().unwrap().write(&mut text);
    String::from_utf8(text).unwrap()
}

#[test]
fn the_header_is_up_to_date() {
    let header = generated_header();
    if std::env::var_os("UPDATE_HEADER").is_some() {
        std::fs::write(HEADER, &header).unwrap();
    }
    let stored = std::fs::read_to_string(HEADER).unwrap();
    assert!(stored == header, "run UPDATE_HEADER=1 cargo test -p gridbreach-c");
}

#[test]
fn every_option_has_its_key() {
    let header = generated_header();
    let body = header.split("enum gb_key {").nth(1).unwrap().split('}').next().unwrap();
    let keys = body.lines().filter_map(|line| line.trim().strip_prefix("GB_")?.strip_suffix(','));
    assert!(keys.map(str::to_lowercase).eq(NAMES));
    for (_, question) in Question::ALL.into_iter().filter(|(name, _)| *name != "shortcuts") {
        question.options(false).for_each(|(name, _)| assert!(NAMES.contains(&name), "{name}"));
    }
}

#[test]
fn a_panic_becomes_an_error() {
    assert_eq!(guard(|| panic!("on purpose")), gb_error::GB_ERROR_INTERNAL);
}
