%% Prints what erl's flags and TZ have an effect on. The test of starting compares it with stock OTP's.
-module(starting).
-export([settings/0, limits/0, names/0, local_time/0]).

settings() ->
    Items = [min_heap_size, min_bin_vheap_size, max_heap_size, fullsweep_after, message_queue_data, async_dist,
             process_limit, port_limit, ets_limit, atom_limit, dist_buf_busy_limit, outstanding_system_requests_limit,
             halt_flush_timeout, break_ignored, compat_rel, time_correction, time_warp_mode, time_offset],
    [show({Item, sorted(erlang:system_info(Item))}) || Item <- Items],
    show([erlang:system_flag(time_offset, finalize), erlang:system_info(time_offset)]),
    show(in_process(fun() -> exit(process_info(self(), [min_heap_size, message_queue_data, async_dist])) end)),
    show(in_process(fun() -> exit(length(lists:seq(1, 1_000_000))) end)),
    show([error_logger:warning_map(), io:printable_range(), ets:info(ets:new(table, []), compressed)]),
    show(try lists:nth(0, []) catch error:_:Stack -> hd(Stack) end),
    show([init:get_plain_arguments(), init:get_argument(mine), lists:keymember(sasl, 1, application:which_applications())]).

limits() ->
    logger:set_primary_config(level, none),
    Pids = until_limit(fun() -> spawn(timer, sleep, [infinity]) end),
    Count = erlang:system_info(process_count),
    [exit(Pid, kill) || Pid <- Pids],
    Ports = until_limit(fun() -> open_port({spawn_driver, "ram_file_drv"}, []) end),
    show([Count, erlang:system_info(port_count), length(Ports) > 1000]).

names() ->
    ok = file:make_dir("names"),
    [ok = file:write_file(Name, "") || Name <- [<<"names/", 255>>, <<"names/é"/utf8>>]],
    show([file:native_name_encoding(), os:getenv("SIGN"), init:get_plain_arguments()]),
    show(case file:list_dir("names") of {ok, Names} -> lists:sort(Names); Error -> Error end),
    show(file:write_file([16#20AC], "")).

%% Some of these are skipped or repeated by the clocks of Europe, America or Australia.
local_time() ->
    Times = [{{2024, 1, 15}, {12, 0, 0}}, {{2024, 7, 15}, {23, 30, 0}}, {{2024, 3, 31}, {2, 30, 0}},
             {{2024, 10, 27}, {2, 30, 0}}, {{2024, 3, 10}, {2, 30, 0}}, {{2024, 11, 3}, {1, 30, 0}},
             {{2024, 4, 7}, {1, 45, 0}}, {{1985, 6, 1}, {0, 0, 0}}, {{2100, 7, 1}, {0, 0, 0}}],
    [show([erlang:universaltime_to_localtime(Time), calendar:local_time_to_universal_time_dst(Time)])
     || Time <- Times],
    [show(erlang:localtime_to_universaltime(Time, Summer))
     || Time <- lists:sublist(Times, 2), Summer <- [true, false, undefined]],
    [Universal, Local] = [calendar:datetime_to_gregorian_seconds(Time) || Time <- [erlang:universaltime(), erlang:localtime()]],
    show(round((Local - Universal) / 900)),
    os:putenv("TZ", "Asia/Tokyo"),
    show(calendar:system_time_to_rfc3339(1_720_000_000)).

until_limit(Make) ->
    try Make() of Made -> [Made | until_limit(Make)] catch error:system_limit -> [] end.

in_process(Fun) ->
    {_, Monitor} = spawn_monitor(Fun),
    receive {'DOWN', Monitor, _, _, Reason} -> Reason end.

sorted(Map) when is_map(Map) -> lists:sort(maps:to_list(Map));
sorted(Other) -> Other.

show(Term) -> io:format("~w~n", [Term]).
