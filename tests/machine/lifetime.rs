//! Nothing outlives the command.

use crate::support::{Folder, eval};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

/// Starts a guest that prints for ever, lets `end` loose on the command, and gives its exit status.
fn check_leaves_nothing(end: impl FnOnce(&mut Child)) -> Option<i32> {
    let temporary = Folder::new();
    let mut command = eval(r#"fun Talk() -> io:put_chars("up\n"), timer:sleep(10), Talk() end()"#);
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
