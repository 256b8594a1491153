//! From what `llc` has written to units.

use crate::Job;
use crate::emit::{EXIT_WORDS, Site, Whereabouts};
use anyhow::{Result, anyhow};
use object::read::elf::{ElfFile64, ElfSection64};
use object::{BigEndian, Object, ObjectSection, ObjectSymbol, RelocationFlags, elf};
use sunbeam_compiler::convention::{HEAP_TOP, REDUCTIONS, STACK};
use sunbeam_compiler::{HelperCall, Location, Recorder, Unit, Words, direct_calls};
use sunbeam_ir::Symbol;
use sunbeam_sparc::{Register, Relocation, RelocationKind, RelocationTarget};

pub struct ObjectFile<'a>(ElfFile64<'a, BigEndian>);

/// Each with its addend.
type Symbols = Vec<(Symbol, i32)>;

/// A copy of a site, as LLVM has placed it.
struct Note {
    offset: u32,
    site: usize,
    registers: Vec<Register>,
}

fn register(name: &str) -> Option<Register> {
    let is_reserved = |register: &Register| [STACK, HEAP_TOP, REDUCTIONS].contains(register);
    (0..64)
        .map(Register)
        .find(|register| register.to_string() == name)
        .filter(|register| !is_reserved(register))
}

/// Whether the instruction addresses the machine's stack. That frame is shared by all native code.
fn spills(word: u32) -> bool {
    let base = Register((word >> 14 & 31) as u8);
    word >> 31 == 1 && [Register::output(6), Register::input(6)].contains(&base)
}

impl<'a> ObjectFile<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        ElfFile64::parse(bytes).map(ObjectFile).map_err(|error| anyhow!("llc's output: {error}"))
    }

    pub fn unit(&self, name: &str, Job { graph, analysis, function }: Job) -> Option<Unit> {
        let section = self.0.section_by_name(&format!(".text.{name}"))?;
        let mut words =
            Vec::from_iter(section.data().ok()?.as_chunks().0.iter().copied().map(u32::from_be_bytes));
        (!words.iter().copied().any(spills) && !crate::condition_codes::are_stale_somewhere(&words))
            .then_some(())?;
        let (relocations, symbols) = self.relocations(&section, &function.symbols)?;

        let (mut recorder, mut returns, mut helper_calls) =
            (Recorder::new(&graph, &analysis), Vec::new(), Vec::new());
        for Note { offset, site, registers } in self.notes(name)? {
            match function.sites.get(site)? {
                // Whatever LLVM put before it might overwrite an argument.
                Site::Entry => (offset == function.entry).then_some(())?,
                &Site::Helper { depth } => {
                    helper_calls.push((offset, HelperCall { depth, return_address: None }))
                }
                Site::Point { header, state, values, is_call } => {
                    let point = recorder.record(*header, *state, &mut |value| {
                        let found =
                            values.iter().find(|it| it.0 == value).expect("a state's values are live");
                        match found.1 {
                            Whereabouts::Slot(slot) => (Location::Slot(slot), None),
                            Whereabouts::Operand(index) => (Location::Register(registers[index]), None),
                        }
                    });
                    match is_call {
                        true => returns.push((offset, point)),
                        false => words[offset as usize / 4] |= point,
                    }
                }
            }
        }
        let (points, point_symbols) = recorder.finish(function.slot_count).ok()?;
        let end = 4 * words.len() as u32;
        Some(Unit {
            direct_calls: direct_calls(&relocations, &symbols),
            words: Words::Assembled(words),
            relocations,
            symbols,
            point_symbols,
            entry: function.entry,
            returns,
            helper_calls,
            invalidated: end - 4 * EXIT_WORDS,
            after_exit: end,
            points,
            node_count: graph.nodes.len(),
            sorted: graph.sorted,
            plans: graph.plans,
        })
    }

    /// Each is an offset in four bytes, and then the site's number and the registers as text, which ends in a NUL.
    fn notes(&self, name: &str) -> Option<Vec<Note>> {
        let (mut rest, mut notes) =
            (self.0.section_by_name(&format!(".sites.{name}"))?.data().ok()?, Vec::new());
        while let Some((&offset, after)) = rest.split_first_chunk() {
            let text = std::ffi::CStr::from_bytes_until_nul(after).ok()?;
            let mut words = text.to_str().ok()?.split_whitespace();
            let site = words.next()?.parse().ok()?;
            notes.push(Note {
                offset: u32::from_be_bytes(offset),
                site,
                registers: words.map(register).collect::<Option<_>>()?,
            });
            rest = &after[text.count_bytes() + 1..];
        }
        Some(notes)
    }

    /// `named` has the symbol of each name that the text used.
    fn relocations(
        &self,
        section: &ElfSection64<BigEndian>,
        named: &[Symbol],
    ) -> Option<(Vec<Relocation>, Symbols)> {
        let (mut relocations, mut symbols) = (Vec::new(), Vec::new());
        for (offset, relocation) in section.relocations() {
            let (RelocationFlags::Elf { r_type }, object::RelocationTarget::Symbol(index)) =
                (relocation.flags(), relocation.target())
            else {
                return None;
            };
            let kind = match r_type {
                elf::R_SPARC_HI22 => RelocationKind::High,
                elf::R_SPARC_LO10 => RelocationKind::Low,
                elf::R_SPARC_WDISP30 => RelocationKind::Call,
                elf::R_SPARC_32 | elf::R_SPARC_UA32 => RelocationKind::Word,
                _ => return None,
            };
            let (symbol, addend) =
                (self.0.symbol_by_index(index).ok()?, i32::try_from(relocation.addend()).ok()?);
            let target = if symbol.section_index() == Some(section.index()) {
                RelocationTarget::Offset(symbol.address().checked_add_signed(addend.into())? as u32)
            } else {
                let (_, index) = symbol.name().ok()?.strip_prefix("s.")?.split_once('.')?;
                symbols.push((*named.get(index.parse::<usize>().ok()?)?, addend));
                RelocationTarget::Symbol((symbols.len() - 1).try_into().ok()?)
            };
            relocations.push(Relocation { offset: offset as u32, kind, target });
        }
        relocations.sort_by_key(|relocation| relocation.offset);
        Some((relocations, symbols))
    }
}
