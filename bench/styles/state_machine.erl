%% A gen_statem door lock, with a supervisor's habits: casts, calls, postponed events and state time-outs.
-module(state_machine).
-behaviour(gen_statem).
-export([run/1, rounds/0]).
-export([init/1, callback_mode/0, locked/3, open/3]).

-define(CODE, [4, 7, 1, 1]).

rounds() -> 300.

run(N) ->
    {ok, Door} = gen_statem:start_link(?MODULE, [], []),
    Total = lists:sum([visit(Door, Round) || Round <- lists:seq(1, N)]),
    ok = gen_statem:stop(Door),
    Total.

visit(Door, Round) ->
    gen_statem:cast(Door, enter),
    [gen_statem:cast(Door, {digit, Digit}) || Digit <- [Round rem 10, 0 | ?CODE]],
    gen_statem:call(Door, close).

init([]) -> {ok, locked, #{typed => [], visitors => 0}}.

callback_mode() -> [state_functions, state_enter].

locked(enter, _, Data) -> {keep_state, Data#{typed := []}};
locked(cast, enter, _) -> {keep_state_and_data, postpone};
locked(cast, {digit, Digit}, #{typed := Typed} = Data) ->
    case lists:sublist([Digit | Typed], length(?CODE)) of
        Last when Last =:= [1, 1, 7, 4] -> {next_state, open, Data};
        Last -> {keep_state, Data#{typed := Last}}
    end.

open(enter, _, _) -> {keep_state_and_data, {state_timeout, 60_000, close}};
open(cast, enter, Data) -> {keep_state, maps:update_with(visitors, fun(N) -> N + 1 end, Data)};
open({call, From}, close, #{visitors := Visitors} = Data) -> {next_state, locked, Data, {reply, From, Visitors}};
open(state_timeout, close, Data) -> {next_state, locked, Data}.
