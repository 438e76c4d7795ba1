//! `reference`: prints every field that a pack can have.

pub fn reference() -> anyhow::Result<()> {
    super::pack_io::print(&crate::content::reference())
}
