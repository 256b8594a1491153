//! The disk's files beside the image's.

use sunbeam_platform::{Errno, FileSystem};
use sunbeam_ramfs::SetAside;

use crate::{disk, image, mount, text, try_mount, write};

#[test]
fn mounting_and_reading_write_nothing() {
    let (disk, image) = (disk(16), image(&[]));
    let mut files = mount(&disk, image);
    write(&mut files, "/tmp/scratch", 0, b"gone").and(files.settle()).unwrap();
    assert_eq!(disk.counts().writes, 0);

    write(&mut files, "kept", 0, b"kept").and(files.settle()).unwrap();
    let disk = disk.after_power_cut(0);
    let mut files = mount(&disk, image);
    assert_eq!(
        (text(&mut files, "kept"), text(&mut files, "/tmp/scratch")),
        (Ok("kept".into()), Err(Errno::NoEntry))
    );
    files.settle().unwrap();
    assert_eq!((disk.counts().writes, disk.counts().flushes), (0, 0));
}

#[test]
fn a_change_is_committed_a_second_later() {
    let (disk, image) = (disk(16), image(&[]));
    let mut files = mount(&disk, image);
    write(&mut files, "log", 0, b"line").unwrap();
    assert_eq!((files.poll(5).due, disk.counts().writes), (Some(1_000_000_005), 0));
    assert_eq!(files.poll(1_000_000_005).due, None);
    assert_eq!(text(&mut mount(&disk.after_power_cut(0), image), "log"), Ok("line".into()));
}

#[test]
fn a_copy_hides_only_the_file_that_it_was_made_from() {
    let old = image(&[("/home/edited", "one"), ("/home/removed", "one"), ("/lib/a/b", "one")]);
    let new = image(&[
        ("/home/edited", "two"),
        ("/home/removed", "two"),
        ("/lib/a/b", "one"),
        ("/home/made", "two"),
    ]);
    let disk = disk(16);
    let mut files = mount(&disk, old);
    write(&mut files, "edited", 3, b" more").and(write(&mut files, "made", 0, b"mine")).unwrap();
    files.remove_file(b"removed").and(files.rename(b"/lib/a", b"/lib/moved")).and(files.settle()).unwrap();

    let mut files = mount(&disk, old);
    assert_eq!(text(&mut files, "edited"), Ok("one more".into()));
    assert_eq!(files.list(b".").unwrap(), [&b"edited"[..], b"made"]);
    assert_eq!(files.list(b"/lib").unwrap(), [b"moved"]);

    let (mut files, set_aside) = try_mount(&disk, new).unwrap();
    let aside = |name: &str| SetAside {
        path: format!("/home/{name}").into(),
        new_name: format!("{name}.disk-old").into(),
    };
    assert_eq!(set_aside, [aside("edited"), aside("made")]);
    write(&mut files, "other", 0, b"").and(files.settle()).unwrap();
    let (mut files, set_aside) = try_mount(&disk, new).unwrap();
    let found = ["edited", "removed", "made", "/lib/a/b", "edited.disk-old", "made.disk-old", "/lib/moved/b"];
    assert_eq!(
        found.map(|path| text(&mut files, path).unwrap()),
        ["two", "two", "two", "one", "one more", "mine", "one"]
    );
    assert_eq!(set_aside, []);
}
