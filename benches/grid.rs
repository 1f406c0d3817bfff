//! Times the grid solver.

fn main() {}
