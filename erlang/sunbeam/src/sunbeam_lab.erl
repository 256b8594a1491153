%% What the runtime does for `sunbeam_perf`, which is the module to use. Each function is a BIF.
-module(sunbeam_lab).
-export([source/0, events/0, enclosing/1, open/3, call/1, read/1, close/1]).
-export_type([run/0, flag/0, id/0, reading/0]).

%% The events of PIC0 and PIC1, or the counting of opcodes, calls and messages.
-type run() :: {atom(), atom()} | opcodes.
%% With `call`, counting waits for call/1.
-type flag() :: call | quiet | phases | context_switches | collections | exits | stacks.
-type id() :: pos_integer().
%% Of each counter. What probes cost has been subtracted, which can leave a little less than nothing.
-type counts() :: [integer()].
-type reading() :: #{phases := [{sunbeam_perf:phase(), counts()}],
                     overhead := counts(),
                     context_switches => non_neg_integer(),
                     collections => {Major :: non_neg_integer(),
                                     Copied :: sunbeam_perf:histogram(),
                                     Pauses :: [sunbeam_perf:histogram()]},
                     exits => [{sunbeam_perf:exit(), pos_integer()}],
                     stacks => [{[mfa()], sunbeam_perf:phase(), counts()}],
                     opcode_pairs => [{{atom(), atom()}, pos_integer()}],
                     calls => [{{mfa(), sunbeam_perf:call_kind()}, pos_integer()}],
                     bif_calls => [{mfa(), pos_integer()}],
                     messages => sunbeam_perf:histogram()}.

-spec source() -> sunbeam_perf:source().
source() -> erlang:nif_error(undefined).

%% The processor's events, and the counter that each is wired to.
-spec events() -> [{atom(), first | second | either, IsAvailable :: boolean()}].
events() -> erlang:nif_error(undefined).

%% What is being counted for a process now.
-spec enclosing(pid()) -> run() | none.
enclosing(_Pid) -> erlang:nif_error(undefined).

%% The measurement lasts until it is closed or its caller exits.
-spec open({sunbeam_perf:scope(), pid()}, run(), [flag()]) -> id() | busy.
open(_Subject, _Run, _Flags) -> erlang:nif_error(undefined).

%% Counts from the fun's entry to its return, for the caller's newest measurement.
-spec call(fun(() -> Result)) -> Result.
call(_Fun) -> erlang:nif_error(undefined).

-spec read(id()) -> reading().
read(_Id) -> erlang:nif_error(undefined).

-spec close(id()) -> ok.
close(_Id) -> erlang:nif_error(undefined).
