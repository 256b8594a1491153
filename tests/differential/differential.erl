%% Compares Sunbeam with the host's OTP on random programs. The host runs `write/1`, which records what the
%% programs give there, and the guest runs `main/1` on those files.
-module(differential).
-export([write/1, main/1, source/1]).

-define(PROGRAMS_PER_MODULE, 25).
-define(CALLS_PER_PROGRAM, 8).
%% How often the guest repeats a program's first call, so that `adaptive` compiles it on what that has shown.
-define(WARM_UP, 300).

%% A program's number is its seed.
write([Folder, First, Count]) ->
    Numbers = lists:seq(list_to_integer(First), list_to_integer(First) + list_to_integer(Count) - 1),
    write_modules(Folder, Numbers),
    halt().

write_modules(_, []) -> ok;
write_modules(Folder, Numbers) ->
    {Batch, Rest} = lists:split(min(?PROGRAMS_PER_MODULE, length(Numbers)), Numbers),
    Programs = lists:map(fun program/1, Batch),
    Module = list_to_atom("programs_" ++ integer_to_list(hd(Batch))),
    Beam = compile(Module, Programs),
    {module, _} = code:load_binary(Module, "", Beam),
    Calls = [{Name, [{Arguments, outcome(Module, Name, Arguments)} || Arguments <- Given]} || {Name, _, Given} <- Programs],
    ok = file:write_file(filename:join(Folder, Module), term_to_binary({Module, Beam, Calls}, [compressed])),
    write_modules(Folder, Rest).

program(Number) ->
    rand:seed(exsss, Number),
    Name = "p" ++ integer_to_list(Number),
    {Types, Source} = random_program:program(Name),
    {list_to_atom(Name), Source, [random_program:arguments(Types) || _ <- lists:seq(1, ?CALLS_PER_PROGRAM)]}.

%% For looking at a program that differs.
source(Number) ->
    {_, Source, _} = program(Number),
    io:put_chars([erl_pp:form(Form) || Form <- forms(Source)]).

compile(Module, Programs) ->
    Exports = [{Name, length(Arguments)} || {Name, _, [Arguments | _]} <- Programs],
    Header = [{attribute, 1, module, Module}, {attribute, 1, export, Exports}],
    Forms = Header ++ forms([Source || {_, Source, _} <- Programs]),
    %% Now and then a random program crashes one of the compiler's own optimisations.
    {ok, _, Beam} = case compile:forms(Forms, []) of
                        error -> compile:forms(Forms, [no_ssa_opt, report_errors]);
                        Compiled -> Compiled
                    end,
    Beam.

forms(Source) ->
    {ok, Tokens, _} = erl_scan:string(unicode:characters_to_list(Source)),
    parse(Tokens).

parse([]) -> [];
parse(Tokens) ->
    {Form, [Dot | Rest]} = lists:splitwith(fun(Token) -> element(1, Token) =/= dot end, Tokens),
    {ok, Parsed} = erl_parse:parse_form(Form ++ [Dot]),
    [Parsed | parse(Rest)].

outcome(Module, Name, Arguments) ->
    put(seen, []),
    Result = try {value, apply(Module, Name, Arguments)} catch Class:Reason -> {Class, Reason} end,
    {Result, get(seen), unread()}.

unread() -> receive Message -> [Message | unread()] after 0 -> [] end.

main([Folder | Options]) ->
    Eager = lists:member("collect_eagerly", Options),
    {ok, Files} = file:list_dir(Folder),
    Verdicts = lists:append([check_module(filename:join(Folder, File), Eager) || File <- lists:sort(Files)]),
    io:format("~w programs, ~w differ~n", [length(Verdicts), length([x || false <- Verdicts])]).

check_module(File, Eager) ->
    {ok, Bytes} = file:read_file(File),
    {Module, Beam, Calls} = binary_to_term(Bytes),
    {module, _} = code:load_binary(Module, "", Beam),
    ok = sunbeam_vm:collect_eagerly(Eager),
    Verdicts = [in_own_process(fun() -> check(Module, Name, Expected, Eager) end) || {Name, Expected} <- Calls],
    ok = sunbeam_vm:collect_eagerly(false),
    true = code:delete(Module),
    _ = code:purge(Module),
    Verdicts.

in_own_process(Fun) ->
    {Pid, Monitor} = spawn_monitor(fun() -> exit(Fun()) end),
    receive {'DOWN', Monitor, process, Pid, Verdict} -> Verdict =:= true end.

check(Module, Name, [First | _] = Calls, Eager) ->
    Agrees = fun({Arguments, Expected}) ->
                 case outcome(Module, Name, Arguments) of
                     Expected -> true;
                     Got -> io:format("~w~tW~n  gave ~tW~n  not  ~tW~n", [Name, Arguments, 40, Got, 40, Expected, 40]), false
                 end
             end,
    WarmUp = if Eager -> 0; true -> ?WARM_UP end,
    lists:all(Agrees, lists:duplicate(WarmUp, First) ++ Calls ++ Calls ++ Calls).
