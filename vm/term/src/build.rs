//! Terms from Rust values, for answers that need not be fast: `("ok", [1, 2])` is `{ok, [1, 2]}`.

use core::net::IpAddr;

use crate::identifier::Reference;
use crate::{Heap, Result, Term, atom, fallible, map};

/// The text of an atom, and no text for another term.
#[inline]
pub fn name(term: Term) -> &'static str {
    term.as_atom().unwrap_or_default()
}

pub trait Build {
    fn build(self, heap: &mut Heap) -> Result;
}

/// A term that may be on another heap.
pub struct Copied(pub Term);
/// A string.
pub struct Text<'a>(pub &'a str);
pub struct List<Items>(pub Items);
/// A map whose keys are atoms.
pub struct Map<'a>(pub &'a [(&'a str, Term)]);

macro_rules! build {
    ($($type:ty: |$value:ident, $heap:pat_param| $body:expr;)*) => {$(
        impl Build for $type {
            #[inline]
            fn build(self, $heap: &mut Heap) -> Result {
                let $value = self;
                $body
            }
        }
    )*};
}

build! {
    Term: |term, _| Ok(term);
    bool: |truth, _| Ok(truth.into());
    usize: |count, _| Ok(count.into());
    i32: |number, _| Ok(Term::small(number.into()));
    i64: |number, heap| heap.integer(number);
    u64: |number, heap| heap.integer(number);
    &str: |text, _| atom::intern(text);
    Reference: |reference, heap| heap.reference(reference);
    IpAddr: |address, heap| match address {
        IpAddr::V4(address) => heap.tuple(&address.octets().map(|octet| Term::small(octet.into()))),
        IpAddr::V6(address) => heap.tuple(&address.segments().map(|segment| Term::small(segment.into()))),
    };
    Copied: |copied, heap| heap.copy(copied.0);
    Text<'_>: |text, heap| heap.string(text.0);
}

macro_rules! build_tuples {
    ($(($($element:ident $index:tt),*))*) => {$(
        impl<$($element: Build),*> Build for ($($element,)*) {
            fn build(self, heap: &mut Heap) -> Result {
                let elements = [$(self.$index.build(heap)?),*];
                heap.tuple(&elements)
            }
        }
    )*};
}

build_tuples! { (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4) (A 0, B 1, C 2, D 3, E 4, F 5) }

impl<Items: IntoIterator<Item: Build>> Build for List<Items> {
    fn build(self, heap: &mut Heap) -> Result {
        heap.list_with(self.0, |heap, item| item.build(heap))
    }
}

impl<Item: Build, const N: usize> Build for [Item; N] {
    fn build(self, heap: &mut Heap) -> Result {
        List(self).build(heap)
    }
}

/// `ok` or `{error, Reason}`.
impl<Reason: Build> Build for core::result::Result<(), Reason> {
    #[inline]
    fn build(self, heap: &mut Heap) -> Result {
        self.map_or_else(|reason| (atom::ERROR, reason).build(heap), |()| Ok(atom::OK))
    }
}

impl Build for Map<'_> {
    fn build(self, heap: &mut Heap) -> Result {
        let pairs = self.0.iter().map(|&(key, value)| Ok((atom::intern(key)?, value)));
        map::from_pairs(heap, &mut fallible::try_collected(pairs)?)
    }
}
