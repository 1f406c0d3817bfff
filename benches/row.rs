//! Times the row solver.

fn main() {}
