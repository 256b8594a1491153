//! From a pattern's text to a program, as a rule in one pass. Errors are worded as `re:compile/2` reports them.

mod bracket;
mod escape;
mod fragment;
mod group;
mod parenthesis;
mod scanner;

use alloc::vec;
use alloc::vec::Vec;
use core::mem::take;

use crate::class::Class;
use crate::flags::{self, Flags};
use crate::program::{Anchor, Greed, Op, Program, UNBOUNDED};
use crate::text::{Newline, Text};
use fragment::{Fragment, Quantifier};
use group::{Group, GroupKind};

/// Both bound the memory that compiling takes, and keep indices within 16 bits.
const MAX_SOURCE: usize = 1 << 17;
pub const MAX_OPS: usize = u16::MAX as usize;

/// A lookbehind that calls a later group needs a second pass, and one more if that group calls ahead too.
const MAX_PASSES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Error {
    pub message: &'static str,
    pub offset: usize,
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
    marks: Vec<&'a [u8]>,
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
    names: Vec<(Vec<u8>, u16)>,
}

impl Foresight {
    fn width(&self, target: Target) -> Option<u32> {
        let group = match target {
            Target::Number(number) => number as usize,
            Target::Name(name) => self.names.iter().find(|known| known.0 == name)?.1.into(),
        };
        *self.widths.get(group)?
    }
}

pub fn compile(source: &[u8], flags: Flags) -> Result<Program> {
    let (mut foresight, mut passes) = (Foresight::default(), 1);
    loop {
        let mut compiler = Compiler::new(source, flags, foresight);
        compiler.grow(if source.len() > MAX_SOURCE { MAX_OPS } else { 1 })?;
        compiler.leading_settings()?;
        while compiler.item()? {}
        let (doubt, widths) = (compiler.doubt, compiler.doubt.map(|_| compiler.widths.clone()));
        let is_last = passes == MAX_PASSES || compiler.widths == compiler.foresight.widths;
        let program = compiler.finish()?;
        match doubt.zip(widths) {
            None => return Ok(program),
            Some((error, _)) if is_last => return Err(error),
            Some((_, widths)) => {
                (foresight, passes) = (Foresight { widths, names: program.names }, passes + 1)
            }
        }
    }
}

impl<'a> Compiler<'a> {
    fn new(source: &'a [u8], flags: Flags, foresight: Foresight) -> Compiler<'a> {
        Compiler {
            source: Text { bytes: source, utf8: false },
            at: 0,
            quoting: false,
            flags,
            program: Program::default(),
            group: Group::new(GroupKind::Plain, flags),
            outer: Vec::new(),
            last_group: 0,
            widths: vec![None],
            references: Vec::new(),
            marks: Vec::new(),
            size: 0,
            accepts_early: false,
            foresight,
            calls_ahead: false,
            doubt: None,
        }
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
                _ => match (limit(&b"LIMIT_MATCH="[..]), limit(b"LIMIT_RECURSION=")) {
                    (Some(limit), _) => self.program.match_limit = lower(self.program.match_limit, limit),
                    (_, Some(limit)) => self.program.depth_limit = lower(self.program.depth_limit, limit),
                    _ => break,
                },
            }
            self.at += end + b"(*)".len();
        }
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
        self.grow(1)?;
        let multiline = self.flags.has(flags::MULTILINE);
        let atom = match u8::try_from(code).unwrap_or(0) {
            _ if self.quoting => Some(Atom::Literal(code)),
            b'^' => self.emit(Op::Assert(if multiline { Anchor::LineStart } else { Anchor::Beginning })),
            b'$' => self.emit(Op::Assert(if multiline { Anchor::LineEnd } else { Anchor::Ending })),
            b'.' => Some(self.any_character(self.flags.has(flags::DOTALL))),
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
    fn emit(&mut self, op: Op) -> Option<Atom> {
        self.group.branch.ops.push(op);
        None
    }

    fn class(&mut self, build: impl FnOnce(&mut Class)) -> u16 {
        let mut class = Class::default();
        build(&mut class);
        self.program.classes.push(class);
        (self.program.classes.len() - 1) as u16
    }

    fn add_range(&mut self, class: &mut Class, first: u32, last: u32) {
        self.program.mentions_newline |= [first, last].iter().any(|code| matches!(code, 0x0a | 0x0d));
        match self.flags.has(flags::CASELESS) {
            true => class.add_caseless_range(first, last, self.source),
            false => class.add_range(first, last),
        }
    }

    fn literal_class(&mut self, code: u32) -> u16 {
        let mut literal = Class::default();
        self.add_range(&mut literal, code, code);
        self.class(|class| *class = literal)
    }

    fn any_character(&mut self, even_newline: bool) -> Atom {
        let newline = self.flags.newline();
        let excluded = if even_newline { &[] } else { newline.characters() };
        let class = self.class(|class| {
            excluded.iter().for_each(|&code| class.add_range(code, code));
            class.negate();
        });
        match newline {
            Newline::CrLf if !even_newline => {
                Atom::Code(Fragment::of(&[Op::Assert(Anchor::NotNewline), Op::Class(class)], Some(1)))
            }
            _ => Atom::Class(class),
        }
    }

    fn reference(&mut self, target: Target<'a>) -> u16 {
        self.references.push((target, self.at));
        (self.references.len() - 1) as u16
    }

    fn backreference(&mut self, target: Target<'a>) -> Atom {
        self.resolve(target).into_iter().for_each(|group| self.make_atomic_if_open(group));
        let op = Op::Backreference {
            reference: self.reference(target),
            caseless: self.flags.has(flags::CASELESS),
        };
        Atom::Code(Fragment::of(&[op], None))
    }

    fn call(&mut self, target: Target<'a>) -> Atom {
        let width = match self.resolve(target).first() {
            Some(&group) => self.widths[usize::from(group)],
            None => {
                self.calls_ahead = true;
                self.foresight.width(target)
            }
        };
        Atom::Code(Fragment::of(&[Op::Call(self.reference(target))], width))
    }

    /// The groups seen so far that answer to a reference.
    fn resolve(&self, target: Target) -> Vec<u16> {
        match target {
            Target::Number(number) => {
                ((number as usize) < self.widths.len()).then_some(number as u16).into_iter().collect()
            }
            Target::Name(name) => self.program.groups_named(name).collect(),
        }
    }

    fn new_register(&mut self) -> u16 {
        self.program.registers += 1;
        (self.program.registers - 1) as u16
    }

    fn push(&mut self, atom: Atom) -> Result {
        match atom {
            Atom::Literal(code)
                if self.flags.has(flags::CASELESS) && self.source.cases(code) != [code; 3] =>
            {
                let class = self.literal_class(code);
                self.group.branch.push_character([Op::Class(class)]);
            }
            Atom::Literal(code) => {
                self.program.mentions_newline |= matches!(code, 0x0a | 0x0d);
                match char::from_u32(code).filter(|character| self.source.utf8 && !character.is_ascii()) {
                    Some(character) => {
                        self.grow(character.len_utf8())?;
                        self.group
                            .branch
                            .push_character(character.encode_utf8(&mut [0; 4]).bytes().map(Op::Byte));
                    }
                    None => self.group.branch.push_character([Op::Byte(code as u8)]),
                }
            }
            Atom::Class(class) => self.group.branch.push_character([Op::Class(class)]),
            Atom::Code(code) | Atom::Assertion(code) => self.group.branch.append(&code),
        }
        Ok(())
    }

    fn push_repeated(&mut self, atom: Atom, quantifier: Quantifier) -> Result {
        let Quantifier { min, max, greed } = quantifier;
        let run_of = |class| Fragment {
            may_be_empty: min == 0,
            ..Fragment::of(&[Op::Repeat { class, greed, min, max }], (min == max).then_some(min))
        };
        let code = match atom {
            Atom::Literal(code) => run_of(self.literal_class(code)),
            Atom::Class(class) => run_of(class),
            Atom::Code(code) => self.repeat(code, quantifier)?,
            Atom::Assertion(code) => {
                let once_at_most = Quantifier { min: min.min(1), max: max.min(1), greed };
                Fragment { width: Some(0), ..self.repeat(code, once_at_most)? }
            }
        };
        self.push(Atom::Code(code))
    }

    fn repeat(&mut self, code: Fragment, quantifier: Quantifier) -> Result<Fragment> {
        const OVERHEAD: usize = 8;
        let copies = if quantifier.max == UNBOUNDED { quantifier.min } else { quantifier.max } as usize;
        self.grow(copies.saturating_sub(1) * (code.ops.len() + 1) + OVERHEAD)?;
        let register = self.new_register();
        Ok(code.repeated(quantifier, register))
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
        let mut code = self.alternation(branches);
        code.ops.push(Op::Match);

        for (target, offset) in take(&mut self.references) {
            match self.resolve(target) {
                groups if groups.is_empty() => {
                    return self.fail_at(offset, "reference to non-existent subpattern");
                }
                groups => self.program.references.push(groups),
            }
        }
        let mut program = self.program;
        program.names.sort_by(|a, b| a.0.cmp(&b.0));
        program.entries = vec![0; self.widths.len()];
        for (at, op) in code.ops.iter().enumerate().rev() {
            if let Op::Open(group) = *op {
                program.entries[usize::from(group)] = at;
            }
        }
        program.ops = code.ops;
        if !program.flags.has(flags::NO_START_OPTIMIZE) {
            program.start = program.find_start();
            program.required = code.required.filter(|_| !self.accepts_early);
        }
        Ok(program)
    }
}
