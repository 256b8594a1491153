use sunbeam_image::{Archive, Builder, Packing};
use sunbeam_platform::{Change, Errno, FileKind, FileSystem, OpenMode};
use sunbeam_ramfs::RamFs;

const UPDATE: OpenMode = OpenMode { read: true, write: true, truncate: false, exclusive: false };

fn files() -> RamFs {
    let mut image = Builder::default();
    image.environment.push(("PWD".into(), "/home".into()));
    image.add_directory("/home", 0);
    image.add_file("/lib/a/packed", &[b'x'; 1000], 7, Packing::Compressed);
    image.add_file("/lib/a.txt", b"plain", 7, Packing::Plain);
    image.add_file("/lib/b", b"", 7, Packing::Plain);
    image.set_permissions("/lib/a.txt", 0o640);
    RamFs::from_archive(Box::leak(Box::new(Archive::parse(image.finish().unwrap().leak()).unwrap())))
}

#[test]
fn the_archive_becomes_a_tree() {
    let mut files = files();
    assert_eq!(files.list(b"/lib").unwrap(), [&b"a"[..], b"a.txt", b"b"]);
    assert_eq!(*files.read_file(b"..//lib/./a/packed").unwrap(), [b'x'; 1000]);
    assert_eq!(files.working_directory().unwrap(), b"/home");
    assert_eq!(files.read_file(b"/lib"), Err(Errno::IsDirectory));
    assert_eq!(files.read_file(b"/lib/b/"), Err(Errno::NotDirectory));
    assert_eq!(files.read_file(b"/lib/c/d"), Err(Errno::NoEntry));
    let permissions = ["/lib", "/lib/a.txt", "/lib/b"]
        .map(|path| files.metadata(path.as_bytes(), true).unwrap().permissions);
    assert_eq!(permissions, [0o755, 0o640, 0o644]);
    assert_eq!(files.metadata(b"/dev/null", true).unwrap().kind, FileKind::Device);
}

#[test]
fn a_packed_file_can_be_written_and_outlives_its_name() {
    let mut files = files();
    let file = files.open(b"/lib/a/packed", UPDATE).unwrap();
    files.remove_file(b"/lib/a/packed").unwrap();
    files.set_clock(99);
    files.write_at(file, 1001, b"end").unwrap();
    assert_eq!(files.read_at(file, 999, 50).unwrap(), b"x\0end");
    let metadata = files.file_metadata(file).unwrap();
    assert_eq!((metadata.size, metadata.links, metadata.modified), (1004, 0, 99));
    assert_eq!(files.write_at(file, 1 << 62, b"far"), Err(Errno::NoSpace));
    files.close(file).unwrap();
    assert_eq!(files.close(file), Err(Errno::BadDescriptor));

    files.make_directory(b"new").unwrap();
    assert_eq!(files.metadata(b"new", true).unwrap().inode, metadata.inode);
}

#[test]
fn links_are_followed() {
    let mut files = files();
    files.symlink(b"../lib/a", b"folder").unwrap();
    files.symlink(b"folder/../a.txt", b"file").unwrap();
    files.symlink(b"loop", b"loop").unwrap();
    files.hard_link(b"/lib/a.txt", b"hard").unwrap();
    assert_eq!(*files.read_file(b"file").unwrap(), *b"plain");
    assert_eq!(files.metadata(b"file", true).unwrap().links, 2);
    assert_eq!(files.metadata(b"file", false).unwrap().kind, FileKind::Symlink);
    assert_eq!(files.read_file(b"loop"), Err(Errno::Loop));
}

#[test]
fn renaming_keeps_the_tree_a_tree() {
    let mut files = files();
    files.set_working_directory(b"/lib/a").unwrap();
    assert_eq!(files.rename(b"/lib", b"inside"), Err(Errno::Invalid));
    assert_eq!(files.rename(b"/home", b"/lib"), Err(Errno::NotEmpty));
    assert_eq!(files.rename(b"/lib/b", b"/home"), Err(Errno::IsDirectory));
    files.rename(b"/lib/a", b"/home/moved").unwrap();
    assert_eq!(files.working_directory().unwrap(), b"/home/moved");
    files.rename(b"/lib/a.txt", b"packed").unwrap();
    assert_eq!(*files.read_file(b"../moved/packed").unwrap(), *b"plain");
    assert_eq!(files.list(b"/lib").unwrap(), [b"b"]);
}

#[test]
fn permissions_bind_the_owner() {
    let mut files = files();
    files.change(b"/lib/b", Change::Permissions(0o444)).unwrap();
    assert_eq!(files.open(b"/lib/b", UPDATE), Err(Errno::Access));
    files.change(b"/lib", Change::Permissions(0o555)).unwrap();
    assert_eq!(files.remove_file(b"/lib/b"), Err(Errno::Access));
}

#[test]
fn a_large_directory_keeps_its_names_as_it_grows_and_shrinks() {
    let mut files = files();
    let names = Vec::from_iter((0..1000).map(|number| format!("{number:04}").into_bytes()));
    let open = Vec::from_iter(names.iter().rev().map(|name| files.open(name, UPDATE).unwrap()));
    assert_eq!(files.list(b".").unwrap(), names);
    names[3..].iter().for_each(|name| files.remove_file(name).unwrap());
    assert_eq!(files.list(b".").unwrap(), names[..3]);

    open.iter().for_each(|&file| files.close(file).unwrap());
    let again = [b"0000", b"0001"].map(|name| files.open(name, UPDATE).unwrap().0);
    assert_eq!(again, [open[999].0, open[998].0]);
}
