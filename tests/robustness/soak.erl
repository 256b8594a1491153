%% Serves HTTP while processes, tables and code come and go. `/memory` tells what is in use.
-module(soak).
-export([main/0, do/1]).
-export([init/1, handle_call/3, handle_cast/2]).
-include_lib("inets/include/httpd.hrl").

main() ->
    ok = inets:start(),
    {ok, _} = inets:start(httpd, [{port, 80}, {server_name, "soak"}, {server_root, "/tmp"}, {document_root, "/tmp"},
                                  {modules, [?MODULE]}]),
    Versions = [version(N) || N <- lists:seq(1, 3)],
    {module, changing} = code:load_binary(changing, "", hd(Versions)),
    {ok, _} = gen_server:start_link({local, ?MODULE}, ?MODULE, #{}, []),
    Rows = ets:new(rows, [public]),
    [spawn_link(fun() -> repeat(Name, Churn, 0) end)
     || {Name, Churn} <- [{processes, fun churn_processes/1}, {tables, fun(N) -> churn_tables(Rows, N) end},
                          {reloads, fun(N) -> reload(lists:nth(N rem 3 + 1, Versions)) end}]],
    io:format("ready~n"),
    timer:sleep(infinity).

repeat(Name, Churn, N) ->
    Churn(N),
    ok = gen_server:call(?MODULE, {done, Name}, infinity),
    timer:sleep(100),
    repeat(Name, Churn, N + 1).

%% Sizes vary from tiny to many pages, to break up the memory if anything can.
any_size() -> 1 bsl rand:uniform(14) + rand:uniform(100).

churn_processes(_) ->
    Work = fun() -> Size = any_size(), exit({changing:sum(lists:seq(1, Size)), binary:copy(<<1>>, 8 * Size)}) end,
    [receive {'DOWN', Monitor, _, _, {_, <<_/binary>>}} -> ok end
     || {_, Monitor} <- [spawn_monitor(Work) || _ <- lists:seq(1, 20)]].

churn_tables(Lasting, N) ->
    Brief = ets:new(brief, [lists:nth(N rem 3 + 1, [set, ordered_set, bag])]),
    [ets:insert(Table, {rand:uniform(500), binary:copy(<<2>>, any_size()), lists:seq(1, any_size() rem 50)})
     || Table <- [Lasting, Brief], _ <- lists:seq(1, 50)],
    ets:delete(Brief).

version(N) ->
    Source = ["-module(changing).", "-export([sum/1]).",
              lists:concat(["sum(List) -> {lists:foldl(fun(X, Sum) -> X + Sum end, ", N, ", List), \"literal ", N, "\"}."])],
    {ok, _, Beam} = compile:forms([Form || Text <- Source, {ok, Tokens, _} <- [erl_scan:string(Text)],
                                           {ok, Form} <- [erl_parse:parse_form(Tokens)]]),
    Beam.

reload(Beam) ->
    code:soft_purge(changing) andalso ({module, changing} = code:load_binary(changing, "", Beam)).

do(#mod{request_uri = "/memory"}) ->
    #{processes := Processes, tables := Tables, reloads := Reloads} = gen_server:call(?MODULE, rounds, infinity),
    answer(io_lib:format("~w ~w ~w ~w", [erlang:memory(total), Processes, Tables, Reloads]));
do(#mod{request_uri = Path}) ->
    answer(lists:duplicate(100, Path)).

answer(Body) ->
    {proceed, [{response, {response, [{code, 200}, {content_length, integer_to_list(iolist_size(Body))}], Body}}]}.

init(_) -> {ok, #{processes => 0, tables => 0, reloads => 0}}.

handle_call({done, Name}, _, Rounds) -> {reply, ok, maps:update_with(Name, fun(N) -> N + 1 end, Rounds)};
handle_call(rounds, _, Rounds) -> {reply, Rounds, Rounds}.

handle_cast(_, Rounds) -> {noreply, Rounds}.
