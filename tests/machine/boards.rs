//! What boards have and QEMU's machine lacks, as far as its firmware can be made to play it.

use crate::support::{Drive, assert_contains, eval};
use std::process::Command;

/// QEMU takes the last `-append`.
pub fn with_arguments(mut command: Command, arguments: &str) -> Command {
    command.args(["--qemu-arg", "-append", "--qemu-arg", &format!("framed {arguments}")]);
    command
}

/// Has the firmware run some Forth before it boots.
fn after_forth(mut command: Command, forth: &str) -> Command {
    command.args(["--qemu-arg", "-prom-env", "--qemu-arg", &format!("boot-command={forth} boot")]);
    command
}

const ECHO: &str =
    r#"Line = io:get_line(""), timer:sleep(50), io:format("~s~w", [Line, lists:sum(lists:seq(1, 100000))])"#;

#[test]
fn the_firmwares_console_can_be_asked_for() {
    with_arguments(eval(ECHO), "console=firmware").input("hello\n").finish().prints("hello\n5000050000");
}

#[test]
fn the_firmwares_console_stands_in_for_an_unknown_serial_chip() {
    let rename = r#"" ttya" find-device " other" device-name device-end"#;
    let finished = after_forth(eval(ECHO), rename).args(["--log", "info"]).input("hello\n").finish().exits(0);
    assert_eq!(finished.stdout, "hello\n5000050000");
    assert_contains(&finished.stderr, "serial: None");
}

/// Clears the first byte of the identity, and stops the clock.
const DEAD_BATTERY: &str = "0 1fe02003fd8 15 spacec! 80 1fe02003ff9 15 spacec!";
const IDENTITY: &str = r#"{ok, Interfaces} = inet:getifaddrs(), {Date, {Hour, _, _}} = calendar:universal_time(),
    io:write({Date, Hour, [A || {_, Options} <- Interfaces, {hwaddr, A} <- Options, A /= [0,0,0,0,0,0]]})"#;

#[test]
fn a_dead_battery_is_warned_of() {
    let finished = after_forth(eval(IDENTITY), DEAD_BATTERY).finish().exits(0);
    assert_contains(&finished.stdout, "{{1970,1,1},0,");
    for words in ["battery may be dead", " mac=", " time="] {
        assert_contains(&finished.stderr, words);
    }
}

#[test]
fn boot_arguments_stand_in_for_a_dead_battery() {
    let command = with_arguments(eval(IDENTITY), "ip=dhcp mac=8:0:20:a:b:c time=2031-04-05T06:07");
    after_forth(command, DEAD_BATTERY).finish().prints("{{2031,4,5},6,[[8,0,32,10,11,12]]}");
}

#[test]
fn a_wrong_time_or_address_is_refused() {
    with_arguments(eval("ok"), "time=noon").finish().refuses(70, "time=noon is not like time=2026-");
    with_arguments(eval("ok"), "mac=1:2").finish().refuses(70, "mac=1:2 is not like mac=8:0:");
}
