//! Where the instructions went, by the plugin's count of each address, and the code that they went to.

use crate::host::symbols::Symbol;
use crate::machine::profile;
use serde::Deserialize;
use std::collections::HashSet;
use sunbeam_sparc::{Instruction, Label};

const FUNCTIONS_RANKED: usize = 12;
const UNITS_LISTED: usize = 5;

/// A function's native code.
#[derive(Deserialize)]
pub struct Unit {
    function: String,
    address: u32,
    words: Vec<u32>,
}

pub struct HotCode {
    pub instructions: u64,
    /// Erlang's and the kernel's, costliest first.
    pub functions: Vec<(String, u64)>,
    pub listings: Vec<Listing>,
}

pub struct Listing {
    pub function: String,
    pub instructions: u64,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub address: u32,
    /// If a branch leads here.
    pub label: Option<Label>,
    pub text: String,
    pub executions: u64,
}

impl HotCode {
    pub fn find(profile: &profile::Report, units: &[Unit], mut symbols: Vec<Symbol>) -> HotCode {
        symbols.extend(units.iter().map(|unit| Symbol {
            address: unit.address.into(),
            bytes: Some(size_of_val(&*unit.words) as u64),
            name: unit.function.clone(),
        }));
        let ranked = profile.by_function(&symbols);
        let name_of = profile::namer(&symbols);
        let listings = ranked.iter().filter_map(|&(name, instructions)| {
            let unit = units.iter().find(|unit| unit.function == name)?;
            Some(Listing { function: name.into(), instructions, lines: unit.lines(profile, &name_of) })
        });
        HotCode {
            instructions: ranked.iter().map(|(_, instructions)| instructions).sum(),
            functions: ranked
                .iter()
                .take(FUNCTIONS_RANKED)
                .map(|&(name, count)| (name.into(), count))
                .collect(),
            listings: listings.take(UNITS_LISTED).collect(),
        }
    }
}

impl Unit {
    fn lines<'a>(&self, profile: &profile::Report, name_of: impl Fn(u64) -> &'a str) -> Vec<Line> {
        let decoded = (0..)
            .zip(&self.words)
            .map(|(index, &word)| (index, word, Instruction::decode(word, self.address, index)));
        let targets = decoded.clone().filter_map(|(_, _, instruction)| match instruction? {
            Instruction::BranchWithSlot { target, .. } => Some(target.0),
            _ => None,
        });
        let targets: HashSet<u32> = targets.collect();
        let lines = decoded.map(|(index, word, instruction)| {
            let address = self.address + 4 * index;
            Line {
                address,
                label: targets.contains(&index).then_some(Label(index)),
                text: match instruction {
                    Some(call @ Instruction::Call(target)) => format!("{call}  ! {}", name_of(target.into())),
                    Some(other) => other.to_string(),
                    None => format!(".word {word:#010x}"),
                },
                executions: profile.executions_at(address.into()),
            }
        });
        lines.collect()
    }
}
