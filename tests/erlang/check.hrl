%% Hides a value from the compiler, so that the runtime does the work.
-define(opaque(Term), (persistent_term:get({?MODULE, never_stored}, Term))).

-define(fails(Reason, Expression), {'EXIT', {Reason, _}} = (catch Expression)).
