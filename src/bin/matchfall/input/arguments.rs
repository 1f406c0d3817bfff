//! Arguments that read as rows, but that were surely meant as something else.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail};
use matchfall::draw::Hue;
use matchfall::text::{Row, quoted};

/// Refuses a file's name, or one row that the shell has split into many.
pub fn check_rows(arguments: &[String]) -> Result<()> {
    check_not_files(arguments)?;
    if arguments.len() > 1 && is_one_split_row(arguments) {
        bail!(
            "these {} arguments look like the blocks of one row; put them in quotes, as in {}, \
             or give separate rows on standard input",
            arguments.len(),
            quoted(&arguments.join(" "))
        );
    }
    Ok(())
}

/// Refuses a file's name where `--file` would read it.
pub fn check_not_files(arguments: &[String]) -> Result<()> {
    match arguments.iter().find(|argument| looks_like_file(argument)) {
        Some(name) => {
            bail!("{} looks like a file's name; to read it, use --file {name}", quoted(name))
        }
        None => Ok(()),
    }
}

pub fn looks_like_file(argument: &str) -> bool {
    let is_name = |part: &str| part.len() > 1 && part.contains(char::is_alphabetic);
    let has_extension = argument.rsplit_once('.').is_some_and(|(stem, extension)| {
        let is_known =
            ["TXT", "CSV"].contains(&extension) || extension.chars().all(char::is_lowercase);
        !stem.is_empty() && (2..=5).contains(&extension.len()) && is_known
    });
    let has_folder = argument.rsplit_once(['/', '\\']).is_some_and(|(_, last)| is_name(last));
    Path::new(argument).is_file() || has_extension || (has_folder && !argument.contains([',', ' ']))
}

fn is_one_split_row(arguments: &[String]) -> bool {
    let all = |test: &dyn Fn(&str) -> bool| arguments.iter().all(|argument| test(argument));
    let is_one_block = |text: &str| text.parse::<Row>().is_ok_and(|row| row.blocks.len() == 1);
    let is_small_number = |text: &str| {
        (1..=3).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_word = |text: &str| {
        text.chars().skip(1).all(char::is_lowercase) && text.contains(|letter| letter > 'f')
    };
    let is_cut =
        |text: &String| text.ends_with([',', ';']) || text.starts_with('[') != text.ends_with(']');
    let repeats = arguments.iter().collect::<HashSet<_>>().len() < arguments.len();
    all(&is_one_block)
        || all(&is_small_number)
        || all(&|text| Hue::named(text).is_some())
        || (repeats && all(&is_word))
        || arguments.iter().any(is_cut)
}
