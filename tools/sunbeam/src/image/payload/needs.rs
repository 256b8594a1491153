//! Finding out what a job may use.

use super::Job;
use super::files::guest_path;
use crate::host::files::{has_extension, walk};
use crate::host::installation::Installation;
use crate::host::{self, tool};
use crate::options::ExtraFile;
use crate::options::erl_flags::values;
use crate::program::Program;
use crate::sources::project::{Application, Uses};
use anyhow::Result;
use std::fs;
use std::path::Path;

pub fn uses<'a>(
    program: &'a Program,
    job: Job<'a>,
    scripts: &'a [String],
    given: &'a [String],
    flags: &[&'a str],
) -> Uses<'a> {
    let mut uses = Uses::default();
    program.modules.iter().for_each(|module| uses.add_module(module));
    scripts.iter().chain(given).for_each(|text| uses.add_text(text));
    // What a flag needs and does not name.
    uses.names
        .extend(values(flags, "-proto_dist").flatten().filter(|name| name.ends_with("_tls")).map(|_| "ssl"));
    uses.names.extend(
        values(flags, "-s")
            .filter(|call| matches!(call, ["c", "lc_batch", ..] | ["make", ..]))
            .map(|_| "compiler"),
    );
    match job {
        Job::Eval(expression) => uses.add_text(expression),
        Job::Iex => uses.names.extend(["iex", "eex"]),
        Job::Test(plan) => uses.names.extend(plan.frameworks()),
        _ => {}
    }
    // A shell is for trying things, and a test's settings may name a dependency, so they have them all.
    if matches!(job, Job::Shell | Job::Iex | Job::Test(_)) {
        uses.names.extend(program.project.applications.iter().map(|application| &*application.name));
    }
    uses
}

/// The Elixir that the guest will compile.
pub fn script_texts(program: &Program, job: Job) -> Result<Vec<String>> {
    let build = &program.project.build;
    let mut files = program.scripts.clone();
    let copies = build.copies.iter().filter(|_| !build.is_release);
    files.extend(copies.map(|(host, _)| host.clone()).filter(|host| has_extension(host, "exs")));
    if let Job::Test(plan) = job {
        files.extend(plan.scripts().iter().map(Into::into));
    }
    files.iter().map(|file| Ok(host::text(&fs::read(file)?))).collect()
}

/// What the applications need that `--file` puts in the guest's `ERL_LIBS`.
pub fn of_libraries(
    installation: &Installation,
    variables: &[(&str, &str)],
    files: &[ExtraFile],
    working_directory: &str,
) -> Result<Vec<String>> {
    let libraries = variables.iter().filter(|it| it.0 == "ERL_LIBS").flat_map(|it| it.1.split(':'));
    let libraries = Vec::from_iter(libraries.map(|folder| guest_path(folder, working_directory)));
    let mut resources = Vec::new();
    for ExtraFile { host, guest } in files.iter().filter(|_| !libraries.is_empty()) {
        for (file, _) in walk(host, u64::MAX).into_iter().flatten().filter(|it| has_extension(&it.0, "app")) {
            let place = Path::new(&guest_path(guest, working_directory)).join(file.strip_prefix(host)?);
            let is_found =
                libraries.iter().any(|library| place.ancestors().nth(3) == Some(Path::new(library)));
            resources.extend(is_found.then_some(file));
        }
    }
    let rows =
        if resources.is_empty() { Vec::new() } else { host::ask(installation, "applications", &resources)? };
    Ok(rows.iter().flat_map(|[_, _, needs, _]| host::names(needs)).collect())
}

pub fn needs_elixir(
    installation: &Installation,
    program: &Program,
    job: Job,
    applications: &[&Application],
    uses: &Uses,
) -> bool {
    // A release brings its own.
    if applications.iter().any(|application| application.name == "elixir") {
        return false;
    }
    let is_elixir = |module: &str| module.starts_with("Elixir.");
    let is_certain = matches!(job, Job::Iex)
        || !program.scripts.is_empty()
        || program.modules.iter().any(|module| is_elixir(&module.name))
        || applications.iter().any(|application| application.needs.iter().any(|name| name == "elixir"));
    // Erlang code may call Elixir only where it finds it. A project says what it needs.
    let is_mentioned = matches!(job, Job::Eval(expression) if expression.contains("'Elixir."))
        || applications.is_empty() && uses.modules.iter().any(|module| is_elixir(module));
    is_certain || is_mentioned && tool::ELIXIR.find(installation).is_some()
}

/// Whether the job's code may have a cookie in it. Elixir's own, which a release brings, only passes one on.
pub fn sets_cookie(
    program: &Program,
    job: Job,
    scripts: &[String],
    given: &[String],
    applications: &[&Application],
) -> bool {
    let mut uses = uses(program, job, scripts, given, &[]);
    let others = applications.iter().filter(|application| !["elixir", "iex"].contains(&&*application.name));
    others.flat_map(|application| &application.modules).for_each(|module| uses.add_module(module));
    uses.names.contains("set_cookie")
}
