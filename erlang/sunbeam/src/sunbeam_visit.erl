%% Serves a host that has attached to the console of a running machine, as `--serial` does.
%%
%% The host sends one request: its length, and then a deflated list of fields, each after its length. They are
%% a version, the calls to make, and the path and the contents of each file. A zero byte parts the words of a call,
%% and a line feed the calls. The job ends by `sunbeam_job:stop/1`, and the machine runs on.
-module(sunbeam_visit).
-export([start/0]).
-export([applications/1, configure/1, shell/1, console/1]).

-dialyzer({no_return, [serve/0]}).

-define(VERSION, <<"2">>).
-define(LOGS, "/logs").
%% Has three octal digits, a path and a zero byte for each file whose mode is not the usual one.
-define(MODES, "/etc/modes").

%% The runtime spawns this at each arrival.
-spec start() -> ok.
start() ->
    await_boot(),
    end_last_visit(),
    register(?MODULE, self()),
    process_flag(trap_exit, true),
    {Running, {ok, Folder}} = {application:which_applications(), file:get_cwd()},
    Group = sunbeam_visit_io:start(),
    Job = spawn_link(fun() -> group_leader(Group, self()), sunbeam_job:guard(fun serve/0) end),
    Status = await_status(Job),
    _ = [application:stop(Name) || {Name, _, _} <- application:which_applications() -- Running],
    _ = [exit(Pid, kill) || Pid <- processes(), process_info(Pid, group_leader) =:= {group_leader, Group}],
    sunbeam_visit_io:stop(),
    _ = [file:del_dir_r(Left) || Left <- [?LOGS, "/etc/test"]],
    _ = file:set_cwd(Folder),
    _ = Status =:= replaced orelse sunbeam_vm:dismiss_visitor(Status),
    ok.

%% No module can be loaded before that.
await_boot() ->
    case init:get_status() of
        {starting, Progress} when Progress =/= started -> receive after 100 -> await_boot() end;
        _ -> ok
    end.

end_last_visit() ->
    Monitor = monitor(process, ?MODULE),
    _ = catch ?MODULE ! {stop, replaced},
    receive {'DOWN', Monitor, _, _, _} -> ok end.

await_status(Job) ->
    receive
        {stop, Status} -> Status;
        {'EXIT', Job, normal} -> await_status(Job);
        {'EXIT', _, normal} -> 0;
        {'EXIT', _, _} -> 1
    end.

serve() ->
    <<Length:32>> = sunbeam_visit_io:read(4),
    case [Field || <<Size:32, Field:Size/binary>> <= zlib:unzip(sunbeam_visit_io:read(Length))] of
        [?VERSION, Calls | Files] ->
            load(store(Files)),
            set_modes(file:read_file(?MODES)),
            lists:foreach(fun call/1, string:split(unicode:characters_to_list(Calls), "\n", all));
        _ ->
            sunbeam_job:fail("the running image is of another version of Sunbeam: build it again", [])
    end.

store([Name, Contents | Files]) ->
    Path = unicode:characters_to_list(Name),
    ok = filelib:ensure_dir(Path),
    %% An earlier visit may have left it read-only.
    _ = file:delete(Path),
    ok = file:write_file(Path, Contents),
    [Path | store(Files)];
store([]) ->
    [].

set_modes({ok, List}) ->
    _ = [file:change_mode(Path, binary_to_integer(Mode, 8))
         || <<Mode:3/binary, Path/binary>> <- binary:split(List, <<0>>, [global])],
    ok = file:delete(?MODES);
set_modes({error, enoent}) ->
    ok.

%% A module that the machine has loaded is replaced. The others load when they are called.
load(Paths) ->
    Beams = [Path || Path <- Paths, filename:extension(Path) =:= ".beam"],
    ok = code:add_pathsa(lists:usort([filename:dirname(Path) || Path <- Beams])),
    _ = [{code:purge(Module), code:load_abs(filename:rootname(Path))}
         || Path <- Beams, Module <- [list_to_atom(filename:basename(Path, ".beam"))], erlang:module_loaded(Module)],
    ok.

call(Call) ->
    [Module, Function | Arguments] = string:split(Call, [0], all),
    (list_to_atom(Module)):(list_to_atom(Function))(Arguments).

%% Prints the folders of the applications that need not be sent.
-spec applications([]) -> no_return().
applications([]) ->
    io:put_chars([[Folder, $\n] || Folder <- filelib:wildcard(filename:join(code:lib_dir(), "*"))]),
    sunbeam_job:stop(0).

-spec configure([file:filename()]) -> ok.
configure([File]) ->
    {ok, [Settings]} = file:consult(File),
    application:set_env(Settings, [{persistent, true}]).

%% A shell of the visit's own, which reads whole lines and ends with its input.
-spec shell([]) -> no_return().
shell([]) ->
    sunbeam_visit_io:end_with_input(),
    Monitor = monitor(process, shell:start()),
    receive {'DOWN', Monitor, _, _, _} -> sunbeam_job:stop(0) end.

%% For a host at a terminal: the machine's own shell, which is started if there is none.
-spec console([]) -> ok.
console([]) ->
    ok = sunbeam_vm:lend_console(),
    case shell:start_interactive() of
        ok -> ok;
        {error, _AlreadyStarted} -> io:put_chars(user, "Attached. Ctrl-C detaches.\n")
    end.
