//! The IDE driver.

use sunbeam_block::{Disk, DiskError};
use sunbeam_drivers::disk::{Controller, Unit};
use sunbeam_drivers::ide::Ide;
use sunbeam_drivers::pci::Function;

use crate::ide_model::{Device, Mishap, Model, Space};
use crate::{SECOND, round_trip};

fn controller(model: &Model) -> impl Controller {
    Ide::new(model.chip(), Function(Space::Configuration(model)), &model.ram)
}

fn sizes(model: &Model) -> [Option<u64>; 4] {
    let mut ide = controller(model);
    [0, 1, 2, 3].map(|unit| ide.identify(unit, model).map(|identity| identity.sectors))
}

fn with_disk(number: u8, device: Device, test: impl FnOnce(&Model, &mut Unit)) -> Device {
    let model = Model::new(Default::default());
    model.devices.borrow_mut()[usize::from(number)] = Some(device);
    let controller = &mut controller(&model);
    let identity = controller.identify(number, &model).unwrap();
    assert_eq!(identity.model, "Model 9");
    test(&model, &mut Unit { controller, number, sectors: identity.sectors, clock: &model });
    model.devices.take()[usize::from(number)].take().unwrap()
}

fn changed(words: &[(usize, u16)]) -> Device {
    let mut device = Device::disk(1000);
    words.iter().for_each(|&(at, word)| device.words[at] = word);
    device
}

#[test]
fn empty_cables_take_no_time() {
    for floating in [None, Some(0xff), Some(0x7f), Some(0)] {
        let mut model = Model::new(Default::default());
        model.floating = floating;
        assert_eq!((sizes(&model), model.now.get()), ([None; 4], 0));
    }
}

#[test]
fn looking_waits_for_a_disk_to_spin_up_and_only_asks_who_is_there() {
    let slow = Device { ready_at: 20 * SECOND, ..Device::disk(1000) };
    let model = Model::new([Some(slow), None, Some(Device::default()), Some(Device::disk(1 << 33))]);
    assert_eq!(sizes(&model), [Some(1000), None, None, Some(1 << 33)]);
    assert!(model.devices.borrow().iter().flatten().all(|device| device.commands == [0xec]));
    assert_eq!(model.resets.get(), 0);
}

#[test]
fn disks_that_cannot_be_driven_are_left_out() {
    let faults = [&[(49, 0x100)][..], &[(63, 0)], &[(106, 0x5000), (117, 2048)], &[(60, 0)]];
    assert_eq!(sizes(&Model::new(faults.map(|words| Some(changed(words))))), [None; 4]);
}

#[test]
fn every_position_moves_data_at_addresses_of_both_lengths_by_interrupts_alone() {
    for number in 0..4 {
        with_disk(number, Device::disk(1 << 40), |model, disk| {
            for (sector, count) in [(0, 1), (0xabc_def1, 256), ((1 << 28) - 300, 700), ((1 << 40) - 17, 17)] {
                let written = round_trip(disk, sector, count);
                assert!(
                    model.devices.borrow()[usize::from(number)]
                        .as_ref()
                        .unwrap()
                        .platter
                        .keeps(sector, &written)
                );
            }
            assert_eq!(model.now.get(), 0);
        });
    }
}

#[test]
fn what_lies_beyond_the_disk_is_refused_before_any_command() {
    let device = with_disk(0, Device::disk(1000), |_, disk| {
        for (sector, length) in [(1000, 512), (999, 1024), (u64::MAX, 512), (0, 513)] {
            let results = [disk.write(sector, &vec![0; length]), disk.read(sector, &mut vec![0; length])];
            assert_eq!(results, [Err(DiskError::OutOfRange); 2]);
        }
        assert_eq!(disk.write(1000, &[]), Ok(()));
    });
    assert_eq!(device.commands, [0xec]);
}

#[test]
fn a_cache_that_cannot_be_flushed_is_turned_off_and_again_after_a_reset() {
    let device = with_disk(1, changed(&[(63, 3), (83, 0)]), |model, disk| {
        round_trip(disk, 0, 1);
        model.mishaps.borrow_mut().push_back(Mishap::Hang);
        round_trip(disk, 1, 1);
    });
    assert!(device.platter.cached.is_empty() && !device.commands.contains(&0xe7));
    let stubborn = Device { keeps_cache_on: true, ..changed(&[(83, 0x4000)]) };
    assert!(with_disk(1, stubborn, |_, disk| _ = round_trip(disk, 0, 1)).platter.cached.is_empty());
}

#[test]
fn a_passing_mishap_is_got_over_and_a_lasting_one_is_told() {
    use {DiskError::*, Mishap::*};
    for (mishap, resets, error) in [
        (Hang, 1, Timeout),
        (Error(0x84), 0, Failed),
        (DeviceFault, 1, Failed),
        (BusError, 1, Failed),
        (StopsShort, 1, Failed),
    ] {
        with_disk(3, Device::disk(1000), |model, disk| {
            model.mishaps.borrow_mut().extend([mishap; 2]);
            round_trip(disk, 5, 300);
            assert_eq!(model.resets.get(), 2 * resets, "{mishap:?}");
            model.mishaps.borrow_mut().extend([mishap; 3]);
            assert_eq!(disk.read(0, &mut [0; 512]), Err(error), "{mishap:?}");
            round_trip(disk, 7, 2);
        });
    }
}

#[test]
fn a_lost_interrupt_costs_a_tenth_of_a_second() {
    with_disk(0, Device::disk(1000), |model, disk| {
        model.mishaps.borrow_mut().extend([Mishap::LostInterrupt; 3]);
        round_trip(disk, 0, 1);
        assert_eq!((model.now.get(), model.resets.get()), (3 * SECOND / 10, 0));
    });
}

#[test]
fn a_bad_block_and_a_failed_flush_are_not_tried_again() {
    with_disk(0, Device::disk(1000), |model, disk| {
        model.mishaps.borrow_mut().extend([
            Mishap::Error(0x40),
            Mishap::Error(4),
            Mishap::DeviceFault,
            Mishap::Hang,
        ]);
        assert_eq!(disk.read(0, &mut [0; 512]), Err(DiskError::BadBlock));
        assert_eq!([(); 3].map(|()| disk.flush()), [Err(DiskError::Failed), Err(DiskError::Failed), Ok(())]);
    });
}
