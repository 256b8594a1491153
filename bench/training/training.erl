%% What the stock profile is recorded from: `make stock-profile'. It is everyday use of OTP and Elixir, and must
%% share no code or input with a program that is measured.
-module(training).
-export([run/0]).

-define(ROUNDS, 12).

%% Each round has other inputs, and goes through every workload, so that none decides alone what is likely.
-spec run() -> ok.
run() ->
    ok = logger:set_primary_config(level, notice),
    Workloads = [training_collections, training_text, training_language, training_servers, training_storage,
                 training_network, 'Elixir.Training'],
    [begin _ = rand:seed(exsss, Round), Workload:run(Round) end || Round <- lists:seq(1, ?ROUNDS), Workload <- Workloads],
    ok.
