//! Writing a judge's input and its answers, from cases that we made.

use std::fmt::Write;

use anyhow::Result;
use matchfall::Color;
use matchfall::zuma::Game;

use super::{Case, Cases, Output, Problem, Puzzle, Shape, Solvers};

/// The expected output for some cases.
pub struct Answers {
    pub text: Vec<u8>,
    /// Where each case's part of the text ends.
    pub ends: Vec<usize>,
}

impl Problem {
    /// How many colors a row of `length` blocks may draw from. Numbers go from 1 to the length.
    pub fn colors(&self, length: usize) -> Color {
        (if self.alphabet.is_empty() { length.max(1) } else { self.alphabet.len() }) as Color
    }

    /// A color as the input spells it.
    pub fn color_name(&self, color: Color) -> String {
        let letter = self.alphabet.get(color.into()..=color.into());
        letter.map_or_else(|| (color + 1).to_string(), str::to_owned)
    }

    /// Whether the judge could pose this case.
    pub fn allows(&self, Case { blocks, min_group, shots, .. }: &Case) -> bool {
        let (limit, colors) = (*self.length.end(), self.colors(blocks.len()));
        let can_be_shot = || {
            !blocks.array_windows().any(|[a, b, c]| a == b && b == c)
                && shots.len() <= limit
                && shots.iter().all(|shot| shot.color < colors)
                && Game::new(blocks).shoot_all(shots).is_ok()
        };
        self.length.contains(&blocks.len())
            && blocks.iter().all(|&color| color < colors)
            && (self.shape != Shape::LettersAndGroup || (1..=limit).contains(min_group))
            && (self.puzzle != Puzzle::Zuma || can_be_shot())
    }

    /// The input that poses these cases.
    pub fn write(&self, cases: &[Case]) -> String {
        let mut text = String::new();
        self.write_to(&mut text, cases).expect("a string takes any text");
        text
    }

    fn write_to(&self, text: &mut String, cases: &[Case]) -> std::fmt::Result {
        if let Cases::Counted(_) = self.cases {
            writeln!(text, "{}", cases.len())?;
        }
        let letter = |color: Color| char::from(self.alphabet.as_bytes()[usize::from(color)]);
        for Case { blocks, min_group, shots, .. } in cases {
            if self.shape == Shape::Numbers {
                let names: Vec<_> = blocks.iter().map(|&color| self.color_name(color)).collect();
                writeln!(text, "{}\n{}", blocks.len(), names.join(" "))?;
                continue;
            }
            text.extend(blocks.iter().copied().map(letter).chain(['\n']));
            if self.shape == Shape::LettersAndGroup {
                writeln!(text, "{min_group}")?;
            } else if let Shape::LettersAndShots { .. } = self.shape {
                writeln!(text, "{}", shots.len())?;
                for shot in shots {
                    writeln!(text, "{} {}", shot.at, letter(shot.color))?;
                }
            }
        }
        Ok(())
    }

    /// The output that the judge expects for [`Problem::write`].
    pub fn answers(&self, cases: &[Case]) -> Result<Answers> {
        let mut answers = Answers { text: Vec::new(), ends: Vec::new() };
        let mut solvers = Solvers::default();
        for (case, number) in cases.iter().zip(1..) {
            let mut sink = |bytes: &[u8]| {
                answers.text.extend_from_slice(bytes);
                Ok(())
            };
            let mut output = Output { bytes: Vec::new(), sink: &mut sink };
            (self.answer)(&Case { number, ..case.clone() }, &mut solvers, &mut output)?;
            output.flush()?;
            answers.ends.push(answers.text.len());
        }
        Ok(answers)
    }
}
