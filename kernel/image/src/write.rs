//! Packing an archive.

use crate::checksum::checksum;
use crate::{ALIGNMENT, Entry, HEADER_LENGTH, MAGIC, Method, VERSION};
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// For files that every boot reads: inflating costs tens of instructions a byte.
    Plain,
    Compressed,
}

/// The archive would not fit the format's 32-bit lengths.
#[derive(Debug)]
pub struct TooLarge;

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the files are too large for an image")
    }
}

impl core::error::Error for TooLarge {}

struct Packed {
    method: Method,
    permissions: u16,
    modified: i64,
    size: usize,
    stored: Vec<u8>,
    checksum: u64,
}

impl Packed {
    fn new(method: Method, modified: i64, size: usize, stored: Vec<u8>) -> Self {
        Packed {
            method,
            permissions: method.usual_permissions(),
            modified,
            size,
            checksum: checksum(&stored),
            stored,
        }
    }
}

/// Paths are absolute. Parent directories are added as needed, and a later file replaces an earlier one.
#[derive(Default)]
pub struct Builder {
    pub arguments: Vec<String>,
    pub environment: Vec<(String, String)>,
    entries: BTreeMap<String, Packed>,
}

impl Builder {
    pub fn add_directory(&mut self, mut path: &str, modified: i64) {
        while !path.is_empty() && !self.entries.contains_key(path) {
            self.entries.insert(path.into(), Packed::new(Method::Directory, modified, 0, Vec::new()));
            path = parent(path);
        }
    }

    pub fn add_file(&mut self, path: &str, contents: &[u8], modified: i64, packing: Packing) {
        let deflate = || crate::bootable::deflate(contents);
        let (method, stored) = match (packing == Packing::Compressed).then(deflate) {
            Some(deflated) if deflated.len() < contents.len() => (Method::Deflated, deflated),
            _ => (Method::Stored, contents.to_vec()),
        };
        self.insert(path, Packed::new(method, modified, contents.len(), stored));
    }

    /// Takes over an entry of another archive without unpacking it.
    pub fn add_entry(&mut self, entry: &Entry) {
        let Entry { path, method, permissions, modified, size, stored, checksum } = *entry;
        self.insert(path, Packed { method, permissions, modified, size, stored: stored.to_vec(), checksum });
    }

    /// Of an entry that has been added.
    pub fn set_permissions(&mut self, path: &str, permissions: u16) {
        self.entries.get_mut(path).into_iter().for_each(|entry| entry.permissions = permissions);
    }

    /// Whether `path` is a directory, if it is anything.
    pub fn is_directory(&self, path: &str) -> Option<bool> {
        self.entries.get(path).map(|entry| entry.method == Method::Directory)
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.entries.iter().map(|(path, packed)| {
            let Packed { method, permissions, modified, size, ref stored, checksum } = *packed;
            Entry { path, method, permissions, modified, size, stored, checksum }
        })
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    fn insert(&mut self, path: &str, packed: Packed) {
        self.add_directory(parent(path), packed.modified);
        self.entries.insert(path.into(), packed);
    }

    pub fn finish(&self) -> Result<Vec<u8>, TooLarge> {
        let (mut index, mut data) = (Fields::default(), Fields::default());
        index.number(self.arguments.len())?;
        self.arguments.iter().try_for_each(|argument| index.string(argument))?;
        index.number(self.environment.len())?;
        for (name, value) in &self.environment {
            index.string(name)?;
            index.string(value)?;
        }
        index.number(self.entries.len())?;
        for (path, entry) in &self.entries {
            index.string(path)?;
            index.number(entry.method as usize)?;
            index.number(entry.permissions.into())?;
            index.0.extend(entry.modified.to_be_bytes());
            [entry.size, data.0.len(), entry.stored.len()].into_iter().try_for_each(|n| index.number(n))?;
            index.0.extend(entry.checksum.to_be_bytes());
            data.0.extend(&entry.stored);
            data.align();
        }
        index.align();

        let mut header = Fields(MAGIC.to_vec());
        let total_length = HEADER_LENGTH + index.0.len() + data.0.len();
        [VERSION as usize, total_length, index.0.len(), 0].into_iter().try_for_each(|n| header.number(n))?;
        header.0.extend(checksum(&index.0).to_be_bytes());
        Ok([header.0, index.0, data.0].concat())
    }
}

fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(parent, _)| parent)
}

#[derive(Default)]
struct Fields(Vec<u8>);

impl Fields {
    fn number(&mut self, number: usize) -> Result<(), TooLarge> {
        self.0.extend(u32::try_from(number).map_err(|_| TooLarge)?.to_be_bytes());
        Ok(())
    }

    fn string(&mut self, text: &str) -> Result<(), TooLarge> {
        self.number(text.len())?;
        self.0.extend(text.as_bytes());
        Ok(())
    }

    fn align(&mut self) {
        self.0.resize(self.0.len().next_multiple_of(ALIGNMENT), 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Archive, Error};

    fn sample() -> Vec<u8> {
        let mut builder = Builder::default();
        builder.arguments.push("-noshell".into());
        builder.environment.push(("HOME".into(), "/home".into()));
        builder.add_file("/a/é b/packed", &[7; 1000], 5, Packing::Compressed);
        builder.add_file("/a/plain", b"hello", 6, Packing::Plain);
        builder.set_permissions("/a/plain", 0o600);
        builder.finish().unwrap()
    }

    #[test]
    fn what_is_packed_reads_back_at_any_alignment() {
        for shift in 0..4 {
            let bytes = [&[0; 4][..shift], &sample()].concat();
            let bytes = &bytes[shift..];
            assert_eq!(Archive::length(&bytes[..HEADER_LENGTH]), Ok(bytes.len()));
            let archive = Archive::parse(bytes).unwrap();
            assert_eq!(archive.arguments, ["-noshell"]);
            assert_eq!(archive.environment, [("HOME", "/home")]);
            let listing: Vec<_> =
                archive.entries.iter().map(|entry| (entry.path, entry.is_directory())).collect();
            assert_eq!(
                listing,
                [("/a", true), ("/a/plain", false), ("/a/é b", true), ("/a/é b/packed", false)]
            );
            assert_eq!(*archive.entries[1].read().unwrap(), *b"hello");
            assert_eq!(*archive.entries[3].read().unwrap(), [7; 1000]);
            assert!(archive.entries.iter().map(|entry| entry.permissions).eq([0o755, 0o600, 0o755, 0o644]));
            assert!(bytes.len() < 1000);
        }
    }

    #[test]
    fn damage_never_yields_other_contents() {
        let contents = |bytes: &[u8]| -> Result<Vec<_>, Error> {
            let entries = Archive::parse(bytes)?.entries;
            entries.iter().map(|entry| Ok((String::from(entry.path), entry.read()?.into_owned()))).collect()
        };
        let sound = sample();
        for at in 0..sound.len() {
            let mut bytes = sound.clone();
            bytes[at] ^= 0x10;
            assert!(contents(&bytes).is_err() || contents(&bytes) == contents(&sound), "byte {at}");
            assert!(contents(&sound[..at]).is_err());
        }
    }

    #[test]
    fn version_1_reads_whole() {
        let archive = Archive::parse(include_bytes!("../tests/version_1.archive")).unwrap();
        assert_eq!(
            (&archive.arguments[..], &archive.environment[..]),
            (&["-noshell"][..], &[("HOME", "/home")][..])
        );
        let entries = archive.entries.iter();
        let listing = entries
            .map(|entry| (entry.path, entry.permissions, entry.modified, entry.read().unwrap().to_vec()));
        assert_eq!(
            Vec::from_iter(listing),
            [
                ("/a", 0o755, 5, Vec::new()),
                ("/a/plain", 0o644, 6, b"hello".to_vec()),
                ("/a/é b", 0o755, 5, Vec::new()),
                ("/a/é b/packed", 0o644, 5, [7; 1000].to_vec()),
            ]
        );
    }

    #[test]
    fn another_version_is_refused() {
        let mut bytes = sample();
        bytes[MAGIC.len() + 3] = 9;
        assert_eq!(Archive::parse(&bytes).err(), Some(Error::Version(9)));
    }
}
