//! Work that grows with its input, done in steps between which other processes run.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::RefCell;

use sunbeam_term::{Context, Footprint, OrBadarg, Resource, Result, Term};

use crate::failure::Outcome;

/// A whole number of any cipher's blocks, and enough for a TLS record.
pub const PIECE: usize = 20 << 10;
const BYTES_PER_REDUCTION: usize = 8;

type Step = dyn FnMut(&mut Context, Term) -> Outcome<Option<Term>>;

struct Unfinished {
    step: Box<Step>,
    bytes: usize,
}

impl Footprint for Unfinished {
    fn footprint(&self) -> usize {
        self.bytes
    }
}

/// Calls `step` until it gives a value. It holds so many `bytes`. It may capture no term, but is handed `root`
/// each time.
pub fn repeat(
    context: &mut Context,
    root: Term,
    bytes: usize,
    mut step: impl FnMut(&mut Context, Term) -> Outcome<Option<Term>> + 'static,
) -> Outcome {
    step(context, root)?
        .map_or_else(|| put_off(context, root, Unfinished { step: Box::new(step), bytes }), Ok)
}

fn put_off(context: &mut Context, root: Term, step: Unfinished) -> Outcome {
    let step = context.heap.resource(Resource::new(RefCell::new(Some(step))))?;
    Err(context.pause(resume, &[step, root]).into())
}

fn resume(context: &mut Context, state: &[Term]) -> Result {
    let slot = state[0].as_resource::<RefCell<Option<Unfinished>>>().or_badarg()?;
    // Taken out, so that its buffers are freed when it ends and not at the next collection.
    let mut step = slot.take().or_badarg()?;
    (step.step)(context, state[1]).map_err(|failure| failure.raise(context))?.ok_or_else(|| {
        slot.replace(Some(step));
        context.pause(resume, state)
    })
}

pub fn charge(context: &mut Context, bytes: usize) {
    context.spend(bytes / BYTES_PER_REDUCTION);
}

/// Bytes that are read or changed a piece at a time.
pub struct Pieces {
    bytes: Vec<u8>,
    done: usize,
}

impl Pieces {
    pub fn new(bytes: Vec<u8>) -> Pieces {
        Pieces { bytes, done: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.capacity()
    }

    /// Shows `visit` the next piece, if there is one, and tells whether all have been shown.
    pub fn advance(&mut self, context: &mut Context, visit: &mut dyn FnMut(&mut [u8])) -> bool {
        if let Some(piece) = self.bytes[self.done..].chunks_mut(PIECE).next() {
            visit(piece);
            charge(context, piece.len());
            self.done += piece.len();
        }
        self.done == self.bytes.len()
    }

    pub fn take(&mut self) -> Vec<u8> {
        self.done = 0;
        core::mem::take(&mut self.bytes)
    }
}
