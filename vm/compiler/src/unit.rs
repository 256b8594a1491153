//! The back end's result: code with relocations, and how to link it.

use crate::lower::Code;
use crate::{FunctionId, Points, TooLarge};
use alloc::vec::Vec;
use sunbeam_ir::graph::Graph;
use sunbeam_ir::{Constant, Symbol, SymbolKind};
use sunbeam_sparc::{Label, Object, OnBatch, Register, Relocation, RelocationKind, RelocationTarget};
use sunbeam_term::bits::construct::Segment;

/// A call of another function, which the runtime patches when the callee gains or loses native code.
#[derive(Clone, Copy, Debug)]
pub struct DirectCall {
    /// Of the `call`, or of the `sethi` before a tail call's `jmpl`.
    pub offset: u32,
    pub callee: FunctionId,
    pub is_tail_call: bool,
}

/// The frame at a call of Rust. Such a call has no point, but the stack may be walked while it has yielded.
#[derive(Clone, Copy, Debug)]
pub struct HelperCall {
    /// How far the stack pointer has moved since entry, in words.
    pub depth: u8,
    /// `None` if it is in its slot.
    pub return_address: Option<Register>,
}

pub enum Words {
    Assembled(Vec<u32>),
    /// Big-endian, at any address.
    Stored(&'static [u8]),
}

impl Words {
    pub fn copy_to(&self, code: &mut [u32]) {
        match self {
            Words::Assembled(words) => code.copy_from_slice(words),
            Words::Stored(bytes) => {
                bytemuck::cast_slice_mut(code).copy_from_slice(bytes);
                code.iter_mut().for_each(|word| *word = u32::from_be(*word));
            }
        }
    }
}

/// A compiled function, with all that it inlines. The code starts with the entry for funs.
/// Offsets are in bytes from there.
pub struct Unit {
    pub words: Words,
    pub relocations: Vec<Relocation>,
    /// What the relocations refer to: a symbol and a number to add to it.
    pub symbols: Vec<(Symbol, i32)>,
    /// The entries of [`Points::constants`] that linking fills in.
    pub point_symbols: Vec<(u16, Symbol)>,
    /// See [`Graph::sorted`].
    pub sorted: Vec<Vec<Constant>>,
    /// The linker must keep each for as long as the code, and give its address for [`SymbolKind::Plan`].
    pub plans: Vec<Vec<Segment>>,
    pub entry: u32,
    pub direct_calls: Vec<DirectCall>,
    /// Where each call returns to, and the number of its point. An [agreed](crate::Header::is_agreed) call has a
    /// second entry next, where a result from the emulator is repaired. If it has none, its frame only boxes the result.
    pub returns: Vec<(u32, u32)>,
    /// Where each of these returns to.
    pub helper_calls: Vec<(u32, HelperCall)>,
    /// Once the unit is invalid, each return address gets a branch to here.
    pub invalidated: u32,
    /// Where the call that all exits end in would return to.
    pub after_exit: u32,
    pub points: Points,
    /// The size of its graph.
    pub node_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Undefined(Symbol),
    /// Code has 32 bits for a symbol.
    OutOfRange(Symbol),
    /// Atoms are not in the order that a binary search was built for.
    WrongAtomOrder,
}

pub fn direct_calls(relocations: &[Relocation], symbols: &[(Symbol, i32)]) -> Vec<DirectCall> {
    let calls = relocations.iter().filter_map(|&Relocation { offset, kind, target }| {
        let RelocationTarget::Symbol(index) = target else { return None };
        let (symbol, _) = symbols[usize::from(index)];
        let call =
            DirectCall { offset, callee: symbol.function(), is_tail_call: kind == RelocationKind::High };
        (kind != RelocationKind::Low && symbol.kind() == SymbolKind::Code).then_some(call)
    });
    calls.collect()
}

impl Unit {
    pub(crate) fn assemble(code: Code, graph: Graph, on_batch: OnBatch) -> Result<Unit, TooLarge> {
        let Object { words, offsets, relocations } = code.assembly.assemble(on_batch).or(Err(TooLarge))?;
        let offset_of = |label: Label| offsets[label.0 as usize];
        Ok(Unit {
            direct_calls: direct_calls(&relocations, &code.symbols),
            entry: offset_of(Label(0)),
            returns: code.returns.into_iter().map(|(after, point)| (offset_of(after), point)).collect(),
            helper_calls: code
                .helper_calls
                .into_iter()
                .map(|(after, call)| (offset_of(after), call))
                .collect(),
            invalidated: offset_of(code.invalidated),
            after_exit: offset_of(code.after_exit),
            words: Words::Assembled(words),
            relocations,
            symbols: code.symbols,
            point_symbols: code.point_symbols,
            points: code.points,
            node_count: graph.nodes.len(),
            sorted: graph.sorted,
            plans: graph.plans,
        })
    }

    pub fn word_count(&self) -> usize {
        match &self.words {
            Words::Assembled(words) => words.len(),
            Words::Stored(bytes) => bytes.len() / 4,
        }
    }

    /// The atoms that a binary search expects to be in order.
    pub fn searched_atoms(&self) -> impl Iterator<Item = Symbol> {
        self.sorted.iter().flatten().filter_map(|key| match *key {
            Constant::Symbol(symbol) => Some(symbol),
            Constant::Word(_) => None,
        })
    }

    /// Each symbol that linking asks for, perhaps more than once.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.symbols
            .iter()
            .map(|it| it.0)
            .chain(self.point_symbols.iter().map(|it| it.1))
            .chain(self.searched_atoms())
    }

    /// Fills `code`, which has [`Unit::word_count`] words and will run at `address`, and completes the points.
    pub fn link(
        &mut self,
        code: &mut [u32],
        address: u32,
        value_of: impl Fn(Symbol) -> Option<u64>,
    ) -> Result<(), LinkError> {
        let value_of = |symbol| value_of(symbol).ok_or(LinkError::Undefined(symbol));
        for keys in &self.sorted {
            let mut previous = i64::MIN;
            for &key in keys {
                let word = match key {
                    Constant::Word(word) => word,
                    Constant::Symbol(symbol) => value_of(symbol)?,
                };
                if core::mem::replace(&mut previous, word as i64) > word as i64 {
                    return Err(LinkError::WrongAtomOrder);
                }
            }
        }
        let mut values = Vec::with_capacity(self.symbols.len());
        for &(symbol, addend) in &self.symbols {
            let value = value_of(symbol)?.wrapping_add_signed(addend.into());
            values.push(u32::try_from(value).or(Err(LinkError::OutOfRange(symbol)))?);
        }
        for &(index, symbol) in &self.point_symbols {
            self.points.constants[usize::from(index)] = value_of(symbol)?;
        }
        self.words.copy_to(code);
        for relocation in &self.relocations {
            relocation.apply(code, address, &values);
        }
        Ok(())
    }
}
