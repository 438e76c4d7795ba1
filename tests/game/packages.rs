//! `scripts/packages`, on a `PATH` of fake commands.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};

/// A Debian with a user who is not root, a new Rust, and none of the packages. Each is a name and a shell script.
const DEBIAN: &[(&str, &str)] = &[
    ("cargo", "true"),
    ("rustc", "echo rustc 1.200.0"),
    ("uname", "echo Linux"),
    ("id", "echo 1000"),
    ("dpkg-query", "false"),
    ("apt-get", r#"echo "apt-get ran $*""#),
    ("sudo", r#"exec "$@""#),
];

/// Returns whether it succeeded, and what it said. An empty script removes a command.
fn packages(changes: &[(&str, &str)], in_ci: bool) -> (bool, String) {
    let bin = tempfile::tempdir().unwrap();
    let search_path = std::env::var_os("PATH").unwrap();
    for tool in ["bash", "sh", "sed", "grep", "dirname"] {
        let real = std::env::split_paths(&search_path).map(|folder| folder.join(tool)).find(|path| path.exists());
        symlink(real.unwrap(), bin.path().join(tool)).unwrap();
    }
    let commands = std::collections::BTreeMap::from_iter(DEBIAN.iter().chain(changes).copied());
    for (name, script) in commands.into_iter().filter(|(_, script)| !script.is_empty()) {
        fs::write(bin.path().join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(bin.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut script = Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts/packages"));
    script.arg("play").env_clear().env("PATH", bin.path()).envs(in_ci.then_some(("CI", "1"))).stdin(Stdio::null());
    let output = script.output().unwrap();
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn what_stops_an_installation_is_named_and_stops_the_build() {
    for (changes, in_ci, words) in [
        (&[("sudo", "")][..], true, ["there is no sudo", "apt-get install gcc"]),
        (&[], false, ["there is no terminal", "apt-get install gcc"]),
        (&[("apt-get", "exit 100")], true, ["the installation failed", "apt-get install gcc"]),
        (&[("apt-get", ""), ("dnf", "false")], true, ["the installation failed", "dnf install gcc"]),
        (&[("apt-get", "")], true, ["neither apt-get nor dnf", "ALSA and udev headers"]),
        (&[("sudo", ""), ("cc", "true"), ("pkg-config", "true")], true, ["C++ compilers", "gcc g++"]),
        (&[("rustc", "echo rustc 1.63.0")], true, ["Rust 1.63 is too old", env!("CARGO_PKG_RUST_VERSION")]),
        (&[("rustc", "false")], true, ["found none that runs", "rustup"]),
        (&[("cargo", "")], true, ["found none that runs", "rustup"]),
    ] {
        let (succeeded, said) = packages(changes, in_ci);
        assert!(!succeeded && words.iter().all(|it| said.contains(it)), "with {changes:?}: {said}");
    }
}

#[test]
fn the_build_goes_on_when_it_has_what_it_needs() {
    for (changes, in_ci, words) in [
        (&[][..], true, "apt-get ran install -y -qq gcc"),
        (&[("id", "echo 0"), ("sudo", "")], false, "apt-get ran install -y -qq gcc"),
        (&[("sudo", ""), ("cc", "true"), ("c++", "true"), ("pkg-config", "true")], false, "there is no sudo"),
    ] {
        let (succeeded, said) = packages(changes, in_ci);
        assert!(succeeded && said.contains(words), "with {changes:?}: {said}");
    }
    let oldest = format!("echo rustc {}.0", env!("CARGO_PKG_RUST_VERSION"));
    assert_eq!(packages(&[("dpkg-query", "echo installed"), ("rustc", &oldest)], false), (true, String::new()));
}
