//! One-dimensional Clickomania.
