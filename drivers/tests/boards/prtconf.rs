//! A device tree in the form that `prtconf -pv` prints.

use std::collections::HashMap;
use std::ffi::CStr;

use sunbeam_drivers::tree::{DeviceTree, Node, Property};

struct Entry {
    node: Node,
    indent: usize,
    parent: Option<Node>,
    properties: HashMap<String, Vec<u8>>,
}

pub struct Dump(Vec<Entry>);

fn hex(digits: &str) -> u32 {
    u32::from_str_radix(digits.trim_start_matches("0x"), 16).unwrap()
}

fn value(text: &str) -> Vec<u8> {
    match text.strip_prefix('\'') {
        Some(string) => [string.trim_end_matches('\'').as_bytes(), &[0]].concat(),
        None => {
            let digits = text.replace(['.', ' '], "");
            (0..digits.len()).step_by(2).map(|at| hex(&digits[at..at + 2]) as u8).collect()
        }
    }
}

impl Dump {
    pub fn parse(text: &str) -> Self {
        let mut entries = Vec::<Entry>::new();
        for line in text.lines() {
            if let Some(handle) = line.trim().strip_prefix("Node ") {
                let indent = line.len() - line.trim_start().len();
                let parent = entries.iter().rfind(|entry| entry.indent < indent).map(|entry| entry.node);
                entries.push(Entry { node: Node(hex(handle)), indent, parent, properties: HashMap::new() });
            } else if let Some((entry, (name, text))) = entries.last_mut().zip(line.split_once(':')) {
                entry.properties.insert(name.trim().into(), value(text.trim()));
            }
        }
        Dump(entries)
    }

    fn index(&self, node: Node) -> Option<usize> {
        self.0.iter().position(|entry| entry.node == node)
    }

    fn child_after(&self, parent: Node, after: Node) -> Option<Node> {
        self.0[self.index(after)? + 1..]
            .iter()
            .find(|entry| entry.parent == Some(parent))
            .map(|entry| entry.node)
    }

    /// A step of a path is a name, then perhaps a unit address and arguments. Only SBus units are told apart.
    fn step(&self, parent: Node, step: &str) -> Option<Node> {
        let step = step.split(':').next()?;
        let (name, unit) =
            step.split_once('@').filter(|_| self.name(parent) == b"sbus").unwrap_or((step, ""));
        let unit = Vec::from_iter(unit.split_terminator(',').flat_map(|cell| hex(cell).to_be_bytes()));
        self.children(parent).find(|&child| {
            Some(&*self.name(child)) == name.split('@').next().map(str::as_bytes)
                && self.property(child, c"reg").unwrap_or_default().starts_with(&unit)
        })
    }
}

impl DeviceTree for Dump {
    fn find(&self, path: &CStr) -> Option<Node> {
        match path.to_str().unwrap().strip_prefix('/') {
            Some(steps) => {
                steps.split_terminator('/').try_fold(self.0[0].node, |node, step| self.step(node, step))
            }
            None => {
                self.find(CStr::from_bytes_with_nul(&self.property(self.find(c"/aliases")?, path)?).unwrap())
            }
        }
    }

    fn parent(&self, node: Node) -> Option<Node> {
        self.0[self.index(node)?].parent
    }

    fn first_child(&self, node: Node) -> Option<Node> {
        self.child_after(node, node)
    }

    fn next_sibling(&self, node: Node) -> Option<Node> {
        self.child_after(self.parent(node)?, node)
    }

    fn property(&self, node: Node, name: &CStr) -> Option<Property> {
        Some(
            self.0[self.index(node)?]
                .properties
                .get(name.to_str().unwrap())?
                .iter()
                .copied()
                .take(1024)
                .collect(),
        )
    }

    /// A dump has no instances, so our own trees have a property for the one that matters.
    fn instance_path(&self, _: u32) -> Option<Property> {
        self.property(self.find(c"/chosen")?, c"path-of-stdout")
    }
}
