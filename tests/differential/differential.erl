%% Compares Sunbeam with the host's OTP on random programs. The host runs `write/1`, which records what the
%% programs give there, and the guest runs `main/1` on those files.
-module(differential).
-export([write/1, train/1, main/1, source/1]).

-define(PROGRAMS_PER_MODULE, 25).
-define(CALLS_PER_PROGRAM, 8).
%% How often the guest repeats a program's first call, so that `adaptive` compiles it on what that has shown.
-define(WARM_UP, 300).
%% A profile is recorded from this many calls, which are not among those that are checked.
-define(TRAINING_CALLS, 3).
-define(MOST_TRIES, 10).

%% A program's number is its seed.
write([Folder, First, Count]) ->
    Numbers = lists:seq(list_to_integer(First), list_to_integer(First) + list_to_integer(Count) - 1),
    write_modules(Folder, Numbers),
    halt().

write_modules(_, []) -> ok;
write_modules(Folder, Numbers) ->
    {Batch, Rest} = lists:split(min(?PROGRAMS_PER_MODULE, length(Numbers)), Numbers),
    Module = list_to_atom("programs_" ++ integer_to_list(hd(Batch))),
    File = filename:join(Folder, Module),
    filelib:is_regular(File ++ ".calls") orelse write_module(File, Module, Batch),
    write_modules(Folder, Rest).

%% A rare program crashes the host's JIT. The next try finds its .beam file, and asks erl_eval.
write_module(File, Module, Numbers) ->
    Drawn = lists:map(fun program/1, Numbers),
    {Programs, {ok, _, Beam}} = case compile(Module, Drawn) of
                                    error -> Others = [compilable(Number, 0) || Number <- Numbers], {Others, compile(Module, Others)};
                                    Compiled -> {Drawn, Compiled}
                                end,
    Oracle = case filelib:is_regular(File ++ ".beam") of
                 true -> interpreter(forms([Source || {_, Source, _} <- Programs]));
                 false -> {module, _} = code:load_binary(Module, "", Beam), compiled(Module)
             end,
    ok = file:write_file(File ++ ".beam", Beam),
    Calls = [{Name, [{Arguments, outcome(Oracle, Name, Arguments)} || Arguments <- Checked], Training}
             || {Name, _, Given} <- Programs, {Checked, Training} <- [lists:split(?CALLS_PER_PROGRAM, Given)]],
    ok = file:write_file(File ++ ".calls", term_to_binary({Module, Calls}, [compressed])).

program(Number) ->
    program(Number, 0).

program(Number, Try) ->
    rand:seed(exsss, Number + (Try bsl 32)),
    Name = "p" ++ integer_to_list(Number),
    {Types, Source} = random_program:program(Name),
    {list_to_atom(Name), Source, [random_program:arguments(Types) || _ <- lists:seq(1, ?CALLS_PER_PROGRAM + ?TRAINING_CALLS)]}.

%% Now and then a random program crashes OTP's compiler, and another takes its place.
compilable(Number, Try) ->
    Program = program(Number, Try),
    case compile(trial, [Program]) of error when Try < ?MOST_TRIES -> compilable(Number, Try + 1); {ok, _, _} -> Program end.

%% For looking at a program that differs.
source(Number) ->
    {_, Source, _} = compilable(Number, 0),
    io:put_chars([erl_pp:form(Form) || Form <- forms(Source)]).

compile(Module, Programs) ->
    Exports = [{Name, length(Arguments)} || {Name, _, [Arguments | _]} <- Programs],
    Header = [{attribute, 1, module, Module}, {attribute, 1, export, Exports}],
    Forms = Header ++ forms([Source || {_, Source, _} <- Programs]),
    compile:forms(Forms, [debug_info]).

forms(Source) ->
    {ok, Tokens, _} = erl_scan:string(unicode:characters_to_list(Source)),
    parse(Tokens).

parse([]) -> [];
parse(Tokens) ->
    {Form, [Dot | Rest]} = lists:splitwith(fun(Token) -> element(1, Token) =/= dot end, Tokens),
    {ok, Parsed} = erl_parse:parse_form(Form ++ [Dot]),
    [Parsed | parse(Rest)].

compiled(Module) ->
    fun(Name, Arguments) -> apply(Module, Name, Arguments) end.

interpreter(Forms) ->
    Functions = #{{Name, Arity} => {'fun', Place, {clauses, Clauses}}
                  || {function, Place, Name, Arity, Clauses} <- erl_expand_records:module(Forms, [])},
    fun Call(Name, Arguments) ->
            {value, Fun, _} = erl_eval:expr(map_get({Name, length(Arguments)}, Functions), #{}, {value, Call}),
            apply(Fun, Arguments)
    end.

outcome(Call, Name, Arguments) ->
    put(seen, []),
    Result = try {value, Call(Name, Arguments)} catch Class:Reason -> {Class, Reason} end,
    {Result, get(seen), unread()}.

unread() -> receive Message -> [Message | unread()] after 0 -> [] end.

read_all(Folder) ->
    [binary_to_term(element(2, file:read_file(File))) || File <- filelib:wildcard(Folder ++ "/*.calls")].

train(Folder) ->
    [in_own_process(fun() -> [outcome(compiled(Module), Name, Arguments) || Arguments <- Training ++ Training] end)
     || {Module, Calls} <- read_all(Folder), {Name, _, Training} <- Calls].

main([Folder | Options]) ->
    Verdicts = lists:append([check_module(Module, Calls, Options) || {Module, Calls} <- read_all(Folder)]),
    #{precompiled := Units} = sunbeam_vm:compiler_statistics(),
    true = Units > length(Verdicts) orelse not lists:member("precompiled", Options),
    io:format("~w programs, ~w differ~n", [length(Verdicts), length([x || false <- Verdicts])]).

check_module(Module, Calls, Options) ->
    Eager = lists:member("collect_eagerly", Options),
    WarmUp = case Eager orelse lists:member("precompiled", Options) of true -> 0; false -> ?WARM_UP end,
    {module, _} = code:ensure_loaded(Module),
    ok = sunbeam_vm:collect_eagerly(Eager),
    Verdicts = [in_own_process(fun() -> check(Module, Name, Expected, WarmUp) end) || {Name, Expected, _} <- Calls],
    ok = sunbeam_vm:collect_eagerly(false),
    true = code:delete(Module),
    _ = code:purge(Module),
    Verdicts.

in_own_process(Fun) ->
    {Pid, Monitor} = spawn_monitor(fun() -> exit(Fun()) end),
    receive {'DOWN', Monitor, process, Pid, Verdict} -> Verdict =:= true end.

check(Module, Name, [First | _] = Calls, WarmUp) ->
    Agrees = fun({Arguments, Expected}) ->
                 case outcome(compiled(Module), Name, Arguments) of
                     Expected -> true;
                     Got -> io:format("~w~tW~n  gave ~tW~n  not  ~tW~n", [Name, Arguments, 40, Got, 40, Expected, 40]), false
                 end
             end,
    lists:all(Agrees, lists:duplicate(WarmUp, First) ++ Calls ++ Calls ++ Calls).
