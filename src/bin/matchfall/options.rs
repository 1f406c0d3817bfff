//! The options that several commands share, so that they mean the same in each.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use matchfall::draw::{Detail, Drawing};
use matchfall::text::Row;
use matchfall::{Budget, Rules, Scoring};
use serde::Serialize;

use crate::output;

/// How answers are printed.
#[derive(Args, Clone, Copy)]
pub struct Format {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Draw every step in full
    #[arg(long, conflicts_with = "json")]
    steps: bool,
}

impl Format {
    fn detail(self) -> Detail {
        if self.steps { Detail::Full } else { Detail::Abridged }
    }

    /// Appends an answer in the form that was asked for.
    pub fn push(
        self,
        buffer: &mut Vec<u8>,
        json: &impl Serialize,
        draw: impl FnOnce(Detail) -> Drawing,
    ) {
        if self.json {
            output::push_json(buffer, json);
        } else {
            buffer.extend(draw(self.detail()).text(output::ink()).bytes());
        }
    }
}

#[derive(Args, Clone, Copy)]
pub struct RuleOptions {
    /// How groups and the end of the game score [default: samegame, or a Tatham board's own]
    #[arg(long, value_name = "NAME", value_parser = one_of(&Scoring::NAMED, Scoring::name))]
    rules: Option<Scoring>,
    /// The fewest blocks that a click may take [default: 2, or 1 for blocks]
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    min_group: Option<NonZeroUsize>,
}

impl RuleOptions {
    /// The rules asked for, or else those that the puzzle brings.
    pub fn over(self, brought: Scoring) -> Rules {
        let rules = Rules::new(self.rules.unwrap_or(brought));
        self.min_group.map_or(rules, |min_group| rules.with_min_group(min_group.get()))
    }
}

/// What the machine may spend.
#[derive(Args, Clone, Copy)]
pub struct Resources {
    /// The threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The memory that one puzzle's tables may take, such as 500MB
    #[arg(long, value_name = "SIZE", default_value = "1GiB", value_parser = parse_memory)]
    memory: usize,
}

impl Resources {
    pub fn threads(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }

    /// The budget of a solver that has one thread.
    pub fn budget(self) -> Budget<'static> {
        Budget { memory: self.memory, ..Budget::default() }
    }
}

/// When a search stops.
#[derive(Args, Clone, Copy)]
pub struct Effort {
    /// The wall time for each puzzle, such as 10s or 300ms [default: 3s]
    #[arg(long, value_parser = parse_time)]
    time: Option<Duration>,
    /// Stop after this many positions instead, for the same answer on every run
    #[arg(long, value_name = "N", value_parser = parse_count)]
    work: Option<u64>,
}

impl Effort {
    pub fn limit(self, budget: Budget<'_>) -> Budget<'_> {
        let default_time = self.work.is_none().then_some(Budget::DEFAULT_TIME);
        Budget { time: self.time.or(default_time), work: self.work, ..budget }
    }
}

#[derive(Args, Clone, Copy)]
pub struct Seed {
    /// The seed of the random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Seed {
    pub fn get(self) -> u64 {
        self.seed
    }
}

/// The rules and the limits of a search on a board.
#[derive(Args, Clone, Copy)]
pub struct Search {
    #[command(flatten)]
    pub rules: RuleOptions,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    resources: Resources,
}

impl Search {
    pub fn budget(self) -> Budget<'static> {
        let budget = self.effort.limit(self.resources.budget());
        Budget { threads: self.resources.threads(), seed: self.seed.get(), ..budget }
    }
}

/// Parses one of some named values, and lists the names in the help.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T> {
    let values = values.to_vec();
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(move |given| {
        values.iter().copied().find(|&value| name(value) == given).ok_or("no such name")
    })
}

/// A bare number is seconds.
pub fn parse_time(text: &str) -> Result<Duration, String> {
    const LONGEST: Duration = Duration::from_secs(365 * 24 * 60 * 60);
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = seconds.or_else(|| humantime::parse_duration(text).ok());
    time.filter(|time| *time <= LONGEST)
        .ok_or_else(|| "write a time up to a year, such as 10s, 300ms or 2m".to_owned())
}

fn parse_memory(text: &str) -> Result<usize, String> {
    match parse_size::parse_size(text) {
        Ok(bytes) if bytes >= 1_000_000 => Ok(usize::try_from(bytes).unwrap_or(usize::MAX)),
        _ => Err("write a size of at least 1MB with its unit, such as 500MB or 2GiB".to_owned()),
    }
}

fn parse_positive(text: &str) -> Result<NonZeroUsize, String> {
    text.parse().map_err(|_| "write a whole number from 1".to_owned())
}

fn parse_count(text: &str) -> Result<u64, String> {
    parse_size::parse_size(text).map_err(|_| "write a number such as 50000, 20M or 1e9".to_owned())
}

/// Checks a list of colors at once. Each row reads it again, into its own palette.
pub fn parse_colors(text: &str) -> Result<String, String> {
    text.parse::<Row>()
        .map(|_| text.to_owned())
        .map_err(|error| format!("column {}: {}", error.column, error.cause))
}
