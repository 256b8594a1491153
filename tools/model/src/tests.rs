//! Each test repeats a few instructions, and compares their steady cost with the manual's.

use super::*;
use Event::*;

const NOP: u32 = 0x0100_0000;
const LDX_O0_TO_O1: u32 = 0xd25a_2000;
const LDX_O0_TO_O0: u32 = 0xd05a_2000;
const LDSW_O0_TO_O0: u32 = 0xd042_2000;
const STX_O1_TO_O0: u32 = 0xd272_2000;
const INC_O1: u32 = 0x9202_6001;
const MULX_O1: u32 = 0x924a_4009;
const UDIVX_O1: u32 = 0x926a_4009;
const MOVE_IF_EQUAL: u32 = 0x9564_7001;
const FADDD_F0: u32 = 0x81a0_0842;
const FDIVD_F2_TO_F0: u32 = 0x81a0_89c2;
/// To 16 bytes on, and marked as likely.
const BNE: u32 = 0x1268_0004;
/// To 64 bytes on.
const CALL: u32 = 0x4000_0010;
const RETL: u32 = 0x81c3_e008;
const JMP_O1: u32 = 0x81c2_6000;
const BA: u32 = 0x1068_0000;

const CODE: u64 = 0x40_0000;
const DATA: u64 = 0x81_0000;
const TURNS: u64 = 4096;

impl Model {
    fn run(&mut self, start: u64, words: &[u32], data: u64) {
        self.execute(start, &Vec::from_iter(words.iter().copied().map(Operation::decode)), &[data; 64]);
    }

    fn jump(&mut self, from: u64, to: u64) {
        self.run(from, &[BA | (to.wrapping_sub(from) / 4) as u32 & 0x7_ffff, NOP], 0);
    }

    /// One turn of a loop.
    fn turn(&mut self, body: &[u32], data: u64) {
        self.run(CODE, body, data);
        self.jump(CODE + 4 * body.len() as u64, CODE);
    }
}

/// The events of a turn, once the model has settled.
fn steady_on<const N: usize>(
    mapping: Mapping,
    events: [Event; N],
    turn: impl Fn(&mut Model, u64),
) -> [f64; N] {
    let mut model = Model::new(mapping);
    let [_, warm, end] = [(); 3].map(|()| {
        (0..TURNS).for_each(|number| turn(&mut model, number));
        model.counts()
    });
    events.map(|event| (end[event] - warm[event]) as f64 / TURNS as f64)
}

fn steady<const N: usize>(events: [Event; N], turn: impl Fn(&mut Model, u64)) -> [f64; N] {
    steady_on(Mapping::Traced { alias_bits: 1 << 31 }, events, turn)
}

fn looping<const N: usize>(events: [Event; N], body: &[u32]) -> [f64; N] {
    steady(events, |model, _| model.turn(body, DATA))
}

#[test]
fn two_integer_operations_share_a_cycle_unless_one_needs_the_other() {
    assert_eq!(looping([Instructions, Cycles], &[NOP; 7]), [9.0, 4.0]);
    assert_eq!(looping([Cycles], &[INC_O1; 8]), [8.0]);
}

#[test]
fn a_load_that_hits_is_used_after_two_cycles_or_three_with_a_sign() {
    assert_eq!(
        looping([Cycles, LoadUseStalls, DcReads, DcReadHits], &[LDX_O0_TO_O0; 4]),
        [8.0, 4.0, 4.0, 4.0]
    );
    assert_eq!(looping([Cycles], &[LDSW_O0_TO_O0; 4]), [12.0]);
}

#[test]
fn a_miss_costs_what_the_level_that_has_the_data_takes() {
    let chase = |stride| {
        steady([Cycles, DcReadHits, EcReadHits], |model, turn| {
            model.turn(&[LDX_O0_TO_O0], DATA + turn * stride)
        })
    };
    assert_eq!(chase(8), [5.0, 0.5, 0.5]);
    assert_eq!(chase(16), [8.0, 0.0, 1.0]);
    assert_eq!(chase(256), [45.0, 0.0, 0.0]);
}

#[test]
fn an_alias_is_the_same_place() {
    assert_eq!(
        steady([DcReadHits], |model, turn| model.turn(&[LDX_O0_TO_O1], DATA + (turn % 2) * (1 << 31))),
        [1.0]
    );
    assert_eq!(
        steady([DcReadHits], |model, turn| model.turn(&[LDX_O0_TO_O1], DATA + (turn % 2) * (1 << 14))),
        [0.0]
    );
}

#[test]
fn a_load_waits_for_a_store_to_the_same_bytes() {
    assert_eq!(looping([Cycles, LoadUseRawStalls], &[STX_O1_TO_O0, LDX_O0_TO_O1, INC_O1]), [12.0, 9.0]);
    let beside = steady([LoadUseRawStalls], |model, _| {
        model.run(CODE, &[STX_O1_TO_O0], DATA + 8);
        model.run(CODE + 4, &[LDX_O0_TO_O1, INC_O1], DATA);
        model.jump(CODE + 12, CODE);
    });
    assert_eq!(beside, [0.0]);
}

#[test]
fn stores_merge_fill_their_buffer_and_leave_the_d_cache_alone() {
    let fill = |stride| {
        let events = [Cycles, StoreBufferStalls, DcWriteHits, EcReferences, EcWritebacks];
        steady(events, |model, turn| model.turn(&[STX_O1_TO_O0], DATA + turn * stride))
    };
    assert_eq!(fill(8), [1.0, 0.0, 0.0, 0.5, 0.0]);
    assert_eq!(fill(16), [2.0, 1.0, 0.0, 1.0, 0.0]);
    assert_eq!(fill(256), [47.0, 46.0, 0.0, 1.0, 1.0]);
}

#[test]
fn long_operations_take_their_stated_times() {
    assert_eq!(looping([Cycles], &[MULX_O1, UDIVX_O1]), [18.0 + 68.0 + 1.0]);
    assert_eq!(looping([Cycles, FpUseStalls], &[FADDD_F0; 4]), [12.0, 8.0]);
    assert_eq!(looping([Cycles], &[FDIVD_F2_TO_F0]), [22.0]);
    assert_eq!(looping([Cycles], &[LDX_O0_TO_O1, MOVE_IF_EQUAL]), [6.0]);
}

#[test]
fn a_branch_must_go_the_other_way_twice_to_change_the_guess() {
    let branching = |period| {
        steady([MispredictStalls], |model, turn| {
            model.run(CODE, &[BNE, NOP], 0);
            model.jump(if turn % period == 0 { CODE + 8 } else { CODE + 16 }, CODE);
        })
    };
    assert_eq!([branching(1), branching(8)], [[0.0], [2.0 / 8.0]]);
}

#[test]
fn an_indirect_jump_loses_four_cycles() {
    assert_eq!(steady([Cycles, MispredictStalls], |model, _| model.run(CODE, &[JMP_O1, NOP], 0)), [5.0, 2.0]);
}

#[test]
fn the_return_stack_is_four_deep() {
    let nested = |depth| {
        steady([MispredictStalls], |model, _| {
            (0..depth).for_each(|level| model.run(CODE + 64 * level, &[CALL, NOP], 0));
            model.run(CODE + 64 * depth, &[RETL, NOP], 0);
            (1..depth).rev().for_each(|level| model.run(CODE + 64 * level + 8, &[RETL, NOP], 0));
            model.jump(CODE + 8, CODE);
        })
    };
    assert_eq!([nested(4), nested(6)], [[0.0], [4.0]]);
}

#[test]
fn the_i_cache_has_two_ways() {
    let hopping = |places| {
        let place = |turn| CODE + turn % places * 8192;
        steady([IcReferences, IcHits, EcIcHits, IcMissStalls], |model, turn| {
            model.jump(place(turn), place(turn + 1))
        })
    };
    assert_eq!([hopping(2), hopping(4)], [[1.0, 1.0, 0.0, 0.0], [1.0, 0.0, 1.0, 6.0]]);
}

#[test]
fn a_trap_and_its_return_each_flush_the_pipeline() {
    assert_eq!(steady([Cycles], |model, turn| model.run(CODE + turn % 2 * 64, &[NOP], 0)), [10.0]);
}

#[test]
fn small_pages_overflow_the_tlb() {
    let touching = |pages| {
        steady_on(Mapping::SmallPages, [Cycles], |model, turn| {
            model.turn(&[LDX_O0_TO_O0], DATA + turn % pages * (8192 + 32));
        })
    };
    assert_eq!([touching(64), touching(128)], [[2.0], [34.0]]);
}

#[test]
fn counts_do_not_depend_on_how_the_trace_is_cut() {
    let body = [LDX_O0_TO_O1, INC_O1, STX_O1_TO_O0, MULX_O1, NOP, FADDD_F0, BNE, NOP];
    let in_pieces = |size: usize| {
        steady(Event::ALL, |model, turn| {
            for (piece, words) in body.chunks(size).enumerate() {
                model.run(CODE + 4 * (piece * size) as u64, words, DATA + 24 * turn);
            }
            model.jump(if turn % 3 == 0 { CODE + 32 } else { CODE + 40 }, CODE);
        })
    };
    assert!((1..8).all(|size| in_pieces(size) == in_pieces(8)));
}
