//! The counters that need the emulator and JAM to stop at every instruction: opcodes, calls and messages.

use core::hash::Hash;

use sunbeam_beam::{Opcode, Operand};
use sunbeam_code::Mfa;
use sunbeam_engine::{Engine, JamCall, JamStep, Step};
use sunbeam_term::build::{Build, List};
use sunbeam_term::{Fault, Heap, Result, Term, WordMap, atom, flat_size};

use super::histogram::Histogram;
use super::with_lab;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum CallKind {
    Local,
    External,
    Fun,
    Apply,
}

/// An opcode's number, in the table of its engine.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Counted {
    Beam(u8),
    Jam(u8),
    /// What comes before the first after a switch of process.
    None,
}

#[derive(Default)]
pub struct Opcodes {
    pairs: WordMap<(Counted, Counted), u64>,
    previous: Option<(Term, Counted)>,
    calls: WordMap<(Mfa, CallKind), u64>,
    bif_calls: WordMap<Mfa, u64>,
    /// The sizes of messages, in words.
    messages: Histogram,
}

pub fn count_step(vm: &Engine, step: &Step) {
    count(vm, Counted::Beam(step.opcode as u8), callee(vm, step), vm.x()[1]);
}

pub fn count_jam_step(vm: &Engine, step: &JamStep) {
    let (callee, second) = match step.call {
        Some(JamCall::Local(callee)) => (Some((callee, CallKind::Local)), Term::NIL),
        Some(JamCall::Remote(callee, arguments)) => (external(vm, callee, &arguments), arguments[1]),
        Some(JamCall::Fun(fun)) => (fun_callee(vm, fun).zip(Some(CallKind::Fun)), Term::NIL),
        Some(JamCall::Named(module, name, arity)) => {
            (named(module, name, arity).zip(Some(CallKind::Apply)), Term::NIL)
        }
        None => (None, Term::NIL),
    };
    count(vm, Counted::Jam(step.opcode as u8), callee, second);
}

/// The running process is about to carry out an instruction. If that sends, the `second` argument is the message.
fn count(vm: &Engine, opcode: Counted, callee: Option<(Mfa, CallKind)>, second: Term) {
    with_lab(|lab| {
        let pid = vm.pid();
        // Unlike the processor's counters, these can serve any number of measurements at once.
        for measurement in lab.measurements.iter_mut().filter(|it| it.covers(pid)) {
            if let Some(opcodes) = &mut measurement.opcodes {
                let counted = opcodes.count(vm, opcode, callee, second);
                measurement.note(counted);
            }
        }
    });
}

fn increment<Key: Eq + Hash>(counts: &mut WordMap<Key, u64>, key: Key) -> Result<()> {
    counts.try_reserve(1).map_err(|_| Fault::OutOfMemory)?;
    *counts.get_or_default(key) += 1;
    Ok(())
}

fn fun_callee(vm: &Engine, fun: Term) -> Option<Mfa> {
    let entry = fun.as_fun()?.entry;
    Some(vm.code.resolve(entry)?.mfa())
}

fn named(module: Term, name: Term, arity: usize) -> Option<Mfa> {
    (module.is_atom() && name.is_atom()).then_some((module, name, arity.try_into().ok()?))
}

fn external(vm: &Engine, callee: Mfa, arguments: &[Term]) -> Option<(Mfa, CallKind)> {
    Some(match callee {
        (atom::ERLANG, atom::APPLY, 2) => (fun_callee(vm, arguments[0])?, CallKind::Apply),
        (atom::ERLANG, atom::APPLY, 3) => {
            (named(arguments[0], arguments[1], arguments[2].list_length()?)?, CallKind::Apply)
        }
        other => (other, CallKind::External),
    })
}

/// Whom the instruction calls, if anyone.
fn callee(vm: &Engine, step: &Step) -> Option<(Mfa, CallKind)> {
    use Opcode::*;
    let imported = |import: Operand| step.module.import_name(import.index());
    Some(match (step.opcode, step.operands) {
        (Call | CallLast | CallOnly, &[_, label, ..]) => {
            (step.module.function_at(label.index() as u32).mfa(), CallKind::Local)
        }
        (CallExt | CallExtLast | CallExtOnly, &[_, import, ..]) => external(vm, imported(import), vm.x())?,
        (Bif0, &[import, ..])
        | (Bif1 | Bif2, &[_, import, ..])
        | (GcBif1 | GcBif2 | GcBif3, &[_, _, import, ..]) => (imported(import), CallKind::External),
        (Send, _) => ((atom::ERLANG, atom::SEND, 2), CallKind::External),
        (CallFun, &[arity]) => (fun_callee(vm, vm.x()[arity.index()])?, CallKind::Fun),
        (CallFun2, &[_, _, fun]) => (fun_callee(vm, step.value(vm, fun)?)?, CallKind::Fun),
        (Apply | ApplyLast, &[arity, ..]) => {
            (named(vm.x()[arity.index()], vm.x()[arity.index() + 1], arity.index())?, CallKind::Apply)
        }
        _ => return None,
    })
}

impl Opcodes {
    fn count(
        &mut self,
        vm: &Engine,
        opcode: Counted,
        callee: Option<(Mfa, CallKind)>,
        second: Term,
    ) -> Result<()> {
        let pid = vm.pid();
        let previous = self.previous.replace((pid, opcode)).filter(|&(whose, _)| whose == pid);
        increment(&mut self.pairs, (previous.map_or(Counted::None, |(_, opcode)| opcode), opcode))?;
        let Some((callee, kind)) = callee else { return Ok(()) };
        if vm.code.builtin_function(callee).is_none() {
            return increment(&mut self.calls, (callee, kind));
        }
        if callee.0 == atom::ERLANG && matches!(callee.1.as_atom(), Some("send" | "!")) {
            self.messages.add(flat_size(second)? as i64);
        }
        increment(&mut self.bif_calls, callee)
    }

    pub fn to_terms(&self, heap: &mut Heap) -> Result<[(&'static str, Term); 4]> {
        let opcode = |counted| match counted {
            Counted::Beam(number) => Opcode::from_number(number).map_or("none", Opcode::name),
            Counted::Jam(number) => sunbeam_jam::Opcode::ALL[usize::from(number)].name(),
            Counted::None => "none",
        };
        let function = |(module, name, arity): Mfa| (module, name, usize::from(arity));
        let pairs =
            self.pairs.iter().map(|(&(first, second), &count)| ((opcode(first), opcode(second)), count));
        let calls = self.calls.iter().map(|(&(callee, kind), &count)| {
            ((function(callee), ["local", "external", "fun", "apply"][kind as usize]), count)
        });
        let bif_calls = self.bif_calls.iter().map(|(&callee, &count)| (function(callee), count));
        Ok([
            ("opcode_pairs", List(pairs).build(heap)?),
            ("calls", List(calls).build(heap)?),
            ("bif_calls", List(bif_calls).build(heap)?),
            ("messages", self.messages.build(heap)?),
        ])
    }
}
