//! What a drawing shows, apart from how it is rendered.

use crate::Color;
use crate::grid::{Board, Cell};
use crate::text::{Palette, Row, colors_spanned, counted};

/// How much of a long game to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// The first and last steps, and of a long row the part where the step happens.
    #[default]
    Abridged,
    /// Every step, whole.
    Full,
}

impl Detail {
    const FIRST_STEPS: usize = 14;
    const LAST_STEPS: usize = 5;

    /// The steps to leave out of `total`. One line of ellipsis is only worth several steps.
    pub(super) fn skipped(self, total: usize) -> std::ops::Range<usize> {
        if self == Self::Full || total <= Self::FIRST_STEPS + Self::LAST_STEPS + 5 {
            total..total
        } else {
            Self::FIRST_STEPS..total - Self::LAST_STEPS
        }
    }
}

/// A verdict and the pictures that go with it. See [`Drawing::text`] and [`Drawing::svg`].
#[derive(Clone, Debug)]
pub struct Drawing {
    /// The answer in a sentence or two.
    pub verdict: String,
    pub(super) parts: Vec<Part>,
    pub(super) palette: Palette,
    pub(super) detail: Detail,
}

#[derive(Clone, Debug)]
pub(super) enum Part {
    Strip(Strip),
    Panel(Panel),
    Note(String),
}

/// A board at one step.
#[derive(Clone, Debug)]
pub(super) struct Panel {
    pub caption: String,
    pub board: Board,
    pub marked: Vec<Cell>,
}

impl Panel {
    pub(super) fn tile(&self, cell: Cell) -> Option<Tile> {
        let color = self.board.get(cell)?;
        Some(Tile { color, mark: Mark::Vanishing.when(self.marked.contains(&cell)) })
    }
}

/// A row at one step, or a stretch of it.
#[derive(Clone, Debug)]
pub(super) struct Strip {
    pub label: String,
    pub hidden_before: usize,
    pub tiles: Vec<Tile>,
    pub hidden_after: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile {
    pub color: Color,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Plain,
    New,
    Vanishing,
}

impl Mark {
    pub(super) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::Plain }
    }
}

impl Drawing {
    pub(super) fn new(verdict: String, palette: &Palette, detail: Detail) -> Self {
        Self { verdict, parts: Vec::new(), palette: palette.clone(), detail }
    }

    /// Starts the drawing of a row. If it was read as words, the verdict says how it was read.
    pub(super) fn of_row(mut verdict: String, row: &Row, detail: Detail) -> Self {
        if row.separated {
            // The palette may also hold a hand's colors, which come after the row's own.
            let colors = colors_spanned(&row.blocks);
            let (blocks, colors) = (counted(row.blocks.len(), "block"), counted(colors, "color"));
            verdict += &format!(" The row has {blocks} of {colors}.");
        }
        Self::new(verdict, &row.palette, detail)
    }

    /// Adds a row, cut down to the blocks around `focus` if it is long.
    pub(super) fn strip(
        &mut self,
        label: impl Into<String>,
        blocks: &[Color],
        focus: usize,
        mark: impl Fn(usize) -> Mark,
    ) {
        let room = match self.detail {
            Detail::Full => blocks.len(),
            Detail::Abridged if self.palette.has_words() => 16,
            Detail::Abridged => 56,
        };
        let start = focus.saturating_sub(room / 2).min(blocks.len().saturating_sub(room));
        let end = blocks.len().min(start + room);
        self.parts.push(Part::Strip(Strip {
            label: label.into(),
            hidden_before: start,
            tiles: (start..end).map(|at| Tile { color: blocks[at], mark: mark(at) }).collect(),
            hidden_after: blocks.len() - end,
        }));
    }

    /// Adds the row as the game leaves it.
    pub(super) fn last_strip(&mut self, blocks: &[Color]) {
        self.strip("left", blocks, 0, |_| Mark::Plain);
    }

    pub(super) fn note(&mut self, note: String) {
        self.parts.push(Part::Note(note));
    }

    /// Adds a board with some cells marked.
    pub(super) fn board(&mut self, caption: String, board: &Board, marked: Vec<Cell>) {
        self.parts.push(Part::Panel(Panel { caption, board: board.clone(), marked }));
    }

    /// Whether step `step` of `total` is drawn. The first one that is not leaves a note instead.
    pub(super) fn shows(&mut self, step: usize, total: usize, noun: &str) -> bool {
        let skipped = self.detail.skipped(total);
        if step == skipped.start {
            self.note(format!("… {} more {noun}s …", skipped.len()));
        }
        !skipped.contains(&step)
    }
}
