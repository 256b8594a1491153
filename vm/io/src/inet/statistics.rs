//! `inet:getstat/2`.

use super::protocol::{Answer, INVALID, Outcome};

/// The packets that have gone one way.
#[derive(Default)]
pub struct Traffic {
    packets: u64,
    bytes: u64,
    largest: u64,
}

impl Traffic {
    #[inline]
    pub fn count(&mut self, length: usize) {
        self.packets += 1;
        self.bytes += length as u64;
        self.largest = self.largest.max(length as u64);
    }

    fn average(&self) -> u64 {
        self.bytes / self.packets.max(1)
    }
}

#[derive(Default)]
pub struct Statistics {
    pub received: Traffic,
    pub sent: Traffic,
}

impl Statistics {
    pub fn report(&self, items: &[u8], queued: usize, answer: &mut Answer) -> Outcome {
        let Statistics { received, sent } = self;
        for &item in items {
            let (value, width) = match item {
                1 => (received.packets, 4),
                2 => (received.largest, 4),
                3 => (received.average(), 4),
                // The average signed deviation from the average.
                4 => (0, 4),
                5 => (sent.packets, 4),
                6 => (sent.largest, 4),
                7 => (sent.average(), 4),
                8 => (queued as u64, 4),
                9 => (received.bytes, 8),
                10 => (sent.bytes, 8),
                _ => return Err(INVALID),
            };
            answer.put_item(item, &value.to_be_bytes()[8 - width..])?;
        }
        Ok(())
    }
}
