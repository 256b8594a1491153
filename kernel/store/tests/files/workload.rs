//! Random operations, for two file systems to do alike.

use fastrand::Rng;
use sunbeam_platform::{Change, Errno, FileSystem};

use crate::{Image, UPDATE, image, write};

pub fn seeded_image() -> Image {
    image(&[
        ("/home/a", "the image's a"),
        ("/home/d/b", "the image's b"),
        ("/home/d/d/c", "c"),
        ("/tmp/c", "c"),
    ])
}

fn path(random: &mut Rng) -> String {
    let folder =
        ["/home", "/home", "/home", "/home/d", "/home/e", "/home/d/d", "/tmp", "/tmp/d"][random.usize(..8)];
    format!("{folder}/{}", ["a", "b", "c", "d", "e"][random.usize(..5)])
}

/// Mostly small, or near the end of a block.
fn amount(random: &mut Rng) -> usize {
    match random.u8(..10) {
        0 => random.usize(..100_000),
        1 => (random.usize(1..3) << 15) + random.usize(..3) - 1,
        2 => 0,
        _ => random.usize(..700),
    }
}

pub fn step(files: &mut dyn FileSystem, seed: u64) -> Result<(), Errno> {
    let random = &mut Rng::with_seed(seed);
    let (name, other) = (path(random), path(random));
    let (one, two) = (name.as_bytes(), other.as_bytes());
    files.set_clock(random.i64(0..1000));
    match random.u8(..20) {
        0..8 => {
            let (offset, mut bytes) = (amount(random), vec![0; amount(random)]);
            random.fill(&mut bytes);
            write(files, &name, offset as u64, &bytes)
        }
        8..10 => {
            let file = files.open(one, UPDATE)?;
            files.set_size(file, amount(random) as u64).and(files.close(file))
        }
        10..13 => files.rename(one, two),
        13 => files.make_directory(one),
        14 => files.remove_directory(one),
        15 => files.remove_file(one),
        16 => files.hard_link(one, two),
        17 => files.symlink(b"nowhere/at all", one),
        18 => files.change(one, Change::Permissions(0o700 | random.u16(..0o100))),
        // It stays open, perhaps after it has lost its name.
        _ => files.open(one, UPDATE).map(drop),
    }
}
