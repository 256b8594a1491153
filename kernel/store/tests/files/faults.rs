//! Disks that are full, bad or damaged.

use fastrand::Rng;
use sunbeam_block::model::Model;
use sunbeam_block::{Disk, SECTOR};
use sunbeam_platform::{Errno, FileSystem};
use sunbeam_store::Error;

use crate::workload::{seeded_image, step};
use crate::{disk, image, listing, mount, open_store, text, try_mount, write};

fn sectors_where(disk: &Model, wanted: impl Fn(&[u8]) -> bool) -> Vec<u64> {
    let mut sector = [0; SECTOR];
    (0..disk.sectors())
        .filter(|&number| disk.clone().read(number, &mut sector).is_ok() && wanted(&sector))
        .collect()
}

#[test]
fn a_full_disk_gives_enospc_and_can_be_emptied() {
    let (disk, image, piece) = (disk(16), image(&[]), [7; 100_000]);
    let mut files = mount(&disk, image);
    write(&mut files, "other", 0, b"safe").unwrap();
    let free = files.disk_space(b".").unwrap().unwrap().free;
    for _ in 0..2 {
        let (count, result) = (0..)
            .map(|n| (n, write(&mut files, "big", n * 100_000, &piece)))
            .find(|it| it.1.is_err())
            .unwrap();
        assert_eq!((count, result), (free / 100_000, Err(Errno::NoSpace)));
        (0..count).for_each(|n| write(&mut files, "big", n * 100_000, &piece).unwrap());
        files.settle().unwrap();
        files = mount(&disk, image);
        files.remove_file(b"big").unwrap();
    }
    assert_eq!(text(&mut files, "other"), Ok("safe".into()));
}

#[test]
fn too_many_names_give_enospc_before_the_index_is_full() {
    let (disk, image) = (disk(16), image(&[]));
    for length in [1, 250] {
        let mut files = mount(&disk, image);
        let name = |n: u32| format!("{:0length$}", n.reverse_bits()).into_bytes();
        let mut count = 0;
        while files
            .symlink(&[b'x'; 2100][..length * 8], &name(count))
            .inspect_err(|&it| assert_eq!(it, Errno::NoSpace))
            .is_ok()
        {
            count += 1;
            files.backlog().inspect(|_| files.settle().unwrap());
        }
        assert!(count > 20);
        files.settle().unwrap();
        (0..count).for_each(|n| files.remove_file(&name(n)).unwrap());
        files.settle().unwrap();
    }
}

#[test]
fn a_bad_or_changed_block_gives_eio_in_its_own_file() {
    let (mut disk, image) = (disk(16), image(&[]));
    let mut files = mount(&disk, image);
    ["bad", "changed", "sound"]
        .into_iter()
        .for_each(|name| write(&mut files, name, 0, format!("<{name}>").as_bytes()).unwrap());
    files.settle().unwrap();
    disk.spoil(sectors_where(&disk, |sector| sector.starts_with(b"<bad>"))[0]);
    disk.write(sectors_where(&disk, |sector| sector.starts_with(b"<changed>"))[0], &[1; SECTOR]).unwrap();

    let mut files = mount(&disk, image);
    assert_eq!(
        ["bad", "changed", "sound"].map(|name| text(&mut files, name)),
        [Err(Errno::Io), Err(Errno::Io), Ok("<sound>".into())]
    );
    assert_eq!(write(&mut files, "bad", 1, b"part"), Err(Errno::Io));
    write(&mut files, "bad", 0, b"mended").and(files.settle()).unwrap();
    assert_eq!(text(&mut mount(&disk, image), "bad"), Ok("mended".into()));
}

/// A disk that has seen some work, and the sectors of its headers and indexes that are not blank.
fn used_disk() -> (Model, Vec<u64>) {
    let disk = disk(16);
    let mut files = mount(&disk, seeded_image());
    for seed in 0..100 {
        _ = step(&mut files, seed);
        files.settle().unwrap();
    }
    let mut sectors = sectors_where(&disk, |sector| sector != [0; SECTOR]);
    sectors.retain(|&number| number < 128 + 2 * 4096);
    (disk, sectors)
}

#[test]
fn no_one_sector_of_the_index_matters() {
    let ((disk, sectors), image, random) = (used_disk(), seeded_image(), &mut Rng::with_seed(1));
    let (expected, mut mended) = (listing(&mut mount(&disk, image)), 0);
    for &number in &sectors {
        for damage in 0..2 {
            let (mut disk, mut sector) = (disk.after_power_cut(0), [0; SECTOR]);
            disk.read(number, &mut sector).unwrap();
            let used = sector.iter().rposition(|&byte| byte != 0).unwrap();
            sector[random.usize(..=used)] ^= 1 << random.u8(..8);
            if damage == 0 {
                disk.spoil(number)
            } else {
                disk.write(number, &sector).unwrap()
            }
            let mut files = mount(&disk, image);
            assert_eq!(listing(&mut files), expected, "sector {number}, damage {damage}");
            mended += open_store(&disk).unwrap().0.damaged_copies().unwrap();
            write(&mut files, "/new", 0, b"new").and(files.settle()).unwrap();
            assert_eq!(
                open_store(&disk).unwrap().0.damaged_copies(),
                Ok(0),
                "sector {number}, damage {damage}"
            );
        }
    }
    assert!(mended > 10, "{mended}");
}

#[test]
fn a_damaged_disk_is_refused_and_left_alone() {
    let (disk, sectors) = used_disk();
    for (skipped, error) in [(0, Error::Damaged), (2, Error::Damaged)] {
        let mut disk = disk.after_power_cut(0);
        sectors[skipped..].iter().for_each(|&number| disk.write(number, &[0x5a; SECTOR]).unwrap());
        let writes = disk.counts().writes;
        assert_eq!(try_mount(&disk, seeded_image()).err(), Some(error));
        assert_eq!(disk.counts().writes, writes);
    }
}

#[test]
fn a_failed_commit_is_reported_and_made_good_by_the_next() {
    let image = seeded_image();
    for operations in 1..120 {
        let disk = disk(16);
        let mut files = mount(&disk, image);
        disk.lose_power_after(operations);
        let is_acknowledged = |seed| (step(&mut files, seed), files.settle()).1.is_ok();
        assert!(!(operations * 1000..).take(1000).all(is_acknowledged));
        disk.lose_power_after(u64::MAX);
        (0..5).for_each(|seed| _ = step(&mut files, seed));
        files.settle().unwrap();
        assert_eq!(listing(&mut mount(&disk.after_power_cut(0), image)), listing(&mut files), "{operations}");
    }
}
