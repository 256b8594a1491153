//! How BIFs and NIFs are listed and called.

use crate::release::{self, Releases};
use crate::{Context, Result, Term};

/// Reads its arguments from an array, and returns [`Term::NONE`] after setting [`Context::fault`].
///
/// The array may lie inside the host, as the X registers do. So both are raw pointers, and the entry reads
/// its arguments before it borrows the host.
pub type BifEntry<Host> = unsafe extern "C" fn(*mut Host, *const Term) -> Term;

/// `Host` is a [`Context`] for a BIF that needs only its own process, and the VM for the others.
pub struct Bif<Host> {
    pub module: &'static str,
    pub name: &'static str,
    pub arity: u8,
    pub releases: Releases,
    pub entry: BifEntry<Host>,
}

impl<Host> Bif<Host> {
    /// Whether the running release has it.
    #[inline]
    pub fn exists(&self) -> bool {
        self.releases.include(release::running())
    }
}

#[doc(hidden)]
#[inline(always)]
pub fn finish_bif(host: &mut impl AsMut<Context>, result: Result) -> Term {
    result.unwrap_or_else(|fault| {
        host.as_mut().fault = fault;
        Term::NONE
    })
}

/// A table of BIFs, each a function or closure from the host and its arguments to a [`Result`].
///
/// ```
/// use sunbeam_term::{Bif, Context, OrBadarg, bifs};
///
/// static BIFS: &[Bif<Context>] = bifs! { Context;
///     erlang {
///         "hd"/1 => |_, list| Ok(list.as_cons().or_badarg()?.0),
///         "self"/0 => |context| Ok(context.pid),
///         "is_record"/1 since 29 => |_, term| Ok(term.as_record().is_some().into()),
///     }
/// };
/// ```
///
/// A row that not every release of OTP has says `since` or `until` which.
/// A table that starts `H: Trait;` serves any host that has the trait. It is the body of a generic function.
#[macro_export]
macro_rules! bifs {
    ($host:ident: $bound:path; $($table:tt)*) => {
        const { $crate::bifs!(@table $host, [$host: $bound], $($table)*) }
    };
    ($host:ty; $($table:tt)*) => { $crate::bifs!(@table $host, [], $($table)*) };
    (@table $host:ty, $generic:tt, $($module:ident { $($name:literal / $arity:tt $(since $first:literal)? $(until $last:literal)? => $body:expr),* $(,)? })*) => {
        &[$($($crate::Bif::<$host> {
            module: stringify!($module),
            name: $name,
            arity: $arity,
            releases: $crate::release::Releases::ALL$(.since($first))?$(.until($last))?,
            entry: $crate::bifs!(@entry $host, $generic, $body, $arity),
        },)*)*]
    };
    (@entry $host:ty, $generic:tt, $body:expr, 0) => { $crate::bifs!(@wrap $host, $generic, $body,) };
    (@entry $host:ty, $generic:tt, $body:expr, 1) => { $crate::bifs!(@wrap $host, $generic, $body, 0) };
    (@entry $host:ty, $generic:tt, $body:expr, 2) => { $crate::bifs!(@wrap $host, $generic, $body, 0 1) };
    (@entry $host:ty, $generic:tt, $body:expr, 3) => { $crate::bifs!(@wrap $host, $generic, $body, 0 1 2) };
    (@entry $host:ty, $generic:tt, $body:expr, 4) => { $crate::bifs!(@wrap $host, $generic, $body, 0 1 2 3) };
    (@entry $host:ty, $generic:tt, $body:expr, 5) => { $crate::bifs!(@wrap $host, $generic, $body, 0 1 2 3 4) };
    (@entry $host:ty, $generic:tt, $body:expr, 6) => { $crate::bifs!(@wrap $host, $generic, $body, 0 1 2 3 4 5) };
    (@term $index:tt) => { $crate::Term };
    (@wrap $host:ty, [$($parameter:ident: $bound:path)?], $body:expr, $($index:tt)*) => {{
        unsafe extern "C" fn entry<$($parameter: $bound)?>(host: *mut $host, _array: *const $crate::Term) -> $crate::Term {
            let body: fn(&mut $host $(, $crate::bifs!(@term $index))*) -> $crate::Result = $body;
            // SAFETY: the caller passes as many arguments as the table says, and lends the host.
            let (_arguments, host) = unsafe { (($(*_array.add($index),)*), &mut *host) };
            let result = body(host $(, _arguments.$index)*);
            $crate::finish_bif(host, result)
        }
        entry::<$($parameter)?>
    }};
}
