//! What boards have and QEMU's machine lacks, as far as its firmware can be made to play it.

use crate::images::build;
use crate::qemu::{Console, plain_qemu};
use crate::support::{Drive, Folder, assert_contains, eval};
use std::process::Command;

/// QEMU takes the last `-append`.
pub fn with_arguments(mut command: Command, arguments: &str) -> Command {
    command.args(["--qemu-arg", "-append", "--qemu-arg", &format!("framed disk=none {arguments}")]);
    command
}

/// Has the firmware run some Forth before it boots.
fn after_forth(mut command: Command, forth: &str) -> Command {
    command.args(["--qemu-arg", "-prom-env", "--qemu-arg", &format!("boot-command={forth} boot")]);
    command
}

#[test]
fn the_firmwares_console_is_used_if_it_is_asked_for_or_the_serial_chip_is_unknown() {
    let folder = Folder::new();
    folder.module(
        "echo",
        r#"main() -> io:format("~s~w~n", [io:get_line("? "), lists:sum(lists:seq(1, 100000))])."#,
    );
    build(&folder, "echo.erl -o image").finish().output();
    let rename = r#"boot-command=" ttya" find-device " other" device-name device-end boot"#;
    for flags in [["-append", "console=firmware"], ["-prom-env", rename]] {
        let mut console = Console::of(plain_qemu(folder.path(), "-kernel image").args(flags));
        console.shows("? ");
        console.types("hello\r").shows("5000050000");
        // With the firmware's console, the end is its prompt.
        console.shows("EXIT");
    }
}

/// Clears the first byte of the identity, and stops the clock.
const DEAD_BATTERY: &str = "0 3fd8 ioc! 80 3ff9 ioc!";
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
