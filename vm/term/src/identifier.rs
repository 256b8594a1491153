//! Pids, ports and references.

use alloc::rc::Rc;
use core::any::Any;

use crate::heap::Handle;
use crate::{Global, Heap, Kind, Resource, Result, Term};

static REFERENCES_MADE: Global<u64> = Global::new(0);

#[inline]
pub fn next_reference_number() -> u64 {
    REFERENCES_MADE.with(|made| {
        *made += 1;
        *made
    })
}

/// A reference of this node. The number alone is its identity.
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    pub number: u64,
    /// The pid to which it leads while it is an active alias, or nil.
    pub owner: Term,
}

/// A pid, port or reference of another node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct External<'heap> {
    pub node: Term,
    pub creation: u32,
    /// One word for a pid or port; for a reference, one for each 32-bit part.
    pub number: &'heap [u64],
}

const PID_MARK: u64 = 0;
const PORT_MARK: u64 = 1;

impl Term {
    #[inline(always)]
    pub const fn pid(number: u64) -> Term {
        // SAFETY: an immediate.
        unsafe { Term::from_raw(number << 4 | Term::PID_TAG) }
    }

    #[inline(always)]
    pub const fn port(number: u64) -> Term {
        // SAFETY: an immediate.
        unsafe { Term::from_raw(number << 6 | Term::PORT_TAG) }
    }

    /// The number of a pid of this node.
    #[inline(always)]
    pub const fn as_pid(self) -> Option<u64> {
        if self.raw() & Term::IMMEDIATE_MASK == Term::PID_TAG { Some(self.raw() >> 4) } else { None }
    }

    /// The number of a port of this node.
    #[inline(always)]
    pub const fn as_port(self) -> Option<u64> {
        if self.raw() & Term::WIDE_MASK == Term::PORT_TAG { Some(self.raw() >> 6) } else { None }
    }

    #[inline(always)]
    pub fn is_pid(self) -> bool {
        self.as_pid().is_some() || self.as_external_pid().is_some()
    }

    #[inline(always)]
    pub fn is_port(self) -> bool {
        self.as_port().is_some() || self.as_external_port().is_some()
    }

    #[inline(always)]
    pub fn is_reference(self) -> bool {
        matches!(self.kind(), Some(Kind::Reference | Kind::Resource | Kind::ExternalReference))
    }

    /// A reference of this node, whether or not it holds a resource.
    #[inline(always)]
    pub fn as_reference(self) -> Option<Reference> {
        match self.words(Kind::Reference) {
            // SAFETY: `Heap::reference` stored an immediate there.
            Some(&[number, owner]) => Some(Reference { number, owner: unsafe { Term::from_raw(owner) } }),
            _ => self.resource().map(|resource| Reference { number: resource.number, owner: Term::NIL }),
        }
    }

    #[inline(always)]
    pub fn resource<'heap>(self) -> Option<&'heap Resource> {
        // SAFETY: the handle holds a count of the resource.
        self.is(Kind::Resource).then(|| unsafe { &*(*self.boxed_address().cast::<Handle>()).object.cast() })
    }

    /// A further count of its resource.
    pub(crate) fn share_resource(self) -> Option<Rc<Resource>> {
        // SAFETY: the handle has the pointer from `Rc::into_raw`, and holds a count.
        self.is(Kind::Resource).then(|| unsafe {
            let resource = (*self.boxed_address().cast::<Handle>()).object.cast();
            Rc::increment_strong_count(resource);
            Rc::from_raw(resource)
        })
    }

    #[inline(always)]
    pub fn as_resource<'heap, T: Any>(self) -> Option<&'heap T> {
        self.resource()?.value()
    }

    #[inline]
    pub fn as_external_pid<'heap>(self) -> Option<External<'heap>> {
        self.as_external_process(PID_MARK)
    }

    #[inline]
    pub fn as_external_port<'heap>(self) -> Option<External<'heap>> {
        self.as_external_process(PORT_MARK)
    }

    pub fn as_external_reference<'heap>(self) -> Option<External<'heap>> {
        self.words(Kind::ExternalReference).map(|words| External::read(words, 2))
    }

    #[inline(always)]
    fn as_external_process<'heap>(self, mark: u64) -> Option<External<'heap>> {
        self.words(Kind::ExternalProcess)
            .filter(|words| words[2] == mark)
            .map(|words| External::read(words, 3))
    }
}

impl External<'_> {
    #[inline(always)]
    fn read(words: &[u64], number_at: usize) -> External<'_> {
        // SAFETY: the first word is the node's atom.
        let node = unsafe { Term::from_raw(words[0]) };
        External { node, creation: words[1] as u32, number: &words[number_at..] }
    }
}

impl Heap {
    #[inline]
    pub fn reference(&mut self, reference: Reference) -> Result {
        assert!(reference.owner.is_immediate());
        self.raw_object(Kind::Reference, &[reference.number, reference.owner.raw()])
    }

    /// A reference that no one has seen before.
    #[inline]
    pub fn new_reference(&mut self) -> Result {
        self.reference(Reference { number: next_reference_number(), owner: Term::NIL })
    }

    pub fn resource(&mut self, resource: Rc<Resource>) -> Result {
        self.charge_shared(resource.bytes());
        self.paused_state(resource)
    }

    /// A resource that a BIF pauses with, and empties before it returns. So it brings no collection nearer.
    pub fn paused_state(&mut self, resource: Rc<Resource>) -> Result {
        crate::check_headroom()?;
        self.handle(Kind::Resource, resource)
    }

    pub fn external_pid(&mut self, node: Term, creation: u32, number: u64) -> Result {
        assert!(node.is_atom());
        self.raw_object(Kind::ExternalProcess, &[node.raw(), creation.into(), PID_MARK, number])
    }

    pub fn external_port(&mut self, node: Term, creation: u32, number: u64) -> Result {
        assert!(node.is_atom());
        self.raw_object(Kind::ExternalProcess, &[node.raw(), creation.into(), PORT_MARK, number])
    }

    pub fn external_reference(&mut self, node: Term, creation: u32, number: &[u32]) -> Result {
        assert!(node.is_atom());
        let (term, words) = self.zeroed_object(Kind::ExternalReference, 2 + number.len())?;
        let parts = [node.raw(), creation.into()].into_iter().chain(number.iter().map(|&part| part.into()));
        words.iter_mut().zip(parts).for_each(|(word, part)| *word = part);
        Ok(term)
    }
}
