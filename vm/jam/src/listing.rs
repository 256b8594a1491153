//! Byte code as text, in the notation of the HiPE paper. A label is its place in the code.

use core::fmt::{self, Display, Formatter};

use sunbeam_term::Term;

use crate::{Function, Opcode, Operand, PointKind};

pub struct Listing<'a> {
    pub function: Function<'a>,
    pub module: Term,
    /// The name and the arity of each function of the module.
    pub local: &'a dyn Fn(usize) -> (Term, u8),
    pub index: usize,
    pub terms: &'a [Term],
    pub links: &'a [Term],
}

/// Each instruction's place and opcode.
fn instructions(code: &[u8]) -> impl Iterator<Item = (usize, Opcode)> {
    let at = |place: usize| Some((place, *Opcode::ALL.get(usize::from(*code.get(place)?))?));
    core::iter::successors(at(0), move |&(place, opcode)| at(place + opcode.bytes()))
}

/// Each operand's kind and value. That of a label is the place that it leads to.
fn operands(code: &[u8], (place, opcode): (usize, Opcode)) -> impl Iterator<Item = (Operand, usize)> {
    opcode.operands().iter().scan(place + 1, move |next, &kind| {
        let value =
            code[*next..][..kind.bytes()].iter().fold(0, |value, &byte| value << 8 | usize::from(byte));
        *next += kind.bytes();
        Some((kind, if kind == Operand::Label { (place + value) % (1 << 24) } else { value }))
    })
}

impl Listing<'_> {
    /// The place that an operand leads to, if any.
    fn target(&self, (kind, value): (Operand, usize)) -> Option<usize> {
        match kind {
            Operand::Label => Some(value),
            Operand::Point => {
                let point = self.function.point(value)?;
                matches!(point.kind, PointKind::Try | PointKind::Catch).then_some(point.offset as usize)
            }
            _ => None,
        }
    }

    fn write_local(&self, f: &mut Formatter, index: usize) -> fmt::Result {
        let (name, arity) = (self.local)(index);
        write!(f, "{},{name},{arity}", self.module)
    }

    fn write_link(&self, f: &mut Formatter, index: usize) -> fmt::Result {
        match self.links[index].as_array() {
            Some([module, name, arity]) => write!(f, "{module},{name},{arity}"),
            None => write!(f, "{}", self.links[index]),
        }
    }

    fn write_operand(&self, f: &mut Formatter, (kind, value): (Operand, usize)) -> fmt::Result {
        match kind {
            _ if let Some(target) = self.target((kind, value)) => write!(f, "{target}"),
            Operand::Byte | Operand::Short | Operand::Label => write!(f, "{value}"),
            Operand::Term | Operand::Immediate | Operand::FarTerm => write!(f, "{}", self.terms[value]),
            Operand::Named(bif) => write!(f, "'{bif}'"),
            Operand::Link => self.write_link(f, value),
            Operand::Point => match self.function.point(value).ok_or(fmt::Error)? {
                point if point.kind == PointKind::LocalCall => self.write_local(f, point.detail.into()),
                point if point.kind == PointKind::RemoteCall => self.write_link(f, point.detail.into()),
                point => write!(f, "{}", point.arguments),
            },
        }
    }
}

impl Display for Listing<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let code = self.function.code;
        let targets = instructions(code).flat_map(|it| operands(code, it)).filter_map(|it| self.target(it));
        let mut targets = sunbeam_term::fallible::collected(targets).or(Err(fmt::Error))?;
        targets.sort_unstable();
        for instruction @ (place, opcode) in instructions(code) {
            if targets.binary_search(&place).is_ok() {
                writeln!(f, "{place}:")?;
            }
            write!(f, "  {}", opcode.mnemonic())?;
            let shown = match opcode.operands() {
                [Operand::Named(_), ..] => 1,
                _ if matches!(opcode, Opcode::NextMessage | Opcode::Wait) => 0,
                all => all.len(),
            };
            for (number, operand) in operands(code, instruction).take(shown).enumerate() {
                f.write_str(if number == 0 { "(" } else { "," })?;
                self.write_operand(f, operand)?;
            }
            if opcode == Opcode::Info {
                f.write_str("(")?;
                self.write_local(f, self.index)?;
            }
            writeln!(f, "{}", if shown > 0 || opcode == Opcode::Info { ")" } else { "" })?;
        }
        Ok(())
    }
}
