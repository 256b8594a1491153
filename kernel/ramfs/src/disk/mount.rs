//! Laying what the disk holds over the image's files.
//!
//! The disk's file hides the image's only if it was made from that very file. Otherwise the image's is seen, and the
//! disk's is given another name. Directories of one name are joined.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::blocks::Blocks;
use super::store::{Attributes, Binding, Id, Kind, Names, ROOT_ID, Saved, SavedNode, weight};
use crate::contents::Contents;
use crate::directory::Directory;
use crate::tree::{Body, Inode, MAX_NAME, Node, ROOT, Tree, check_path};

const IN_RAM: [&[u8]; 2] = [b"tmp", b"dev"];
const ASIDE: &str = ".disk-old";

/// A file of the disk's that has made way for the image's.
#[derive(Debug, PartialEq, Eq)]
pub struct SetAside {
    pub path: Vec<u8>,
    pub new_name: Vec<u8>,
}

struct Merge<'a> {
    tree: &'a mut Tree,
    /// Those that no name has led to yet.
    saved: BTreeMap<Id, SavedNode>,
    placed: BTreeMap<Id, Inode>,
    /// Directories whose names are still to be placed.
    pending: Vec<(Inode, Names)>,
    set_aside: Vec<SetAside>,
}

pub fn merge(tree: &mut Tree, saved: Saved) -> Vec<SetAside> {
    let root = |name| tree[ROOT].directory().ok()?.get(name);
    let mut in_ram = Vec::from_iter(IN_RAM.into_iter().filter_map(root));
    while let Some(inode) = in_ram.pop() {
        tree[inode].is_from_image = false;
        in_ram.extend(tree[inode].directory().iter().flat_map(|it| it.entries()).map(|(_, child)| child));
    }
    let named = saved.nodes.values().flat_map(|node| &node.names).filter_map(|(_, binding)| binding.node);
    tree.journal.last_id = named.chain(saved.nodes.keys().copied()).fold(ROOT_ID, Id::max);
    (tree.journal.capacity, tree[ROOT].id) = (saved.capacity, ROOT_ID);

    let (placed, pending, set_aside) = Default::default();
    let mut merge = Merge { tree, saved: saved.nodes, placed, pending, set_aside };
    merge.join(ROOT, ROOT_ID);
    while let Some((directory, names)) = merge.pending.pop() {
        let stale =
            Vec::from_iter(names.into_iter().filter_map(|(name, it)| merge.bind(directory, name, it)));
        stale.into_iter().for_each(|(name, id)| merge.set_aside(directory, name, id));
    }
    // These were open when they were removed, or were moved into RAM.
    merge.saved.keys().for_each(|&id| merge.tree.journal.changes.note_node(id, ROOT, None));
    merge.tree.journal.changes.are_wanted = false;
    merge.set_aside
}

fn is_name(name: &[u8]) -> bool {
    !matches!(name, b"" | b"." | b"..") && name.len() <= MAX_NAME && !name.contains(&b'/')
}

impl Merge<'_> {
    /// Gives back a name and its node, if the image has a better claim to the name.
    fn bind(&mut self, directory: Inode, name: Vec<u8>, binding: Binding) -> Option<(Vec<u8>, Id)> {
        let tree = &mut *self.tree;
        let (key, own) = ((tree[directory].id, name), tree[directory].directory().ok()?);
        let (name, existing) = (&key.1, own.get(&key.1));
        is_name(name).then_some(())?;
        if let Some(existing) = existing {
            let is_covered = binding.covers != 0
                && tree[existing].is_from_image
                && tree.fingerprint(existing) == Ok(binding.covers);
            if !is_covered {
                let kind = binding.node.and_then(|id| self.saved.get(&id)?.attributes.as_ref());
                let are_directories = matches!(kind, Some(Attributes { kind: Kind::Directory, .. }))
                    && tree[existing].is_directory()
                    && tree[existing].is_from_image;
                if !are_directories {
                    tree.journal.changes.note_name(key.0, directory, name);
                    return Some((key.1, binding.node?));
                }
                tree.journal.name_bytes += weight(name);
                self.join(existing, binding.node?);
                return None;
            }
            // The image's node stays where nothing leads to it.
            tree[directory].directory_mut().ok()?.remove(name);
        }
        if binding.covers != 0 {
            tree.journal.covered.insert(key.clone(), binding.covers);
        }
        self.place(directory, key.1, binding.node?);
        None
    }

    /// Makes a directory of the image the disk's too.
    fn join(&mut self, inode: Inode, id: Id) {
        let Some(saved) = self.saved.remove(&id) else { return };
        let node = &mut self.tree[inode];
        node.id = id;
        saved.attributes.iter().for_each(|attributes| apply(attributes, node));
        self.pending.push((inode, saved.names));
    }

    fn set_aside(&mut self, directory: Inode, name: Vec<u8>, id: Id) {
        let Ok(own) = self.tree[directory].directory() else { return };
        let stem = &name[..name.len().min(MAX_NAME - ASIDE.len() - 10)];
        let suffix = |count| if count == 1 { ASIDE.into() } else { alloc::format!("{ASIDE}{count}") };
        let mut names = (1_u32..).map(|count| [stem, suffix(count).as_bytes()].concat());
        let Some(new_name) = names.find(|name| own.get(name).is_none()) else { return };
        let path = [&self.tree.path_of(directory).unwrap_or_default()[..], b"/", &name].concat();
        let directory_id = self.tree[directory].id;
        self.tree.journal.changes.note_name(directory_id, directory, &new_name);
        self.set_aside.push(SetAside { path, new_name: new_name.clone() });
        self.place(directory, new_name, id);
    }

    /// Gives a node of the disk's a name that is free.
    fn place(&mut self, directory: Inode, name: Vec<u8>, id: Id) -> Option<()> {
        let inode = match self.placed.get(&id) {
            Some(&inode) => inode,
            None => self.make_node(directory, &name, id)?,
        };
        self.tree.journal.name_bytes += weight(&name);
        self.tree[inode].links += 1;
        self.tree[directory]
            .directory_mut()
            .ok()?
            .insert(Cow::Owned(name), inode)
            .expect("no memory for the names");
        Some(())
    }

    fn make_node(&mut self, directory: Inode, name: &[u8], id: Id) -> Option<Inode> {
        let SavedNode { attributes, extents, names } = self.saved.remove(&id)?;
        let (attributes, inode, journal) =
            (attributes?, self.tree.nodes.len() as Inode, &mut self.tree.journal);
        let body = match &attributes.kind {
            Kind::File { size } => {
                journal.blocks_held += extents.len();
                Body::File(Contents::Stored(Blocks::from_extents(*size, &extents)))
            }
            Kind::Symlink(target) => {
                check_path(target).ok()?;
                journal.name_bytes += target.len() as u64;
                Body::Symlink(target.clone())
            }
            Kind::Directory => {
                self.pending.push((inode, names));
                Body::Directory(Directory::new(directory, Cow::Owned(name.into())))
            }
        };
        let mut node = Node { id, ..Node::new(body, 0) };
        apply(&attributes, &mut node);
        // A directory has one name, whatever a disk says, so that the tree has no cycle.
        self.placed.extend((!node.is_directory()).then_some((id, inode)));
        self.tree.nodes.push(node);
        Some(inode)
    }
}

fn apply(attributes: &Attributes, node: &mut Node) {
    let Attributes { permissions, accessed, modified, changed, .. } = *attributes;
    (node.permissions, node.accessed, node.modified, node.changed) =
        (permissions & 0o7777, accessed, modified, changed);
}
