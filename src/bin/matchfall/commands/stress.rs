//! `matchfall stress`

use anyhow::{Result, bail};

use crate::Status;

/// Find an input that breaks a contest solution
#[derive(clap::Args)]
pub struct Stress;

impl Stress {
    pub fn run(self) -> Result<Status> {
        bail!("stress is not available yet")
    }
}
