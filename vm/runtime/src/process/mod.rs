//! Processes, and the scheduler that runs them.

use alloc::boxed::Box;

use sunbeam_term::{Bif, Collector, Context, Heap, Result, Term};

use crate::emulator::Paused;
use crate::stack::Stack;
use crate::vm::Vm;

pub static FAMILIES: &[&[Bif<Vm>]] = &[];

#[repr(C)]
pub struct Process {
    /// First, so that the engines reach the heap from the process's address.
    pub context: Context,
    pub stack: Stack,
    /// The BIF that it is in the middle of.
    pub paused: Option<Box<Paused>>,
    pub error_handler: Term,
}

impl Process {
    /// Stands in as the running process while there is none.
    pub fn idle() -> Box<Process> {
        Box::new(Process {
            context: Context::new(Term::NIL, Heap::default()),
            stack: Stack::default(),
            paused: None,
            error_handler: sunbeam_term::atom::ERROR_HANDLER,
        })
    }

    /// Collects its heap. `show_engine_roots` shows those of the stack and the engine.
    pub fn collect_with(
        &mut self,
        collection: sunbeam_term::Collection,
        need: usize,
        mut show_engine_roots: impl FnMut(&mut Stack, Option<&mut Paused>, &mut Collector),
    ) -> Result<()> {
        self.context.heap.collect(collection, need, &mut |collector| {
            show_engine_roots(&mut self.stack, self.paused.as_deref_mut(), collector);
        })
    }
}

#[derive(Default)]
pub struct Scheduler;

impl Vm {
    pub fn spawn_first_processes(&mut self) -> Result<()> {
        Ok(())
    }

    pub fn schedule(&mut self) -> ! {
        self.platform.exit(1)
    }
}
