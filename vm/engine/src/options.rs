//! The flags that the node was started with, and what they mean to the compiler.

use core::ops::Deref;

pub use sunbeam_flags::Engine as Mode;
use sunbeam_flags::Flags;

use crate::FunctionRef;

pub struct Options {
    flags: &'static Flags,
    pub compiler: sunbeam_compiler::Options,
}

impl Options {
    pub fn new(flags: &'static Flags) -> Options {
        let mut compiler = sunbeam_compiler::Options { check: flags.check, ..Default::default() };
        for (name, is_on) in [
            ("inlining", &mut compiler.inline),
            ("traces", &mut compiler.trace),
            ("coagulation", &mut compiler.coagulate),
            ("scheduling", &mut compiler.schedule),
        ] {
            *is_on &= !flags.without.iter().any(|technique| technique == name);
        }
        Options { flags, compiler }
    }

    /// Whether `+dump` names it.
    pub fn dumps(&self, function: FunctionRef) -> bool {
        self.dump.as_ref().and_then(|wanted| wanted.split_once(':')).is_some_and(|(module, name)| {
            (function.module_name.as_atom(), function.name.as_atom()) == (Some(module), Some(name))
        })
    }
}

impl Deref for Options {
    type Target = Flags;

    #[inline(always)]
    fn deref(&self) -> &Flags {
        self.flags
    }
}
