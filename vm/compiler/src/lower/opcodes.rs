//! The SPARC opcode or condition for each of the graph's.

use sunbeam_ir::Field;
use sunbeam_ir::graph::{self, Additive, Binary, Width};
use sunbeam_sparc::{Access, Alu, Comparison, FloatComparison, FloatOp, Sign};

pub fn alu(op: Binary) -> Alu {
    match op {
        Binary::Add => Alu::Add,
        Binary::Subtract => Alu::Subtract,
        Binary::Multiply => Alu::Multiply,
        Binary::Divide => Alu::Divide,
        Binary::DivideUnsigned => Alu::DivideUnsigned,
        Binary::And => Alu::And,
        Binary::AndNot => Alu::AndNot,
        Binary::Or => Alu::Or,
        Binary::Xor => Alu::Xor,
        Binary::ShiftLeft => Alu::ShiftLeft,
        Binary::ShiftRight => Alu::ShiftRight,
        Binary::ShiftRightSigned => Alu::ShiftRightSigned,
    }
}

pub fn setting_flags(op: Additive) -> Alu {
    if op == Additive::Add { Alu::AddSetting } else { Alu::SubtractSetting }
}

pub fn float(op: graph::FloatOp) -> FloatOp {
    match op {
        graph::FloatOp::Negate => FloatOp::Negate,
        graph::FloatOp::SquareRoot => FloatOp::SquareRoot,
        graph::FloatOp::Add => FloatOp::Add,
        graph::FloatOp::Subtract => FloatOp::Subtract,
        graph::FloatOp::Multiply => FloatOp::Multiply,
        graph::FloatOp::Divide => FloatOp::Divide,
    }
}

pub fn load(width: Width) -> Access {
    match width {
        Width::Byte => Access::Load8,
        Width::Word => Access::Load,
        Width::Float => Access::LoadFloat,
    }
}

pub fn store(width: Width) -> Access {
    match width {
        Width::Byte => Access::Store8,
        Width::Word => Access::Store,
        Width::Float => Access::StoreFloat,
    }
}

/// The load and the store of a field. An address of code has 32 bits.
pub fn field_access(field: Field) -> (Access, Access) {
    match field {
        Field::WantsCollection | Field::EntryArity => (Access::Load8, Access::Store8),
        Field::FunctionCode => (Access::Load32, Access::Store32),
        _ => (Access::Load, Access::Store),
    }
}

pub fn comparison(comparison: graph::Comparison) -> Comparison {
    match comparison {
        graph::Comparison::Equal => Comparison::Equal,
        graph::Comparison::NotEqual => Comparison::NotEqual,
        graph::Comparison::Less => Comparison::Less,
        graph::Comparison::GreaterOrEqual => Comparison::GreaterOrEqual,
        graph::Comparison::LessOrEqual => Comparison::LessOrEqual,
        graph::Comparison::Greater => Comparison::Greater,
        graph::Comparison::Below => Comparison::Below,
        graph::Comparison::AboveOrEqual => Comparison::AboveOrEqual,
        graph::Comparison::BelowOrEqual => Comparison::BelowOrEqual,
        graph::Comparison::Above => Comparison::Above,
    }
}

pub fn float_comparison(comparison: graph::FloatComparison) -> FloatComparison {
    match comparison {
        graph::FloatComparison::Less => FloatComparison::Less,
        graph::FloatComparison::NotLess => FloatComparison::UnorderedGreaterOrEqual,
        graph::FloatComparison::Ordered => FloatComparison::Ordered,
        graph::FloatComparison::Unordered => FloatComparison::Unordered,
    }
}

/// The branch on a register that does the work of comparing it with zero.
pub fn sign(comparison: graph::Comparison) -> Option<Sign> {
    Some(match comparison {
        graph::Comparison::Equal => Sign::Zero,
        graph::Comparison::NotEqual => Sign::NotZero,
        graph::Comparison::Less => Sign::Negative,
        graph::Comparison::LessOrEqual => Sign::NotPositive,
        graph::Comparison::Greater => Sign::Positive,
        graph::Comparison::GreaterOrEqual => Sign::NotNegative,
        _ => return None,
    })
}
