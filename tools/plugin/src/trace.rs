//! Feeding the model. It gets a stretch of code once that has run, when its data addresses are known.

use crate::qemu::{Instruction, MOST_INSTRUCTIONS, PerProcessor, Processor};
use sunbeam_model::{Mapping, Model, Operation};

pub static TRACERS: PerProcessor<Tracer> = PerProcessor::new();

/// Instructions that follow one another.
pub struct Code {
    pub start: u64,
    operations: Box<[Operation]>,
}

impl Code {
    /// Also has the instructions' data addresses noted. QEMU does not say when it drops a block, so this stays.
    pub fn watch(instructions: &[Instruction]) -> &'static Code {
        let operations: Box<[_]> = instructions.iter().map(|each| Operation::decode(each.word())).collect();
        for (index, instruction) in instructions.iter().enumerate() {
            if operations[index].has_address() {
                instruction.call_after_access(note_address, index);
            }
        }
        Box::leak(Box::new(Code { start: instructions[0].address(), operations }))
    }

    pub fn len(&self) -> usize {
        self.operations.len()
    }
}

extern "C" fn note_address(mut processor: Processor, _access: u32, address: u64, index: usize) {
    if let Some(tracer) = TRACERS.of(&mut processor) {
        tracer.addresses[index] = address;
    }
}

pub struct Tracer {
    pub model: Box<Model>,
    running: Option<&'static Code>,
    /// How much of that code the model has had.
    modelled: usize,
    addresses: [u64; MOST_INSTRUCTIONS],
}

impl Tracer {
    pub fn new(mapping: Mapping) -> Box<Tracer> {
        Box::new(Tracer { model: Model::new(mapping), running: None, modelled: 0, addresses: [0; _] })
    }

    pub fn running(&self) -> Option<&'static Code> {
        self.running
    }

    /// `None` for code that the model is not to see.
    #[inline]
    pub fn enter(&mut self, code: Option<&'static Code>) {
        (self.running, self.modelled) = (code, 0);
    }

    /// Models the running code's first `executed` instructions, as far as that is still to do.
    #[inline]
    pub fn catch_up(&mut self, executed: usize) {
        if let Some(code) = self.running
            && let Some(operations) = code.operations.get(self.modelled..executed)
        {
            let start = code.start + 4 * self.modelled as u64;
            self.model.execute(start, operations, &self.addresses[self.modelled..]);
            self.modelled = executed;
        }
    }
}
