//! From a graph to a function in LLVM's text.
//!
//! Each value is a variable, which `opt` turns into SSA form again. So are the stack pointer as it was on entry, the
//! heap's top and the reductions, which are in their own registers only where the convention says so.

mod assembly;
mod control;
mod frame;
mod operations;

use frame::Frame;
use std::collections::BTreeMap;
use std::fmt::{Display, Write};
use sunbeam_compiler::convention::{MAX_SLOTS, UNCHECKED_SLOTS};
use sunbeam_compiler::cost::Meter;
use sunbeam_compiler::{Header, Layout, hottest_first};
use sunbeam_ir::Symbol;
use sunbeam_ir::analysis::Analysis;
use sunbeam_ir::graph::{Class, Graph, Op, StateId, Value};

pub use assembly::EXIT_WORDS;

/// The three kinds of memory never overlap.
pub const PRELUDE: &str = r#"target datalayout = "E-m:e-i64:64-i128:128-n32:64-S128"
target triple = "sparc64-unknown-none-elf"
attributes #0 = { naked nounwind null_pointer_is_valid "no-builtins" "no-jump-tables"="true" "target-cpu"="ultrasparc" "target-features"="+reserve-i1,+reserve-i5" }
!0 = !{!"memory"}
!1 = !{!"slot", !0}
!2 = !{!"term", !0}
!3 = !{!"field", !0}
!11 = !{!1, !1, i64 0}
!12 = !{!2, !2, i64 0}
!13 = !{!3, !3, i64 0}
"#;

/// By its tag in the prelude.
#[derive(Clone, Copy)]
enum Memory {
    Slot = 11,
    Term,
    Field,
}

/// These stand in the text until the frame's size is known.
const FRAME_BYTES: &str = "FRAME_BYTES";
const IS_FRAME_CHECKED: &str = "IS_FRAME_CHECKED";

/// Stands for what tells the function from the others in its module.
pub const NAME: &str = "NAME";

pub struct Function {
    pub text: String,
    /// The size of the entry for funs, which comes first.
    pub entry: u32,
    pub sites: Vec<Site>,
    pub symbols: Vec<Symbol>,
    pub slot_count: usize,
    pub has_calls: bool,
}

/// What a note stands for.
pub enum Site {
    Entry,
    Helper { depth: u8 },
    Point { header: Header, state: StateId, values: Vec<(Value, Whereabouts)>, is_call: bool },
}

#[derive(Clone, Copy)]
pub enum Whereabouts {
    Slot(u8),
    /// An index in the note's registers.
    Operand(usize),
}

struct Emitter<'a> {
    layout: &'a Layout,
    graph: &'a Graph,
    analysis: &'a Analysis,
    text: String,
    /// Blocks that come after all the others.
    out_of_line: String,
    names: usize,
    sites: Vec<Site>,
    symbols: Vec<Symbol>,
    /// LLVM would keep a wide constant across a call in a stack frame, so it is then shown none.
    has_calls: bool,
    block: usize,
    node: Value,
    frame: Frame,
    /// What each block expects, once an edge has decided that.
    entries: Vec<Option<Frame>>,
    slot_count: usize,
    /// Where each `Reserve` started, and how many of its bytes have been used.
    reserved: BTreeMap<Value, (String, i64)>,
    is_refused: bool,
}

pub fn function(layout: &Layout, graph: &Graph, analysis: &Analysis) -> Option<Function> {
    let mut emitter = Emitter {
        layout,
        graph,
        analysis,
        text: String::new(),
        out_of_line: String::new(),
        names: 0,
        sites: Vec::new(),
        symbols: Vec::new(),
        has_calls: graph.nodes.iter().any(|node| matches!(node.op, Op::Call(_) | Op::Helper { .. })),
        block: 0,
        node: Value::NIL,
        frame: Frame::default(),
        entries: vec![None; graph.blocks.len()],
        slot_count: 0,
        reserved: BTreeMap::new(),
        is_refused: graph.inner_entry.is_some(),
    };
    emitter.declare_variables();
    emitter.enter();
    hottest_first(graph, &mut Meter::new(&|_| Ok(())))
        .ok()?
        .into_iter()
        .for_each(|block| emitter.block(block));
    let (around, entry) = emitter.surroundings();

    let Emitter { text, out_of_line, sites, symbols, slot_count, has_calls, is_refused, .. } = emitter;
    let body = text.replace(FRAME_BYTES, &(8 * slot_count).to_string());
    let body = body.replace(IS_FRAME_CHECKED, &(slot_count > UNCHECKED_SLOTS).to_string());
    let mut text = format!("module asm \"{around}\"\n");
    (0..symbols.len())
        .try_for_each(|index| writeln!(text, "@s.{NAME}.{index} = external global [0 x i8], align 1"))
        .ok()?;
    writeln!(text, "define void @unit.{NAME}() #0 section \".text.{NAME}\" {{\n{body}{out_of_line}}}")
        .ok()?;
    (!is_refused && slot_count <= MAX_SLOTS).then_some(Function {
        text,
        entry,
        sites,
        symbols,
        slot_count,
        has_calls,
    })
}

impl Emitter<'_> {
    fn line(&mut self, text: impl Display) {
        _ = writeln!(self.text, "  {text}");
    }

    fn new_name(&mut self) -> String {
        self.names += 1;
        format!("%t{}", self.names)
    }

    /// Gives the name of the instruction's result.
    fn compute(&mut self, instruction: impl Display) -> String {
        let name = self.new_name();
        self.line(format_args!("{name} = {instruction}"));
        name
    }

    fn label(&mut self, name: &str) {
        _ = writeln!(self.text, "{}:", &name[1..]);
    }

    /// Emits a block that the present path does not go through, and gives its label.
    fn aside(&mut self, emit: impl FnOnce(&mut Self)) -> String {
        let (text, frame, label) = (std::mem::take(&mut self.text), self.frame.clone(), self.new_name());
        self.label(&label);
        emit(self);
        self.out_of_line += &std::mem::replace(&mut self.text, text);
        self.frame = frame;
        label
    }

    fn type_of(&self, value: Value) -> &'static str {
        if self.graph.node(value).class == Class::Float { "double" } else { "i64" }
    }

    fn symbol(&mut self, symbol: Symbol) -> String {
        let index = self.symbols.iter().position(|&known| known == symbol).unwrap_or_else(|| {
            self.symbols.push(symbol);
            self.symbols.len() - 1
        });
        format!("s.{NAME}.{index}")
    }

    fn declare_variables(&mut self) {
        for index in (0..self.graph.nodes.len()).filter(|&index| self.analysis.is_needed[index]) {
            let kind = self.type_of(Value(index as u32));
            self.line(format_args!("%v{index} = alloca {kind}"));
        }
        ["stack", "heap", "reductions"]
            .into_iter()
            .for_each(|name| self.line(format_args!("%{name} = alloca i64")));
    }

    fn get(&mut self, variable: &str) -> String {
        self.compute(format_args!("load i64, ptr %{variable}"))
    }

    fn set(&mut self, variable: &str, to: &str) {
        self.line(format_args!("store i64 {to}, ptr %{variable}"));
    }

    fn add(&mut self, base: &str, number: i64) -> String {
        self.compute(format_args!("add i64 {base}, {number}"))
    }

    fn address(&mut self, base: &str, offset: i64) -> String {
        let pointer = self.compute(format_args!("inttoptr i64 {base} to ptr"));
        self.compute(format_args!("getelementptr i8, ptr {pointer}, i64 {offset}"))
    }

    fn load(&mut self, kind: &str, memory: Memory, base: &str, offset: i64) -> String {
        let address = self.address(base, offset);
        self.compute(format_args!("load {kind}, ptr {address}, !tbaa !{}", memory as u8))
    }

    fn store(&mut self, kind: &str, memory: Memory, base: &str, offset: i64, data: &str) {
        let address = self.address(base, offset);
        self.line(format_args!("store {kind} {data}, ptr {address}, !tbaa !{}", memory as u8));
    }

    fn block(&mut self, index: usize) {
        let block = self.graph.blocks[index];
        self.block = index;
        self.label(&format!("%b{index}"));
        self.frame = self.entries[index].clone().unwrap_or_else(|| self.frame.clone());
        if let Some(header) = block.loop_header {
            let exit = self.exit(header.state, 0);
            _ = writeln!(self.out_of_line, "preempt{index}:\n  br label {exit}");
        }
        for node in block.nodes.values().filter(|node| self.analysis.is_needed[node.index()]) {
            self.node = node;
            if node.0 + 1 == block.nodes.end { self.terminator(&block) } else { self.operation(node) }
        }
    }
}
