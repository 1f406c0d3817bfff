//! Rendering a drawing as a picture. Every tile bears its name, so color is never the only cue.

use html_escape::encode_text;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::drawing::{Mark, Panel, Part, Strip, Tile};
use super::{Drawing, Hue, hues};
use crate::grid::Cell;

/// The side of a tile and the height of a line of text, in pixels.
const STEP: usize = 22;
/// The width of a character of the monospaced font, rounded up.
const CHARACTER: usize = 8;
/// Boards stand side by side until they pass this width.
const PAGE_WIDTH: usize = 1200;
const INK: &str = "#1d2129";

impl Drawing {
    /// The drawing as a standalone SVG document.
    pub fn svg(&self) -> String {
        let labels = self.parts.iter().filter_map(|part| match part {
            Part::Strip(strip) => Some(strip.label.width() + 2),
            _ => None,
        });
        let mut canvas = Canvas {
            drawing: self,
            hues: hues(&self.palette),
            tags: tags(self),
            label_width: labels.max().unwrap_or(0) * CHARACTER,
            body: String::new(),
            right: 0,
        };
        canvas.text(STEP, STEP / 2, &self.verdict);
        let mut top = 2 * STEP;
        if canvas.is_abbreviated() {
            canvas.legend(top);
            top += 2 * STEP;
        }
        for parts in self.parts.chunk_by(|a, b| matches!((a, b), (Part::Panel(_), Part::Panel(_))))
        {
            let (mut left, mut bottom) = (STEP, top);
            for part in parts {
                if left > PAGE_WIDTH {
                    (left, top) = (STEP, bottom);
                }
                let (width, height) = match part {
                    Part::Strip(strip) => (canvas.strip(top, strip), STEP + 4),
                    Part::Note(note) => (canvas.text(left, top, note), STEP),
                    Part::Panel(panel) => canvas.panel(left, top, panel),
                };
                left += width;
                bottom = bottom.max(top + height);
            }
            top = bottom;
        }
        let (width, height) = (canvas.right + STEP, top + STEP / 2);
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' font-family='monospace' font-size='13' fill='{INK}'>\n\
             <title>{}</title>\n<rect width='100%' height='100%' fill='#fff'/>\n{}</svg>\n",
            encode_text(&self.verdict),
            canvas.body,
        )
    }
}

/// What each color's tiles say: its name if all are short, and otherwise its number from 1.
fn tags(drawing: &Drawing) -> Vec<String> {
    let names = drawing.palette.colors().map(|color| drawing.palette.name(color));
    if names.clone().all(|name| name.graphemes(true).count() <= 2) {
        names.map(str::to_owned).collect()
    } else {
        (1..=drawing.palette.len()).map(|number| number.to_string()).collect()
    }
}

struct Canvas<'a> {
    drawing: &'a Drawing,
    hues: Vec<Hue>,
    tags: Vec<String>,
    label_width: usize,
    body: String,
    right: usize,
}

impl Canvas<'_> {
    fn is_abbreviated(&self) -> bool {
        let palette = &self.drawing.palette;
        palette.colors().zip(&self.tags).any(|(color, tag)| palette.name(color) != tag)
    }

    fn legend(&mut self, top: usize) {
        let mut left = STEP;
        for color in self.drawing.palette.colors() {
            self.tile(left, top, Tile { color, mark: Mark::Plain });
            left += STEP + 4;
            left += self.text(left, top, self.drawing.palette.name(color)) + STEP / 2;
        }
    }

    /// Writes a line of text and returns its width.
    fn text(&mut self, left: usize, top: usize, text: &str) -> usize {
        let (baseline, escaped) = (top + 15, encode_text(text));
        self.body +=
            &format!("<text x='{left}' y='{baseline}' xml:space='preserve'>{escaped}</text>\n");
        self.right = self.right.max(left + text.width() * CHARACTER);
        text.width() * CHARACTER
    }

    fn centered(&mut self, left: usize, top: usize, text: &str, style: &str) {
        let (x, y, text) = (left + STEP / 2, top + 15, encode_text(text));
        self.body += &format!("<text x='{x}' y='{y}' text-anchor='middle'{style}>{text}</text>\n");
        self.right = self.right.max(left + STEP);
    }

    /// A vanishing block is a ringed disc, and a new one has a dashed outline.
    fn tile(&mut self, left: usize, top: usize, tile: Tile) {
        let color = usize::from(tile.color);
        let (x, y, side) = (left + 1, top + 1, STEP - 2);
        let fill = self.hues.get(color).map_or("none", |hue| hue.css);
        let shape = match tile.mark {
            Mark::Plain => "rx='3'".to_owned(),
            Mark::New => format!("rx='3' stroke='{INK}' stroke-width='2' stroke-dasharray='3 2'"),
            Mark::Vanishing => format!("rx='10' stroke='{INK}' stroke-width='2.5'"),
        };
        self.body += &format!(
            "<rect x='{x}' y='{y}' width='{side}' height='{side}' fill='{fill}' {shape}/>"
        );
        let tag = self.tags.get(color).cloned().unwrap_or_default();
        self.centered(left, top, &tag, "");
    }

    fn strip(&mut self, top: usize, strip: &Strip) -> usize {
        self.text(STEP, top, &strip.label);
        let mut left = STEP + self.label_width;
        if strip.hidden_before > 0 {
            left += self.text(left, top, &format!("{}… ", strip.hidden_before));
        }
        for &tile in &strip.tiles {
            self.tile(left, top, tile);
            left += STEP;
        }
        if strip.hidden_after > 0 {
            left += self.text(left, top, &format!(" …{}", strip.hidden_after));
        } else if strip.tiles.is_empty() {
            left += self.text(left, top, "nothing");
        }
        left
    }

    /// Draws a board under its caption, and returns the width and height that it takes.
    fn panel(&mut self, left: usize, top: usize, panel: &Panel) -> (usize, usize) {
        const NUMBER: &str = " font-size='9' fill='#667'";
        let (width, height) = (panel.board.width(), panel.board.height());
        let caption_width = self.text(left, top, &panel.caption);
        let (x, y) = (left + STEP, top + 2 * STEP);
        let (across, down) = (width * STEP, height * STEP);
        self.body +=
            &format!("<rect x='{x}' y='{y}' width='{across}' height='{down}' fill='#f0f1f4'/>\n");
        for col in 0..width {
            self.centered(x + col * STEP, y - STEP, &col.to_string(), NUMBER);
        }
        for row in 0..height {
            self.centered(left, y + row * STEP, &row.to_string(), NUMBER);
            for col in 0..width {
                if let Some(tile) = panel.tile(Cell { row, col }) {
                    self.tile(x + col * STEP, y + row * STEP, tile);
                }
            }
        }
        // Captions differ in length, and boards should still line up in columns.
        ((across + STEP).max(caption_width).max(36 * CHARACTER) + STEP, down + 3 * STEP)
    }
}
