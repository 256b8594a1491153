//! What each node in the middle of a block becomes.

use super::control::RARELY_FAILS;
use super::{Emitter, FRAME_BYTES, IS_FRAME_CHECKED, Memory};
use sunbeam_compiler::convention::{HEAP_LIMIT, STACK_LIMIT, VM};
use sunbeam_ir::Field;
use sunbeam_ir::graph::{Binary, FloatOp, Op, StateId, Value, Width};

fn type_of_width(width: Width) -> &'static str {
    match width {
        Width::Byte => "i8",
        Width::Word => "i64",
        Width::Float => "double",
    }
}

fn type_of_field(field: Field) -> &'static str {
    match field {
        Field::WantsCollection | Field::EntryArity => "i8",
        Field::FunctionCode => "i32",
        _ => "i64",
    }
}

impl Emitter<'_> {
    pub(super) fn operation(&mut self, value: Value) {
        let (node, inputs) = (*self.graph.node(value), self.graph.inputs(value));
        let state = node.state.unwrap_or(StateId(0));
        let field = |field, index: u16| self.layout.offset(field) + 8 * i64::from(index);
        let result = match node.op {
            Op::Binary(op) => self.binary(op, inputs),
            Op::SignExtend32 => {
                let word = self.read(inputs[0]);
                let half = self.compute(format_args!("trunc i64 {word} to i32"));
                self.compute(format_args!("sext i32 {half} to i64"))
            }
            Op::Load(width, offset) => {
                self.load_from(type_of_width(width), Memory::Term, inputs[0], offset.into())
            }
            Op::LoadField(name, index) => {
                self.load_from(type_of_field(name), Memory::Field, inputs[0], field(name, index))
            }
            Op::Store(width, offset) => {
                return self.store_to(type_of_width(width), Memory::Term, inputs, offset.into());
            }
            Op::StoreField(name, index) => {
                return self.store_to(type_of_field(name), Memory::Field, inputs, field(name, index));
            }
            Op::FieldAddress(name) => {
                let base = self.read(inputs[0]);
                self.add(&base, self.layout.offset(name))
            }
            Op::Float(op) => self.float(op, inputs),
            Op::ToFloat => {
                // The only way between the register files is through memory.
                let place = format!("[{VM} + {}]", field(Field::XRegisters, 0));
                let (code, integer) =
                    (format!("stx $1, {place}; ldd {place}, $0; fxtod $0, $0"), self.read(inputs[0]));
                self.compute(format_args!(
                    "call double asm sideeffect \"{code}\", \"=e,r,~{{memory}}\"(i64 {integer})"
                ))
            }
            Op::Reserve(words) => return self.reserve(value, words, state),
            Op::Allocate { tag, reserve, .. } => self.allocate(tag, reserve, inputs),
            Op::Checked(op, feedback) => {
                let (operands, exit, next) = (self.pair(inputs), self.exit(state, feedback), self.new_name());
                let sum = self.with_overflow(op, &operands, [&next, &exit]);
                self.label(&next);
                sum
            }
            Op::Guard(test, feedback) => {
                let (operands, exit, next) = (self.pair(inputs), self.exit(state, feedback), self.new_name());
                self.test(test, &operands, [&next, &exit], RARELY_FAILS);
                return self.label(&next);
            }
            Op::CheckFrame => {
                let has_room = self.has_stack(FRAME_BYTES);
                let passes =
                    self.compute(format_args!("select i1 {IS_FRAME_CHECKED}, i1 {has_room}, i1 true"));
                return self.exit_unless(&passes, state);
            }
            Op::Poll { stack } => {
                let has_more = self.spend_reduction();
                self.exit_unless(&has_more, state);
                if stack {
                    let has_room = self.has_stack(&(8 * usize::from(self.frame.depth)).to_string());
                    self.exit_unless(&has_room, state);
                }
                return;
            }
            Op::Helper { callee, allocates } => self.helper(callee, allocates, inputs),
            Op::Call(target) => self.call(target, inputs, state),
            _ => return,
        };
        self.define(value, &result);
    }

    fn exit_unless(&mut self, condition: &str, state: StateId) {
        let (exit, next) = (self.exit(state, 0), self.new_name());
        self.branch(condition, [&next, &exit], RARELY_FAILS);
        self.label(&next);
    }

    /// Whether there are so many bytes below where the stack pointer was on entry.
    fn has_stack(&mut self, bytes: &str) -> String {
        let (stack, limit) = (self.get("stack"), self.fixed(STACK_LIMIT));
        let lowest = self.compute(format_args!("sub i64 {stack}, {bytes}"));
        self.compute(format_args!("icmp uge i64 {lowest}, {limit}"))
    }

    fn binary(&mut self, op: Binary, inputs: &[Value]) -> String {
        let [a, mut b] = self.pair(inputs);
        let name = match op {
            Binary::AndNot => {
                b = self.compute(format_args!("xor i64 {b}, -1"));
                "and"
            }
            Binary::Divide => "sdiv",
            Binary::ShiftRight => "lshr",
            Binary::ShiftRightSigned => "ashr",
            same => same.keyword(),
        };
        self.compute(format_args!("{name} i64 {a}, {b}"))
    }

    fn float(&mut self, op: FloatOp, inputs: &[Value]) -> String {
        let operands = Vec::from_iter(inputs.iter().map(|&input| self.read(input))).join(", ");
        match op {
            FloatOp::SquareRoot => {
                self.compute(format_args!("call double @llvm.sqrt.f64(double {operands})"))
            }
            _ => self.compute(format_args!("f{op} double {operands}")),
        }
    }

    fn load_from(&mut self, kind: &str, memory: Memory, base: Value, offset: i64) -> String {
        let base = self.read(base);
        let loaded = self.load(kind, memory, &base, offset);
        if matches!(kind, "i8" | "i32") {
            self.compute(format_args!("zext {kind} {loaded} to i64"))
        } else {
            loaded
        }
    }

    fn store_to(&mut self, kind: &str, memory: Memory, inputs: &[Value], offset: i64) {
        let [base, mut data] = self.pair(inputs);
        if matches!(kind, "i8" | "i32") {
            data = self.compute(format_args!("trunc i64 {data} to {kind}"));
        }
        self.store(kind, memory, &base, offset, &data);
    }

    fn reserve(&mut self, node: Value, words: u32, state: StateId) {
        let start = self.get("heap");
        let (top, limit) = (self.add(&start, 8 * i64::from(words)), self.fixed(HEAP_LIMIT));
        self.set("heap", &top);
        let has_room = self.compute(format_args!("icmp ule i64 {top}, {limit}"));
        self.exit_unless(&has_room, state);
        self.reserved.insert(node, (start, 0));
    }

    fn allocate(&mut self, tag: u8, reserve: Value, words: &[Value]) -> String {
        let (start, used) = self.reserved[&reserve].clone();
        self.reserved.insert(reserve, (start.clone(), used + 8 * words.len() as i64));
        for (offset, &word) in
            (used..).step_by(8).zip(words).filter(|it| !self.graph.is_unwritten(words, *it.1))
        {
            let data = self.read(word);
            self.store(self.type_of(word), Memory::Term, &start, offset, &data);
        }
        self.add(&start, used + i64::from(tag))
    }
}
