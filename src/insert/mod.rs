//! The best single insertion before a cascade.
