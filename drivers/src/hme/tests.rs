use std::cell::RefCell;
use std::iter::from_fn;

use super::model::{Model, Slot};
use super::*;

const ADDRESS: [u8; 6] = [8, 0, 0x20, 0x12, 0x34, 0x56];
const SWITCH: Option<u16> = Some(0x01e1);

type Driver<'m> = Hme<Slot<'m>, Slot<'m>>;

fn start(model: &RefCell<Model>, bus: Bus) -> Result<Driver<'_>, Stuck> {
    Hme::new(Chip { registers: Slot(model), bus }, Slot(model), ADDRESS)
}

fn on_each_bus(check: fn(&RefCell<Model>, &mut Driver)) {
    for (bus, has_faults) in [(Bus::Pci, false), (Bus::Pci, true), (Bus::SBus, true)] {
        let model = Model::new(bus);
        if has_faults {
            let mut model = model.borrow_mut();
            (model.loses_odd_parity, model.never_ends_a_reset, model.damaged_writes) = (true, true, 2);
        }
        let mut hme = start(&model, bus).unwrap();
        model.borrow_mut().plug(SWITCH);
        hme.check_link().unwrap();
        check(&model, &mut hme);
    }
}

fn frame(to: [u8; 6], length: usize) -> Vec<u8> {
    to.into_iter().chain((length..).map(|count| count as u8)).take(length).collect()
}

fn received(hme: &mut Driver) -> Vec<Vec<u8>> {
    let mut room = [0; 2048];
    from_fn(|| hme.receive(&mut room).map(|length| room[..length].to_vec())).collect()
}

#[track_caller]
fn assert_carries(model: &RefCell<Model>, hme: &mut Driver, length: usize) {
    let frames = [frame(ADDRESS, length)];
    hme.transmit(&frames[0]);
    assert_eq!(model.borrow_mut().depart(), frames);
    assert!(!model.borrow().interrupts());
    model.borrow_mut().arrive(&frames[0]);
    assert!(model.borrow().interrupts() && !hme.chip.acknowledge() && !model.borrow().interrupts());
    assert_eq!(received(hme), frames);
}

#[test]
fn frames_of_every_length_pass_both_ways() {
    on_each_bus(|model, hme| (60..=1514).for_each(|length| assert_carries(model, hme, length)));
}

#[test]
fn a_short_frame_is_padded_with_zeros_and_a_long_one_dropped() {
    on_each_bus(|model, hme| {
        hme.transmit(&[1; 1515]);
        hme.transmit(&[1; 42]);
        assert_eq!(model.borrow_mut().depart(), [[&[1; 42][..], &[0; 18]].concat()]);
    });
}

#[test]
fn giants_and_frames_for_others_are_passed_over() {
    on_each_bus(|model, hme| {
        let (other, group, all) = ([8, 0, 0x20, 0x12, 0x56, 0x34], [1, 0, 0x5e, 0, 0, 1], [0xff; 6]);
        for (to, length) in [(ADDRESS, 1515), (ADDRESS, 9000), (other, 60), (group, 60), (all, 61)] {
            model.borrow_mut().arrive(&frame(to, length));
        }
        assert_eq!(received(hme), [frame(group, 60), frame(all, 61)]);
    });
}

#[test]
fn full_rings_lose_the_newest_frames_and_recover() {
    on_each_bus(|model, hme| {
        let frames: Vec<_> = (60..360).map(|length| frame(ADDRESS, length)).collect();
        for frame in &frames {
            hme.transmit(frame);
            model.borrow_mut().arrive(frame);
        }
        assert!(!hme.can_transmit() && !hme.chip.acknowledge());
        assert_eq!(model.borrow_mut().depart(), frames[..32]);
        assert_eq!(received(hme), frames[..256]);
        assert_carries(model, hme, 100);
    });
}

#[test]
fn the_duplex_follows_each_new_partner() {
    on_each_bus(|model, hme| {
        let partners =
            [(0x80, 100, false), (0x61, 10, true), (0, 10, false), (0x1e1, 100, true), (0xc1, 100, false)];
        for (offer, megabits, is_full_duplex) in partners {
            model.borrow_mut().plug(Some(offer));
            assert_eq!(hme.check_link(), Ok(Some(Mode { megabits, is_full_duplex })));
            assert_carries(model, hme, 100);
        }
        model.borrow_mut().plug(None);
        assert_eq!(hme.check_link(), Ok(None));
        assert!(!hme.can_transmit());
    });
}

#[test]
fn a_restart_cures_a_failure() {
    on_each_bus(|model, hme| {
        assert_carries(model, hme, 100);
        model.borrow_mut().fail();
        assert!(model.borrow().interrupts() && hme.chip.acknowledge());
        hme.restart().unwrap();
        assert_carries(model, hme, 101);
    });
}

#[test]
fn a_dead_chip_is_not_waited_for() {
    let model = Model::new(Bus::Pci);
    model.borrow_mut().is_dead = true;
    assert_eq!(start(&model, Bus::Pci).err(), Some(Stuck));
}
