//! Reading the terms that hold no others.

use alloc::string::String;

use super::{FIRST_REFERENCE_BITS, FLOAT_TEXT, tag};
use crate::bits::Bits;
use crate::fun::{Digest, FunEntry, LambdaId, Purpose};
use crate::identifier::Reference;
use crate::record::Definition;
use crate::release::{self, Feature};
use crate::{Fault, Heap, OrBadarg, Resource, Result, Term, atom, fallible, node};

const USUAL_REFERENCE_PARTS: usize = 3;
const MAX_REFERENCE_PARTS: usize = 5;

pub(super) struct Reader<'a> {
    pub rest: &'a [u8],
    pub options: super::DecodeOptions,
    /// Whether nil may stand for this node's name.
    pub local: bool,
}

/// A node's name and creation, or `None` for this node.
type Origin = Option<(Term, u32)>;

fn origin(name: Term, creation: u32) -> Origin {
    (!name.is_nil() && (name, creation) != (node::name(), node::creation())).then_some((name, creation))
}

fn local_pid(number: u64) -> Option<Term> {
    (number >> 60 == 0).then(|| Term::pid(number))
}

/// `None` if this node would not have made it.
fn local_reference(parts: &[u32]) -> Option<Reference> {
    let (&[low, middle, high], owner) = parts.split_first_chunk()?;
    let owner = match *owner {
        [] => Term::NIL,
        [id, serial] => local_pid(u64::from(serial) << 32 | u64::from(id))?,
        _ => return None,
    };
    let upper = u64::from(high) << 32 | u64::from(middle);
    let number = upper << FIRST_REFERENCE_BITS | u64::from(low);
    (number >> FIRST_REFERENCE_BITS == upper).then_some(Reference { number, owner })
}

impl<'a> Reader<'a> {
    #[inline(always)]
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..count).or_badarg()
    }

    #[inline(always)]
    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (bytes, rest) = self.rest.split_first_chunk().or_badarg()?;
        self.rest = rest;
        Ok(*bytes)
    }

    #[inline(always)]
    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    #[inline(always)]
    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// A count of `N` bytes.
    #[inline(always)]
    pub fn count<const N: usize>(&mut self) -> Result<usize> {
        Ok(self.array::<N>()?.iter().fold(0, |count, &byte| count << 8 | usize::from(byte)))
    }

    /// Bytes after a count of them.
    #[inline(always)]
    fn counted<const N: usize>(&mut self) -> Result<&'a [u8]> {
        let count = self.count::<N>()?;
        self.take(count)
    }

    #[inline(always)]
    pub fn leaf(&mut self, heap: &mut Heap, tag: u8) -> Result {
        match tag {
            tag::SMALL_INTEGER => self.count::<1>().map(Term::from),
            tag::INTEGER => Ok(Term::small((self.u32()? as i32).into())),
            tag::NIL => Ok(Term::NIL),
            tag::STRING => heap.byte_list(self.counted::<2>()?, Term::NIL),
            tag::BINARY => heap.binary(self.counted::<4>()?),
            tag::NEW_FLOAT => finite(heap, f64::from_be_bytes(self.array()?)),
            tag::ATOM | tag::SMALL_ATOM | tag::ATOM_UTF8 | tag::SMALL_ATOM_UTF8 => self.atom_after(tag),
            _ => self.rare_leaf(heap, tag),
        }
    }

    #[inline(never)]
    fn rare_leaf(&mut self, heap: &mut Heap, tag: u8) -> Result {
        match tag {
            tag::SMALL_BIG | tag::LARGE_BIG => {
                let length = if tag == tag::SMALL_BIG { self.count::<1>() } else { self.count::<4>() }?;
                let negative = self.u8()? != 0;
                heap.integer_from_le_bytes(negative, self.take(length)?).map_err(limit_as_badarg)
            }
            tag::FLOAT => {
                let text = self.take(FLOAT_TEXT)?.split(|&byte| byte == 0).next().unwrap_or_default();
                let text = str::from_utf8(text).ok().filter(|text| text.contains('.'));
                finite(heap, text.and_then(|text| text.parse().ok()).or_badarg()?)
            }
            tag::BIT_BINARY => {
                let size = match (self.count::<4>()?, self.count::<1>()?) {
                    (0, 0) => 0,
                    (length @ 1.., last @ 1..=8) => (length - 1) * 8 + last,
                    _ => return Err(Fault::Badarg),
                };
                heap.bitstring(Bits { bytes: self.take(size.div_ceil(8))?, offset: 0, size })
            }
            tag::EXPORT => {
                let (module, function) = (self.atom()?, self.atom()?);
                let arity = u8::try_from(self.small(heap)?).ok().or_badarg()?;
                (!self.options.safe || FunEntry::existing_export(module, function, arity.into()).is_some())
                    .or_badarg()?;
                let purpose = if self.options.is_code { Purpose::Code } else { Purpose::Data };
                heap.fun(FunEntry::export_for(purpose, module, function, arity)?, &[])
            }
            tag::PID | tag::NEW_PID => self.pid(heap, tag),
            tag::PORT | tag::NEW_PORT | tag::V4_PORT => self.port(heap, tag),
            tag::REFERENCE | tag::NEW_REFERENCE | tag::NEWER_REFERENCE => self.reference(heap, tag),
            _ => Err(Fault::Badarg),
        }
    }

    /// What comes before the values of a native record.
    #[inline(never)]
    pub fn definition<'heap>(&mut self, heap: &mut Heap) -> Result<Definition<'heap>> {
        let (count, flags) = (self.count::<4>()?, self.u8()?);
        (flags <= 1 && (self.options.is_code || release::has(Feature::NativeRecords))).or_badarg()?;
        let (module, name) = (self.atom()?, self.atom()?);
        let fields =
            crate::fallible::try_collected(crate::work::paying::<256, _>(0..count).map(|_| self.atom()))?;
        Definition::new(heap, module, name, flags == 1, &fields)
    }

    fn atom(&mut self) -> Result {
        let tag = self.u8()?;
        self.atom_after(tag)
    }

    fn atom_after(&mut self, tag: u8) -> Result {
        let bytes = match tag {
            tag::SMALL_ATOM | tag::SMALL_ATOM_UTF8 => self.counted::<1>()?,
            tag::ATOM | tag::ATOM_UTF8 => self.counted::<2>()?,
            _ => return Err(Fault::Badarg),
        };
        match matches!(tag, tag::ATOM_UTF8 | tag::SMALL_ATOM_UTF8).then(|| atom::existing_utf8(bytes)) {
            Some(Some(atom)) => Ok(atom),
            _ => self.unknown_atom(tag, bytes),
        }
    }

    #[inline(never)]
    fn unknown_atom(&self, tag: u8, bytes: &[u8]) -> Result {
        let widened: String;
        let text = if matches!(tag, tag::ATOM | tag::SMALL_ATOM) && !bytes.is_ascii() {
            (bytes.len() <= atom::MAX_LENGTH).or_badarg()?;
            widened = fallible::text(core::fmt::from_fn(|out| {
                bytes.iter().try_for_each(|&byte| write!(out, "{}", char::from(byte)))
            }))?;
            &widened
        } else {
            str::from_utf8(bytes).ok().or_badarg()?
        };
        if self.options.safe {
            atom::existing(text).or_badarg()
        } else if self.options.is_code {
            atom::intern(text)
        } else {
            atom::intern_data(text).map_err(limit_as_badarg)
        }
    }

    fn small(&mut self, heap: &mut Heap) -> Result<i64> {
        let tag = self.u8()?;
        matches!(tag, tag::SMALL_INTEGER | tag::INTEGER | tag::SMALL_BIG).or_badarg()?;
        self.leaf(heap, tag)?.as_small().or_badarg()
    }

    fn node_name(&mut self) -> Result {
        match self.u8()? {
            tag::NIL if self.local => Ok(Term::NIL),
            tag => self.atom_after(tag),
        }
    }

    /// The old formats have two bits of creation.
    fn creation(&mut self, old: bool) -> Result<u32> {
        if old { Some(self.u8()?.into()).filter(|&creation| creation < 4).or_badarg() } else { self.u32() }
    }

    /// One of this node that is beyond its numbers is kept as if of another node, and so is never alive. So is a port.
    fn pid(&mut self, heap: &mut Heap, tag: u8) -> Result {
        let (name, number) = (self.node_name()?, u64::from_be_bytes(self.array()?).rotate_left(32));
        match origin(name, self.creation(tag == tag::PID)?) {
            Some((name, creation)) => heap.external_pid(name, creation, number),
            None => local_pid(number)
                .map_or_else(|| heap.external_pid(node::name(), node::creation(), number), Ok),
        }
    }

    fn port(&mut self, heap: &mut Heap, tag: u8) -> Result {
        let name = self.node_name()?;
        let number = if tag == tag::V4_PORT { self.count::<8>() } else { self.count::<4>() }? as u64;
        match origin(name, self.creation(tag == tag::PORT)?) {
            Some((name, creation)) => heap.external_port(name, creation, number),
            None if number >> 58 == 0 => Ok(Term::port(number)),
            None => heap.external_port(node::name(), node::creation(), number),
        }
    }

    fn reference(&mut self, heap: &mut Heap, tag: u8) -> Result {
        let length = if tag == tag::REFERENCE { 1 } else { self.count::<2>()? };
        let mut room = [0; MAX_REFERENCE_PARTS];
        let parts = room.get_mut(..length).filter(|parts| !parts.is_empty()).or_badarg()?;
        let name = self.node_name()?;
        let creation;
        if tag == tag::REFERENCE {
            (parts[0], creation) = (self.u32()?, self.creation(true)?);
        } else {
            creation = self.creation(tag == tag::NEW_REFERENCE)?;
            for part in parts.iter_mut() {
                *part = self.u32()?;
            }
        }
        // Parts that are left out are zeros.
        let (origin, parts) = (origin(name, creation), &room[..length.max(USUAL_REFERENCE_PARTS)]);
        (parts[0] >> FIRST_REFERENCE_BITS == 0 || tag == tag::NEWER_REFERENCE && origin.is_some())
            .or_badarg()?;
        match (origin, local_reference(parts)) {
            (None, Some(reference)) => match Resource::published(reference.number) {
                Some(resource) => heap.resource(resource),
                None => heap.reference(reference),
            },
            (Some((name, creation)), _) => heap.external_reference(name, creation, parts),
            // Every node without a name has the same identity, so this may come from another.
            (None, None) => heap.external_reference(node::name(), node::creation(), parts),
        }
    }

    /// Reads a fun up to its environment.
    #[inline(never)]
    pub fn lambda(&mut self, heap: &mut Heap) -> Result<&'static FunEntry> {
        let (_size, arity, md5, index) = (self.u32()?, self.u8()?, self.array()?, self.u32()?);
        let free_count = u8::try_from(self.u32()?).ok().filter(|free| free.checked_add(arity).is_some());
        let (module, _old_index, uniq) = (self.atom()?, self.small(heap)?, self.small(heap)? as u32);
        let creator @ (tag::PID | tag::NEW_PID) = self.u8()? else { return Err(Fault::Badarg) };
        self.pid(heap, creator)?;
        let id = LambdaId { module, index, uniq, arity, free_count: free_count.or_badarg()? };
        if FunEntry::existing_lambda(id).is_none() {
            Purpose::Data.check_limit()?;
        }
        FunEntry::lambda(id, Digest::Known(md5))
    }
}

#[inline(always)]
fn finite(heap: &mut Heap, value: f64) -> Result {
    value.is_finite().or_badarg()?;
    heap.float(value)
}

fn limit_as_badarg(fault: Fault) -> Fault {
    if fault == Fault::SystemLimit { Fault::Badarg } else { fault }
}
