//! The one table of instructions. The assembler is given it too, and takes the first row that its operands fit.

/// Numbers of more than a byte are big-endian.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Byte,
    Short,
    /// A signed distance from the instruction's start.
    Label,
    /// The index of one of the function's first 256 terms.
    Term,
    /// The same, of an atom, a small integer or nil.
    Immediate,
    FarTerm,
    /// The index of a BIF, a lambda or a binary's segments.
    Link,
    /// The index of a [`Point`](crate::Point).
    Point,
    /// The BIF that this opcode is for. It takes no room.
    Named(&'static str),
}

impl Operand {
    pub const fn bytes(self) -> usize {
        match self {
            Operand::Named(_) => 0,
            Operand::Byte | Operand::Term | Operand::Immediate => 1,
            Operand::Short | Operand::FarTerm | Operand::Link | Operand::Point => 2,
            Operand::Label => 3,
        }
    }
}

macro_rules! opcodes {
    ($($(#[$doc:meta])* $name:ident $mnemonic:literal [$($kind:ident $(($bif:literal))?)*])*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum Opcode {
            $($(#[$doc])* $name,)*
        }

        impl Opcode {
            /// By number.
            pub const ALL: &[Opcode] = &[$(Opcode::$name),*];

            pub const fn mnemonic(self) -> &'static str {
                match self {
                    $(Opcode::$name => $mnemonic,)*
                }
            }

            /// The mnemonic, with the BIF if it is for one.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Opcode::$name => concat!($mnemonic $($(, "(", $bif, ")")?)*),)*
                }
            }

            pub const fn operands(self) -> &'static [Operand] {
                match self {
                    $(Opcode::$name => &[$(Operand::$kind $(($bif))?),*],)*
                }
            }
        }
    };
}

opcodes! {
    // Control
    /// Starts a function, and makes sure of all the stack that it needs.
    Info "info" []
    /// Sets the fail point. A failure goes there, with the stack as high as it is now.
    TryMeElse "try_me_else" [Label]
    /// A failure raises `function_clause`.
    TryMeElseFail "try_me_else_fail" []
    /// Sets a fail point again, with its height, after a choice within a guard.
    Retry "retry" [Label Short]
    /// Removes the fail point, so that an error raises an exception.
    Commit "commit" []
    Fail "fail" []
    Goto "goto" [Label]

    // The stack
    /// Pushes that many variables.
    Alloc "alloc" [Short]
    Arg "arg" [Byte]
    PushVar "pushVar" [Byte]
    PushFarVar "pushVar" [Short]
    StoreVar "storeVar" [Byte]
    StoreFarVar "storeVar" [Short]
    Push "push" [Term]
    PushFar "push" [FarTerm]
    Pop "pop" []
    PopMany "popMany" [Short]

    // Matching. Each pops a term, and fails or pushes its parts, the first on top.
    GetImmediate "get" [Immediate]
    Get "get" [FarTerm]
    UnpkList "unpkList" []
    UnpkTuple "unpkTuple" [Short]
    /// Leaves the map for `getKey`.
    UnpkMap "unpkMap" []
    /// Replaces a key by its value.
    GetKey "getKey" []
    /// Pushes a match context for the next six.
    UnpkBinary "unpkBinary" []
    /// This and the next three pop a size. They have a unit, and then flags: 1 for little and 2 for signed.
    GetInteger "getInteger" [Short Byte]
    GetFloat "getFloat" [Short Byte]
    GetBits "getBits" [Short Byte]
    SkipBits "skipBits" [Short Byte]
    /// Has 8, 16 or 32, and the flags.
    GetUtf "getUtf" [Short Byte]
    EndBinary "endBinary" []

    // Tests, which pop their arguments
    IsLess "test" [Named("<")]
    IsGreater "test" [Named(">")]
    IsAtMost "test" [Named("=<")]
    IsAtLeast "test" [Named(">=")]
    IsEqual "test" [Named("==")]
    IsNotEqual "test" [Named("/=")]
    IsExact "test" [Named("=:=")]
    IsNotExact "test" [Named("=/=")]
    IsAtom "test" [Named("is_atom")]
    IsBinary "test" [Named("is_binary")]
    IsBitstring "test" [Named("is_bitstring")]
    IsBoolean "test" [Named("is_boolean")]
    IsFloat "test" [Named("is_float")]
    IsFunction "test" [Named("is_function")]
    IsInteger "test" [Named("is_integer")]
    IsList "test" [Named("is_list")]
    IsMap "test" [Named("is_map")]
    IsNumber "test" [Named("is_number")]
    IsPid "test" [Named("is_pid")]
    IsPort "test" [Named("is_port")]
    IsReference "test" [Named("is_reference")]
    IsTuple "test" [Named("is_tuple")]

    // Guard BIFs, which replace their arguments by the result. Those with a name do their common case themselves.
    CallBif "callbif" [Link]
    Less "binop" [Named("<") Link]
    Greater "binop" [Named(">") Link]
    AtMost "binop" [Named("=<") Link]
    AtLeast "binop" [Named(">=") Link]
    Equal "binop" [Named("==") Link]
    NotEqual "binop" [Named("/=") Link]
    Exact "binop" [Named("=:=") Link]
    NotExact "binop" [Named("=/=") Link]
    Add "binop" [Named("+") Link]
    Subtract "binop" [Named("-") Link]
    Multiply "binop" [Named("*") Link]
    Quotient "binop" [Named("div") Link]
    Remainder "binop" [Named("rem") Link]
    BitAnd "binop" [Named("band") Link]
    BitOr "binop" [Named("bor") Link]
    BitXor "binop" [Named("bxor") Link]
    ShiftLeft "binop" [Named("bsl") Link]
    ShiftRight "binop" [Named("bsr") Link]
    And "binop" [Named("and") Link]
    Or "binop" [Named("or") Link]
    Element "binop" [Named("element") Link]
    Not "unop" [Named("not") Link]
    Head "unop" [Named("hd") Link]
    Tail "unop" [Named("tl") Link]
    TupleSize "unop" [Named("tuple_size") Link]

    // Building. Each pops the parts, the last from the top, and has their count.
    MkList "mkList" []
    MkTuple "mkTuple" [Short]
    MkFun "mkFun" [Short Link]
    MkBinary "mkBinary" [Short Link]
    /// Replaces a size by an empty binary with that much room to append.
    MkWritable "mkWritable" []
    /// The parts are a map, and then keys and values in turn.
    PutMap "putMap" [Short]
    UpdateMap "updateMap" [Short]

    // Calls. To enter is to make a tail call. A fun, or a module and a name, lie on top of the arguments.
    CallLocal "calllocal" [Point]
    EnterLocal "enterlocal" [Point]
    CallRemote "callremote" [Point]
    EnterRemote "enterremote" [Point]
    CallFun "callfun" [Point]
    EnterFun "enterfun" [Point]
    CallNamed "callnamed" [Point]
    EnterNamed "enternamed" [Point]
    Ret "ret" []

    // Exceptions
    /// Puts a handler's mark in a variable.
    PushCatch "pushCatch" [Short Point]
    PopCatch "popCatch" [Short]
    Error "error" []
    FunctionClause "functionClause" []
    /// Takes a captured trace and a reason.
    Reraise "reraise" []
    /// Takes a class, a reason and a captured trace.
    RawRaise "rawRaise" []
    BuildTrace "buildTrace" []

    // Receiving
    /// Pushes whether there is a message, and then the message.
    Peek "peek" []
    NextMessage "nextMessage" [Point]
    RemoveMessage "removeMessage" []
    /// Replaces a time by whether it is up. If not, it waits first.
    Wait "waitMessage" [Point]
}

impl Opcode {
    /// Of the whole instruction.
    pub const fn bytes(self) -> usize {
        let (mut bytes, mut operands) = (1, self.operands());
        while let [first, rest @ ..] = operands {
            (bytes, operands) = (bytes + first.bytes(), rest);
        }
        bytes
    }
}
