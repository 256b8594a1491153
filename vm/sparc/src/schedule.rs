//! Orders each stretch of plain instructions for the UltraSPARC-I, which issues in order: up to two
//! integer operations and one access a cycle, none of which may need another's result.

use crate::assembler::{BATCH, OnBatch};
use crate::delay::FLAGS;
use crate::{Alu, Assembly, Condition, Instruction};

/// Longer stretches are scheduled in pieces, which keeps the work in proportion.
const WINDOW: usize = 12;

#[derive(Clone, Copy, Default)]
struct Task {
    reads: u64,
    writes: u64,
    latency: u8,
    is_access: bool,
    /// The earlier tasks that it must follow.
    follows: u16,
    /// Cycles from its issue to the end of the stretch, at best.
    height: u8,
    /// The first cycle in which its operands are there.
    ready: u8,
}

impl Instruction {
    /// `None` for one that must stay where it is.
    #[inline]
    fn task(self) -> Option<Task> {
        let (reads, writes) = self.registers().filter(|_| !matches!(self, Instruction::PatchedHigh(..)))?;
        let latency = match self {
            Instruction::Memory(access, ..) if !access.is_store() => 2,
            Instruction::Float(..) => 3,
            Instruction::Alu(Alu::Multiply, ..) => 5,
            _ => 1,
        };
        Some(Task {
            reads,
            writes,
            latency,
            is_access: matches!(self, Instruction::Memory(..)),
            ..Task::default()
        })
    }
}

impl Task {
    #[inline]
    fn must_follow(&self, earlier: &Task) -> bool {
        (self.reads | self.writes) & earlier.writes | self.writes & earlier.reads != 0
    }
}

/// Calls `visit` with the place and the tasks of each stretch of two or more.
fn each_stretch(
    instructions: &mut [Instruction],
    mut visit: impl FnMut(&mut [Instruction], usize, &mut [Task]),
) {
    let (mut tasks, mut start) = ([Task::default(); WINDOW], 0);
    while start < instructions.len() {
        let mut count = 0;
        while count < WINDOW
            && let Some(task) = instructions.get(start + count).and_then(|it| it.task())
        {
            tasks[count] = task;
            count += 1;
        }
        if count > 1 {
            visit(instructions, start, &mut tasks[..count]);
        }
        start += match instructions[start] {
            Instruction::BranchWithSlot { .. } => 2,
            _ => count.max(1),
        };
    }
}

impl Assembly {
    /// Comes before [`Assembly::fill_delay_slots`].
    pub fn schedule(&mut self, on_batch: OnBatch) {
        let mut batches = 0;
        each_stretch(&mut self.instructions, |instructions, start, tasks| {
            while batches < start / BATCH {
                batches += 1;
                on_batch();
            }
            let awaited = match instructions.get(start + tasks.len()) {
                Some(
                    Instruction::Branch { condition, .. } | Instruction::BranchWithSlot { condition, .. },
                ) => {
                    if let Condition::Register(_, register) = condition {
                        register.bit()
                    } else {
                        FLAGS
                    }
                }
                _ => 0,
            };
            // Two can only change places, which gains nothing unless the second is slow.
            if tasks.len() > 2 || tasks[1].latency > 1 {
                relate(tasks, awaited);
                reorder(&mut instructions[start..][..tasks.len()], tasks);
            }
        });
    }

    /// Whether this is `original` with no instruction moved out of its stretch, or past one that it
    /// depends on.
    pub fn is_schedule_of(&self, original: &[Instruction]) -> bool {
        let mut left = original.to_vec();
        let is_due = |instruction: &Instruction, left: &[Instruction]| {
            let at = left.iter().take(WINDOW).position(|other| other == instruction)?;
            let passes = |other: &Instruction| {
                instruction.task().zip(other.task()).is_some_and(|(task, passed)| !task.must_follow(&passed))
            };
            left[..at].iter().all(passes).then_some(at)
        };
        self.instructions.len() == original.len()
            && self.instructions.iter().enumerate().all(|(done, instruction)| {
                let is_slot = done > 0 && matches!(left[done - 1], Instruction::BranchWithSlot { .. });
                let at = is_due(instruction, &left[done..]).filter(|&at| at == 0 || !is_slot);
                at.map(|at| left[done..=done + at].rotate_right(1)).is_some()
            })
    }
}

fn relate(tasks: &mut [Task], awaited: u64) {
    for index in (0..tasks.len()).rev() {
        let (task, later) = tasks[index..].split_first_mut().expect("the index is in range");
        // What outlives the stretch is likely to be wanted soon.
        task.height = task.latency + u8::from(task.writes & awaited != 0);
        for other in later {
            if other.must_follow(task) {
                other.follows |= 1 << index;
                let wait = if other.reads & task.writes != 0 { task.latency } else { 0 };
                task.height = task.height.max(other.height + wait);
            }
        }
    }
}

fn reorder(instructions: &mut [Instruction], tasks: &mut [Task]) {
    let mut original = [Instruction::NOP; WINDOW];
    original[..tasks.len()].copy_from_slice(instructions);
    let (mut done, mut cycle, mut issued) = (0u16, 0, [0u8; 2]);
    for place in instructions {
        // The cycle in which it could go, and then how urgent it is.
        let rank = |task: &Task| {
            let is_full = issued[usize::from(task.is_access)] >= if task.is_access { 1 } else { 2 };
            u16::from(task.ready.max(cycle + u8::from(is_full))) << 8 | u16::from(!task.height)
        };
        let (mut best, mut best_rank) = (0, u16::MAX);
        for (index, task) in tasks.iter().enumerate() {
            if done >> index & 1 == 0 && task.follows & !done == 0 && rank(task) < best_rank {
                (best, best_rank) = (index, rank(task));
            }
        }
        let (chosen, start) = (tasks[best], (best_rank >> 8) as u8);
        if start > cycle {
            (cycle, issued) = (start, [0; 2]);
        }
        issued[usize::from(chosen.is_access)] += 1;
        for later in tasks[best + 1..].iter_mut().filter(|later| later.reads & chosen.writes != 0) {
            later.ready = later.ready.max(cycle + chosen.latency);
        }
        (*place, done) = (original[best], done | 1 << best);
    }
}
