//! Making a batch of what the journal names.

use alloc::vec::Vec;
use core::num::NonZeroU16;

use super::journal::Changes;
use super::store::{Attributes, Batch, Binding, Kind, NewBlock};
use crate::tree::{Body, Inode, Node, Tree};

/// Also gives the inode of each of the batch's blocks.
pub fn make(tree: &Tree, changes: &mut Changes) -> (Batch, Vec<Inode>) {
    let (mut batch, mut owners) = (Batch::default(), Vec::new());
    for (&id, &(inode, cut)) in &changes.nodes {
        match tree[inode].id == id {
            true => batch.nodes.push((id, attributes(&tree[inode]), cut)),
            false => batch.removed.push(id),
        }
    }
    for (id, inode, name) in changes.names.iter().filter(|&&(id, inode, _)| tree[inode].id == id) {
        let child = tree[*inode].directory().ok().and_then(|directory| directory.get(name));
        let node = child.map(|child| tree[child].id).filter(|&id| id != 0);
        let key = (*id, name.clone());
        let covers = tree.journal.covered.get(&key).copied().unwrap_or(0);
        batch.names.push((key.0, key.1, (node.is_some() || covers != 0).then_some(Binding { node, covers })));
    }
    changes.blocks.sort_unstable();
    changes.blocks.dedup();
    for &(inode, index) in &changes.blocks {
        if let Some(block) = tree[inode].blocks().and_then(|file| file.get(index))
            && let (None, Some(bytes), Some(valid)) =
                (block.location, &block.bytes, NonZeroU16::new(block.valid))
        {
            batch.blocks.push(NewBlock { node: tree[inode].id, index, bytes: bytes.clone(), valid });
            owners.push(inode);
        }
    }
    (batch, owners)
}

fn attributes(node: &Node) -> Attributes {
    let kind = match &node.body {
        Body::File(contents) => Kind::File { size: contents.size() },
        Body::Symlink(target) => Kind::Symlink(target.clone()),
        _ => Kind::Directory,
    };
    let Node { permissions, accessed, modified, changed, .. } = *node;
    Attributes { kind, permissions, accessed, modified, changed }
}
