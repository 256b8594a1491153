//! QEMU started by hand, as the manual says, with its console on our pipes.

use crate::support::{Folder, TIMEOUT, checkout};
use std::io::{BufReader, Read, Write};
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

/// Makes an escape of Ctrl-A, so the line no longer carries every byte.
pub const WITH_BREAKS: [&str; 2] = ["-set", "chardev.line.mux=on"];

/// In its own folder, a file has a name with nothing for QEMU to trip on.
pub fn plain_qemu(folder: &Path, arguments: &str) -> Command {
    let mut qemu = Command::new("timeout");
    qemu.args([
        TIMEOUT,
        "qemu-system-sparc64",
        "-M",
        "sun4u",
        "-nographic",
        "-vga",
        "none",
        "-monitor",
        "none",
    ]);
    if !arguments.contains("-nic ") {
        qemu.args(["-nic", "user,model=sunhme,restrict=on"]);
    }
    qemu.args(["-chardev", "stdio,id=line,signal=off", "-serial", "chardev:line"]);
    qemu.args(arguments.split(' '))
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    qemu
}

/// QEMU with the plugin, and with these instructions for a kernel.
pub fn running_words(folder: &Folder, program: &[u32], settings: &str) -> Command {
    let mut kernel = Vec::from_iter(program.iter().flat_map(|word| word.to_be_bytes()));
    kernel.resize(64 << 10, 0);
    folder.file("kernel", kernel);
    symlink(checkout("target/release/libsunbeam_plugin.so"), folder.path().join("plugin.so")).unwrap();
    plain_qemu(folder.path(), &format!("-kernel kernel -plugin ./plugin.so{settings}"))
}

/// Ends QEMU when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // SAFETY: no pointer is passed. `timeout` hands this signal on, which it could not do with SIGKILL.
        unsafe { libc::kill(self.0.id() as i32, libc::SIGTERM) };
        self.0.wait().unwrap();
    }
}

pub struct Console {
    qemu: Running,
    output: BufReader<ChildStdout>,
}

impl Console {
    pub fn of(qemu: &mut Command) -> Console {
        let mut qemu = Running(qemu.spawn().unwrap());
        Console { output: BufReader::new(qemu.0.stdout.take().unwrap()), qemu }
    }

    /// On a busy host, OpenBIOS can give up on a drive before QEMU has read from it. That is before any of the image runs.
    pub fn booted_from(folder: &Path, medium: &str) -> Console {
        const TRIES: usize = 3;
        for _ in 0..TRIES {
            let mut console = Console::of(&mut plain_qemu(folder, medium));
            if medium.starts_with("-kernel")
                || console.shows_either(["entry point is", "No valid state"]).0 == 0
            {
                return console;
            }
        }
        panic!("the firmware found nothing to boot with {medium}");
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.qemu.0.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// QEMU must have been given `WITH_BREAKS`.
    pub fn sends_break(&mut self) -> &mut Self {
        self.types("\x01b")
    }

    /// Gives what came up to the end of `text`.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> String {
        self.shows_either([text]).1
    }

    /// The same, and tells which came first.
    #[track_caller]
    fn shows_either<const N: usize>(&mut self, texts: [&str; N]) -> (usize, String) {
        let (mut seen, mut byte) = (Vec::new(), [0]);
        loop {
            if let Some(which) = texts.iter().position(|text| seen.ends_with(text.as_bytes())) {
                return (which, String::from_utf8_lossy(&seen).into());
            }
            assert!(
                self.output.read_exact(&mut byte).is_ok(),
                "none of {texts:?} in:\n{}",
                String::from_utf8_lossy(&seen)
            );
            seen.push(byte[0]);
        }
    }
}
