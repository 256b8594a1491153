//! What each function and each instruction has cost, and the code of the costliest.

use crate::host::symbols::{Symbol, kernel_code};
use crate::machine::observation::Costs;
use crate::machine::profile;
use serde::Deserialize;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use sunbeam_sparc::{Disassembled, Instruction, Label};

const FUNCTIONS_RANKED: usize = 16;
const FUNCTIONS_LISTED: usize = 10;

/// A function's native code.
#[derive(Deserialize)]
pub struct Unit {
    function: String,
    address: u32,
    words: Vec<u32>,
}

pub struct HotCode {
    pub total: Costs,
    /// Erlang's and the kernel's, costliest first.
    pub functions: Vec<(String, Costs)>,
    pub listings: Vec<Listing>,
}

pub struct Listing {
    pub function: String,
    pub is_generated: bool,
    pub costs: Costs,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub address: u32,
    /// If a branch leads here.
    pub label: Option<Label>,
    pub text: String,
    pub costs: Costs,
}

impl Costs {
    /// By which code is ranked: cycles, if they were counted.
    pub fn weight(&self, total: &Costs) -> u64 {
        if total.cycles > 0 { self.cycles } else { self.executions }
    }
}

impl HotCode {
    /// `symbols` are those of the kernel.
    pub fn find(
        costs: &BTreeMap<u64, Costs>,
        units: &[Unit],
        kernel: &[u8],
        mut symbols: Vec<Symbol>,
    ) -> HotCode {
        symbols.extend(units.iter().map(|unit| Symbol {
            address: unit.address.into(),
            bytes: Some(size_of_val(&*unit.words) as u64),
            name: unit.function.clone(),
        }));
        let (name_of, mut total) = (profile::namer(&symbols), Costs::default());
        // Generic functions may share a name, so each keeps the address of its costliest instruction.
        let mut functions = BTreeMap::<&str, (Costs, (u64, u64))>::new();
        for (&address, &own) in costs {
            let (sum, hottest) = functions.entry(name_of(address)).or_default();
            *hottest = (own.executions, address).max(*hottest);
            [sum, &mut total].into_iter().for_each(|sum| *sum += own);
        }
        let mut ranked = Vec::from_iter(functions);
        ranked.sort_by_key(|(_, (sum, _))| Reverse(sum.weight(&total)));
        let listings = ranked.iter().filter_map(|&(name, (sum, (_, hottest)))| {
            let is_there = |it: &&Symbol| (it.address..it.address + it.bytes.unwrap_or(0)).contains(&hottest);
            let symbol = symbols.iter().find(is_there)?;
            let unit = units.iter().find(|unit| u64::from(unit.address) == symbol.address);
            let words = unit.map(|unit| unit.words.clone()).or_else(|| kernel_code(kernel, symbol))?;
            let lines = lines(symbol.address as u32, &words, costs, &name_of);
            Some(Listing { function: name.into(), is_generated: unit.is_some(), costs: sum, lines })
        });
        HotCode {
            total,
            functions: ranked
                .iter()
                .take(FUNCTIONS_RANKED)
                .map(|&(name, (sum, _))| (name.into(), sum))
                .collect(),
            listings: listings.take(FUNCTIONS_LISTED).collect(),
        }
    }
}

fn lines<'a>(
    start: u32,
    words: &[u32],
    costs: &BTreeMap<u64, Costs>,
    name_of: impl Fn(u64) -> &'a str,
) -> Vec<Line> {
    let decoded = (0..).zip(words).map(|(index, &word)| (index, Disassembled::new(word, start, index)));
    let targets: HashSet<u32> =
        decoded.clone().filter_map(|(_, instruction)| Some(instruction.target()?.0)).collect();
    let lines = decoded.map(|(index, instruction)| {
        let address = start + 4 * index;
        Line {
            address,
            label: targets.contains(&index).then_some(Label(index)),
            text: match instruction {
                Disassembled::Known(call @ Instruction::Call(target)) => {
                    format!("{call}  ! {}", name_of(target.into()))
                }
                other => other.to_string(),
            },
            costs: costs.get(&address.into()).copied().unwrap_or_default(),
        }
    });
    lines.collect()
}
