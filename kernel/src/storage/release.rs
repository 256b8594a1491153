//! Booting the release that `release_handler` has made permanent, as OTP's start scripts do.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_platform::FileSystem;

const RELEASES: &str = "/otp/releases";

type Variables = Vec<(&'static str, &'static str)>;

/// Points the flags and variables of the image's release at the version in `start_erl.data`. An image brings that
/// file, so one with another release is not overruled by what was made permanent under the last.
pub fn follow_permanent(
    files: &mut dyn FileSystem,
    flags: &mut [&'static str],
    variables: &mut Variables,
) -> Option<()> {
    let (_, own) = *variables.iter().find(|(name, _)| *name == "RELEASE_VSN")?;
    let data = files.read_file(format!("{RELEASES}/start_erl.data").as_bytes()).ok()?;
    let version = str::from_utf8(&data).ok()?.split_whitespace().nth(1).filter(|&version| version != own)?;
    let [boot, config] = ["start", "sys"].map(|name| &*format!("{RELEASES}/{version}/{name}").leak());
    files.metadata(format!("{boot}.boot").as_bytes(), true).ok()?;
    for (flag, value) in [("-boot", boot), ("-config", config)] {
        let at = flags.iter().position(|&word| word == flag)?;
        *flags.get_mut(at + 1)? = value;
    }
    let version = &*String::from(version).leak();
    for (name, value) in variables {
        *value = match *name {
            "RELEASE_VSN" => version,
            "RELEASE_SYS_CONFIG" => config,
            _ => value,
        };
    }
    Some(())
}
