//! The operations that the bit syntax becomes.

use alloc::vec::Vec;

use sunbeam_beam::{MatchCommand, Opcode, Operand};
use sunbeam_term::bits::matching::Flags;

use super::emitter::Target;
use super::table::PENDING;
use super::{Translator, scratch};
use crate::emulator::ops::bits::*;
use crate::machine::{K, Place, Value, X};

/// The most bits that always make a small integer.
const SMALL_BITS: u64 = 59;

impl Translator<'_> {
    pub(super) fn bit_syntax(&mut self, opcode: Opcode, operands: &[Operand]) {
        use Opcode::*;
        let flags = sunbeam_code::numbered_flags;
        match (opcode, operands) {
            (BsStartMatch3, &[fail, from, _, to]) | (BsStartMatch4, &[fail, _, from, to]) => {
                let (target, from) = (self.target(fail), self.in_x(from, 0));
                self.through_x(to, |this, to| {
                    this.out.branch(target, StartMatch { fail: PENDING, from, to })
                });
            }
            (BsMatch, &[fail, matcher, commands]) => {
                let (module, target, matcher) = (self.module, self.target(fail), self.in_x(matcher, 0));
                self.match_commands(
                    target,
                    matcher,
                    module.match_commands(self.body.list(commands)).collect(),
                );
            }
            (BsGetInteger2, &[fail, matcher, _, size, unit, options, to]) => {
                self.take(fail, matcher, Read::Integer(flags(options)), size, unit, Some(to));
            }
            (BsGetFloat2, &[fail, matcher, _, size, unit, options, to]) => {
                self.take(fail, matcher, Read::Float(flags(options)), size, unit, Some(to));
            }
            (BsGetBinary2, &[fail, matcher, _, size, unit, _, to]) => {
                self.take(fail, matcher, Read::Bits, size, unit, Some(to))
            }
            (BsSkipBits2, &[fail, matcher, size, unit, _]) => {
                self.take(fail, matcher, Read::Nothing, size, unit, None)
            }
            (
                BsGetUtf8 | BsSkipUtf8 | BsGetUtf16 | BsSkipUtf16 | BsGetUtf32 | BsSkipUtf32,
                &[fail, matcher, _, options, ref to @ ..],
            ) => {
                let encoding = match opcode {
                    BsGetUtf8 | BsSkipUtf8 => Encoding::Utf8,
                    BsGetUtf16 | BsSkipUtf16 => Encoding::Utf16(flags(options)),
                    _ => Encoding::Utf32(flags(options)),
                };
                let (target, matcher) = (self.target(fail), self.in_x(matcher, 0));
                self.maybe_store(to.first().copied(), |this, to| {
                    this.out.branch(target, TakeCharacter { fail: PENDING, matcher, to, encoding });
                });
            }
            (BsMatchString, &[fail, matcher, bits, offset]) => {
                let (matcher, bits) = (self.in_x(matcher, 0), bits.index());
                let bytes = self.string(offset.index(), bits.div_ceil(8));
                self.out.branch(self.target(fail), TakeString { fail: PENDING, matcher, bits, bytes });
            }
            (BsTestTail2, &[fail, matcher, bits]) => {
                let matcher = self.in_x(matcher, 0);
                self.out
                    .branch(self.target(fail), EnsureExactly { fail: PENDING, matcher, bits: bits.index() });
            }
            (BsTestUnit, &[fail, matcher, unit]) => {
                let matcher = self.in_x(matcher, 0);
                self.ensure_at_least(self.target(fail), matcher, 0, unit.index());
            }
            (BsGetTail, &[matcher, to, _]) => {
                let matcher = self.in_x(matcher, 0);
                self.through_x(to, |this, to| this.out.op(GetRest { matcher, to }));
            }
            (BsGetPosition, &[matcher, to, _]) => {
                let (matcher, to) = (self.in_x(matcher, 0), self.place(to));
                specialise!([to: Place] self.out.op(GetPosition { matcher, to }));
            }
            (BsSetPosition, &[matcher, position]) => {
                let (matcher, position) = (self.in_x(matcher, 0), self.value(position));
                specialise!([position: Value] self.out.op(SetPosition { matcher, position }));
            }
            (BsInitWritable, _) => self.out.op(InitWritable {}),
            (BsCreateBin, &[fail, need, live, _, to, segments]) => {
                self.construct(fail, need, live, to, segments)
            }
            _ => self.old_bit_syntax(opcode, operands),
        }
    }

    fn maybe_store(&mut self, to: Option<Operand>, emit: impl FnOnce(&mut Self, X)) {
        match to {
            Some(to) => self.through_x(to, emit),
            None => emit(self, scratch(2)),
        }
    }

    fn take(
        &mut self,
        fail: Operand,
        matcher: Operand,
        read: Read,
        size: Operand,
        unit: Operand,
        to: Option<Operand>,
    ) {
        let (target, matcher) = (self.target(fail), self.in_x(matcher, 0));
        let (size, unit) = (self.value(size), unit.index() as u16);
        self.maybe_store(to, |this, to| {
            this.out.branch(target, Take { fail: PENDING, matcher, to, unit, read, size })
        });
    }

    fn ensure_at_least(&mut self, target: Target, matcher: X, bits: usize, unit: usize) {
        if unit == 8 && bits.is_multiple_of(8) {
            return self.out.branch(target, EnsureBytes { fail: PENDING, matcher, bits });
        }
        self.out.branch(target, EnsureAtLeast { fail: PENDING, matcher, bits });
        if unit > 1 {
            self.out.branch(target, EnsureUnit { fail: PENDING, matcher, bits, unit });
        }
    }

    fn match_commands(&mut self, target: Target, mut matcher: X, commands: Vec<MatchCommand>) {
        let stored = |command: &MatchCommand| match *command {
            MatchCommand::Integer { target, .. }
            | MatchCommand::Binary { target, .. }
            | MatchCommand::GetTail { target, .. } => Some(target),
            _ => None,
        };
        let earlier = &commands[..commands.len().saturating_sub(1)];
        if earlier.iter().filter_map(stored).any(|to| self.place(to) == Place::X(matcher)) {
            matcher = self.move_to(scratch(0), Value::X(matcher));
        }
        let mut consumed = 0;
        for command in commands {
            let taken = self.match_command(target, matcher, command, consumed);
            consumed = taken.saturating_add(consumed);
        }
    }

    /// Returns how many bits it consumes.
    fn match_command(&mut self, target: Target, matcher: X, command: MatchCommand, consumed: u64) -> u64 {
        match command {
            MatchCommand::Binary { bits, target: to, .. } => {
                self.through_x(to, |this, to| this.out.branch(target, fixed(matcher, Read::Bits, bits, to)));
                bits
            }
            MatchCommand::Integer { flags, bits, target: to, .. } => {
                self.integer(target, matcher, flags, bits, to)
            }
            MatchCommand::EnsureAtLeast { bits, unit } => {
                self.ensure_at_least(target, matcher, bits as usize, unit as usize);
                0
            }
            MatchCommand::EnsureExactly { bits } => {
                self.out.branch(target, EnsureExactly { fail: PENDING, matcher, bits: bits as usize });
                0
            }
            MatchCommand::GetTail { target: to, .. } => {
                self.through_x(to, |this, to| this.out.op(GetRest { matcher, to }));
                0
            }
            MatchCommand::Skip { bits } => {
                self.out.op(Advance { matcher, bits: bits as usize });
                bits
            }
            MatchCommand::Equal { bits, value } => {
                let rewind = consumed.saturating_add(bits) as usize;
                self.out
                    .branch(target, TakeEqual { fail: PENDING, matcher, bits: bits as u8, value, rewind });
                bits
            }
        }
    }

    fn integer(&mut self, target: Target, matcher: X, flags: Operand, bits: u64, to: Operand) -> u64 {
        let flags @ Flags { little, signed } = self.module.listed_flags(flags);
        self.through_x(to, |this, to| match bits {
            8 if !signed => this.out.op(TakeByte { matcher, to }),
            1..=SMALL_BITS if !little && !signed => this.out.op(TakeSmall { matcher, to, bits: bits as u8 }),
            _ => this.out.branch(target, fixed(matcher, Read::Integer(flags), bits, to)),
        });
        bits
    }

    fn construct(&mut self, fail: Operand, need: Operand, live: Operand, to: Operand, segments: Operand) {
        // SAFETY: threaded code is freed with its module.
        let (segments, operands) = unsafe { self.module.segments(self.body.list(segments)) };
        let operands = operands.into_iter().map(|operand| self.value(operand)).collect();
        let (segments, operands, place) = (self.keep(segments), self.keep(operands), self.place(to));
        let construct = Construct { fail: PENDING, live: live.index() as u16, to: place, segments, operands };
        self.out.branch(self.target(fail), construct);
        self.reserve(need);
    }

    /// The registers between the live ones and a new bitstring are dead, so there must be no collection.
    pub(super) fn reserve(&mut self, need: Operand) {
        if let Operand::Allocation { words, floats, funs } = need
            && let words @ 1.. = words + 2 * (floats + funs)
        {
            self.out.op(crate::emulator::ops::data::Reserve { words });
        }
    }
}

fn fixed(matcher: X, read: Read, bits: u64, to: X) -> Take {
    let size = Value::K(K((bits.min(u32::MAX.into()) as usize).into()));
    Take { fail: PENDING, matcher, to, unit: 1, read, size }
}
