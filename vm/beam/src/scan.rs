//! The load-time pass over a module's code: checks every instruction and finds the functions.
//!
//! Most operands are checked by one comparison with a table of limits, indexed by kind and tag.

use crate::reader::{Reader, extended, tag};
use crate::{Body, Error, File, Kind, MatchCommand, Opcode, Operand, Pay, REGISTERS, Segment, SegmentKind};
use alloc::vec::Vec;
use core::mem::take;
use core::ops::Range;

/// Where a function lies in its module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// An atom index.
    pub name: u32,
    pub arity: u8,
    pub has_nif_start: bool,
    /// Its part of [`File::code`].
    pub bytes: Range<u32>,
    /// The labels it defines. The first precedes `func_info`; the second is the entry.
    pub labels: Range<u32>,
    /// The number of its instructions.
    pub site_count: u32,
}

impl Function {
    #[inline]
    pub fn entry_label(&self) -> u32 {
        self.labels.start + 1
    }
}

/// A module's functions, in the order of their labels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Functions {
    pub list: Vec<Function>,
    /// The index of the function to run on loading.
    pub on_load: Option<usize>,
}

impl Functions {
    /// The index of the function entered at `label`. Every call, export and lambda has one.
    pub fn entered_at(&self, label: u32) -> Option<usize> {
        self.list.binary_search_by_key(&label, Function::entry_label).ok()
    }
}

impl File<'_> {
    /// Checks the code and finds its functions. `literal_count` is the size of the inflated literal table.
    pub fn scan(&self, literal_count: usize, pay: Pay) -> Result<Functions, Error> {
        let (limits, mut arities) = (limits(self), Vec::new());
        arities.try_reserve_exact(self.label_count as usize)?;
        #[expect(clippy::disallowed_methods, reason = "the room is reserved")]
        arities.resize(self.label_count as usize, None);
        let mut scanner = Scanner {
            file: self,
            limits,
            plain_bytes: limits.each_ref().map(plain_bytes),
            literal_count,
            arities,
            jumps: NO_JUMPS,
            slots_used: 0,
            largest_frame: 0,
            functions: Functions::default(),
            scratch: Body::default(),
        };
        scanner.run(pay)?;
        let exports = self.exports.iter().map(|export| (export.label, export.arity));
        for (label, arity) in exports.chain(self.lambdas.iter().map(|lambda| (lambda.label, lambda.arity))) {
            scanner.claim_entry(label.into(), arity.into())?;
        }
        // Each function claimed its own entry, so any further claim is on a label that is not one.
        if scanner.arities.iter().flatten().count() != scanner.functions.list.len() {
            return Err(Error::Corrupt("call target"));
        }
        Ok(scanner.functions)
    }
}

/// For each kind and tag, the first value that is not allowed.
fn limits(file: &File) -> [[u64; 8]; Kind::COUNT] {
    use Kind::*;
    let mut limits = [[0; 8]; Kind::COUNT];
    let mut allow = |tag: u8, limit: usize, kinds: &[Kind]| {
        kinds.iter().for_each(|&kind| limits[kind as usize][usize::from(tag)] = limit as u64);
    };
    let registers = REGISTERS as usize;
    allow(tag::X, registers, &[Source, Register, SourceOrFloat, RegisterOrFloat, Any]);
    allow(tag::Y, registers, &[Source, Register, SourceOrFloat, RegisterOrFloat, Any, Y]);
    allow(tag::INTEGER, usize::MAX, &[Source, Constant, SourceOrFloat, Any]);
    allow(tag::CHARACTER, 0x11_0000, &[Source, Constant, Any]);
    allow(tag::ATOM, file.atoms.len(), &[Source, Constant, SourceOrFloat, Any, Atom, FailOrAtom]);
    allow(tag::LABEL, file.label_count as usize, &[Label, Fail, FailOrAtom, Callee]);
    allow(tag::UNSIGNED, usize::MAX, &[Unsigned, Any]);
    allow(tag::UNSIGNED, 256, &[Arity]);
    allow(tag::UNSIGNED, 257, &[Unit]);
    allow(tag::UNSIGNED, registers + 1, &[Count]);
    allow(tag::UNSIGNED, 1 << 24, &[Index]);
    allow(tag::UNSIGNED, MAX_ALLOCATION as usize, &[Allocation]);
    allow(tag::UNSIGNED, file.imports.len(), &[Import]);
    allow(tag::UNSIGNED, file.lambdas.len(), &[Lambda]);
    limits
}

fn plain_bytes(limits: &[u64; 8]) -> [u8; 16] {
    let mut bounds = [0; 16];
    for tag in [tag::UNSIGNED, tag::INTEGER, tag::ATOM, tag::X].map(usize::from) {
        bounds[tag] = limits[tag].saturating_mul(16).min(255) as u8;
    }
    bounds
}

const INSTRUCTIONS_PER_SITE: usize = 96;
const MAX_ALLOCATION: u32 = 1 << 26;
const NO_JUMPS: (u64, u64) = (u64::MAX, 0);
const BAD_LAYOUT: Error = Error::Corrupt("function layout");
const BAD_OPERAND: Error = Error::Corrupt("operand");

/// A position in the code.
#[derive(Clone, Copy, Default)]
struct Mark {
    offset: u32,
    instruction: u32,
    label: u32,
}

struct Scanner<'a> {
    file: &'a File<'a>,
    limits: [[u64; 8]; Kind::COUNT],
    /// For each kind and low half of a byte: a byte below this is a whole operand that needs no more care.
    plain_bytes: [[u8; 16]; Kind::COUNT],
    literal_count: usize,
    /// For each label, the arity with which it is entered.
    arities: Vec<Option<u8>>,
    /// The lowest and highest label that the current function jumps to.
    jumps: (u64, u64),
    /// The stack slots that the current function names or drops, and the most that it allocates.
    slots_used: u64,
    largest_frame: u64,
    functions: Functions,
    scratch: Body,
}

impl Scanner<'_> {
    fn run(&mut self, pay: Pay) -> Result<(), Error> {
        let code = self.file.code;
        let mut reader = Reader::new(code);
        let (opcodes, mut values) = (Opcode::all_in(self.file.release), [0; 8]);
        let mut next_label = 1;
        let mut last_label = Mark::default();
        let mut previous = Opcode::IntCodeEnd;
        for instruction in 0.. {
            let start = reader.rest;
            let here = || Mark { offset: (code.len() - start.len()) as u32, instruction, label: next_label };
            let number = reader.byte()?;
            let Some(opcode) = opcodes[usize::from(number)] else {
                let release = self.file.release;
                return Err(match u32::from(number) > Opcode::highest_in(release) {
                    true => Error::TooNew(number.into(), release),
                    false => Error::Obsolete(number, release),
                });
            };
            for (value, &kind) in values.iter_mut().zip(opcode.operands()) {
                *value = self.operand(&mut reader, kind).map_err(|_| Error::BadOperand(opcode))?;
            }
            let import_takes =
                |index: u64, arity| u64::from(self.file.imports[index as usize].arity) == arity;
            let is_sound = match opcode {
                Opcode::Label => {
                    pay((instruction - last_label.instruction) as usize * INSTRUCTIONS_PER_SITE);
                    last_label = here();
                    next_label += 1;
                    values[0] == u64::from(last_label.label)
                }
                Opcode::FuncInfo => {
                    // Only a `line` may come between the label and here, and the entry label comes next.
                    let gap = if previous == Opcode::Line { 2 } else { 1 };
                    self.begin_function(last_label, values[1] as u32, values[2] as u8)?;
                    last_label.label != 0
                        && instruction == last_label.instruction + gap
                        && reader.rest.first() == Some(&(Opcode::Label as u8))
                }
                Opcode::IntCodeEnd => return self.end_function(here()),
                Opcode::NifStart => {
                    self.functions.list.last_mut().ok_or(BAD_LAYOUT)?.has_nif_start = true;
                    true
                }
                Opcode::OnLoad => {
                    self.functions.on_load = self.functions.list.len().checked_sub(1);
                    self.functions.list.last().is_some_and(|function| function.arity == 0)
                }
                Opcode::Allocate | Opcode::AllocateHeap => {
                    self.largest_frame = self.largest_frame.max(values[0]);
                    true
                }
                Opcode::Deallocate | Opcode::Trim => self.use_slots(values[0]),
                Opcode::ApplyLast => self.use_slots(values[1]),
                Opcode::Call | Opcode::CallOnly => self.claim_entry(values[1], values[0]).is_ok(),
                Opcode::CallLast => {
                    self.claim_entry(values[1], values[0]).is_ok() && self.use_slots(values[2])
                }
                Opcode::CallExt | Opcode::CallExtOnly => import_takes(values[1], values[0]),
                Opcode::CallExtLast => import_takes(values[1], values[0]) && self.use_slots(values[2]),
                Opcode::IsTaggedTuple => values[2] != 0,
                Opcode::Bif0 => import_takes(values[0], 0),
                Opcode::Bif1 => import_takes(values[1], 1),
                Opcode::Bif2 => import_takes(values[1], 2),
                Opcode::Bif3 => import_takes(values[1], 3),
                Opcode::GcBif1 => import_takes(values[2], 1),
                Opcode::GcBif2 => import_takes(values[2], 2),
                Opcode::GcBif3 => import_takes(values[2], 3),
                Opcode::MakeFun3 => u64::from(self.file.lambdas[values[0] as usize].free) == values[2],
                Opcode::BsMatchString => self.has_string(values[3], values[2].div_ceil(8)),
                Opcode::BsPutString => self.has_string(values[1], values[0]),
                Opcode::BsMatch | Opcode::BsCreateBin | Opcode::UpdateRecord => {
                    self.has_sound_list(&start[..start.len() - reader.rest.len()])?
                }
                _ => true,
            };
            if !is_sound {
                return Err(Error::BadOperand(opcode));
            }
            previous = opcode;
        }
        Err(BAD_LAYOUT)
    }

    /// Checks one operand, and gives its value or a list's length.
    #[inline(always)]
    fn operand(&mut self, reader: &mut Reader, kind: Kind) -> Result<u64, Error> {
        if let [first, rest @ ..] = reader.rest
            && *first < self.plain_bytes[kind as usize][usize::from(first & 15)]
        {
            reader.rest = rest;
            return Ok((first >> 4).into());
        }
        let (tag, value) = reader.tagged()?;
        if value >= self.limits[kind as usize][usize::from(tag)] {
            let mut copy = *reader;
            let value = self.unusual_operand(&mut copy, kind, tag, value)?;
            *reader = copy;
            return Ok(value);
        }
        if tag == tag::Y {
            self.use_slots(value + 1);
        } else if tag == tag::LABEL && (kind == Kind::Label || (kind != Kind::Callee && value != 0)) {
            self.jumps = (self.jumps.0.min(value), self.jumps.1.max(value));
        }
        Ok(value)
    }

    /// Always true: the check comes at the end of the function.
    #[inline(always)]
    fn use_slots(&mut self, count: u64) -> bool {
        self.slots_used = self.slots_used.max(count);
        true
    }

    /// Recurses once at most, since no list holds a list.
    #[inline(never)]
    fn unusual_operand(
        &mut self,
        reader: &mut Reader,
        kind: Kind,
        tag: u8,
        value: u64,
    ) -> Result<u64, Error> {
        let limits = &self.limits[kind as usize];
        let is_sound = match (tag, value) {
            (tag::EXTENDED, extended::TYPED_REGISTER) => {
                let ((tag, index), _hint) = (reader.tagged()?, reader.unsigned()?);
                index < limits[usize::from(tag)]
                    && (tag == tag::X || tag == tag::Y && self.use_slots(index + 1))
            }
            (tag::EXTENDED, extended::LITERAL) => {
                limits[usize::from(tag::INTEGER)] != 0 && (reader.unsigned()? as usize) < self.literal_count
            }
            (tag::EXTENDED, extended::FLOAT_REGISTER) => {
                matches!(kind, Kind::Float | Kind::SourceOrFloat | Kind::RegisterOrFloat)
                    && reader.unsigned()? < REGISTERS
            }
            (tag::EXTENDED, extended::ALLOCATION) => {
                kind == Kind::Allocation && reader.allocation()?.iter().all(|&count| count < MAX_ALLOCATION)
            }
            (tag::EXTENDED, extended::LIST) => {
                let (count, pattern) = (reader.unsigned()?, kind.items());
                let mut left = count as usize;
                while left >= pattern.len() && !pattern.is_empty() {
                    for &item in pattern {
                        self.operand(reader, item)?;
                    }
                    left -= pattern.len();
                }
                return if left == 0 && !pattern.is_empty() { Ok(count.into()) } else { Err(BAD_OPERAND) };
            }
            // A number that saturated is fine where any number is.
            _ => limits[usize::from(tag)] == u64::MAX,
        };
        if is_sound { Ok(0) } else { Err(BAD_OPERAND) }
    }

    /// Checks what the pattern of an instruction's list cannot express.
    fn has_sound_list(&mut self, instruction: &[u8]) -> Result<bool, Error> {
        self.scratch.decode_bytes(instruction)?;
        let (opcode, operands) = self.scratch.instruction(0);
        let mut items = self.scratch.list(operands[operands.len() - 1]);
        let atom_name = |index: u32| self.file.atoms[index as usize];
        match opcode {
            Opcode::BsMatch => while MatchCommand::take(&mut items, atom_name).is_some() {},
            Opcode::BsCreateBin => {
                while let Some(Segment { kind, value, size, unit, .. }) = Segment::take(&mut items, atom_name)
                {
                    let is_in_table = |size| unit == 8 && self.has_string(value.index() as u64, size as u64);
                    if kind == SegmentKind::String
                        && !matches!(size, Operand::Integer(size) if is_in_table(size))
                    {
                        return Ok(false);
                    }
                }
            }
            _ => {
                return Ok(items.iter().step_by(2).all(|at| (1..=operands[1].index()).contains(&at.index())));
            }
        }
        Ok(items.is_empty())
    }

    fn has_string(&self, offset: u64, size: u64) -> bool {
        offset.saturating_add(size) <= self.file.strings.len() as u64
    }

    #[inline]
    fn claim_entry(&mut self, label: u64, arity: u64) -> Result<(), Error> {
        match self.arities.get_mut(label as usize).map(|claimed| *claimed.get_or_insert(arity as u8)) {
            Some(claimed) if claimed == arity as u8 => Ok(()),
            _ => Err(Error::Corrupt("call target")),
        }
    }

    fn begin_function(&mut self, start: Mark, name: u32, arity: u8) -> Result<(), Error> {
        self.end_function(start)?;
        self.functions.list.try_reserve(1)?;
        #[expect(clippy::disallowed_methods, reason = "the room is reserved")]
        self.functions.list.push(Function {
            name,
            arity,
            has_nif_start: false,
            bytes: start.offset..start.offset,
            labels: start.label..start.label,
            site_count: start.instruction,
        });
        self.claim_entry(u64::from(start.label) + 1, arity.into())
    }

    fn end_function(&mut self, end: Mark) -> Result<(), Error> {
        let Some(function) = self.functions.list.last_mut() else {
            return if end.offset == 0 { Ok(()) } else { Err(BAD_LAYOUT) };
        };
        function.bytes.end = end.offset;
        function.labels.end = end.label;
        function.site_count = end.instruction - function.site_count;
        let (lowest, highest) = core::mem::replace(&mut self.jumps, NO_JUMPS);
        let stays_inside = lowest >= function.labels.start.into() && highest < end.label.into();
        if take(&mut self.slots_used) > take(&mut self.largest_frame) {
            return Err(Error::Corrupt("stack frame"));
        }
        if stays_inside && function.labels.len() >= 2 { Ok(()) } else { Err(BAD_LAYOUT) }
    }
}
