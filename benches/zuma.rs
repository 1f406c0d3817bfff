//! Times the zuma solver.

fn main() {}
