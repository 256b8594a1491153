//! Joins the native compiler to the runtime.

mod hooks;

use crate::options::Options;

pub struct Native;

impl Native {
    pub fn new(_options: &Options) -> Native {
        Native
    }
}
