//! `--serial`, with QEMU for a board behind a pseudo-terminal that carries 9600 baud.

use crate::images::build;
use crate::qemu::{Running, plain_qemu};
use crate::support::{Drive, Folder, TIMEOUT, assert_contains, bare_sunbeam, checkout};
use crate::terminal::{Session, pseudo_terminal};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::Duration;

/// Ten bits.
const BYTE_TIME: Duration = Duration::from_micros(1042);

struct Board {
    _qemu: Running,
    /// Keeps the line up between commands.
    _line: File,
    device: PathBuf,
}

fn pace(mut from: impl Read + Send + 'static, mut to: impl Write + Send + 'static) {
    thread::spawn(move || {
        let mut bytes = [0; 8];
        while let Ok(length @ 1..) = from.read(&mut bytes) {
            thread::sleep(BYTE_TIME * length as u32);
            _ = to.write_all(&bytes[..length]);
        }
    });
}

impl Board {
    /// It has no boot argument. The plugin stands in for the processor's counters.
    fn boot(folder: &Folder) -> Board {
        symlink(checkout("target/release/libsunbeam_plugin.so"), folder.path().join("plugin.so")).unwrap();
        let counters = "-plugin ./plugin.so,counters=trap -icount shift=3,sleep=off";
        let mut qemu = plain_qemu(folder.path(), &format!("-kernel image {counters}")).spawn().unwrap();
        let (mut output, mut seen) = (qemu.stdout.take().unwrap(), Vec::new());
        while !seen.ends_with(b"1> ") {
            seen.push(0);
            output.read_exact(seen.last_chunk_mut::<1>().unwrap()).unwrap();
        }
        let (board, line) = pseudo_terminal();
        Command::new("stty").args(["raw", "-echo"]).stdin(line.try_clone().unwrap()).finish().output();
        pace(board.try_clone().unwrap(), qemu.stdin.take().unwrap());
        pace(output, board);
        let device = fs::read_link(format!("/proc/self/fd/{}", line.as_raw_fd())).unwrap();
        Board { _qemu: Running(qemu), _line: line, device }
    }

    fn command(&self, subcommand: &str) -> Command {
        let mut command = bare_sunbeam(subcommand);
        command.args(["--timeout", TIMEOUT, "--isolated", "--serial"]).arg(&self.device);
        command
    }
}

#[test]
fn a_running_image_is_tested_measured_and_talked_to() {
    let folder = Folder::new();
    build(&folder, "--app eunit -o image").finish().output();
    let (board, junit) = (Board::boot(&folder), folder.path().join("results.xml"));

    let module = |total| folder.module("till", &format!("total() -> {total}. total_test() -> 42 = total()."));
    let failed =
        board.command("test").arg(module("lists:sum([41])")).arg("--junit").arg(&junit).finish().exits(1);
    assert_contains(&failed.stdout, "{badmatch,41}");
    assert_contains(&fs::read_to_string(junit).unwrap(), "<failure");
    let till = module("lists:sum([40, 2])");
    assert_contains(&board.command("test").arg(&till).finish().output(), "Test passed");

    let mut perf = board.command("perf");
    perf.arg(&till).args([
        "--json",
        "--events",
        "dc_reads",
        "--eval",
        "[till:total() || _ <- lists:seq(1, 1000)]",
    ]);
    let report = perf.finish().output();
    for event in ["instructions", "cycles", "dc_reads"] {
        let count =
            report.split(&format!("\"{event}\": ")).nth(1).and_then(|rest| rest.split([',', '\n']).next());
        assert!(count.unwrap().parse::<u64>().unwrap() > 1000, "{report}");
    }

    let lines =
        board.command("shell").input("io:format(\"~ts~n\", [\"é\"]), till:total() + 1.\n").finish().output();
    assert_contains(&lines, "é\n43\n");

    // A host that is killed leaves the machine ready for the next.
    Session::start(&mut board.command("shell")).sees("Attached").types("till\ttotal() * 2.\r").sees("84");
    board.command("run").args(["--eval", "io:write(till:total())"]).finish().prints("42");
}

#[test]
fn a_silent_line_and_flags_for_qemu_are_refused() {
    let (_board, line) = pseudo_terminal();
    let device = fs::read_link(format!("/proc/self/fd/{}", line.as_raw_fd())).unwrap();
    let on_the_line =
        |flags: &[&str]| bare_sunbeam("shell").arg("--serial").arg(&device).args(flags).finish();
    on_the_line(&["--timeout", "0.5"]).refuses(124, "timed out");
    assert_contains(&on_the_line(&["--memory", "64"]).exits(2).stderr, "cannot be used with");
    bare_sunbeam("shell").args(["--serial", "/nonesuch"]).finish().refuses(1, "/nonesuch: No such file");
}
