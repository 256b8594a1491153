//! Other nodes' pids and references, as values that belong to no heap.

use sunbeam_term::build::Build;
use sunbeam_term::{Heap, OrBadarg, Result, Term, node};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RemotePid {
    pub node: Term,
    creation: u32,
    number: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RemoteReference {
    node: Term,
    creation: u32,
    parts: [u32; 5],
    length: u8,
}

impl RemotePid {
    /// `None` for a pid of this node too, even of an earlier incarnation.
    #[inline]
    pub fn new(pid: Term) -> Option<RemotePid> {
        let pid = pid.as_external_pid().filter(|pid| pid.node != node::name())?;
        Some(RemotePid { node: pid.node, creation: pid.creation, number: *pid.number.first()? })
    }

    /// A node speaks only for its own processes.
    pub fn on(node: Term, pid: Term) -> Result<RemotePid> {
        RemotePid::new(pid).filter(|pid| pid.node == node).or_badarg()
    }
}

impl RemoteReference {
    pub fn new(reference: Term) -> Result<RemoteReference> {
        let external = reference.as_external_reference().or_badarg()?;
        let parts = core::array::from_fn(|index| external.number.get(index).map_or(0, |&part| part as u32));
        let length = external.number.len().min(parts.len()) as u8;
        Ok(RemoteReference { node: external.node, creation: external.creation, parts, length })
    }
}

impl Build for RemotePid {
    fn build(self, heap: &mut Heap) -> Result {
        heap.external_pid(self.node, self.creation, self.number)
    }
}

impl Build for RemoteReference {
    fn build(self, heap: &mut Heap) -> Result {
        heap.external_reference(self.node, self.creation, &self.parts[..self.length.into()])
    }
}

/// The node of a pid, port or reference.
#[inline]
pub fn node_of(identifier: Term) -> Option<Term> {
    if identifier.as_pid().is_some() || identifier.as_port().is_some() || identifier.as_reference().is_some()
    {
        return Some(node::name());
    }
    let external = identifier.as_external_pid().or(identifier.as_external_port());
    Some(external.or(identifier.as_external_reference())?.node)
}

/// The other node on which a pid, an alias or `{Name, Node}` lies.
pub fn remote_node(destination: Term) -> Option<Term> {
    let node = match destination.as_array() {
        Some([name, node]) => (name.is_atom() && node.is_atom()).then_some(node),
        None => destination.as_external_pid().or(destination.as_external_reference()).map(|it| it.node),
    };
    node.filter(|&node| node != node::name())
}
