//! Large maps: a hash array mapped trie, sixteen ways, that reads a hash from its top.
//!
//! ```text
//! root    size, bitmap, children...
//! node    bitmap, children...       over two keys at least
//! bucket  0, leaves...              keys of one hash, sorted, below the last level
//! leaf    [Key | Value]
//! ```

use super::{FLAT_LIMIT, from_pairs, pairs};
use crate::order::{compare_keys, exact_equal};
use crate::{Heap, Kind, Result, Term, hash, work};

pub const BITS: u32 = 4;
pub const LEVELS: u32 = u64::BITS / BITS;

/// The processor cannot count bits.
static ONES: [u8; 256] = {
    let mut ones = [0; 256];
    let mut byte = 0;
    while byte < ones.len() {
        ones[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    ones
};

#[inline(always)]
fn count(field: Term) -> usize {
    (field.raw() >> Term::SMALL_SHIFT) as usize
}

#[inline(always)]
pub fn size(map: Term) -> usize {
    count(map.children()[0])
}

#[inline(always)]
pub fn branch_bit(hash: u64) -> usize {
    1 << (hash >> (u64::BITS - BITS))
}

/// A root, node or bucket.
#[derive(Clone, Copy)]
pub struct Node<'heap> {
    pub bitmap: usize,
    pub children: &'heap [Term],
}

impl<'heap> Node<'heap> {
    #[inline(always)]
    pub fn root(map: Term) -> Node<'heap> {
        Node::at(map, 1)
    }

    #[inline(always)]
    pub fn inner(node: Term) -> Node<'heap> {
        Node::at(node, 0)
    }

    #[inline(always)]
    fn at(object: Term, bitmap: usize) -> Node<'heap> {
        debug_assert!(object.is(if bitmap == 0 { Kind::Tuple } else { Kind::HashMap }));
        // SAFETY: both kinds have a header, and a bitmap in this field that their children follow.
        unsafe {
            let header = object.boxed_address();
            let children = (*header.cast::<crate::Header>()).size() - bitmap - 1;
            Node {
                bitmap: count(*header.add(1 + bitmap)),
                children: core::slice::from_raw_parts(header.add(2 + bitmap), children),
            }
        }
    }

    /// Where the child for a branch is, or would go.
    #[inline(always)]
    pub fn index(self, bit: usize) -> usize {
        let before = self.bitmap & (bit - 1);
        usize::from(ONES[before & 0xff]) + usize::from(ONES[before >> 8 & 0xff])
    }

    /// `hash` has lost the bits that the levels above have used.
    #[inline(always)]
    fn find(self, hash: u64, key: Term) -> core::result::Result<usize, usize> {
        let bit = branch_bit(hash);
        if self.bitmap & bit != 0 {
            Ok(self.index(bit))
        } else if self.bitmap != 0 {
            Err(self.index(bit))
        } else {
            search_bucket(self.children, key)
        }
    }

    #[inline(always)]
    fn bit_unless_bucket(self, hash: u64) -> usize {
        if self.bitmap == 0 { 0 } else { branch_bit(hash) }
    }
}

#[cold]
fn search_bucket(leaves: &[Term], key: Term) -> core::result::Result<usize, usize> {
    leaves.binary_search_by(|leaf| compare_keys(leaf.children()[0], key))
}

pub fn get(map: Term, key: Term) -> Option<Term> {
    let (mut node, mut hash) = (Node::root(map), hash::internal(key));
    loop {
        let child = *node.children.get(node.find(hash, key).ok()?)?;
        if let Some((known, value)) = child.as_cons() {
            return exact_equal(known, key).then_some(value);
        }
        (node, hash) = (Node::inner(child), hash << BITS);
    }
}

/// Copies the path on the way down, filling in each copy's child when that is made.
pub fn put(heap: &mut Heap, map: Term, key: Term, value: Term) -> Result {
    let leaf = heap.cons(key, value)?;
    let (mut object, mut node, mut kind) = (map, Node::root(map), Kind::HashMap);
    let (mut hash, mut level) = (hash::internal(key), 0);
    let mut root = map;
    let mut slot = &mut root;
    loop {
        let fields = object.children();
        let first_child = fields.len() - node.children.len();
        let at = match node.find(hash, key) {
            Ok(index) => first_child + index,
            Err(index) => {
                let (before, after) = fields.split_at(first_child + index);
                let (copy, fields) = heap.join(kind, [before, &[leaf], after])?;
                fields[first_child - 1] = (node.bitmap | node.bit_unless_bucket(hash)).into();
                *slot = copy;
                break;
            }
        };
        let (copy, fields) = heap.join(kind, [fields])?;
        *slot = copy;
        slot = &mut fields[at];
        (object, kind, hash, level) = (*slot, Kind::Tuple, hash << BITS, level + 1);
        if let Some((known, old)) = object.as_cons() {
            if exact_equal(known, key) {
                *slot = leaf;
                return Ok(if old == value { map } else { root });
            }
            work::check()?;
            // The leaf moves down into a node of its own, which the next round adds to.
            let bitmap = if level < LEVELS { branch_bit(hash::internal(known) << (BITS * level)) } else { 0 };
            object = heap.join(kind, [&[bitmap.into(), object]])?.0;
        }
        node = Node::inner(object);
    }
    // SAFETY: the root is a copy that no one else has seen, and its first field is the size.
    unsafe { root.boxed_address().add(1).write((size(map) + 1).into()) };
    Ok(root)
}

pub fn remove(heap: &mut Heap, map: Term, key: Term) -> Result {
    // Each object above the leaf's node, and the field that leads on.
    let mut path = heapless::Vec::<(Term, usize), { LEVELS as usize }>::new();
    let (mut object, mut node, mut hash) = (map, Node::root(map), hash::internal(key));
    let (index, leaf_key) = loop {
        let Ok(index) = node.find(hash, key) else { return Ok(map) };
        let child = node.children[index];
        if let Some((known, _)) = child.as_cons() {
            break (index, known);
        }
        _ = path.push((object, index + if object == map { 2 } else { 1 }));
        (object, node, hash) = (child, Node::inner(child), hash << BITS);
    };
    if !exact_equal(leaf_key, key) {
        return Ok(map);
    }
    if size(map) == FLAT_LIMIT + 1 {
        return flatten_without(heap, map, leaf_key);
    }
    let kind = |object| if object == map { Kind::HashMap } else { Kind::Tuple };
    let mut replacement = match node.children {
        &[first, second] if object != map && [second, first][index].is_cons() => [second, first][index],
        children => {
            let fields = object.children();
            let first_child = fields.len() - children.len();
            let (copy, fields) =
                heap.join(kind(object), [&fields[..first_child + index], &children[index + 1..]])?;
            fields[first_child - 1] = (node.bitmap & !branch_bit(hash)).into();
            copy
        }
    };
    while let Some((object, field)) = path.pop() {
        // A leaf that is left alone moves up.
        if !replacement.is_cons() || object.children().len() > 2 {
            let (copy, fields) = heap.join(kind(object), [object.children()])?;
            (fields[field], replacement) = (replacement, copy);
        }
    }
    // SAFETY: the root is a copy that no one else has seen, and its first field is the size.
    unsafe { replacement.boxed_address().add(1).write((size(map) - 1).into()) };
    Ok(replacement)
}

#[cold]
fn flatten_without(heap: &mut Heap, map: Term, key: Term) -> Result {
    let mut kept = [(Term::NIL, Term::NIL); FLAT_LIMIT];
    kept.iter_mut().zip(pairs(map).filter(|pair| pair.0 != key)).for_each(|(slot, pair)| *slot = pair);
    from_pairs(heap, &mut kept)
}
