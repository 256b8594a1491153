//! The file system's store, run on the disk thread.

use sunbeam_platform::Errno;
use sunbeam_ramfs::store::{Reply, Request, Store};
use sunbeam_store::DiskStore;

use super::thread::Job;

pub struct Threaded {
    /// While a job has the store, this is a copy to go on with should the job panic.
    store: DiskStore,
    job: Option<Job<(DiskStore, Result<Reply, Errno>)>>,
}

impl From<DiskStore> for Threaded {
    fn from(store: DiskStore) -> Threaded {
        Threaded { store, job: None }
    }
}

impl Store for Threaded {
    fn start(&mut self, request: Request) {
        let spare = self.store.unopened();
        let mut store = core::mem::replace(&mut self.store, spare);
        self.job = Some(Job::start(move || {
            let reply = store.serve(request);
            (store, reply)
        }));
    }

    fn take_reply(&mut self) -> Option<Result<Reply, Errno>> {
        let outcome = self.job.take_if(|job| job.has_ended())?.finish();
        Some(outcome.or(Err(Errno::Io)).and_then(|(store, reply)| {
            self.store = store;
            reply
        }))
    }

    fn wait(&mut self) {
        self.job.iter().for_each(Job::wait);
    }
}
