//! The library as a WebAssembly module: each function takes a request in JSON and answers in JSON.
//!
//! `js/api.ts` gives these functions their arguments and types.

mod deal;
mod play;
mod request;
mod solve;

use wasm_bindgen::prelude::*;

/// An answer, or the message of a JavaScript `Error`.
type Result<T> = std::result::Result<T, JsError>;

/// Whether a line is meant as a Tatham game ID, well formed or not.
#[wasm_bindgen]
pub fn is_tatham_id(line: &str) -> bool {
    matchfall::text::is_tatham_id(line)
}
