//! Visiting a map's pairs: in key order if it is flat, else in the order of their hashes.

use super::flat_parts;
use super::trie::{BITS, Node, branch_bit};
use crate::{Kind, Term, WorkStack, work};

/// The cost of visiting the few pairs that a node holds on average.
const INSTRUCTIONS_PER_NODE: usize = 128;

pub struct Pairs {
    /// The keys of a flat map, and none for any other.
    keys: &'static [Term],
    /// A flat map's values, or what is left of a node's children.
    rest: &'static [Term],
    /// A trie is too shallow to make this allocate.
    above: WorkStack<&'static [Term]>,
}

#[inline(always)]
pub fn pairs(map: Term) -> Pairs {
    let (keys, rest) =
        if map.is(Kind::FlatMap) { flat_parts(map) } else { (&[][..], Node::root(map).children) };
    Pairs { keys, rest, above: WorkStack::default() }
}

impl Pairs {
    /// Skips, from the start of `map`, to the first key that has this internal hash, which one must.
    /// It works in place, as `Pairs` is too large to move cheaply.
    pub fn skip_to(&mut self, map: Term, mut hash: u64) {
        let mut next = map.is(Kind::HashMap).then(|| Node::root(map));
        while let Some(node) = next.take() {
            let bit = branch_bit(hash);
            self.rest = &node.children[node.index(bit)..];
            if let [child, rest @ ..] = self.rest
                && node.bitmap & bit != 0
                && !child.is_cons()
            {
                self.above.push_or_abandon(rest);
                (next, hash) = (Some(Node::inner(*child)), hash << BITS);
            }
        }
    }
}

impl Iterator for Pairs {
    type Item = (Term, Term);

    #[inline(always)]
    fn next(&mut self) -> Option<(Term, Term)> {
        loop {
            let Some(&child) = self.rest.split_off_first() else {
                self.rest = self.above.pop()?;
                continue;
            };
            if let Some(pair) =
                self.keys.split_off_first().map(|&key| (key, child)).or_else(|| child.as_cons())
            {
                return Some(pair);
            }
            work::pay(INSTRUCTIONS_PER_NODE);
            self.above.push_or_abandon(self.rest);
            self.rest = Node::inner(child).children;
        }
    }
}
