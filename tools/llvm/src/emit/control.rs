//! Tests, and the ends of blocks.

use super::Emitter;
use sunbeam_compiler::convention::{SCRATCH, SECOND_SCRATCH};
use sunbeam_ir::graph::{Additive, Block, Comparison, Edge, FloatComparison, Op, Span, Test, Value};
use sunbeam_term::Term;

/// The weights of going on and of taking an exit.
pub const RARELY_FAILS: [u32; 2] = [10_000, 1];

fn predicate(comparison: Comparison) -> String {
    match comparison.keyword() {
        signed @ ("lt" | "le" | "gt" | "ge") => format!("s{signed}"),
        other => other.into(),
    }
}

impl Emitter<'_> {
    pub(super) fn branch(&mut self, condition: &str, [holds, fails]: [&str; 2], [often, seldom]: [u32; 2]) {
        let weights = format!("!{{!\"branch_weights\", i32 {}, i32 {}}}", often.max(1), seldom.max(1));
        self.line(format_args!("br i1 {condition}, label {holds}, label {fails}, !prof {weights}"));
    }

    /// LLVM's own test for overflow takes nine instructions.
    pub(super) fn with_overflow(
        &mut self,
        op: Additive,
        [a, b]: &[String; 2],
        [fits, overflows]: [&str; 2],
    ) -> String {
        let code = format!("\"{op}cc $1, $2, $0; bvs,a,pn %xcc, ${{3:l}}; nop\", \"=r,r,rI,!i\"");
        self.compute(format_args!(
            "callbr i64 asm {code}(i64 {a}, i64 {b}) to label {fits} [label {overflows}]"
        ))
    }

    pub(super) fn test(
        &mut self,
        test: Test,
        operands: &[String; 2],
        [holds, fails]: [&str; 2],
        weights: [u32; 2],
    ) {
        let [a, b] = operands;
        let condition = match test {
            Test::Fits(op) => return drop(self.with_overflow(op, operands, [holds, fails])),
            Test::Overflows(op) => return drop(self.with_overflow(op, operands, [fails, holds])),
            Test::Compare(comparison) => format!("icmp {} i64 {a}, {b}", predicate(comparison)),
            Test::Mask(comparison) => {
                format!(
                    "icmp {} i64 {}, 0",
                    predicate(comparison),
                    self.compute(format_args!("and i64 {a}, {b}"))
                )
            }
            Test::Float(FloatComparison::Less) => format!("fcmp olt double {a}, {b}"),
            Test::Float(FloatComparison::NotLess) => format!("fcmp uge double {a}, {b}"),
            Test::Float(FloatComparison::Ordered) => format!("fcmp ord double {a}, {b}"),
            Test::Float(FloatComparison::Unordered) => format!("fcmp uno double {a}, {b}"),
        };
        let condition = self.compute(condition);
        self.branch(&condition, [holds, fails], weights);
    }

    pub(super) fn pair(&mut self, inputs: &[Value]) -> [String; 2] {
        [self.read(inputs[0]), self.read(inputs[1])]
    }

    /// Gives the condition that there are more.
    pub(super) fn spend_reduction(&mut self) -> String {
        let before = self.get("reductions");
        let left = self.add(&before, -1);
        self.set("reductions", &left);
        self.compute(format_args!("icmp sgt i64 {left}, 0"))
    }

    /// Gives the label of a block that follows the edge.
    fn edge(&mut self, edge: &Edge) -> String {
        self.aside(|this| {
            this.follow(edge);
            this.line(format_args!("br label %b{}", edge.target));
        })
    }

    pub(super) fn terminator(&mut self, block: &Block) {
        let (node, inputs, edges) = (
            *self.graph.node(self.node),
            self.graph.inputs(self.node),
            &self.graph.edges[block.edges.range()],
        );
        match (node.op, node.state) {
            (Op::Jump, _) => {
                self.follow(&edges[0]);
                self.line(format_args!("br label %b{}", edges[0].target));
            }
            (Op::Loop, _) => {
                self.follow(&edges[0]);
                let (has_more, header) = (self.spend_reduction(), edges[0].target);
                self.branch(&has_more, [&format!("%b{header}"), &format!("%preempt{header}")], RARELY_FAILS);
            }
            (Op::Branch(test), _) => {
                let [holds, fails] = [0, 1].map(|index| self.graph.blocks[edges[index].target as usize]);
                let weights = match (holds.is_cold, fails.is_cold) {
                    (false, true) => RARELY_FAILS,
                    (true, false) => [RARELY_FAILS[1], RARELY_FAILS[0]],
                    _ => [holds.weight, block.weight.saturating_sub(holds.weight)].map(|weight| weight / 2),
                };
                let (operands, labels) = (self.pair(inputs), [self.edge(&edges[0]), self.edge(&edges[1])]);
                self.test(test, &operands, [&labels[0], &labels[1]], weights);
            }
            (Op::Switch(table), _) => self.jump_table(inputs[0], table, edges),
            (Op::Return, _) => self.leave(None, inputs),
            (Op::TailCall(target), _) => self.leave(Some(target), inputs),
            (Op::Exit(feedback), Some(state)) => {
                let exit = self.exit(state, feedback);
                self.line(format_args!("br label {exit}"));
            }
            _ => self.is_refused = true,
        }
    }

    /// LLVM's own table would lie in another section.
    fn jump_table(&mut self, index: Value, table: Span, edges: &[Edge]) {
        let (index, shift) = (self.read(index), Term::SMALL_SHIFT - 2);
        let labels = Vec::from_iter(edges.iter().map(|edge| format!("label {}", self.edge(edge)))).join(", ");
        let words = String::from_iter(
            self.graph.tables[table.range()].iter().map(|edge| format!("; .word ${{{}:l}}", edge + 1)),
        );
        let code = format!(
            "srlx $0, {shift}, {SECOND_SCRATCH}; sethi %hi(2f), {SCRATCH}; or {SCRATCH}, %lo(2f), {SCRATCH}; \
             ld [{SCRATCH} + {SECOND_SCRATCH}], {SCRATCH}; jmp {SCRATCH}; nop; 2:{words}"
        );
        let (constraints, nowhere) = (",!i".repeat(edges.len()), self.aside(|this| this.line("unreachable")));
        self.line(format_args!("callbr void asm sideeffect \"{code}\", \"r{constraints},~{{g5}}\"(i64 {index}) to label {nowhere} [{labels}]"));
    }
}
