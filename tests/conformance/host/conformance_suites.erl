%% OTP's suites, compiled from its source tree when they are first needed.
-module(conformance_suites).
-export([all/0, files/2, otp_sources/1, cases/2, suffix/0]).

-define(SOURCE, ".toolchain/otp-source" ++ suffix()).
-define(COMPILED, ".toolchain/otp-suites" ++ suffix()).
-define(MOST_WORDS_TO_COMPILE, 200_000_000).

%% Sets the files of a newer release apart.
suffix() ->
    case erlang:system_info(otp_release) of
        "27" -> "";
        Release -> "-" ++ Release
    end.

%% Each {App, Suite} that a survey runs. Of mnesia and ssl it takes the lighter ones.
all() ->
    Mnesia = "mnesia_{atomicity,dirty_access,evil_coverage,frag,index_plugin,isolation,nice_coverage,qlc,trans_access}_test",
    Ssl = "{ssl,tls}_{alert,alpn,cipher,handshake,key_update,npn_hello,rfc_5869,session_cache_api,sni,socket,upgrade,"
          "1_3_record,1_3_version,client_ticket_store,server_session_ticket}_SUITE",
    Patterns = [{App, "*_SUITE"} || App <- ["compiler", "emulator", "kernel", "stdlib"]] ++ [{"mnesia", Mnesia}, {"ssl", Ssl}],
    [{App, filename:rootname(File)} || {App, Pattern} <- Patterns, File <- filelib:wildcard(Pattern ++ ".erl", folder(App))].

%% Everything that a suite needs in its folder: its code, its helpers with their sources, and its data.
files(App, Suite) ->
    Data = filename:join(folder(App), Suite ++ "_data"),
    Source = filename:join(folder(App), Suite),
    with_helpers([Source], App, helpers(App)) ++ [Data || filelib:is_dir(Data)] ++ [Source ++ ".erl" || Suite =:= "shell_docs_SUITE"].

%% Compiles the sources, and each of the helpers that they name, in turn.
with_helpers([], _, _) ->
    [];
with_helpers([Source | Sources], App, Helpers) ->
    case compiled(App, Source) of
        {ok, Beam} ->
            {ok, {_, [{debug_info, Forms}]}} = beam_lib:chunks(Beam, [debug_info]),
            Named = maps:with(atoms(Forms, []), Helpers),
            [Beam] ++ [Helper ++ ".erl" || Helper <- maps:values(Named)]
                ++ with_helpers(Sources ++ maps:values(Named), App, maps:without(maps:keys(Named), Helpers));
        error ->
            with_helpers(Sources, App, Helpers)
    end.

atoms({atom, _, Atom}, Found) -> [Atom | Found];
atoms({attribute, _, import, {Module, _}}, Found) -> [Module | Found];
atoms(Tuple, Found) when is_tuple(Tuple) -> atoms(tuple_to_list(Tuple), Found);
atoms([Head | Tail], Found) -> atoms(Tail, atoms(Head, Found));
atoms(_, Found) -> Found.

%% The sources that a suite expects to find in OTP's applications.
otp_sources("filelib_SUITE") ->
    [{compiler, "src/compile.erl"}, {compiler, "src/core_parse.erl"}, {compiler, "src/core_parse.yrl"},
     {inets, "src/inets_app/inets.erl"}];
otp_sources("bif_SUITE") ->
    [{erts, "src/erlang.erl"}, {stdlib, "src/lists.erl"}, {stdlib, "src/maps.erl"}];
otp_sources(Suite) when Suite =:= "compile_SUITE"; Suite =:= "erl_lint_SUITE"; Suite =:= "shell_docs_SUITE" ->
    [{common_test, "include/ct.hrl"}, {kernel, "include/eep48.hrl"}, {stdlib, "include/assert.hrl"}];
otp_sources(_) ->
    [].

%% All that the suite has, listed or not. One that does not compile, or cannot tell, has none.
cases(App, Suite) ->
    maybe
        {ok, Beam} ?= compiled(App, filename:join(folder(App), Suite)),
        true = code:add_patha(filename:dirname(Beam)),
        Module = list_to_atom(Suite),
        code:purge(Module),
        {module, Module} ?= code:load_file(Module),
        [_ | _] = Paths ?= catch suite_runner:cases(Module),
        [{App, Suite, Path} || Path <- Paths]
    else
        Why -> io:format("~ts/~ts has no cases: ~0P~n", [App, Suite, Why, 12]), []
    end.

folder("emulator") -> filename:join(?SOURCE, "erts/emulator/test");
folder(App) -> filename:join([?SOURCE, "lib", App, "test"]).

%% The source of each module that is no suite and has no stand-in.
helpers(App) ->
    Sources = [filename:join(folder("emulator"), "erts_test_utils.erl") | filelib:wildcard(folder(App) ++ "/*.erl")],
    #{list_to_atom(filename:basename(Source, ".erl")) => filename:rootname(Source)
      || Source <- Sources,
         not lists:suffix("_SUITE.erl", Source),
         not filelib:is_regular("tests/conformance/guest/" ++ filename:basename(Source))}.

%% Under a lock, since suites that run at once share their helpers.
compiled(App, Source) ->
    Beam = filename:join([?COMPILED, App, filename:basename(Source) ++ ".beam"]),
    IsThere = global:trans({Beam, self()}, fun() -> filelib:is_regular(Beam) orelse compile(App, Source, Beam) end),
    if IsThere -> {ok, Beam}; true -> error end.

compile(App, Source, Beam) ->
    Name = filename:basename(Source),
    io:format("compiling ~ts/~ts~n", [App, Name]),
    ok = filelib:ensure_dir(Beam),
    Folders = ["", "kernel/include", "kernel/src", "stdlib/include", App ++ "/src"],
    Includes = [{i, filename:join([?SOURCE, "lib", Folder])} || Folder <- Folders] ++ [{i, code:lib_dir(compiler) ++ "/src"}],
    Options = [debug_info, report_errors, {source, Name ++ ".erl"}, {outdir, filename:dirname(Beam)} | Includes],
    %% The source may be of a later patch level, with cases for faults in this compiler's optimiser.
    lists:any(fun(More) -> compiles(Source, More ++ Options) end, [[], [no_ssa_opt]]).

compiles(Source, Options) ->
    Compile = fun() -> exit(compile:file(Source, [no_spawn_compiler_process | Options])) end,
    {_, Monitor} = spawn_opt(Compile, [monitor, {max_heap_size, ?MOST_WORDS_TO_COMPILE}]),
    receive {'DOWN', Monitor, _, _, Result} -> is_tuple(Result) andalso element(1, Result) =:= ok end.
