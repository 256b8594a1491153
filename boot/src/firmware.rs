//! The Open Firmware client interface, for use before [`crate::trap::take_over`].

use core::ffi::CStr;
use core::fmt;

use sunbeam_drivers::tree::{DeviceTree, Node, Property};

use crate::cpu::without_interrupts;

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
        let mut cells = [service.as_ptr() as usize, arguments.len(), 1, 0, 0, 0, 0, 0];
        cells[3..][..arguments.len()].copy_from_slice(arguments);
        // SAFETY: the cells have the layout that IEEE 1275 asks for; the caller answers for their contents.
        without_interrupts(|| unsafe { (self.0)(cells.as_mut_ptr()) });
        cells[3 + arguments.len()] as i32
    }

    fn relative(self, service: &CStr, node: Node) -> Option<Node> {
        // SAFETY: the argument is no address.
        as_node(unsafe { self.call(service, &[node.0 as usize]) })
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
        let mut value = Property::new();
        value.resize_default(value.capacity()).ok()?;
        let arguments = [node.0 as usize, name.as_ptr() as usize, value.as_mut_ptr() as usize, value.len()];
        // SAFETY: the service reads a C string and fills the buffer up to the given length.
        let length = unsafe { self.call(c"getprop", &arguments) };
        value.truncate(usize::try_from(length).ok()?);
        Some(value)
    }
}

/// Writes to the firmware's console.
impl fmt::Write for Firmware {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let stdout =
            self.find(c"/chosen").and_then(|chosen| self.cell(chosen, c"stdout")).ok_or(fmt::Error)?;
        // SAFETY: the service reads the text up to the given length.
        unsafe { self.call(c"write", &[stdout as usize, text.as_ptr() as usize, text.len()]) };
        Ok(())
    }
}
