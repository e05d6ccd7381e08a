//! The `futoshiki` command: arguments in, text or JSON out.

mod args;
mod failure;
mod help;
mod input;
mod json;
mod loaded;
mod output;
mod picture;
mod plain;
mod steps;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use futoshiki::{Level, Puzzle};
use futoshiki_messages::{Message, message};

use args::{Args, Command, InputArgs, PuzzleFormat};
use failure::{BAD_INPUT, Failure};
use loaded::LoadedPuzzle;
use output::{Out, report, words};

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let outcome = run(Args::from_process().command, &mut out).and_then(|code| {
        out.flush()?;
        Ok(code)
    });
    match outcome {
        Ok(code) => return code,
        // A closed pipe means that the next program, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => report(&error.to_string()),
        Err(Failure::Refused(reason)) => report(&words(&reason)),
    }
    ExitCode::from(BAD_INPUT)
}

fn run(command: Command, out: &mut Out) -> Result<ExitCode, Failure> {
    match command {
        Command::Solve(input) => {
            answer_each(&input, out, |loaded| futoshiki::solve(&loaded.puzzle), json::verdict, plain::verdict)
        }
        Command::Steps(input) => answer_each(&input, out, steps::explain, steps::print_json, steps::print_plain),
        Command::Diagnose(input) => answer_each(&input, out, LoadedPuzzle::diagnose, json::diagnosis, plain::diagnosis),
        Command::Read { file, json } => {
            let scan = input::read_picture(&file)?;
            if json { picture::print_json(out, &scan) } else { picture::print_plain(out, &scan) }?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Generate { size, level, seed, count, format } => {
            let (first_seed, format) = (seed.map_or_else(random_seed, Ok)?, format.chosen());
            for index in 0..count {
                if index > 0 && format == PuzzleFormat::Drawing {
                    writeln!(out)?;
                }
                let seed = first_seed.wrapping_add(index);
                let title =
                    message!("cli-generated-title", side = size.get(), level = level.name(), seed = seed.to_string());
                print_generated(out, &futoshiki::generate(size, level, seed)?, level, &title, format)?;
            }
            Ok(ExitCode::SUCCESS)
        }
        Command::Daily { date, format } => {
            let (size, level) = futoshiki::daily_kind(date);
            let title = message!("cli-daily-title", side = size.get(), level = level.name(), date = date.to_string());
            print_generated(out, &futoshiki::daily(date)?, level, &title, format.chosen())?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// Prints one command's answer about one puzzle.
type PrintAnswer<T> = fn(&mut Out, &LoadedPuzzle, &T) -> io::Result<()>;

/// Works out an answer for each puzzle in the input, and prints it in the form that was asked for.
fn answer_each<T>(
    input: &InputArgs,
    out: &mut Out,
    work_out: fn(&LoadedPuzzle) -> T,
    print_json: PrintAnswer<T>,
    print_plain: PrintAnswer<T>,
) -> Result<ExitCode, Failure> {
    input::for_each_puzzle(input, out, |out, loaded| {
        let answer = work_out(loaded);
        if input.json {
            return print_json(out, loaded, &answer);
        }
        print_plain(out, loaded, &answer)?;
        if input.lines { writeln!(out) } else { Ok(()) }
    })
}

/// The seed has only 32 bits, so that it is short enough to type again.
fn random_seed() -> Result<u64, Message> {
    getrandom::u32().map(u64::from).map_err(|error| message!("cli-no-random-seed", reason = error.to_string()))
}

fn print_generated(
    out: &mut Out,
    puzzle: &Puzzle,
    level: Level,
    title: &Message,
    format: PuzzleFormat,
) -> io::Result<()> {
    match format {
        PuzzleFormat::Json => json::generated(out, puzzle, level),
        PuzzleFormat::GameId => writeln!(out, "{puzzle}"),
        // The title is a comment, so that the other commands can read the whole output.
        PuzzleFormat::Drawing => write!(out, "# {}\n{}", words(title), plain::draw_clues(puzzle)),
    }
}
