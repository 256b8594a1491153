//! How sizes or lengths are spread, by powers of two.

use sunbeam_term::build::{Build, List, Map};
use sunbeam_term::{Heap, Result};

pub struct Histogram {
    total: u64,
    largest: u64,
    /// Bucket `n` counts the values of `n` bits.
    buckets: [u64; 64],
}

impl Default for Histogram {
    fn default() -> Histogram {
        Histogram { total: 0, largest: 0, buckets: [0; _] }
    }
}

impl Histogram {
    pub fn add(&mut self, value: i64) {
        let value = value.max(0) as u64;
        self.total += value;
        self.largest = self.largest.max(value);
        self.buckets[(u64::BITS - value.leading_zeros()) as usize] += 1;
    }
}

impl Build for &Histogram {
    fn build(self, heap: &mut Heap) -> Result {
        let buckets = (0..).zip(self.buckets).filter(|&(_, count)| count > 0);
        Map(&[
            ("count", self.buckets.iter().sum::<u64>().build(heap)?),
            ("total", self.total.build(heap)?),
            ("largest", self.largest.build(heap)?),
            ("buckets", List(buckets.map(|(bits, count)| ((1u64 << bits) - 1, count))).build(heap)?),
        ])
        .build(heap)
    }
}
