{application, sunbeam,
 [{description, "Sunbeam's job runner, benchmark driver and VM controls"},
  {vsn, "0.1.0"},
  {modules, [sunbeam_bench, sunbeam_job, sunbeam_vm]},
  {registered, []},
  {applications, [kernel, stdlib]}]}.
