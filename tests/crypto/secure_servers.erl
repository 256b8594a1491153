%% OTP's TLS and ssh servers, with the keys that the test put in /keys.
-module(secure_servers).
-export([https/0, fetch/0, ssh/0]).

https() ->
    start_https(),
    serve().

%% With httpc's default options, for which even plain HTTP needs the roots.
fetch() ->
    logger:set_primary_config(level, none),
    start_https(),
    {ok, _} = inets:start(httpd, lists:keydelete(socket_type, 1, httpd_options(80, "ec"))),
    [case httpc:request(Site ++ "/page.txt") of
         {ok, {{_, 200, _}, _, Body}} -> io:format("~s~n", [Body]);
         {error, {failed_connect, [_, {_, _, {tls_alert, {Alert, _}}}]}} -> io:format("~w~n", [Alert])
     end || Site <- ["https://localhost", "https://localhost:444", "http://localhost"]].

start_https() ->
    {ok, _} = application:ensure_all_started([inets, ssl]),
    [{ok, _} = inets:start(httpd, httpd_options(Port, Kind)) || {Port, Kind} <- [{443, "ec"}, {444, "rsa"}]].

httpd_options(Port, Kind) ->
    Keys = [{certfile, "/keys/" ++ Kind ++ ".crt"}, {keyfile, "/keys/" ++ Kind ++ ".key"}],
    [{port, Port}, {server_name, "localhost"}, {server_root, "/tmp"}, {document_root, "/keys/site"},
     {modules, [mod_alias, mod_get]}, {socket_type, {ssl, Keys}}].

ssh() ->
    {ok, _} = application:ensure_all_started(ssh),
    Commands = [{exec, erlang_eval} || erlang:system_info(otp_release) >= "29"],
    {ok, _} = ssh:daemon(22, [{system_dir, "/keys"}, {user_dir, "/keys"}, {auth_methods, "publickey"},
                              {shell, {shell, start, []}} | Commands]),
    serve().

serve() ->
    io:put_chars("ready\n"),
    timer:sleep(infinity).
