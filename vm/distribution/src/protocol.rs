//! The numbers of the distribution protocol.

/// The first element of a control message. A `_TT` twin also carries a token of `seq_trace`.
pub mod operation {
    pub const LINK: usize = 1;
    pub const SEND: usize = 2;
    pub const EXIT: usize = 3;
    pub const REG_SEND: usize = 6;
    pub const GROUP_LEADER: usize = 7;
    pub const EXIT2: usize = 8;
    pub const SEND_TT: usize = 12;
    pub const EXIT_TT: usize = 13;
    pub const REG_SEND_TT: usize = 16;
    pub const EXIT2_TT: usize = 18;
    pub const MONITOR: usize = 19;
    pub const DEMONITOR: usize = 20;
    pub const MONITOR_EXIT: usize = 21;
    pub const SPAWN_REQUEST: usize = 29;
    pub const SPAWN_REQUEST_TT: usize = 30;
    pub const SPAWN_REPLY: usize = 31;
    pub const SPAWN_REPLY_TT: usize = 32;
    pub const ALIAS_SEND: usize = 33;
    pub const ALIAS_SEND_TT: usize = 34;
    pub const UNLINK_ID: usize = 35;
    pub const UNLINK_ID_ACK: usize = 36;
    pub const ALTACT_SIG_SEND: usize = 37;
}

/// What is unusual about a signal that `ALTACT_SIG_SEND` carries.
pub mod alternate_action {
    pub const PRIORITY: usize = 1;
    pub const TO_ALIAS: usize = 4;
    pub const TO_NAME: usize = 8;
    pub const EXIT: usize = 16;
}

/// What a spawn reply says was set up.
pub mod spawned {
    pub const LINKED: usize = 1;
    pub const MONITORED: usize = 2;
}

/// The capabilities on which two nodes agree in their handshake.
pub mod flag {
    use sunbeam_term::release::{self, Feature};

    pub const PUBLISHED: u64 = 1;
    const ATOM_CACHE: u64 = 1 << 1;
    const EXTENDED_REFERENCES: u64 = 1 << 2;
    pub const MONITOR: u64 = 1 << 3;
    const FUN_TAGS: u64 = 1 << 4;
    pub const MONITOR_NAME: u64 = 1 << 5;
    const HIDDEN_ATOM_CACHE: u64 = 1 << 6;
    const NEW_FUN_TAGS: u64 = 1 << 7;
    const EXTENDED_PIDS_PORTS: u64 = 1 << 8;
    const EXPORT_PTR_TAG: u64 = 1 << 9;
    const BIT_BINARIES: u64 = 1 << 10;
    const NEW_FLOATS: u64 = 1 << 11;
    const UNICODE_IO: u64 = 1 << 12;
    const HEADER_ATOM_CACHE: u64 = 1 << 13;
    const SMALL_ATOM_TAGS: u64 = 1 << 14;
    const UTF8_ATOMS: u64 = 1 << 16;
    const MAP_TAG: u64 = 1 << 17;
    const BIG_CREATION: u64 = 1 << 18;
    const BIG_SEQTRACE_LABELS: u64 = 1 << 20;
    pub const FRAGMENTS: u64 = 1 << 23;
    const HANDSHAKE_23: u64 = 1 << 24;
    const UNLINK_ID: u64 = 1 << 25;
    const MANDATORY_25_DIGEST: u64 = 1 << 26;
    pub const SPAWN: u64 = 1 << 32;
    const V4_NC: u64 = 1 << 34;
    pub const ALIAS: u64 = 1 << 35;
    pub const ALTACT_SIG: u64 = 1 << 37;
    const NATIVE_RECORDS: u64 = 1 << 38;
    /// It is never on the wire. A signal that stands in for one that needs `ALTACT_SIG` needs this.
    pub const NO_ALTACT_SIG: u64 = 1 << 63;

    pub const NONE: u64 = 0;
    const TERM_FORMATS: u64 =
        FUN_TAGS | NEW_FUN_TAGS | EXPORT_PTR_TAG | BIT_BINARIES | NEW_FLOATS | UTF8_ATOMS | MAP_TAG;
    const IDENTIFIER_FORMATS: u64 = EXTENDED_REFERENCES | EXTENDED_PIDS_PORTS | BIG_CREATION | V4_NC;
    pub const MANDATORY: u64 = TERM_FORMATS | IDENTIFIER_FORMATS | HANDSHAKE_23 | UNLINK_ID;
    /// A node written in C or Java may lack these.
    const SIGNALS: u64 = MONITOR | MONITOR_NAME | SPAWN | ALIAS;
    const ALWAYS_OFFERED: u64 = MANDATORY
        | SIGNALS
        | FRAGMENTS
        | UNICODE_IO
        | SMALL_ATOM_TAGS
        | BIG_SEQTRACE_LABELS
        | MANDATORY_25_DIGEST;
    /// A controller may ask to do without these, offered or not.
    pub const REJECTABLE: u64 = ATOM_CACHE | HIDDEN_ATOM_CACHE | HEADER_ATOM_CACHE | FRAGMENTS;

    pub fn offered() -> u64 {
        let newer = [(Feature::PriorityMessages, ALTACT_SIG), (Feature::NativeRecords, NATIVE_RECORDS)];
        newer.into_iter().filter(|it| release::has(it.0)).fold(ALWAYS_OFFERED, |all, (_, flag)| all | flag)
    }

    /// Whether a connection with these flags can carry a signal.
    pub fn suffice(flags: u64, needs: u64) -> bool {
        needs & !(flags & !NO_ALTACT_SIG | if flags & ALTACT_SIG == 0 { NO_ALTACT_SIG } else { 0 }) == 0
    }
}
