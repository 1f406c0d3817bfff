//! The paint for each color of a palette.

use crate::text::Palette;

/// A paint that reads on light and dark backgrounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Hue {
    /// Its everyday name.
    pub name: &'static str,
    /// Its value in CSS.
    pub css: &'static str,
    /// The nearest of a terminal's 256 colors.
    #[serde(skip)]
    pub(super) ansi: u8,
}

const fn hue(name: &'static str, css: &'static str, ansi: u8) -> Hue {
    Hue { name, css, ansi }
}

/// The most distinct come first.
const HUES: [Hue; 16] = [
    hue("red", "#f2605a", 203),
    hue("blue", "#4d9bf5", 33),
    hue("yellow", "#f5c842", 178),
    hue("green", "#4cc274", 35),
    hue("purple", "#ad7ff0", 135),
    hue("orange", "#f7963b", 208),
    hue("cyan", "#48d0dc", 38),
    hue("pink", "#f79ac6", 211),
    hue("brown", "#b58a63", 137),
    hue("lime", "#b4d94a", 112),
    hue("gray", "#a0a8b3", 246),
    hue("magenta", "#e060d0", 170),
    hue("teal", "#35a89c", 30),
    hue("white", "#e8e8e8", 250),
    hue("indigo", "#8088f0", 63),
    hue("black", "#7a7f87", 242),
];

/// The paint for each of a palette's colors.
///
/// If every name is a paint's name or initial (`red blue`, `RGBY`), that is the paint it gets.
pub fn hues(palette: &Palette) -> Vec<Hue> {
    let named = palette.colors().map(|color| Hue::named(palette.name(color)));
    let in_order = || HUES.into_iter().cycle().take(palette.len()).collect();
    named.collect::<Option<_>>().unwrap_or_else(in_order)
}

impl Hue {
    /// The paint with this name or initial, in either letter case.
    pub fn named(name: &str) -> Option<Self> {
        let is_initial = |hue: &Hue| name.len() == 1 && hue.name[..1].eq_ignore_ascii_case(name);
        HUES.into_iter().find(|hue| hue.name.eq_ignore_ascii_case(name) || is_initial(hue))
    }
}
