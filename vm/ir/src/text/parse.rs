//! Parsing a graph. It checks the syntax, the names and the shape of each block, but not that a value's
//! definition dominates its uses.

use super::operations::{parse_constant, parse_op, read, split_call};
use super::plans::parse_segment;
use super::{HEADING, SyntaxError, lines_under};
use crate::FunctionId;
use crate::graph::*;
use crate::name::NameTable;
use alloc::collections::BTreeMap;
use alloc::{format, vec::Vec};
use sunbeam_term::Term;

struct Parser<'a> {
    graph: Graph,
    names: NameTable,
    values: BTreeMap<&'a str, Value>,
    states: BTreeMap<&'a str, StateId>,
    /// The node that the next line of an operation fills in. Constants come after all of those.
    next_node: usize,
}

/// Gives the graph, and the names behind its symbols.
pub fn parse(text: &str) -> Result<(Graph, NameTable), SyntaxError> {
    let lines = lines_under(HEADING, text)?
        .map(|(number, line)| (number, line, line.split_whitespace().collect::<Vec<_>>()));
    let mut parser = Parser::new();
    let error = |line, what: &str| SyntaxError { line, message: what.into() };
    // A value may be used on a line above its definition, so all are numbered first.
    for (number, _, words) in lines.clone().filter(|(.., words)| is_operation(words)) {
        let value = parser.add_node(Op::Jump);
        if let [result, "=", ..] = words[..]
            && parser.values.insert(result.split(':').next().unwrap_or(result), value).is_some()
        {
            return Err(error(number, "the value is already defined"));
        }
    }
    let mut block_lines = Vec::new();
    for (number, line, words) in lines {
        parser.line(&words).ok_or_else(|| error(number, &format!("cannot read `{line}`")))?;
        block_lines.resize(parser.graph.blocks.len(), number);
    }
    let Parser { graph, names, .. } = parser;
    if graph.blocks.len() <= graph.inner_entry.unwrap_or(0) as usize {
        return Err(error(text.lines().count(), "there is no block"));
    }
    for (block, line) in graph.blocks.iter().zip(block_lines) {
        check_block(&graph, block).map_err(|what| error(line, what))?;
    }
    Ok((graph, names))
}

fn is_state(word: &str) -> bool {
    word.strip_prefix('s').and_then(read::<u32>).is_some()
}

fn is_operation(words: &[&str]) -> bool {
    let first = words[0];
    !(matches!(split_call(first).0, "unit" | "function" | "plan" | "sorted" | "inner" | "header" | "->")
        || first.ends_with(':')
        || is_state(first))
}

impl<'a> Parser<'a> {
    fn new() -> Parser<'a> {
        let fixed =
            [("vm", Value::VM), ("process", Value::PROCESS), ("return_address", Value::RETURN_ADDRESS)];
        let ops = [Op::Constant(Term::NIL.raw()), Op::Vm, Op::Process, Op::ReturnAddress];
        let mut parser = Parser {
            graph: Graph::default(),
            names: NameTable::default(),
            values: fixed.into(),
            states: BTreeMap::new(),
            next_node: ops.len(),
        };
        ops.into_iter().for_each(|op| _ = parser.add_node(op));
        parser
    }

    fn add_node(&mut self, op: Op) -> Value {
        self.graph.nodes.push(Node { op, class: Class::Word, inputs: Span::default(), state: None });
        Value(self.graph.nodes.len() as u32 - 1)
    }

    fn line(&mut self, words: &[&'a str]) -> Option<()> {
        match *words {
            ["unit", "arity", arity, "free", free, "x", x, "heap", heap] => {
                let arity = read(arity)?;
                let free_count = read(free).filter(|&free| free <= arity)?;
                self.graph.signature =
                    Signature { arity, free_count, x_count: read(x)?, heap_need: read(heap)? };
            }
            ["function", name] => self.graph.functions.push(FunctionId(self.names.intern(name) as usize)),
            ["inner", block] => self.graph.inner_entry = Some(read(block.strip_prefix('b')?)?),
            ["plan", ref segments @ ..] => {
                self.graph.plans.push(segments.iter().copied().map(parse_segment).collect::<Option<_>>()?);
            }
            ["sorted", ref keys @ ..] => {
                let keys = keys.iter().map(|key| parse_constant(key, &mut self.names));
                self.graph.sorted.push(keys.collect::<Option<_>>()?);
            }
            [label, "weight", weight] | [label, "weight", weight, "cold"] => {
                (label == format!("b{}:", self.graph.blocks.len())).then_some(())?;
                let (first, edges) =
                    (if self.graph.blocks.is_empty() { 0 } else { self.next_node }, self.graph.edges.len());
                self.graph.blocks.push(Block {
                    nodes: Span::new(first, self.next_node),
                    edges: Span::new(edges, edges),
                    is_cold: words.len() == 4,
                    weight: read(weight)?,
                    loop_header: None,
                });
            }
            ["->", target, ref arguments @ ..] => {
                let edge =
                    Edge { target: read(target.strip_prefix('b')?)?, arguments: self.operands(arguments)? };
                self.graph.edges.push(edge);
                self.graph.blocks.last_mut()?.edges.end += 1;
            }
            [name, "=", site, ref rest @ ..] if is_state(name) => self.state(name, site, rest)?,
            [header, state] if let ("header", calls) = split_call(header) => {
                let header = LoopHeader { state: *self.states.get(state)?, calls: read(calls.first()?)? };
                self.graph.blocks.last_mut()?.loop_header = Some(header);
            }
            _ if !is_operation(words) => return None,
            [result, "=", op, ref rest @ ..] => {
                self.node(Some(read(result.split_once(':')?.1)?), op, rest)?
            }
            [op, ref rest @ ..] => self.node(None, op, rest)?,
            [] => {}
        }
        Some(())
    }

    fn operands(&mut self, words: &[&str]) -> Option<Span> {
        let mut operand = |word: &&str| {
            let op = match (self.values.get(word), split_call(word)) {
                (Some(&value), _) => return Some(value),
                (_, ("catch", handler)) => Op::Catch { handler: read(handler.first()?)? },
                _ => parse_constant(word, &mut self.names)?.into(),
            };
            Some(self.add_node(op))
        };
        let values = words.iter().map(&mut operand).collect::<Option<Vec<_>>>()?;
        Some(self.graph.add_list(&values))
    }

    fn node(&mut self, class: Option<Class>, op: &str, mut rest: &[&str]) -> Option<()> {
        let (op, counts) =
            parse_op(op, &mut self.graph, &mut self.names, |name| self.values.get(name).copied())?;
        let state = if op.has_state() { Some(*self.states.get(rest.split_off_last()?)?) } else { None };
        (counts.contains(&rest.len()) && (class.is_none() || op.has_result())).then_some(())?;
        let inputs = self.operands(rest)?;
        self.graph.nodes[self.next_node] = Node { op, class: class.unwrap_or(Class::Word), inputs, state };
        self.next_node += 1;
        self.graph.blocks.last_mut()?.nodes.end = self.next_node as u32;
        Some(())
    }

    fn state(&mut self, name: &'a str, position: &str, words: &[&str]) -> Option<()> {
        let (source, site) = position.strip_prefix('f')?.split_once('@')?;
        let (source, site) =
            (read(source).filter(|&it: &u8| usize::from(it) < self.graph.functions.len())?, read(site)?);
        let (values, parent) = (Span::default(), None);
        let mut state = State {
            source,
            site,
            feedback_site: site,
            is_finished: false,
            lands: false,
            live: 0,
            values,
            parent,
        };
        let mut values = Vec::new();
        for (index, word) in words.iter().enumerate() {
            match word.split_once('=') {
                None if *word == "finished" => state.is_finished = true,
                None if *word == "lands" => state.lands = true,
                None => return None,
                Some(("feedback", site)) => state.feedback_site = read(site)?,
                Some(("caller", caller)) => state.parent = Some(*self.states.get(caller)?),
                // The Y registers come last, counting down to `y0`.
                Some((y, value)) if y == format!("y{}", words.len() - 1 - index) => values.push(value),
                Some((register, value)) => {
                    let number = match register.strip_prefix("fr") {
                        Some(float) => usize::from(read::<u8>(float)?) + FIRST_FLOAT,
                        None => read(register.strip_prefix('x')?).filter(|&x| x < FIRST_FLOAT)?,
                    };
                    let is_next = values.len() == state.live.count_ones() as usize;
                    state.live |= RegisterSet::checked_shl(1, number as u32)
                        .filter(|&bit| is_next && bit > state.live)?;
                    values.push(value);
                }
            }
        }
        state.values = self.operands(&values)?;
        self.graph.states.push(state);
        self.states.insert(name, StateId(self.graph.states.len() as u32 - 1)).is_none().then_some(())
    }
}

fn check_block(graph: &Graph, block: &Block) -> Result<(), &'static str> {
    let ops = |block: &Block| graph.nodes[block.nodes.range()].iter().map(|node| node.op);
    let phi_count = |block: &Block| ops(block).take_while(|&op| op == Op::Phi).count();
    let edges = &graph.edges[block.edges.range()];
    let fits_edges = |op| match op {
        Op::Jump | Op::Loop => Some(edges.len() == 1),
        Op::Branch(_) | Op::Returned => Some(edges.len() == 2),
        Op::Switch(table) => {
            Some(graph.tables[table.range()].iter().all(|&edge| (edge as usize) < edges.len()))
        }
        Op::Return | Op::TailCall(_) | Op::Exit(_) => Some(edges.is_empty()),
        _ => None,
    };
    let mut backwards = ops(block).skip(phi_count(block)).rev();
    let last = backwards.next();
    if !last.and_then(fits_edges).ok_or("the block has no terminator")? {
        return Err("the block's edges do not fit its terminator");
    }
    if backwards.any(|op| op == Op::Phi || fits_edges(op).is_some()) {
        return Err("the block has a phi or a terminator in its middle");
    }
    for edge in edges {
        let target = graph.blocks.get(edge.target as usize).ok_or("an edge leads to no block")?;
        if phi_count(target) != edge.arguments.range().len() {
            return Err("an edge does not have a value for each phi");
        }
        if last == Some(Op::Loop) && target.loop_header.is_none() {
            return Err("a loop goes back to a block that is not a header");
        }
    }
    Ok(())
}
