%% Makes the cookie of a node that was given none. OTP would derive it from the time since boot, which
%% is easy to guess for an image, so the runtime hands its call of auth:start_link/0 to this module.
-module(sunbeam_cookie).
-export([start_auth/0, seed/0]).

-define(NAME, ".erlang.cookie").

-spec start_auth() -> gen_server:start_ret().
start_auth() ->
    Files = [filename:join(Folder, ?NAME) || Folder <- homes() ++ [filename:basedir(user_config, "erlang")]],
    maybe
        ok ?= case is_in_flags() orelse lists:any(fun is_file/1, Files) of
                  true -> ok;
                  false -> write(hd(Files), ?MODULE:seed())
              end,
        gen_server:start_link({local, auth}, auth, [], [])
    end.

homes() ->
    case init:get_argument(home) of
        {ok, [[Home]]} -> [Home];
        _ -> []
    end.

%% With two values, -setcookie is about another node. OTP ignores it if it is given twice.
is_in_flags() ->
    case init:get_argument(setcookie) of
        {ok, Uses} -> [length(Use) || Use <- Uses, length(Use) < 2] =:= [1];
        _ -> false
    end orelse init:get_argument(nocookie) =/= error.

is_file(File) ->
    element(1, prim_file:read_file_info(File)) =:= ok.

write(_, low_entropy) ->
    {error, {low_entropy, "this machine cannot make a cookie: give one with -setcookie"}};
write(File, <<Random:16/binary, _/binary>>) ->
    maybe
        ok ?= filelib:ensure_dir(File),
        ok ?= file:write_file(File, binary:encode_hex(Random)),
        file:change_mode(File, 8#400)
    end.

%% A BIF.
-spec seed() -> <<_:256>> | low_entropy.
seed() -> erlang:nif_error(undefined).
