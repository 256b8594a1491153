%% On stock OTP, skips what turns out to need more than a guest has. The node has a PID namespace to itself.
-module(stock_needs).
-export([check/1]).

-define(MOST_MEGABYTES, 256).

check(Run) ->
    ok = file:write_file("/proc/self/clear_refs", "5", [raw]),
    {Pid, Memsup, Before} = {last_pid(), whereis(memsup), megabytes("VmRSS")},
    Result = Run(),
    %% A guest has os_mon without its programs.
    case {last_pid() =:= Pid orelse whereis(memsup) =/= Memsup, megabytes("VmHWM") - Before} of
        {true, Megabytes} when Megabytes =< ?MOST_MEGABYTES -> Result;
        {true, Megabytes} -> {skipped, {megabytes, Megabytes}};
        {false, _} -> {skipped, starts_a_program}
    end.

last_pid() ->
    {ok, Text} = prim_file:read_file("/proc/sys/kernel/ns_last_pid"),
    Text.

megabytes(Field) ->
    {ok, Text} = prim_file:read_file("/proc/self/status"),
    {match, [Kilobytes]} = re:run(Text, Field ++ ":\\s*(\\d+)", [{capture, [1], list}]),
    list_to_integer(Kilobytes) div 1024.
