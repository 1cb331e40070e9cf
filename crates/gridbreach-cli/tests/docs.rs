//! Runs the `console` blocks of the README and the docs, and compares their output.

#[test]
fn documented_commands_print_what_the_docs_show() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    trycmd::TestCases::new()
        .register_bin("gridbreach", std::path::Path::new(env!("CARGO_BIN_EXE_gridbreach")))
        .case("README.md")
        .case("docs/*.md");
}
