//! The file system over its store, on a model of a disk.

mod faults;
mod image;
mod power_cuts;
mod workload;

use std::collections::BTreeMap;

use sunbeam_block::Disk;
use sunbeam_block::model::Model;
use sunbeam_image::{Archive, Builder, Packing};
use sunbeam_platform::{Errno, FileKind, FileSystem, OpenMode};
use sunbeam_ramfs::{RamFs, SetAside};
use sunbeam_store::{Area, DiskStore, Error, Immediate};

type Image = &'static Archive<'static>;

const UPDATE: OpenMode = OpenMode { read: true, write: true, truncate: false, exclusive: false };

fn disk(megabytes: u64) -> Model {
    Model::new(megabytes << 11)
}

fn image(files: &[(&str, &str)]) -> Image {
    let mut image = Builder::default();
    image.environment.push(("PWD".into(), "/home".into()));
    ["/home", "/tmp"].into_iter().for_each(|path| image.add_directory(path, 0));
    files.iter().for_each(|(path, text)| image.add_file(path, text.as_bytes(), 7, Packing::Compressed));
    Box::leak(Box::new(Archive::parse(image.finish().unwrap().leak()).unwrap()))
}

fn open_store(disk: &Model) -> Result<(DiskStore, sunbeam_ramfs::store::Saved), Error> {
    DiskStore::open(Area::new(Box::new(disk.clone()), 0..disk.sectors(), || ()))
}

fn try_mount(disk: &Model, image: Image) -> Result<(RamFs, Vec<SetAside>), Error> {
    let ((store, saved), mut files) = (open_store(disk)?, RamFs::from_archive(image));
    let set_aside = files.mount(saved, Box::new(Immediate::from(store)));
    Ok((files, set_aside))
}

fn mount(disk: &Model, image: Image) -> RamFs {
    try_mount(disk, image).unwrap().0
}

fn write(files: &mut dyn FileSystem, path: &str, offset: u64, bytes: &[u8]) -> Result<(), Errno> {
    let file = files.open(path.as_bytes(), UPDATE)?;
    files.waiting(|files| files.write_at(file, offset, bytes)).and(files.close(file))
}

fn text(files: &mut RamFs, path: &str) -> Result<String, Errno> {
    Ok(String::from_utf8(files.read_file(path.as_bytes())?.into()).unwrap())
}

/// Each path outside `/tmp` with its kind, permissions, time and contents.
type Listing = BTreeMap<String, (FileKind, u16, i64, usize, u64)>;

fn listing(files: &mut RamFs) -> Listing {
    let (mut listing, mut paths) = (Listing::new(), vec![String::new()]);
    while let Some(path) = paths.pop() {
        for name in
            Vec::from_iter(files.list(format!("{path}/").as_bytes()).unwrap().into_iter().map(Vec::from))
        {
            let path = format!("{path}/{}", String::from_utf8(name).unwrap());
            let about = files.metadata(path.as_bytes(), false).unwrap();
            let bytes = match about.kind {
                _ if path == "/tmp" || path == "/dev" => continue,
                FileKind::Regular => files.read_file(path.as_bytes()).unwrap().into(),
                FileKind::Symlink => files.read_link(path.as_bytes()).unwrap().into(),
                _ => Vec::new(),
            };
            paths.extend((about.kind == FileKind::Directory).then(|| path.clone()));
            let sum = sunbeam_image::checksum(&bytes);
            listing.insert(path, (about.kind, about.permissions, about.modified, bytes.len(), sum));
        }
    }
    listing
}
