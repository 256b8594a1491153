//! An Ethernet switch between guests, which nothing else can reach. The guests tell it which links to cut,
//! and whose power.

use super::power::Power;
use std::collections::BTreeSet;
use std::io;
use std::os::unix::net::UnixDatagram;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// A frame for a guest that has taken none for this long is lost.
const PATIENCE: Duration = Duration::from_millis(10);
/// Where the data of a UDP datagram starts in its frame.
const DATA_OFFSET: usize = 14 + 20 + 8;

/// Guests are numbered from 1, and their Ethernet addresses end in their numbers.
struct Switch {
    ports: Vec<UnixDatagram>,
    power: Vec<Arc<Power>>,
    /// Pairs of a sender and a receiver.
    cuts: Mutex<BTreeSet<(u8, u8)>>,
}

/// Gives the guests' ends of the cables, on which each datagram is a frame.
pub fn start(power: Vec<Arc<Power>>) -> io::Result<Vec<UnixDatagram>> {
    let guests = power.len() as u8;
    let (ports, cables) = (0..guests).map(|_| UnixDatagram::pair()).collect::<io::Result<(Vec<_>, _)>>()?;
    ports.iter().try_for_each(|port| port.set_write_timeout(Some(PATIENCE)))?;
    let switch = Arc::new(Switch { ports, power, cuts: Mutex::default() });
    for guest in 1..=guests {
        let switch = switch.clone();
        thread::spawn(move || switch.serve(guest));
    }
    Ok(cables)
}

impl Switch {
    fn serve(&self, from: u8) {
        let mut frame = [0; 2048];
        loop {
            // A port reports once that its guest is gone, and is silent after that.
            if let Ok(length) = self.ports[usize::from(from) - 1].recv(&mut frame) {
                self.take(from, &frame[..length]);
            }
        }
    }

    fn take(&self, from: u8, frame: &[u8]) {
        let &[first, _, _, _, _, last, ..] = frame else { return };
        let is_for_all = first & 1 == 1;
        if is_for_all && self.obey(frame).is_some() {
            return;
        }
        for (to, port) in (1..).zip(&self.ports) {
            if to != from && (is_for_all || to == last) && !self.cuts.lock().unwrap().contains(&(from, to)) {
                _ = port.send(frame);
            }
        }
    }

    /// An order is a broadcast from `sunbeam_cluster`. So it takes effect before its sender's next frame.
    fn obey(&self, frame: &[u8]) -> Option<()> {
        let (&[a, b], verb) =
            frame.get(DATA_OFFSET..)?.strip_prefix(b"sunbeam switch ")?.split_first_chunk()?;
        let (both_ways, power) = ([(a, b), (b, a)], self.power.get(usize::from(a).wrapping_sub(1)));
        match verb {
            b"cut" => self.cuts.lock().unwrap().extend(both_ways),
            b"restore" => self.cuts.lock().unwrap().retain(|pair| !both_ways.contains(pair)),
            b"power off" => power?.switch_off(),
            b"power on" => power?.switch_on(),
            _ => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: u8 = 0xff;

    #[test]
    fn a_cut_parts_two_guests_and_no_others() {
        let (ports, cables): (_, Vec<_>) = (0..3).map(|_| UnixDatagram::pair().unwrap()).unzip();
        cables.iter().for_each(|cable| cable.set_nonblocking(true).unwrap());
        let switch = Switch { ports, power: Vec::new(), cuts: Mutex::default() };
        let hearers = |from, to, data: &[u8]| {
            let group = u8::from(to == ALL);
            switch.take(from, &[&[group, 0, 0, 0, 0, to][..], &[0; DATA_OFFSET - 6], data].concat());
            Vec::from_iter((1..=3).filter(|guest| cables[guest - 1].recv(&mut []).is_ok()))
        };
        assert_eq!([hearers(1, ALL, b""), hearers(1, 3, b""), hearers(1, 4, b"")], [&[2, 3][..], &[3], &[]]);

        assert!(hearers(2, ALL, b"sunbeam switch \x01\x03cut").is_empty());
        assert_eq!(
            [hearers(1, ALL, b""), hearers(3, 1, b""), hearers(2, ALL, b"")],
            [&[2][..], &[], &[1, 3]]
        );
        assert!(hearers(1, ALL, b"sunbeam switch \x03\x01restore").is_empty());
        assert_eq!([hearers(1, 3, b""), hearers(3, 1, b"")], [[3], [1]]);
    }
}
