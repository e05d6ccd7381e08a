//! Trains and measures the picture reader. docs/photos.md describes the method.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use futoshiki::Size;
use futoshiki_scan_lab::{DataSplit, Materials, Trial, bench, fetch, train};

const LAB: &str = env!("CARGO_MANIFEST_DIR");

/// Train and measure the picture reader, on pictures that are made up from a seed.
#[derive(Parser)]
enum LabCommand {
    /// Train both networks, and replace the reader's weights
    Train {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value_t = 30_000)]
        pictures: usize,
    },
    /// Read pictures in fonts and handwriting that training never saw
    Accuracy {
        #[arg(long, default_value_t = 2)]
        seed: u64,
        /// How many pictures of each size
        #[arg(long, default_value_t = 300)]
        pictures: usize,
    },
    /// Time the reading of 12-megapixel photos, on Linux
    Speed {
        #[arg(long, default_value_t = 3)]
        seed: u64,
    },
    /// Save a simulated picture as PNG or JPEG, and print its game id
    Draw {
        file: PathBuf,
        #[arg(long, default_value_t = 4)]
        seed: u64,
        #[arg(long, default_value_t = 5)]
        size: usize,
        /// Draw a 12-megapixel photo of a whole page
        #[arg(long)]
        page: bool,
    },
}

fn main() -> ExitCode {
    if let Err(error) = run(LabCommand::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(command: LabCommand) -> Result<(), Box<dyn Error>> {
    match command {
        LabCommand::Train { seed, pictures } => {
            train::train(&fetched()?, &Path::new(LAB).join("../scan/weights"), pictures, seed)?
        }
        LabCommand::Accuracy { seed, pictures } => {
            bench::accuracy(&Materials::load(&fetched()?, DataSplit::Testing)?, pictures, seed)
        }
        LabCommand::Speed { seed } => bench::speed(&Materials::built_in(), seed)?,
        LabCommand::Draw { file, seed, size, page } => {
            let draw = if page { Trial::whole_page } else { Trial::random };
            let trial = draw(Size::new(size)?, &Materials::built_in(), seed);
            trial.shot.image.save(file)?;
            println!("{}", trial.truth.puzzle());
        }
    }
    Ok(())
}

/// The folder of fonts and handwriting, after downloading whatever it lacked.
fn fetched() -> Result<PathBuf, Box<dyn Error>> {
    let folder = Path::new(LAB).join("../../target/scan-materials");
    fetch(&folder)?;
    Ok(folder)
}
