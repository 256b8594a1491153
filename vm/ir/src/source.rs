//! A BEAM function as the compiler reads it: its instructions, and the registers live before each.

use crate::cost::{self, Spend};
use crate::graph::{FIRST_FLOAT, RegisterSet};
use crate::{BlockCounts, FunctionId, FunctionInfo, Program, TooLarge};
use alloc::{vec, vec::Vec};
use sunbeam_beam::{Body, Kind, Opcode, Operand, Site};

const SITES_PER_REPORT: usize = 32;

pub struct Source {
    pub function: FunctionId,
    pub info: FunctionInfo,
    pub body: Body,
    pub counts: BlockCounts,
    /// See [`BlockCounts::iterations`].
    pub iterations: u32,
    /// X and float registers. Y registers always count as live.
    pub live: Vec<RegisterSet>,
    /// The labels that a `receive` goes back to.
    pub receive_loops: Vec<Site>,
    /// How many X registers it mentions.
    pub x_count: usize,
    /// The most heap words that one of its `test_heap` instructions promises.
    pub heap_need: usize,
}

/// What one instruction does to the registers.
#[derive(Default)]
struct Effect {
    reads: RegisterSet,
    writes: RegisterSet,
}

impl Source {
    pub fn read(
        program: &mut dyn Program,
        spend: Spend,
        function: FunctionId,
        counts: BlockCounts,
    ) -> Result<Source, TooLarge> {
        let (body, info) = (program.decode(function)?, program.info(function));
        let live = vec![0; body.sites().len() + 1];
        let iterations = counts.iterations(&body);
        let mut source = Source {
            function,
            info,
            body,
            counts,
            iterations,
            live,
            receive_loops: Vec::new(),
            x_count: 3,
            heap_need: 0,
        };
        source.mention(info.arity)?;
        while source.propagate_liveness(spend)? {}
        Ok(source)
    }

    /// One backward pass. Tells whether another is needed, because of a backward jump.
    fn propagate_liveness(&mut self, spend: Spend) -> Result<bool, TooLarge> {
        let body = core::mem::take(&mut self.body);
        let (mut changed, mut jumps_back) = (false, false);
        self.live[..body.entry_site()].fill((1 << self.info.arity) - 1);
        for site in (body.entry_site()..body.sites().end).rev() {
            if site % SITES_PER_REPORT == SITES_PER_REPORT / 2 {
                spend(SITES_PER_REPORT * cost::LIVENESS_SITE)?;
            }
            let (opcode, operands) = body.instruction(site);
            let mut effect = self.implicit_effect(opcode, operands)?;
            let mut visit = |source: &mut Source, kind: Kind, operand: Operand, is_written: bool| {
                match operand {
                    Operand::X(..) | Operand::Float(_) if is_written => {
                        effect.writes |= source.bit(operand)?
                    }
                    Operand::X(..) | Operand::Float(_) => effect.reads |= source.bit(operand)?,
                    // A handler gets its X registers from the exception.
                    Operand::Label(label @ 1..)
                        if kind != Kind::Callee && !matches!(opcode, Opcode::Try | Opcode::Catch) =>
                    {
                        let target = body.label_site(label);
                        jumps_back |= (body.entry_site()..site).contains(&target);
                        effect.reads |= source.live[target];
                        let is_receive =
                            matches!(opcode, Opcode::Wait | Opcode::WaitTimeout | Opcode::LoopRecEnd);
                        if is_receive && !source.receive_loops.contains(&target) {
                            source.receive_loops.push(target);
                        }
                    }
                    Operand::Allocation { words, floats, funs } => {
                        source.heap_need = source.heap_need.max((words + 2 * (floats + funs)) as usize);
                    }
                    _ => {}
                }
                Ok(())
            };
            for (index, (&kind, &operand)) in opcode.operands().iter().zip(operands).enumerate() {
                if matches!(operand, Operand::Unsigned(_) | Operand::Atom(_) | Operand::Y(..)) {
                    continue;
                }
                visit(self, kind, operand, is_written(opcode, index))?;
                for (index, &item) in body.list(operand).iter().enumerate() {
                    visit(
                        self,
                        kind,
                        item,
                        kind == Kind::Commands
                            || (matches!(kind, Kind::KeyRegisters | Kind::FieldRegisters) && index % 2 == 1),
                    )?;
                }
            }
            let live = effect.reads | self.live[site + 1] & !effect.writes;
            changed |= live != self.live[site];
            self.live[site] = live;
        }
        self.body = body;
        Ok(changed && jumps_back)
    }

    /// The registers that an instruction does not name. One that never goes on to the next writes them all.
    fn implicit_effect(&mut self, opcode: Opcode, operands: &[Operand]) -> Result<Effect, TooLarge> {
        use Opcode::*;
        let arguments = match opcode {
            Call | CallLast | CallOnly | CallExt | CallExtLast | CallExtOnly => operands[0].index(),
            CallFun => operands[0].index() + 1,
            CallFun2 => operands[1].index(),
            Apply | ApplyLast => operands[0].index() + 2,
            Return | BsInitWritable | BuildStacktrace => 1,
            Send => 2,
            RawRaise => 3,
            Jump | SelectVal | SelectTupleArity | Wait | LoopRecEnd | Badmatch | Badrecord | CaseEnd
            | IfEnd | TryCaseEnd | Raise => 0,
            TryCase => return Ok(Effect { reads: 0b111, writes: 0 }),
            CatchEnd => return Ok(Effect { reads: 1, writes: 0 }),
            _ => return Ok(Effect::default()),
        };
        self.mention(arguments)?;
        Ok(Effect { reads: (1 << arguments) - 1, writes: !0 })
    }

    #[inline]
    fn mention(&mut self, x_count: usize) -> Result<(), TooLarge> {
        self.x_count = self.x_count.max(x_count);
        if x_count <= FIRST_FLOAT { Ok(()) } else { Err(TooLarge) }
    }

    #[inline]
    fn bit(&mut self, register: Operand) -> Result<RegisterSet, TooLarge> {
        match register {
            Operand::Float(index) => RegisterSet::checked_shl(1, FIRST_FLOAT as u32 + index).ok_or(TooLarge),
            _ => self.mention(register.index() + 1).map(|()| 1 << register.index()),
        }
    }

    /// Whether a block starts at `site` that has never run, and that costs more to compile than an exit.
    #[inline]
    pub fn is_worth_leaving_out(&self, site: Site) -> bool {
        use Opcode::*;
        let mut opcodes = (site..self.body.sites().end).map(|site| self.body.instruction(site).0);
        self.counts.count(site) == Some(0)
            && opcodes.find(|opcode| !matches!(opcode, Label | Line | Move | Deallocate | IsNil))
                != Some(Return)
    }

    /// Whether the code at `site` does nothing but raise an exception.
    pub fn only_raises(&self, site: Site) -> bool {
        use Opcode::*;
        let mut opcodes = (site..self.body.sites().end).map(|site| self.body.instruction(site).0);
        matches!(
            opcodes.find(|opcode| !matches!(opcode, Label | Line | Move | TestHeap | PutTuple2)),
            Some(FuncInfo | Badmatch | Badrecord | CaseEnd | IfEnd | TryCaseEnd)
        )
    }
}

/// Whether an operand that is a register gets a result.
#[inline]
fn is_written(opcode: Opcode, index: usize) -> bool {
    use Opcode::*;
    let kinds = opcode.operands();
    match opcode {
        Swap | SetTupleElement | RecvMarkerBind | RecvMarkerClear | RecvMarkerUse | BsSetPosition => false,
        BsGetTail | BsGetPosition => index == 1,
        BsMatch | BsSkipBits2 | BsTestTail2 | BsTestUnit | BsMatchString | BsSkipUtf8 | BsSkipUtf16
        | BsSkipUtf32 => false,
        BsGetInteger2 | BsGetFloat2 | BsGetBinary2 | BsGetUtf8 | BsGetUtf16 | BsGetUtf32 | Fmove | Fconv
        | Fadd | Fsub | Fmul | Fdiv | Fnegate => index == kinds.len() - 1,
        _ => kinds[index] == Kind::Register,
    }
}
