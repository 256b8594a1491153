//! The releases of OTP that Sunbeam runs, and which of them this machine is running.
//!
//! No other code compares version numbers. An opcode or a BIF is marked with its [`Releases`] in its own table, and any
//! other difference is a [`Feature`].

#![no_std]
#![forbid(unsafe_code)]

use core::fmt;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// A major version of OTP that is supported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Release(u8);

/// OTP 27 has ERTS 15, and the two count on together.
const ERTS_LAG: u8 = 12;

impl Release {
    /// Oldest first.
    pub const ALL: [Release; 3] = [Release(27), Release(28), Release(29)];
    pub const OLDEST: Release = Release::ALL[0];
    pub const NEWEST: Release = Release::ALL[Release::ALL.len() - 1];

    /// From a version of OTP, such as `27` or `27.3.4.1`.
    pub fn of_version(version: &str) -> Option<Release> {
        Release::numbered(major(version)?)
    }

    /// From a version of ERTS, such as `15.2.7`.
    pub fn of_erts(version: &str) -> Option<Release> {
        Release::numbered(major(version)?.checked_add(ERTS_LAG)?)
    }

    fn numbered(number: u8) -> Option<Release> {
        Release::ALL.into_iter().find(|release| release.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its place in [`Release::ALL`].
    pub const fn index(self) -> usize {
        (self.0 - Release::OLDEST.0) as usize
    }

    #[inline]
    pub const fn has(self, feature: Feature) -> bool {
        self.0 >= feature.since().0
    }
}

fn major(version: &str) -> Option<u8> {
    version.split(['.', '-']).next()?.parse().ok()
}

impl Default for Release {
    fn default() -> Release {
        Release::OLDEST
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The releases that have an opcode or a BIF, from the first to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Releases {
    first: u8,
    last: u8,
}

impl Releases {
    pub const ALL: Releases = Releases { first: 0, last: u8::MAX };

    pub const fn since(self, first: u8) -> Releases {
        Releases { first, ..self }
    }

    pub const fn until(self, last: u8) -> Releases {
        Releases { last, ..self }
    }

    #[inline]
    pub const fn include(self, release: Release) -> bool {
        self.first <= release.0 && release.0 <= self.last
    }
}

macro_rules! features {
    ($($(#[$doc:meta])* $since:literal $name:ident,)*) => {
        /// A behaviour that came with a release, and that is more than a new opcode or BIF.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($(#[$doc])* $name,)*
        }

        impl Feature {
            #[inline]
            pub const fn since(self) -> Release {
                match self {
                    $(Feature::$name => Release($since),)*
                }
            }
        }
    };
}

features! {
    /// In a `.beam` file, an atom may have more than 255 bytes.
    28 LongAtoms,
    /// In a `.beam` file, the literals need not be compressed.
    28 PlainLiterals,
    /// The `priority` option of aliases, links, monitors and sends. An exit signal may go to an alias.
    28 PriorityMessages,
    /// `re` has PCRE2's dialect, and exports patterns. Elixir before 1.19 does not know of that.
    28 Pcre2,
    /// `os:set_signal/2` takes the signals of a terminal.
    28 TerminalSignals,
    /// `trace:info/3` tells of a session's system monitor.
    28 SessionMonitors,
    /// An update of a row in ETS checks its default even if the row is there, and blames it by name.
    28 CheckedDefaults,
    /// An heir of a table may be named without a gift, and then gets no message.
    28 SilentHeirs,
    /// The timeout of a suspended process's `receive` stands still.
    28 PausedTimeouts,
    /// So do the timers that would send it a message.
    29 PausedTimers,
    /// The head of a match specification for tracing may be an improper list, which matches the first arguments.
    29 ArgumentPrefixes,
    /// A module's MD5 covers its debugger's chunk.
    29 HashedDebugInfo,
    /// A type of term, with its place in `.beam` files, the external format and distribution.
    29 NativeRecords,
}

static RUNNING: AtomicU8 = AtomicU8::new(Release::OLDEST.0);

/// Boot calls this before it makes any term.
pub fn set_running(release: Release) {
    RUNNING.store(release.0, Relaxed);
}

/// The release of the image.
#[inline]
pub fn running() -> Release {
    Release(RUNNING.load(Relaxed))
}

/// Whether the running release has it.
#[inline]
pub fn has(feature: Feature) -> bool {
    running().has(feature)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_patch_level_names_its_release() {
        let number = |release: Option<Release>| release.map(Release::number);
        for (version, expected) in [
            ("27", Some(27)),
            ("27.3.4.1", Some(27)),
            ("29.0-rc2", Some(29)),
            ("26.2", None),
            ("280", None),
            ("latest", None),
            ("", None),
        ] {
            assert_eq!(number(Release::of_version(version)), expected, "{version}");
        }
        assert_eq!(
            ["15.2.7", "17.0.1", "14.2", "255"].map(Release::of_erts).map(number),
            [Some(27), Some(29), None, None]
        );
    }
}
