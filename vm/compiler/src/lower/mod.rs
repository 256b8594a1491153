//! Instruction selection and register allocation, in one walk over the graph.
//!
//! Hot blocks go first. The first edge to reach a block decides where its values are, and every later
//! edge moves them there, so that loops and common paths choose and cold paths pay. The stack pointer is
//! part of that choice: it moves only when a call needs it to.

mod calls;
mod check;
mod edges;
mod exits;
mod moves;
mod opcodes;
pub mod order;
mod registers;

use alloc::{vec, vec::Vec};

use edges::Entry;
use registers::Registers;
use sunbeam_ir::analysis::Analysis;
use sunbeam_ir::graph::{Graph, Op, Test, UNIT_WEIGHT, Value};
use sunbeam_ir::{Constant, Field, Routine, Symbol};
use sunbeam_sparc::{
    Access, Alu, Assembly, Comparison, Condition, FloatOp, Instruction, Label, Operand, Register, SymbolIndex,
};

use crate::convention::*;
use crate::cost::{self, Meter, Spend};
use crate::{HelperCall, Layout, Options, Points, Recorder, TooLarge};

/// A [`Unit`](crate::Unit) before it is assembled, with labels in place of offsets. The entry is label 0.
pub struct Code {
    pub assembly: Assembly,
    pub symbols: Vec<(Symbol, i32)>,
    pub point_symbols: Vec<(u16, Symbol)>,
    pub returns: Vec<(Label, u32)>,
    pub helper_calls: Vec<(Label, HelperCall)>,
    /// The place of each branch to an exit that runs again and again, and the registers that the exit needs.
    pub repeated_exits: Vec<(usize, u64)>,
    pub invalidated: Label,
    pub after_exit: Label,
    pub points: Points,
}

struct Lowering<'a> {
    graph: &'a Graph,
    analysis: &'a Analysis,
    layout: &'a Layout,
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
    /// Whether the current block is a hot one of a loop or a recursion.
    is_repeated: bool,
    repeated_exits: Vec<(usize, u64)>,
    symbols: Vec<(Symbol, i32)>,
    returns: Vec<(Label, u32)>,
    helper_calls: Vec<(Label, HelperCall)>,
    recorder: Recorder<'a>,
    /// Where the instructions of `CheckFrame` are.
    frame_check: usize,
    is_too_large: bool,
    coagulates: bool,
    /// Kept only if they are to be checked.
    claims: Option<alloc::boxed::Box<check::Claims>>,
}

pub fn lower(
    spend: Spend,
    layout: &Layout,
    graph: &Graph,
    analysis: &Analysis,

    options: Options,
) -> Result<Code, TooLarge> {
    let mut assembly = Assembly::default();
    assembly.instructions.reserve(2 * graph.nodes.len());
    graph.blocks.iter().for_each(|_| _ = assembly.new_label());
    let mut lowering = Lowering {
        graph,
        analysis,
        layout,
        meter: Meter::new(spend),
        exit: assembly.new_label(),
        assembly,
        out_of_line: Vec::new(),
        registers: Registers::new(graph, analysis),
        entries: vec![None; graph.blocks.len()],
        node: Value::NIL,
        heap_offset: 0,
        last_exit: None,
        is_repeated: false,
        repeated_exits: Vec::new(),
        symbols: Vec::with_capacity(graph.nodes.len() / 8),
        returns: Vec::new(),
        helper_calls: Vec::new(),
        recorder: Recorder::new(graph, analysis),
        frame_check: 0,
        is_too_large: false,
        coagulates: options.coagulate,
        claims: options.check.then(Default::default),
    };
    lowering.unpack_fun(graph.signature);
    lowering.fix_inner_entry();
    spend(graph.nodes.len() * cost::VISITING_NODE)?;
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
    lowering.finish(exit)
}

impl Lowering<'_> {
    fn finish(mut self, exit_routine: Routine) -> Result<Code, TooLarge> {
        let slot_count = 64 - self.registers.ever_used_slots.leading_zeros() as usize;
        self.size_frame_check(slot_count);
        self.assembly.instructions.append(&mut self.out_of_line);
        let invalidated = self.label_here();
        self.assembly.set(u64::MAX, SCRATCH);
        self.emit(Instruction::Label(self.exit));
        self.emit(Instruction::copy(Register::LINK, SECOND_SCRATCH));
        self.call_symbol(exit_routine.into());
        let after_exit = self.label_here();
        let Lowering { assembly, symbols, returns, helper_calls, recorder, repeated_exits, .. } = self;
        let (points, point_symbols) = recorder.finish(slot_count)?;
        let code = Code {
            assembly,
            symbols,
            point_symbols,
            returns,
            helper_calls,
            repeated_exits,
            invalidated,
            after_exit,
            points,
        };
        if self.is_too_large { Err(TooLarge) } else { Ok(code) }
    }

    /// Adds a symbol to the table that instructions refer to.
    fn symbol(&mut self, symbol: Symbol, addend: i32) -> SymbolIndex {
        let index = self.symbols.len();
        self.is_too_large |= index > SymbolIndex::MAX.into();
        self.symbols.push((symbol, addend));
        index as SymbolIndex
    }

    fn call_symbol(&mut self, symbol: Symbol) {
        let symbol = self.symbol(symbol, 0);
        self.emit(Instruction::CallSymbol(symbol));
    }

    fn set(&mut self, constant: Constant, to: Register) {
        match constant {
            Constant::Word(word) => self.assembly.set(word, to),
            Constant::Symbol(symbol) => {
                let symbol = self.symbol(symbol, 0);
                self.assembly.set_symbol(symbol, to);
            }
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
        match self.graph.node(value).op {
            Op::Constant(word) => self.immediate(word as i64),
            Op::Symbol(symbol) => {
                self.set(Constant::Symbol(symbol), SECOND_SCRATCH);
                Operand::Register(SECOND_SCRATCH)
            }
            _ => Operand::Register(self.read(value)),
        }
    }

    /// The base and offset of an access. From a symbol, the offset takes the address's low bits.
    fn address(&mut self, base: Value, offset: i64) -> (Register, Operand) {
        let Op::Symbol(symbol) = self.graph.node(base).op else {
            return (self.read(base), self.immediate(offset));
        };
        let symbol = self.symbol(symbol, offset as i32);
        self.emit(Instruction::SymbolHigh(SECOND_SCRATCH, symbol));
        (SECOND_SCRATCH, Operand::Low(symbol))
    }

    /// The offset of a field, or of an element of one that is an array.
    fn offset(&self, field: Field, index: u16) -> i64 {
        self.layout.offset(field) + 8 * i64::from(index)
    }

    fn load(&mut self, access: Access, base: Value, offset: i64) {
        let ((base, offset), to) = (self.address(base, offset), self.result());
        self.emit(Instruction::Memory(access, base, offset, to));
    }

    fn store(&mut self, access: Access, base: Value, offset: i64, data: Value) {
        let (data, (base, offset)) = (self.read(data), self.address(base, offset));
        self.emit(Instruction::Memory(access, base, offset, data));
    }

    fn block(&mut self, index: usize, next: Option<usize>) -> Result<(), TooLarge> {
        let block = self.graph.blocks[index];
        let is_recursion = self.graph.inner_entry.is_some() && block.weight >= UNIT_WEIGHT / 4;
        self.is_repeated = !block.is_cold && (block.weight > UNIT_WEIGHT || is_recursion);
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
            // After a failure some values have no place, so lowering cannot go on.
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
            Op::Argument(index) => {
                self.registers.assign(node, argument_of(self.graph.node(node).class, index.into()))
            }
            Op::Hoisted => match inputs.first().and_then(|&input| self.graph.constant(input)) {
                Some(constant) => {
                    let to = self.result();
                    self.set(constant, to);
                }
                None => self.is_too_large = true,
            },
            Op::Binary(op) => {
                let (a, b, to) = (self.read(inputs[0]), self.operand(inputs[1]), self.result());
                self.emit(Instruction::Alu(opcodes::alu(op), a, b, to));
            }
            Op::SignExtend32 => {
                let (from, to) = (self.read(inputs[0]), self.result());
                self.with_number(Alu::ShiftRightSigned32, from, 0, to);
            }
            Op::Load(width, offset) => self.load(opcodes::load(width), inputs[0], offset.into()),
            Op::Store(width, offset) => {
                self.store(opcodes::store(width), inputs[0], offset.into(), inputs[1])
            }
            Op::LoadField(field, index) => {
                self.load(opcodes::field_access(field).0, inputs[0], self.offset(field, index))
            }
            Op::StoreField(field, index) => {
                self.store(opcodes::field_access(field).1, inputs[0], self.offset(field, index), inputs[1])
            }
            Op::FieldAddress(field) => {
                let (base, to) = (self.read(inputs[0]), self.result());
                self.with_number(Alu::Add, base, self.layout.offset(field), to);
            }
            Op::Float(op) => {
                let (a, b, to) = (self.read(inputs[0]), self.read(inputs[inputs.len() - 1]), self.result());
                self.emit(Instruction::Float(opcodes::float(op), a, b, to));
            }
            Op::ToFloat => {
                // The only way between the register files is through memory.
                let (integer, to) = (self.read(inputs[0]), self.result());
                self.memory(Access::Store, VM, self.layout.offset(Field::XRegisters), integer);
                self.memory(Access::LoadFloat, VM, self.layout.offset(Field::XRegisters), to);
                self.emit(Instruction::Float(FloatOp::FromInteger, to, to, to));
            }
            Op::Reserve(words) => {
                self.heap_offset = -8 * i64::from(words);
                self.with_number(Alu::Add, HEAP_TOP, -self.heap_offset, HEAP_TOP);
                self.exit_if_below(HEAP_LIMIT, HEAP_TOP);
            }
            Op::Allocate { tag, .. } => self.allocate(tag, inputs),
            Op::Checked(op, feedback) => self.checked(opcodes::setting_flags(op), inputs, feedback),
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
            Op::Helper { callee, allocates } => self.helper(callee, allocates, inputs),
            Op::Call(target) => self.call(target, inputs),
            _ => {}
        }
    }

    fn allocate(&mut self, tag: u8, words: &[Value]) {
        let start = self.heap_offset;
        for &word in words {
            if !self.graph.is_unwritten(words, word) {
                self.registers.unlock();
                let data = self.read(word);
                let access = if data.is_float() { Access::StoreFloat } else { Access::Store };
                self.memory(access, HEAP_TOP, self.heap_offset, data);
            }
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
                return Condition::Float(opcodes::float_comparison(comparison));
            }
            Test::Compare(comparison) => match opcodes::sign(comparison) {
                Some(sign) if self.graph.word(inputs[1]) == Some(0) => {
                    return Condition::Register(sign, a);
                }
                _ => (Alu::SubtractSetting, opcodes::comparison(comparison)),
            },
            Test::Mask(comparison) => (Alu::AndSetting, opcodes::comparison(comparison)),
            Test::Overflows(op) => (opcodes::setting_flags(op), Comparison::Overflow),
            Test::Fits(op) => (opcodes::setting_flags(op), Comparison::NoOverflow),
        };
        let b = self.operand(inputs[1]);
        self.emit(Instruction::Alu(op, a, b, Register::ZERO));
        Condition::Integer(comparison)
    }
}
