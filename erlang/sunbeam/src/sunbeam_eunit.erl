%% Runs EUnit, as one of its listeners.
-module(sunbeam_eunit).
-export([run/1]).
-export([start/1, init/1, handle_begin/3, handle_end/3, handle_cancel/3, terminate/2]).

%% EUnit's limits, such as five seconds a test, were chosen for faster machines.
-define(TIMEOUT_SCALE, 10).
%% EUnit would cut a failed assertion's values short.
-define(PRINT_DEPTH, 100_000).

-type data() :: proplists:proplist().
%% The module that is being tested, and whether anything has been cancelled.
-type state() :: {module() | none, boolean()}.

-spec run(sunbeam_test:plan()) -> ok | error | {error, term()}.
run(Plan) ->
    Settings = sunbeam_project:tool_settings(eunit),
    Tests = case {Plan, Settings} of
                {#{eunit_only := Selectors}, _} -> [selected(binary:split(Selector, ~":")) || Selector <- Selectors];
                {_, #{tests := [_ | _] = Given}} -> Given;
                {#{eunit := Modules}, _} -> [binary_to_atom(Module) || Module <- Modules, Module =/= ~""]
            end,
    sunbeam_results:expect([identity(Module, Function) || Test <- Tests, {Module, Function} <- simple_tests(Test)]),
    Options = maps:get(options, Settings, []),
    Scale = ?TIMEOUT_SCALE * proplists:get_value(scale_timeouts, Options, 1),
    eunit:test(Tests, [{report, {?MODULE, []}}, {scale_timeouts, Scale} | Options] ++ [{print_depth, ?PRINT_DEPTH}]).

selected([Module]) ->
    binary_to_atom(Module);
selected([Module, Function]) ->
    Kind = case binary:last(Function) of $_ -> generator; _ -> test end,
    {Kind, binary_to_atom(Module), binary_to_atom(Function)}.

%% What a generator would give is not known until it has run.
simple_tests({test, Module, Function}) ->
    [{Module, Function}];
simple_tests({module, Module}) ->
    simple_tests(Module);
simple_tests(Subject) when is_atom(Subject) ->
    [{Module, Function} || Module <- [Subject, list_to_atom(atom_to_list(Subject) ++ "_tests")],
                           {module, _} <- [code:ensure_loaded(Module)], {Function, 0} <- Module:module_info(exports),
                           lists:suffix("_test", atom_to_list(Function))];
simple_tests(_) ->
    [].

-spec start(list()) -> pid().
start(Options) -> eunit_listener:start(?MODULE, Options).

-spec init(list()) -> state().
init(_Options) -> {none, false}.

-spec handle_begin(test | group, data(), state()) -> state().
handle_begin(_Kind, Data, {Module, IsCutShort}) ->
    case proplists:get_value(desc, Data) of
        <<"module '", Name/binary>> -> {binary_to_atom(string:trim(Name, trailing, "'")), IsCutShort};
        _ -> {Module, IsCutShort}
    end.

-spec handle_end(test | group, data(), state()) -> state().
handle_end(group, _Data, State) ->
    State;
handle_end(test, Data, State) ->
    case proplists:get_value(status, Data) of
        ok -> record(Data, passed, State);
        {error, Exception} -> record(Data, {failed, eunit_lib:format_exception(Exception, ?PRINT_DEPTH)}, State);
        %% EUnit skips only a test that it cannot find.
        {skipped, Reason} -> record(Data, {failed, eunit_lib:format_error(Reason)}, State)
    end.

-spec handle_cancel(test | group, data(), state()) -> state().
handle_cancel(Kind, Data, {Module, _}) ->
    case {Kind, proplists:get_value(reason, Data)} of
        {group, undefined} -> {Module, true};
        {group, {blame, _Member}} -> {Module, true};
        {_, Reason} -> record(Data, {failed, io_lib:format("cancelled: ~tp", [Reason])}, {Module, true})
    end.

-spec terminate(term(), state()) -> ok.
terminate({ok, _Counts}, {_, false}) -> sunbeam_results:expect([]);
terminate(_, _) -> ok.

record(Data, Outcome, {Tested, _} = State) ->
    {Module, Function, _} = proplists:get_value(source, Data, {eunit, group, 0}),
    Line = [[$:, integer_to_list(Number)] || {line, Number} <- Data, is_integer(Number), Number > 0],
    %% A module's only test inherits the module's title.
    Title = [[" (", Text, ")"] || {desc, Text} <- Data, is_binary(Text), string:prefix(Text, "module '") =:= nomatch],
    #{name := Name} = Test = identity(Module, Function),
    sunbeam_results:record(Test#{name := [Name, Line, Title],
                                 selector := selector(Module, Name, Tested),
                                 microseconds => 1000 * proplists:get_value(time, Data, 0),
                                 outcome => Outcome}),
    State.

identity(Module, Function) ->
    [Suite, Name] = [atom_to_binary(Atom) || Atom <- [Module, Function]],
    #{suite => Suite, name => Name, selector => <<Suite/binary, ":", Name/binary>>}.

%% A generated test is a fun, which bears the name of the function that made it.
selector(Module, Name, Tested) ->
    case {re:run(Name, "^-?(.*_test_?)(/0-|$)", [{capture, [1], binary}]), Tested} of
        {{match, [Function]}, _} -> <<(atom_to_binary(Module))/binary, ":", Function/binary>>;
        {nomatch, none} -> atom_to_binary(Module);
        {nomatch, _} -> atom_to_binary(Tested)
    end.
