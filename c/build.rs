//! Names the library on macOS relative to the program that loads it. By default the name would be
//! the full path at which it was built, which no user's machine has.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "macos") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libomok.dylib");
    }
}
