//! What a request gives, kept off every heap until it is collected.

use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_term::build::{Build, List, Map, Text};
use sunbeam_term::{Heap, Result, fallible};

/// The error is a sentence for people.
pub type Answer = core::result::Result<Value, String>;

pub enum Value {
    Atom(&'static str),
    Number(u64),
    Text(String),
    List(Vec<Value>),
    Map(Vec<(&'static str, Value)>),
}

impl Build for &Value {
    fn build(self, heap: &mut Heap) -> Result {
        match self {
            Value::Atom(name) => name.build(heap),
            Value::Number(number) => number.build(heap),
            Value::Text(text) => Text(text).build(heap),
            Value::List(items) => List(items).build(heap),
            Value::Map(pairs) => {
                let pairs = pairs.iter().map(|(key, value)| Ok((*key, value.build(heap)?)));
                Map(&fallible::try_collected(pairs)?).build(heap)
            }
        }
    }
}
