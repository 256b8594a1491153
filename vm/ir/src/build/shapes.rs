//! Unboxing. A small tuple or a float can cross a call, a return or a loop's back edge as its *parts*, in registers.
//! It is put together again on the other side, where it stays virtual unless something needs it whole.

use super::flow::{Fail, Join};
use super::{Builder, Flow};
use crate::graph::*;
use crate::types::*;
use alloc::vec::Vec;

const MOST_PARTS: usize = 6;

/// What is known of one part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Any,
    Small,
    /// It is in a float register.
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Single(Form),
    /// With its arity.
    Tuple(u8, [Form; MOST_PARTS]),
}

impl Form {
    fn kinds(self) -> Kinds {
        match self {
            Form::Any => !0,
            Form::Small => SMALL,
            Form::Float => FLOAT,
        }
    }

    fn join(self, other: Form) -> Form {
        if self == other { self } else { Form::Any }
    }
}

impl Shape {
    pub const ANY: Shape = Shape::Single(Form::Any);

    pub fn forms(&self) -> &[Form] {
        match self {
            Shape::Single(form) => core::slice::from_ref(form),
            Shape::Tuple(arity, forms) => &forms[..usize::from(*arity)],
        }
    }

    pub fn is_unboxed(self) -> bool {
        !matches!(self, Shape::Single(Form::Any | Form::Small))
    }

    /// `form` gives that of each element. A tuple that is empty or too large has no shape.
    pub fn tuple(arity: usize, mut form: impl FnMut(usize) -> Form) -> Shape {
        match arity {
            1..=MOST_PARTS => Shape::Tuple(
                arity as u8,
                core::array::from_fn(|at| if at < arity { form(at) } else { Form::Any }),
            ),
            _ => Shape::ANY,
        }
    }

    pub fn join(self, other: Shape) -> Shape {
        match (self, other) {
            (Shape::Single(a), Shape::Single(b)) => Shape::Single(a.join(b)),
            (Shape::Tuple(arity, a), Shape::Tuple(same, b)) if arity == same => {
                Shape::tuple(arity.into(), |at| a[at].join(b[at]))
            }
            _ => Shape::ANY,
        }
    }
}

impl Builder<'_> {
    /// A float has that form only if the unit builds it, since unboxing another saves nothing.
    fn form_of(&self, value: Value) -> Form {
        match self.facts.of(value).kinds {
            SMALL => Form::Small,
            FLOAT if self.known_word(value, 1).is_some() => Form::Float,
            _ => Form::Any,
        }
    }

    /// The elements of a tuple that the unit builds.
    pub(super) fn known_elements(&self, tuple: Value) -> Option<&[Value]> {
        self.known_word(tuple, 0).filter(|_| self.facts.of(tuple).kinds == TUPLE)?;
        Some(&self.graph.inputs(tuple)[1..])
    }

    /// The shape in which a value can be taken apart with no test and no load.
    pub(super) fn shape_of(&self, value: Value) -> Shape {
        match self.known_elements(value) {
            Some(elements) => Shape::tuple(elements.len(), |at| self.form_of(elements[at])),
            None => Shape::Single(self.form_of(value)),
        }
    }

    /// Whether taking it apart may succeed.
    pub(super) fn may_have_shape(&self, value: Value, shape: Shape) -> bool {
        let fits = |value: &Value, form: &Form| self.facts.of(*value).may_be(form.kinds());
        match shape {
            Shape::Single(form) => fits(&value, &form),
            Shape::Tuple(arity, forms) => {
                let elements = self.known_elements(value).unwrap_or_default();
                self.facts.of(value).meet(Type::tuple(arity.into())).kinds != 0
                    && elements.iter().zip(&forms).all(|(element, form)| fits(element, form))
            }
        }
    }

    pub(super) fn take_apart(
        &mut self,
        value: Value,
        shape: Shape,
        fail: Fail,
        parts: &mut Vec<Value>,
    ) -> Flow {
        if let Shape::Tuple(arity, _) = shape {
            self.require_tuple(value, arity.into(), fail)?;
        }
        for (index, &form) in shape.forms().iter().enumerate() {
            let part = if let Shape::Tuple(..) = shape { self.field(value, 1 + index) } else { value };
            parts.push(match form {
                Form::Any => part,
                Form::Small => self.require_small(part, fail).map(|()| part)?,
                Form::Float => self.require_kinds(part, FLOAT, fail).map(|()| self.unbox(part))?,
            });
        }
        Ok(())
    }

    /// A node that receives a part.
    pub(super) fn part(&mut self, op: Op, form: Form) -> Value {
        match form {
            Form::Float => self.add_node(op, &[], Class::Float, Type::NONE),
            _ => self.typed(op, &[], Type::of(form.kinds())),
        }
    }

    pub(super) fn put_together(&mut self, shape: Shape, parts: &[Value]) -> Value {
        let term = |(&form, &part)| if form == Form::Float { self.box_float(part) } else { part };
        let terms = Vec::from_iter(shape.forms().iter().zip(parts).map(term));
        if let Shape::Tuple(..) = shape { self.tuple(&terms) } else { terms[0] }
    }

    /// The same, for frame states alone. The heap check of the real term has a state that needs the term too.
    pub(super) fn virtually_put_together(&mut self, shape: Shape, parts: &[Value]) -> Value {
        let reserve = self.reserve.replace((Value::NIL, 0));
        let term = self.put_together(shape, parts);
        self.reserve = reserve;
        term
    }

    /// `call` is the state of a call. This is the one after it has returned.
    pub(super) fn state_with_result(&mut self, call: StateId, result: Value) -> StateId {
        let call = self.graph.states[call.0 as usize];
        let values = [&[result], self.graph.list(call.values)].concat();
        let values = self.graph.add_list(&values);
        self.add_state(State { live: 1, values, feedback_site: call.site, ..call })
    }

    pub(super) fn result_from_parts(&mut self, call: StateId, shape: Shape, parts: &[Value]) -> Value {
        if !shape.is_unboxed() {
            return parts[0];
        }
        let stand_in = self.virtually_put_together(shape, parts);
        self.state = Some(self.state_with_result(call, stand_in));
        self.put_together(shape, parts)
    }

    /// Goes on from the returns of an inlined callee. If they all build the same kind of object, its parts are
    /// merged instead.
    pub(super) fn open_result(&mut self, returns: Join, call: StateId) -> Flow<Value> {
        let results = self.values_reaching(returns);
        let shapes = results.iter().map(|&result| match self.shape_of(result) {
            // Types are of this path, and not of the one that the result comes by.
            Shape::Tuple(arity, forms) => Shape::tuple(arity.into(), |at| forms[at].join(Form::Float)),
            shape => shape,
        });
        let is_worthwhile = |shape: &Shape| shape.is_unboxed() && results.len() > 1 && self.options.coagulate;
        let Some(shape) = shapes.reduce(Shape::join).filter(is_worthwhile) else {
            return self.open_value(returns);
        };
        self.replace_values_reaching(returns, |this, result| {
            let terms = this.known_elements(result).unwrap_or(core::slice::from_ref(&result));
            let part = |(&form, &term)| if form == Form::Float { this.graph.inputs(term)[1] } else { term };
            shape.forms().iter().zip(terms).map(part).collect()
        });
        let parts = self.open(returns).map(|parts| self.graph.list(parts).to_vec())?;
        Ok(self.result_from_parts(call, shape, &parts))
    }
}
