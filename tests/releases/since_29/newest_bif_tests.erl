-module(newest_bif_tests).
-compile([export_all, nowarn_export_all]).
-include("../../erlang/messages.hrl").

a_head_may_match_the_first_arguments_test() ->
    Specification = [{['$1', '$2' | '_'], [], [{message, '$$'}]}],
    {ok, [a, b], [], []} = erlang:match_spec_test([a, b, c], Specification, trace),
    {ok, false, [], []} = erlang:match_spec_test([a], Specification, trace).

batches_of_datagrams_test() ->
    {ok, Socket} = socket:open(inet, dgram),
    ok = socket:bind(Socket, #{family => inet, addr => loopback}),
    {ok, Own} = socket:sockname(Socket),
    ok = socket:sendmmsg(Socket, [#{addr => Own, iov => [<<N>>]} || N <- [1, 2, 3]], [], infinity),
    timer:sleep(10),
    {ok, [#{iov := [<<1>>]}, #{iov := [<<2>>]}]} = socket:recvmmsg(Socket, 2, 0, 0, [], infinity),
    {ok, [#{iov := [<<3>>]}]} = socket:recvmmsg(Socket, 2, 0, 0, [], infinity).

the_type_of_service_has_three_forms_test() ->
    {ok, Socket} = socket:open(inet, dgram),
    [begin
         ok = socket:setopt(Socket, {ip, tos}, Given),
         {ok, #{native := Byte, dscp := Point, tos := #{tos := Service}}} = socket:getopt(Socket, {ip, tos})
     end || {Given, Byte, Point, Service} <- [{0, 0, cs0, default}, {af11, 40, af11, throughput}, {ef, 184, ef, 12},
                                              {#{precedence => routine, tos => lowdelay}, 16, 4, lowdelay}]].

timers_stand_still_while_their_process_is_suspended_test() ->
    Me = self(),
    Pid = spawn_link(fun() -> Me ! ready, receive Message -> Me ! Message after 600 -> Me ! timeout end end),
    expect(ready),
    timer:sleep(10),
    erlang:send_after(400, Pid, late),
    erlang:suspend_process(Pid),
    timer:sleep(700),
    erlang:resume_process(Pid),
    Pid ! first,
    expect(first),
    erlang:suspend_process(Other = spawn_link(fun() -> Me ! next() end)),
    erlang:send_after(1, Other, held),
    timer:sleep(10),
    erlang:resume_process(Other),
    expect(held).
