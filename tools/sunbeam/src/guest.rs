//! Where things are in the guest, for every stage that names one of its paths.

pub const OTP_ROOT: &str = "/otp";
/// Modules that belong to no application.
pub const CODE: &str = "/app";
/// The working directory too, but for the tests of a project or of ExUnit.
pub const HOME: &str = "/home";
/// The date of OTP's files. A fixed one keeps images, and so instruction counts, the same from one checkout to the next.
pub const MODIFIED: i64 = 1_735_689_600;
/// What a project's tool has said of its tests, as an Erlang term.
pub const TEST_SETTINGS: &str = "/etc/test/tool";
