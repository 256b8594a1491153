//! What the file system asks of the store on its disk, and what it gets back.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::num::NonZeroU16;

use sunbeam_platform::Errno;

/// Files are stored, checked and cached in blocks of at most this size.
pub const BLOCK: usize = 32 << 10;

/// The number of a node on the disk. It is not used again while the machine runs.
pub type Id = u64;

pub const ROOT_ID: Id = 1;

/// Tells one version of a file of the image from another. Zero stands for no file.
pub type Fingerprint = u64;

/// Where a block's bytes are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub slot: u32,
    pub length: NonZeroU16,
    pub checksum: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// Of the block in its file.
    pub index: u32,
    pub location: Location,
    /// How many of its bytes count. The rest were cut off, and read as zeros.
    pub valid: u16,
}

#[derive(Clone, Debug)]
pub enum Kind {
    File { size: u64 },
    Directory,
    Symlink(Vec<u8>),
}

#[derive(Clone, Debug)]
pub struct Attributes {
    pub kind: Kind,
    pub permissions: u16,
    pub accessed: i64,
    pub modified: i64,
    pub changed: i64,
}

/// What a name in a directory stands for.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    /// `None` if the image's file was removed.
    pub node: Option<Id>,
    /// What the image had by that name.
    pub covers: Fingerprint,
}

pub struct NewBlock {
    pub node: Id,
    pub index: u32,
    pub bytes: Rc<Vec<u8>>,
    pub valid: NonZeroU16,
}

/// Changes that reach the disk all together or not at all. They apply in the order of the fields.
#[derive(Default)]
pub struct Batch {
    pub removed: Vec<Id>,
    /// Each with the least size that it has had since the last batch, if it was cut short.
    pub nodes: Vec<(Id, Attributes, Option<u64>)>,
    pub names: Vec<(Id, Vec<u8>, Option<Binding>)>,
    pub blocks: Vec<NewBlock>,
}

pub struct Committed {
    /// Of the batch's blocks.
    pub locations: Vec<Location>,
    pub slots_used: u32,
    /// Since it was opened.
    pub bytes_written: u64,
}

#[derive(Default)]
pub struct SavedNode {
    pub attributes: Option<Attributes>,
    /// In order.
    pub extents: Vec<Extent>,
    pub names: Names,
}

pub type Names = Vec<(Vec<u8>, Binding)>;

#[derive(Clone, Copy, Debug, Default)]
pub struct Capacity {
    pub slots: u32,
    /// The most that [`weight`] may come to, over all names and the targets of all symbolic links.
    pub name_bytes: u64,
}

/// All that a disk holds, but for the bytes of its files.
#[derive(Default)]
pub struct Saved {
    pub nodes: BTreeMap<Id, SavedNode>,
    pub capacity: Capacity,
}

/// What a name takes up in the store, with the node that it may have to itself.
pub fn weight(name: &[u8]) -> u64 {
    128 + name.len() as u64
}

#[derive(Clone)]
pub enum Request {
    Commit(Rc<Batch>),
    Read(Vec<Location>),
}

pub enum Reply {
    Committed(Committed),
    Read(Vec<Result<Vec<u8>, Errno>>),
}

/// Serves one request at a time, while the caller goes on.
pub trait Store {
    fn start(&mut self, request: Request);

    fn take_reply(&mut self) -> Option<Result<Reply, Errno>>;

    /// Returns when there is a reply.
    fn wait(&mut self);
}
