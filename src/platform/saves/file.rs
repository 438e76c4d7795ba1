//! The save file: the magic, five numbers, the header, a checksum of all that, and the deflated payload.
//!
//! Every version must keep this layout as far as the first checksum, so that a newer save is not taken for a damaged one.

use crate::platform::files::read_at_most;
use anyhow::ensure;
use serde::{Deserialize, Serialize};
use std::io::{Read, Write};
use xxhash_rust::xxh3::xxh3_64;

pub(super) const MAGIC: &[u8] = b"RINGBREAKER SAVE\n";
const MAX_HEADER_BYTES: u64 = 64 << 10;

/// Packed or not. That is room for some millions of dots.
pub(super) const MAX_PAYLOAD_BYTES: u64 = 512 << 20;

/// What menus show, which can be read without the rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub slot: Slot,
    /// The same in all saves that descend from one new game.
    pub world: u64,
    /// Which line of play within the world. The first is 0, and playing on from an older save starts the next.
    #[serde(default)]
    pub branch: u32,
    /// Play from here does not follow on from its branch's other saves, whatever their order.
    #[serde(default)]
    pub starts_branch: bool,
    /// The world was opened by a flag, and has not been chosen in a menu since.
    #[serde(default)]
    pub from_command_line: bool,
    pub scenario: String,
    pub played_ticks: u32,
    /// Time away that the factory had not yet caught up.
    #[serde(default)]
    pub owed_ticks: u32,
    /// Milliseconds since 1970, by the wall clock. Catching up starts from here.
    pub saved_at: u64,
    /// Like `saved_at`, but higher in each later save of a folder, even if the clock has gone back.
    pub order: u64,
    /// Those that were in use, in their load order.
    #[serde(default)]
    pub packs: Vec<SavedPack>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPack {
    pub name: String,
    pub version: Option<String>,
}

impl SavedPack {
    /// So many, with the longest names that a file can have, leave room in the header.
    pub const MAX_COUNT: usize = 128;
}

impl std::fmt::Display for SavedPack {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let words = Vec::from_iter([&self.name].into_iter().chain(&self.version).map(String::as_str)).join(" ");
        write!(out, "{:.200}", words.replace(char::is_control, " "))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slot {
    Named(String),
    Quick,
    Auto,
    /// Written when the player leaves the world, so that trying old autosaves does not rotate them away.
    Leaving,
}

#[derive(Debug)]
pub enum Unreadable {
    Io(std::io::Error),
    NotASave,
    Damaged(&'static str),
    Newer { found: u64, known: u32 },
}

impl Unreadable {
    /// The file itself is bad: no other version or later attempt could read it.
    pub fn is_damage(&self) -> bool {
        matches!(self, Unreadable::NotASave | Unreadable::Damaged(_))
    }
}

impl std::fmt::Display for Unreadable {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Unreadable::Io(error) => error.fmt(out),
            Unreadable::NotASave => out.write_str("it is not a Ringbreaker save, or its start is damaged"),
            Unreadable::Damaged(how) => write!(out, "it is damaged: {how}"),
            Unreadable::Newer { found, known } => {
                write!(out, "it is version {found}, from a newer game; this one reads up to version {known}")
            }
        }
    }
}

impl std::error::Error for Unreadable {}

impl From<std::io::Error> for Unreadable {
    fn from(error: std::io::Error) -> Unreadable {
        Unreadable::Io(error)
    }
}

/// A deflated payload.
pub struct Packed {
    pub version: u32,
    pub(super) unpacked_bytes: u64,
    bytes: Vec<u8>,
}

/// What comes before the payload.
pub(super) struct Preamble {
    pub header: Header,
    version: u32,
    packed_bytes: u64,
    unpacked_bytes: u64,
    checksum: u64,
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Unreadable> {
    if holds { Ok(()) } else { Err(Unreadable::Damaged(otherwise)) }
}

fn read_exactly(file: &mut impl Read, length: u64) -> Result<Vec<u8>, Unreadable> {
    let bytes = read_at_most(file, length)?;
    require(bytes.len() as u64 == length, "it is cut short").map(|()| bytes)
}

fn read_numbers<const N: usize>(file: &mut impl Read) -> Result<[u64; N], Unreadable> {
    let bytes = read_exactly(file, 8 * N as u64)?;
    Ok(std::array::from_fn(|nth| u64::from_le_bytes(bytes.as_chunks().0[nth])))
}

fn checked_part(numbers: [u64; 5], header: &[u8]) -> Vec<u8> {
    [MAGIC, numbers.map(u64::to_le_bytes).as_flattened(), header].concat()
}

impl Preamble {
    /// `known` is the newest version that the game reads.
    pub fn read(file: &mut impl Read, known: u32) -> Result<Preamble, Unreadable> {
        if read_at_most(file.by_ref(), MAGIC.len() as u64)? != MAGIC {
            return Err(Unreadable::NotASave);
        }
        let numbers @ [version, header_bytes, packed_bytes, unpacked_bytes, checksum] = read_numbers(file)?;
        require(header_bytes <= MAX_HEADER_BYTES, "its header claims to be over 64 KiB")?;
        let header = read_exactly(file, header_bytes)?;
        require(read_numbers(file)? == [xxh3_64(&checked_part(numbers, &header))], "its header fails its checksum")?;
        if version > known.into() {
            return Err(Unreadable::Newer { found: version, known });
        }
        require(packed_bytes.max(unpacked_bytes) <= MAX_PAYLOAD_BYTES, "it claims to be over 512 MiB")?;
        let header = rmp_serde::from_slice(&header).map_err(|_| Unreadable::Damaged("its header makes no sense"))?;
        Ok(Preamble { header, version: version as u32, packed_bytes, unpacked_bytes, checksum })
    }
}

impl Packed {
    pub fn new(version: u32, payload: &[u8]) -> anyhow::Result<Packed> {
        let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::new(3));
        encoder.write_all(payload)?;
        let bytes = encoder.finish()?;
        let fits = payload.len().max(bytes.len()) as u64 <= MAX_PAYLOAD_BYTES;
        ensure!(fits, "the world is over the limit of {} MiB", MAX_PAYLOAD_BYTES >> 20);
        Ok(Packed { version, unpacked_bytes: payload.len() as u64, bytes })
    }

    /// The whole file.
    pub fn under(&self, header: &Header) -> anyhow::Result<Vec<u8>> {
        let header = rmp_serde::to_vec_named(header)?;
        ensure!(header.len() as u64 <= MAX_HEADER_BYTES, "the name is too long");
        let [header_bytes, packed_bytes] = [&header, &self.bytes].map(|part| part.len() as u64);
        let numbers = [self.version.into(), header_bytes, packed_bytes, self.unpacked_bytes, xxh3_64(&self.bytes)];
        let preamble = checked_part(numbers, &header);
        Ok([&preamble[..], &xxh3_64(&preamble).to_le_bytes(), &self.bytes].concat())
    }

    /// Checks both checksums.
    pub fn read(mut file: impl Read, known: u32) -> Result<(Header, Packed), Unreadable> {
        let Preamble { header, version, packed_bytes, unpacked_bytes, checksum } = Preamble::read(&mut file, known)?;
        let bytes = read_exactly(&mut file, packed_bytes)?;
        require(xxh3_64(&bytes) == checksum, "it fails its checksum")?;
        Ok((header, Packed { version, unpacked_bytes, bytes }))
    }

    pub fn unpack(&self) -> Result<Vec<u8>, Unreadable> {
        let payload = read_at_most(flate2::read::DeflateDecoder::new(&self.bytes[..]), self.unpacked_bytes + 1);
        let payload = payload.ok().filter(|payload| payload.len() as u64 == self.unpacked_bytes);
        payload.ok_or(Unreadable::Damaged("it does not unpack to its stated size"))
    }
}
