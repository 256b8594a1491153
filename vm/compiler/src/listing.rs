//! The back end's stages as text, with symbols by their names.

use crate::lower::Code;
use crate::{Header, Location, Unit};
use alloc::{format, vec::Vec};
use core::fmt::{self, Display, Formatter};
use sunbeam_ir::Symbol;
use sunbeam_ir::name::Names;
use sunbeam_ir::text::Plan;

pub struct Instructions<'a>(pub &'a Code, pub &'a dyn Names);

impl Display for Instructions<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Instructions(code, names) = *self;
        code.assembly.print(f, &|index| match code.symbols[usize::from(index)] {
            (symbol, 0) => names.spell(symbol),
            (symbol, addend) => format!("{}{addend:+}", names.spell(symbol)),
        })
    }
}

/// A line for each point: its frames, then the places of the return address and of the frames' values.
pub struct PointList<'a>(pub &'a Unit, pub &'a dyn Names);

impl Display for PointList<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (points, symbols) = (&self.0.points, &self.0.point_symbols);
        for number in points.numbers() {
            let (point, Header { mask, feedback_site, feedback, depth, handler, has_result, is_agreed }) =
                (points.at(number), points.at(number).header);
            write!(f, "p{number}: depth {depth} mask {mask:#x}")?;
            if feedback != 0 {
                write!(f, " feedback {feedback}@{feedback_site}")?;
            }
            f.write_str(handler.map_or("", |handler| if handler.lands { " lands" } else { " catches" }))?;
            f.write_str(if has_result { " result" } else { "" })?;
            f.write_str(if is_agreed { " agreed" } else { "" })?;
            for frame in point.frames() {
                let finished = if frame.is_finished { " finished" } else { "" };
                write!(f, " [f{}@{} ys {}{finished}]", frame.function, frame.site, frame.y_count)?;
            }
            for location in point.locations() {
                match location {
                    Location::Register(register) => write!(f, " {register}"),
                    Location::Slot(slot) => write!(f, " slot{slot}"),
                    Location::Nil => write!(f, " nil"),
                    Location::Constant(at) => match symbols.binary_search_by_key(&at, |it| it.0) {
                        Ok(found) => write!(f, " {}", self.1.spell(symbols[found].1)),
                        Err(_) => write!(f, " {:#x}", points.constants[usize::from(at)]),
                    },
                    Location::Catch(at) => write!(f, " catch({})", points.constants[usize::from(at)]),
                    Location::BeforeAdding(register) => write!(f, " {register} minus"),
                    Location::BeforeSubtracting(register) => write!(f, " {register} plus"),
                    Location::Virtual { tag, words } => write!(f, " virtual({tag},{words})"),
                }?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// All that the runtime takes from a unit that has been linked, to compare two compilations.
pub struct LinkedListing<'a> {
    pub unit: &'a Unit,
    pub names: &'a dyn Names,
    /// These three are as they were given to [`Unit::link`].
    pub code: &'a [u32],
    pub address: u32,
    pub value_of: &'a dyn Fn(Symbol) -> Option<u64>,
}

impl Display for LinkedListing<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let LinkedListing { unit, names, .. } = *self;
        writeln!(f, "address {:#x}", self.address)?;
        let mut listed = Vec::new();
        for symbol in unit.symbols() {
            if !listed.contains(&symbol) {
                listed.push(symbol);
                writeln!(f, "symbol {} {:#x}", names.spell(symbol), (self.value_of)(symbol).unwrap_or(0))?;
            }
        }
        for words in self.code.chunks(8) {
            f.write_str("code")?;
            words.iter().try_for_each(|word| write!(f, " {word:08x}"))?;
            writeln!(f)?;
        }
        let Unit { entry, invalidated, after_exit, returns, helper_calls, points, .. } = unit;
        writeln!(
            f,
            "entry {entry} invalidated {invalidated} after_exit {after_exit} nodes {}",
            unit.node_count
        )?;
        writeln!(f, "x {} heap {} slots {}", points.x_count, points.heap_need, points.slot_count)?;
        writeln!(f, "returns {returns:?}\nconstants {:x?}", points.constants)?;
        helper_calls.iter().try_for_each(|(after, call)| {
            writeln!(f, "helper {after} {} {:?}", call.depth, call.return_address)
        })?;
        for call in &unit.direct_calls {
            let kind = if call.is_tail_call { "tail_call" } else { "call" };
            writeln!(f, "{kind} {} {}", call.offset, names.function_name(call.callee))?;
        }
        points.functions.iter().try_for_each(|&it| writeln!(f, "function {}", names.function_name(it)))?;
        unit.plans.iter().try_for_each(|plan| Plan(plan).fmt(f))?;
        PointList(unit, names).fmt(f)
    }
}
