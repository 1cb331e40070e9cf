//! Sets `cfg(optimised)`, under which the vector code is inlined.
//!
//! An unoptimised build gives every inlined temporary a place of its own on the stack, so there the
//! same inlining would take megabytes. `debug_assertions` cannot tell: games often optimise their
//! dependencies in a debug build, and need the inlining for speed.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }
}
