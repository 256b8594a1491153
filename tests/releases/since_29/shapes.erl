%% Defines records for `native_record_tests`.
-module(shapes).
-export([secret/1]).
-export_record([circle]).

-record #circle{radius, colour = red}.
-record #secret{value}.

secret(Value) -> #secret{value = Value}.
