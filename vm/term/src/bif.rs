//! How BIFs and NIFs are listed and called.

use crate::{Context, Result, Term};

/// Reads its arguments from an array, and returns [`Term::NONE`] after setting [`Context::fault`].
pub type BifEntry<Host> = unsafe extern "C" fn(&mut Host, *const Term) -> Term;

/// `Host` is a [`Context`] for a BIF that needs only its own process, and the VM for the others.
pub struct Bif<Host> {
    pub module: &'static str,
    pub name: &'static str,
    pub arity: u8,
    pub entry: BifEntry<Host>,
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
///     }
/// };
/// ```
#[macro_export]
macro_rules! bifs {
    ($host:ty; $($module:ident { $($name:literal / $arity:tt => $body:expr),* $(,)? })*) => {
        &[$($($crate::Bif::<$host> {
            module: stringify!($module),
            name: $name,
            arity: $arity,
            entry: $crate::bifs!(@entry $host, $body, $arity),
        },)*)*]
    };
    (@entry $host:ty, $body:expr, 0) => { $crate::bifs!(@wrap $host, $body,) };
    (@entry $host:ty, $body:expr, 1) => { $crate::bifs!(@wrap $host, $body, 0) };
    (@entry $host:ty, $body:expr, 2) => { $crate::bifs!(@wrap $host, $body, 0 1) };
    (@entry $host:ty, $body:expr, 3) => { $crate::bifs!(@wrap $host, $body, 0 1 2) };
    (@entry $host:ty, $body:expr, 4) => { $crate::bifs!(@wrap $host, $body, 0 1 2 3) };
    (@entry $host:ty, $body:expr, 5) => { $crate::bifs!(@wrap $host, $body, 0 1 2 3 4) };
    (@entry $host:ty, $body:expr, 6) => { $crate::bifs!(@wrap $host, $body, 0 1 2 3 4 5) };
    (@term $index:tt) => { $crate::Term };
    (@wrap $host:ty, $body:expr, $($index:tt)*) => {{
        unsafe extern "C" fn entry(host: &mut $host, _arguments: *const $crate::Term) -> $crate::Term {
            let body: fn(&mut $host $(, $crate::bifs!(@term $index))*) -> $crate::Result = $body;
            // SAFETY: the caller passes as many arguments as the table says.
            let result = body(host $(, unsafe { *_arguments.add($index) })*);
            $crate::finish_bif(host, result)
        }
        entry
    }};
}
