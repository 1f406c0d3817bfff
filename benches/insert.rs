//! Times the insert solver.

fn main() {}
