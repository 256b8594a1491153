//! The table of NIFs, their arguments, and the shapes that they return.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::any::Any;
use core::cell::RefCell;

use sunbeam_term::bits::iodata_to_vec;
use sunbeam_term::{Context, Fault, Footprint, Heap, Resource, Result, Term, atom, finish_bif, map};

use crate::failure::{Failure, Outcome};
use crate::secret::Secret;

/// Like `bifs!`, for functions that take an array of [`Argument`]s and return an [`Outcome`].
macro_rules! nifs {
    ($module:ident; $($name:literal / $arity:literal $(since $first:literal)? $(until $last:literal)? => $body:expr),* $(,)?) => {
        &[$(sunbeam_term::Bif {
            module: stringify!($module),
            name: $name,
            arity: $arity,
            releases: sunbeam_term::release::Releases::ALL$(.since($first))?$(.until($last))?,
            entry: {
                #[allow(unsafe_code)]
                unsafe extern "C" fn entry(
                    context: *mut sunbeam_term::Context,
                    terms: *const sunbeam_term::Term,
                ) -> sunbeam_term::Term {
                    // SAFETY: the caller passes as many arguments as the table says, outside the context that it lends.
                    let (context, terms) = unsafe { (&mut *context, &*terms.cast()) };
                    $crate::nif::enter::<$arity>(context, terms, $body)
                }
                entry
            },
        }),*]
    };
}
pub(crate) use nifs;

#[inline(never)]
pub fn enter<const N: usize>(
    context: &mut Context,
    terms: &[Term; N],
    nif: fn(&mut Context, [Argument; N]) -> Outcome,
) -> Term {
    let arguments = core::array::from_fn(|index| Argument { term: terms[index], index: index as u8 });
    let result = nif(context, arguments).map_err(|failure| failure.raise(context));
    finish_bif(context, result)
}

/// An argument or a part of one. It knows its position, which errors tell.
#[derive(Clone, Copy)]
pub struct Argument {
    pub term: Term,
    index: u8,
}

impl Argument {
    #[track_caller]
    pub fn bad(self, text: &'static str) -> Failure {
        Failure::explained("badarg", Some(self.index), text)
    }

    #[track_caller]
    pub fn unsupported(self, text: &'static str) -> Failure {
        Failure::explained("notsup", Some(self.index), text)
    }

    /// The text of an atom. Any other term has an empty name.
    pub fn name(self) -> &'static str {
        self.term.as_atom().unwrap_or_default()
    }

    pub fn flag(self) -> Outcome<bool> {
        self.term.as_bool().ok_or(self.bad("Not a boolean"))
    }

    pub fn count(self) -> Outcome<usize> {
        self.term.as_usize().ok_or(self.bad("Not a non-negative integer"))
    }

    /// A copy of iodata.
    pub fn bytes(self) -> Outcome<Vec<u8>> {
        iodata_to_vec(self.term)
            .map_err(|fault| if fault == Fault::Badarg { self.bad("Not iodata") } else { fault.into() })
    }

    /// The same, for a key.
    pub fn secret(self) -> Outcome<Secret> {
        self.bytes().map(Secret::from)
    }

    /// A term that this one stands for.
    pub fn with(self, term: Term) -> Argument {
        Argument { term, ..self }
    }

    pub fn unless_undefined(self) -> Option<Argument> {
        (self.term != atom::UNDEFINED).then_some(self)
    }

    pub fn pair(self) -> Outcome<[Argument; 2]> {
        self.tuple()
    }

    pub fn tuple<const N: usize>(self) -> Outcome<[Argument; N]> {
        let elements = self.term.as_array().ok_or(self.bad("Not a tuple of the right size"))?;
        Ok(elements.map(|term| Argument { term, ..self }))
    }

    pub fn elements(self) -> Outcome<impl Iterator<Item = Argument>> {
        let elements = self.term.elements().map_err(|_| self.bad("Not a proper list"))?;
        Ok(elements.map(move |term| Argument { term, ..self }))
    }

    /// The first elements of a list.
    pub fn first<const N: usize>(self) -> Outcome<[Argument; N]> {
        let (mut first, mut elements) = ([self; N], self.elements()?);
        for place in &mut first {
            *place = elements.next().ok_or(self.bad("The list is too short"))?;
        }
        Ok(first)
    }

    /// What [`keep`] was given.
    pub fn state<T: Any>(self) -> Outcome<Rc<RefCell<T>>> {
        self.term.as_resource::<State<T>>().map(|state| state.0.clone()).ok_or(self.bad("Bad state"))
    }
}

struct State<T>(Rc<RefCell<T>>);

impl<T: Any> Footprint for State<T> {
    /// That of AES, with its round keys.
    fn footprint(&self) -> usize {
        1024
    }
}

/// A reference to a state.
pub fn keep<T: Any>(heap: &mut Heap, state: T) -> Outcome {
    Ok(heap.resource(Resource::new(State(Rc::new(RefCell::new(state)))))?)
}

pub fn atoms(heap: &mut Heap, names: &mut dyn Iterator<Item = &str>) -> Outcome {
    Ok(heap.list_with(names, |_, name| atom::intern(name))?)
}

/// A map whose keys are atoms.
pub fn record(heap: &mut Heap, fields: &[(&str, Term)]) -> Result {
    let empty = map::empty(heap)?;
    fields.iter().try_fold(empty, |record, &(key, value)| map::put(heap, record, atom::intern(key)?, value))
}
