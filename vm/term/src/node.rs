//! This node's identity, which its pids, ports and references carry when they leave it.

use crate::{Global, Term, atom};

static NODE: Global<(Term, u32)> = Global::new((atom::NONODE, 0));

#[inline]
pub fn name() -> Term {
    NODE.with(|node| node.0)
}

#[inline]
pub fn creation() -> u32 {
    NODE.with(|node| node.1)
}

pub fn set(name: Term, creation: u32) {
    assert!(name.is_atom());
    NODE.with(|node| *node = (name, creation));
}

/// What stands for another node in the text of its identifiers.
pub fn number(name: Term) -> u64 {
    name.raw() >> 4
}
