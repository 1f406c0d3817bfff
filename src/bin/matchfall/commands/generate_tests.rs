//! `matchfall gen tests`

use anyhow::{Result, bail};

use crate::Status;

/// Write a contest problem's test set
#[derive(clap::Args)]
pub struct Tests;

impl Tests {
    pub fn run(self) -> Result<Status> {
        bail!("gen tests is not available yet")
    }
}
