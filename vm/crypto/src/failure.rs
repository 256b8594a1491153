//! How a NIF of `crypto` fails.

use core::panic::Location;

use sunbeam_term::{Context, Fault, Heap, Result, Term, atom};

use crate::nif::record;

pub type Outcome<T = Term> = core::result::Result<T, Failure>;

/// It holds no term, so a long call can return one.
#[derive(Clone, Copy)]
pub enum Failure {
    Fault(Fault),
    /// An error whose reason is this atom.
    Plain(&'static str),
    /// What `crypto` turns into `{Kind, {File, Line}, Text}`.
    Explained {
        kind: &'static str,
        argument: Option<u8>,
        text: &'static str,
        place: &'static Location<'static>,
    },
}

impl Failure {
    #[track_caller]
    pub fn explained(kind: &'static str, argument: Option<u8>, text: &'static str) -> Failure {
        Failure::Explained { kind, argument, text, place: Location::caller() }
    }

    /// The arguments had the right form, but the operation failed.
    #[track_caller]
    pub fn error(text: &'static str) -> Failure {
        Failure::explained("error", None, text)
    }

    /// Drops the details, for the NIFs that raise only the kind of error.
    pub fn unexplained(self) -> Failure {
        if let Failure::Explained { kind, .. } = self { Failure::Plain(kind) } else { self }
    }

    pub fn raise(self, context: &mut Context) -> Fault {
        self.reason(&mut context.heap).map_or_else(|fault| fault, |reason| context.error(reason))
    }

    fn reason(self, heap: &mut Heap) -> Result {
        match self {
            Failure::Fault(fault) => Err(fault),
            Failure::Plain(reason) => atom::intern(reason),
            Failure::Explained { kind, argument, text, place } => {
                let details = [
                    ("c_file_name", heap.string(place.file())?),
                    ("c_file_line_num", Term::small(place.line().into())),
                    ("c_function_arg_num", Term::small(argument.map_or(-1, i64::from))),
                ];
                let reason = [atom::intern(kind)?, record(heap, &details)?, heap.string(text)?];
                heap.tuple(&reason)
            }
        }
    }
}

impl<T: Into<Fault>> From<T> for Failure {
    fn from(fault: T) -> Failure {
        Failure::Fault(fault.into())
    }
}
