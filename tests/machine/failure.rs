//! What a kernel that fails tells of itself, and the ways to look into one that runs.

use crate::images::build;
use crate::qemu::{Console, WITH_BREAKS, plain_qemu};
use crate::support::{Drive, Finished, Folder, assert_contains, checkout, eval, free_port, otp, sunbeam};
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

const VICTIM: &str = r#"
main() ->
    register(victim, self()),
    ets:new(stock, [named_table]),
    io:format("~w~n", [count(100000, 0)]),
    io:format("~p~n", [outer(self())]).
count(0, Sum) -> Sum;
count(N, Sum) -> count(N - 1, Sum + N).
outer(Name) -> {erlang:decode_packet(http, <<"GET / HTTP/1.1">>, []), Name}."#;

/// The victim calls it, and booting does not.
const BIF: &str = "<sunbeam_bytes::packet::Parser>::extent";
const ILLEGAL: &str = "0";
const BRANCH_TO_ITSELF: &str = "0x30800000";

/// Runs the commands, and leaves the machine running.
pub fn debug(port: u16, commands: &[&str]) -> String {
    let mut gdb = Command::new("gdb-multiarch");
    gdb.args(["-batch", "-nx", "-ex", &format!("target remote 127.0.0.1:{port}"), "-ex", "set language c"]);
    commands.iter().chain(&["detach"]).for_each(|command| _ = gdb.args(["-ex", command]));
    let Finished { stdout, stderr, .. } =
        gdb.arg(checkout("target/sparc64-sunbeam/release/sunbeam-kernel")).finish();
    stdout + &stderr
}

/// Stops in the BIF, and puts `word` in place of its next instruction.
fn plant(port: u16, word: &str, also: &[&str]) -> String {
    let (stop, patch) =
        (format!("rbreak {}$", BIF.split_once("::").unwrap().1), format!("set *(unsigned *) $pc = {word}"));
    debug(port, &[&[&*stop, "continue"], also, &[&patch]].concat())
}

/// Gives what the debugger printed, and what the command did.
fn run_planted(folder: &Folder, word: &str, also: &[&str]) -> (String, String) {
    let (port, mut command) = (free_port(), sunbeam("run"));
    command.arg(folder.module("victim", VICTIM)).args([&format!("--gdb={port}"), "--boot-arg", "watchdog=8"]);
    command
        .current_dir(folder.path())
        .env_remove("ERL_CRASH_DUMP")
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut errors, mut report) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    errors.read_line(&mut report).unwrap();
    assert_contains(&report, &format!("gdb-multiarch -ex 'target remote 127.0.0.1:{port}'"));
    let debugged = plant(port, word, also);
    errors.read_to_string(&mut report).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(70), "{debugged}\n{report}");
    (debugged, report)
}

/// As OTP's own parser reads it.
fn read_dump(folder: &Folder) -> String {
    let read = r#"{ok, _} = crashdump_viewer:start_link(), crashdump_viewer:read_file("erl_crash.dump"),
        {ok, General, []} = crashdump_viewer:general_info(), {ok, Processes, []} = crashdump_viewer:processes(),
        [Victim] = [P || P <- Processes, element(3, P) =:= "victim"],
        {ok, Details, []} = crashdump_viewer:proc_details(pid_to_list(element(2, Victim))),
        {ok, Tables, []} = crashdump_viewer:ets_tables(all), {ok, [_ | _], []} = crashdump_viewer:loaded_modules(),
        io:format("~0p~n", [{General, Details, Tables}]), halt()."#;
    otp("erl").args(["-noshell", "-eval", read]).current_dir(folder.path()).finish().output()
}

#[test]
fn a_fault_gets_a_report_and_a_dump_and_the_debugger_has_names_for_generated_code() {
    let folder = Folder::new();
    let (debugged, report) = run_planted(&folder, ILLEGAL, &["info functions victim:"]);
    assert_contains(&debugged, "victim:count/2");
    for part in [
        "kernel fault: illegal instruction (trap 0x10)",
        &format!(" {BIF} + "),
        "Vm>::take_turns",
        " ms  loaded module victim\n",
        " (victim)\n  victim:outer/1, line 11\n  victim:main/0, line 8\n",
        "the crash dump is being written to erl_crash.dump",
    ] {
        assert_contains(&report, part);
    }
    let dump = read_dump(&folder);
    ["kernel fault: illegal instruction", "Running", "victim:outer/1", "stock"]
        .iter()
        .for_each(|part| assert_contains(&dump, part));
}

#[test]
fn a_deferred_error_is_reported_with_the_error_registers() {
    // QEMU takes trap 0x32 for an `ldxa` from an address space that can only be written.
    let (_, report) = run_planted(&Folder::new(), "0xc0d80be0", &[]);
    assert_contains(&report, "data access error (trap 0x32)");
    assert_contains(&report, " or any time before, AFSR 0x0, AFAR 0x0");
}

/// QEMU never takes trap 0x63, so its vector is copied to that of a `ta`, which is planted for one execution.
#[test]
fn a_corrected_memory_error_is_logged_and_survived() {
    let (folder, port, mut command) = (Folder::new(), free_port(), sunbeam("run"));
    command.arg(folder.module("victim", VICTIM)).arg(format!("--gdb={port}"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut errors, mut log) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    errors.read_line(&mut log).unwrap();
    let vector = |trap: u32| format!("*(unsigned (*)[8]) ((char *) &sunbeam_trap_table + 32 * {trap})");
    let commands = [
        &format!("rbreak {}$", BIF.split_once("::").unwrap().1),
        "continue",
        "delete",
        "set $place = (unsigned *) $pc",
        "set $word = *$place",
        "set *$place = 0x91d02020",
        &format!("set {} = {}", vector(0x120), vector(0x63)),
        "tbreak *sunbeam_corrected_error",
        "continue",
        "set *$place = $word",
    ];
    let debugged = debug(port, &commands);
    errors.read_to_string(&mut log).unwrap();
    let finished = child.wait_with_output().unwrap();
    assert!(finished.status.success(), "{debugged}\n{log}");
    assert_contains(&log, "was corrected: 1 so far");
    assert_contains(&String::from_utf8_lossy(&finished.stdout), "{more,undefined}");
}

#[test]
fn the_watchdog_reports_an_endless_loop_in_a_bif() {
    let (_, report) = run_planted(&Folder::new(), BRANCH_TO_ITSELF, &[]);
    let first = report
        .lines()
        .find(|line| line.starts_with("watchdog: the scheduler has not run for 8 s"))
        .expect(&report);
    assert_contains(first, BIF);
    assert_contains(&report, "victim:outer/1");
}

#[test]
fn the_watchdog_leaves_a_busy_or_idle_node_alone() {
    let work = "spawn(fun Spin() -> Spin() end), timer:sleep(3000), [exit(P, kill) || P <- [lists:last(processes())]], timer:sleep(3000)";
    eval(work).args(["--boot-arg", "watchdog=2", "--counters", "instructions"]).finish().prints("");
}

#[test]
fn a_boot_argument_chooses_what_follows_a_fault() {
    let folder = Folder::new();
    folder.module("victim", VICTIM);
    build(&folder, "victim.erl -o image").finish().output();
    for (choice, sign) in [("reboot", "5000050000"), ("prompt", "EXIT")] {
        let port = free_port();
        let arguments = format!("-kernel image -append on-fault={choice} -S -gdb tcp:127.0.0.1:{port}");
        let mut console = Console::of(&mut plain_qemu(folder.path(), &arguments));
        plant(port, ILLEGAL, &[]);
        assert_contains(&console.shows("exit status 70"), BIF);
        console.shows(sign);
    }
    eval("ok").args(["--boot-arg", "on-fault=panic"]).finish().refuses(70, "takes halt, reboot or prompt");
}

#[test]
fn halting_with_a_slogan_saves_a_dump() {
    let folder = Folder::new();
    let mut command = eval(r#"register(victim, self()), halt("out of stock")"#);
    command.current_dir(folder.path()).env_remove("ERL_CRASH_DUMP").finish().exits(1);
    assert_contains(&read_dump(&folder), "out of stock");
}

#[test]
fn a_break_gives_the_menu() {
    let folder = Folder::new();
    build(&folder, "-o image").finish().output();
    let mut console = Console::of(plain_qemu(folder.path(), "-kernel image").args(WITH_BREAKS));
    console.shows("1> ");
    console.types("register(victim, spawn(fun() -> receive never -> ok end end)).\r").shows("true");
    console.sends_break().shows("(d)istribution");
    console.types("v").shows("Erlang/OTP 27");
    console.types("p").shows("Name: code_server");
    console.types("k");
    while !console.shows("(r)eturn:").rsplit("=proc:").next().unwrap().contains("Name: victim") {
        console.types("n");
    }
    console.types("kr").shows("(r)eturn:");
    console.types("{whereis(victim)}.\r").shows("{undefined}");
}
