//! Installing and upgrading, on a disk that can lose power.

use sunbeam_block::model::Model;
use sunbeam_block::{Disk, SECTOR};
use sunbeam_image::header::{self, Header, field};
use sunbeam_image::repack::{PIECE, Unpacked};
use sunbeam_volume::slots::{Failure, Slots};
use sunbeam_volume::{Place, Survey, Volume, survey, take};

const SLOT_SECTORS: u32 = 200;

/// Its memory is all one byte.
fn with_image<T>(byte: u8, length: usize, action: impl FnOnce(&Unpacked) -> T) -> T {
    let mut header = [0; header::LENGTH];
    for (at, bytes) in [
        (field::BRANCH, &header::BRANCH[..]),
        (field::VERSION, &header::VERSION.to_be_bytes()),
        (field::MAGIC, header::MAGIC),
        (field::UNPACKED_LENGTH, &(length as u32).to_be_bytes()),
        (field::UNPACKED_CHECKSUM, &sunbeam_image::checksum(&vec![byte; length]).to_be_bytes()),
    ] {
        header[at..][..bytes.len()].copy_from_slice(bytes);
    }
    action(&Unpacked { header: Header(header), loader: &[byte; _], memory: &|_, into| into.fill(byte) })
}

fn file(byte: u8) -> Vec<u8> {
    with_image(byte, 40_000, |image| {
        let mut file = vec![0; image.length()];
        let put = |at: usize, piece: &[u8]| {
            file[at..][..PIECE].copy_from_slice(piece);
            Ok::<_, ()>(())
        };
        assert_eq!(image.repack(put), Ok(true));
        file
    })
}

fn installed() -> (Model, Volume) {
    let mut disk = Model::new(1024);
    let volume = take(&mut disk, Place::Whole, SLOT_SECTORS).unwrap();
    with_image(1, 40_000, |image| Slots::open(&mut disk, &volume).unwrap().install(image)).unwrap();
    (disk, volume)
}

fn upgrade(disk: &mut Model, volume: &Volume, file: &[u8]) -> Result<(), Failure> {
    let mut slots = Slots::open(disk, volume)?;
    file.chunks(PIECE).zip(0..).try_for_each(|(piece, index)| slots.write(index * PIECE, piece))?;
    let identity = slots.stage()?;
    slots.keep(identity)
}

/// Which of `files` the good slot has. `usize::MAX` if none, or if the record names an image that is not there whole.
fn good_image(disk: &mut Model, volume: &Volume, files: &[Vec<u8>]) -> usize {
    assert_eq!(survey(disk), Ok(Survey::Ours(volume.clone())));
    let record = Slots::open(disk, volume).unwrap().record().clone();
    let held = [0, 1].map(|slot| {
        let mut bytes = vec![0; files[0].len()];
        disk.read(volume.slots().unwrap()[slot].start, &mut bytes).unwrap();
        let index = files.iter().position(|file| *file == bytes);
        let identity = index.map(|index| Header::at(&files[index]).unwrap().identity());
        (index, record.images[slot].is_none_or(|named| Some(named) == identity))
    });
    if held.iter().all(|(_, is_as_named)| *is_as_named) { held[record.good].0 } else { None }
        .unwrap_or(usize::MAX)
}

/// Upgrades a disk that has been upgraded before, with a cut after each write and flush. Counts the wrong outcomes.
fn cut_upgrades(drops_flushes: bool) -> usize {
    let ((mut start, volume), files) = (installed(), [1, 2, 3].map(file));
    upgrade(&mut start, &volume, &files[1]).unwrap();
    let mut wrong = 0;
    for operations in 0.. {
        let mut disk = start.after_power_cut(0);
        if drops_flushes {
            disk.drop_flushes();
        }
        disk.lose_power_after(operations);
        let is_done = upgrade(&mut disk, &volume, &files[2]).is_ok();
        let outcomes = (0..60).map(|seed| good_image(&mut disk.after_power_cut(seed), &volume, &files));
        wrong += outcomes.filter(|&good| good != 2 && (is_done || good != 1)).count();
        if is_done {
            assert!(operations > 8);
            break;
        }
    }
    wrong
}

#[test]
fn a_cut_at_any_moment_of_an_upgrade_leaves_the_old_image_or_the_new() {
    assert_eq!(cut_upgrades(false), 0);
}

#[test]
fn that_test_would_notice_a_missing_flush() {
    assert!(cut_upgrades(true) > 0);
}

#[test]
fn what_cannot_boot_is_refused_and_the_files_are_not_touched() {
    let (mut disk, volume) = installed();
    let changed = |at: usize, byte| {
        let mut file = file(2);
        file[at] = byte;
        file
    };
    for (file, failure) in [
        (changed(field::MAGIC, 0), Failure::NotAnImage),
        (changed(field::VERSION + 3, 1), Failure::TooOld),
        (changed(field::LENGTH, 1), Failure::TooLarge),
        (changed(field::BRANCH, 0), Failure::Damaged),
        (changed(70_000, 0), Failure::Damaged),
        ([file(2), file(2)].concat(), Failure::TooLarge),
        (file(3)[..PIECE].into(), Failure::Damaged),
        (file(2)[..100].into(), Failure::NotAnImage),
    ] {
        assert_eq!(upgrade(&mut disk, &volume, &file), Err(failure));
    }
    let mut slots = Slots::open(&mut disk, &volume).unwrap();
    assert_eq!(slots.write(usize::MAX - (SECTOR - 1), &[1; SECTOR]), Err(Failure::TooLarge));
    assert_eq!(with_image(2, 70_000, |image| slots.install(image)), Err(Failure::TooLarge));
    assert_eq!(slots.configure(&"x".repeat(256)), Err(Failure::SettingsTooLong));
    assert_eq!(good_image(&mut disk, &volume, &[file(1)]), 0);
    let mut files = vec![1; 64 << 10];
    disk.read(volume.files.start, &mut files).unwrap();
    assert!(files.iter().all(|&byte| byte == 0));
}
