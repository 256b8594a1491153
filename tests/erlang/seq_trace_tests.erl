%% Sequential tracing.
-module(seq_trace_tests).
-export([parts_test/0, events_test/0, selective_receive_test/0, hot_code_test/0, clearing_test/0, exit_test/0, spawn_test/0]).

%% Runs Fun in a process that has no token to begin with, and gives what the system tracer has heard.
events(Fun) ->
    _ = seq_trace:set_system_tracer(self()),
    {Pid, Monitor} = spawn_monitor(Fun),
    receive {'DOWN', Monitor, process, Pid, Reason} -> normal = Reason end,
    Delivered = erlang:trace_delivered(all),
    receive {trace_delivered, all, Delivered} -> ok end,
    _ = seq_trace:set_system_tracer(false),
    true = seq_trace:reset_trace(),
    {Pid, heard()}.

heard() ->
    receive {seq_trace, Label, Event} -> [{Label, Event} | heard()] after 50 -> [] end.

echo() ->
    receive {From, Message} -> From ! Message, echo(); stop -> ok end.

parts_test() ->
    {_, []} = events(fun() ->
        [] = seq_trace:get_token(),
        [] = seq_trace:get_token(label),
        {send, false} = seq_trace:get_token(send),
        0 = seq_trace:set_token(label, {any, "term"}),
        false = seq_trace:set_token(timestamp, true),
        {0, 0} = seq_trace:set_token(serial, {3, 5}),
        Me = self(),
        {8, {any, "term"}, 5, Me, 3} = Token = seq_trace:get_token(),
        {serial, {3, 5}} = seq_trace:get_token(serial),
        Token = seq_trace:set_token([]),
        [] = seq_trace:get_token(),
        _ = seq_trace:set_token(Token),
        Token = seq_trace:get_token(),
        {'EXIT', {badarg, _}} = catch seq_trace:set_token(send, perhaps),
        seq_trace:set_token([])
    end).

events_test() ->
    Echo = spawn(fun echo/0),
    {Me, Events} = events(fun() ->
        _ = [seq_trace:set_token(Part, Value) || {Part, Value} <- [{label, 17}, {send, true}, {'receive', true}, {print, true}]],
        Echo ! {self(), ping},
        receive ping -> ok end,
        seq_trace:print(18, unheard),
        seq_trace:print(17, done),
        seq_trace:set_token([])
    end),
    Echo ! stop,
    Expected = [{send, {0, 1}, Me, Echo, {Me, ping}}, {'receive', {0, 1}, Me, Echo, {Me, ping}},
                {send, {1, 2}, Echo, Me, ping}, {'receive', {1, 2}, Echo, Me, ping}, {print, {2, 3}, Me, [], done}],
    true = lists:sort([{17, Event} || Event <- Expected]) =:= lists:sort(Events).

selective_receive_test() ->
    {_, []} = events(fun() ->
        Send = fun(Label) -> seq_trace:set_token(label, Label), self() ! Label, seq_trace:set_token([]) end,
        {_, Monitor} = spawn_monitor(fun() -> ok end),
        receive after 20 -> ok end,
        Send(a), self() ! plain, Send(b), Send(c),
        true = demonitor(Monitor, [flush]),
        [{label, b}, [], {label, c}, {label, a}] = [receive Message -> seq_trace:get_token(label) end || Message <- [b, plain, c, a]],
        seq_trace:set_token([])
    end).

%% Both loops are compiled before there is a token, and again while there is one.
hot_code_test() ->
    Echo = spawn(fun echo/0),
    {_, []} = events(fun() ->
        ping(Echo, 3000),
        _ = seq_trace:set_token(label, hot),
        ping(Echo, 3000),
        {serial, {5999, 6000}} = seq_trace:get_token(serial),
        seq_trace:set_token([])
    end),
    Echo ! stop.

ping(_, 0) -> ok;
ping(Echo, Count) -> Echo ! {self(), ping}, receive ping -> ping(Echo, Count - 1) end.

clearing_test() ->
    {_, []} = events(fun() ->
        Me = self(),
        _ = seq_trace:set_token(label, inherited),
        spawn(fun() -> Label = seq_trace:get_token(label), seq_trace:set_token([]), Me ! Label end),
        receive {label, inherited} -> [] = seq_trace:get_token() end,
        _ = seq_trace:set_token(label, kept),
        receive after 1 -> {label, kept} = seq_trace:get_token(label) end,
        true = seq_trace:reset_trace(),
        [] = seq_trace:get_token()
    end).

exit_test() ->
    {Me, [{7, {send, {0, 1}, Me, Child, stop}}, {7, {send, {1, 2}, Child, Me, {'EXIT', Child, normal}}}]} = events(fun() ->
        process_flag(trap_exit, true),
        Echo = spawn_link(fun echo/0),
        seq_trace:set_token(label, 7),
        seq_trace:set_token(send, true),
        Echo ! stop,
        receive {'EXIT', Echo, normal} -> {label, 7} = seq_trace:get_token(label) end,
        seq_trace:set_token([])
    end).

spawn_test() ->
    {Me, Events} = events(fun() -> seq_trace:set_token(send, true), spawn(fun() -> ok end), seq_trace:set_token([]) end),
    [{0, {send, {0, 1}, Me, Child, Request}}, {0, {send, {1, 2}, Child, Me, {spawn_reply, _, ok, Child}}}] = lists:sort(Events),
    spawn_request = element(1, Request).
