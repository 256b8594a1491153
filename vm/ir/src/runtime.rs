//! The runtime's code and data that generated code uses. Each kernel says where it has them.

use crate::keywords::keywords;

keywords! {
    /// A field of one of the runtime's structures.
    Field {
        // In the process.
        HeapTop "heap_top"
        HeapLimit "heap_limit"
        /// A byte, which is not 0 once a helper has asked for a collection.
        WantsCollection "wants_collection"
        Pid "pid"
        /// The address of the first message that a `receive` has not seen.
        NextMessage "next_message"
        EndOfMessages "end_of_messages"
        /// In the VM. Native code uses this array only to pass arguments.
        XRegisters "x_registers"
        /// In a function's object: the code at which an indirect call enters it.
        FunctionCode "function_code"
        /// In an entry: the function's object, or 0 if it has not been looked up.
        EntryFunction "entry_function"
        /// In an entry, a byte.
        EntryArity "entry_arity"
        // In the buffer of a large binary.
        BufferUsedBits "buffer_used_bits"
        BufferCapacity "buffer_capacity"
    }

    /// Code in the runtime. Sizes and positions are untagged numbers of bits, and `flags` are those of
    /// `bs_get_integer2`.
    Routine {
        /// Leaves native code for the emulator. Only a back end calls it.
        Exit "exit"
        /// The same, for a unit that has floats in registers.
        ExitWithFloats "exit_with_floats"

        // These are called like Erlang functions.
        /// Takes the BIF's object. The BIF's arguments are in the X registers' memory.
        CallLocalBif "call_local_bif"
        CallSystemBif "call_system_bif"
        /// Fast paths for three BIFs of `lists`. They take its arguments, and then its object.
        Reverse "reverse"
        Member "member"
        Keyfind "keyfind"
        /// Returns when a message or the time-out has come.
        Wait "wait"

        // The rest follow the C convention. A term result is `Term::NONE` on failure.
        /// `(a, b)`, giving a number with the sign of `a - b`.
        Compare "compare"
        /// `(a, b)`, giving 0 or 1.
        ExactlyEqual "exactly_equal"
        /// The same for `==`.
        Equal "equal"
        /// `(list)`
        Length "length"
        /// `(process, number)`, giving a boxed float.
        ToFloat "to_float"
        /// `(process, position, tuple, value)`, for a position in the tuple. It fails if the heap is short of room.
        SetElement "set_element"
        /// `(map, key)`
        MapGet "map_get"
        /// `(map)`
        MapSize "map_size"
        /// `(process, map, address of keys and values, count of pairs)`
        MapPut "map_put"
        MapUpdate "map_update"
        /// `(term, id, field)`: see `record::field`.
        RecordField "record_field"
        /// `(vm, id)`, giving the template of an exported native record.
        FindRecord "find_record"
        /// `(process, template, address of fields and values, count of pairs)`
        RecordCreate "record_create"
        /// The same, with a record for the template.
        RecordUpdate "record_update"
        /// `(module, function, arity)`, giving a function's object or 0.
        FindFunction "find_function"
        /// `(process, matcher, position, size, flags)`
        ReadInteger "read_integer"
        ReadFloat "read_float"
        /// `(matcher, width, flags)`. Advances the matcher.
        ReadUtf "read_utf"
        /// `(matcher, address, size)`, giving 0 or 1.
        StartsWith "starts_with"
        /// `(process, plan, address of its operands, their count)`
        BuildBinary "build_binary"
        /// `(process, size)`
        WritableBinary "writable_binary"
        /// `(vm)`
        RemoveMessage "remove_message"
        Timeout "timeout"
        /// `(vm, time)`, giving `true` if the time is up, and otherwise `false` with the timer running.
        AwaitTimeout "await_timeout"
        /// `(vm)`, giving the marker.
        ReserveMarker "reserve_marker"
        /// `(vm, marker, reference)`
        BindMarker "bind_marker"
        /// `(vm, reference)`
        ClearMarker "clear_marker"
        UseMarker "use_marker"
    }
}
