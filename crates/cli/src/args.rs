//! The command line's arguments.
//!
//! What each one means is in [`help`](crate::help), which takes its words from the catalogue. Clap would show a doc
//! comment on these types as help, so they have none.

use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use futoshiki::{Date, DateError, Level, Size};
use futoshiki_messages::message;

use crate::help;
use crate::output::words;

#[derive(Parser)]
#[command(name = "futoshiki", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

impl Args {
    /// The process's arguments. If they are wrong or ask for help, this prints the error or the help, and exits.
    pub fn from_process() -> Self {
        // Wording the help would slow every start, so it is added only once clap has something to print.
        Self::try_parse().unwrap_or_else(|_| {
            let matches = help::describe(Self::command()).get_matches();
            Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    Solve(InputArgs),
    Steps(InputArgs),
    Diagnose(InputArgs),
    Read {
        file: PathBuf,
        #[arg(long)]
        json: bool,
    },
    Generate {
        #[arg(long, default_value = "5", value_parser = parse_size)]
        size: Size,
        #[arg(long, default_value = "easy", value_parser = parse_level)]
        level: Level,
        #[arg(long)]
        seed: Option<u64>,
        #[arg(long, default_value_t = 1)]
        count: u64,
        #[command(flatten)]
        format: FormatArgs,
    },
    Daily {
        #[arg(value_parser = parse_date)]
        date: Date,
        #[command(flatten)]
        format: FormatArgs,
    },
}

#[derive(clap::Args)]
pub struct InputArgs {
    pub file: PathBuf,
    #[arg(long)]
    pub lines: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct FormatArgs {
    #[arg(long)]
    json: bool,
    #[arg(long)]
    id: bool,
}

/// How a generated puzzle is printed.
#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleFormat {
    Drawing,
    GameId,
    Json,
}

impl FormatArgs {
    pub fn chosen(&self) -> PuzzleFormat {
        match self {
            Self { json: true, .. } => PuzzleFormat::Json,
            Self { id: true, .. } => PuzzleFormat::GameId,
            _ => PuzzleFormat::Drawing,
        }
    }
}

/// The smallest size can be solved, but not generated.
fn parse_size(text: &str) -> Result<Size, String> {
    let size = text.parse().ok().and_then(|side| Size::new(side).ok());
    size.filter(|&size| size > Size::MIN).ok_or_else(|| words(&message!("cli-bad-size")))
}

fn parse_level(text: &str) -> Result<Level, String> {
    Level::from_id(text).ok_or_else(|| words(&message!("level-unknown")))
}

fn parse_date(text: &str) -> Result<Date, String> {
    text.parse().map_err(|error: DateError| words(&error.message()))
}
