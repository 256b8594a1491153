%% Compiles modules for JAM, from their debug information by way of Core Erlang.
%%
%% It is given a file whose first field has the table of opcodes, and whose others are the path and the contents of each
%% .beam file. It answers with each one's JAM module, which is empty if there is none. Fields are as in sunbeam_host.erl.
-module(sunbeam_jam).
-export([main/1]).

-spec main([string()]) -> ok.
main([Answer, Question]) ->
    ok = io:setopts([{encoding, unicode}]),
    {ok, Input} = file:read_file(Question),
    [Rows | Files] = [Field || <<Size:32, Field:Size/binary>> <= Input],
    Opcodes = sunbeam_jam_assemble:opcodes(binary:split(Rows, <<0>>, [global])),
    Workers = [spawn_monitor(worker(Beam, Opcodes)) || Beam <- contents(Files)],
    Modules = [receive {'DOWN', Monitor, _, _, Reason} -> {compiled, Module} = Reason, Module end
               || {_, Monitor} <- Workers],
    ok = file:write_file(Answer, [[<<(byte_size(Module)):32>>, Module] || Module <- Modules]).

contents([_Path, Contents | Files]) -> [Contents | contents(Files)];
contents([]) -> [].

-dialyzer({nowarn_function, worker/2}).
worker(Beam, Opcodes) ->
    fun() -> exit({compiled, compile(Beam, Opcodes)}) end.

compile(Beam, Opcodes) ->
    case beam_lib:chunks(Beam, [debug_info], [allow_missing_chunks]) of
        %% Its source is a stand-in for code that is written in BEAM's assembly language.
        {ok, {prim_eval, _}} ->
            <<>>;
        {ok, {Name, [{debug_info, Information}]}} ->
            try
                {Functions, Lambdas} = sunbeam_jam_lift:module(Core = core(Name, Information)),
                Code = [sunbeam_jam_generate:function(sunbeam_jam_nest:function(It), Opcodes) || It <- Functions],
                sunbeam_jam_container:build(Beam, Core, Lambdas, sunbeam_jam_assemble:module(Code, Lambdas, Opcodes))
            catch
                throw:{stays_beam, Why} ->
                    io:format("sunbeam: ~tw runs in the emulator, since ~ts~n", [Name, Why]),
                    <<>>
            end;
        %% The loader reports a damaged file.
        {error, _, _} ->
            <<>>
    end.

core(Name, Information) ->
    maybe
        {debug_info_v1, Backend, Data} ?= Information,
        {module, _} ?= code:ensure_loaded(Backend),
        {ok, Core} ?= Backend:debug_info(core_v1, Name, Data, []),
        Core
    else
        _ -> throw({stays_beam, "it has no debug information to compile for JAM"})
    end.
