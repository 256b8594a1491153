//! What the timing of an instruction depends on, worked out once from its word.

use crate::group::Unit;
use crate::pipeline::{Cause, Resource};
use crate::timing;

const O7: Resource = Resource(15);
const I7: Resource = Resource(31);
/// The address spaces of the processor's own registers, and of devices.
const fn is_uncached_space(space: u32) -> bool {
    matches!(space, 0x15 | 0x1d | 0x40..=0x6f | 0x76 | 0x77 | 0x7f)
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Compute,
    /// Nothing else is dispatched until the result is there.
    Block,
    FloatDivide,
    Load {
        bytes: u8,
    },
    /// An atomic or a quad load, which go past the D-cache.
    ExternalLoad,
    /// A store does not wait for its data.
    Store {
        bytes: u8,
        data: Resource,
    },
    Transfer(Transfer),
}

/// Distances are in instructions.
#[derive(Clone, Copy)]
pub(crate) enum Transfer {
    Conditional { distance: i32, likely: bool },
    Always { distance: i32, links: bool },
    Indirect { returns: bool, links: bool },
}

#[derive(Clone, Copy)]
pub struct Operation {
    pub(crate) action: Action,
    pub(crate) unit: Unit,
    /// Two operands, the result's register, which must have no write pending, and a part of the processor.
    pub(crate) needs: [Resource; 4],
    pub(crate) result: Resource,
    pub(crate) latency: u8,
    pub(crate) cause: Cause,
}

impl Operation {
    pub fn decode(word: u32) -> Operation {
        let word = Word(word);
        match word.bits(30, 2) {
            0 => branch_or_sethi(word),
            1 => Operation::on(Unit::JUMP)
                .writing(O7)
                .jumping(Transfer::Always { distance: word.signed(0, 30), links: true }),
            2 => arithmetic(word),
            _ => memory(word),
        }
    }

    /// Whether the model needs the address that it reads or writes.
    pub fn has_address(&self) -> bool {
        matches!(self.action, Action::Load { .. } | Action::ExternalLoad | Action::Store { .. })
    }

    fn on(unit: Unit) -> Operation {
        let (needs, result) = ([Resource::NONE; 4], Resource::DISCARD);
        Operation { action: Action::Compute, unit, needs, result, latency: 1, cause: Cause::Other }
    }

    fn reading(mut self, operands: [Resource; 2]) -> Operation {
        self.needs[..2].copy_from_slice(&operands);
        self
    }

    fn writing(mut self, register: Resource) -> Operation {
        self.needs[2] = register;
        self.result = if register == Resource::NONE { Resource::DISCARD } else { register };
        self
    }

    fn needing(mut self, part: Resource) -> Operation {
        self.needs[3] = part;
        self
    }

    fn taking(self, latency: u8) -> Operation {
        Operation { latency, ..self }
    }

    fn doing(self, action: Action) -> Operation {
        Operation { action, ..self }
    }

    fn jumping(self, transfer: Transfer) -> Operation {
        self.doing(Action::Transfer(transfer))
    }

    fn alone_after_loads(self) -> Operation {
        Operation { unit: Unit::ALONE, ..self }.needing(Resource::ALL_LOADS)
    }
}

#[derive(Clone, Copy)]
struct Word(u32);

impl Word {
    const RD: u32 = 25;
    const RS1: u32 = 14;
    const RS2: u32 = 0;

    fn bits(self, from: u32, count: u32) -> u32 {
        self.0 >> from & ((1 << count) - 1)
    }

    fn signed(self, from: u32, count: u32) -> i32 {
        (self.0 << (32 - from - count)) as i32 >> (32 - count)
    }

    fn has_immediate(self) -> bool {
        self.bits(13, 1) == 1
    }

    fn integer(self, field: u32) -> Resource {
        Resource(self.bits(field, 5) as u8)
    }

    /// A double keeps bit 5 of its number in bit 0.
    fn float(self, field: u32, is_double: bool) -> Resource {
        let number = self.bits(field, 5) as u8;
        Resource(Resource::FLOATS + if is_double { number & !1 | (number & 1) << 5 } else { number })
    }

    fn operands(self) -> [Resource; 2] {
        [self.integer(Word::RS1), if self.has_immediate() { Resource::NONE } else { self.integer(Word::RS2) }]
    }
}

fn branch_or_sethi(word: Word) -> Operation {
    const NEVER: u32 = 0;
    const ALWAYS: u32 = 8;
    let hint = word.bits(19, 1) == 1;
    // A branch can share a group with the comparison that it tests, so integer flags are no resource.
    let (distance, likely, operand) = match word.bits(22, 3) {
        1 => (word.signed(0, 19), hint, Resource::NONE),
        2 => (word.signed(0, 22), true, Resource::NONE),
        3 => (word.signed(20, 2) << 14 | word.bits(0, 14) as i32, hint, word.integer(Word::RS1)),
        4 => return Operation::on(Unit::INTEGER).writing(word.integer(Word::RD)),
        5 => (word.signed(0, 19), hint, Resource::FLOAT_FLAGS),
        6 => (word.signed(0, 22), true, Resource::FLOAT_FLAGS),
        _ => return Operation::on(Unit::ALONE),
    };
    Operation::on(Unit::BRANCH).reading([operand, Resource::NONE]).jumping(match word.bits(25, 4) {
        NEVER => Transfer::Always { distance: 2, links: false },
        ALWAYS => Transfer::Always { distance, links: false },
        _ => Transfer::Conditional { distance, likely },
    })
}

fn arithmetic(word: Word) -> Operation {
    let (operands @ [first, second], result) = (word.operands(), word.integer(Word::RD));
    let on = |unit| Operation::on(unit).reading(operands).writing(result);
    let blocking = |cycles| on(Unit::ALONE).doing(Action::Block).taking(cycles);
    let indirect = Transfer::Indirect { returns: first == O7 || first == I7, links: result == O7 };
    let conditional_move = on(Unit::ALONE).alone_after_loads().taking(timing::CONDITIONAL_MOVE);
    match word.bits(19, 6) {
        0x00..=0x07 => on(Unit::INTEGER),
        0x10..=0x17 | 0x20..=0x23 => on(Unit::FLAGS),
        0x25..=0x27 => on(Unit::SHIFT),
        0x09..=0x0b | 0x1a | 0x1b => blocking(timing::MULTIPLY),
        0x0e | 0x0f | 0x1e | 0x1f => blocking(timing::DIVIDE_32),
        0x0d | 0x2d => blocking(timing::DIVIDE_64),
        // rd, membar, rdpr
        0x28 | 0x2a => Operation::on(Unit::ALONE).writing(result),
        0x2c => conditional_move.reading([Resource::NONE, second]),
        0x2f => conditional_move,
        // wr, saved, restored, tcc
        0x30 | 0x31 | 0x3a => Operation::on(Unit::ALONE).reading(operands),
        // flushw, wrpr, flush, done, retry
        0x2b | 0x32 | 0x3b | 0x3e => Operation::on(Unit::ALONE).alone_after_loads(),
        0x34 => float(word),
        0x35 if matches!(word.bits(5, 9), 0x51..=0x57) => {
            let operands = [Word::RS1, Word::RS2].map(|field| word.float(field, word.bits(5, 2) != 1));
            Operation::on(Unit::FLOAT_ADD).reading(operands).writing(Resource::FLOAT_FLAGS)
        }
        // fmovcc, fmovr
        0x35 => Operation::on(Unit::ALONE).alone_after_loads(),
        // VIS
        0x36 => Operation::on(Unit::FLOAT_ADD),
        0x38 => on(Unit::JUMP).jumping(indirect),
        // return
        0x39 => on(Unit::ALONE).alone_after_loads().jumping(indirect),
        // save, restore
        0x3c | 0x3d => on(Unit::ALONE).alone_after_loads(),
        // Arithmetic with the carry, and what is rarer still.
        _ => on(Unit::ALONE),
    }
}

fn float(word: Word) -> Operation {
    let code = word.bits(5, 9);
    let is_double = match code {
        0x80..=0x8f => code != 0x81,
        _ => code & 3 >= 2,
    };
    let gives_double = match code {
        0x69 | 0x81 | 0x82 | 0x88 | 0xc8 | 0xc9 => true,
        0x84 | 0xc6 | 0xd2 => false,
        _ => is_double,
    };
    let first = if matches!(code, 0x40..=0x6f) { word.float(Word::RS1, is_double) } else { Resource::NONE };
    let on = |unit| {
        Operation { cause: Cause::Float, ..Operation::on(unit) }
            .reading([first, word.float(Word::RS2, is_double)])
            .writing(word.float(Word::RD, gives_double))
    };
    match code {
        // Moves, negations and absolute values.
        0x01..=0x0b => on(Unit::FLOAT_ADD),
        // Square roots and divisions.
        0x29..=0x2b | 0x4d..=0x4f => on(Unit::FLOAT_MULTIPLY)
            .doing(Action::FloatDivide)
            .needing(Resource::FLOAT_DIVIDER)
            .taking(if is_double { timing::FLOAT_DIVIDE_DOUBLE } else { timing::FLOAT_DIVIDE_SINGLE }),
        0x49..=0x4b | 0x69 => on(Unit::FLOAT_MULTIPLY).taking(timing::FLOAT),
        _ => on(Unit::FLOAT_ADD).taking(timing::FLOAT),
    }
}

fn memory(word: Word) -> Operation {
    const ALTERNATE: u32 = 0x10;
    let (code, register) = (word.bits(19, 6), word.integer(Word::RD));
    let access = Operation::on(Unit::MEMORY).reading(word.operands()).taking(timing::LOAD);
    if code & ALTERNATE != 0 && !word.has_immediate() && is_uncached_space(word.bits(5, 8)) {
        return access.alone_after_loads();
    }
    let load =
        |bytes, to| access.doing(Action::Load { bytes }).writing(to).needing(Resource::LOAD_BUFFER_ROOM);
    let store =
        |bytes, data| access.doing(Action::Store { bytes, data }).needing(Resource::STORE_BUFFER_ROOM);
    let external = access.doing(Action::ExternalLoad).writing(register).alone_after_loads();
    match code & !ALTERNATE {
        0x00 => load(4, register),
        0x01 => load(1, register),
        0x02 => load(2, register),
        0x03 if code & ALTERNATE != 0 => external,
        0x03 => load(8, register).alone_after_loads(),
        0x04 => store(4, register),
        0x05 => store(1, register),
        0x06 => store(2, register),
        0x07 => store(8, register).alone_after_loads(),
        0x08 => load(4, register).taking(timing::SIGNED_LOAD),
        0x09 => load(1, register).taking(timing::SIGNED_LOAD),
        0x0a => load(2, register).taking(timing::SIGNED_LOAD),
        0x0b => load(8, register),
        0x0e => store(8, register),
        // ldstub, swap, cas
        0x0d | 0x0f | 0x2c | 0x2e => external,
        0x20 => load(4, word.float(Word::RD, false)),
        0x23 => load(8, word.float(Word::RD, true)),
        0x24 => store(4, word.float(Word::RD, false)),
        0x27 => store(8, word.float(Word::RD, true)),
        // prefetch, which UltraSPARC-I ignores
        0x2d => access,
        _ => access.alone_after_loads(),
    }
}
