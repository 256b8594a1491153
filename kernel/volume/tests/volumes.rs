//! Surveying and taking, on a disk that can lose power.

use sunbeam_block::model::Model;
use sunbeam_block::{Disk, SECTOR};
use sunbeam_volume::{Foreign, Place, Refusal, Survey, record, survey, survey_with_slices, take};

const SECTORS: u64 = 8192;

fn put(disk: &mut Model, offset: usize, bytes: &[u8]) {
    let (number, mut sector) = ((offset / SECTOR) as u64, [0; SECTOR]);
    disk.read(number, &mut sector).unwrap();
    sector[offset % SECTOR..][..bytes.len()].copy_from_slice(bytes);
    disk.write(number, &sector).and_then(|()| disk.flush()).unwrap();
}

fn contents(disk: &mut Model) -> Vec<u8> {
    let mut bytes = vec![0; disk.sectors() as usize * SECTOR];
    disk.read(0, &mut bytes).unwrap();
    bytes
}

/// Each slice has a tag, a first cylinder and a count of cylinders, which have 2 heads and 128 sectors.
fn label(disk: &mut Model, slices: &[(u16, u32, u32)]) {
    put(disk, 0, &[0; SECTOR]);
    put(disk, 0, b"SUN2.1G\x1B");
    put(disk, 436, &[0, 2, 0, 128]);
    for (index, (tag, first, count)) in slices.iter().enumerate() {
        put(disk, 142 + 4 * index, &tag.to_be_bytes());
        put(disk, 444 + 8 * index, &[first.to_be_bytes(), (count * 256).to_be_bytes()].concat());
    }
    put(disk, 508, &[0xDA, 0xBE]);
    let halves =
        contents(disk)[..SECTOR].as_chunks().0.iter().fold(0, |all, &half| all ^ u16::from_be_bytes(half));
    put(disk, 510, &halves.to_be_bytes());
}

fn solaris() -> Model {
    let mut disk = Model::new(SECTORS);
    disk.write(0, &vec![0x5A; SECTORS as usize * SECTOR]).unwrap();
    label(&mut disk, &[(2, 0, 8), (3, 8, 8), (5, 0, 32), (8, 16, 16)]);
    put(&mut disk, 9564, &[0, 1, 0x19, 0x54]);
    disk
}

#[test]
fn a_blank_disk_is_taken_with_three_sectors() {
    let mut disk = Model::new(32 << 20);
    assert_eq!(survey(&mut disk), Ok(Survey::Blank));
    let volume = take(&mut disk, Place::Whole, 0).unwrap();
    assert_eq!((disk.counts().sectors_written, &volume.files, volume.slots()), (3, &(256..32 << 20), None));
    assert_eq!(survey(&mut disk), Ok(Survey::Ours(volume)));
    assert_eq!(take(&mut Model::new(383), Place::Whole, 0), Err(Refusal::TooSmall));
}

#[test]
fn what_is_foreign_is_named_and_not_written() {
    let mut disk = solaris();
    let writes = disk.counts().writes;
    assert_eq!(
        survey(&mut disk).unwrap().to_string(),
        "a Sun label, \"SUN2.1G?\"; slice 0 (root, 1 MB) with a UFS file system; slice 1 (swap, 1 MB) with \
         unknown data; slice 2 (backup, 4 MB); slice 3 (home, 2 MB) with unknown data"
    );
    assert_eq!(disk.counts().writes, writes);
    for (offset, bytes, name) in [
        (510, &b"\x55\xAA"[..], "an MBR"),
        (512, b"EFI PART", "a GPT"),
        (16384, b"\x01\0\0\0\0\0\0\0\0\0\0\x01", "a ZFS"),
        (3, b"x", "unknown"),
        (150_000, b"x", "unknown"),
        (SECTORS as usize * SECTOR - 1, b"x", "unknown"),
    ] {
        let mut disk = Model::new(SECTORS);
        put(&mut disk, offset, bytes);
        assert!(survey(&mut disk).unwrap().to_string().starts_with(name), "{name}");
    }
}

#[test]
fn taking_a_slice_writes_nothing_outside_it() {
    for (number, own) in [(0, 1..2048), (3, 4096..8192)] {
        let mut disk = solaris();
        let mut before = contents(&mut disk);
        let volume = take(&mut disk, Place::Slice(number), 512).unwrap();
        let mut after = contents(&mut disk);
        assert!(after[volume.files.start as usize * SECTOR..][..64 << 10].iter().all(|&byte| byte == 0));
        for bytes in [&mut before, &mut after] {
            bytes[own.start * SECTOR..own.end * SECTOR].fill(0);
        }
        assert!(before == after);
        assert_eq!(survey(&mut disk), Ok(Survey::Ours(volume)));
        assert!(survey_with_slices(&mut disk).unwrap().to_string().contains("MB) with a Sunbeam volume"));
        assert_eq!(take(&mut disk, Place::Slice(1), 0), Err(Refusal::AlreadyOurs(number)));
    }
    let mut disk = solaris();
    label(&mut disk, &[(2, 0, 9), (3, 8, 8), (5, 0, 32), (8, 16, 17)]);
    let refusals = [0, 2, 3, 4].map(|number| take(&mut disk, Place::Slice(number), 0).unwrap_err());
    assert_eq!(
        refusals,
        [Refusal::Overlaps(1), Refusal::NoSuchSlice, Refusal::NoSuchSlice, Refusal::NoSuchSlice]
    );
}

#[test]
fn a_disk_that_another_system_has_taken_over_is_no_longer_ours() {
    let mut whole = Model::new(SECTORS);
    take(&mut whole, Place::Whole, 0).unwrap();
    label(&mut whole, &[(2, 0, 32)]);
    let mut slice = solaris();
    take(&mut slice, Place::Slice(0), 0).unwrap();
    put(&mut slice, 9564, &[0, 1, 0x19, 0x54]);
    for mut disk in [whole, slice] {
        assert!(matches!(survey(&mut disk), Ok(Survey::Foreign(Foreign::Labelled { .. }))));
    }
}

#[test]
fn damage_is_never_mistaken_for_a_blank_disk() {
    for slot_sectors in [0, 1024] {
        let mut disk = Model::new(SECTORS);
        let volume = take(&mut disk, Place::Whole, slot_sectors).unwrap();
        put(&mut disk, volume.files.start as usize * SECTOR, b"files");
        let damaged = |sectors: &[usize]| {
            let mut disk = disk.after_power_cut(0);
            sectors.iter().for_each(|sector| put(&mut disk, sector * SECTOR, &[0; SECTOR]));
            survey(&mut disk).unwrap()
        };
        assert_eq!(damaged(&[16]), Survey::Ours(volume.clone()));
        assert!(matches!([damaged(&[0]), damaged(&[16, 24])], [Survey::Damaged(_), Survey::Damaged(_)]));
        assert_eq!(damaged(&[0, 16, 24]).to_string(), "unknown data");

        let mut shorter = Model::new(SECTORS - 1);
        shorter.write(0, &contents(&mut disk)[..1 << 20]).unwrap();
        assert!(matches!(survey(&mut shorter), Ok(Survey::Damaged(_))));
        disk.spoil(16);
        assert_eq!(survey(&mut disk), Ok(Survey::Ours(volume)));
    }
}

#[test]
fn a_later_format_is_told_apart() {
    let mut disk = Model::new(SECTORS);
    take(&mut disk, Place::Whole, 0).unwrap();
    put(&mut disk, 16 * SECTOR + 24, &2u32.to_be_bytes());
    let sums = sunbeam_image::sums(&contents(&mut disk)[16 * SECTOR + 16..17 * SECTOR]);
    put(&mut disk, 16 * SECTOR, sums.map(u64::to_be_bytes).as_flattened());
    assert_eq!(survey(&mut disk), Ok(Survey::Later(2)));
}

#[test]
fn a_power_cut_leaves_a_blank_disk_blank_or_ours() {
    for (operations, seed) in (0..7).flat_map(|operations| (0..60).map(move |seed| (operations, seed))) {
        let mut disk = Model::new(SECTORS);
        disk.lose_power_after(operations);
        let is_taken = take(&mut disk, Place::Whole, 0).is_ok();
        let found = survey(&mut disk.after_power_cut(seed)).unwrap();
        assert!(matches!(found, Survey::Ours(_)) || (!is_taken && found == Survey::Blank), "{found}");
    }
}

#[test]
fn a_power_cut_leaves_the_old_record_or_the_new() {
    let mut disk = Model::new(SECTORS);
    let volume = take(&mut disk, Place::Whole, 512).unwrap();
    for seed in 0..300 {
        let old = record::read(&mut disk, &volume).unwrap().unwrap();
        let mut new = old.clone();
        (new.good, new.images, new.settings) = (1 - old.good, [Some(seed + 1), None], format!("log={seed}"));
        disk.lose_power_after(1 + seed % 2);
        let is_written = record::write(&mut disk, &volume, &mut new).is_ok();
        disk = disk.after_power_cut(seed);
        let found = record::read(&mut disk, &volume).unwrap().unwrap();
        assert!((found.good, &found.settings) == (new.good, &new.settings) || (!is_written && found == old));
    }
}

#[test]
fn no_label_makes_a_survey_fail() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut disk = Model::new(random.u64(1..600));
        let mut sector: [u8; SECTOR] =
            std::array::from_fn(|_| [0, 0, 0, 0xFF, random.u8(..)][random.usize(..5)]);
        sector[508..].copy_from_slice(&[0xDA, 0xBE, 0, 0]);
        let parity = sector.as_chunks().0.iter().fold(0, |all, &half| all ^ u16::from_be_bytes(half));
        sector[510..].copy_from_slice(&parity.to_be_bytes());
        put(&mut disk, 0, &sector);
        assert!(survey(&mut disk).unwrap().to_string().starts_with("a Sun label"));
    }
}
