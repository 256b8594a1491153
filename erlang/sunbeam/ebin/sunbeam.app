{application, sunbeam,
 [{description, "Sunbeam's job and test runners, benchmark driver and VM controls"},
  {vsn, "0.1.0"},
  {modules, [sunbeam_bench, sunbeam_cluster, sunbeam_cookie, sunbeam_ct, sunbeam_elixir, sunbeam_epmd, sunbeam_epmd_server,
             sunbeam_eunit, sunbeam_ex_unit, sunbeam_job, sunbeam_junit, sunbeam_lab, sunbeam_perf, sunbeam_perf_job,
             sunbeam_project, sunbeam_resolver, sunbeam_test, sunbeam_visit, sunbeam_visit_io, sunbeam_vm, sunbeam_warm_up]},
  {registered, []},
  {applications, [kernel, stdlib]}]}.
