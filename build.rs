//! Rebuilds when a content file is added or removed, which `include_dir!` cannot see by itself, and gives the Windows
//! exe its icon.

const ICON: &str = "packaging/icon.ico";

fn main() {
    for input in ["prefabs", "chunks", ICON] {
        println!("cargo::rerun-if-changed={input}");
    }
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon(ICON).set("ProductName", "Ringbreaker").set("FileDescription", "Ringbreaker");
        // A type check from another system has no resource compiler. `scripts/package` refuses an exe with no icon.
        if let Err(error) = resources.compile() {
            println!("cargo::warning=the exe will have no icon: {error}");
        }
    }
}
