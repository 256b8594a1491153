//! Chooses SPARC instructions and registers in one walk over the graph.
//!
//! Hot blocks go first. The first edge to reach a block decides where its values are, and every later
//! edge moves them there, so that loops and common paths choose and cold paths pay. The stack pointer is
//! part of that choice: it moves only when a call needs it to.

mod calls;
mod check;
mod edges;
mod exits;
mod moves;
mod order;
mod registers;

use crate::analysis::Analysis;
use crate::convention::*;
use crate::cost::{self, Meter};
use crate::ir::{Graph, Op, Test, Value};
use crate::source::Source;
use crate::{Layout, Link, Options, Points, Program, Routine, TooLarge, Unit};
use alloc::rc::Rc;
use alloc::{vec, vec::Vec};
use edges::Entry;
use registers::Registers;
use sunbeam_sparc::{
    Access, Alu, Assembly, Comparison, Condition, FloatOp, Instruction, Label, Operand, Register, Sign,
};

struct Lowering<'a> {
    graph: &'a Graph,
    analysis: &'a Analysis,
    layout: Layout,
    meter: Meter<'a>,
    /// A block's label has the block's number.
    assembly: Assembly,
    /// Code that goes after all the blocks.
    out_of_line: Vec<Instruction>,
    registers: Registers,
    entries: Vec<Option<Entry>>,
    /// The node being lowered.
    node: Value,
    /// The next free byte of the last `Reserve`, from the heap's top.
    heap_offset: i64,
    exit: Label,
    /// The last exit, while it can be shared.
    last_exit: Option<exits::Shared>,
    links: Vec<Link>,
    returns: Vec<(Label, u32)>,
    helper_calls: Vec<(Label, crate::HelperCall)>,
    points: Points,
    /// Where the instructions of `CheckFrame` are.
    frame_check: usize,
    is_too_large: bool,
    coagulates: bool,
    /// Kept only if they are to be checked.
    claims: Option<alloc::boxed::Box<check::Claims>>,
}

pub fn lower(
    program: &dyn Program,
    graph: &Graph,
    analysis: &Analysis,
    sources: &[Rc<Source>],
    options: Options,
) -> Result<Unit, TooLarge> {
    let mut assembly = Assembly::default();
    assembly.instructions.reserve(2 * graph.nodes.len());
    graph.blocks.iter().for_each(|_| _ = assembly.new_label());
    let mut lowering = Lowering {
        graph,
        analysis,
        layout: program.layout(),
        meter: Meter::new(program),
        exit: assembly.new_label(),
        assembly,
        out_of_line: Vec::new(),
        registers: Registers::new(graph, analysis),
        entries: vec![None; graph.blocks.len()],
        node: Value::NIL,
        heap_offset: 0,
        last_exit: None,
        links: Vec::new(),
        returns: Vec::new(),
        helper_calls: Vec::new(),
        points: Points {
            list: Vec::with_capacity(graph.states.len()),
            frames: Vec::with_capacity(2 * graph.states.len()),
            locations: Vec::with_capacity(graph.values.len()),
            functions: sources.iter().map(|source| source.function).collect(),
            x_count: sources.iter().map(|source| source.x_count).max().unwrap_or(0),
            heap_need: sources.iter().map(|source| source.heap_need).max().unwrap_or(0),
            ..Points::default()
        },
        frame_check: 0,
        is_too_large: false,
        coagulates: options.coagulate,
        claims: options.check.then(Default::default),
    };
    lowering.unpack_fun(sources[0].profile);
    program.spend(graph.nodes.len() * cost::VISITING_NODE)?;
    let order = if options.coagulate {
        order::by_weight(graph, &mut lowering.meter)?
    } else {
        order::cold_last(graph)
    };
    let mut order = order.into_iter().peekable();
    while let Some(block) = order.next() {
        lowering.block(block, order.peek().copied())?;
    }
    let exit = if lowering.registers.has_used_floats() { Routine::ExitWithFloats } else { Routine::Exit };
    Ok(lowering.finish(program.routine(exit)))
}

impl Lowering<'_> {
    fn finish(mut self, exit_routine: u32) -> Unit {
        self.size_frame_check();
        self.assembly.instructions.append(&mut self.out_of_line);
        let abandon = self.label_here();
        self.assembly.set(u64::MAX, SCRATCH);
        self.emit(Instruction::Label(self.exit));
        self.emit(Instruction::copy(Register::LINK, SECOND_SCRATCH));
        self.emit(Instruction::Call(exit_routine));
        let after_exit = self.label_here();
        self.points.shrink_to_fit();
        let Lowering { assembly, links, returns, helper_calls, points, graph, .. } = self;
        Unit {
            assembly,
            entry: Label(0),
            links,
            returns,
            helper_calls,
            abandon,
            after_exit,
            points,
            node_count: graph.nodes.len(),
        }
    }

    #[inline]
    fn emit(&mut self, instruction: Instruction) {
        self.assembly.push(instruction);
    }

    fn label_here(&mut self) -> Label {
        let label = self.assembly.new_label();
        self.emit(Instruction::Label(label));
        label
    }

    /// A number as an instruction's second operand.
    #[inline]
    fn immediate(&mut self, value: i64) -> Operand {
        Operand::immediate(value).unwrap_or_else(|| {
            self.assembly.set(value as u64, SECOND_SCRATCH);
            Operand::Register(SECOND_SCRATCH)
        })
    }

    fn with_number(&mut self, op: Alu, from: Register, number: i64, to: Register) {
        let number = self.immediate(number);
        self.emit(Instruction::Alu(op, from, number, to));
    }

    fn memory(&mut self, access: Access, base: Register, offset: i64, data: Register) {
        let offset = self.immediate(offset);
        self.emit(Instruction::Memory(access, base, offset, data));
    }

    /// A value as an instruction's second operand.
    fn operand(&mut self, value: Value) -> Operand {
        match self.graph.constant(value) {
            Some(word) => self.immediate(word as i64),
            None => Operand::Register(self.read(value)),
        }
    }

    /// The base and offset of an access.
    fn address(&mut self, base: Value, offset: i32) -> (Register, Operand) {
        match self.graph.constant(base).map(|word| word.wrapping_add_signed(offset.into())) {
            Some(address) => {
                self.assembly.set(address & !0x3ff, SECOND_SCRATCH);
                (SECOND_SCRATCH, Operand::Immediate(address as i16 & 0x3ff))
            }
            None => (self.read(base), self.immediate(offset.into())),
        }
    }

    fn block(&mut self, index: usize, next: Option<usize>) -> Result<(), TooLarge> {
        let block = self.graph.blocks[index];
        self.enter(index);
        self.emit(Instruction::Label(Label(index as u32)));
        for node in block.nodes.values().filter(|node| self.analysis.is_needed[node.index()]) {
            self.node = node;
            self.registers.unlock();
            if node.0 + 1 == block.nodes.end {
                self.terminator(&block, next);
            } else {
                self.operation(node);
                if self.graph.node(node).op != Op::Phi {
                    self.claim_result();
                }
                self.registers.release_dead(node, self.analysis.reads(node));
            }
            self.meter.add(cost::LOWERING_NODE + self.analysis.reads(node).len() * cost::PLACING_VALUE)?;
            // Values may have lost their places.
            if self.is_too_large {
                return Err(TooLarge);
            }
        }
        Ok(())
    }

    fn operation(&mut self, node: Value) {
        let inputs = self.graph.inputs(node);
        match self.graph.node(node).op {
            Op::ReturnAddress => self.registers.assign(node, Register::LINK),
            Op::Argument(index) => self.registers.assign(node, argument(index.into())),
            Op::Held(word) => {
                let to = self.result();
                self.assembly.set(word, to);
            }
            Op::Alu(op) => {
                let (a, b, to) = (self.read(inputs[0]), self.operand(inputs[1]), self.result());
                self.emit(Instruction::Alu(op, a, b, to));
            }
            Op::Load(access, offset) => {
                let ((base, offset), to) = (self.address(inputs[0], offset), self.result());
                self.emit(Instruction::Memory(access, base, offset, to));
            }
            Op::Store(access, offset) => {
                let (data, (base, offset)) = (self.read(inputs[1]), self.address(inputs[0], offset));
                self.emit(Instruction::Memory(access, base, offset, data));
            }
            Op::Float(op) => {
                let (a, b, to) = (self.read(inputs[0]), self.read(inputs[inputs.len() - 1]), self.result());
                self.emit(Instruction::Float(op, a, b, to));
            }
            Op::ToFloat => {
                // The only way between the register files is through memory.
                let (integer, to) = (self.read(inputs[0]), self.result());
                self.memory(Access::Store, VM, self.layout.x_registers.into(), integer);
                self.memory(Access::LoadFloat, VM, self.layout.x_registers.into(), to);
                self.emit(Instruction::Float(FloatOp::FromInteger, to, to, to));
            }
            Op::Reserve(words) => {
                self.heap_offset = -8 * i64::from(words);
                self.points.heap_need = self.points.heap_need.max(words as usize);
                self.with_number(Alu::Add, HEAP_TOP, -self.heap_offset, HEAP_TOP);
                self.exit_if_below(HEAP_LIMIT, HEAP_TOP);
            }
            Op::Allocate { tag, .. } => self.allocate(tag, inputs),
            Op::Checked(op, feedback) => self.checked(op, inputs, feedback),
            Op::Guard(test, feedback) => {
                let holds = self.test(test, inputs);
                self.exit_if(!holds, feedback);
            }
            Op::CheckFrame => self.check_frame(),
            Op::Poll { stack } => {
                self.with_number(Alu::SubtractSetting, REDUCTIONS, 1, REDUCTIONS);
                self.exit_if(Condition::Integer(Comparison::LessOrEqual), 0);
                if stack {
                    self.exit_if_below(STACK, STACK_LIMIT);
                }
            }
            Op::Helper { address, allocates } => self.helper(address, allocates, inputs),
            Op::Call(target) => self.call(target, inputs),
            _ => {}
        }
    }

    fn allocate(&mut self, tag: u8, words: &[Value]) {
        let start = self.heap_offset;
        for &word in words {
            self.registers.unlock();
            let data = self.read(word);
            let access = if data.is_float() { Access::StoreFloat } else { Access::Store };
            self.memory(access, HEAP_TOP, self.heap_offset, data);
            self.heap_offset += 8;
        }
        let to = self.result();
        self.with_number(Alu::Add, HEAP_TOP, start + i64::from(tag), to);
    }

    /// Sets the flags if it must, and gives the condition under which the test holds.
    fn test(&mut self, test: Test, inputs: &[Value]) -> Condition {
        let a = self.read(inputs[0]);
        let (op, comparison) = match test {
            Test::Float(comparison) => {
                let b = self.read(inputs[1]);
                self.emit(Instruction::Float(FloatOp::Compare, a, b, Register::ZERO));
                return Condition::Float(comparison);
            }
            Test::Compare(comparison) => match sign(comparison) {
                Some(sign) if self.graph.constant(inputs[1]) == Some(0) => {
                    return Condition::Register(sign, a);
                }
                _ => (Alu::SubtractSetting, comparison),
            },
            Test::Mask(comparison) => (Alu::AndSetting, comparison),
            Test::Arithmetic(op, comparison) => (op, comparison),
        };
        let b = self.operand(inputs[1]);
        self.emit(Instruction::Alu(op, a, b, Register::ZERO));
        Condition::Integer(comparison)
    }
}

/// The branch on a register that does the work of comparing it with zero.
fn sign(comparison: Comparison) -> Option<Sign> {
    Some(match comparison {
        Comparison::Equal => Sign::Zero,
        Comparison::NotEqual => Sign::NotZero,
        Comparison::Less => Sign::Negative,
        Comparison::LessOrEqual => Sign::NotPositive,
        Comparison::Greater => Sign::Positive,
        Comparison::GreaterOrEqual => Sign::NotNegative,
        _ => return None,
    })
}
