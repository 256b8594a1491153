//! How each operation and constant is written, in both directions: `name` or `name(parameter,parameter)`.

use crate::graph::*;
use crate::name::{NameTable, Names};
use crate::{Constant, Symbol, SymbolKind};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::ops::RangeInclusive;
use core::str::FromStr;
use sunbeam_term::Term;

pub fn print_constant(constant: Constant, names: &dyn Names) -> String {
    match constant {
        Constant::Word(word) if word == Term::NIL.raw() => "nil".into(),
        Constant::Word(word) if i16::try_from(word as i64).is_ok() => (word as i64).to_string(),
        Constant::Word(word) => format!("{word:#x}"),
        Constant::Symbol(symbol) => names.spell(symbol),
    }
}

pub fn parse_constant(word: &str, names: &mut NameTable) -> Option<Constant> {
    Some(match word.strip_prefix("0x") {
        Some(digits) => Constant::Word(u64::from_str_radix(digits, 16).ok()?),
        None if word == "nil" => Constant::Word(Term::NIL.raw()),
        None if word.contains(':') => Constant::Symbol(names.read(word)?),
        None => Constant::Word(word.parse::<i64>().ok()? as u64),
    })
}

fn print_test(test: Test) -> String {
    match test {
        Test::Compare(comparison) => format!("compare,{comparison}"),
        Test::Mask(comparison) => format!("mask,{comparison}"),
        Test::Overflows(op) => format!("overflows,{op}"),
        Test::Fits(op) => format!("fits,{op}"),
        Test::Float(comparison) => format!("float,{comparison}"),
    }
}

fn parse_test(kind: &str, which: &str) -> Option<Test> {
    Some(match kind {
        "compare" => Test::Compare(read(which)?),
        "mask" => Test::Mask(read(which)?),
        "overflows" => Test::Overflows(read(which)?),
        "fits" => Test::Fits(read(which)?),
        "float" => Test::Float(read(which)?),
        _ => return None,
    })
}

fn print_target(target: Target, names: &dyn Names) -> String {
    match target {
        Target::Direct(function) => names.spell(Symbol::of_function(SymbolKind::Code, function)),
        Target::Indirect => "indirect".into(),
        Target::Inner => "inner".into(),
        Target::Routine(routine) => names.spell(routine.into()),
    }
}

fn parse_target(word: &str, names: &mut NameTable) -> Option<Target> {
    match names.read(word) {
        Some(symbol) if symbol.kind() == SymbolKind::Code => Some(Target::Direct(symbol.function())),
        Some(symbol) if symbol.kind() == SymbolKind::Routine => Some(Target::Routine(symbol.routine())),
        _ if word == "inner" => Some(Target::Inner),
        _ => (word == "indirect").then_some(Target::Indirect),
    }
}

pub fn read<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

/// `value` gives a node's name, or `None` if it is not printed.
pub fn print_op(op: Op, graph: &Graph, names: &dyn Names, value: impl Fn(Value) -> Option<String>) -> String {
    match op {
        Op::Constant(word) => print_constant(Constant::Word(word), names),
        Op::Symbol(symbol) => names.spell(symbol),
        Op::Catch { handler } => format!("catch({handler})"),
        Op::Vm => "vm".into(),
        Op::Process => "process".into(),
        Op::ReturnAddress => "return_address".into(),

        Op::Hoisted => "hoisted".into(),
        Op::Argument(index) => format!("argument({index})"),
        Op::Phi => "phi".into(),
        Op::Binary(op) => op.to_string(),
        Op::SignExtend32 => "sign_extend32".into(),
        Op::Load(width, offset) => format!("load({width},{offset})"),
        Op::LoadField(field, index) => format!("load_field({field},{index})"),
        Op::FieldAddress(field) => format!("field_address({field})"),
        Op::Float(op) => format!("float({op})"),
        Op::ToFloat => "to_float".into(),
        Op::Allocate { tag, size, reserve } => match value(reserve) {
            Some(reserve) => format!("allocate({tag},{size},{reserve})"),
            None => format!("virtual({tag},{size})"),
        },
        Op::Reserve(words) => format!("reserve({words})"),
        Op::Store(width, offset) => format!("store({width},{offset})"),
        Op::StoreField(field, index) => format!("store_field({field},{index})"),
        Op::Checked(op, feedback) => format!("checked({op},{feedback})"),
        Op::Guard(test, feedback) => format!("guard({},{feedback})", print_test(test)),
        Op::CheckFrame => "check_frame".into(),
        Op::Poll { stack } => if stack { "poll(stack)" } else { "poll" }.into(),
        Op::Helper { callee, allocates } => {
            format!("helper({}{})", names.spell(callee), if allocates { ",allocates" } else { "" })
        }
        Op::Call(target) => format!("call({})", print_target(target, names)),

        Op::Jump => "jump".into(),
        Op::Loop => "loop".into(),
        Op::Branch(test) => format!("branch({})", print_test(test)),
        Op::Switch(table) => {
            format!(
                "switch({})",
                Vec::from_iter(graph.tables[table.range()].iter().map(u32::to_string)).join(",")
            )
        }
        Op::Returned => "returned".into(),
        Op::Return => "return".into(),
        Op::TailCall(target) => format!("tail_call({})", print_target(target, names)),
        Op::Exit(feedback) => format!("exit({feedback})"),
    }
}

/// Splits `name(a,b)`.
pub fn split_call(word: &str) -> (&str, Vec<&str>) {
    match word.strip_suffix(')').and_then(|word| word.split_once('(')) {
        Some((name, parameters)) => (name, parameters.split(',').collect()),
        None => (word, Vec::new()),
    }
}

/// An operation that belongs to a block, and how many inputs it may have.
pub fn parse_op(
    word: &str,
    graph: &mut Graph,
    names: &mut NameTable,
    value: impl Fn(&str) -> Option<Value>,
) -> Option<(Op, RangeInclusive<usize>)> {
    const ANY: usize = usize::MAX;
    /// Those that go in registers under the C convention.
    const HELPER_INPUTS: usize = 6;
    let inputs_of = |target| match target {
        Target::Direct(_) | Target::Inner => 0..=DIRECT_ARGUMENTS,
        Target::Routine(_) => 0..=DIRECT_ARGUMENTS + 1,
        Target::Indirect => 3..=DIRECT_ARGUMENTS + 3,
    };
    let (name, parameters) = split_call(word);
    Some(match (name, &parameters[..]) {
        ("hoisted", []) => (Op::Hoisted, 0..=1),
        ("argument", [index]) => {
            (Op::Argument(read(index).filter(|&index| usize::from(index) < DIRECT_ARGUMENTS)?), 0..=0)
        }
        ("phi", []) => (Op::Phi, 0..=0),
        ("sign_extend32", []) => (Op::SignExtend32, 1..=1),
        ("load", [width, offset]) => (Op::Load(read(width)?, read(offset)?), 1..=1),
        ("load_field", [field, index]) => (Op::LoadField(read(field)?, read(index)?), 1..=1),
        ("field_address", [field]) => (Op::FieldAddress(read(field)?), 1..=1),
        ("float", [op @ ("neg" | "sqrt")]) => (Op::Float(read(op)?), 1..=1),
        ("float", [op]) => (Op::Float(read(op)?), 2..=2),
        ("to_float", []) => (Op::ToFloat, 1..=1),
        ("allocate", [tag, size, reserve]) => {
            (Op::Allocate { tag: read(tag)?, size: read(size)?, reserve: value(reserve)? }, 1..=ANY)
        }
        ("virtual", [tag, size]) => {
            (Op::Allocate { tag: read(tag)?, size: read(size)?, reserve: Value::NIL }, 1..=ANY)
        }
        ("reserve", [words]) => (Op::Reserve(read(words)?), 0..=0),
        ("store", [width, offset]) => (Op::Store(read(width)?, read(offset)?), 2..=2),
        ("store_field", [field, index]) => (Op::StoreField(read(field)?, read(index)?), 2..=2),
        ("checked", [op, feedback]) => (Op::Checked(read(op)?, read(feedback)?), 2..=2),
        ("guard", [kind, which, feedback]) => (Op::Guard(parse_test(kind, which)?, read(feedback)?), 2..=2),
        ("check_frame", []) => (Op::CheckFrame, 0..=0),
        ("poll", rest @ ([] | ["stack"])) => (Op::Poll { stack: !rest.is_empty() }, 0..=0),
        ("helper", [callee] | [callee, "allocates"]) => {
            (Op::Helper { callee: names.read(callee)?, allocates: parameters.len() > 1 }, 0..=HELPER_INPUTS)
        }
        ("call", [target]) => {
            parse_target(target, names).map(|target| (Op::Call(target), inputs_of(target)))?
        }

        ("jump", []) => (Op::Jump, 0..=0),
        ("loop", []) => (Op::Loop, 0..=0),
        ("branch", [kind, which]) => (Op::Branch(parse_test(kind, which)?), 2..=2),
        ("switch", edges) => {
            let start = graph.tables.len();
            edges.iter().try_for_each(|edge| read(edge).map(|edge| graph.tables.push(edge)))?;
            (Op::Switch(Span::new(start, graph.tables.len())), 1..=1)
        }
        ("returned", []) => (Op::Returned, 0..=0),
        ("return", []) => (Op::Return, 2..=DIRECT_ARGUMENTS + 1),
        ("tail_call", [target]) => {
            let target = parse_target(target, names)
                .filter(|target| !matches!(target, Target::Routine(_) | Target::Inner))?;
            (Op::TailCall(target), inputs_of(target).start() + 1..=inputs_of(target).end() + 1)
        }
        ("exit", [feedback]) => (Op::Exit(read(feedback)?), 0..=0),
        (binary, []) => (Op::Binary(read(binary)?), 2..=2),
        _ => return None,
    })
}
