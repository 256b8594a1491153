%% Large transfers through ports, files and the console: what they hold, and how late they make a 1 ms timer.
-module(long_io).
-export([main/1]).

-define(LOCAL, {127, 0, 0, 1}).
-define(MB, (1 bsl 20)).
-define(INSTRUCTIONS_PER_MS, 125_000).

main([Check]) ->
    io:format(standard_error, "~w~n", [check(Check)]).

%% Fifty sockets whose peers never read are sent one page, and one is sent a binary that nobody else holds.
check("slow_readers") ->
    {Page, Before} = {bytes(2 * ?MB), erlang:memory(total)},
    {Senders, Readers} = lists:unzip([pair() || _ <- lists:seq(1, 50)]),
    {Plain, Framed} = lists:split(25, Senders),
    [ok = gen_tcp:send(Socket, Page) || Socket <- Plain],
    [ok = gen_tcp:send(Socket, ["head", Page, $!]) || Socket <- Framed],
    [Held, Arrived] = [lists:sum([element(2, erlang:port_info(Socket, memory)) || Socket <- Side]) || Side <- [Senders, Readers]],
    {Lone, _} = pair(),
    {_, Monitor} = spawn_monitor(fun() -> ok = gen_tcp:send(Lone, bytes(8 * ?MB)) end),
    receive {'DOWN', Monitor, process, _, normal} -> ok end,
    {memory, Alone} = erlang:port_info(Lone, memory),
    [Bytes div ?MB || Bytes <- [erlang:memory(total) - Before - Arrived - Alone, Held, Alone]];
check("limits") ->
    Long = binary:copy(<<255>>, ?MB),
    Endless = lists:foldl(fun(_, Nested) -> [Nested, Nested] end, [], lists:seq(1, 60)),
    Value = lists:duplicate(10_000, $v),
    Fill = fun Fill(N) -> os:putenv("V" ++ integer_to_list(N), Value), Fill(N + 1) end,
    Reasons = [reason(Fun) || Fun <- [fun() -> open_port({spawn, Long}, []) end, fun() -> open_port({spawn, Endless}, []) end,
                                      fun() -> os:getenv(Endless) end, fun() -> Fill(1) end]],
    Value = os:getenv("V1"),
    true = os:unsetenv("V1"),
    Reasons ++ [os:putenv("W", Value), file:read_file(Long)];
check("pauses") ->
    Large = bytes(24 * ?MB),
    <<_:3, Shifted:(?MB)/binary, _/bits>> = Large,
    Output = open_port({fd, 0, 1}, [out]),
    Jobs = [{write, fun() -> ok = file:write_file("/tmp/large", Large, [raw]) end},
            {read, fun() -> {ok, _} = prim_file:read_file("/tmp/large") end},
            {far_write, fun() -> {ok, File} = file:open("/tmp/far", [raw, write]), ok = file:pwrite(File, 24 * ?MB, Shifted) end},
            {ram_file, fun() ->
                           {ok, File} = file:open(<<>>, [ram, read, write, binary]),
                           ok = file:pwrite(File, 24 * ?MB, "end"),
                           {ok, _} = file:pread(File, 0, 24 * ?MB)
                       end},
            {socket, fun() -> transfer([lists:duplicate(500, lists:duplicate(1000, $x)), Shifted, binary:part(Large, 0, 4 * ?MB)]) end},
            {descriptor, fun() -> port_command(Output, binary:part(Large, 0, ?MB div 4)) end},
            {console, fun() -> erlang:display_string(stdout, binary:part(Large, 0, ?MB div 4)) end}],
    [{Name, Late} || {Name, Job} <- Jobs, Late <- [lateness(Job)], Late > 3_000_000].

bytes(Count) -> binary:copy(binary:copy(<<"x">>, 1024), Count div 1024).

reason(Fun) -> try Fun() catch error:Reason -> Reason end.

pair() ->
    {ok, Listener} = gen_tcp:listen(0, [binary, {active, false}, {ip, ?LOCAL}]),
    {ok, Port} = inet:port(Listener),
    {ok, Client} = gen_tcp:connect(?LOCAL, Port, [{active, false}]),
    {ok, Server} = gen_tcp:accept(Listener),
    ok = gen_tcp:close(Listener),
    {Client, Server}.

transfer(Data) ->
    {Client, Server} = pair(),
    ok = inet:setopts(Server, [{active, true}]),
    ok = gen_tcp:send(Client, Data),
    ok = gen_tcp:close(Client),
    receive {tcp_closed, Server} -> ok end.

lateness(Job) ->
    ok = code:ensure_modules_loaded([ram_file, gen_tcp, inet_tcp, inet, raw_file_io, raw_file_io_list]),
    watch(element(2, spawn_monitor(Job)), 0).

watch(Monitor, Worst) ->
    Start = sunbeam_vm:instructions(),
    Outcome = receive {'DOWN', Monitor, process, _, Reason} -> Reason after 1 -> running end,
    Late = max(Worst, sunbeam_vm:instructions() - Start - ?INSTRUCTIONS_PER_MS),
    case Outcome of
        running -> watch(Monitor, Late);
        normal -> Late
    end.
