//! What a guest is given: its files, `erl`'s arguments and its environment.

mod boot_script;
mod files;
mod needs;
mod symbols;
mod test_layout;
mod test_plan;
mod time_zone;
mod trust_roots;

use crate::guest::{CODE, HOME, OTP_ROOT};
use crate::host;
use crate::host::files::file_name;
use crate::host::installation::Installation;
use crate::image::otp::{Otp, Packed};
use crate::image::strip::strip;
use crate::image::{jam, precompiled, secrets};
use crate::options::erl_flags::{Launch, groups, split_extra, values, with_files};
use crate::options::{Common, Engine};
use crate::program::Program;
use crate::sources::module::Module;

use anyhow::{Result, ensure};
use files::{
    add_application, add_application_in_place, add_program, add_sources, add_tree, drop_debug_info,
    guest_path,
};
use needs::{needs_elixir, script_texts, sets_cookie, uses};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use sunbeam_flags::Flags;
use sunbeam_image::{Archive, Builder, Packing};
pub use test_plan::Plan;

/// A project's applications.
const LIBRARIES: &str = "/lib";
const JOB: &str = "/etc/job";
/// Is there if the program measures itself.
const WANTS_COUNTERS: &str = "/etc/wants_counters";

/// Has the megabytes that a built image would not have: debug information, and the files around tests.
const SURPLUS: &str = "/etc/surplus";

#[derive(Clone, Copy)]
pub enum Job<'a> {
    Eval(&'a str),
    /// Calls `main` in the first of these modules that has one.
    Main(&'a [&'a str]),
    /// Waits while the project's applications run.
    Serve,
    /// Has Elixir run the program's `.exs` file.
    Script,
    Shell,
    Iex,
    Test(&'a Plan),
}

pub fn for_run(
    installation: &Installation,
    program: &Program,
    eval: Option<&str>,
    options: &Common,
) -> Result<Vec<u8>> {
    let Program { modules, scripts, project, .. } = program;
    ensure!(scripts.len() + usize::from(eval.is_some()) <= 1, "give only one .exs file or --eval");
    let candidates = modules.iter().chain(project.main_module());
    let names: Vec<_> = candidates.clone().map(|module| &*module.name).collect();
    let job = match eval {
        Some(expression) => Job::Eval(expression),
        None if !scripts.is_empty() => Job::Script,
        None if project.build.is_release && modules.is_empty() => Job::Serve,
        None if project.build.start.is_empty() || candidates.clone().any(Module::has_main) => {
            Job::Main(&names)
        }
        None => Job::Serve,
    };
    build(installation, program, job, options)
}

pub fn for_shell(
    installation: &Installation,
    program: &Program,
    iex: bool,
    options: &Common,
) -> Result<Vec<u8>> {
    ensure!(program.scripts.is_empty(), "a .exs file is for `run` or `test`");
    build(installation, program, if iex { Job::Iex } else { Job::Shell }, options)
}

pub fn build(installation: &Installation, program: &Program, job: Job, options: &Common) -> Result<Vec<u8>> {
    let Job::Test(plan) = job else { return Ok(assemble(installation, program, job, options)?.finish()?) };
    let (scripts, image) = host::at_once(
        || test_layout::compile_scripts(installation, program, plan),
        || assemble(installation, program, job, options),
    );
    let mut image = image?;
    scripts?.iter().for_each(|(path, steps)| image.add_file(path, steps, 0, Packing::Plain));
    Ok(image.finish()?)
}

fn assemble(installation: &Installation, program: &Program, job: Job, options: &Common) -> Result<Builder> {
    let working =
        if let Job::Test(plan) = job { test_layout::working_directory(program, plan)? } else { HOME.into() };
    let (mut image, mut secrets) = (Builder::default(), program.project.build.secrets.clone());
    let given = with_files(&options.erl_flags, Path::new(""), &mut secrets)?;
    let words = with_project_flags(&program.project.build.erl_flags, &given);
    let Launch { flags, variables } = Launch::new(&words)?;
    for folder in [HOME, "/tmp", &working] {
        image.add_directory(folder, 0);
    }
    add_program(&mut image, program)?;
    let job_flags = add_job(&mut image, program, job)?;

    let scripts = script_texts(program, job)?;
    let booted = boot_script::add(&mut image, installation, &flags, &options.files)?;
    let of_libraries = needs::of_libraries(installation, &variables, &options.files, &working)?;
    let mut uses = uses(program, job, &scripts, &given, &flags);
    // A release has what it lists, though it may be a node.
    let asked_for =
        options.applications.iter().filter(|_| options.is_for_image || !program.project.build.is_release);
    uses.names.extend(asked_for.chain(&booted).chain(&of_libraries).map(String::as_str));
    let applications = program.project.needed(&mut uses);
    for application in &applications {
        match is_in_place(program, job) {
            true => add_application_in_place(&mut image, application),
            false => add_application(&mut image, application, &program.project.build)?,
        }
    }
    let around_tests = if let Job::Test(plan) = job {
        test_layout::add(&mut image, program, plan, options.serial.is_some())?
    } else {
        0
    };
    let is_for_jam = options.engine == Engine::Jam;
    if is_for_jam {
        let modules = program.modules.iter().chain(applications.iter().flat_map(|it| &it.modules));
        jam::add(installation, &mut image, modules)?;
    }
    // It would double the time on a serial line. That of the command's own modules names a temporary folder.
    let is_stripped = |module: &&Module| options.serial.is_some() || module.name.starts_with("sunbeam_");
    drop_debug_info(&mut image, program, program.modules.iter().filter(is_stripped));
    let mut otp = Otp::open(installation, is_for_jam, options.keeps_debug_info && options.serial.is_none())?;
    let with_elixir = needs_elixir(installation, program, job, &applications, &uses);
    if with_elixir {
        otp.add_elixir()?;
        uses.names.extend(["elixir", "logger"]);
    }
    let optional = match job {
        // The frameworks could call most of OTP, and do not.
        Job::Test(_) => {
            otp.optional_needs(&uses, &["common_test", "eunit", "tools", "runtime_tools", "sasl"])
        }
        _ => Vec::new(),
    };
    uses.names.extend(optional.iter().map(String::as_str));
    // Embedded mode loads every module, and a release is packed whole.
    uses.names.extend((program.project.build.is_release || flags.contains(&"embedded")).then_some("zstd"));
    let only_needed = options.is_for_image || options.serial.is_some() || program.project.build.is_release;
    let Packed { quick, surplus } = otp.pack(&mut image, &uses, only_needed)?;
    if let megabytes @ 1.. = (surplus + around_tests) >> 20
        && !options.is_for_image
    {
        image.add_file(SURPLUS, megabytes.to_string().as_bytes(), 0, Packing::Plain);
    }
    if options.serial.is_none() {
        symbols::add(&mut image, installation)?;
    }
    if uses.modules.contains("sunbeam_perf") {
        image.add_file(WANTS_COUNTERS, &[], 0, Packing::Plain);
    }
    trust_roots::add(&mut image, options.cacerts.as_deref())?;

    for file in &options.files {
        let mut guest = guest_path(&file.guest, &working);
        if file.host.is_file() && (file.guest.ends_with('/') || image.is_directory(&guest) == Some(true)) {
            guest = format!("{guest}/{}", file_name(&file.host)?);
        }
        add_tree(&mut image, &file.host, &guest)?;
    }

    secrets
        .extend(sets_cookie(program, job, &scripts, &given, &applications).then(|| secrets::COOKIE.into()));
    secrets::record(&mut image, secrets);

    let setup = setup_flags(&image, program, job, with_elixir)?;
    image.arguments = arguments(&otp.preloaded_folder()?, options.engine, &setup, &flags, &job_flags);
    set_environment(&mut image, variables, &working, options)?;
    let flags = runtime_flags(&image)?;
    if options.is_for_image {
        image = strip(installation, &image, options.keeps_debug_info)?;
    }
    ensure!(
        options.backend.is_none() || options.engine == Engine::Adaptive,
        "only --engine adaptive has code that is compiled ahead of time, so --backend would do nothing"
    );
    if flags.uses_precompiled() && options.serial.is_none() {
        let backend = options.backend.unwrap_or_default();
        let mut units = quick.into_iter().map(|name| otp.units(name, backend)).collect::<Result<Vec<_>>>()?;
        if let Some(profile) = &options.profile {
            units.push(precompiled::for_profile(installation, backend, &mut image, &otp.stock, profile)?);
        }
        precompiled::add(&mut image, &units)?;
    }
    Ok(image)
}

/// Whether the project's applications lie where they do on the host.
fn is_in_place(program: &Program, job: Job) -> bool {
    matches!(job, Job::Test(_)) && program.project.build.origin.is_some()
}

fn runtime_flags(image: &Builder) -> Result<Flags> {
    let environment = Vec::from_iter(image.environment.iter().map(|(name, value)| (&**name, &**value)));
    Flags::parse(&Vec::from_iter(image.arguments.iter().map(String::as_str)), &environment)
        .map_err(anyhow::Error::msg)
}

fn set_environment(
    image: &mut Builder,
    given: Vec<(&str, &str)>,
    working: &str,
    options: &Common,
) -> Result<()> {
    let bin = format!("{}/bin", OTP_ROOT);
    let environment = [
        ("BINDIR", &*bin),
        ("EMU", "beam"),
        ("HOME", HOME),
        ("LANG", "C.UTF-8"),
        ("PATH", &bin),
        ("PROGNAME", "erl"),
        ("PWD", if working.is_empty() { "/" } else { working }),
        ("ROOTDIR", OTP_ROOT),
    ];
    // The user's own folders come first, and do not hide the project's.
    let own = given.iter().rfind(|it| it.0 == "ERL_LIBS").map(|it| format!("{}:", it.1)).unwrap_or_default()
        + LIBRARIES;
    let libraries = image.is_directory(LIBRARIES).is_some().then_some(("ERL_LIBS", &*own));
    let zone = options.inherited_zone.as_deref().map(|zone| ("TZ", zone));
    let environment = BTreeMap::from_iter(environment.into_iter().chain(zone).chain(given).chain(libraries));
    match environment.get("TZ").map(|zone| time_zone::add(image, zone)) {
        Some(Err(error)) if options.is_for_image => return Err(error),
        // `erl` would start too.
        Some(Err(error)) => writeln!(io::stderr(), "sunbeam: {error}, so local time is UTC")?,
        _ => {}
    }
    image.environment = environment.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    Ok(())
}

pub fn wants_counters(payload: &[u8]) -> Result<bool> {
    Ok(Archive::parse(payload)?.entries.iter().any(|entry| entry.path == WANTS_COUNTERS))
}

pub fn surplus_megabytes(payload: &[u8]) -> Result<u32> {
    // The self-test boots with none.
    if payload.is_empty() {
        return Ok(0);
    }
    let entry = Archive::parse(payload)?.entries.into_iter().find(|entry| entry.path == SURPLUS);
    entry.map_or(Ok(0), |entry| Ok(str::from_utf8(entry.stored())?.parse()?))
}

/// Adds what the job reads, and gives the flags that start it.
fn add_job<'a>(image: &mut Builder, program: &'a Program, job: Job) -> Result<Vec<&'a str>> {
    let mut from_file = |module, function, text: &str| {
        image.add_file(JOB, text.as_bytes(), 0, Packing::Plain);
        vec!["-noshell", "-run", module, function, JOB]
    };
    Ok(match job {
        Job::Eval(expression) => from_file("sunbeam_job", "eval", expression),
        Job::Main(modules) => from_file("sunbeam_job", "main", &modules.join("\n")),
        Job::Test(plan) => from_file("sunbeam_test", "main", &plan.text()),
        Job::Serve if program.project.build.is_release => vec!["-noshell"],
        Job::Serve => {
            let applications = program.project.build.start.iter().map(String::as_str);
            ["-noshell", "-run", "sunbeam_project", "serve"].into_iter().chain(applications).collect()
        }
        Job::Script => {
            add_tree(image, &program.scripts[0], &script_path(program)?)?;
            vec!["-noshell", "-s", "elixir", "start_cli"]
        }
        Job::Shell => add_sources(image, &program.modules).map(|()| Vec::new())?,
        Job::Iex => {
            add_sources(image, &program.modules)?;
            vec!["-noshell", "-user", "elixir", "-extra", "--no-halt", "+iex"]
        }
    })
}

fn script_path(program: &Program) -> Result<String> {
    Ok(format!("{HOME}/{}", file_name(&program.scripts[0])?))
}

/// What comes before the user's flags: the code path, the configuration and the applications to start.
fn setup_flags(image: &Builder, program: &Program, job: Job, with_elixir: bool) -> Result<Vec<String>> {
    let build = &program.project.build;
    let (mut flags, mut start) = (Vec::new(), Vec::new());
    if image.is_directory(CODE).is_some() {
        flags.extend(["-pa", CODE]);
    }
    // Before the working directory, where a disk may have kept an old copy of a module.
    let own = Vec::from_iter(build.own.iter().map(|name| format!("{LIBRARIES}/{name}/ebin")));
    flags.extend(own.iter().filter(|it| image.is_directory(it).is_some()).flat_map(|folder| ["-pa", folder]));
    let ebin_folders = Vec::from_iter(program.project.applications.iter().map(|it| it.folder.join("ebin")));
    for folder in ebin_folders.iter().chain(&build.tests.code_folders).filter(|_| is_in_place(program, job)) {
        flags.extend(folder.to_str().into_iter().flat_map(|folder| ["-pa", folder]));
    }
    if matches!(job, Job::Test(plan) if plan.has("cover")) {
        flags.extend(["-run", "sunbeam_cover", "start", JOB]);
    }
    if with_elixir || build.own.iter().any(|name| name == "elixir") {
        // Elixir would warn that it was compiled on a little-endian machine, though none of its code depends on that.
        flags.extend(["-elixir", "check_endianness", "false"]);
    }
    if with_elixir {
        start.extend(["elixir", "logger"]);
    }
    start.extend(build.start.iter().map(String::as_str));
    if !start.is_empty() {
        flags.extend(["-run", "sunbeam_project", "start"].into_iter().chain(start));
    }
    flags.push("--");
    let script = matches!(job, Job::Script).then(|| script_path(program)).transpose()?;
    Ok(flags.into_iter().map(String::from).chain(script).collect())
}

/// A node has one name and one cookie, and the command line's win.
fn with_project_flags(project: &[String], given: &[String]) -> Vec<String> {
    let is_given = |flag| values(given, flag).next().is_some();
    let is_replaced = |flag: &[String]| match &*flag[0] {
        "-name" | "-sname" => is_given("-name") || is_given("-sname"),
        "-setcookie" => is_given("-setcookie"),
        _ => false,
    };
    let (flags, extra) = split_extra(project);
    let flags = groups(flags).filter(|flag| !is_replaced(flag));
    flags.flatten().chain([&"--".to_owned()]).chain(given).chain(extra).cloned().collect()
}

/// The list that erlexec would make, with the runtime's own `+` flags first.
fn arguments(preloaded: &str, engine: Engine, setup: &[String], flags: &[&str], job: &[&str]) -> Vec<String> {
    let bin = format!("{}/bin", OTP_ROOT);
    let mut arguments = vec!["+preloaded", preloaded, "+engine", engine.name()];
    arguments.extend(["-root", OTP_ROOT, "-bindir", &bin, "-progname", "erl", "--", "-home", HOME]);
    if !flags.iter().any(|flag| flag.ends_with("epmd_module")) {
        arguments.extend(["-epmd_module", "sunbeam_epmd"]);
    }
    arguments.extend(setup.iter().map(String::as_str));

    // Of -noshell and -noinput the later holds, and that must be the user's.
    let (mode, job) = job.split_at(usize::from(job.first() == Some(&"-noshell")));
    arguments.extend(mode.iter().chain(&["--"]));

    // The job starts after the user's own -s and -eval, but -extra or -S would swallow it.
    let (flags, extra) = split_extra(flags);
    let repeated = usize::from(job.contains(&"-extra"));
    arguments.extend(flags.iter().chain(job).chain(extra.iter().skip(repeated)));
    arguments.into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_job_follows_the_users_flags_and_precedes_extra() {
        let typed = ["-s", "a", "-env", "A", "1", "-extra", "-env", "B", "2"].map(String::from);
        let Launch { flags, variables } = Launch::new(&typed).unwrap();
        let job = ["-noshell", "-run", "job"];
        let line = arguments("/erts", Engine::Native, &["--".into()], &flags, &job).join(" ");
        assert!(line.ends_with("-- -noshell -- -s a -run job -extra -env B 2"), "{line}");
        assert_eq!(variables, [("A", "1")]);
    }
}
