//! A seed from timing jitter, for a machine that has no host to ask.
//!
//! The health test tries to guess each sample from those before it. It can show that a source is stuck
//! or periodic, never that it is unpredictable, so a source that passes is credited with far less than
//! it showed: a 32nd of a bit for each sample, where it showed at least 0.4.

#![cfg_attr(not(test), no_std)]
#![deny(unsafe_code)]

use sha2::{Digest, Sha256};

/// Each window is judged by itself, so that a source cannot fail part of the way unnoticed.
const WINDOW: usize = 1024;
const WINDOWS: usize = 8;
const LONGEST_PERIOD: usize = 128;

/// `sample` times some work that is the same at each call, so that only noise can change the result.
pub fn seed(mut sample: impl FnMut() -> u64) -> Option<[u8; 32]> {
    let mut pool = Sha256::new();
    for _ in 0..WINDOWS {
        let window: [u8; WINDOW] = core::array::from_fn(|_| sample() as u8);
        if !is_healthy(&window) {
            return None;
        }
        pool.update(window);
    }
    Some(pool.finalize().into())
}

/// No guess may be right more than three times in four.
fn is_healthy(samples: &[u8]) -> bool {
    let is_poor_guess = |right: usize, tries: usize| 4 * right <= 3 * tries;
    let mut counts = [0; 256];
    samples.iter().for_each(|&sample| counts[usize::from(sample)] += 1);
    let repeats_step = |period: usize| {
        let steps =
            samples.iter().zip(&samples[period..]).map(|(earlier, later)| later.wrapping_sub(*earlier));
        let mut counts = [0; 256];
        steps.for_each(|step| counts[usize::from(step)] += 1);
        counts.iter().any(|&right| !is_poor_guess(right, samples.len() - period))
    };
    counts.iter().all(|&right| is_poor_guess(right, samples.len())) && !(1..=LONGEST_PERIOD).any(repeats_step)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes 100 ticks and up to `spread` more.
    fn noisy(mut state: u64, spread: u64) -> impl FnMut() -> u64 {
        move || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            100 + (state >> 33) % (spread + 1)
        }
    }

    fn by_number(mut sample: impl FnMut(u64) -> u64) -> Option<[u8; 32]> {
        let mut numbers = 0..;
        seed(|| sample(numbers.next().unwrap()))
    }

    #[test]
    fn a_tick_of_noise_is_enough_and_decides_the_seed() {
        for spread in [1, 3, 1000] {
            assert_ne!(seed(noisy(1, spread)).unwrap(), seed(noisy(2, spread)).unwrap());
        }
    }

    #[test]
    fn a_stuck_or_drifting_clock_gives_no_seed() {
        assert_eq!(seed(|| 0), None);
        assert_eq!(seed(|| 140), None);
        assert_eq!(by_number(|number| 7 * number), None);
    }

    #[test]
    fn a_pattern_gives_no_seed() {
        for period in [2, 5, 100] {
            assert_eq!(by_number(|number| (number % period).pow(2)), None, "{period}");
        }
    }

    #[test]
    fn two_steady_clocks_that_beat_give_no_seed() {
        let ticks = |number: u64| (number as f64 * 50.0 * std::f64::consts::SQRT_2) as u64;
        assert_eq!(by_number(|number| ticks(number + 1) - ticks(number)), None);
    }

    #[test]
    fn rare_noise_gives_no_seed() {
        let mut noise = noisy(1, 1000);
        assert_eq!(by_number(|number| if number % 11 == 0 { noise() } else { 100 }), None);
    }

    #[test]
    fn a_source_that_sticks_late_gives_no_seed() {
        let mut noise = noisy(1, 1000);
        let last_window = (WINDOW * (WINDOWS - 1)) as u64;
        assert_eq!(by_number(|number| if number < last_window { noise() } else { 100 }), None);
    }
}
