//! Rebuilds when a content file is added or removed, which `include_dir!` cannot see by itself, and gives the Windows
//! exe its icon and its stack.

use std::env;

const ICON: &str = "packaging/icon.ico";

/// What the main thread gets on Linux and macOS. Windows would give it an eighth of that.
const STACK_BYTES: u32 = 8 << 20;

fn main() {
    for input in ["prefabs", "chunks", ICON] {
        println!("cargo::rerun-if-changed={input}");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc");
    println!("cargo::rustc-link-arg-bins={}{STACK_BYTES}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });

    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(ICON).set("ProductName", "Ringbreaker").set("FileDescription", "Ringbreaker");
    // A type check from another system has no resource compiler. `scripts/package` refuses an exe with no icon.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the exe will have no icon: {error}");
    }
}
