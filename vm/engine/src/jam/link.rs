//! Making a function's byte code ready to run, at its first call. The code itself stays in its file.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_beam::Site;
use sunbeam_jam::{Function, Listing, Opcode, PointKind};
use sunbeam_platform::Stream;
use sunbeam_term::bits::construct::{Segment, SegmentKind, Size};
use sunbeam_term::fun::FunEntry;
use sunbeam_term::{Fault, OrBadarg, Result, Term, atom, fallible};

use super::arrivals::{Catch, Enter, Return, Try, Wake};
use super::machine::{Pc, arrive};
use super::{Jam, runs};
use crate::machine::{Handler, Instruction, Ip};
use crate::shortage::Shortage;
use crate::{Code, Engine, FunctionRef, ModuleRef, Moment, Position};

const INSTRUCTIONS_PER_POINT: usize = 192;

/// It is the instruction at which other engines enter the function.
#[repr(C, align(8))]
pub struct Linked {
    pub head: Instruction,
    pub arity: u16,
    pub greatest_height: u16,
    pub start: Pc,
    pub terms: &'static [Term],
    pub points: Vec<Point>,
    pub links: Vec<Link>,
    pub function: FunctionRef,
    stored: Function<'static>,
}

/// It is the instruction that a continuation or a catch mark leads to.
#[repr(C, align(8))]
pub struct Point {
    pub head: Instruction,
    pub height: u16,
    pub arguments: u8,
    /// A tail call of a BIF keeps the frame, so that a stack trace can show it.
    pub keeps_frame: bool,
    pub pc: Pc,
    pub owner: *const Linked,
    pub detail: Detail,
}

#[derive(Clone, Copy)]
pub enum Detail {
    Function(FunctionRef),
    Entry(&'static FunEntry),
    /// The variable that has a handler's mark.
    Mark {
        variable: u16,
        is_catch: bool,
    },
    Line,
    None,
}

pub enum Link {
    Builtin(FunctionRef),
    Entry(&'static FunEntry),
    Segments(Vec<Segment>),
}

impl Point {
    #[inline(always)]
    pub fn continuation(&self) -> Term {
        Ip::of(self).continuation()
    }
}

impl Linked {
    fn bytes(&self) -> usize {
        size_of::<Linked>() + size_of_val(&*self.points) + size_of_val(&*self.links)
    }

    /// Of the point that is so many bytes after the first.
    fn site_at(&self, offset: usize) -> Option<Site> {
        Some(self.stored.point(offset / size_of::<Point>())?.site.into())
    }

    /// The point that stands for an instruction in a stack trace.
    pub fn line_of(&self, pc: Pc) -> &Point {
        let mut lines = self.points.iter().filter(|point| matches!(point.detail, Detail::Line));
        lines.rfind(|point| point.pc <= pc).unwrap_or(&self.points[0])
    }
}

/// The code, the terms and what the links are made from.
fn parts_of(module: ModuleRef, index: usize) -> Option<(Function<'static>, [&'static [Term]; 2])> {
    let [terms, links] = module.literals().first()?.as_tuple()?.get(index)?.as_array()?;
    // SAFETY: a linked function is freed before its module.
    let byte_code = unsafe { &*core::ptr::from_ref(module.byte_code()) };
    Some((Function::read(byte_code, index)?, [terms.as_tuple()?, links.as_tuple()?]))
}

fn segment(description: Term) -> Option<Segment> {
    let [kind, unit, little, size, number] = description.as_array()?;
    let kind = match kind.as_atom()? {
        "integer" => SegmentKind::Integer,
        "float" => SegmentKind::Float,
        "append" => SegmentKind::Append,
        "utf8" => SegmentKind::Utf8,
        "utf16" => SegmentKind::Utf16,
        "utf32" => SegmentKind::Utf32,
        _ => SegmentKind::Binary,
    };
    let size = size.as_usize().map_or(if size == atom::ALL { Size::All } else { Size::Dynamic }, Size::Bits);
    let (unit, number) = (unit.as_usize()? as u16, number.as_usize()? as u32);
    Some(Segment { kind, unit, little: little.as_bool()?, size, number })
}

/// A link is described by a lambda's index, by `{Module, Function, Arity}` or by a list of segments.
fn link(code: &Code, module: ModuleRef, description: Term) -> Result<Link> {
    if let Some(index) = description.as_usize() {
        return module.lambda_entry(index).map(Link::Entry);
    }
    let Some([name, function, arity]) = description.as_array() else {
        return fallible::try_collected(description.heads().map(|it| segment(it).or_badarg()))
            .map(Link::Segments);
    };
    let arity = arity.as_usize().or_badarg()? as u8;
    match code.builtin_function((name, function, arity)) {
        Some(builtin) => Ok(Link::Builtin(builtin)),
        None => FunEntry::export(name, function, arity).map(Link::Entry),
    }
}

fn point(code: &Code, owner: &Linked, module: ModuleRef, index: usize) -> Result<Point> {
    let sunbeam_jam::Point { kind, arguments, height, detail, offset, .. } =
        owner.stored.point(index).or_badarg()?;
    let (handler, detail): (Handler, _) = match kind {
        PointKind::Line => (arrive::<Return>, Detail::Line),
        PointKind::LocalCall => (arrive::<Return>, Detail::Function(module.function(detail.into()))),
        PointKind::RemoteCall => match owner.links[usize::from(detail)] {
            Link::Builtin(builtin) => (arrive::<Return>, Detail::Function(builtin)),
            Link::Entry(entry) => (arrive::<Return>, Detail::Entry(entry)),
            Link::Segments(_) => return Err(Fault::Badarg),
        },
        PointKind::OtherCall => (arrive::<Return>, Detail::None),
        PointKind::Wait => (arrive::<Wake>, Detail::None),
        PointKind::Try => (arrive::<Try>, Detail::Mark { variable: detail, is_catch: false }),
        PointKind::Catch => (arrive::<Catch>, Detail::Mark { variable: detail, is_catch: true }),
    };
    let (before, after) = owner.stored.code.split_at(offset as usize);
    let keeps_frame = kind == PointKind::RemoteCall
        && before[before.len() - Opcode::EnterRemote.bytes()] == Opcode::EnterRemote as u8
        && matches!(detail, Detail::Function(builtin) if code.keeps_caller(builtin.mfa()));
    let pc = Pc::at(if keeps_frame { &[Opcode::Ret as u8] } else { after });
    Ok(Point { head: Instruction::new(handler), height, arguments, keeps_frame, pc, owner, detail })
}

impl Engine {
    /// Later calls go straight to the instruction that this gives, unless the function is traced.
    pub(super) fn link_and_enter(&mut self, function: FunctionRef) -> Ip {
        let mut shortage = Shortage::default();
        loop {
            if let Some(entry) = self.jam.linked.get(&function.address()).map(|linked| Ip::of(&**linked)) {
                if !function.is_traced.get() {
                    function.engine.entry.set(entry);
                }
                return entry;
            }
            if self.during(Moment::Compiling, |vm| vm.link_jam(function)).is_err()
                && !self.make_room(&mut shortage, None)
            {
                return self.out_of_memory();
            }
        }
    }

    fn link_jam(&mut self, function: FunctionRef) -> Result<()> {
        let (module, index) = (function.module.or_badarg()?, function.index as usize);
        let (stored, [terms, links]) = parts_of(module, index).or_badarg()?;
        self.pay_for_code(stored.point_count() * INSTRUCTIONS_PER_POINT);
        let linked = Linked {
            head: Instruction::new(arrive::<Enter>),
            arity: function.arity.into(),
            greatest_height: stored.greatest_height,
            start: Pc::at(stored.code),
            terms,
            points: Vec::new(),
            links: fallible::try_collected(links.iter().map(|&it| link(&self.code, module, it)))?,
            function,
            stored,
        };
        let mut linked = Box::new(linked);
        let points = (0..stored.point_count()).map(|index| point(&self.code, &linked, module, index));
        linked.points = fallible::try_collected(points)?;
        self.jam.linked.try_reserve(1).or(Err(Fault::OutOfMemory))?;

        if self.options.dumps(function) {
            let local = &|index| (module.function(index).name, module.function(index).arity);
            let listing = Listing { function: stored, module: module.name, local, index, terms, links };
            let text = fallible::text(format_args!("{function}: JAM\n{listing}"))?;
            self.scheduler.platform.write(Stream::Error, text.as_bytes());
        }
        self.jam.bytes += linked.bytes();
        self.jam.by_points.insert(linked.points.as_ptr() as usize, function);
        self.jam.linked.insert(function.address(), linked);
        Ok(())
    }
}

impl Jam {
    pub(super) fn position_at(&self, address: usize) -> Option<Position> {
        let (&start, &function) = self.by_points.range(..=address).next_back()?;
        let site = self.linked.get(&function.address())?.site_at(address - start)?;
        Some(Position { function, site })
    }

    pub(super) fn forget(&mut self, module: ModuleRef) {
        for function in module.functions().filter(|&function| runs(function)) {
            if let Some(linked) = self.linked.remove(&function.address()) {
                self.by_points.remove(&(linked.points.as_ptr() as usize));
                self.bytes -= linked.bytes();
            }
        }
    }
}
