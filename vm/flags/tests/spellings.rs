use sunbeam_flags::{BreakHandling, Flags};

fn parse(line: &str) -> Result<Flags, String> {
    Flags::parse(&Vec::from_iter(line.split_whitespace()), &[("LANG", "C.UTF-8")])
}

/// Every flag with a value in `erl`'s and `erts_alloc`'s manuals, or one of each shape for the allocators.
const WITH_VALUES: &str = "+a 16, +A 30, +B i, +B c, +B d, +c true, +c false, +C no_time_warp, +dcg 8, +e 9000, \
    +fn l, +fn ui, +fn ae, +h 500, +hms 500, +hmbs 500, +hmax 9000, +hmaxel false, +hmaxib true, +hmaxk false, \
    +hpds 16, +hmqd off_heap, +IOp 1, +IOt 1, +IOPp 50, +IOPt 50, +IOs false, +JPcover line, +JPperf no_fp, \
    +JMsingle true, +K true, +MBas aobf, +MBasbcst 1, +MHe false, +Mea min, +Muacul 0, +MMscs 100, +Mim true, \
    +Mut false, +Mummc 1, +Mlpm no, +MIscs 1, +pad true, +pc unicode, +P 2000, +P legacy, +Q 2000, +R 26, +rg 4, \
    +S 4, +S 4:2, +S :2, +S -1:-1, +SP 50:25, +SDcpu 1:1, +SDPcpu 50, +SDio 5, +sbt db, +sbwt none, \
    +sbwtdcpu none, +sbwtdio short, +scl false, +sct L0-3c0-3, +sfwi 100, +spp true, +sss 64, +sssdcpu 64, \
    +sssdio 64, +stbt ts, +sub true, +swct eager, +sws legacy, +swt low, +swtdcpu low, +swtdio low, +t 20000, \
    +T 3, +W w, +W i, +W e, +zdbbl 8192, +zdntgc infinity, +zosrl 5, +zhft 100";

#[test]
fn a_value_is_taken_from_the_same_word_or_the_next() {
    for flag in WITH_VALUES.split(", ") {
        let apart = parse(&format!("-a {flag} b")).unwrap();
        assert_eq!(apart.init_arguments, ["-a", "b"], "{flag}");
        assert_eq!(parse(&format!("-a {} b", flag.replace(' ', ""))), Ok(apart), "{flag}");
    }
}

#[test]
fn a_switch_leaves_the_next_word_alone() {
    for flag in ["+B", "+Bi", "+c", "+d", "+ec", "+L", "+r", "+ssrct", "+v", "+V"] {
        assert_eq!(parse(&format!("{flag} idle")).unwrap().init_arguments, ["idle"], "{flag}");
    }
    assert_eq!(parse("+B i").unwrap().break_handling, BreakHandling::Ignored);
}

#[test]
fn what_follows_extra_is_not_read() {
    for line in ["-extra +nonsense +P", "-S mod fun +P 1"] {
        assert_eq!(parse(line).unwrap().init_arguments.join(" "), line);
    }
}

#[test]
fn later_flags_win_and_the_environment_loses() {
    let flags = Flags::parse(&["+P", "5000", "+P1025", "+Q1024"], &[("ERL_MAX_PORTS", "9000")]).unwrap();
    assert_eq!((flags.limits.processes, flags.limits.ports), (2048, 1024));
    assert!(!parse("+fnl +fna").unwrap().latin1_names);
    assert!(Flags::parse(&["+fna"], &[("LANG", "C.UTF-8"), ("LC_ALL", "C")]).unwrap().latin1_names);
}

#[test]
fn mistakes_are_named() {
    for (line, reason) in [
        ("+nonsense", "there is no flag +nonsense"),
        ("+Mé", "there is no flag +Mé"),
        ("+", "there is no flag +"),
        ("+P 10", "+P takes legacy or a number from 1024 to 134217727, not 10"),
        ("+hms -run job", "+hms takes a number from 1 to 2147483647"),
        ("+W x", "+W takes one of: w i e warning info error, not x"),
        ("+S many", "+S takes a number, or two with a colon between, not many"),
        ("+MBas", "+MBas takes a value"),
        ("+hms 5000 +hmax 4000", "+hmax is less than the size that a heap starts with"),
    ] {
        assert_eq!(parse(line), Err(reason.into()));
    }
}
