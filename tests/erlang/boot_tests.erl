%% What a booted system looks like from inside.
-module(boot_tests).
-export([release_test/0, applications_test/0, init_finishes_test/0]).

release_test() ->
    ?OTP_RELEASE = list_to_integer(erlang:system_info(otp_release)).

applications_test() ->
    [] = [kernel, stdlib] -- [Name || {Name, _, _} <- application:which_applications()].

init_finishes_test() ->
    {_, started} = init:get_status(),
    true = lists:all(fun(Name) -> is_pid(whereis(Name)) end, [code_server, file_server_2, logger, user]).
