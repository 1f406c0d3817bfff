//! Reading Zuma shots.

use super::error::Refusal;
use super::tokens;
use super::{InputError, NamedShot, Row, counted, json, quoted};
use crate::zuma::{Game, Shot};

/// Reads shots at `row`, whose palette gains any new color, and checks that each can be played.
///
/// A shot is an index and a color: `1B`, `1:B`, `1,B` or `1 B`. A first line with only the number
/// of shots may precede them. The JSON of a Zuma answer works too.
///
/// # Errors
///
/// If a shot is malformed or aimed past the end of the row. The error names the shot.
pub fn read_shots(text: &str, row: &mut Row) -> Result<Vec<Shot>, InputError> {
    let mut reader = Reader { game: Game::new(&row.blocks), row, shots: Vec::new() };
    if text.contains("\"at\"") || tokens::trim(text).starts_with('{') {
        for shot in json::read_moves::<NamedShot>(text, "shots", r#"{"at":3,"color":"B"}"#)? {
            let unplaced = |(_, cause)| InputError::at(text, text, cause);
            reader.shoot(shot.at, &shot.color, "").map_err(unplaced)?;
        }
    } else {
        reader.read(text).map_err(|(part, cause)| InputError::at(text, part, cause))?;
    }
    Ok(reader.shots)
}

struct Reader<'r> {
    row: &'r mut Row,
    game: Game,
    shots: Vec<Shot>,
}

impl Reader<'_> {
    fn read<'a>(&mut self, text: &'a str) -> Result<(), Refusal<'a>> {
        let first_line = tokens::lines(text).map(tokens::trim).find(|line| !tokens::is_blank(line));
        let count = first_line.and_then(|line| Some((line, line.parse::<usize>().ok()?)));
        let mut words = tokens::move_words(text).skip(count.iter().len());
        let letters_only = !self.row.blocks.is_empty() && !self.row.palette.has_words();
        while let Some(word) = words.next() {
            let digits = word.bytes().take_while(u8::is_ascii_digit).count();
            let color =
                Some(&word[digits..]).filter(|rest| !rest.is_empty()).or_else(|| words.next());
            let malformed = |what: String| {
                let number = self.shots.len() + 1;
                Err((word, format!("shot {number}: {what}; write an index and a color, as in 3:B")))
            };
            match (word[..digits].parse(), color) {
                (Err(_), _) => return malformed(format!("{} is not an index", quoted(word))),
                (Ok(_), None) => return malformed(format!("{} has no color", quoted(word))),
                (Ok(_), Some(color)) if letters_only && !tokens::is_one_character(color) => {
                    return malformed(format!("{} is not one color", quoted(color)));
                }
                (Ok(at), Some(color)) => self.shoot(at, color, word)?,
            }
        }
        match count {
            Some((line, count)) if count != self.shots.len() => {
                let found = counted(self.shots.len(), "shot");
                Err((line, format!("the count is {count}, but the list has {found}")))
            }
            _ => Ok(()),
        }
    }

    fn shoot<'a>(&mut self, at: usize, name: &'a str, word: &'a str) -> Result<(), Refusal<'a>> {
        let number = self.shots.len() + 1;
        let named = |(part, cause)| (part, format!("shot {number}: {cause}"));
        let shot = Shot { at, color: self.row.palette.intern(name).map_err(named)? };
        self.game.shoot(shot).map_err(|illegal| named((word, illegal.to_string())))?;
        self.shots.push(shot);
        Ok(())
    }
}
