//! Which instructions can be dispatched in one cycle.
//!
//! A group is a word of small counters. An instruction may join if certain bits are clear, and then adds to
//! the counters.

/// Instructions, in three bits. Four fill the group.
const SIZE: u16 = 1;
/// The same plus one, so that this fills at three: only a branch or a floating-point operation can be fourth.
const EARLY_SIZE: u16 = 1 << 3;
/// Integer operations, in two bits. One that sets flags counts twice, since none may follow it.
const INTEGERS: u16 = 1 << 6;
const MEMORY: u16 = 1 << 8;
const BRANCH: u16 = 1 << 9;
const FLOAT_ADD: u16 = 1 << 10;
const FLOAT_MULTIPLY: u16 = 1 << 11;

const NOT_EMPTY: u16 = 7 * SIZE;
const FULL: u16 = 4 * SIZE;
const HAS_THREE: u16 = 4 * EARLY_SIZE;
const HAS_INTEGER: u16 = 3 * INTEGERS;
const INTEGERS_FULL: u16 = 2 * INTEGERS;

/// What an instruction needs of its group.
#[derive(Clone, Copy)]
pub struct Unit {
    adds: u16,
    kept_out_by: u16,
}

impl Unit {
    pub const INTEGER: Unit = Unit::new(INTEGERS, HAS_THREE | INTEGERS_FULL);
    pub const SHIFT: Unit = Unit::new(INTEGERS, HAS_THREE | HAS_INTEGER);
    pub const FLAGS: Unit = Unit::new(2 * INTEGERS, HAS_THREE | INTEGERS_FULL);
    pub const MEMORY: Unit = Unit::new(MEMORY, HAS_THREE | MEMORY);
    pub const BRANCH: Unit = Unit::new(BRANCH, BRANCH);
    /// `call` and `jmpl` start a group, and write their address through the unit that sets flags.
    pub const JUMP: Unit = Unit::new(BRANCH + 2 * INTEGERS, NOT_EMPTY);
    pub const FLOAT_ADD: Unit = Unit::new(FLOAT_ADD, FLOAT_ADD);
    pub const FLOAT_MULTIPLY: Unit = Unit::new(FLOAT_MULTIPLY, FLOAT_MULTIPLY);
    pub const ALONE: Unit = Unit::new(FULL - SIZE, NOT_EMPTY);

    const fn new(adds: u16, kept_out_by: u16) -> Unit {
        Unit { adds: adds + SIZE + EARLY_SIZE, kept_out_by: kept_out_by | FULL }
    }
}

#[derive(Clone, Copy)]
pub struct Group(u16);

impl Group {
    pub const EMPTY: Group = Group(EARLY_SIZE);
    pub const CLOSED: Group = Group(FULL);

    #[inline]
    pub fn admits(self, unit: Unit) -> bool {
        self.0 & unit.kept_out_by == 0
    }

    #[inline]
    pub fn with(self, unit: Unit) -> Group {
        Group(self.0 + unit.adds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(units: &[Unit]) -> bool {
        units
            .iter()
            .try_fold(Group::EMPTY, |group, &unit| group.admits(unit).then(|| group.with(unit)))
            .is_some()
    }

    #[test]
    fn only_a_branch_or_a_float_is_fourth() {
        assert!(fit(&[Unit::INTEGER, Unit::INTEGER, Unit::MEMORY, Unit::BRANCH]));
        assert!(fit(&[Unit::INTEGER, Unit::BRANCH, Unit::FLOAT_ADD, Unit::FLOAT_MULTIPLY]));
        assert!(!fit(&[Unit::INTEGER, Unit::INTEGER, Unit::BRANCH, Unit::MEMORY]));
        assert!(!fit(&[Unit::INTEGER, Unit::INTEGER, Unit::MEMORY, Unit::BRANCH, Unit::FLOAT_ADD]));
    }

    #[test]
    fn a_shift_comes_first_and_flags_come_last() {
        assert!(fit(&[Unit::SHIFT, Unit::INTEGER]) && fit(&[Unit::SHIFT, Unit::FLAGS]));
        assert!(!fit(&[Unit::INTEGER, Unit::SHIFT]) && !fit(&[Unit::FLAGS, Unit::INTEGER]));
        assert!(!fit(&[Unit::INTEGER; 3]) && !fit(&[Unit::MEMORY; 2]));
    }

    #[test]
    fn some_instructions_start_a_group_or_fill_it() {
        assert!(fit(&[Unit::JUMP, Unit::MEMORY]) && !fit(&[Unit::MEMORY, Unit::JUMP]));
        assert!(!fit(&[Unit::ALONE, Unit::BRANCH]) && !fit(&[Unit::BRANCH, Unit::ALONE]));
    }
}
