//! The Open Firmware client interface.
//!
//! After [`crate::trap::take_over`] the firmware gets its trap table back for the length of each call. It cannot
//! serve misses in the kernel's RAM, so it is shown only the kernel's own image and its stacks, which are locked.

use core::ffi::CStr;
use core::fmt;

use sunbeam_drivers::tree::{DeviceTree, Node, Property};
use sunbeam_drivers::uart::{Port, Queue};

use crate::cpu::without_interrupts;
use crate::trap::HANDLERS;

/// The firmware's entry point.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Firmware(unsafe extern "C" fn(cells: *mut usize) -> isize);

impl Firmware {
    /// Calls a service that has one result, or none and does not return.
    ///
    /// # Safety
    /// Addresses among the arguments must be valid for what the service does with them.
    unsafe fn call(self, service: &CStr, arguments: &[usize]) -> i32 {
        unsafe extern "C" {
            fn sunbeam_call_firmware(cells: *mut usize, entry: Firmware) -> isize;
        }
        let mut cells = [service.as_ptr() as usize, arguments.len(), 1, 0, 0, 0, 0, 0];
        cells[3..][..arguments.len()].copy_from_slice(arguments);
        // SAFETY: the cells have the layout that IEEE 1275 asks for; the caller answers for their contents.
        without_interrupts(|| unsafe {
            let cells = cells.as_mut_ptr();
            if HANDLERS.is_completed() { sunbeam_call_firmware(cells, self) } else { (self.0)(cells) }
        });
        cells[3 + arguments.len()] as i32
    }

    fn relative(self, service: &CStr, node: Node) -> Option<Node> {
        // SAFETY: the argument is no address.
        as_node(unsafe { self.call(service, &[node.0 as usize]) })
    }

    /// Calls a service whose last two arguments are a buffer and its length, and whose result is a length.
    ///
    /// # Safety
    /// As for `call`.
    unsafe fn fetch(self, service: &CStr, arguments: &[usize]) -> Option<Property> {
        let (mut value, mut all) = (Property::new(), [0; 4]);
        value.resize_default(value.capacity()).ok()?;
        let all = &mut all[..arguments.len() + 2];
        all[..arguments.len()].copy_from_slice(arguments);
        all[arguments.len()..].copy_from_slice(&[value.as_mut_ptr() as usize, value.len()]);
        // SAFETY: the service fills the buffer up to the given length.
        value.truncate(usize::try_from(unsafe { self.call(service, all) }).ok()?);
        Some(value)
    }

    pub fn console(self) -> FirmwareConsole {
        let chosen = self.find(c"/chosen");
        let [input, output] = [c"stdin", c"stdout"].map(|name| self.cell(chosen?, name));
        FirmwareConsole { firmware: self, input, output }
    }

    /// Resets the machine, and boots as if `line` had been typed after `boot`. It must be on the stack.
    pub fn reboot(self, line: &CStr) {
        // SAFETY: the service reads a C string.
        unsafe { self.call(c"boot", &[line.as_ptr() as usize]) };
    }

    /// Leaves for the firmware's prompt.
    pub fn exit(self) -> ! {
        loop {
            // SAFETY: there are no arguments.
            unsafe { self.call(c"exit", &[]) };
        }
    }
}

fn as_node(handle: i32) -> Option<Node> {
    (handle != 0 && handle != -1).then_some(Node(handle as u32))
}

impl DeviceTree for Firmware {
    fn find(&self, path: &CStr) -> Option<Node> {
        // SAFETY: the service reads a C string.
        as_node(unsafe { self.call(c"finddevice", &[path.as_ptr() as usize]) })
    }

    fn parent(&self, node: Node) -> Option<Node> {
        self.relative(c"parent", node)
    }

    fn first_child(&self, node: Node) -> Option<Node> {
        self.relative(c"child", node)
    }

    fn next_sibling(&self, node: Node) -> Option<Node> {
        self.relative(c"peer", node)
    }

    fn property(&self, node: Node, name: &CStr) -> Option<Property> {
        // SAFETY: the service reads a C string.
        unsafe { self.fetch(c"getprop", &[node.0 as usize, name.as_ptr() as usize]) }
    }

    fn instance_path(&self, instance: u32) -> Option<Property> {
        // SAFETY: the argument is no address.
        let mut path = unsafe { self.fetch(c"instance-to-path", &[instance as usize]) }?;
        path.push(0).ok().map(|()| path)
    }
}

/// The firmware's keyboard and screen, or its serial port. It has no interrupt, and must be polled.
#[derive(Clone, Copy)]
pub struct FirmwareConsole {
    firmware: Firmware,
    input: Option<u32>,
    output: Option<u32>,
}

impl FirmwareConsole {
    /// Reads or writes, and tells how many bytes. `bytes` must be on the stack.
    fn transfer(&self, service: &CStr, instance: Option<u32>, bytes: &mut [u8]) -> usize {
        let Some(instance) = instance else { return 0 };
        let arguments = [instance as usize, bytes.as_mut_ptr() as usize, bytes.len()];
        // SAFETY: either service keeps to the given length.
        usize::try_from(unsafe { self.firmware.call(service, &arguments) }).unwrap_or(0)
    }

    fn send(&self, mut bytes: impl Iterator<Item = u8>) {
        let mut piece = [0; 128];
        while let length @ 1.. = piece.iter_mut().zip(&mut bytes).map(|(place, byte)| *place = byte).count() {
            self.transfer(c"write", self.output, &mut piece[..length]);
        }
    }
}

impl Port for FirmwareConsole {
    fn serve(&mut self, received: &mut Queue, unsent: &mut Queue) {
        self.send(core::iter::from_fn(|| unsent.pop_front()));
        // Asked for more than one byte, some drivers wait.
        let mut byte = [0];
        while !received.is_full() && self.transfer(c"read", self.input, &mut byte) == 1 {
            let _ = received.push_back(byte[0]);
        }
    }

    fn has_sent_all(&mut self) -> bool {
        true
    }
}

/// Writes to the firmware's console.
impl fmt::Write for Firmware {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.console().send(text.bytes());
        Ok(())
    }
}
