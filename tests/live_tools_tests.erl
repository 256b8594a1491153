%% The tools of a live node, as docs/tools.md lists them. `test_runner` runs these in the guest.
-module(live_tools_tests).
-export([fprof_test/0, dbg_to_a_file_test/0, dbg_to_wrapped_files_test/0, dbg_to_a_socket_test/0, msacc_test/0,
         allocator_test/0, system_information_test/0, memsup_test/0, disksup_test/0, cpu_sup_test/0, os_cmd_test/0,
         epmd_test/0, debug_info_test/0]).
-export([work/1]).

work(0) -> ok;
work(Rounds) -> _ = lists:reverse(lists:seq(1, 2000)), work(Rounds - 1).

fprof_test() ->
    [1 | _] = fprof:apply(lists, seq, [1, 100], [{file, "fprof.trace"}]),
    {ok, Sink} = file:open("/dev/null", [write]),
    ok = fprof:profile([{file, "fprof.trace"}, {dump, Sink}]),
    ok = fprof:analyse([{dest, "fprof.analysis"}]),
    {ok, Terms} = file:consult("fprof.analysis"),
    [1] = [Calls || {_, {{lists, seq, 2}, Calls, _, _}, _} <- Terms].

%% Has `dbg` trace so many calls to a port, while `Meanwhile` is given the chance to listen.
trace_calls(Kind, Where, Count, Meanwhile) ->
    {ok, _} = dbg:tracer(port, dbg:trace_port(Kind, Where)),
    {{ok, _}, {ok, _}} = {dbg:p(self(), call), dbg:tp(?MODULE, work, [])},
    _ = [?MODULE:work(0) || _ <- lists:seq(1, Count)],
    Meanwhile(),
    ok = dbg:stop().

read_file(Where) ->
    Me = self(),
    dbg:trace_client(file, Where, {fun(end_of_trace, Events) -> Me ! {events, lists:reverse(Events)};
                                      (Event, Events) -> [Event | Events]
                                   end, []}),
    receive {events, Events} -> Events end.

call() ->
    {trace, self(), call, {?MODULE, work, [0]}}.

dbg_to_a_file_test() ->
    trace_calls(file, "trace é", 3, fun() -> ok = dbg:flush_trace_port() end),
    true = read_file("trace é") =:= lists:duplicate(3, call()).

dbg_to_wrapped_files_test() ->
    Files = {"wrapped", wrap, ".trace", 500, 3},
    trace_calls(file, Files, 100, fun() -> ok end),
    3 = length(filelib:wildcard("wrapped?.trace")),
    Events = read_file(Files),
    true = length(Events) > 10 andalso length(Events) < 40 andalso lists:usort(Events) =:= [call()].

dbg_to_a_socket_test() ->
    trace_calls(ip, {0, 4}, 10, fun() ->
        {ok, Port} = dbg:trace_port_control(get_listen_port),
        dbg:trace_client(ip, {{127, 0, 0, 1}, Port}, {fun(Event, Me) -> Me ! {heard, Event}, Me end, self()}),
        Expected = lists:duplicate(4, call()) ++ [{drop, 6}],
        Expected = [receive {heard, Event} -> Event after 20_000 -> none end || _ <- Expected]
    end).

msacc_test() ->
    false = msacc:start(),
    true = msacc:reset(),
    Start = erlang:monotonic_time(microsecond),
    work(300),
    {ok, Socket} = gen_udp:open(0, [{ip, loopback}]),
    {ok, Number} = inet:port(Socket),
    ok = gen_udp:send(Socket, {127, 0, 0, 1}, Number, "work"),
    timer:sleep(100),
    true = msacc:stop(),
    Passed = erlang:monotonic_time(microsecond) - Start,
    [#{type := scheduler, counters := #{emulator := Emulator, gc := Gc, port := Port, sleep := Sleep} = Counters}] = Stats = msacc:stats(),
    true = Emulator > 0 andalso Gc > 0 andalso Port > 0 andalso Sleep > 0,
    true = abs(lists:sum(maps:values(Counters)) - Passed) < Passed div 4,
    Stats = msacc:stats(),
    {ok, Sink} = file:open("/dev/null", [write]),
    ok = msacc:print(Sink, Stats, #{}).

allocator_test() ->
    true = lists:member(std_alloc, erlang:system_info(alloc_util_allocators)),
    Large = fun() ->
                    [{instance, 0, Sizes}] = erlang:system_info({allocator_sizes, std_alloc}),
                    [{blocks, [{std_alloc, [{size, Bytes, _, Most}]}]}, {carriers_size, Held, _, _}] = proplists:get_value(sbcs, Sizes),
                    true = Bytes =< Most andalso Bytes =< Held,
                    Bytes
            end,
    Before = Large(),
    Binary = binary:copy(<<0>>, 5_000_000),
    true = abs(Large() - Before - byte_size(Binary)) < 500_000,
    [{instance, 0, Facts}] = erlang:system_info({allocator, std_alloc}),
    [{blocks, [{std_alloc, [{count, Count, _, _}, {size, Small, _, _}]}]}, _, {carriers_size, Slabs, _, _}] = proplists:get_value(mbcs, Facts),
    true = Count > 1000 andalso Small >= 8 * Count andalso Small =< Slabs,
    true = Slabs + Large() > erlang:memory(total) div 2.

system_information_test() ->
    ok = system_information:to_file("report"),
    {system_info, Facts} = lists:keyfind(system_info, 1, system_information:from_file("report")),
    ?OTP_RELEASE = list_to_integer(proplists:get_value(otp_release, Facts)).

start_os_mon() ->
    ok = logger:set_primary_config(level, warning),
    {ok, _} = application:ensure_all_started(os_mon).

memsup_test() ->
    start_os_mon(),
    {Total, Used, {Pid, Bytes}} = memsup:get_memory_data(),
    true = Total > 120_000_000 andalso Total < 128 bsl 20 andalso Used > Bytes andalso Used < Total andalso is_pid(Pid),
    {total_memory, Total} = lists:keyfind(total_memory, 1, memsup:get_system_memory_data()),
    {64, 80} = {memsup:get_os_wordsize(), memsup:get_sysmem_high_watermark()},
    ok = memsup:set_sysmem_high_watermark(0.01),
    ok = memsup:set_helper_timeout(7),
    {1, 7} = {memsup:get_sysmem_high_watermark(), memsup:get_helper_timeout()},
    memsup ! time_to_collect,
    _ = memsup:get_check_interval(),
    true = lists:keymember(system_memory_high_watermark, 1, alarm_handler:get_alarms()).

disksup_test() ->
    start_os_mon(),
    [{"/", Kilobytes, _}] = disksup:get_disk_data(),
    [{"/", Kilobytes, Before, _}] = disksup:get_disk_info("/tmp"),
    ok = file:write_file("/tmp/large", lists:duplicate(100, <<0:800_000>>)),
    [{"/", Kilobytes, After, _}] = disksup:get_disk_info(),
    ok = file:delete("/tmp/large"),
    true = Before - After > 9000,
    ok = disksup:set_check_interval({second, 2}),
    2000 = disksup:get_check_interval().

cpu_sup_test() ->
    start_os_mon(),
    _ = cpu_sup:util(),
    work(2000),
    Busy = cpu_sup:util(),
    timer:sleep(500),
    [{0, [{user, Resting}], [{idle, _}], []}] = cpu_sup:util([detailed, per_cpu]),
    true = Busy > Resting,
    true = lists:all(fun is_integer/1, [cpu_sup:avg1(), cpu_sup:avg5(), cpu_sup:avg15(), cpu_sup:nprocs()]).

os_cmd_test() ->
    "/bin/sh: 1: uname: not found\n" = os:cmd(uname),
    "/bin/sh: 1: é: not found\n/bin/sh: 1: wc: not found\n" = os:cmd(["A=1 é 'x; y' ", "| wc -l"]),
    ["", ""] = [os:cmd("true"), os:cmd("ulimit -n 2> /dev/null && ls")],
    "/bin" = os:cmd("ls", #{max_size => 4}),
    {'EXIT', {badarg, [{os, cmd, [1], _} | _]}} = catch os:cmd(1).

epmd_test() ->
    [] = erl_epmd:module_info(exports) -- sunbeam_epmd:module_info(exports).

debug_info_test() ->
    {lists, Beam, _} = code:get_object_code(lists),
    {ok, {lists, [{abstract_code, {raw_abstract_v1, [_ | _]}}]}} = beam_lib:chunks(Beam, [abstract_code]),
    {ok, {docs_v1, _, erlang, _, #{~"en" := <<"List processing", _/binary>>}, _, _}} = code:get_doc(lists).
