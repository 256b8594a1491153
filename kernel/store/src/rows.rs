//! The rows of the index. Numbers are big-endian, and of eight bytes unless marked.
//!
//! ```text
//! key                  value
//! 0  | 0 (1)           generation
//! id | 0 (1)           kind (1) | permissions (2) | accessed | modified | changed | a size, or a link's target
//! id | 1 (1) | index (4)   slot (4) | length (2) | checksum | valid (2)
//! id | 2 (1) | name        id, or 0 | the fingerprint that it covers
//! ```

use alloc::vec::Vec;
use core::num::NonZeroU16;

use sunbeam_ramfs::store::{Attributes, BLOCK, Binding, Extent, Id, Kind, Location};

const NODE: u8 = 0;
const EXTENT: u8 = 1;
const NAME: u8 = 2;

const FILE: u8 = 0;
const DIRECTORY: u8 = 1;
const SYMLINK: u8 = 2;

/// Far more than any disk comes to, and far from overflowing.
const MOST_COUNTED: u64 = 1 << 62;

pub enum Row {
    Generation(u64),
    Node(Id, Attributes),
    Extent(Id, Extent),
    Name(Id, Vec<u8>, Binding),
}

fn key(id: Id, tag: u8, rest: &[u8]) -> Vec<u8> {
    [&id.to_be_bytes(), &[tag][..], rest].concat()
}

/// No row of the node comes before it.
pub fn node_key(id: Id) -> Vec<u8> {
    key(id, NODE, &[])
}

pub fn extent_key(id: Id, index: u32) -> Vec<u8> {
    key(id, EXTENT, &index.to_be_bytes())
}

pub fn name_key(id: Id, name: &[u8]) -> Vec<u8> {
    key(id, NAME, name)
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

fn take_count(bytes: &mut &[u8]) -> Option<u64> {
    take(bytes).map(u64::from_be_bytes).filter(|&count| count < MOST_COUNTED)
}

impl Row {
    pub fn parse(mut key: &[u8], mut value: &[u8]) -> Option<Row> {
        let (key, value) = (&mut key, &mut value);
        Some(match (take_count(key)?, take(key)?) {
            (0, [NODE]) => Row::Generation(take_count(value)?),
            (0, _) => return None,
            (id, [NODE]) => {
                let ([kind], permissions) = (take(value)?, u16::from_be_bytes(take(value)?));
                let [accessed, modified, changed] =
                    [take(value)?, take(value)?, take(value)?].map(i64::from_be_bytes);
                let kind = match kind {
                    FILE => Kind::File { size: take_count(value)? },
                    DIRECTORY => Kind::Directory,
                    SYMLINK => Kind::Symlink(value.to_vec()),
                    _ => return None,
                };
                Row::Node(id, Attributes { kind, permissions, accessed, modified, changed })
            }
            (id, [EXTENT]) => {
                let index = u32::from_be_bytes((*key).try_into().ok()?);
                let (slot, length) = (u32::from_be_bytes(take(value)?), u16::from_be_bytes(take(value)?));
                let length = NonZeroU16::new(length).filter(|length| usize::from(length.get()) <= BLOCK)?;
                let location = Location { slot, length, checksum: u64::from_be_bytes(take(value)?) };
                Row::Extent(id, Extent { index, location, valid: u16::from_be_bytes(take(value)?) })
            }
            (id, [NAME]) => {
                let node = Some(take_count(value)?).filter(|&id| id != 0);
                Row::Name(id, key.to_vec(), Binding { node, covers: u64::from_be_bytes(take(value)?) })
            }
            _ => return None,
        })
    }

    /// Its key and its value.
    pub fn encode(&self) -> [Vec<u8>; 2] {
        match self {
            Row::Generation(count) => [node_key(0), count.to_be_bytes().into()],
            Row::Node(id, Attributes { kind, permissions, accessed, modified, changed }) => {
                let (kind, rest): (u8, &[u8]) = match kind {
                    Kind::File { size } => (FILE, &size.to_be_bytes()),
                    Kind::Directory => (DIRECTORY, &[]),
                    Kind::Symlink(target) => (SYMLINK, target),
                };
                let times = [accessed, modified, changed].map(|time| time.to_be_bytes());
                [
                    node_key(*id),
                    [&[kind][..], &permissions.to_be_bytes(), times.as_flattened(), rest].concat(),
                ]
            }
            Row::Extent(id, Extent { index, location: Location { slot, length, checksum }, valid }) => {
                let fields: [&[u8]; _] = [
                    &slot.to_be_bytes(),
                    &length.get().to_be_bytes(),
                    &checksum.to_be_bytes(),
                    &valid.to_be_bytes(),
                ];
                [extent_key(*id, *index), fields.concat()]
            }
            Row::Name(id, name, Binding { node, covers }) => {
                [name_key(*id, name), [node.unwrap_or(0), *covers].map(u64::to_be_bytes).concat()]
            }
        }
    }
}
