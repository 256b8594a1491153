%% Traces what a module's body and its macros ask of the machine, and do to it, while it is compiled.
-module(sunbeam_exs_watch).
-export([start/0, during/1, distrust/1]).

%% The guest repeats a `call`. It asks a `question` again, and must get the same answer. After a `hazard` it compiles.
-type event() :: {call, module(), atom(), list()} | {question, {module(), atom(), list()}, term()} | {hazard, iodata()}.

-define(CALLS, [{code, [load_binary, ensure_loaded]}, {'Elixir.ExUnit.Server', [add_module]}]).
-define(QUESTIONS, [{application, [get_env, get_all_env, get_key]}, {os, [getenv, type, version]}, {erlang, [system_info, whereis]},
                    {'Elixir.Process', [whereis]}, {crypto, [supports, info_lib]}]).
-define(HAZARDS, [{application, [set_env, unset_env, load, start, ensure_all_started]},
                  {code, [add_patha, add_pathz, purge, delete]},
                  {erlang, [open_port, register, system_time, monotonic_time, unique_integer, localtime, universaltime]},
                  {file, [write_file, make_dir, delete, del_dir, rename, copy, make_symlink, change_mode, set_cwd]},
                  {os, [cmd, putenv, env, find_executable, system_time, timestamp]},
                  {'Elixir.Agent', [start, start_link]}, {'Elixir.GenServer', [start, start_link, cast]}, {'Elixir.Process', [register]},
                  {'Elixir.Code', [require_file, compile_file, compiler_options, put_compiler_option]}
                  | [{Module, ['_']} || Module <- [ets, persistent_term, rand, 'Elixir.Node', 'Elixir.Mix', 'Elixir.Mix.Project',
                                                   'Elixir.ExUnit']]]).
%% The compiler makes such calls all the time. These of its modules make them only for the user's code.
-define(GO_BETWEENS, [erl_eval, elixir_dispatch, 'Elixir.Application', 'Elixir.System', 'Elixir.File']).

-spec start() -> ok.
start() ->
    _ = [application:load(Name) || Name <- [compiler, eex]],
    Modules = [Module || Name <- [kernel, stdlib, compiler, elixir, ex_unit, logger, eex],
                         {ok, Listed} <- [application:get_key(Name, modules)], Module <- Listed],
    persistent_term:put(?MODULE, maps:from_keys([?MODULE, sunbeam_exs | erlang:pre_loaded() ++ Modules] -- ?GO_BETWEENS, [])),
    _ = [watch(Module, Function, Kind) || {Kind, Table} <- [{call, ?CALLS}, {question, ?QUESTIONS}, {hazard, ?HAZARDS}],
                                          {Module, Functions} <- Table, Function <- Functions],
    ok.

%% For a module that may be another in the guest: whatever calls it while it is compiled may be too.
-spec distrust(module()) -> ok.
distrust(Module) ->
    _ = [watch(Module, '_', hazard) || erlang:module_loaded(Module)],
    ok.

watch(Module, Function, Kind) ->
    _ = code:ensure_loaded(Module),
    Arguments = case Kind of hazard -> []; _ -> '$_' end,
    erlang:trace_pattern({Module, Function, '_'}, [{'_', [], [{message, {{Kind, {caller}, Arguments}}}]}]).

-spec during(fun(() -> Result)) -> {Result, [event()]}.
during(Action) ->
    Tracer = spawn_link(fun() -> collect([]) end),
    1 = erlang:trace(self(), true, [call, arity, set_on_spawn, {tracer, Tracer}]),
    Result = Action(),
    1 = erlang:trace(self(), false, [all]),
    Delivered = erlang:trace_delivered(all),
    receive {trace_delivered, all, Delivered} -> Tracer ! {report, self()} end,
    receive {Tracer, Events} -> {Result, Events} end.

collect(Events) ->
    receive
        {trace, _, call, Function, {Kind, Caller, Arguments}} -> collect(events(Kind, Function, Caller, Arguments) ++ Events);
        {report, Asker} -> Asker ! {self(), lists:uniq(lists:reverse(Events))}
    end.

%% A test can tell whether a module is loaded, as with `function_exported?/3`.
events(call, {code, ensure_loaded, _}, _Caller, [Name]) ->
    [{call, code, ensure_loaded, [Name]} || not is_part_of_compiler(Name)];
%% A module's body is a module too, for a moment.
events(call, {Module, Function, _}, _Caller, Arguments) ->
    [{call, Module, Function, Arguments} || not lists:prefix("elixir_compiler_", atom_to_list(hd(Arguments)))];
events(_, {_, Function, _}, _, _) when Function =:= '__info__'; Function =:= module_info ->
    [];
events(Kind, {Module, Function, Arity}, Caller, Arguments) ->
    case is_tuple(Caller) andalso is_map_key(element(1, Caller), persistent_term:get(?MODULE)) of
        true -> [];
        false when Kind =:= question -> [{question, {Module, Function, Arguments}, catch apply(Module, Function, Arguments)}];
        false -> [{hazard, io_lib:format("it calls ~ts:~ts/~w while it is compiled", [Module, Function, Arity])}]
    end.

%% Loading those would take the guest longer than most tests do.
is_part_of_compiler(Name) ->
    {ok, Erlangs} = application:get_key(compiler, modules),
    lists:member(Name, Erlangs)
        orelse lists:any(fun(Start) -> lists:prefix(Start, atom_to_list(Name)) end, ["elixir_", "erl_", "Elixir.Module."]).
