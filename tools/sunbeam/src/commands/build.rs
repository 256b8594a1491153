//! `sunbeam build`.

use crate::host::privacy;
use crate::image::check::check;
use crate::image::parts::{self, grouped, printable};

use crate::image::{payload, secrets};
use crate::options::{Backend, Common, Engine, ExtraFile, OtpOption, Training, extra_file};
use crate::program::Program;
use crate::sources::Purpose;
use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use sunbeam_image::Archive;
use sunbeam_image::bootable::{self, Format, Image, LOAD_WINDOW};

#[derive(Args, Debug)]
pub struct Build {
    /// What `run` takes: files, folders, a project or an OTP release [default: only the shell]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The kind of file [default: FILE's extension if it is one of these, else elf]
    #[arg(long, value_parser = format())]
    format: Option<Format>,

    /// Evaluate these expressions in place of calling main/1 or main/0
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with_all = ["shell", "iex"])]
    eval: Option<String>,

    /// Boot into the Erlang shell, once the applications have started
    #[arg(long, conflicts_with = "iex")]
    shell: bool,

    /// The same, into Elixir's shell
    #[arg(long)]
    iex: bool,

    /// Pack these applications too, though nothing mentions them
    #[arg(long = "app", value_name = "NAME,...", value_delimiter = ',')]
    applications: Vec<String>,

    /// Keep the debug information and documentation of every module, which hold its source and its paths
    #[arg(long)]
    debug_info: bool,

    #[command(flatten)]
    otp: OtpOption,

    /// How Erlang code is executed
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,

    /// The back end for what is compiled ahead of time [default: sunbeam]
    #[arg(long, value_enum)]
    backend: Option<Backend>,

    /// Add a file or folder to the image; a relative GUEST is in the working directory
    #[arg(long = "file", value_name = "HOST:GUEST", value_parser = extra_file)]
    files: Vec<ExtraFile>,

    /// Trust the certificates in this PEM file, in place of the host's
    #[arg(long, value_name = "FILE")]
    cacerts: Option<PathBuf>,

    /// Flags for `erl`, and plain arguments for main/1
    #[arg(last = true, value_name = "ERL_FLAGS")]
    erl_flags: Vec<String>,

    #[command(flatten)]
    training: Training,
}

fn named(name: &str) -> Option<Format> {
    Format::ALL.into_iter().find(|format| format.name() == name)
}

fn format() -> impl TypedValueParser<Value = Format> {
    let formats = Format::ALL.map(|format| {
        PossibleValue::new(format.name()).help(match format {
            Format::Elf => "For QEMU's -kernel, and `boot net` on later PROMs",
            Format::Aout => "For `boot net` on any PROM",
            Format::Iso => "For a CD or a disk",
        })
    });
    PossibleValuesParser::new(formats).try_map(|name| named(&name).ok_or("not a format"))
}

pub fn run(options: Build) -> Result<u8> {
    let Build {
        paths,
        output,
        format,
        eval,
        shell,
        iex,
        applications,
        debug_info,
        engine,
        backend,
        files,
        cacerts,
        mut erl_flags,
        training,
        otp,
    } = options;
    let installation = &otp.installation(&paths)?;
    let format = format.or_else(|| named(output.extension()?.to_str()?)).unwrap_or(Format::Elf);
    let is_input =
        |path: &PathBuf| path.canonicalize().is_ok_and(|path| output.canonicalize().is_ok_and(|o| o == path));
    ensure!(!paths.iter().any(is_input), "{} is both an input and the output", output.display());

    // What any program for serial lines understands.
    erl_flags.splice(..0, ["-env", "TERM", "vt100"].map(String::from));
    let common = &mut Common {
        engine,
        backend,
        files,
        cacerts,
        erl_flags,
        applications,
        is_for_image: true,
        keeps_debug_info: debug_info,
        ..Common::default()
    };
    let program = Program::load(installation, &paths, Purpose::Image)?;
    super::training::prepare(installation, &program, &training, common)?;
    let (loader, kernel) = (fs::read(installation.loader()?)?, fs::read(installation.kernel()?)?);
    let payload = if shell || iex || paths.is_empty() && eval.is_none() {
        payload::for_shell(installation, &program, iex, common)?
    } else {
        payload::for_run(installation, &program, eval.as_deref(), common)?
    };
    let file = bootable::build(format, &loader, &kernel, &payload)?;
    let archive = Archive::parse(&payload)?;
    check(installation, &archive)?;
    let parts = parts::of(&Image::open(&file)?)?;
    if let Some(name) =
        common.applications.iter().find(|name| !parts.iter().any(|part| part.is_application(name)))
    {
        bail!("there is no application called {name}");
    }
    let secrets = secrets::summary(&archive)?;
    write(&output, &file, secrets.is_some()).with_context(|| output.display().to_string())?;
    let summary = format!("{}: {}, {} bytes", output.display(), format.name(), grouped(file.len()));
    writeln!(io::stdout(), "{}{summary}", parts::table(&parts))?;
    if format != Format::Iso && file.len() > LOAD_WINDOW {
        writeln!(
            io::stdout(),
            "A PROM loads at most {} bytes, so serve it with `sunbeam netboot`, which sends it in two stages.",
            grouped(LOAD_WINDOW)
        )?;
    }
    if let Some(secrets) = secrets {
        writeln!(io::stdout(), "Only you may read it, since it holds {}.", printable(&secrets))?;
    }
    Ok(0)
}

fn write(path: &Path, contents: &[u8], is_private: bool) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    if is_private { privacy::create(path) } else { File::create(path) }?.write_all(contents)
}
