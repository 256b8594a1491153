//! What the compiler asks of the runtime.

use alloc::vec::Vec;
use sunbeam_beam::{Body, Operand, Site, Type};
use sunbeam_term::Term;
use sunbeam_term::bits::construct::Segment;
use sunbeam_term::fun::FunEntry;

/// The address of the runtime's object for a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub usize);

/// The bits of a site's feedback byte.
pub mod feedback {
    /// The emulator met a float here.
    pub const FLOAT: u8 = 1;
    /// The emulator met something that is neither a small integer nor a float.
    pub const OTHER: u8 = 2;
    /// Native code left here because its first guess was wrong.
    pub const MISSED: u8 = 4;
    /// Native code left here because it expected floats.
    pub const MISSED_FLOAT: u8 = 8;
    /// Native code left here for a path that had not been recorded.
    pub const UNTRODDEN: u8 = 16;
}

#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// Counts a lambda's free variables, which come last.
    pub arity: usize,
    pub free_count: usize,
    /// In instructions.
    pub size: usize,
    /// Whether it has run, and is plain BEAM code.
    pub may_inline: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Callee {
    pub function: FunctionId,
    pub bif: Option<Bif>,
}

#[derive(Clone, Copy, Debug)]
pub struct Bif {
    pub entry: u32,
    /// Whether the entry's first argument is the VM rather than the process.
    pub takes_vm: bool,
    /// Code to call in place of [`Routine::CallLocalBif`], with the arguments in registers.
    pub shortcut: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Import {
    pub entry: &'static FunEntry,
    pub module: &'static str,
    pub name: &'static str,
}

/// Offsets of the runtime's fields.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The first six are in the process.
    pub heap_top: i32,
    pub heap_limit: i32,
    pub wants_collection: i32,
    pub pid: i32,
    /// The addresses of the first message that a `receive` has not seen, and of the end of the queue.
    pub next_message: i32,
    pub end_of_messages: i32,
    /// In the VM. Native code uses the X registers' memory only to pass arguments.
    pub x_registers: i32,
    /// The offset, in a function's object, of the 32-bit address at which funs enter it.
    pub fun_entry: i32,
}

/// Code in the runtime. Sizes and positions are plain numbers of bits; `flags` are those of `bs_get_integer2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    /// Leaves native code. The point's index is in `SCRATCH`, shifted left by ten.
    Exit,
    /// The same, for a unit that has floats in registers.
    ExitWithFloats,
    /// Called like a function, with the BIF's object in `CALLEE` and the arguments in the X registers' memory.
    CallLocalBif,
    CallSystemBif,
    /// Called like a function. Returns when a message or the time-out has come.
    Wait,
    // The rest follow the C convention. A term result is `Term::NONE` on failure.
    /// `(a, b)`, giving a number with the sign of `a - b`.
    Compare,
    /// `(a, b)`, giving 0 or 1.
    ExactlyEqual,
    /// `(list)`
    Length,
    /// `(process, number)`, giving a boxed float.
    ToFloat,
    /// `(process, position, tuple, value)`, for a position in the tuple. It fails if the heap is short of room.
    SetElement,
    /// `(map, key)`
    MapGet,
    /// `(map)`
    MapSize,
    /// `(process, map, address of keys and values, count of pairs)`
    MapPut,
    MapUpdate,
    /// `(module, function, arity)`, giving a function's object or 0.
    FindFunction,
    /// `(process, matcher, position, size, flags)`
    ReadInteger,
    ReadFloat,
    /// `(matcher, width, flags)`. Advances the matcher.
    ReadUtf,
    /// `(matcher, address, size)`, giving 0 or 1.
    StartsWith,
    /// `(process, plan, address of its operands, their count)`
    BuildBinary,
    /// `(process, size)`
    WritableBinary,
    /// `(vm)`
    RemoveMessage,
    Timeout,
    /// `(vm, time)`, giving `true` if the time is up, and otherwise `false` with the timer running.
    AwaitTimeout,
    /// `(vm)`, giving the marker.
    ReserveMarker,
    /// `(vm, marker, reference)`
    BindMarker,
    /// `(vm, reference)`
    ClearMarker,
    UseMarker,
}

/// The loaded code. `None` means that memory ran out, unless said otherwise. Indices are those of the module of the `function` that is passed along.
pub trait Program {
    fn layout(&self) -> Layout;
    fn routine(&self, routine: Routine) -> u32;

    /// Hears of work that has been done, in the terms of [`cost`](crate::cost), and may let Erlang code run
    /// meanwhile. Once it fails it always does, and compiling ends.
    fn spend(&self, work: usize) -> Result<(), crate::TooLarge>;

    fn profile(&self, function: FunctionId) -> Profile;
    fn decode(&mut self, function: FunctionId) -> Result<Body, crate::TooLarge>;
    fn feedback(&self, function: FunctionId, site: Site) -> u8;
    fn record(&self, function: FunctionId) -> crate::Record;
    /// What a call of a fun or through `apply` has reached, if it was always the same.
    fn sole_callee(&self, function: FunctionId, site: Site) -> Option<&'static FunEntry>;

    /// An atom, integer or literal, as a term that lasts as long as the module.
    fn constant(&mut self, function: FunctionId, body: &Body, operand: Operand) -> Option<Term>;
    fn atom_name(&self, function: FunctionId, index: u32) -> &'static str;
    fn type_hint(&mut self, function: FunctionId, index: u32) -> Type;
    fn strings(&self, function: FunctionId) -> &[u8];
    fn local(&self, function: FunctionId, label: u32) -> Callee;
    fn import(&self, function: FunctionId, index: usize) -> Option<Import>;
    fn lambda(&self, function: FunctionId, index: usize) -> Option<&'static FunEntry>;

    /// What an entry calls now, if that is loaded. The unit must be invalidated when it changes.
    fn resolve(&mut self, entry: &'static FunEntry) -> Option<Callee>;
    /// `erlang:send/2`.
    fn send(&self) -> Callee;
    /// The segments of a `bs_create_bin`, and their operands in the order that `construct::build` takes.
    fn segments(&self, function: FunctionId, items: &[Operand]) -> (Vec<Segment>, Vec<Operand>);
    /// The address of a plan for [`Routine::BuildBinary`], which lasts as long as the unit.
    fn keep_plan(&mut self, segments: Vec<Segment>) -> u64;
}
