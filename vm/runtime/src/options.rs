//! The flags that the runtime was started with.

use core::ops::Deref;

pub use sunbeam_flags::Engine;
use sunbeam_flags::Flags;

#[derive(Default)]
pub struct Options {
    flags: Flags,
    pub compiler: sunbeam_compiler::Options,
}

impl Options {
    pub fn new(flags: Flags) -> Options {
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
        &self.flags
    }
}
