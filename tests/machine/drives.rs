//! The IDE driver against QEMU's controller, by way of the self-test.

use crate::support::{Drive, Folder, assert_contains, sunbeam};
use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::process::Command;

const CONSENT: &str = "Sunbeam's self-test may overwrite this disk.";
const TRIAL_BYTES: u64 = 601 * 512;

fn self_test(folder: &Folder, drives: &[&str]) -> Command {
    let mut command = sunbeam("self-test");
    command.args(["--counters", "instructions", "--memory", "32"]).current_dir(folder.path());
    for drive in drives {
        command.args(["--qemu-arg", "-drive", "--qemu-arg", drive]);
    }
    command
}

fn sparse(folder: &Folder, name: &str, first_bytes: &str, size: u64) -> File {
    let file = File::options().read(true).write(true).open(folder.file(name, first_bytes)).unwrap();
    file.set_len(size).unwrap();
    file
}

/// One boot, since the self-test takes seconds.
#[test]
fn disks_are_read_and_only_those_that_consent_are_written() {
    let (folder, foreign) = (Folder::new(), "Solaris ".repeat(1 << 17));
    // The second needs addresses of 48 bits.
    let scratch = [("small", 5 << 30), ("large", 200 << 30)]
        .map(|(name, size)| (sparse(&folder, name, CONSENT, size), size));
    let foreign_file = folder.file("foreign", &foreign);
    let drives = [
        "file=small,format=raw,index=0",
        "file=foreign,format=raw,index=1",
        "media=cdrom,index=2",
        "file=large,format=raw,index=3",
    ];
    let output = self_test(&folder, &drives).finish().output();
    let lines = Vec::from_iter(output.lines().filter(|line| line.contains(" disk ")));
    let line = |unit, sectors, path, finding| {
        format!(
            "ok    disk ide{unit}           QEMU HARDDISK, {sectors} sectors, /pci@1fe,0/pci@1,1/ide@3/{path}: {finding}"
        )
    };
    let expected = [
        line(0, 10 << 20, "ide@0/disk@0", "reads and writes"),
        line(1, 2048, "ide@0/disk@1", "reads"),
        line(3, 400 << 20, "ide@1/disk@1", "reads and writes"),
    ];
    assert_eq!(lines, expected);
    // Ethernet has the IOMMU first.
    assert_contains(&output, "\nok    Ethernet");

    assert!(fs::read_to_string(foreign_file).unwrap() == foreign);
    for (file, size) in scratch {
        for start in [512, size - TRIAL_BYTES] {
            let mut bytes = vec![0; TRIAL_BYTES as usize];
            file.read_exact_at(&mut bytes, start).unwrap();
            assert!(
                bytes == Vec::from_iter((start..start + TRIAL_BYTES).step_by(8).flat_map(u64::to_be_bytes))
            );
        }
    }
}

#[test]
fn a_passing_error_is_retried_and_a_lasting_one_reported() {
    let folder = Folder::new();
    let faults =
        [("once", "write_aio", "on"), ("always", "write_aio", "off"), ("flush", "flush_to_disk", "on")];
    let drives = faults.map(|(name, event, once)| {
        sparse(&folder, name, CONSENT, 1 << 20);
        let rules = format!("[inject-error]\nevent = \"{event}\"\nerrno = \"5\"\nonce = \"{once}\"\n");
        folder.file(&format!("{name}.rules"), rules);
        format!("file=blkdebug:{name}.rules:{name},format=raw,werror=report")
    });
    let output = self_test(&folder, &drives.each_ref().map(String::as_str)).finish().exits(1).stdout;
    let findings =
        output.lines().filter(|line| line.contains(" disk ")).map(|line| line.rsplit(": ").next().unwrap());
    assert_eq!(Vec::from_iter(findings), ["reads and writes", "Failed", "Failed"]);
}
