//! After a power cut the files are as at the last commit that was acknowledged, or as at the one under way.

use fastrand::Rng;
use sunbeam_block::model::Model;
use sunbeam_platform::FileSystem;
use sunbeam_ramfs::RamFs;

use crate::workload::{seeded_image, step};
use crate::{Image, disk, listing, mount, try_mount};

const CUTS_OF_ONE_DISK: u64 = 20;

/// Works on a disk and cuts its power, again and again. Tells of the first loss.
fn cut_repeatedly(mut disk: Model, image: Image, seed: u64) -> Result<(), String> {
    let random = &mut Rng::with_seed(seed);
    let mut files = mount(&disk, image);
    for cut in 0..CUTS_OF_ONE_DISK {
        disk.lose_power_after(random.u64(1..[40, 150, 400][cut as usize % 3]));
        let mut states = vec![listing(&mut files)];
        loop {
            (0..random.u8(1..12)).for_each(|_| _ = step(&mut files, random.u64(..)));
            // All was read when it was mounted, so this needs no disk.
            states.push(listing(&mut files));
            match files.settle() {
                Ok(()) => drop(states.remove(0)),
                Err(error) if disk.has_power() => return Err(format!("cut {cut}: {error}")),
                Err(_) => break,
            }
        }
        disk = disk.after_power_cut(random.u64(..));
        files = try_mount(&disk, image).map_err(|error| format!("cut {cut}: {error}"))?.0;
        let found = listing(&mut files);
        if !states.contains(&found) {
            return Err(format!("cut {cut}: {found:#?} is neither of {states:#?}"));
        }
    }
    Ok(())
}

/// `make power-cuts` asks for more.
#[test]
fn nothing_acknowledged_is_lost() {
    let (cuts, image) = (std::env::var("CUTS").map_or(400, |count| count.parse().unwrap()), seeded_image());
    for seed in 0..cuts / CUTS_OF_ONE_DISK {
        cut_repeatedly(disk(16), image, seed).unwrap_or_else(|loss| panic!("seed {seed}, {loss}"));
    }
}

#[test]
fn a_missing_flush_is_caught() {
    let (disk, image) = (disk(16), seeded_image());
    disk.drop_flushes();
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| cut_repeatedly(disk, image, 0)));
    assert!(!matches!(outcome, Ok(Ok(()))));
}

#[test]
fn files_on_a_disk_behave_as_files_in_ram() {
    let image = seeded_image();
    for seed in 0..30 {
        let (disk, random) = (disk(16), &mut Rng::with_seed(seed));
        let (mut stored, mut plain) = (mount(&disk, image), RamFs::from_archive(image));
        for count in 0..300 {
            let step_seed = random.u64(..);
            assert_eq!(
                step(&mut stored, step_seed),
                step(&mut plain, step_seed),
                "seed {seed}, step {count}"
            );
            // Batches are under way while later steps change their blocks.
            if random.u8(..8) == 0 {
                stored.poll(count << 32);
            }
        }
        stored.settle().unwrap();
        assert_eq!(listing(&mut stored), listing(&mut plain), "seed {seed}");
        assert_eq!(listing(&mut mount(&disk, image)), listing(&mut plain), "seed {seed}");
    }
}
