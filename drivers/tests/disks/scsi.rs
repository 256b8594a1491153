//! The SCSI driver. Every test runs on both chips.

use sunbeam_block::{Disk, DiskError};
use sunbeam_drivers::disk::{Controller, Unit};
use sunbeam_drivers::scsi::{Esp, Scsi};

use crate::scsi_model::{Mishap, Model, SECTORS, Target};
use crate::{SECOND, round_trip};

fn with_disk(prepare: impl Fn(&mut Target), test: impl Fn(&Model, &mut Unit)) {
    for (is_fas, number) in [(false, 1), (true, 12)] {
        let model = &Model::new(is_fas, number);
        prepare(&mut model.target.borrow_mut());
        let esp = Esp { chip: model, channel: model, is_fas, hertz: 40_000_000 };
        let controller = &mut Scsi::new(esp, &model.ram, model);
        let found =
            (0..controller.units()).filter_map(|unit| Some((unit, controller.identify(unit, model)?)));
        let found = Vec::from_iter(found.map(|(unit, disk)| (unit, disk.sectors, disk.model.to_string())));
        assert_eq!(found, [(number, SECTORS, "MAKER MODEL 9".into())]);
        test(model, &mut Unit { controller, number, sectors: SECTORS, clock: model });
    }
}

fn befall(model: &Model, mishaps: &[Mishap]) {
    model.target.borrow_mut().mishaps.extend(mishaps);
}

#[test]
fn data_moves_by_interrupts_alone() {
    with_disk(
        |_| {},
        |model, disk| {
            let start = model.now.get();
            for (sector, count) in [(0, 1), (0x1234_5678, 128), (SECTORS - 300, 300)] {
                let written = round_trip(disk, sector, count);
                assert!(model.target.borrow().platter.keeps(sector, &written));
            }
            assert!(model.now.get() == start && start < 4 * SECOND);
        },
    );
}

#[test]
fn a_disk_at_rest_is_spun_up() {
    with_disk(
        |target| target.ready_at = None,
        |model, disk| {
            assert!(model.now.get() > 20 * SECOND);
            model.target.borrow_mut().ready_at = None;
            round_trip(disk, 0, 1);
            model.target.borrow_mut().ready_at = Some(u64::MAX);
            assert_eq!(disk.flush(), Err(DiskError::Timeout));
        },
    );
}

#[test]
fn a_disk_that_wants_to_negotiate_is_turned_down() {
    with_disk(
        |target| target.negotiates = true,
        |model, disk| {
            befall(model, &[Mishap::Hang]);
            round_trip(disk, 0, 2);
            assert_eq!(model.target.borrow().resets, 2);
        },
    );
}

#[test]
fn a_passing_mishap_is_got_over_and_a_lasting_one_is_told() {
    use {DiskError::*, Mishap::*};
    let aborted = Sense([0x70, 0xb, 0x47, 0]);
    for (mishap, resets, error) in [
        (Hang, 1, Timeout),
        (Parity, 1, Failed),
        (DmaError, 1, Failed),
        (Leaves, 1, Failed),
        (WrongWay, 1, Failed),
        (StopsShort, 0, Failed),
        (aborted, 0, Failed),
    ] {
        with_disk(
            |_| {},
            |model, disk| {
                befall(model, &[mishap; 2]);
                round_trip(disk, 5, 200);
                assert_eq!(model.target.borrow().resets, 1 + 2 * resets, "{mishap:?}");
                befall(model, &[mishap; 3]);
                assert_eq!(disk.read(0, &mut [0; 1024]), Err(error), "{mishap:?}");
                round_trip(disk, 7, 2);
            },
        );
    }
}

#[test]
fn sense_data_decides_the_error() {
    with_disk(
        |_| {},
        |model, disk| {
            befall(model, &[Mishap::Busy; 10]);
            round_trip(disk, 0, 1);
            for ([key, code], error) in [
                ([3, 0x11], DiskError::BadBlock),
                ([2, 0x3a], DiskError::Failed),
                ([7, 0x27], DiskError::Failed),
            ] {
                befall(model, &[Mishap::Sense([0xf0, key, code, 0])]);
                assert_eq!(disk.write(0, &[0; 512]), Err(error));
            }
            for ([key, code], result) in
                [([5, 0x20], Ok(())), ([1, 0x18], Ok(())), ([4, 0x44], Err(DiskError::Failed))]
            {
                befall(model, &[Mishap::Sense([0x70, key, code, 0])]);
                assert_eq!(disk.flush(), result);
            }
        },
    );
}

#[test]
fn a_write_that_the_cache_has_lost_fails_the_next_flush() {
    let (deferred, power_on) = (Mishap::Sense([0x71, 3, 0xc, 0]), Mishap::Sense([0x70, 6, 0x29, 0]));
    for (mishap, flushed) in
        [(deferred, Err(DiskError::Failed)), (power_on, Err(DiskError::Failed)), (Mishap::Hang, Ok(()))]
    {
        with_disk(
            |_| {},
            |model, disk| {
                disk.write(0, &[1; 512]).unwrap();
                befall(model, &[mishap]);
                assert_eq!(
                    [disk.read(9, &mut [0; 512]), disk.flush(), disk.flush()],
                    [Ok(()), flushed, Ok(())]
                );
                befall(model, &[power_on]);
                round_trip(disk, 0, 1);
            },
        );
    }
}
