//! Rendering a drawing as lines of text.

use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthStr;

use super::drawing::{Mark, Panel, Part, Strip, Tile};
use super::{Drawing, Hue, hues};
use crate::grid::Cell;

/// Whether text may hold a terminal's color codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    /// Characters only.
    #[default]
    Plain,
    /// The same characters, with ANSI colors.
    Colored,
}

impl Drawing {
    /// The drawing as lines of text. `[AA]` marks blocks that vanish, and `(A)` a new one.
    pub fn text(&self, ink: Ink) -> String {
        let label_width = |part: &Part| match part {
            Part::Strip(strip) => strip.label.width(),
            _ => 0,
        };
        let page = Page {
            drawing: self,
            ink,
            hues: hues(&self.palette),
            label_width: self.parts.iter().map(label_width).max().unwrap_or(0),
            between: if self.palette.has_words() { " " } else { "" },
        };
        let mut text = page.paint(Style::new().bold(), &self.verdict) + "\n";
        for part in &self.parts {
            text += &match part {
                Part::Strip(strip) => page.strip(strip),
                Part::Panel(panel) => page.panel(panel),
                Part::Note(note) => format!("  {note}\n"),
            };
        }
        text
    }
}

struct Page<'a> {
    drawing: &'a Drawing,
    ink: Ink,
    hues: Vec<Hue>,
    label_width: usize,
    between: &'static str,
}

impl Page<'_> {
    fn paint(&self, style: Style, text: &str) -> String {
        match self.ink {
            Ink::Plain => text.to_owned(),
            Ink::Colored => format!("{style}{text}{style:#}"),
        }
    }

    fn faint(&self, text: &str) -> String {
        self.paint(Style::new().dimmed(), text)
    }

    fn paint_tile(&self, tile: Tile, text: &str) -> String {
        let hue = self.hues.get(usize::from(tile.color));
        let style = Style::new().fg_color(hue.map(|hue| Ansi256Color(hue.ansi).into()));
        match tile.mark {
            Mark::Plain => self.paint(style, text),
            Mark::New => self.paint(style.bold().underline(), text),
            Mark::Vanishing => self.paint(style.bold().invert(), text),
        }
    }

    fn strip(&self, strip: &Strip) -> String {
        let mut pieces = Vec::new();
        if strip.hidden_before > 0 {
            pieces.push(self.faint(&format!("{}… ", strip.hidden_before)));
        }
        for run in strip.tiles.chunk_by(Tile::eq) {
            let names = vec![self.drawing.palette.name(run[0].color); run.len()].join(self.between);
            let painted = self.paint_tile(run[0], &names);
            pieces.push(match run[0].mark {
                Mark::Plain => painted,
                Mark::New => format!("({painted})"),
                Mark::Vanishing => format!("[{painted}]"),
            });
        }
        if strip.hidden_after > 0 {
            pieces.push(self.faint(&format!(" …{}", strip.hidden_after)));
        }
        if pieces.is_empty() {
            pieces.push(self.faint("nothing"));
        }
        let label = self.faint(&padded(&strip.label, self.label_width));
        format!("  {label}  {}\n", pieces.join(self.between))
    }

    fn panel(&self, panel: &Panel) -> String {
        let palette = &self.drawing.palette;
        let (width, height) = (panel.board.width(), panel.board.height());
        let widest = palette.colors().map(|color| palette.name(color).width()).max().unwrap_or(1);
        // Two digits fit into a cell together with the gap before it.
        let cell_width = if width > 10 { widest.max(2) } else { widest };
        let numbers: String = (0..width).map(|col| format!(" {col:>cell_width$}")).collect();
        let mut text = String::new();
        if !panel.caption.is_empty() {
            text += &format!("\n  {}\n", panel.caption);
        }
        text += &format!("     {}\n", self.faint(&numbers));
        for row in 0..height {
            text += &self.faint(&format!("  {row:>2} "));
            let mut was_marked = false;
            for col in 0..width {
                let tile = panel.tile(Cell { row, col });
                let marked = tile.is_some_and(|tile| tile.mark == Mark::Vanishing);
                text += match (was_marked, marked) {
                    (false, true) => "[",
                    (true, false) => "]",
                    _ => " ",
                };
                let name = tile.map_or(".", |tile| palette.name(tile.color));
                let name = padded("", cell_width - name.width().min(cell_width)) + name;
                text +=
                    &tile.map_or_else(|| self.faint(&name), |tile| self.paint_tile(tile, &name));
                was_marked = marked;
            }
            text += if was_marked { "]\n" } else { "\n" };
        }
        text
    }
}

/// Pads by what a terminal shows, where `format!` would count characters.
fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}
