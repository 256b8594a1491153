//! Files that the guest sends to the host.

use anyhow::{Context, Result, bail, ensure};
use flate2::write::ZlibDecoder;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};

/// The guest names a file by a slot, and by a path within it if the slot is a folder. It can write nowhere else.
#[derive(Default)]
pub struct Inbox {
    slots: Vec<Slot>,
    current: Option<(PathBuf, Box<dyn Write + Send>)>,
}

struct Slot {
    name: &'static str,
    place: PathBuf,
    is_compressed: bool,
}

impl Inbox {
    pub fn accept(&mut self, name: &'static str, place: &Path) {
        self.slots.push(Slot { name, place: place.into(), is_compressed: false });
    }

    /// For files that come in zlib's format.
    pub fn accept_compressed(&mut self, name: &'static str, place: &Path) {
        self.slots.push(Slot { name, place: place.into(), is_compressed: true });
    }

    pub fn start(&mut self, name: &[u8]) -> Result<()> {
        let (path, is_compressed) = self
            .place(name)
            .with_context(|| format!("the guest sent a file called {}", name.escape_ascii()))?;
        let file = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create(&path));
        let file = file.with_context(|| path.display().to_string())?;
        self.current =
            Some((path, if is_compressed { Box::new(ZlibDecoder::new(file)) } else { Box::new(file) }));
        Ok(())
    }

    /// It goes where ERTS would put it. Tells the news, since the failure matters more than a file that cannot be written.
    pub fn start_crash_dump(&mut self) -> Result<String> {
        let path = PathBuf::from(std::env::var_os("ERL_CRASH_DUMP").unwrap_or("erl_crash.dump".into()));
        let (file, news) = match File::create(&path) {
            Ok(file) => (file, format!("the crash dump is being written to {}", path.display())),
            Err(error) => (tempfile::tempfile()?, format!("no crash dump: {}: {error}", path.display())),
        };
        self.current = Some((path, Box::new(file)));
        Ok(news)
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        let (path, file) = self.current.as_mut().context("the guest sent a file without a name")?;
        file.write_all(bytes).with_context(|| path.display().to_string())
    }

    pub fn end(&mut self) -> Result<()> {
        let Some((path, mut file)) = self.current.take() else { return Ok(()) };
        file.flush().with_context(|| path.display().to_string())
    }

    fn place(&self, name: &[u8]) -> Result<(PathBuf, bool)> {
        let mut parts = Path::new(str::from_utf8(name)?).components();
        let slot =
            parts.next().and_then(|first| self.slots.iter().find(|slot| first.as_os_str() == slot.name));
        let slot = slot.context("nobody asked for it")?;
        let mut path = slot.place.clone();
        for part in parts {
            let Component::Normal(part) = part else { bail!("it would leave its folder") };
            path.push(part);
            ensure!(!path.is_symlink(), "{} is a link", path.display());
        }
        Ok((path, slot.is_compressed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_land_in_their_slot_and_nowhere_else() {
        let root = tempfile::tempdir().unwrap();
        let logs = root.path().join("out");
        let mut inbox = Inbox::default();
        inbox.accept("logs", &logs);
        inbox.start("logs/a é/b".as_bytes()).unwrap();
        inbox.append(b"text").unwrap();
        inbox.end().unwrap();
        assert_eq!(fs::read(logs.join("a é/b")).unwrap(), b"text");

        std::os::unix::fs::symlink(root.path(), logs.join("link")).unwrap();
        let absolute = format!("{}/x", root.path().display());
        for name in ["", "x", "logsx", &absolute, "logs/../x", "logs/a/../../x", "logs/link/x"] {
            assert!(inbox.start(name.as_bytes()).is_err(), "{name}");
        }
        assert!(inbox.append(b"text").is_err());
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
    }
}
