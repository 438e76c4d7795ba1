//! Rebuilds when a content file is added or removed, which `include_dir!` cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=prefabs");
    println!("cargo::rerun-if-changed=chunks");
}
