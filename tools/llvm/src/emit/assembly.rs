//! The inline assembly: all that deals with the convention's registers.

use super::{Emitter, NAME, Site, Whereabouts};
use std::fmt::Write;
use sunbeam_compiler::Header;
use sunbeam_compiler::convention::*;
use sunbeam_ir::graph::{Class, Op, Signature, StateId, Target, Value};
use sunbeam_ir::{Field, Routine, Symbol, SymbolKind};
use sunbeam_sparc::{Assembly, Register};
use sunbeam_term::Term;

/// The length of the code that all exits end in, which is last in a unit.
pub const EXIT_WORDS: u32 = 4;
/// An exit with more values than this stores the rest in slots.
const MOST_OPERANDS: usize = 14;
const CODE: Register = Register::global(4);

/// A register and the name of what is in it.
type Pinned = (Register, String);

fn constraint(register: Register) -> String {
    if register.is_float() {
        format!("{{d{}}}", register.0 - 32)
    } else {
        format!("{{{}}}", &register.to_string()[1..])
    }
}

fn lost_to_rust() -> impl Iterator<Item = Register> {
    (2..=5)
        .map(Register::global)
        .chain([0, 1, 2, 3, 4, 5, 7].map(Register::output))
        .chain((0..32).map(Register::double))
}

impl Emitter<'_> {
    /// Gives the name of what is then in each of the outputs. An input that is not among them is only read.
    fn assemble(
        &mut self,
        code: &str,
        inputs: &[Pinned],
        outputs: &[Register],
        lost: &[Register],
    ) -> Vec<String> {
        let constraints = (outputs.iter().map(|&it| format!("={}", constraint(it))))
            .chain(inputs.iter().map(|it| constraint(it.0)))
            .chain(lost.iter().filter(|it| !outputs.contains(it)).map(|&it| format!("~{}", constraint(it))));
        let constraints = Vec::from_iter(constraints.chain(["~{memory}".into()])).join(",");
        let arguments = Vec::from_iter(inputs.iter().map(|it| format!("i64 {}", it.1))).join(", ");
        let call = format!("asm sideeffect \"{code}\", \"{constraints}\"({arguments})");
        if outputs.is_empty() {
            self.line(format_args!("call void {call}"));
            return Vec::new();
        }
        let kind = format!("{{{}}}", vec!["i64"; outputs.len()].join(", "));
        let all = self.compute(format_args!("call {kind} {call}"));
        (0..outputs.len())
            .map(|index| self.compute(format_args!("extractvalue {kind} {all}, {index}")))
            .collect()
    }

    /// The directives that leave a note of this place and of so many operands.
    fn note(&mut self, site: Site, operand_count: usize) -> String {
        self.sites.push(site);
        let site = self.sites.len() - 1;
        let operands = String::from_iter((0..operand_count).map(|index| format!(" ${index}")));
        format!(
            "1: .pushsection .sites.{NAME}; .word 1b - .Lstart{NAME}; .asciz \\22{site}{operands}\\22; .popsection"
        )
    }

    /// What is in a register that LLVM leaves alone.
    pub(super) fn fixed(&mut self, register: Register) -> String {
        let name = &register.to_string()[1..];
        self.compute(format_args!("call i64 @llvm.read_volatile_register.i64(metadata !{{!\"{name}\"}})"))
    }

    fn hidden(&mut self, code: &str) -> String {
        self.compute(format_args!("call i64 asm sideeffect \"{code}\", \"=r\"()"))
    }

    pub(super) fn hidden_word(&mut self, word: u64) -> String {
        let mut setting = Assembly::default();
        setting.set(word, SCRATCH);
        let code = Vec::from_iter(setting.instructions.iter().map(ToString::to_string)).join("; ");
        self.hidden(&code.replace(&SCRATCH.to_string(), "$0"))
    }

    pub(super) fn hidden_symbol(&mut self, symbol: Symbol) -> String {
        let name = self.symbol(symbol);
        self.hidden(&format!("sethi %hi({name}), $0; or $0, %lo({name}), $0"))
    }

    fn machine_state(&mut self) -> Vec<Pinned> {
        let stack = self.get("stack");
        let stack = self.add(&stack, -8 * i64::from(self.frame.depth));
        vec![(STACK, stack), (HEAP_TOP, self.get("heap")), (REDUCTIONS, self.get("reductions"))]
    }

    /// Takes the three from the start of what some assembly has given.
    fn take_machine_state(&mut self, outputs: &[String]) {
        let stack = self.add(&outputs[0], 8 * i64::from(self.frame.depth));
        [("stack", &stack), ("heap", &outputs[1]), ("reductions", &outputs[2])]
            .into_iter()
            .for_each(|(name, to)| self.set(name, to));
    }

    /// For a delay slot.
    fn move_stack(&mut self, depth: u8) -> String {
        let words = i64::from(std::mem::replace(&mut self.frame.depth, depth)) - i64::from(depth);
        if words == 0 { "nop".into() } else { format!("add {STACK}, {}, {STACK}", 8 * words) }
    }

    pub(super) fn enter(&mut self) {
        let register = |value: Value| match self.graph.node(value).op {
            Op::ReturnAddress => Some((value, Register::LINK)),
            Op::Argument(index) if self.analysis.is_needed[value.index()] => {
                Some((value, argument(index.into())))
            }
            _ => None,
        };
        let given = Vec::from_iter(self.graph.blocks[0].nodes.values().filter_map(register));
        let registers =
            Vec::from_iter([STACK, HEAP_TOP, REDUCTIONS].into_iter().chain(given.iter().map(|it| it.1)));
        let note = self.note(Site::Entry, 0);
        let outputs = self.assemble(&note, &[], &registers, &[]);
        self.take_machine_state(&outputs);
        given.iter().zip(&outputs[3..]).for_each(|(it, name)| self.define(it.0, name));
        self.line("br label %b0");
    }

    /// The entry for funs and its size, and the end of all exits. The function lies between them.
    pub(super) fn surroundings(&mut self) -> (String, u32) {
        let (Signature { arity, free_count, .. }, mut unpack) = (self.graph.signature, Vec::new());
        for (field, index) in (2..).zip(arity - free_count..arity) {
            let to = if index < REGISTER_ARGUMENTS { argument(index) } else { SCRATCH };
            unpack.push(format!("ldx [{FUN} + {}], {to}; ", 8 * field - Term::BOXED_TAG));
            let offset = self.layout.offset(Field::XRegisters) + 8 * index as i64;
            unpack.extend((to == SCRATCH).then(|| format!("stx {to}, [{VM} + {offset}]; ")));
        }
        let has_floats = self.graph.nodes.iter().any(|node| node.class == Class::Float);
        let exit = self.symbol(if has_floats { Routine::ExitWithFloats } else { Routine::Exit }.into());
        let mut text =
            format!(".section .text.{NAME}, \\22ax\\22; .Lstart{NAME}: {}.subsection 1; ", unpack.concat());
        _ = write!(
            text,
            "mov -1, {SCRATCH}; .Lexit{NAME}: mov %o7, {SECOND_SCRATCH}; call {exit}; nop; .subsection 0"
        );
        (text, 4 * unpack.len() as u32)
    }

    /// Those that must be somewhere, each once.
    fn values_of(&self, state: StateId) -> Vec<Value> {
        let mut pending =
            Vec::from_iter(self.graph.frames(state).flat_map(|frame| self.graph.list(frame.values)).copied());
        let mut values = vec![Value::RETURN_ADDRESS];
        while let Some(value) = pending.pop() {
            if !self.analysis.is_needed[value.index()] {
                pending.extend(self.graph.inputs(value));
            } else if !values.contains(&value) {
                values.push(value);
            }
        }
        values
    }

    /// Gives the label of a block that leaves for the emulator.
    pub(super) fn exit(&mut self, state: StateId, feedback: u8) -> String {
        self.aside(|this| {
            let (mut values, mut operands, mut constraints) = (Vec::new(), Vec::new(), String::new());
            for value in this.values_of(state) {
                if this.frame.slots.contains_key(&value) || operands.len() == MOST_OPERANDS {
                    this.is_refused |= this.graph.node(this.node).op == Op::CheckFrame;
                    values.push((value, Whereabouts::Slot(this.save(value))));
                } else {
                    values.push((value, Whereabouts::Operand(operands.len())));
                    operands.push(format!("{} {}", this.type_of(value), this.read(value)));
                    constraints += if this.graph.node(value).class == Class::Float { "e," } else { "r," };
                }
            }
            let header = Header { depth: this.frame.depth, ..Header::of_exit(this.graph, state, feedback) };
            let note = this.note(Site::Point { header, state, values, is_call: false }, operands.len());
            for (register, name) in this.machine_state() {
                operands.push(format!("i64 {name}"));
                constraints += &(constraint(register) + ",");
            }
            let code = format!("ba,pt %xcc, .Lexit{NAME}; {note}; sethi 0, {SCRATCH}");
            let [lost, lost_float] = [SECOND_SCRATCH, FLOAT_SCRATCH].map(constraint);
            let operands = operands.join(", ");
            this.line(format_args!("call void asm sideeffect \"{code}\", \"{constraints}~{lost},~{lost_float},~{{memory}}\"({operands})"));
            this.line("unreachable");
        })
    }

    fn arguments(&mut self, target: Option<Target>, inputs: &[Value]) -> Vec<Pinned> {
        let specials: &[Register] = match target {
            Some(Target::Indirect) => &[FUN, CALLEE, CODE],
            Some(Target::Routine(_)) => &[CALLEE][..inputs.len().min(1)],
            _ => &[],
        };
        let registers = (0..inputs.len() - specials.len()).map(argument).chain(specials.iter().copied());
        registers.zip(inputs).map(|(register, &input)| (register, self.read(input))).collect()
    }

    /// Gives the result. LLVM takes an input to be kept unless it is an output too.
    fn make_call(&mut self, code: &str, inputs: &[Pinned], result: Register, lost: &[Register]) -> String {
        let mut outputs = vec![STACK, HEAP_TOP, REDUCTIONS, result];
        outputs.extend(inputs[3..].iter().map(|it| it.0).filter(|&it| it != result));
        let mut outputs = self.assemble(code, inputs, &outputs, lost);
        self.take_machine_state(&outputs);
        outputs.swap_remove(3)
    }

    pub(super) fn call(&mut self, target: Target, inputs: &[Value], state: StateId) -> String {
        let (arguments, values) = (self.arguments(Some(target), inputs), self.values_of(state));
        self.save_all(&values);
        let pinned = [self.machine_state(), arguments].concat();
        let slots = self.frame.slots.clone();
        let delayed = self.move_stack(
            slots.values().fold(self.frame.depth, |depth, slot| depth.max(slot.saturating_add(1))),
        );
        let roots = slots.iter().filter(|it| self.graph.node(*it.0).class == Class::Pointer);
        let roots = roots.fold(0, |roots, (_, &slot)| roots | 1u64.unbounded_shl(slot.into()));
        let is_wait = matches!(target, Target::Routine(_)) && inputs.is_empty();
        let header =
            Header { depth: self.frame.depth, ..Header::of_call(self.graph, state, roots, !is_wait) };
        let values = values.into_iter().map(|value| (value, Whereabouts::Slot(slots[&value]))).collect();
        let note = self.note(Site::Point { header, state, values, is_call: true }, 0);
        let callee = match target {
            Target::Direct(callee) => self.symbol(Symbol::of_function(SymbolKind::Code, callee)),
            Target::Routine(routine) => self.symbol(routine.into()),
            Target::Indirect | Target::Inner => CODE.to_string(),
        };
        let lost =
            Vec::from_iter(lost_to_rust().chain((0..8).map(Register::local)).chain([Register::input(0)]));
        self.make_call(&format!("call {callee}; {delayed}; {note}"), &pinned, argument(0), &lost)
    }

    pub(super) fn helper(&mut self, callee: Symbol, allocates: bool, inputs: &[Value]) -> String {
        let arguments = Vec::from_iter(
            (0..).zip(inputs).map(|(index, &input)| (Register::output(index), self.read(input))),
        );
        self.save_for_helper();
        let pinned = [self.machine_state(), arguments].concat();
        let (callee, note) = (self.symbol(callee), self.note(Site::Helper { depth: self.frame.depth }, 0));
        let [top, limit] = [Field::HeapTop, Field::HeapLimit]
            .map(|field| format!("[{PROCESS} + {}]", self.layout.offset(field)));
        let code = match allocates {
            true => format!(
                "call {callee}; stx {HEAP_TOP}, {top}; {note}; ldx {top}, {HEAP_TOP}; ldx {limit}, {HEAP_LIMIT}"
            ),
            false => format!("call {callee}; nop; {note}"),
        };
        self.make_call(&code, &pinned, Register::output(0), &Vec::from_iter(lost_to_rust()))
    }

    /// Returns, or makes a tail call. The first input is the return address.
    pub(super) fn leave(&mut self, target: Option<Target>, inputs: &[Value]) {
        let link = vec![(Register::LINK, self.read(inputs[0]))];
        let pinned = [self.arguments(target, &inputs[1..]), link, self.machine_state()].concat();
        let jump = match target {
            None => "retl".into(),
            Some(Target::Direct(callee)) => {
                let code = self.symbol(Symbol::of_function(SymbolKind::Code, callee));
                format!("sethi %hi({code}), {SECOND_SCRATCH}; jmp {SECOND_SCRATCH} + %lo({code})")
            }
            Some(_) => format!("jmp {CODE}"),
        };
        let delayed = self.move_stack(0);
        self.assemble(&format!("{jump}; {delayed}"), &pinned, &[], &[]);
        self.line("unreachable");
    }
}
