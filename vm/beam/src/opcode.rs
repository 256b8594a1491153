//! The one table of generic BEAM instructions. A row that not every release has says `since` or `until` which.

use sunbeam_release::{Release, Releases};

/// What an operand may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An X or Y register, or a constant.
    Source,
    /// An atom, nil, an integer or a literal.
    Constant,
    /// An X or Y register.
    Register,
    Y,
    Float,
    SourceOrFloat,
    RegisterOrFloat,
    /// A label in the same function.
    Label,
    /// A label in the same function, or label 0 to raise an exception.
    Fail,
    FailOrAtom,
    /// The entry label of a function whose arity is the preceding operand.
    Callee,
    Atom,
    Unsigned,
    /// An unsigned number up to 255.
    Arity,
    /// An unsigned number up to 256.
    Unit,
    /// An unsigned number of registers or stack slots.
    Count,
    /// An unsigned tuple size or position, below 2^24.
    Index,
    /// An unsigned index of an import with as many arguments as the instruction passes.
    Import,
    /// An unsigned index of a lambda with as many free variables as the instruction passes.
    Lambda,
    /// Heap space; always decoded as [`Operand::Allocation`](crate::Operand::Allocation).
    Allocation,
    /// A source or an unsigned number.
    Any,
    // The rest are lists: see `Kind::items`.
    Sources,
    Ys,
    ValueLabels,
    ArityLabels,
    KeyValues,
    KeyRegisters,
    FieldValues,
    FieldRegisters,
    /// Pairs of a position, from 1 to the size of the record, and a value.
    Updates,
    /// See [`Segment`](crate::Segment).
    Segments,
    /// See [`MatchCommand`](crate::MatchCommand).
    Commands,
}

impl Kind {
    pub(crate) const COUNT: usize = Kind::Commands as usize + 1;

    /// The pattern that a list of this kind repeats. It is empty for a kind that is not a list.
    pub fn items(self) -> &'static [Kind] {
        use Kind::*;
        match self {
            Sources => &[Source],
            Ys => &[Y],
            ValueLabels => &[Constant, Label],
            ArityLabels => &[Index, Label],
            KeyValues => &[Source, Source],
            KeyRegisters => &[Source, Register],
            FieldValues => &[Atom, Source],
            FieldRegisters => &[Atom, Register],
            Updates => &[Index, Source],
            Segments => &[Atom, Unsigned, Unit, Constant, Any, Source],
            Commands => &[Any],
            _ => &[],
        }
    }
}

macro_rules! opcodes {
    ($($number:literal $variant:ident $name:literal [$($kind:ident)*] $(since $first:literal)? $(until $last:literal)?;)*) => {
        /// A generic instruction that some release can load.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum Opcode {
            $($variant = $number,)*
        }

        static BY_NUMBER: [(Option<Opcode>, &[Kind]); 256] = {
            let mut table: [(Option<Opcode>, &[Kind]); 256] = [(None, &[]); 256];
            $(table[$number] = (Some(Opcode::$variant), &[$(Kind::$kind),*]);)*
            table
        };

        static IN_RELEASE: [[Option<Opcode>; 256]; Release::ALL.len()] = {
            let (mut tables, mut index) = ([[None; _]; _], 0);
            while index < Release::ALL.len() {
                $(if Releases::ALL$(.since($first))?$(.until($last))?.include(Release::ALL[index]) {
                    tables[index][$number] = Some(Opcode::$variant);
                })*
                index += 1;
            }
            tables
        };

        impl Opcode {
            pub fn name(self) -> &'static str {
                match self {
                    $(Opcode::$variant => $name,)*
                }
            }
        }
    };
}

impl Opcode {
    /// The opcodes of a release, by number.
    pub fn all_in(release: Release) -> &'static [Option<Opcode>; 256] {
        &IN_RELEASE[release.index()]
    }

    /// The highest number that a release has.
    pub fn highest_in(release: Release) -> u32 {
        const HIGHEST: [u8; Release::ALL.len()] = {
            let (mut highest, mut index) = ([u8::MAX; _], 0);
            while index < highest.len() {
                match IN_RELEASE[index][highest[index] as usize] {
                    Some(_) => index += 1,
                    None => highest[index] -= 1,
                }
            }
            highest
        };
        HIGHEST[release.index()].into()
    }

    #[inline]
    pub fn from_number(number: u8) -> Option<Opcode> {
        BY_NUMBER[usize::from(number)].0
    }

    #[inline]
    pub fn operands(self) -> &'static [Kind] {
        BY_NUMBER[self as usize].1
    }
}

opcodes! {
    1 Label "label" [Unsigned];
    2 FuncInfo "func_info" [Atom Atom Arity];
    3 IntCodeEnd "int_code_end" [];
    4 Call "call" [Arity Callee];
    5 CallLast "call_last" [Arity Callee Count];
    6 CallOnly "call_only" [Arity Callee];
    7 CallExt "call_ext" [Arity Import];
    8 CallExtLast "call_ext_last" [Arity Import Count];
    9 Bif0 "bif0" [Import Register];
    10 Bif1 "bif1" [Fail Import Source Register];
    11 Bif2 "bif2" [Fail Import Source Source Register];
    12 Allocate "allocate" [Count Count];
    13 AllocateHeap "allocate_heap" [Count Allocation Count];
    16 TestHeap "test_heap" [Allocation Count];
    18 Deallocate "deallocate" [Count];
    19 Return "return" [];
    20 Send "send" [];
    21 RemoveMessage "remove_message" [];
    22 Timeout "timeout" [];
    23 LoopRec "loop_rec" [Label Register];
    24 LoopRecEnd "loop_rec_end" [Label];
    25 Wait "wait" [Label];
    26 WaitTimeout "wait_timeout" [Label Source];
    39 IsLt "is_lt" [Label Source Source];
    40 IsGe "is_ge" [Label Source Source];
    41 IsEq "is_eq" [Label Source Source];
    42 IsNe "is_ne" [Label Source Source];
    43 IsEqExact "is_eq_exact" [Label Source Source];
    44 IsNeExact "is_ne_exact" [Label Source Source];
    45 IsInteger "is_integer" [Label Source];
    46 IsFloat "is_float" [Label Source];
    47 IsNumber "is_number" [Label Source];
    48 IsAtom "is_atom" [Label Source];
    49 IsPid "is_pid" [Label Source];
    50 IsReference "is_reference" [Label Source];
    51 IsPort "is_port" [Label Source];
    52 IsNil "is_nil" [Label Source];
    53 IsBinary "is_binary" [Label Source];
    55 IsList "is_list" [Label Source];
    56 IsNonemptyList "is_nonempty_list" [Label Source];
    57 IsTuple "is_tuple" [Label Source];
    58 TestArity "test_arity" [Label Source Index];
    59 SelectVal "select_val" [Source Label ValueLabels];
    60 SelectTupleArity "select_tuple_arity" [Source Label ArityLabels];
    61 Jump "jump" [Label];
    62 Catch "catch" [Y Label];
    63 CatchEnd "catch_end" [Y];
    64 Move "move" [Source Register];
    65 GetList "get_list" [Source Register Register];
    66 GetTupleElement "get_tuple_element" [Source Index Register];
    67 SetTupleElement "set_tuple_element" [Source Register Index];
    69 PutList "put_list" [Source Source Register];
    72 Badmatch "badmatch" [Source];
    73 IfEnd "if_end" [];
    74 CaseEnd "case_end" [Source];
    75 CallFun "call_fun" [Arity];
    77 IsFunction "is_function" [Label Source];
    78 CallExtOnly "call_ext_only" [Arity Import];
    89 BsPutInteger "bs_put_integer" [Fail Source Unit Unsigned Source] until 27;
    90 BsPutBinary "bs_put_binary" [Fail Source Unit Unsigned Source] until 27;
    91 BsPutFloat "bs_put_float" [Fail Source Unit Unsigned Source] until 27;
    92 BsPutString "bs_put_string" [Unsigned Unsigned] until 27;
    96 Fmove "fmove" [SourceOrFloat RegisterOrFloat];
    97 Fconv "fconv" [Source Float];
    98 Fadd "fadd" [Fail Float Float Float];
    99 Fsub "fsub" [Fail Float Float Float];
    100 Fmul "fmul" [Fail Float Float Float];
    101 Fdiv "fdiv" [Fail Float Float Float];
    102 Fnegate "fnegate" [Fail Float Float];
    104 Try "try" [Y Label];
    105 TryEnd "try_end" [Y];
    106 TryCase "try_case" [Y];
    107 TryCaseEnd "try_case_end" [Source];
    108 Raise "raise" [Source Source];
    109 BsInit2 "bs_init2" [Fail Any Allocation Count Unsigned Register] until 27;
    111 BsAdd "bs_add" [Fail Source Source Unit Register] until 27;
    112 Apply "apply" [Arity];
    113 ApplyLast "apply_last" [Arity Count];
    114 IsBoolean "is_boolean" [Label Source];
    115 IsFunction2 "is_function2" [Label Source Source];
    117 BsGetInteger2 "bs_get_integer2" [Label Register Count Source Unit Unsigned Register];
    118 BsGetFloat2 "bs_get_float2" [Label Register Count Source Unit Unsigned Register];
    119 BsGetBinary2 "bs_get_binary2" [Label Register Count Source Unit Unsigned Register];
    120 BsSkipBits2 "bs_skip_bits2" [Label Register Source Unit Unsigned];
    121 BsTestTail2 "bs_test_tail2" [Label Register Unsigned];
    124 GcBif1 "gc_bif1" [Fail Count Import Source Register];
    125 GcBif2 "gc_bif2" [Fail Count Import Source Source Register];
    129 IsBitstr "is_bitstr" [Label Source];
    131 BsTestUnit "bs_test_unit" [Label Register Unit] until 28;
    132 BsMatchString "bs_match_string" [Label Register Unsigned Unsigned];
    133 BsInitWritable "bs_init_writable" [];
    134 BsAppend "bs_append" [Fail Source Allocation Count Unit Source Unsigned Register] until 27;
    135 BsPrivateAppend "bs_private_append" [Fail Source Unit Source Unsigned Register] until 27;
    136 Trim "trim" [Count Count];
    137 BsInitBits "bs_init_bits" [Fail Any Allocation Count Unsigned Register] until 27;
    138 BsGetUtf8 "bs_get_utf8" [Label Register Count Unsigned Register];
    139 BsSkipUtf8 "bs_skip_utf8" [Label Register Count Unsigned];
    140 BsGetUtf16 "bs_get_utf16" [Label Register Count Unsigned Register];
    141 BsSkipUtf16 "bs_skip_utf16" [Label Register Count Unsigned];
    142 BsGetUtf32 "bs_get_utf32" [Label Register Count Unsigned Register];
    143 BsSkipUtf32 "bs_skip_utf32" [Label Register Count Unsigned];
    144 BsUtf8Size "bs_utf8_size" [Fail Source Register] until 27;
    145 BsPutUtf8 "bs_put_utf8" [Fail Unsigned Source] until 27;
    146 BsUtf16Size "bs_utf16_size" [Fail Source Register] until 27;
    147 BsPutUtf16 "bs_put_utf16" [Fail Unsigned Source] until 27;
    148 BsPutUtf32 "bs_put_utf32" [Fail Unsigned Source] until 27;
    149 OnLoad "on_load" [];
    152 GcBif3 "gc_bif3" [Fail Count Import Source Source Source Register];
    153 Line "line" [Unsigned];
    154 PutMapAssoc "put_map_assoc" [Fail Source Register Count KeyValues];
    155 PutMapExact "put_map_exact" [Fail Source Register Count KeyValues];
    156 IsMap "is_map" [Label Source];
    157 HasMapFields "has_map_fields" [Label Source Sources];
    158 GetMapElements "get_map_elements" [Label Source KeyRegisters];
    159 IsTaggedTuple "is_tagged_tuple" [Label Source Index Atom];
    160 BuildStacktrace "build_stacktrace" [];
    161 RawRaise "raw_raise" [];
    162 GetHd "get_hd" [Source Register];
    163 GetTl "get_tl" [Source Register];
    164 PutTuple2 "put_tuple2" [Register Sources];
    165 BsGetTail "bs_get_tail" [Register Register Count];
    166 BsStartMatch3 "bs_start_match3" [Fail Source Count Register];
    167 BsGetPosition "bs_get_position" [Register Register Count];
    168 BsSetPosition "bs_set_position" [Register Source];
    169 Swap "swap" [Register Register];
    170 BsStartMatch4 "bs_start_match4" [FailOrAtom Count Source Register];
    171 MakeFun3 "make_fun3" [Lambda Register Sources];
    172 InitYregs "init_yregs" [Ys];
    173 RecvMarkerBind "recv_marker_bind" [Register Register];
    174 RecvMarkerClear "recv_marker_clear" [Register];
    175 RecvMarkerReserve "recv_marker_reserve" [Register];
    176 RecvMarkerUse "recv_marker_use" [Register];
    177 BsCreateBin "bs_create_bin" [Fail Allocation Count Unsigned Register Segments];
    178 CallFun2 "call_fun2" [Any Arity Source];
    179 NifStart "nif_start" [];
    180 Badrecord "badrecord" [Source];
    181 UpdateRecord "update_record" [Atom Index Source Register Updates];
    182 BsMatch "bs_match" [Fail Register Commands];
    183 ExecutableLine "executable_line" [Any Any];
    184 DebugLine "debug_line" [Constant Unsigned Unsigned Unsigned] since 28;
    185 Bif3 "bif3" [Fail Import Source Source Source Register] since 29;
    186 IsAnyNativeRecord "is_any_native_record" [Label Source] since 29;
    187 IsNativeRecord "is_native_record" [Label Source Atom Atom] since 29;
    188 GetRecordElements "get_record_elements" [Label Source FieldRegisters] since 29;
    189 PutRecord "put_record" [Fail Constant Source Register Count FieldValues] since 29;
    190 IsRecordAccessible "is_record_accessible" [Label Source Atom] since 29;
    191 GetRecordField "get_record_field" [Fail Source Constant Atom Register] since 29;
}
