//! The type of each value on the path being built.
//!
//! Tests add facts to a tree. Moving to another path undoes facts up to the common ancestor and redoes
//! those below it, so a look-up is one index and a branch copies nothing.

use crate::graph::Value;
use crate::types::Type;
use alloc::vec::Vec;

/// A fact, with all those before it on its path. An ancestor has a lower number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct FactId(u32);

struct Fact {
    parent: FactId,
    value: Value,
    /// While the fact is in force, the type that it replaced; otherwise the type that it states.
    other: Type,
}

pub struct Facts {
    types: Vec<Type>,
    tree: Vec<Fact>,
    current: FactId,
    to_redo: Vec<FactId>,
    /// How often a fact has been done or undone.
    pub toggles: usize,
}

impl Facts {
    pub fn with_capacity(values: usize) -> Facts {
        let mut tree = Vec::with_capacity(values / 2);
        tree.push(Fact { parent: FactId(0), value: Value::NIL, other: Type::NONE });
        Facts { types: Vec::with_capacity(values), tree, current: FactId(0), to_redo: Vec::new(), toggles: 0 }
    }

    /// Gives the next value its type.
    #[inline]
    pub fn define(&mut self, known: Type) {
        self.types.push(known);
    }

    /// Gives a type to a value that was computed as an untagged word.
    pub fn declare(&mut self, value: Value, known: Type) {
        if self.of(value) == Type::NONE {
            self.types[value.index()] = known;
        }
    }

    pub fn forget_last_value(&mut self) {
        self.types.pop();
    }

    #[inline]
    pub fn of(&self, value: Value) -> Type {
        self.types[value.index()]
    }

    pub fn learn(&mut self, value: Value, known: Type) {
        let before = self.of(value);
        let after = before.meet(known);
        if after != before {
            self.types[value.index()] = after;
            self.tree.push(Fact { parent: self.current, value, other: before });
            self.current = FactId(self.tree.len() as u32 - 1);
        }
    }

    pub fn current(&self) -> FactId {
        self.current
    }

    pub fn common(&self, mut a: FactId, mut b: FactId) -> FactId {
        while a != b {
            (a, b) = (self.tree[a.max(b).0 as usize].parent, a.min(b));
        }
        a
    }

    pub fn switch_to(&mut self, goal: FactId) {
        let mut ancestor = goal;
        while self.current != ancestor {
            if self.current > ancestor {
                self.current = self.toggle(self.current);
            } else {
                self.to_redo.push(ancestor);
                ancestor = self.tree[ancestor.0 as usize].parent;
            }
        }
        while let Some(fact) = self.to_redo.pop() {
            self.toggle(fact);
        }
        self.current = goal;
    }

    /// Does or undoes a fact, and gives its parent.
    #[inline]
    fn toggle(&mut self, fact: FactId) -> FactId {
        self.toggles += 1;
        let fact = &mut self.tree[fact.0 as usize];
        // `mem::swap` would go byte by byte.
        fact.other = core::mem::replace(&mut self.types[fact.value.index()], fact.other);
        fact.parent
    }
}
