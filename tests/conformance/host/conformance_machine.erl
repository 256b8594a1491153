%% Runs cases of one suite in one machine. When a case hangs or stops the machine, the rest get a new one.
-module(conformance_machine).
-export([build/1, run/3]).

-define(HOSTED, "target/debug/sunbeam-hosted").
-define(KERNEL, "target/sparc64-sunbeam/release/sunbeam-kernel").
%% Naming an application puts it in the image.
-define(ERL_FLAGS, ["-pa", "/suite", "--", "dialyzer", "mnesia", "runtime_tools", "sasl", "syntax_tools", "tools"]).
%% The guest ends a slow case itself. A guest that stays silent this much longer is stuck.
-define(GRACE_SECONDS, 30).

%% Names the build that is under test.
build(#{engine := "stock"}) ->
    erlang:system_info(version);
build(#{engine := Engine} = Options) ->
    {ok, Program} = file:read_file(case Engine of "hosted" -> ?HOSTED; _ -> ?KERNEL end),
    Profile = [element(2, file:read_file(File)) || #{profile := File} <- [Options]],
    integer_to_list(erlang:crc32([Program, Profile, ["disk" || map_get(disk, Options)]]), 16).

run([], _, _) ->
    ok;
run([{App, Suite, _} | _] = Cases, #{limit := Limit, verbose := Verbose} = Options, Record) ->
    PlanFile = lists:concat(["target/conformance/", os:getpid(), "-", App, "-", Suite, ".plan"]),
    Plan = #{suite => list_to_atom(Suite), cases => [Path || {_, _, Path} <- Cases],
             limit => 1000 * Limit, verbose => Verbose, stock => map_get(engine, Options) =:= "stock"},
    Files = conformance_suites:files(App, Suite),
    ok = file:write_file(PlanFile, term_to_binary(Plan)),
    Machine = boot(PlanFile, Files, conformance_suites:otp_sources(Suite), Options#{flags => erl_flags(App)}),
    Left = watch(Machine, Cases, [], Options#{record => Record}),
    ok = file:delete(PlanFile),
    _ = file:delete(disk(PlanFile)),
    run(Left, Options, Record).

erl_flags("mnesia") -> ["-sname", "conformance@localhost", "-start_epmd", "false", "-erl_epmd_port", "4370"];
erl_flags(_) -> [].

boot(PlanFile, Files, _, #{engine := "stock", flags := Flags}) ->
    Erl = filename:join(code:root_dir(), "bin/erl"),
    start("tests/conformance/host/stock.sh", [Erl, lists:append(lists:join(" ", Flags)), PlanFile, "target/conformance/guest/." | Files]);
boot(PlanFile, Files, Sources, #{engine := Engine, memory := Memory, strict := Strict} = Options) ->
    Disk = if map_get(disk, Options) -> disk(PlanFile); true -> "none" end,
    {Command, EngineFlags} = case Engine of
                                 "hosted" -> {?HOSTED, []};
                                 _ -> {"target/release/sunbeam", ["--engine", Engine, "--disk", Disk | ["--strict" || Strict]]}
                             end,
    Contents = [PlanFile ++ ":/plan", "target/conformance/guest:/suite"
                | [File ++ ":/suite/" ++ filename:basename(File) || File <- Files]],
    Arguments = ["run", "--isolated", "--memory", integer_to_list(Memory), "--eval", "suite_runner:main(\"/plan\")"]
        ++ EngineFlags ++ ["--use-profile=" ++ File || #{profile := File} <- [Options]]
        ++ ["--file=" ++ Content || Content <- Contents ++ [source(App, Name) || {App, Name} <- Sources]]
        ++ ["--" | map_get(flags, Options)] ++ ?ERL_FLAGS ++ [atom_to_list(App) || {App, _} <- Sources]
        ++ applications(Files),
    start(Command, Arguments).

start(Command, Arguments) ->
    open_port({spawn_executable, Command}, [{args, Arguments}, {line, 65536}, exit_status, stderr_to_stdout]).

%% These are large, so only a suite that names one of their modules gets them.
applications(Files) ->
    Names = [Name || File <- Files, {ok, {_, [{atoms, Atoms}]}} <- [beam_lib:chunks(File, [atoms])], {_, Name} <- Atoms],
    [App || {App, Modules} <- [{"common_test", [ct_doctest, ct_property_test]}, {"crypto", [crypto, inet_dns_tsig]}, {"ssl", [ssl, tls_v1, tls_client_ticket_store]},
                                  {"os_mon", [os_mon, memsup]}],
            Modules -- Names =/= Modules].

disk(PlanFile) -> PlanFile ++ ".disk".

source(App, Name) ->
    Folder = code:lib_dir(App),
    filename:join([Folder, Name]) ++ ":" ++ filename:join(["/otp/lib", filename:basename(Folder), Name]).

%% Gives the cases that are still to run. The first of Cases is the one that is running, or else is due next.
%% Said holds the other lines since it began, latest first.
watch(Port, Cases, Said, #{limit := Limit, verbose := Verbose, record := Record} = Options) ->
    receive
        {Port, {data, {_, Line}}} ->
            Verbose andalso io:format("~s~n", [Line]),
            case event(Line, Cases) of
                {Case, started} -> watch(Port, [Case | Cases -- [Case]], [], Options);
                {Case, Result} -> Record(Case, Result), watch(Port, Cases -- [Case], [], Options);
                none -> watch(Port, Cases, [Line | Said], Options)
            end;
        {Port, {exit_status, Status}} ->
            LastWords = lists:join(" | ", lists:reverse(lists:sublist(Said, 8))),
            blame(Cases, "crashed", lists:flatten(["status ", integer_to_list(Status), ": ", LastWords]), Record)
    after 1000 * (Limit + ?GRACE_SECONDS) ->
        {os_pid, Pid} = erlang:port_info(Port, os_pid),
        os:cmd("kill -KILL " ++ integer_to_list(Pid)),
        blame(Cases, "hung", "the machine stopped answering", Record)
    end.

event(Line, Cases) ->
    Pattern = "@@ (\\S+) (started|ok|failed|skipped) ?(\\d*) ?(.*)",
    maybe
        {match, [Path, Status, Ms, Why]} ?= re:run(Line, Pattern, [{capture, all_but_first, list}]),
        {_, _, _} = Case ?= lists:keyfind(Path, 3, Cases),
        {Case, case Status of "started" -> started; _ -> #{status => Status, ms => Ms, why => Why} end}
    else
        _ -> none
    end.

blame([], _, _, _) ->
    [];
blame([Case | Left], Status, Why, Record) ->
    Record(Case, #{status => Status, ms => "0", why => Why}),
    Left.
