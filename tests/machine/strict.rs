//! Strict mode passes Sunbeam, and catches each kind of mistake in a kernel that is planted for it.

use crate::qemu::running_words;
use crate::support::{Drive, Folder, assert_contains, eval};

const START: u32 = 0x0135_be01;
const NOP: u32 = 0x0100_0000;
/// `sethi %hi(0x40004000), %o0`, which is where the program lies.
const HERE_IN_O0: u32 = 0x1110_0010;
/// A branch over one word, after which QEMU has to translate afresh.
const NEW_BLOCK: [u32; 2] = [0x3068_0002, NOP];
const POPC: u32 = 0x9170_0009;

/// Each program ends in a `popc`, so this is the complaint about one that has no other mistake.
const NO_OTHER: &str = "popc, which the chip lacks";

#[track_caller]
fn assert_complaint(words: &[u32], complaint: &str) {
    let folder = Folder::new();
    let wait = [0x1068_0000, NOP];
    let program = [&[START, HERE_IN_O0], words, &NEW_BLOCK, &[POPC], &wait].concat();
    let finished = running_words(&folder, &program, ",strict=on").finish().exits(1);
    assert_contains(&finished.stderr, complaint);
}

#[test]
fn instructions_that_the_chip_lacks_are_caught() {
    assert_complaint(&[], NO_OTHER);
    assert_complaint(&[0x9346_0000], "a use of STICK");
    assert_complaint(&[0x93b2_0329], "VIS 2");
}

#[test]
fn a_barrier_outside_a_delay_slot_is_caught() {
    assert_complaint(&[0x8143_e040], "a membar outside");
    assert_complaint(&[0x1068_0002, 0x8143_e040], NO_OTHER);
}

#[test]
fn an_alarm_that_may_have_passed_is_caught() {
    assert_complaint(&[0xaf80_2000], "a write to TICK_CMPR");
    assert_complaint(&[0xaf80_2000, 0x8145_c000, 0x9341_0000], NO_OTHER);
}

#[test]
fn a_store_to_the_mmu_that_is_not_synchronised_is_caught() {
    let write_tag_access = [0x9610_2030, 0xc0f2_cb00];
    assert_complaint(&write_tag_access, "a store to the MMU");
    assert_complaint(&[&write_tag_access[..], &[0x1068_0002, 0x8143_e040]].concat(), NO_OTHER);
}

#[test]
fn code_that_is_not_flushed_is_caught() {
    // Copies the `nop` at 40 bytes onto itself, and runs into it.
    let copy = [0x9002_2028, 0xd202_0000, 0xd222_0000];
    let rest = [NOP, NEW_BLOCK[0], NOP, NOP];
    assert_complaint(
        &[&copy[..], &[NOP, NOP], &rest].concat(),
        "at 0x40004028, code that was written and not flushed",
    );
    assert_complaint(&[&copy[..], &[0xc00a_0000, 0x81da_0000], &rest].concat(), NO_OTHER);
}

#[test]
fn a_cache_alias_is_caught() {
    // Maps the program's first page at another address too, and loads through both.
    let load_through = |address: u32| {
        let entry = [0x1320_0000, 0x932a_7020, 0x1500_1010, 0x9212_400a, 0x9212_6036];
        let map = [0x1500_0000 | address >> 10, 0x9610_2030, 0xd4f2_cb00, 0xd2f0_0b80];
        [&entry[..], &map, &[0x1068_0002, 0x8143_e040, 0xd802_0000, 0xd802_8000]].concat()
    };
    assert_complaint(&load_through(0x5000_2000), "a cache alias: 0x50002000");
    assert_complaint(&load_through(0x5000_4000), NO_OTHER);
}

#[test]
fn compiling_patching_tasks_and_timers_pass() {
    let work = r#"{ok, M, Beam} = compile:forms([{attribute, 1, module, m}]), {module, M} = code:load_binary(M, "", Beam),
        timer:sleep(5), Zipped = zlib:zip(binary:copy(<<"ab">>, 500000)),
        {_, #{}} = sunbeam_perf:measure(fun() -> lists:seq(1, 1000) end, [instructions], #{phases => true}),
        io:write({byte_size(zlib:unzip(Zipped)), 5.0e-324 * 3})"#;
    let flags = ["--strict", "--engine", "native", "--counters", "instructions", "--", "+check"];
    eval(work).args(flags).finish().prints("{1000000,1.5e-323}");
}
