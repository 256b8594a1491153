//! A place in loaded code, and the frame that stands for it in a stack trace.

use alloc::format;
use alloc::vec::Vec;

use sunbeam_beam::Site;
use sunbeam_term::{Heap, Result, Term, TryVec, atom};

use crate::{EngineState, Function, Handle};

/// A BEAM instruction in loaded code.
pub struct Position<E: EngineState> {
    pub function: Handle<Function<E>>,
    pub site: Site,
}

impl<E: EngineState> core::fmt::Display for Position<E> {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(out, "{}", self.function)?;
        let line =
            self.function.module.and_then(|module| Some(module.location(&self.function, self.site)?.line));
        line.map_or(Ok(()), |line| write!(out, ", line {line}"))
    }
}

impl<E: EngineState> Position<E> {
    /// `{Module, Function, Arity, Location}`.
    pub fn to_term(self, heap: &mut Heap) -> Result {
        self.to_frame(heap, None, None)
    }

    /// The same, with the arguments in place of the arity and an `error_info` map, if they are given.
    pub fn to_frame(self, heap: &mut Heap, arguments: Option<Term>, error_info: Option<Term>) -> Result {
        let function = self.function;
        let mut location = Vec::new();
        if let Some(module) = &function.module
            && let Some(place) = module.location(&function, self.site)
        {
            let file = match place.file {
                Some(file) => heap.string(file)?,
                None => heap.string(&format!("{}.erl", module.atom_text(1)))?,
            };
            location.try_append(&[[atom::FILE, file], [atom::LINE, Term::small(place.line.into())]])?;
        }
        location.try_extend(error_info.map(|info| [atom::ERROR_INFO, info]))?;
        let location = heap.list_with(location, |heap, pair| heap.tuple(&pair))?;
        heap.tuple(&[
            function.module_name,
            function.name,
            arguments.unwrap_or(usize::from(function.arity).into()),
            location,
        ])
    }
}

impl<E: EngineState> Clone for Position<E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E: EngineState> Copy for Position<E> {}
