//! `edit`: the editor's window.

#[derive(clap::Subcommand)]
pub enum Verb {}

pub fn run(verb: Verb) -> anyhow::Result<()> {
    match verb {}
}
