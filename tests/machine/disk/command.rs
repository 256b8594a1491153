//! `sunbeam disk`.

use super::on_disk;
use crate::support::{Drive, Finished, Folder, assert_contains, bare_sunbeam, checkout, eval};
use flate2::read::GzDecoder;
use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::{FileExt, PermissionsExt};

pub fn disk(folder: &Folder, words: &str) -> Finished {
    bare_sunbeam("disk").current_dir(folder.path()).args(words.split(' ')).finish()
}

#[test]
fn the_host_and_the_guest_see_the_same_files() {
    let folder = Folder::files(&[("in/été/a b", "one\r\n"), ("in/gone", "")]);
    for (path, mode) in [("in", 0o750), ("in/été", 0o755), ("in/été/a b", 0o600)] {
        fs::set_permissions(folder.path().join(path), Permissions::from_mode(mode)).unwrap();
    }
    disk(&folder, "put a.disk in /data").prints("");
    disk(&folder, "rm a.disk /data/gone").prints("");
    let program = r#"{ok, Text} = file:read_file("/data/été/a b"), ok = file:write_file("\e[2J", [Text, "two"]),
        ok = file:change_mode("\e[2J", 0), ok = file:make_symlink("/data", "link"), ok = file:write_file("/tmp/scratch", "")"#;
    on_disk(eval(program), &folder).finish().prints("");
    disk(&folder, "ls a.disk").prints(
        "d 0750            0 /data\n\
         d 0755            0 /data/été\n\
         - 0600            5 /data/été/a b\n\
         d 0755            0 /home\n\
         - 0000            8 /home/\\u{1b}[2J\n\
         l 0777            0 /home/link -> /data\n",
    );
    disk(&folder, "get a.disk \x1b[2J").prints("one\r\ntwo");
    disk(&folder, "get a.disk /data out").prints("");
    assert_eq!(fs::read(folder.path().join("out/été/a b")).unwrap(), b"one\r\n");
    disk(&folder, "get a.disk /data out").refuses(1, "out: File exists");
    disk(&folder, "get a.disk nothing").refuses(1, "/home/nothing: no such file");
    disk(&folder, "check a.disk").prints("sound: 2 files, 13 bytes\n");
}

#[test]
fn damage_is_found_and_named() {
    let folder = Folder::files(&[("note", "a text to look for")]);
    let file = File::create_new(folder.path().join("a.disk")).unwrap();
    file.set_len(16 << 20).unwrap();
    disk(&folder, "put a.disk note").prints("");
    let contents = || fs::read(folder.path().join("a.disk")).unwrap();
    let sector = contents().chunks(512).position(|sector| sector.starts_with(b"a text")).unwrap() as u64;
    file.write_all_at(b"A", sector * 512).unwrap();
    assert_contains(&disk(&folder, "check a.disk").exits(1).stderr, "/home/note: the file is damaged\n");

    // All but the label and the volume's header.
    let start = contents().chunks(512).position(|sector| sector.starts_with(b"SUNFILES")).unwrap() as u64;
    file.write_all_at(&vec![1; (sector - start) as usize * 512], start * 512).unwrap();
    let before = contents();
    disk(&folder, "check a.disk").refuses(1, "a.disk: the index of files is damaged");
    disk(&folder, "put a.disk note").refuses(1, "a.disk: the index of files is damaged");
    on_disk(eval("ok"), &folder).finish().refuses(70, "the index of files is damaged");
    assert!(contents() == before);
}

#[test]
fn another_file_is_left_alone() {
    let folder = Folder::files(&[("a.disk", &"Dear reader,\n".repeat(100_000))]);
    on_disk(eval("ok"), &folder).finish().refuses(1, "a.disk: it is no disk of Sunbeam's");
    disk(&folder, "put a.disk a.disk").refuses(1, "a.disk: it is no disk of Sunbeam's");
    disk(&folder, "check missing").refuses(1, "missing: No such file");
    assert_eq!(fs::read_to_string(folder.path().join("a.disk")).unwrap(), "Dear reader,\n".repeat(100_000));
}

/// It was made by `sunbeam disk put`, and must open in every later release.
#[test]
fn a_disk_of_format_1_opens() {
    let (folder, mut bytes) = (Folder::new(), Vec::new());
    GzDecoder::new(File::open(checkout("tests/disk/format_1.disk.gz")).unwrap())
        .read_to_end(&mut bytes)
        .unwrap();
    folder.file("a.disk", bytes);
    disk(&folder, "ls a.disk /old")
        .prints("l 0777            0 /old/link -> long\n- 0640        48894 /old/long\n");
    disk(&folder, "put a.disk /dev/null empty").prints("");
    disk(&folder, "get a.disk /old/link")
        .prints(&String::from_iter((1..=10_000).map(|number| format!("{number}\n"))));
}
