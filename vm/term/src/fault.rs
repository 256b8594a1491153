//! Why an operation gave no value.

/// As wide as a term, so that `Result<Term>` travels in two registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u64)]
pub enum Fault {
    Badarg,
    Badarith,
    SystemLimit,
    OutOfMemory,
    /// The `Context` says what happens next. Made only by its methods.
    Pending,
}

pub type Result<T = crate::Term> = core::result::Result<T, Fault>;

impl From<alloc::collections::TryReserveError> for Fault {
    fn from(_: alloc::collections::TryReserveError) -> Fault {
        Fault::OutOfMemory
    }
}

pub trait OrBadarg<T> {
    fn or_badarg(self) -> Result<T>;
}

impl<T> OrBadarg<T> for Option<T> {
    #[inline(always)]
    fn or_badarg(self) -> Result<T> {
        self.ok_or(Fault::Badarg)
    }
}

/// A condition on the arguments.
impl OrBadarg<()> for bool {
    #[inline(always)]
    fn or_badarg(self) -> Result<()> {
        if self { Ok(()) } else { Err(Fault::Badarg) }
    }
}
