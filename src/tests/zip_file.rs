//! Zip files for tests, written byte by byte so that they can be as odd as real ones.

use std::io::Write;

#[derive(Clone)]
pub struct ZipEntry {
    pub name: Vec<u8>,
    pub bytes: Vec<u8>,
    /// As `st_mode`.
    pub mode: u32,
    pub flags: u16,
    /// 8 is Deflate. With any other, the bytes are stored as they are.
    pub method: u16,
    pub stated_size: u32,
}

impl ZipEntry {
    pub fn new(name: impl AsRef<[u8]>, bytes: impl AsRef<[u8]>) -> ZipEntry {
        let (name, bytes) = (name.as_ref().to_vec(), bytes.as_ref().to_vec());
        ZipEntry { stated_size: bytes.len() as u32, name, bytes, mode: 0o100644, flags: 0, method: 0 }
    }
}

pub fn zip_of(entries: &[ZipEntry]) -> Vec<u8> {
    let short = |values: &[u16]| Vec::from_iter(values.iter().flat_map(|it| it.to_le_bytes()));
    let long = |values: &[u32]| Vec::from_iter(values.iter().flat_map(|it| it.to_le_bytes()));
    let (mut file, mut directory) = (Vec::new(), Vec::new());
    for ZipEntry { name, bytes, mode, flags, method, stated_size } in entries {
        let mut crc = flate2::Crc::new();
        crc.update(bytes);
        let packed = if *method == 8 { deflate(bytes) } else { bytes.clone() };
        let sizes = long(&[crc.sum(), packed.len() as u32, *stated_size]);
        let common = [short(&[20, *flags, *method, 0, 33]), sizes, short(&[name.len() as u16, 0])].concat();
        let place = long(&[mode << 16, file.len() as u32]);
        directory.extend([&b"PK\x01\x02\x14\x03"[..], &common, &[0; 6], &place, name].concat());
        file.extend([&b"PK\x03\x04"[..], &common, name, &packed].concat());
    }
    let (count, place) = (entries.len() as u16, long(&[directory.len() as u32, file.len() as u32]));
    [&file[..], &directory, b"PK\x05\x06", &short(&[0, 0, count, count]), &place, &[0; 2]].concat()
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
