//! Where and why native code has left for the emulator.

use sunbeam_code::Mfa;
use sunbeam_engine::{ExitReason, Position};
use sunbeam_term::build::{Build, List};
use sunbeam_term::{Fault, Heap, Result, WordMap};

/// The line and the count, by the function, the site and the reason.
#[derive(Default)]
pub struct Exits(WordMap<(Mfa, usize, ExitReason), (usize, u64)>);

impl Exits {
    pub fn add(&mut self, Position { function, site }: Position, reason: ExitReason) -> Result<()> {
        self.0.try_reserve(1).map_err(|_| Fault::OutOfMemory)?;
        let line =
            || function.module.and_then(|module| Some(module.location(&function, site)?.line as usize));
        self.0.get_or_insert_with((function.mfa(), site, reason), || (line().unwrap_or(0), 0)).1 += 1;
        Ok(())
    }
}

impl Build for &Exits {
    fn build(self, heap: &mut Heap) -> Result {
        let exits = self.0.iter().map(|(&((module, name, arity), site, reason), &(line, count))| {
            (((module, name, usize::from(arity)), (site, line), reason.name()), count)
        });
        List(exits).build(heap)
    }
}
