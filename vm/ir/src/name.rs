//! The names of symbols. Unlike a handle, a name means the same in the kernel and on the host.
//!
//! A name is one word of text. In the atoms that it is made of, `%` and two hexadecimal digits stand for
//! each byte that could be taken for a separator.

use crate::{FunctionId, Symbol, SymbolKind};
use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt::Write;
use sunbeam_beam::{Body, Operand};

pub trait Names {
    /// The name behind a handle that the implementor gave out, made by one of this module's functions.
    fn name(&self, symbol: Symbol) -> String;

    fn function_name(&self, function: FunctionId) -> String {
        self.name(Symbol::of_function(SymbolKind::Function, function))
    }

    /// Any symbol with its kind, such as `atom:north` or `routine:compare`.
    fn spell(&self, symbol: Symbol) -> String {
        let name = match symbol.kind() {
            SymbolKind::Plan => symbol.handle().to_string(),
            SymbolKind::Routine => symbol.routine().to_string(),
            _ => self.name(symbol),
        };
        format!("{}:{name}", symbol.kind())
    }
}

pub fn atom(text: &str) -> String {
    let mut name = String::with_capacity(text.len());
    for byte in text.bytes() {
        if byte.is_ascii_graphic() && !b"%:,#".contains(&byte) {
            name.push(byte.into());
        } else {
            _ = write!(name, "%{byte:02x}");
        }
    }
    name
}

/// A literal by its index, or a string by its offset.
pub fn in_module(module: &str, index: usize) -> String {
    format!("{}:{index}", atom(module))
}

/// The big-endian bytes of an integer operand.
pub fn digits(body: &Body, operand: Operand) -> Vec<u8> {
    if let Operand::Integer(value) = operand {
        value.to_be_bytes().into()
    } else {
        body.digits(operand).into()
    }
}

/// A big integer by its [`digits`].
pub fn big_integer(module: &str, digits: &[u8]) -> String {
    format!("{}:0x{}", atom(module), hex(digits))
}

/// A function of a module, or the entry of an external call.
pub fn function(module: &str, name: &str, arity: u8) -> String {
    format!("{}:{}/{arity}", atom(module), atom(name))
}

/// A BIF as external calls reach it. Local calls reach its stub, which is a function of its module.
pub fn builtin(module: &str, name: &str, arity: u8) -> String {
    function(module, name, arity) + ":builtin"
}

/// The entry of a `fun` expression, by the index that the module gives it.
pub fn lambda(module: &str, index: u32) -> String {
    format!("{}:#{index}", atom(module))
}

pub fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}

pub(crate) fn from_hex(text: &str) -> Option<Vec<u8>> {
    (0..text.len()).step_by(2).map(|at| u8::from_str_radix(text.get(at..at + 2)?, 16).ok()).collect()
}

/// Gives out a handle for each name, for a program that has only names.
#[derive(Default)]
pub struct NameTable {
    names: Vec<String>,
    handles: BTreeMap<String, u64>,
}

impl NameTable {
    pub fn find(&self, name: &str) -> Option<u64> {
        self.handles.get(name).copied()
    }

    pub fn intern(&mut self, name: &str) -> u64 {
        self.find(name).unwrap_or_else(|| {
            let handle = self.names.len() as u64;
            self.names.push(name.into());
            self.handles.insert(name.into(), handle);
            handle
        })
    }

    /// The reverse of [`Names::spell`].
    pub fn read(&mut self, spelling: &str) -> Option<Symbol> {
        let (kind, name) = spelling.split_once(':')?;
        Some(match kind.parse().ok()? {
            SymbolKind::Plan => Symbol::new(SymbolKind::Plan, name.parse().ok()?),
            SymbolKind::Routine => name.parse::<crate::Routine>().ok()?.into(),
            kind => Symbol::new(kind, self.intern(name)),
        })
    }
}

impl Names for NameTable {
    fn name(&self, symbol: Symbol) -> String {
        self.names[symbol.handle() as usize].clone()
    }
}
