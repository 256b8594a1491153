//! The option lists of `re:compile/2` and `re:run/3`.

use sunbeam_term::{Context, Result, Term, atom};

use crate::flags::{self, Flags};
use crate::search::Settings;
use crate::text::Newline;

#[derive(Default)]
pub struct Options {
    flags: Flags,
    newline: Option<Newline>,
    bsr_any_crlf: Option<bool>,
    pub settings: Settings,
    /// Which groups, and in what form.
    pub capture: Option<(Term, Term)>,
    pub export: bool,
    pub global: bool,
    pub report_errors: bool,
    /// Whether any option is one that only running takes.
    pub for_running: bool,
}

impl Options {
    pub fn parse(context: &mut Context, list: Term) -> Result<Options> {
        let mut options = Options::default();
        match list.elements().is_ok_and(|mut all| all.all(|option| options.add(option).is_some())) {
            true => Ok(options),
            false => Err(context.badarg_because(atom::BADOPT)),
        }
    }

    /// Whether any option is one that only compiling takes.
    pub fn for_compiling(&self) -> bool {
        self.flags != Flags::default() || self.export
    }

    pub fn is_unicode(&self) -> bool {
        self.flags.has(flags::UTF8)
    }

    pub fn flags(&self) -> Flags {
        let mut flags = self.override_in(self.flags);
        flags.set(flags::ANCHORED, self.settings.anchored);
        flags
    }

    /// A run may change what a compiled pattern takes for a newline.
    pub fn override_in(&self, mut flags: Flags) -> Flags {
        self.newline.inspect(|&newline| flags.set_newline(newline));
        self.bsr_any_crlf.inspect(|&on| flags.set(flags::BSR_ANY_CRLF, on));
        flags
    }

    fn add(&mut self, option: Term) -> Option<()> {
        match (option.as_atom(), option.as_array()) {
            (Some("anchored"), _) => self.settings.anchored = true,
            (Some("export"), _) if crate::dialect::is_pcre2() => self.export = true,
            (Some("bsr_anycrlf"), _) => self.bsr_any_crlf = Some(true),
            (Some("bsr_unicode"), _) => self.bsr_any_crlf = Some(false),
            (_, Some([atom::NEWLINE, kind])) => self.newline = Some(newline(kind.as_atom()?)?),
            (name, _) => match name.and_then(flag) {
                Some(flag) => self.flags.set(flag, true),
                None => self.add_for_running(option)?,
            },
        }
        Some(())
    }

    fn add_for_running(&mut self, option: Term) -> Option<()> {
        let count = |value: Term| value.as_usize().filter(|&count| count <= i32::MAX as usize);
        let settings = &mut self.settings;
        self.for_running = true;
        match option.as_tuple() {
            Some(&[atom::CAPTURE, groups]) => self.capture = Some((groups, atom::INDEX)),
            Some(&[atom::CAPTURE, groups, form]) => self.capture = Some((groups, form)),
            Some(&[atom::OFFSET, offset]) => settings.offset = count(offset)?,
            Some(&[atom::MATCH_LIMIT, limit]) => settings.match_limit = Some(count(limit)?),
            Some(&[atom::MATCH_LIMIT_RECURSION, limit]) => settings.depth_limit = Some(count(limit)?),
            _ => match option.as_atom()? {
                "global" => self.global = true,
                "report_errors" => self.report_errors = true,
                "notempty" => settings.not_empty = true,
                "notempty_atstart" => settings.not_empty_at_start = true,
                "notbol" => settings.not_line_start = true,
                "noteol" => settings.not_line_end = true,
                _ => return None,
            },
        }
        Some(())
    }
}

fn flag(name: &str) -> Option<u32> {
    Some(match name {
        "caseless" => flags::CASELESS,
        "dollar_endonly" => flags::DOLLAR_END_ONLY,
        "dotall" => flags::DOTALL,
        "dupnames" => flags::DUPLICATE_NAMES,
        "extended" => flags::EXTENDED,
        "firstline" => flags::FIRST_LINE,
        "multiline" => flags::MULTILINE,
        "never_utf" => flags::NEVER_UTF,
        "no_auto_capture" => flags::NO_AUTO_CAPTURE,
        "no_start_optimize" => flags::NO_START_OPTIMIZE,
        "ucp" => flags::UCP,
        "ungreedy" => flags::UNGREEDY,
        "unicode" => flags::UTF8,
        _ => return None,
    })
}

fn newline(name: &str) -> Option<Newline> {
    Some(match name {
        "lf" => Newline::Lf,
        "cr" => Newline::Cr,
        "crlf" => Newline::CrLf,
        "anycrlf" => Newline::AnyCrLf,
        "any" => Newline::Any,
        "nul" if crate::dialect::is_pcre2() => Newline::Nul,
        _ => return None,
    })
}
