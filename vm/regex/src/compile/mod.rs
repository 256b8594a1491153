//! From a pattern's text to a program, as a rule in one pass. Errors are worded as `re:compile/2` reports them.

mod bracket;
mod escape;
mod extended_class;
mod fragment;
mod group;
mod names;
mod parenthesis;
mod scanner;

use alloc::vec::Vec;
use core::mem::take;

use fragment::{Fragment, Quantifier, Required};
use group::{Group, GroupKind};
use names::Names;
use sunbeam_term::{Fault, TryVec, WordMap, fallible, work};

use crate::byte_table::ByteTable;
use crate::class::{ByteSet, Class};
use crate::dialect::is_pcre2;
use crate::flags::{self, Flags};
use crate::program::{Anchor, Greed, Op, Program, Start, UNBOUNDED};
use crate::text::{Newline, Text};

/// Both bound the memory that compiling takes, and keep indices within 16 bits.
pub const MAX_SOURCE: usize = 1 << 17;
const MAX_OPS: usize = u16::MAX as usize;

/// A lookbehind that calls a later group needs a second pass, and one more if that group calls ahead too.
const MAX_PASSES: usize = 8;

const INSTRUCTIONS_PER_ITEM: usize = 1024;
const INSTRUCTIONS_PER_BYTE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    pub message: &'static str,
    pub offset: usize,
}

impl Error {
    pub const NO_MEMORY: Error = Error { message: "failed to get memory", offset: 0 };
}

impl From<Fault> for Error {
    fn from(_: Fault) -> Error {
        Error::NO_MEMORY
    }
}

type Result<T = ()> = core::result::Result<T, Error>;

/// Something that a quantifier may follow.
enum Atom {
    Literal(u32),
    Class(u16),
    Code(Fragment),
    Assertion(Fragment),
}

/// A group, as the pattern refers to it. It may not have been seen yet.
#[derive(Clone, Copy)]
enum Target<'a> {
    Number(u32),
    Name(&'a [u8]),
}

struct Compiler<'a> {
    source: Text<'a>,
    at: usize,
    /// Between `\Q` and `\E`.
    quoting: bool,
    flags: Flags,
    program: Program,
    group: Group,
    /// The groups around `group`, outermost first.
    outer: Vec<Group>,
    last_group: u16,
    /// The width of each group that has been closed.
    widths: Vec<Option<u32>>,
    /// Each with its place in the source.
    references: Vec<(Target<'a>, usize)>,
    names: Names<'a>,
    marks: WordMap<&'a [u8], u16>,
    /// The latest class with these first 256 characters, which is shared if it comes again.
    classes: WordMap<ByteSet, u16>,
    /// No fewer than there are operations, classes, references, registers or groups.
    size: usize,
    accepts_early: bool,
    foresight: Foresight,
    /// Whether a group has been called before its start.
    calls_ahead: bool,
    /// An error that may go away once the widths of such groups are known.
    doubt: Option<Error>,
}

/// What one pass over a pattern has found out about its groups.
#[derive(Default)]
struct Foresight {
    widths: Vec<Option<u32>>,
    program: Program,
}

impl Foresight {
    fn width(&self, target: Target) -> Option<u32> {
        let group = match target {
            Target::Number(number) => number as usize,
            Target::Name(name) => usize::from(*self.program.groups_named(name).first()?),
        };
        *self.widths.get(group)?
    }
}

pub fn compile(source: &[u8], flags: Flags) -> Result<Program> {
    let (mut foresight, mut passes) = (Foresight::default(), 1);
    loop {
        let mut compiler = Compiler::new(source, flags, foresight)?;
        compiler.grow(if source.len() > MAX_SOURCE { MAX_OPS } else { 1 })?;
        compiler.leading_settings()?;
        while compiler.item()? {}
        let (doubt, widths) =
            (compiler.doubt, compiler.doubt.map(|_| fallible::copied(&compiler.widths)).transpose()?);
        let is_last = passes == MAX_PASSES || compiler.widths == compiler.foresight.widths;
        let program = compiler.finish()?;
        match doubt.zip(widths) {
            None => return Ok(program),
            Some((error, _)) if is_last => return Err(error),
            Some((_, widths)) => (foresight, passes) = (Foresight { widths, program }, passes + 1),
        }
    }
}

impl<'a> Compiler<'a> {
    fn new(source: &'a [u8], flags: Flags, foresight: Foresight) -> Result<Compiler<'a>> {
        Ok(Compiler {
            source: Text { bytes: source, utf8: false },
            at: 0,
            quoting: false,
            flags,
            program: Program::default(),
            group: Group::new(GroupKind::Plain, flags),
            outer: Vec::new(),
            last_group: 0,
            widths: fallible::filled(None, 1)?,
            references: Vec::new(),
            names: Names::default(),
            marks: WordMap::default(),
            classes: WordMap::default(),
            size: 0,
            accepts_early: false,
            foresight,
            calls_ahead: false,
            doubt: None,
        })
    }

    fn grow(&mut self, size: usize) -> Result {
        self.size += size;
        if self.size < MAX_OPS {
            Ok(())
        } else {
            self.fail_at(self.source.bytes.len(), "regular expression is too large")
        }
    }

    fn leading_settings(&mut self) -> Result {
        while let Some(rest) = self.rest().strip_prefix(b"(*")
            && let Some(end) = rest.iter().position(|&byte| byte == b')')
        {
            work::step(INSTRUCTIONS_PER_ITEM)?;
            let setting = &rest[..end];
            let limit = |prefix| str::from_utf8(setting.strip_prefix(prefix)?).ok()?.parse::<u32>().ok();
            let lower = |old: Option<usize>, new: u32| Some(old.unwrap_or(usize::MAX).min(new as usize));
            match setting {
                b"UTF8" | b"UTF" => self.flags.set(flags::UTF8, true),
                b"UCP" => self.flags.set(flags::UCP, true),
                b"NO_START_OPT" => self.flags.set(flags::NO_START_OPTIMIZE, true),
                b"NO_AUTO_POSSESS" => {}
                b"BSR_ANYCRLF" => self.flags.set(flags::BSR_ANY_CRLF, true),
                b"BSR_UNICODE" => self.flags.set(flags::BSR_ANY_CRLF, false),
                b"CR" => self.flags.set_newline(Newline::Cr),
                b"LF" => self.flags.set_newline(Newline::Lf),
                b"CRLF" => self.flags.set_newline(Newline::CrLf),
                b"ANYCRLF" => self.flags.set_newline(Newline::AnyCrLf),
                b"ANY" => self.flags.set_newline(Newline::Any),
                b"NUL" if is_pcre2() => self.flags.set_newline(Newline::Nul),
                b"NOTEMPTY" if is_pcre2() => self.flags.set(flags::NOT_EMPTY, true),
                b"NOTEMPTY_ATSTART" if is_pcre2() => self.flags.set(flags::NOT_EMPTY_AT_START, true),
                b"CASELESS_RESTRICT" if is_pcre2() => self.flags.set(flags::CASELESS_RESTRICT, true),
                b"NO_JIT" | b"NO_DOTSTAR_ANCHOR" if is_pcre2() => {}
                _ if is_pcre2() && limit(&b"LIMIT_HEAP="[..]).is_some() => {}
                _ => match (
                    limit(b"LIMIT_MATCH="),
                    limit(b"LIMIT_RECURSION=").or(limit(b"LIMIT_DEPTH=").filter(|_| is_pcre2())),
                ) {
                    (Some(limit), _) => self.program.match_limit = lower(self.program.match_limit, limit),
                    (_, Some(limit)) => self.program.depth_limit = lower(self.program.depth_limit, limit),
                    _ => break,
                },
            }
            self.at += end + b"(*)".len();
        }
        work::step(self.source.bytes.len() * 8)?;
        self.program.flags = self.flags;
        self.source.utf8 = self.flags.has(flags::UTF8);
        if self.source.utf8 && self.flags.has(flags::NEVER_UTF) {
            return self.fail_at(0, "setting UTF is disabled by the application");
        }
        match self.source.utf8.then(|| str::from_utf8(self.source.bytes)) {
            Some(Err(error)) => self.fail_at(error.valid_up_to(), "invalid UTF-8 string"),
            _ => Ok(()),
        }
    }

    /// Compiles the next item with its quantifier, and tells whether there was one.
    fn item(&mut self) -> Result<bool> {
        self.skip_ignored()?;
        let start = self.at;
        let Some(code) = self.character() else { return Ok(false) };
        work::step(INSTRUCTIONS_PER_ITEM)?;
        self.grow(1)?;
        let multiline = self.flags.has(flags::MULTILINE);
        let atom = match u8::try_from(code).unwrap_or(0) {
            _ if self.quoting => Some(Atom::Literal(code)),
            b'^' => self.emit(Op::Assert(if multiline { Anchor::LineStart } else { Anchor::Beginning }))?,
            b'$' => self.emit(Op::Assert(if multiline { Anchor::LineEnd } else { Anchor::Ending }))?,
            b'.' => Some(self.any_character(self.flags.has(flags::DOTALL))?),
            b'[' => self.bracket()?,
            b'\\' => self.escaped_item()?,
            b'(' => self.parenthesis()?,
            b')' => self.close_group()?,
            b'|' => self.next_branch().map(|()| None)?,
            b'*' | b'+' | b'?' | b'{' => {
                self.at = start;
                if self.bounds()?.is_some() {
                    return self.fail_at(self.at - 1, "nothing to repeat");
                }
                self.at += 1;
                Some(Atom::Literal(code))
            }
            _ => Some(Atom::Literal(code)),
        };
        if let Some(atom) = atom {
            match self.quantifier()? {
                Some(quantifier) => self.push_repeated(atom, quantifier)?,
                None => self.push(atom)?,
            }
        }
        Ok(true)
    }

    /// Adds an operation that matches no text and cannot be repeated.
    fn emit(&mut self, op: Op) -> Result<Option<Atom>> {
        self.group.branch.ops.try_push(op)?;
        Ok(None)
    }

    fn class(&mut self, mut class: Class) -> Result<u16> {
        class.finish()?;
        let classes = &mut self.program.classes;
        if let Some(&same) =
            self.classes.get(&class.low).filter(|&&known| classes[usize::from(known)] == class)
        {
            return Ok(same);
        }
        self.classes.try_reserve(1)?;
        self.classes.insert(class.low, classes.len() as u16);
        classes.try_push(class)?;
        Ok(classes.len() as u16 - 1)
    }

    fn required_by(&self, class: u16) -> Required {
        Required::any_of(self.program.classes[usize::from(class)].first_bytes(self.source.utf8))
    }

    fn add_range(&mut self, class: &mut Class, first: u32, last: u32) -> Result {
        self.program.mentions_newline |= [first, last].iter().any(|code| matches!(code, 0x0a | 0x0d));
        Ok(match self.flags.has(flags::CASELESS) {
            true if self.flags.has(flags::CASELESS_RESTRICT) => {
                class.add_restricted_range(first, last, self.source)
            }
            // PCRE2 has Unicode's cases under `ucp` too.
            true if is_pcre2() && self.flags.has(flags::UCP) => {
                class.add_caseless_range(first, last, Text { utf8: true, ..self.source })
            }
            true => class.add_caseless_range(first, last, self.source),
            false => class.add_range(first, last),
        }?)
    }

    fn literal_class(&mut self, code: u32) -> Result<u16> {
        let mut literal = Class::default();
        self.add_range(&mut literal, code, code)?;
        self.class(literal)
    }

    fn any_character(&mut self, even_newline: bool) -> Result<Atom> {
        let (newline, mut class) = (self.flags.newline(), Class::default());
        let excluded = if even_newline { &[] } else { newline.characters() };
        excluded.iter().try_for_each(|&code| class.add_range(code, code))?;
        class.negate();
        let class = self.class(class)?;
        Ok(match newline {
            Newline::CrLf if !even_newline => {
                Atom::Code(Fragment::of(&[Op::Assert(Anchor::NotNewline), Op::Class(class)], Some(1))?)
            }
            _ => Atom::Class(class),
        })
    }

    fn reference(&mut self, target: Target<'a>) -> Result<u16> {
        self.references.try_push((target, self.at))?;
        Ok((self.references.len() - 1) as u16)
    }

    fn backreference(&mut self, target: Target<'a>) -> Result<Atom> {
        if !is_pcre2() {
            self.make_atomic_if_open(target);
        }
        // Only PCRE2 lets one be in a lookbehind.
        let longest = is_pcre2().then(|| self.width_of(target)).flatten();
        let op = Op::Backreference {
            reference: self.reference(target)?,
            caseless: self.flags.has(flags::CASELESS),
        };
        Ok(Atom::Code(Fragment { longest, ..Fragment::of(&[op], None)? }))
    }

    fn width_of(&mut self, target: Target) -> Option<u32> {
        match self.resolve(target) {
            Some(group) => self.widths[usize::from(group)],
            None => {
                self.calls_ahead = true;
                self.foresight.width(target)
            }
        }
    }

    fn call(&mut self, target: Target<'a>) -> Result<Atom> {
        let width = self.width_of(target);
        Ok(Atom::Code(Fragment::of(&[Op::Call(self.reference(target)?)], width)?))
    }

    fn new_register(&mut self) -> u16 {
        self.program.registers += 1;
        (self.program.registers - 1) as u16
    }

    fn push(&mut self, atom: Atom) -> Result {
        match atom {
            Atom::Literal(code)
                if self.flags.has(flags::CASELESS)
                    && (self.source.cases(code) != [code; 3] || code >= 0x80 && is_pcre2()) =>
            {
                let class = self.literal_class(code)?;
                self.push(Atom::Class(class))?;
            }
            Atom::Literal(code) => {
                self.program.mentions_newline |= matches!(code, 0x0a | 0x0d);
                match char::from_u32(code).filter(|character| self.source.utf8 && !character.is_ascii()) {
                    Some(character) => {
                        self.grow(character.len_utf8())?;
                        let mut room = [0; 4];
                        let bytes = character.encode_utf8(&mut room).as_bytes();
                        let last = Required::byte(bytes[bytes.len() - 1]);
                        self.group.branch.push_character(bytes.iter().copied().map(Op::Byte), last)?;
                    }
                    None => self
                        .group
                        .branch
                        .push_character([Op::Byte(code as u8)], Required::byte(code as u8))?,
                }
            }
            Atom::Class(class) => {
                let required = self.required_by(class);
                self.group.branch.push_character([Op::Class(class)], required)?
            }
            Atom::Code(code) | Atom::Assertion(code) => self.group.branch.append(&code)?,
        }
        Ok(())
    }

    fn push_repeated(&mut self, atom: Atom, quantifier: Quantifier) -> Result {
        let Quantifier { min, max, greed } = quantifier;
        let code = match atom {
            Atom::Literal(code) => {
                return self
                    .literal_class(code)
                    .and_then(|class| self.push_repeated(Atom::Class(class), quantifier));
            }
            Atom::Class(class) => Fragment {
                longest: (max != UNBOUNDED).then_some(max),
                may_be_empty: min == 0,
                required: (min > 0).then(|| self.required_by(class)),
                ..Fragment::of(&[Op::Repeat { class, greed, min, max }], (min == max).then_some(min))?
            },
            Atom::Code(code) => self.repeat(code, quantifier)?,
            Atom::Assertion(code) => {
                let once_at_most = Quantifier { min: min.min(1), max: max.min(1), greed };
                Fragment { width: Some(0), longest: Some(0), ..self.repeat(code, once_at_most)? }
            }
        };
        self.push(Atom::Code(code))
    }

    fn repeat(&mut self, code: Fragment, quantifier: Quantifier) -> Result<Fragment> {
        const OVERHEAD: usize = 8;
        let copies = if quantifier.max == UNBOUNDED { quantifier.min } else { quantifier.max } as usize;
        self.grow(copies.saturating_sub(1) * (code.ops.len() + 1) + OVERHEAD)?;
        let register = self.new_register();
        Ok(code.repeated(quantifier, register)?)
    }

    fn quantifier(&mut self) -> Result<Option<Quantifier>> {
        self.skip_ignored()?;
        let Some((min, max)) = self.bounds()? else { return Ok(None) };
        self.skip_ignored()?;
        let greed = if !self.quoting && self.eat(b"+") {
            Greed::Possessive
        } else if (!self.quoting && self.eat(b"?")) != self.flags.has(flags::UNGREEDY) {
            Greed::Lazy
        } else {
            Greed::Greedy
        };
        Ok(Some(Quantifier { min, max, greed }))
    }

    fn finish(mut self) -> Result<Program> {
        if !self.outer.is_empty() {
            return self.fail("missing )");
        }
        self.end_branch()?;
        let branches = take(&mut self.group.branches);
        let mut code = self.alternation(branches)?;
        code.ops.try_push(Op::Match)?;
        self.resolve_all()?;

        let mut program = self.program;
        program.entries = fallible::filled(0, self.widths.len())?;
        for (at, op) in work::paying::<16, _>(code.ops.iter().enumerate().rev()) {
            if let Op::Open(group) = *op {
                program.entries[usize::from(group)] = at;
            }
        }
        program.ops = code.ops;
        program.make_tables()?;
        if !program.flags.has(flags::NO_START_OPTIMIZE) {
            (program.start, program.leading_run) = (program.find_start()?, program.find_leading_run()?);
            let required = code
                .required
                .filter(|_| !self.accepts_early && !matches!(program.start, Start::BeforeByte(..)));
            program.required = required.map(|required| ByteTable::of(required.bytes)).transpose()?;
        }
        Ok(program)
    }
}
