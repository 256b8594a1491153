%% OTP's suites, compiled from its source tree when they are first needed.
-module(conformance_suites).
-export([files/2, otp_sources/1, cases/2, suffix/0]).

-define(SOURCE, ".toolchain/otp-source" ++ suffix()).
-define(COMPILED, ".toolchain/otp-suites" ++ suffix()).

%% Sets the files of a newer release apart.
suffix() ->
    case erlang:system_info(otp_release) of
        "27" -> "";
        Release -> "-" ++ Release
    end.

%% Everything that a suite needs in its folder: its code, its helpers and its data.
files(App, Suite) ->
    Data = filename:join(folder(App), Suite ++ "_data"),
    [compiled(App, Module) || Module <- [Suite | helpers(App)] ++ own_helpers(Suite)] ++ [Data || filelib:is_dir(Data)].

%% The sources that a suite expects to find in OTP's applications.
otp_sources("filelib_SUITE") ->
    [{compiler, "compile.erl"}, {compiler, "core_parse.erl"}, {compiler, "core_parse.yrl"},
     {inets, "inets_app/inets.erl"}];
otp_sources(_) ->
    [].

%% All that the suite has, listed or not.
cases(App, Suite) ->
    case filelib:is_regular(filename:join(folder(App), Suite ++ ".erl")) of
        true ->
            true = code:add_patha(filename:dirname(hd(files(App, Suite)))),
            Module = list_to_atom(Suite),
            code:purge(Module),
            {module, Module} = code:load_file(Module),
            [{App, Suite, Path} || Path <- suite_runner:cases(Module)];
        false ->
            []
    end.

folder("emulator") -> filename:join(?SOURCE, "erts/emulator/test");
folder(App) -> filename:join([?SOURCE, "lib", App, "test"]).

own_helpers("native_record_SUITE") -> ["ext_records"];
own_helpers(_) -> [].

helpers("compiler") ->
    ["test_lib"];
helpers("emulator") ->
    ["crypto_reference", "erts_test_utils", "literal_area_collector_test", "random_iolist", "trace_sessions"];
helpers("kernel") ->
    ["socket_test_evaluator", "socket_test_lib", "socket_test_logger"];
helpers("stdlib") ->
    ["../../../erts/emulator/test/erts_test_utils", "binref", "dummy1_h", "dummy_h", "dummy_via", "error_info_lib",
     "error_logger_forwarder", "naughty_child", "random_iolist", "random_unicode_list",
     "re_testoutput1_replacement_test", "re_testoutput1_split_test", "run_pcre_tests", "supervisor_1",
     "supervisor_2", "supervisor_3", "supervisor_4", "supervisor_deadlock", "sys_sp1", "sys_sp2"];
helpers(_) ->
    [].

%% Under a lock, since suites that run at once share their helpers.
compiled(App, Module) ->
    Beam = filename:join([?COMPILED, App, filename:basename(Module) ++ ".beam"]),
    global:trans({Beam, self()}, fun() -> filelib:is_regular(Beam) orelse compile(App, Module, Beam) end),
    Beam.

compile(App, Module, Beam) ->
    io:format("compiling ~ts/~ts~n", [App, filename:basename(Module)]),
    ok = filelib:ensure_dir(Beam),
    Includes = [{i, filename:join([?SOURCE, "lib", Folder])}
                || Folder <- ["", "kernel/include", "kernel/src", "stdlib/include"]],
    Source = filename:basename(Module) ++ ".erl",
    Options = [debug_info, report_errors, {source, Source}, {outdir, filename:dirname(Beam)} | Includes],
    {ok, _} = compile:file(filename:join(folder(App), Module), Options).
