//! Puzzles and answers as text, in the forms that people type and save.

mod answers;
mod clicks;
mod dealt;
mod error;
mod grid;
mod json;
mod palette;
mod row;
mod shots;
mod tokens;
mod wording;

pub use answers::{NamedInsertion, NamedShot, NamedZumaAnswer, ZumaReplay};
pub use clicks::{read_grid_clicks, read_row_clicks};
pub use dealt::{GridLevel, RowLevel};
pub use error::InputError;
pub use grid::{BOARD_SEPARATOR, Grid, is_tatham_id, read_grids};
pub use palette::Palette;
pub(crate) use palette::colors_spanned;
pub use row::Row;
pub use shots::read_shots;
pub use tokens::{is_blank, unreadable};
pub use wording::{counted, quoted};
