//! Every run starts, and nothing outlives the command.

use crate::qemu::{Console, running_words};
use crate::support::{Drive, Folder, eval};
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

/// Starts a guest that prints for ever, lets `end` loose on the command, and gives its exit status.
fn check_leaves_nothing(end: impl FnOnce(&mut Child)) -> Option<i32> {
    let temporary = Folder::new();
    let mut command = eval(r#"fun Talk() -> io:put_chars("up\n"), timer:sleep(10), Talk() end()"#);
    // SAFETY: `signal` may be called after a fork. Tests that run in a shell's background inherit an ignored Ctrl-C.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        })
    };
    let mut sunbeam = command.env("TMPDIR", temporary.path()).stdout(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(sunbeam.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(), "up");
    let qemu = child_of(sunbeam.id());

    end(&mut sunbeam);
    let status = sunbeam.wait().unwrap();
    let is_gone = |_| {
        sleep(Duration::from_millis(50));
        state_and_parent(&qemu).is_none_or(|(state, _)| state == "Z")
    };
    assert!((0..200).any(is_gone), "QEMU is still running as process {qemu}");
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    status.code()
}

fn child_of(parent: u32) -> String {
    let mut processes =
        fs::read_dir("/proc").unwrap().filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    processes.find(|process| state_and_parent(process).is_some_and(|(_, found)| found == parent)).unwrap()
}

fn state_and_parent(process: &str) -> Option<(String, u32)> {
    let status = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let mut fields = status.rsplit_once(')')?.1.split_whitespace();
    Some((fields.next()?.into(), fields.next()?.parse().ok()?))
}

#[test]
fn killing_the_command_ends_qemu() {
    assert_eq!(check_leaves_nothing(|sunbeam| sunbeam.kill().unwrap()), None);
}

#[test]
fn closing_the_output_ends_the_command_and_qemu() {
    assert_eq!(check_leaves_nothing(|sunbeam| drop(sunbeam.stdout.take())), Some(141));
}

#[test]
fn ctrl_c_ends_the_command_and_qemu() {
    assert_eq!(check_leaves_nothing(|sunbeam| signal(sunbeam.id(), libc::SIGINT)), None);
}

#[test]
fn killing_qemu_ends_the_command() {
    assert_eq!(
        check_leaves_nothing(|sunbeam| signal(child_of(sunbeam.id()).parse().unwrap(), libc::SIGKILL)),
        Some(1)
    );
}

fn signal(process: u32, signal: i32) {
    // SAFETY: no pointer is passed.
    assert_eq!(unsafe { libc::kill(process as i32, signal) }, 0);
}

/// `make boots` asks for more.
#[test]
fn twenty_runs_at_once_each_give_their_own_status_and_leave_nothing() {
    let (temporary, boots) =
        (Folder::new(), std::env::var("BOOTS").map_or(20, |boots| boots.parse().unwrap()));
    std::thread::scope(|scope| {
        for first in 0..20 {
            let folder = temporary.path();
            scope.spawn(move || {
                for status in (first..boots).step_by(20) {
                    let finished =
                        eval(&format!("io:write({status}), halt({status})")).env("TMPDIR", folder).finish();
                    assert_eq!(finished.exits(status).stdout, status.to_string());
                }
            });
        }
    });
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}

#[test]
fn the_firmware_gets_past_a_timer_interrupt_above_trap_level_0() {
    let program = [
        0x8d90_2016, // wrpr 0x16, %pstate
        0x9190_2000, // wrpr 0, %pil
        0x8f90_2001, // wrpr 1, %tl
        0xa980_2001, // wr 1, %set_softint
        0x3068_0002, // ba,a over a word, since QEMU takes interrupts between blocks
        0x0100_0000, // nop
        0x8f90_2000, // wrpr 0, %tl
        0x0000_0000, // unimp, which the firmware reports
    ];
    let folder = Folder::new();
    Console::of(&mut running_words(&folder, &program, "")).shows("PC = 0x000000004000401c");
}
