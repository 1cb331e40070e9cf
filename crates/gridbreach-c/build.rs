//! Names the shared library, so that a program does not record the path that it was linked from.

fn main() {
    let flag = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux" | "android") => "-soname,libgridbreach_c.so",
        Ok("macos") => "-install_name,@rpath/libgridbreach_c.dylib",
        _ => return,
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,{flag}");
}
