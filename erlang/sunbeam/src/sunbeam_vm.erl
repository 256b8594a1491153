%% Measuring and steering the virtual machine. The runtime provides each stub as a BIF.
-module(sunbeam_vm).
-export([instructions/0, compiler_statistics/0, freeze_compiler/1, native_code/0, collect_eagerly/1, send_file/2]).
-export([machine_code/1, compile_with_profile/1, read_visitor/1, lend_console/0, dismiss_visitor/1]).
-export([disk_statistics/1, disk_space/1, implements/3]).
-export([memory_statistics/0, block_statistics/0, processor_time/0, timer_receivers/0, slow_timers/1]).
-export_type([compiler_statistics/0]).

-type compiler_statistics() :: #{functions := non_neg_integer(),
                                 precompiled := non_neg_integer(),
                                 instructions := non_neg_integer(),
                                 code_bytes := non_neg_integer(),
                                 deoptimizations := non_neg_integer(),
                                 waiting_calls := non_neg_integer()}.

%% Instructions executed since the kernel started, where something counts them.
-spec instructions() -> non_neg_integer() | undefined.
instructions() -> erlang:nif_error(undefined).

%% Running totals of the native compiler. A function that is compiled again counts again.
%% `precompiled` counts the units that were taken from the image, and `functions` the rest.
%% `waiting_calls` are those of functions that are recording, or waiting to record or to be compiled.
-spec compiler_statistics() -> compiler_statistics().
compiler_statistics() -> erlang:nif_error(undefined).

%% The bytes of the disk that a file is on, and how many have been written to it since boot.
-spec disk_statistics(file:name_all()) -> {ok, #{total | free | written => non_neg_integer()} | in_ram} | {error, file:posix()}.
disk_statistics(Name) ->
    case ?MODULE:disk_space(prim_file:internal_name2native(filename:join([Name]))) of
        {ok, {Total, Free, Written}} -> {ok, #{total => Total, free => Free, written => Written}};
        Other -> Other
    end.

-spec disk_space(binary()) -> {ok, {non_neg_integer(), non_neg_integer(), non_neg_integer()} | in_ram} | {error, file:posix()}.
disk_space(_NativeName) -> erlang:nif_error(undefined).

%% A frozen compiler compiles nothing; the native code that exists stays in use.
-spec freeze_compiler(boolean()) -> ok.
freeze_compiler(_Frozen) -> erlang:nif_error(undefined).

%% A test mode, in which every process is collected whenever it builds a term.
-spec collect_eagerly(boolean()) -> ok.
collect_eagerly(_Eager) -> erlang:nif_error(undefined).

-spec native_code() -> [{mfa(), Address :: non_neg_integer(), Bytes :: non_neg_integer()}].
native_code() -> erlang:nif_error(undefined).

%% What starts at an address that native_code/0 gave.
-spec machine_code(non_neg_integer()) -> binary().
machine_code(_Address) -> erlang:nif_error(undefined).

%% A test mode, which needs `+check'. Compiles functions without installing them, and lets nothing else run
%% meanwhile. Gives the profile that they were compiled from, and the listing of each linked unit.
-spec compile_with_profile([mfa()]) -> {Profile :: binary(), Listings :: [binary() | error]}.
compile_with_profile(_Functions) -> erlang:nif_error(undefined).

%% In bytes of RAM, with the kernel and the image. `kills' are the processes that were killed for lack of it.
-spec memory_statistics() -> #{total | free | peak | kills => non_neg_integer()}.
memory_statistics() -> erlang:nif_error(undefined).

%% Of the allocator's small blocks and its large ones. Each list has the figure now, and the highest known.
-spec block_statistics() -> [{Blocks :: Figure, Bytes :: Figure, Carriers :: Figure, CarrierBytes :: Figure}]
              when Figure :: [non_neg_integer()].
block_statistics() -> erlang:nif_error(undefined).

%% The milliseconds that the processor has worked, and those since boot. Unlike statistics/1, it notes no "last call".
-spec processor_time() -> {non_neg_integer(), non_neg_integer()}.
processor_time() -> erlang:nif_error(undefined).

%% Whoever a timer is going to wake. A port is there for the time-out of a socket's call.
-spec timer_receivers() -> [pid() | port() | atom()].
timer_receivers() -> erlang:nif_error(undefined).

%% While this is on, timers count only a thirty-second of the time that the processor works. Clocks are not changed.
-spec slow_timers(boolean()) -> ok.
slow_timers(_IsOn) -> erlang:nif_error(undefined).

%% Hands a file to the host, which takes only the names that it has asked for.
-spec send_file(Name :: string(), binary()) -> ok | {error, enotsup | enametoolong}.
send_file(_Name, _Contents) -> erlang:nif_error(undefined).

%% These three are for `sunbeam_visit`. Reading does not wait.
-spec read_visitor(Most :: non_neg_integer()) -> binary() | eof.
read_visitor(_Most) -> erlang:nif_error(undefined).

-spec lend_console() -> ok.
lend_console() -> erlang:nif_error(undefined).

-spec dismiss_visitor(Status :: byte()) -> ok.
dismiss_visitor(_Status) -> erlang:nif_error(undefined).

%% Whether the runtime has the function, as a BIF, as a NIF or in place of OTP's own.
-spec implements(module(), atom(), arity()) -> boolean().
implements(_Module, _Function, _Arity) -> erlang:nif_error(undefined).
