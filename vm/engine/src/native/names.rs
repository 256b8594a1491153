//! The [names](sunbeam_ir::name) of what is loaded, for listings and profiles.

use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_ir::name;
use sunbeam_term::fun::{FunEntry, Origin};
use sunbeam_term::{Term, WordMap};

use crate::{FunctionRef, ModuleRef};

fn text(atom: Term) -> &'static str {
    atom.as_atom().unwrap_or_default()
}

pub fn of_atom(atom: Term) -> String {
    name::atom(text(atom))
}

pub fn of_function(function: FunctionRef) -> String {
    let name = if function.module.is_some() { name::function } else { name::builtin };
    name(text(function.module_name), text(function.name), function.arity)
}

pub fn of_entry(entry: &FunEntry) -> String {
    match &entry.origin {
        Origin::Export { function } => name::function(text(entry.module), text(*function), entry.arity),
        Origin::Lambda(lambda) => name::lambda(text(entry.module), lambda.id.index),
    }
}

/// For an address in the string table of one of the modules.
pub fn of_string(modules: &[ModuleRef], address: usize) -> String {
    let name = modules.iter().find_map(|module| {
        let offset = address.wrapping_sub(module.file().strings.as_ptr() as usize);
        (offset < module.file().strings.len()).then(|| name::in_module(text(module.name), offset))
    });
    name.unwrap_or_default()
}

/// For a literal of one of the modules, or one of the big integers.
pub fn of_literal(
    modules: &[ModuleRef],
    big_integers: &WordMap<(Term, Vec<u8>), Term>,
    is_it: impl Fn(Term) -> bool,
) -> String {
    let pooled = modules.iter().find_map(|module| {
        Some(name::in_module(text(module.name), module.literals().iter().position(|&term| is_it(term))?))
    });
    let big = || big_integers.iter().find(|(_, term)| is_it(**term));
    pooled
        .or_else(|| big().map(|((module, digits), _)| name::big_integer(text(*module), digits)))
        .unwrap_or_default()
}
