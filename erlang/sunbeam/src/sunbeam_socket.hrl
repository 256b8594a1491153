%% A socket of module `socket`. Its port is a `socket_inet`.
-record(socket, {ref :: reference(),
                 port :: port(),
                 domain :: inet | inet6,
                 type :: stream | dgram,
                 owner :: pid(),
                 counters :: counters:counters_ref(),
                 %% The options that only module `socket` knows, and those of its states that the port does not tell.
                 notes :: #{atom() => term()}}).

-define(TCP, 6).
-define(UDP, 17).
-define(IP, 0).
-define(IPV6, 41).

%% The flags of a message, by Linux's numbers.
-define(PEEK, 2).
-define(TRUNC, 32).
-define(ERRQUEUE, 8192).
-define(NOSIGNAL, 16384).

%% The most pieces of a datagram.
-define(IOV_MAX, 1024).
