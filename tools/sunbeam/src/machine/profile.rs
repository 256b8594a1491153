//! The plugin's report, and a listing of where the instructions went.

use super::observation::{Costs, Observation};
use crate::host::symbols::Symbol;
use indicatif::HumanCount;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

const INSTRUCTION_BYTES: u64 = 4;
/// What is neither the firmware nor has a symbol.
pub const GENERATED: &str = "(other generated code)";
const FIRMWARE_START: u64 = 0xF000_0000;
/// Generic functions can have names of several lines.
const ROW_WIDTH: usize = 140;

#[derive(Default)]
pub struct Report {
    /// From the kernel's first instruction to its exit.
    pub instructions: u64,
    /// How often the instruction at each address was executed.
    executions: BTreeMap<u64, u64>,
    pub observation: Option<Observation>,
}

impl Report {
    /// Reads the total, then lines of an address, a number of instructions, and how often they ran.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split_whitespace().map_while(|number| number.parse::<u64>().ok());
        let mut report = Report {
            instructions: numbers.next()?,
            executions: BTreeMap::new(),
            observation: Observation::parse(text),
        };
        while let Some(address) = numbers.next() {
            let (length, executions) = (numbers.next()?, numbers.next()?);
            for index in 0..length {
                *report.executions.entry(address + index * INSTRUCTION_BYTES).or_default() += executions;
            }
        }
        Some(report)
    }
    /// By the address of each instruction. Only an observation has more than executions.
    pub fn costs(self) -> BTreeMap<u64, Costs> {
        let executed = self
            .executions
            .into_iter()
            .map(|(address, executions)| (address, Costs { executions, ..Costs::default() }));
        self.observation.map_or_else(|| executed.collect(), |seen| seen.costs)
    }

    /// Each function's instructions, costliest first.
    fn by_function<'a>(&self, symbols: impl IntoIterator<Item = &'a Symbol>) -> Vec<(&'a str, u64)> {
        let (name_of, mut functions) = (namer(symbols), HashMap::<&str, u64>::new());
        for (&address, &executions) in &self.executions {
            *functions.entry(name_of(address)).or_default() += executions;
        }
        let mut functions = Vec::from_iter(functions);
        functions.sort_by_key(|&(name, instructions)| (Reverse(instructions), name));
        functions
    }

    /// The costliest functions, then the costliest stretches of instructions, to look up in a disassembly.
    pub fn listing<'a>(&self, symbols: impl IntoIterator<Item = &'a Symbol> + Clone, rows: usize) -> String {
        let (functions, name_of) = (self.by_function(symbols.clone()), namer(symbols));
        // Each has its address, its length, and how often each of its instructions ran.
        let mut stretches = Vec::<(u64, u64, u64)>::new();
        for (&address, &executions) in &self.executions {
            match stretches.last_mut() {
                Some((start, length, each))
                    if *start + *length * INSTRUCTION_BYTES == address && *each == executions =>
                {
                    *length += 1;
                }
                _ => stretches.push((address, 1, executions)),
            }
        }
        stretches.sort_by_key(|&(_, length, each)| Reverse(length * each));

        let total = self.executions.values().sum();
        let mut text = String::new();
        let mut row = |instructions: u64, what: &str| {
            let share = 100.0 * instructions as f64 / total as f64;
            _ = writeln!(
                text,
                "{:>15} {share:5.1}%  {what:.ROW_WIDTH$}",
                HumanCount(instructions).to_string()
            );
        };
        row(total, "in all");
        functions.iter().take(rows).for_each(|&(name, instructions)| row(instructions, name));
        for &(address, length, each) in stretches.iter().take(rows / 2) {
            row(
                length * each,
                &format!("at {address:#x}: {length} instructions × {each}, in {}", name_of(address)),
            );
        }
        text
    }
}

/// Names the function that an address lies in.
pub fn namer<'a>(symbols: impl IntoIterator<Item = &'a Symbol>) -> impl Fn(u64) -> &'a str {
    let symbols: BTreeMap<_, _> = symbols.into_iter().map(|symbol| (symbol.address, symbol)).collect();
    move |address| match symbols.range(..=address).next_back() {
        Some((start, symbol)) if symbol.bytes.is_none_or(|bytes| address - start < bytes) => &symbol.name,
        _ if address >= FIRMWARE_START => "(firmware)",
        _ => GENERATED,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_blocks_add_up_under_their_functions() {
        let report = Report::parse("999\n16 4 10\n24 2 5\n4096 1 50\n").unwrap();
        let symbols = [Symbol { address: 16, bytes: Some(16), name: "f".into() }];
        let listing = report.listing(&symbols, 4);
        let rows: Vec<_> = listing.lines().map(str::trim).collect();
        assert_eq!(report.instructions, 999);
        assert_eq!(rows[..3], ["100 100.0%  in all", "50  50.0%  (other generated code)", "50  50.0%  f"]);
        assert_eq!(rows[4], "30  30.0%  at 0x18: 2 instructions × 15, in f");
    }
}
