%% OTP's TLS and ssh servers, with the keys that the test put in /keys.
-module(secure_servers).
-export([https/0, ssh/0]).

https() ->
    {ok, _} = application:ensure_all_started([inets, ssl]),
    [{ok, _} = inets:start(httpd, httpd_options(Port, Kind)) || {Port, Kind} <- [{443, "ec"}, {444, "rsa"}]],
    serve().

httpd_options(Port, Kind) ->
    Keys = [{certfile, "/keys/" ++ Kind ++ ".crt"}, {keyfile, "/keys/" ++ Kind ++ ".key"}],
    [{port, Port}, {server_name, "localhost"}, {server_root, "/tmp"}, {document_root, "/keys/site"},
     {modules, [mod_alias, mod_get]}, {socket_type, {ssl, Keys}}].

ssh() ->
    {ok, _} = application:ensure_all_started(ssh),
    {ok, _} = ssh:daemon(22, [{system_dir, "/keys"}, {user_dir, "/keys"}, {auth_methods, "publickey"}]),
    serve().

serve() ->
    io:put_chars("ready\n"),
    timer:sleep(infinity).
