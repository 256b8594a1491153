//! The parameters of a context. Most only tune libzstd's search, and are checked and kept without effect.

use core::ops::RangeInclusive;

use sunbeam_term::build::{Build, name};
use sunbeam_term::{Context, Fault, Result, Term, atom};

use crate::frame::{Failure, Outcome};

enum Takes {
    /// Or 0, for the usual.
    Number(RangeInclusive<i32>),
    /// Any number, which is brought into the range.
    Clamped(RangeInclusive<i32>),
    Flag,
    Strategy,
}

use Takes::*;

/// Each with its first value. The last is that of decompression, and the others are those of compression.
const ALL: [(&str, Takes, i32); 18] = [
    ("compressionLevel", Clamped(-(1 << 17)..=22), 3),
    ("windowLog", Number(10..=31), 0),
    ("hashLog", Number(6..=30), 0),
    ("chainLog", Number(6..=30), 0),
    ("searchLog", Number(1..=30), 0),
    ("minMatch", Number(3..=7), 0),
    ("targetLength", Number(0..=1 << 17), 0),
    ("strategy", Strategy, 0),
    ("targetCBlockSize", Number(1..=1 << 17), 0),
    ("enableLongDistanceMatching", Flag, 0),
    ("ldmHashLog", Number(6..=30), 0),
    ("ldmMinMatch", Number(4..=4096), 0),
    ("ldmBucketSizeLog", Number(1..=8), 0),
    ("ldmHashRateLog", Number(0..=25), 0),
    ("contentSizeFlag", Flag, 1),
    ("checksumFlag", Flag, 0),
    ("dictIDFlag", Flag, 1),
    ("windowLogMax", Number(10..=31), 27),
];
const STRATEGIES: [&str; 10] =
    ["default", "fast", "dfast", "greedy", "lazy", "lazy2", "btlazy2", "btopt", "btultra", "btultra2"];

pub struct Parameters {
    compresses: bool,
    values: [i32; ALL.len()],
}

fn refuse(context: &mut Context, what: &str, term: Term) -> Fault {
    (what, term)
        .build(&mut context.heap)
        .map_or_else(|fault| fault, |detail| context.tagged_error(atom::BADARG, detail))
}

impl Parameters {
    pub fn new(compresses: bool) -> Parameters {
        Parameters { compresses, values: ALL.map(|row| row.2) }
    }

    pub fn value(&self, key: &str) -> i32 {
        ALL.iter().position(|row| row.0 == key).map_or(0, |index| self.values[index])
    }

    fn find(&self, context: &mut Context, key: Term) -> Result<usize> {
        let index = ALL.iter().position(|row| row.0 == name(key));
        index
            .filter(|&index| (index < ALL.len() - 1) == self.compresses)
            .ok_or_else(|| refuse(context, "invalid_key", key))
    }

    pub fn get(&self, context: &mut Context, key: Term) -> Result {
        let index = self.find(context, key)?;
        match (&ALL[index].1, self.values[index]) {
            (Flag, value) => Ok((value != 0).into()),
            (Strategy, value) => atom::intern(STRATEGIES[value as usize]),
            (_, value) => Ok(Term::small(value.into())),
        }
    }

    pub fn set(&mut self, context: &mut Context, key: Term, value: Term) -> Outcome<()> {
        let index = self.find(context, key)?;
        let (_, takes, usual) = &ALL[index];
        let number = match takes {
            Flag => value.as_bool().map(i32::from),
            Strategy => STRATEGIES.iter().position(|&known| known == name(value)).map(|index| index as i32),
            _ => value.as_small().and_then(|number| number.try_into().ok()),
        };
        self.values[index] = match (takes, number.ok_or_else(|| refuse(context, "invalid_value", value))?) {
            (Number(_) | Clamped(_), 0) => *usual,
            (Number(range), number) if !range.contains(&number) => {
                return Err(Failure::Zstd("Parameter is out of bound"));
            }
            (Clamped(range), number) => number.clamp(*range.start(), *range.end()),
            (_, number) => number,
        };
        Ok(())
    }
}
