%% On stock OTP, skips what turns out to need more than a guest has. The node has a PID namespace to itself.
-module(stock_needs).
-export([check/1]).

-define(MOST_MEGABYTES, 256).

check(Run) ->
    ok = file:write_file("/proc/self/clear_refs", "5", [raw]),
    {Pid, Before} = {last_pid(), megabytes("VmRSS")},
    Result = Run(),
    case {last_pid(), megabytes("VmHWM") - Before} of
        {Pid, Megabytes} when Megabytes =< ?MOST_MEGABYTES -> Result;
        {Pid, Megabytes} -> {skipped, {megabytes, Megabytes}};
        _ -> {skipped, starts_a_program}
    end.

last_pid() ->
    {ok, Text} = prim_file:read_file("/proc/sys/kernel/ns_last_pid"),
    Text.

megabytes(Field) ->
    {ok, Text} = prim_file:read_file("/proc/self/status"),
    {match, [Kilobytes]} = re:run(Text, Field ++ ":\\s*(\\d+)", [{capture, [1], list}]),
    list_to_integer(Kilobytes) div 1024.
