//! Terms as text, in Erlang's syntax and on one line.

use core::fmt::{Debug, Display, Error, Formatter, Result, Write};

use crate::bits::Bits;
use crate::fun::{FunEntry, Origin};
use crate::number::Shortest;
use crate::record::Record;
use crate::{Term, WorkStack, long_call, map, work};

/// In words. The digits of a longer integer take a long call.
const SHORT_INTEGER: usize = 16;
const INSTRUCTIONS_PER_PIECE: usize = 256;

#[derive(Clone, Copy)]
enum Piece<'heap> {
    Text(&'static str),
    Term(Term),
    /// Further elements of a tuple.
    Elements(&'heap [Term]),
    /// What follows an element of a list.
    Tail(Term),
}

impl Display for Term {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let mut later = WorkStack::default();
        later.push(Piece::Term(*self)).or(Err(Error))?;
        while let Some(piece) = later.pop() {
            work::step(INSTRUCTIONS_PER_PIECE).or(Err(Error))?;
            // Pieces are given in the order in which they are to appear.
            let mut then = |pieces: &[Piece<'static>]| {
                pieces.iter().rev().try_for_each(|&piece| later.push(piece)).or(Err(Error))
            };
            match piece {
                Piece::Text(text) => f.write_str(text),
                Piece::Elements([]) => f.write_char('}'),
                Piece::Elements([first, rest @ ..]) => {
                    then(&[Piece::Text(","), Piece::Term(*first), Piece::Elements(rest)])
                }
                Piece::Tail(Term::NIL) => f.write_char(']'),
                Piece::Tail(tail) => match tail.as_cons() {
                    Some((head, tail)) => then(&[Piece::Text(","), Piece::Term(head), Piece::Tail(tail)]),
                    None => then(&[Piece::Text("|"), Piece::Term(tail), Piece::Text("]")]),
                },
                Piece::Term(term) => open(f, term, then),
            }?;
        }
        Ok(())
    }
}

impl Debug for Term {
    fn fmt(&self, f: &mut Formatter) -> Result {
        Display::fmt(self, f)
    }
}

/// Writes the start of a term, and leaves the rest to `then`.
fn open(f: &mut Formatter, term: Term, mut then: impl FnMut(&[Piece<'static>]) -> Result) -> Result {
    if let Some((head, tail)) = term.as_cons() {
        if term.elements().is_ok_and(|mut heads| heads.all(|head| head.as_char().is_some_and(is_printable))) {
            return quoted(f, '"', term.heads().filter_map(Term::as_char));
        }
        then(&[Piece::Text("["), Piece::Term(head), Piece::Tail(tail)])
    } else if let Some(elements) = term.as_tuple() {
        let [first, rest @ ..] = elements else { return f.write_str("{}") };
        then(&[Piece::Text("{"), Piece::Term(*first), Piece::Elements(rest)])
    } else if term.is_map() {
        then(&[Piece::Text("}")])?;
        for (index, (key, value)) in map::sorted_pairs(term).or(Err(Error))?.into_iter().enumerate().rev() {
            let separator = Piece::Text(if index == 0 { "" } else { "," });
            then(&[separator, Piece::Term(key), Piece::Text("=>"), Piece::Term(value)])?;
        }
        f.write_str("#{")
    } else if let Some(Record { definition, values }) = term.as_record() {
        then(&[Piece::Text("}")])?;
        for (index, (&field, &value)) in definition.fields.iter().zip(values).enumerate().rev() {
            let separator = Piece::Text(if index == 0 { "" } else { "," });
            then(&[separator, Piece::Term(field), Piece::Text("="), Piece::Term(value)])?;
        }
        write!(f, "#{}:{}{{", definition.module, definition.name)
    } else {
        leaf(f, term)
    }
}

fn leaf(f: &mut Formatter, term: Term) -> Result {
    if let Some(value) = term.as_small() {
        write!(f, "{value}")
    } else if let Some(text) = term.as_atom() {
        atom(f, text)
    } else if term.is_nil() {
        f.write_str("[]")
    } else if let Some(big) = term.as_big() {
        let (is_short, big) = (big.magnitude.len() <= SHORT_INTEGER, big.to_owned().or(Err(Error))?);
        let digits = move || big.to_library().to_str_radix(10);
        f.write_str(&if is_short { digits() } else { long_call::in_place(digits).or(Err(Error))? })
    } else if let Some(value) = term.as_float() {
        write!(f, "{}", Shortest(value))
    } else if let Some(bits) = term.as_bits() {
        bitstring(f, bits)
    } else if let Some(fun) = term.as_fun() {
        write!(f, "{}", fun.entry)
    } else {
        identifier(f, term)
    }
}

fn is_printable(character: char) -> bool {
    matches!(character, ' '..='~' | '\n' | '\r' | '\t')
}

fn quoted(f: &mut Formatter, quote: char, text: impl Iterator<Item = char>) -> Result {
    f.write_char(quote)?;
    let mut text = work::paying::<INSTRUCTIONS_PER_PIECE, _>(text);
    text.try_for_each(|character| match "\u{8}\t\n\u{b}\u{c}\r".find(character) {
        Some(index) => write!(f, "\\{}", &"btnvfr"[index..=index]),
        None if character == quote || character == '\\' => write!(f, "\\{character}"),
        None if character.is_control() => write!(f, "\\{:03o}", character as u32),
        None => f.write_char(character),
    })?;
    f.write_char(quote)
}

fn atom(f: &mut Formatter, text: &str) -> Result {
    let is_lower = |character| matches!(character, 'a'..='z' | 'ß'..='ö' | 'ø'..='ÿ');
    let is_other = |character| matches!(character, 'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | '0'..='9' | '_' | '@');
    if text.starts_with(is_lower) && text.chars().all(|character| is_lower(character) || is_other(character))
    {
        f.write_str(text)
    } else {
        quoted(f, '\'', text.chars())
    }
}

fn bitstring(f: &mut Formatter, bits: Bits) -> Result {
    let (length, spare) = (bits.size / 8, bits.size % 8);
    let bytes = || work::paying::<INSTRUCTIONS_PER_PIECE, _>(0..length).map(|index| bits.byte(index));
    f.write_str("<<")?;
    if length > 0 && spare == 0 && bytes().all(|byte| is_printable(byte.into())) {
        quoted(f, '"', bytes().map(char::from))?;
    } else {
        let comma = |index| if index == 0 { "" } else { "," };
        bytes().enumerate().try_for_each(|(index, byte)| write!(f, "{}{byte}", comma(index)))?;
        if spare != 0 {
            write!(f, "{}{}:{spare}", comma(length), bits.byte(length) >> (8 - spare))?;
        }
    }
    f.write_str(">>")
}

impl Display for FunEntry {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match &self.origin {
            Origin::Export { function } => write!(f, "fun {}:{function}/{}", self.module, self.arity),
            Origin::Lambda(lambda) => {
                let module = self.module.as_atom().unwrap_or_default();
                write!(f, "#Fun<{module}.{}.{}>", lambda.id.index, lambda.id.uniq)
            }
        }
    }
}

fn identifier(f: &mut Formatter, term: Term) -> Result {
    let external = term.as_external_pid().or(term.as_external_port()).or(term.as_external_reference());
    let node = external.map_or(0, |external| crate::node::number(external.node));
    let local = term.as_pid().or(term.as_port()).or(term.as_reference().map(|local| local.number));
    let number = local.or_else(|| external?.number.first().copied()).unwrap_or(0);
    if term.is_pid() {
        write!(f, "<{node}.{}.{}>", number as u32, number >> 32)
    } else if term.is_port() {
        write!(f, "#Port<{node}.{number}>")
    } else if let Some(external) = external {
        write!(f, "#Ref<{node}")?;
        external.number.iter().rev().try_for_each(|part| write!(f, ".{part}"))?;
        f.write_char('>')
    } else if term.is_reference() {
        write!(f, "#Ref<0.0.{}.{}>", number >> 32, number as u32)
    } else {
        write!(f, "#Internal<{:#x}>", term.raw())
    }
}
