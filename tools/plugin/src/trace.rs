//! Feeding the model. It gets a stretch of code once that has run, when its data addresses are known.

use crate::observer::{Observer, Step};
use crate::qemu::{Instruction, MOST_INSTRUCTIONS, PerProcessor, Processor};
use crate::settings;
use sunbeam_model::{Mapping, Model, Operation};

pub static TRACERS: PerProcessor<Tracer> = PerProcessor::new();

/// Instructions that follow one another.
pub struct Code {
    pub start: u64,
    operations: Box<[Operation]>,
    /// For an observer, each with the index of the instruction that it comes before.
    steps: Box<[(usize, Step)]>,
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
        let steps = settings().marks.as_ref().map(|marks| marks.steps(instructions)).unwrap_or_default();
        Box::leak(Box::new(Code { start: instructions[0].address(), operations, steps }))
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
    pub observer: Option<Observer>,
    running: Option<&'static Code>,
    /// How much of that code the model has had.
    modelled: usize,
    addresses: [u64; MOST_INSTRUCTIONS],
}

impl Tracer {
    pub fn new(mapping: Mapping) -> Box<Tracer> {
        let observer = settings().marks.as_ref().map(|_| Observer::new());
        Box::new(Tracer {
            model: Model::new(mapping),
            observer,
            running: None,
            modelled: 0,
            addresses: [0; _],
        })
    }

    pub fn running(&self) -> Option<&'static Code> {
        self.running
    }

    /// `None` for code that the model is not to see.
    #[inline]
    pub fn enter(&mut self, code: Option<&'static Code>) {
        (self.running, self.modelled) = (code, 0);
        if let (Some(observer), Some(code)) = (&mut self.observer, code) {
            observer.arrive(&self.model, code.start);
        }
    }

    /// Models the running code's first `executed` instructions, as far as that is still to do.
    #[inline]
    pub fn catch_up(&mut self, executed: usize) {
        if let Some(code) = self.running
            && let Some(operations) = code.operations.get(self.modelled..executed)
        {
            let (mut from, address) =
                (std::mem::replace(&mut self.modelled, executed), |index| code.start + 4 * index as u64);
            let Some(observer) = &mut self.observer else {
                return self.model.execute(address(from), operations, &self.addresses[from..]);
            };
            let range = from..executed;
            for &(index, step) in code.steps.iter().filter(|it| range.contains(&it.0)) {
                if let Step::Mark(_) = step {
                    observer.execute(
                        &mut self.model,
                        address(from),
                        &code.operations[from..index],
                        &self.addresses[from..],
                    );
                    from = index;
                }
                observer.step(&self.model, address(index), step);
            }
            observer.execute(
                &mut self.model,
                address(from),
                &code.operations[from..executed],
                &self.addresses[from..],
            );
        }
    }
}
