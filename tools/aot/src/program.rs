//! Answers the compiler's questions from files, as the runtime does from what it has loaded.

use crate::files::{Function, Meaning};
use crate::{Files, Module};
use std::rc::Rc;
use sunbeam_beam::{Body, Operand, Site};
use sunbeam_ir::name::{self, Names};
use sunbeam_ir::{
    Bif, BlockCounts, Callee, Constant, Entry, FunctionId, FunctionInfo, Import, Program, Symbol, SymbolKind,
    TooLarge, Type, UNCOUNTED,
};
use sunbeam_term::bits::matching::Flags;
use sunbeam_term::{Heap, Term, atom};

/// The value of big-endian two's complement digits, or the nearest in 64 bits, which has the same type.
fn saturated(digits: &[u8]) -> i64 {
    let sign = digits.first().map_or(0, |&first| i64::from(first as i8 >> 7));
    digits.iter().fold(sign, |value, &digit| value.saturating_mul(256).saturating_add(digit.into()))
}

fn at<T>(sites: &[(Site, T)], site: Site) -> Option<&T> {
    sites.iter().find(|it| it.0 == site).map(|it| &it.1)
}

impl Files<'_> {
    fn code(&self, function: FunctionId) -> (&Rc<Module>, usize) {
        let (module, index) = self.functions[&function].code.as_ref().expect("only BEAM code is compiled");
        (module, *index)
    }

    fn module(&self, function: FunctionId) -> &Rc<Module> {
        self.code(function).0
    }

    fn callee(&self, id: FunctionId) -> Callee {
        let function = &self.functions[&id];
        // Only predefined atoms matter to `Bif`, and those always exist.
        let [module, name] =
            [&function.module, &function.name].map(|text| atom::existing(text).unwrap_or(Term::NIL));
        let builtin = function.builtin.map(|index| &self.kernel.builtins[index]);
        Callee {
            function: id,
            bif: builtin.and_then(|it| Bif::new((module, name, function.arity), it.takes_vm)),
        }
    }

    /// `literal` is the term's name and meaning, unless it is an atom or needs no symbol.
    fn constant_of(&mut self, term: Term, literal: Option<(String, Meaning)>) -> (Constant, Type) {
        Constant::of_term(term, || {
            let text = term.as_atom().unwrap_or_default();
            match literal {
                Some((name, meaning)) => self.symbol(SymbolKind::Literal, &name, meaning),
                None => self.symbol(SymbolKind::Atom, &name::atom(text), Meaning::Atom(text.into())),
            }
            .handle()
        })
    }
}

impl Names for Files<'_> {
    fn name(&self, symbol: Symbol) -> String {
        self.names.name(symbol)
    }
}

impl Program for Files<'_> {
    fn info(&self, id: FunctionId) -> FunctionInfo {
        let (function, arity) = (&self.functions[&id], self.functions[&id].arity.into());
        let (Some((module, index)), None) = (&function.code, function.builtin) else {
            return FunctionInfo { arity, free_count: 0, size: 0, may_inline: false };
        };
        let code = &module.functions.list[*index];
        let lambda = module.file.lambdas.iter().find(|lambda| lambda.label == code.entry_label());
        let (free_count, size) = (lambda.map_or(0, |lambda| lambda.free as usize), code.site_count as usize);
        FunctionInfo { arity, free_count, size, may_inline: function.profile.may_inline }
    }

    fn decode(&mut self, function: FunctionId) -> Result<Body, TooLarge> {
        let (module, index) = self.code(function);
        Ok(module.decode(index))
    }

    fn feedback(&self, function: FunctionId, site: Site) -> u8 {
        at(&self.functions[&function].profile.feedback, site).copied().unwrap_or(0)
    }

    fn block_counts(&self, function: FunctionId) -> BlockCounts {
        let mut counts = vec![UNCOUNTED; self.info(function).size];
        for &(site, count) in &self.functions[&function].profile.counts {
            counts.get_mut(site).into_iter().for_each(|slot| *slot = count);
        }
        BlockCounts::new(counts)
    }
    fn callees(&self, function: FunctionId, site: Site) -> Vec<Entry> {
        let names = self.functions[&function].profile.callees.iter().filter(|it| it.0 == site);
        names.map(|(_, name)| Some(self.bindings.get(name)?.entry)).collect::<Option<_>>().unwrap_or_default()
    }

    fn constant(&mut self, function: FunctionId, body: &Body, operand: Operand) -> Option<(Constant, Type)> {
        let (module, mut heap) = (self.module(function), Heap::default());
        let integer = || {
            let digits = name::digits(body, operand);
            Some((name::big_integer(module.name(), &digits), Meaning::BigInteger(module.clone(), digits)))
        };
        let (term, literal) = match operand {
            Operand::Atom(index) => (atom::intern(module.atom(index)).ok()?, None),
            Operand::Literal(index) => {
                let index = index as usize;
                (
                    module.literals[index],
                    Some((name::in_module(module.name(), index), Meaning::Literal(module.clone(), index))),
                )
            }
            Operand::Integer(value) => (heap.integer(value).ok()?, integer()),
            Operand::BigInteger { .. } => (heap.integer(saturated(body.digits(operand))).ok()?, integer()),
            Operand::Nil => (Term::NIL, None),
            _ => return None,
        };
        Some(self.constant_of(term, literal))
    }

    fn expected_word(&self, atom: Symbol) -> u64 {
        // An atom that is not known yet will be made after all that are.
        let later = ((1 << 32) + atom.handle()) << Term::SMALL_SHIFT | Term::ATOM_TAG;
        self.atom_words.get(&self.name(atom)).copied().unwrap_or(later)
    }

    fn atom_name(&self, function: FunctionId, index: u32) -> &'static str {
        self.module(function).atom(index)
    }

    fn type_hint(&mut self, function: FunctionId, index: u32) -> sunbeam_beam::Type {
        self.module(function).types.get(index as usize).copied().unwrap_or(sunbeam_beam::Type::ANY)
    }

    fn flags(&self, function: FunctionId, flags: Operand) -> Flags {
        // The kernel is big-endian, whatever the host is.
        sunbeam_ir::flags_in(&self.module(function).literals, flags, false)
    }

    fn record_template(&self, function: FunctionId, name: u32) -> Option<u32> {
        let module = self.module(function);
        let name = atom::existing(module.atom(name))?;
        sunbeam_code::find_record_template(&module.file, &module.literals, name).map(|index| index as u32)
    }

    fn strings(&self, function: FunctionId) -> &'static [u8] {
        self.module(function).file.strings
    }

    fn string_symbol(&mut self, function: FunctionId, offset: usize) -> Symbol {
        let module = self.module(function).clone();
        self.symbol(
            SymbolKind::String,
            &name::in_module(module.name(), offset),
            Meaning::String(module, offset),
        )
    }

    fn local(&self, function: FunctionId, label: u32) -> Callee {
        let module = self.module(function);
        let handle = self.names.find(&module.function_name(module.function_at(label)));
        self.callee(FunctionId(handle.expect("every function has been added") as usize))
    }

    fn import(&mut self, function: FunctionId, index: usize) -> Option<Import> {
        let own = self.module(function);
        let import = own.file.imports[index];
        let (module, name) = (own.atom(import.module), own.atom(import.function));
        let entry = self.export(module, name, import.arity as u8);
        Some(Import { entry, module, name })
    }

    fn lambda(&mut self, function: FunctionId, index: usize) -> Option<Entry> {
        let module = self.module(function);
        Some(self.bindings[&name::lambda(module.name(), module.file.lambdas[index].index)].entry)
    }

    fn resolve(&mut self, entry: Entry) -> Option<Callee> {
        let id = self.bindings.get(&self.name(entry.symbol))?.function;
        let Function { module, code, .. } = &self.functions[&id];
        (code.is_none() || self.may_assume.as_ref().is_none_or(|names| names.contains(module)))
            .then(|| self.callee(id))
    }

    fn exported_as(&mut self, entry: Entry) -> Option<[(Constant, Type); 2]> {
        let binding = self.bindings.get(&self.name(entry.symbol)).filter(|binding| binding.is_export)?;
        let function = &self.functions[&binding.function];
        let atoms = [atom::intern(&function.module).ok()?, atom::intern(&function.name).ok()?];
        Some(atoms.map(|atom| self.constant_of(atom, None)))
    }

    fn send(&self) -> Callee {
        self.callee(self.bindings[&name::function("erlang", "send", 2)].function)
    }
}
