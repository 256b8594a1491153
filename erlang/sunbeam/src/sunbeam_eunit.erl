%% Runs EUnit, as one of its listeners.
-module(sunbeam_eunit).
-export([run/1]).
-export([start/1, init/1, handle_begin/3, handle_end/3, handle_cancel/3, terminate/2]).

-dialyzer(no_unknown).

%% EUnit's limits, such as five seconds a test, were chosen for faster machines.
-define(TIMEOUT_SCALE, 10).

-type data() :: proplists:proplist().

-spec run([module()]) -> ok | error | {error, term()}.
run(Modules) ->
    eunit:test(Modules, [{report, {?MODULE, []}}, {scale_timeouts, ?TIMEOUT_SCALE}]).

-spec start(list()) -> pid().
start(Options) -> eunit_listener:start(?MODULE, Options).

-spec init(list()) -> none.
init(_Options) -> none.

-spec handle_begin(test | group, data(), none) -> none.
handle_begin(_Kind, _Data, none) -> none.

-spec handle_end(test | group, data(), none) -> none.
handle_end(group, _Data, none) ->
    none;
handle_end(test, Data, none) ->
    case proplists:get_value(status, Data) of
        ok -> record(Data, passed);
        {error, Exception} -> record(Data, {failed, eunit_lib:format_exception(Exception)});
        %% EUnit skips only a test that it cannot find.
        {skipped, Reason} -> record(Data, {failed, eunit_lib:format_error(Reason)})
    end.

-spec handle_cancel(test | group, data(), none) -> none.
handle_cancel(Kind, Data, none) ->
    case {Kind, proplists:get_value(reason, Data)} of
        {group, undefined} -> none;
        {group, {blame, _Member}} -> none;
        {_, Reason} -> record(Data, {failed, io_lib:format("cancelled: ~tp", [Reason])})
    end.

-spec terminate(term(), none) -> ok.
terminate(_Counts, none) -> ok.

record(Data, Outcome) ->
    {Module, Function, _} = proplists:get_value(source, Data, {eunit, group, 0}),
    Line = [[$:, integer_to_list(Number)] || {line, Number} <- Data, is_integer(Number), Number > 0],
    %% A module's only test inherits the module's title.
    Title = [[" (", Text, ")"] || {desc, Text} <- Data, is_binary(Text), string:prefix(Text, "module '") =:= nomatch],
    sunbeam_test:record(#{suite => atom_to_binary(Module),
                          name => [atom_to_binary(Function), Line, Title],
                          microseconds => 1000 * proplists:get_value(time, Data, 0),
                          outcome => Outcome}),
    none.
