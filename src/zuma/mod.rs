//! Zuma: shots into a row.
