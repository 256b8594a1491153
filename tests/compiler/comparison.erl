%% The kernel's side of tests/machine/host_compiler.rs. Runs benchmarks to get feedback, then prints a profile
%% and what the kernel compiles from it: every function of the benchmarks, and those of OTP that are hot.
-module(comparison).
-export([main/2]).

%% How is `once', or `warm' to run each benchmark until the compiler is done with it.
-spec main(once | warm, [module()]) -> ok.
main(How, Benchmarks) ->
    [run(How, fun() -> Benchmark:run(Benchmark:rounds()) end) || Benchmark <- Benchmarks],
    sunbeam_vm:freeze_compiler(true),
    Own = [{Module, Name, Arity} || Module <- Benchmarks, {Name, Arity} <- Module:module_info(functions)],
    Hot = [Function || {{Module, _, _} = Function, _, _} <- sunbeam_vm:native_code(), not is_sunbeams(Module)],
    Functions = lists:usort(Own ++ Hot),
    {Profile, Listings} = sunbeam_vm:compile_with_profile(Functions),
    io:put_chars([Profile | [["== unit\n", Listing] || Listing <- Listings]]).

run(once, Run) -> Run();
run(warm, Run) -> sunbeam_warm_up:until_compiled(Run).

is_sunbeams(Module) -> lists:prefix("sunbeam_", atom_to_list(Module)).
