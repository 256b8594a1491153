//! The flags that the node was started with, and what they mean to the compiler.

use core::ops::Deref;

pub use sunbeam_flags::Engine as Mode;
use sunbeam_flags::Flags;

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
}

impl Deref for Options {
    type Target = Flags;

    #[inline(always)]
    fn deref(&self) -> &Flags {
        self.flags
    }
}
