%% The names of ports: those in /etc/services if the image has one, then the best known of IANA's.
-module(sunbeam_services).
-export([port/2, name/2]).

-spec port(string(), string()) -> {ok, inet:port_number()} | {error, einval}.
port(Name, Protocol) ->
    hd([{ok, Port} || {Port, Names} <- services(Protocol), lists:member(Name, Names)] ++ [{error, einval}]).

-spec name(integer(), string()) -> {ok, string()} | {error, einval}.
name(Port, Protocol) ->
    hd([{ok, Name} || {Its, [Name | _]} <- services(Protocol), Its =:= Port] ++ [{error, einval}]).

services(Asked) ->
    Text = case file:read_file("/etc/services") of {ok, Bytes} -> binary_to_list(Bytes); {error, _} -> "" end,
    Listed = [{Port, Protocol, [Name | Aliases]}
              || Line <- string:tokens(Text, "\r\n"),
                 [Name, Number | Aliases] <- [string:tokens(hd(string:split(Line, "#")), " \t")],
                 {Port, "/" ++ Protocol} <- [string:to_integer(Number)]],
    Known = [{Port, Protocol, [Name]} || Protocol <- ["tcp", "udp", "sctp"], {Name, Port} <- known(Protocol)],
    [{Port, Names} || {Port, Protocol, Names} <- Listed ++ Known, Asked =:= Protocol orelse Asked =:= "any"].

known("tcp") ->
    [{"echo", 7}, {"discard", 9}, {"daytime", 13}, {"ftp-data", 20}, {"ftp", 21}, {"ssh", 22}, {"telnet", 23}, {"smtp", 25},
     {"domain", 53}, {"gopher", 70}, {"http", 80}, {"www", 80}, {"pop3", 110}, {"imap", 143}, {"snmp", 161}, {"ldap", 389},
     {"https", 443}, {"submission", 587}, {"ldaps", 636}, {"imaps", 993}, {"pop3s", 995}, {"mysql", 3306}, {"epmd", 4369},
     {"postgresql", 5432}, {"amqp", 5672}, {"redis", 6379}];
known("udp") ->
    [{"echo", 7}, {"discard", 9}, {"domain", 53}, {"bootps", 67}, {"bootpc", 68}, {"tftp", 69}, {"http", 80}, {"www", 80},
     {"ntp", 123}, {"snmp", 161}, {"snmp-trap", 162}, {"https", 443}, {"syslog", 514}, {"mdns", 5353}];
known("sctp") ->
    [{"ssh", 22}, {"http", 80}, {"https", 443}, {"amqp", 5672}].
