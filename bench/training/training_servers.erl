%% OTP's behaviours. This module is the callback module of each.
-module(training_servers).
-export([run/1, start_link/1]).
-export([init/1, handle_call/3, handle_cast/2, handle_info/2, callback_mode/0, handle_event/2, handle_event/4]).

-spec run(integer()) -> term().
run(Round) ->
    {ok, Supervisor} = supervisor:start_link(?MODULE, supervisor),
    Start = fun(Behaviour) -> element(2, supervisor:start_child(Supervisor, [Behaviour])) end,
    [Server, Machine] = [Start(Behaviour) || Behaviour <- [gen_server, gen_statem]],
    {ok, Events} = gen_event:start_link(),
    ok = gen_event:add_handler(Events, ?MODULE, handler),
    register(?MODULE, Server),
    [begin
         gen_server:cast(Server, N), Server ! N, gen_server:call(Server, N), gen_server:call(?MODULE, N, infinity),
         gen_statem:cast(Machine, N), gen_statem:call(Machine, N), gen_event:sync_notify(Events, N),
         application:get_env(kernel, logger_level, Round), timer:tc(fun() -> code:ensure_loaded(lists) end),
         N rem 3 =:= 0 andalso supervisor:terminate_child(Supervisor, Start(gen_server)), io:put_chars(""), io:format("~s", [""])
     end || N <- lists:seq(1, 30)],
    [proc_lib:stop(Process) || Process <- [Events, Supervisor]].

-spec start_link(gen_server | gen_statem) -> term().
start_link(Behaviour) -> Behaviour:start_link(?MODULE, Behaviour, []).

-spec init(atom()) -> term().
init(supervisor) -> {ok, {#{strategy => simple_one_for_one}, [#{id => child, start => {?MODULE, start_link, []}}]}};
init(gen_statem) -> {ok, idle, 0};
init(_) -> {ok, 0}.

-spec handle_call(integer(), term(), integer()) -> term().
handle_call(N, _, Sum) when N rem 2 =:= 0 -> {reply, Sum, Sum + N};
handle_call(_, From, Sum) -> gen_server:reply(From, Sum), {noreply, Sum}.

-spec handle_cast(integer(), integer()) -> term().
handle_cast(N, Sum) -> {noreply, Sum + N}.

-spec handle_info(integer(), integer()) -> term().
handle_info(N, Sum) -> {noreply, Sum - N, 5000}.

-spec callback_mode() -> handle_event_function.
callback_mode() -> handle_event_function.

-spec handle_event(integer(), integer()) -> term().
handle_event(N, Sum) -> {ok, Sum + N}.

-spec handle_event(term(), term(), atom(), integer()) -> term().
handle_event(cast, N, _, Sum) when N rem 2 =:= 0 -> {next_state, busy, Sum + N, [{state_timeout, 5000, late}]};
handle_event({call, From}, _, _, Sum) -> {next_state, idle, Sum, [{reply, From, Sum}]};
handle_event(_, _, _, _) -> keep_state_and_data.
