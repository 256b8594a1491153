//! Turns frame states into [`Points`]. A back end only has to say where each value is.

use crate::points::Packer;
use crate::{Frame, Handler, Header, Location, Points, TooLarge};
use alloc::vec::Vec;
use sunbeam_ir::analysis::Analysis;
use sunbeam_ir::graph::{Graph, Op, StateId, Value, members};
use sunbeam_ir::{Constant, Symbol};
use sunbeam_term::Term;

/// A `sethi` holds a point's number.
const MOST_POINT_BYTES: u32 = 1 << 22;

/// A value's location, and the other operand if that is one that undoes an operation.
pub type Found = (Location, Option<Value>);

pub struct Recorder<'a> {
    graph: &'a Graph,
    analysis: &'a Analysis,
    packer: Packer,
    /// What becomes [`Points::constants`].
    pool: Vec<Constant>,
    is_too_large: bool,
}

impl Header {
    pub fn of_exit(graph: &Graph, state: StateId, feedback: u8) -> Header {
        let innermost = &graph.states[state.0 as usize];
        let feedback_site = if feedback == 0 { 0 } else { innermost.feedback_site };
        Header { mask: innermost.live, feedback, feedback_site, ..Header::default() }
    }

    /// `roots` are the slots that hold heap terms.
    pub fn of_call(graph: &Graph, state: StateId, roots: u64, has_result: bool) -> Header {
        let lands = graph.states[state.0 as usize].lands;
        let handler = graph.catcher(state).map(|(_, handler)| Handler { is_catch: handler % 2 == 1, lands });
        Header { mask: roots.into(), has_result, handler, ..Header::default() }
    }
}

impl<'a> Recorder<'a> {
    pub fn new(graph: &'a Graph, analysis: &'a Analysis) -> Self {
        let packer = Packer::with_capacity(20 * graph.states.len() + graph.values.len());
        Recorder { graph, analysis, packer, pool: Vec::new(), is_too_large: false }
    }

    /// Gives the point's number.
    #[inline]
    pub fn record(&mut self, header: Header, state: StateId, find: &mut impl FnMut(Value) -> Found) -> u32 {
        let (graph, number) = (self.graph, self.packer.start(header));
        self.is_too_large |= number >= MOST_POINT_BYTES;
        for frame in graph.frames(state) {
            let y_count = (frame.values.range().len() - members(frame.live).count()) as u16;
            self.packer.frame(Frame {
                function: frame.source,
                is_finished: frame.is_finished,
                y_count,
                site: frame.site,
            });
        }
        self.locate(Value::RETURN_ADDRESS, find);
        for frame in graph.frames(state) {
            graph.list(frame.values).iter().for_each(|&value| self.locate(value, find));
        }
        self.packer.end();
        number
    }

    /// Recurses no deeper than a virtual object's size.
    fn locate(&mut self, value: Value, find: &mut impl FnMut(Value) -> Found) {
        let node = self.graph.node(value);
        let (location, other) = match node.op {
            Op::Constant(word) if word == Term::NIL.raw() => (Location::Nil, None),
            Op::Constant(word) => (Location::Constant(self.pool(Constant::Word(word))), None),
            Op::Symbol(symbol) => (Location::Constant(self.pool(Constant::Symbol(symbol))), None),
            Op::Catch { handler } => (Location::Catch(self.pool(Constant::Word(handler.into()))), None),
            Op::Allocate { tag, .. } if !self.analysis.is_needed[value.index()] => {
                let words = self.graph.list(node.inputs);
                self.packer.location(Location::Virtual { tag, words: words.len() as u8 });
                return words.iter().for_each(|&word| self.locate(word, find));
            }
            _ => find(value),
        };
        self.packer.location(location);
        if let Some(other) = other {
            self.locate(other, find);
        }
    }

    fn pool(&mut self, constant: Constant) -> u16 {
        let constants = &mut self.pool;
        let recent = constants.len().saturating_sub(8);
        let index =
            (recent..constants.len()).find(|&index| constants[index] == constant).unwrap_or_else(|| {
                constants.push(constant);
                constants.len() - 1
            });
        self.is_too_large |= index > usize::from(u16::MAX);
        index as u16
    }

    /// Also gives the constants that linking fills in.
    pub fn finish(self, slot_count: usize) -> Result<(Points, Vec<(u16, Symbol)>), TooLarge> {
        let (graph, mut symbols) = (self.graph, Vec::new());
        let constants = self.pool.iter().enumerate().map(|(index, constant)| match *constant {
            Constant::Word(word) => word,
            Constant::Symbol(symbol) => {
                symbols.push((index as u16, symbol));
                0
            }
        });
        let reserved =
            graph.nodes.iter().map(|node| if let Op::Reserve(words) = node.op { words as usize } else { 0 });
        let points = Points {
            constants: constants.collect(),
            packed: self.packer.finish(),
            functions: graph.functions.clone(),
            x_count: graph.signature.x_count,
            heap_need: reserved.fold(graph.signature.heap_need, usize::max),
            slot_count,
        };
        if self.is_too_large { Err(TooLarge) } else { Ok((points, symbols)) }
    }
}
