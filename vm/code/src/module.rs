//! One version of a module. Its functions stay as BEAM bytes until they are first called.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::{LazyCell, OnceCell, RefCell};

use sunbeam_beam::{Body, File, Functions, Lines, Location, Opcode, Operand, Site, Stamp};
use sunbeam_term::fun::{Digest, FunEntry, Lambda, LambdaId, LambdaSource};
use sunbeam_term::literal::LiteralArea;
use sunbeam_term::{Fault, Heap, Result, Term, WordMap, fallible, number};

use crate::{EngineState, Function, Handle, Mfa};

pub struct Module<E: EngineState> {
    pub name: Term,
    /// Borrows `bytes`. Its atoms have been given up for those below.
    pub(crate) file: File<'static>,
    pub layout: Functions,
    /// Indexed as operands index them.
    pub(crate) atoms: Vec<Term>,
    /// The elements of `literal_area`'s tuple.
    pub(crate) literals: &'static [Term],
    pub(crate) literal_area: LiteralArea,
    /// The operands that have been made into literals.
    pub(crate) big_integers: RefCell<Vec<LiteralArea>>,
    pub(crate) bytes: Cow<'static, [u8]>,
    /// The image's builder has worked it out, if the module is one of its files.
    pub(crate) stored_md5: Option<[u8; 16]>,
    /// For JAM, or else empty. It borrows `bytes`.
    pub(crate) byte_code: &'static [u8],
    /// What the image has of its functions as native code, once that has been looked for.
    pub precompiled: OnceCell<&'static [u8]>,
    pub(crate) functions: OnceCell<Box<[Function<E>]>>,
    /// The proxies of traced functions, by the function's index. See [`Handle::set_proxy`].
    pub(crate) proxies: RefCell<WordMap<u32, Box<Function<E>>>>,
    /// A cache of source locations, by the index of a function and a site.
    pub(crate) locations: RefCell<WordMap<(u32, Site), Option<Location<'static>>>>,
    /// The entries that lead here, and must be unbound when this version is replaced.
    pub(crate) bound: RefCell<Vec<&'static FunEntry>>,
}

impl<E: EngineState> Module<E> {
    /// The bytes that the module takes, without its threaded or native code.
    pub fn size(&self) -> usize {
        let file = if let Cow::Owned(bytes) = &self.bytes { bytes.len() } else { 0 };
        file + self.literal_area.bytes() + size_of_val(self.function_slice())
    }

    #[inline]
    pub fn file(&self) -> &File<'_> {
        &self.file
    }

    #[inline]
    pub fn byte_code(&self) -> &[u8] {
        self.byte_code
    }

    /// Only a module of the image has one.
    pub fn stamp(&self) -> Option<Stamp> {
        self.stored_md5.map(Stamp::of)
    }

    pub fn code_digest(&self) -> [u8; 16] {
        sunbeam_beam::code_digest(&self.bytes).unwrap_or_default()
    }

    #[inline]
    pub fn literals(&self) -> &[Term] {
        self.literals
    }

    /// The template of a native record that it defines.
    pub fn record_template(&self, name: Term) -> Option<Term> {
        Some(self.literals[crate::find_record_template(&self.file, self.literals, name)?])
    }

    #[inline]
    fn function_slice(&self) -> &[Function<E>] {
        self.functions.get().map_or(&[], |functions| functions)
    }

    fn lambda_id(&self, lambda: &sunbeam_beam::Lambda) -> LambdaId {
        LambdaId {
            module: self.name,
            index: lambda.index,
            uniq: lambda.old_unique,
            arity: (lambda.arity - lambda.free) as u8,
            free_count: lambda.free as u8,
        }
    }

    /// The module's lambdas of which a fun has been made.
    fn used_lambdas(&self) -> impl Iterator<Item = &'static Lambda> {
        self.file.lambdas.iter().filter_map(|lambda| FunEntry::existing_lambda(self.lambda_id(lambda)))
    }

    /// Leaves the funs that ask it with only their digest, as ERTS does.
    pub fn release_lambdas(&self) {
        let md5 = LazyCell::new(|| self.md5());
        for lambda in self.used_lambdas() {
            if matches!(lambda.digest.get(), Digest::Deferred(source) if core::ptr::addr_eq(source, self)) {
                lambda.digest.set(Digest::Known(*md5));
            }
        }
    }

    #[inline]
    pub fn atom(&self, index: u32) -> Term {
        self.atoms[index as usize]
    }

    pub fn atom_text(&self, index: u32) -> &'static str {
        self.atom(index).as_atom().unwrap_or_default()
    }

    pub fn import_name(&self, index: usize) -> Mfa {
        let import = self.file.imports[index];
        (self.atom(import.module), self.atom(import.function), import.arity as u8)
    }

    pub fn import_entry(&self, index: usize) -> Result<&'static FunEntry> {
        let (module, function, arity) = self.import_name(index);
        FunEntry::export(module, function, arity)
    }

    /// Decodes one of its functions into `body`.
    pub fn decode(&self, function: &Function<E>, body: &mut Body) {
        body.decode(self.file.code, &self.layout.list[function.index as usize])
            .expect("the scan has read it");
    }

    /// See [`Body::decode_part`].
    pub fn decode_part(
        &self,
        function: &Function<E>,
        body: &mut Body,
        part: core::ops::Range<usize>,
    ) -> usize {
        body.decode_part(self.file.code, &self.layout.list[function.index as usize], part)
            .expect("the scan has read it")
    }

    /// Where a site is in the source. Finding out is slow, and the same few sites raise most exceptions.
    pub fn location(&self, function: &Function<E>, site: Site) -> Option<Location<'_>> {
        let find =
            || self.line_index(function, site).and_then(|at| Lines::parse(self.file.lines).location(at));
        let mut locations = self.locations.borrow_mut();
        match locations.try_reserve(1) {
            Ok(()) => *locations.get_or_insert_with((function.index, site), find),
            Err(_) => find(),
        }
    }

    /// The operand of the last `line` instruction at or before a site.
    fn line_index(&self, function: &Function<E>, site: Site) -> Option<u32> {
        let mut body = Body::default();
        self.decode(function, &mut body);
        let last = site.max(body.entry_site()).min(body.sites().end - 1);
        (0..=last).rev().find_map(|site| match body.instruction(site) {
            (Opcode::Line, &[index]) => Some(index.index() as u32),
            _ => None,
        })
    }

    /// The value of an operand that is not a register. A big integer becomes a new literal.
    #[inline]
    pub fn constant(&self, body: &Body, operand: Operand) -> Result {
        match operand {
            Operand::Atom(index) => Ok(self.atom(index)),
            Operand::Literal(index) => Ok(self.literals[index as usize]),
            Operand::Integer(value) => {
                Term::checked_small(value).map_or_else(|| self.big_integer(&value.to_be_bytes()), Ok)
            }
            Operand::BigInteger { .. } => self.big_integer(body.digits(operand)),
            Operand::Nil => Ok(Term::NIL),
            _ => Err(Fault::Badarg),
        }
    }

    /// A literal from big-endian two's complement bytes.
    #[cold]
    pub fn big_integer(&self, digits: &[u8]) -> Result {
        let mut heap = Heap::default();
        let value = integer_from_digits(&mut heap, digits)?;
        let mut made = self.big_integers.borrow_mut();
        made.try_reserve(1)?;
        Ok(made.push_mut(LiteralArea::new(value)?).term())
    }
}

/// From big-endian two's complement bytes.
pub(crate) fn integer_from_digits(heap: &mut Heap, digits: &[u8]) -> Result {
    let negative = digits.first().is_some_and(|first| *first >= 0x80);
    let magnitude =
        fallible::collected(digits.iter().rev().map(|&digit| if negative { !digit } else { digit }))?;
    let value = heap.integer_from_le_bytes(false, &magnitude)?;
    if negative { number::not(heap, value) } else { Ok(value) }
}

impl<E: EngineState> Handle<Module<E>> {
    #[inline]
    pub fn function(self, index: usize) -> Handle<Function<E>> {
        Handle::of(&self.function_slice()[index])
    }

    pub fn functions(self) -> impl DoubleEndedIterator<Item = Handle<Function<E>>> {
        (0..self.function_slice().len()).map(move |index| self.function(index))
    }

    /// The function entered at a label that a call, an export or a lambda names.
    pub fn function_at(self, label: u32) -> Handle<Function<E>> {
        self.function(self.layout.entered_at(label).expect("the scan checks call targets"))
    }

    /// The exported functions, in the file's order.
    pub fn exports(self) -> impl DoubleEndedIterator<Item = Handle<Function<E>>> {
        (0..self.file.exports.len()).map(move |index| self.function_at(self.file.exports[index].label))
    }

    /// What an external call reaches: the function, or its proxy while that is on.
    pub fn export(self, name: Term, arity: u8) -> Option<Handle<Function<E>>> {
        let mut exports = self.file.exports.iter();
        let export =
            exports.find(|export| self.atom(export.function) == name && export.arity == arity.into())?;
        let function = self.function_at(export.label);
        Some(self.proxy(&function).filter(|proxy| proxy.is_traced.get()).unwrap_or(function))
    }

    /// Exported or not.
    pub fn find(self, name: Term, arity: u8) -> Option<Handle<Function<E>>> {
        self.functions().find(|function| (function.name, function.arity) == (name, arity))
    }

    pub fn proxy(self, function: &Function<E>) -> Option<Handle<Function<E>>> {
        self.proxies.borrow().get(&function.index).map(|proxy| Handle::of(&**proxy))
    }

    /// Global tracing sees only external calls, so these are sent through a proxy of the function. This turns
    /// the proxy on or off, and has `trace` prepare a new one. If it returns true, something changed, and the
    /// module's callers must be unbound.
    pub fn set_proxy(self, function: &Function<E>, is_wanted: bool, trace: fn(Handle<Function<E>>)) -> bool {
        if is_wanted && self.proxy(function).is_none() {
            let proxy =
                Function { index: function.index, module: Some(self), ..Function::new(function.mfa(), None) };
            self.proxies.borrow_mut().insert(function.index, Box::new(proxy));
            self.proxy(function).map(trace);
            return true;
        }
        // One that is no longer wanted stays traced, for the process that was about to enter it.
        self.proxy(function).is_some_and(|proxy| proxy.is_traced.replace(is_wanted) != is_wanted)
    }

    pub fn lambda(self, id: LambdaId) -> Option<Handle<Function<E>>> {
        let lambda = self.file.lambdas.iter().find(|lambda| lambda.index == id.index)?;
        (self.lambda_id(lambda) == id).then(|| self.function_at(lambda.label))
    }

    pub fn lambda_entry(self, index: usize) -> Result<&'static FunEntry> {
        FunEntry::lambda(self.lambda_id(&self.file.lambdas[index]), self.deferred_digest())
    }

    /// Has the funs that were made before it was loaded ask it for their names.
    pub fn adopt_lambdas(self) {
        self.used_lambdas().for_each(|lambda| lambda.digest.set(self.deferred_digest()));
    }

    fn deferred_digest(self) -> Digest {
        // SAFETY: `Code::free` takes these references back, with `release_lambdas`.
        Digest::Deferred(unsafe { &*(self.address() as *const Module<E>) })
    }
}

impl<E: EngineState> LambdaSource for Module<E> {
    fn md5(&self) -> [u8; 16] {
        self.stored_md5.or_else(|| sunbeam_beam::module_md5(&self.bytes, drop)).unwrap_or_default()
    }

    fn lambda_name(&self, index: u32) -> Option<Term> {
        let lambda = self.file.lambdas.iter().find(|lambda| lambda.index == index)?;
        Some(self.atom(lambda.function))
    }
}
