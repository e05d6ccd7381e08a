//! The command line's arguments, and its help.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use futoshiki::{Date, Level, Size};

/// Solve, explain, diagnose and generate futoshiki puzzles.
#[derive(Parser)]
#[command(name = "futoshiki", version, after_help = "Exits 0 with any verdict, and 2 if input cannot be read.")]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find the solution, or show that there is none or more than one
    Solve(Input),
    /// Explain the puzzle, one number at a time
    Steps(Input),
    /// Find the slip in a puzzle that has no solution, or several
    Diagnose(Input),
    /// Read the puzzle in a photo or screenshot
    Read {
        /// A JPEG, PNG or WebP file, or - for standard input
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Make puzzles that have one solution and exactly the level asked
    Generate {
        /// Cells a side, 4 to 9
        #[arg(long, default_value = "5", value_parser = size)]
        size: Size,
        /// easy, medium, hard or expert
        #[arg(long, default_value = "easy")]
        level: Level,
        /// The same seed gives the same puzzle; further puzzles take the next seeds [default: random]
        #[arg(long)]
        seed: Option<u64>,
        /// How many to make
        #[arg(long, default_value_t = 1)]
        count: u64,
        #[command(flatten)]
        format: Format,
    },
    /// Print a date's daily puzzle
    Daily {
        /// YYYY-MM-DD
        date: Date,
        #[command(flatten)]
        format: Format,
    },
}

#[derive(clap::Args)]
#[command(
    after_help = "A puzzle is a game id (3:0,0L,0L,2,0,0,0,0,0) or a drawing:\n\n  .<.<.\n      v\n  2 . .\n\n  . . ."
)]
pub struct Input {
    /// A file with a puzzle in it, as text or a picture, or - for standard input
    pub file: PathBuf,
    /// Read one puzzle a line; a bad line is reported and skipped
    #[arg(long)]
    pub lines: bool,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Format {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Print one game id a line
    #[arg(long)]
    pub id: bool,
}

fn size(text: &str) -> Result<Size, &'static str> {
    text.parse()
        .ok()
        .and_then(|side| Size::new(side).ok())
        .filter(|&size| size > Size::MIN)
        .ok_or("the sizes are 4 to 9")
}
