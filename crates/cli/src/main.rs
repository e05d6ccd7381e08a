//! The `futoshiki` command: arguments in, text or JSON out.

mod args;
mod input;
mod json;
mod picture;
mod plain;
mod reading;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use futoshiki::{Level, Position, Puzzle};

use args::{Args, Command, Format, Input};
use reading::Reading;

const BAD_INPUT: u8 = 2;

type Out = BufWriter<io::StdoutLock<'static>>;

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match run(Args::parse().command, &mut out).and_then(|all_read| Ok(out.flush().map(|()| all_read)?)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(BAD_INPUT),
        // The reader, such as `head`, has all that it wants.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            report(error);
            ExitCode::from(BAD_INPUT)
        }
    }
}

/// Unlike `eprintln!`, this survives a closed standard error. The exit code still tells.
fn report(message: impl Display) {
    _ = writeln!(io::stderr(), "futoshiki: {message}");
}

/// Flushes first, so that each warning follows the output before it.
fn warn(out: &mut Out, warnings: &[String]) -> io::Result<()> {
    for warning in warnings {
        out.flush()?;
        report(format_args!("warning: {warning}"));
    }
    Ok(())
}

/// False if some line of a batch could not be read.
fn run(command: Command, out: &mut Out) -> Result<bool, Box<dyn Error>> {
    match command {
        Command::Solve(input) => {
            answer(&input, out, |reading| futoshiki::solve(&reading.puzzle), json::verdict, plain::verdict)
        }
        Command::Steps(input) => answer(
            &input,
            out,
            |reading| futoshiki::walkthrough(&Position::new(reading.puzzle.clone())),
            json::steps,
            plain::steps,
        ),
        Command::Diagnose(input) => answer(&input, out, Reading::diagnose, json::diagnosis, plain::diagnosis),
        Command::Read { file, json } => {
            let scan = input::read_picture(&file)?;
            if json { picture::print_json(out, &scan) } else { picture::print_plain(out, &scan) }?;
            Ok(true)
        }
        Command::Generate { size, level, seed, count, format } => {
            let first = match seed {
                Some(seed) => seed,
                None => getrandom::u32()
                    .map_err(|error| format!("no random seed is to be had ({error}); give --seed"))?
                    .into(),
            };
            for index in 0..count {
                if index > 0 && !format.json && !format.id {
                    writeln!(out)?;
                }
                let seed = first.wrapping_add(index);
                print_made(out, &futoshiki::generate(size, level, seed)?, level, &format!("seed {seed}"), &format)?;
            }
            Ok(true)
        }
        Command::Daily { date, format } => {
            let (_, level) = futoshiki::daily_kind(date);
            print_made(out, &futoshiki::daily(date)?, level, &format!("daily for {date}"), &format)?;
            Ok(true)
        }
    }
}

type Printer<T> = fn(&mut Out, &Reading, &T) -> io::Result<()>;

fn answer<T>(
    input: &Input,
    out: &mut Out,
    work: fn(&Reading) -> T,
    as_json: Printer<T>,
    as_text: Printer<T>,
) -> Result<bool, Box<dyn Error>> {
    input::for_each_puzzle(input, out, |out, reading| {
        let answer = work(reading);
        if input.json {
            return as_json(out, reading, &answer);
        }
        as_text(out, reading, &answer)?;
        if input.lines { writeln!(out) } else { Ok(()) }
    })
}

fn print_made(out: &mut Out, puzzle: &Puzzle, level: Level, origin: &str, format: &Format) -> io::Result<()> {
    match format {
        Format { json: true, .. } => json::made(out, puzzle, level),
        Format { id: true, .. } => writeln!(out, "{puzzle}"),
        _ => plain::made(out, puzzle, level, origin),
    }
}
