//! Reads the compiler's [`Interface`] from a kernel's ELF file.

use anyhow::{Context, Result, anyhow, ensure};
use object::read::elf::ElfFile64;
use object::{BigEndian, Object, ObjectSegment, ObjectSymbol};
use std::mem::offset_of;
use sunbeam_compiler::{BifTables, Layout};
use sunbeam_ir::Routine;
use sunbeam_term::atom;
use sunbeam_term::release::{Release, Releases};

type Interface = sunbeam_compiler::Interface<u64>;

const WORD: u64 = 8;
const SLICE: u64 = 2 * WORD;

#[derive(Clone, Debug)]
pub struct Builtin {
    pub module: String,
    pub name: String,
    pub arity: u8,
    pub releases: Releases,
    pub entry: u64,
    pub takes_vm: bool,
}

#[derive(Clone, Debug)]
pub struct Kernel {
    pub layout: Layout,
    /// The address of each [`Routine`].
    pub routines: [u64; Routine::ALL.len()],
    /// Without the NIFs of `crypto`, which not every image has.
    pub builtins: Vec<Builtin>,
}

impl Kernel {
    pub fn read(file: &[u8]) -> Result<Kernel> {
        let elf =
            ElfFile64::parse(file).map_err(|_| anyhow!("the kernel is not a big-endian 64-bit ELF file"))?;
        let symbol = |name| elf.symbol_by_name(name).map(|symbol| symbol.address());
        let (table, bifs) = symbol(Interface::SYMBOL)
            .zip(symbol(BifTables::<u64>::SYMBOL))
            .context("the kernel has no table for the compiler")?;
        let (memory, field) = (Memory(elf), |offset: usize| table.wrapping_add(offset as u64));

        let [version] = memory.words(field(offset_of!(Interface, version)))?;
        ensure!(
            version == Interface::VERSION,
            "the kernel's table has version {version}, not {}",
            Interface::VERSION
        );
        let ([atoms], [count]) = (
            memory.words(field(offset_of!(Interface, atoms)))?,
            memory.words(field(offset_of!(Interface, atom_count)))?,
        );
        let atoms =
            memory.elements(atoms, count, SLICE)?.map(|at| memory.text(at)).collect::<Result<Vec<_>>>()?;
        ensure!(atoms == atom::PREDEFINED, "the kernel has other predefined atoms than this compiler");

        let mut builtins = Vec::new();
        for at in memory.slice(bifs, size_of::<BifTables<u64>>() as u64)? {
            let [tables, size, module, name, arity, releases, entry, takes_vm] = memory.words(at)?;
            memory.builtins(
                BifTables { tables, size, module, name, arity, releases, entry, takes_vm },
                &mut builtins,
            )?;
        }
        Ok(Kernel {
            layout: Layout(memory.words(field(offset_of!(Interface, layout)))?),
            routines: memory.words(field(offset_of!(Interface, routines)))?,
            builtins,
        })
    }

    /// The same, with only the BIFs that it has in an image of this release.
    pub fn running(mut self, release: Release) -> Kernel {
        self.builtins.retain(|bif| bif.releases.include(release));
        self
    }
}

/// The kernel as it is loaded.
struct Memory<'a>(ElfFile64<'a, BigEndian>);

impl<'a> Memory<'a> {
    fn bytes(&self, address: u64, length: u64) -> Result<&'a [u8]> {
        let found = self.0.segments().find_map(|segment| segment.data_range(address, length).ok()?);
        // An empty slice may point anywhere.
        found
            .or((length == 0).then_some(&[]))
            .with_context(|| format!("the kernel has nothing at {address:#x}"))
    }

    fn words<const N: usize>(&self, address: u64) -> Result<[u64; N]> {
        let (words, _) = self.bytes(address, N as u64 * WORD)?.as_chunks();
        Ok(std::array::from_fn(|index| u64::from_be_bytes(words[index])))
    }

    /// The `&str` at an address.
    fn text(&self, address: u64) -> Result<&'a str> {
        let [start, length] = self.words(address)?;
        Ok(str::from_utf8(self.bytes(start, length)?)?)
    }

    /// The address of each element of an array.
    fn elements(&self, start: u64, count: u64, size: u64) -> Result<impl Iterator<Item = u64> + use<>> {
        self.bytes(start, count.saturating_mul(size.max(1)))?;
        Ok((0..count).map(move |index| start + index * size))
    }

    /// The same for the slice at an address.
    fn slice(&self, address: u64, size: u64) -> Result<impl Iterator<Item = u64> + use<>> {
        let [start, count] = self.words(address)?;
        self.elements(start, count, size)
    }

    fn builtins(&self, shape: BifTables<u64>, builtins: &mut Vec<Builtin>) -> Result<()> {
        for group in self.slice(shape.tables, SLICE)? {
            for table in self.slice(group, SLICE)? {
                for bif in self.slice(table, shape.size)? {
                    let marks = self.bytes(bif.wrapping_add(shape.releases), size_of::<Releases>() as u64)?;
                    builtins.push(Builtin {
                        module: self.text(bif.wrapping_add(shape.module))?.into(),
                        name: self.text(bif.wrapping_add(shape.name))?.into(),
                        arity: self.bytes(bif.wrapping_add(shape.arity), 1)?[0],
                        releases: Releases::ALL.since(marks[0]).until(marks[1]),
                        entry: self.words::<1>(bif.wrapping_add(shape.entry))?[0],
                        takes_vm: shape.takes_vm != 0,
                    });
                }
            }
        }
        Ok(())
    }
}
