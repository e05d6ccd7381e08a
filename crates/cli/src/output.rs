//! The two output streams, and the one place where messages become words.

use std::io::{self, BufWriter, Write};

use futoshiki_messages::{Catalogue, Message, message};

/// Standard output. It is buffered, because a batch prints many short answers.
pub type Out = BufWriter<io::StdoutLock<'static>>;

/// The command line's catalogue. The first call parses it, so a run that prints no sentence never pays for that.
pub fn catalogue() -> &'static Catalogue {
    Catalogue::english()
}

/// The message in the language of the command line.
pub fn words(message: &Message) -> String {
    catalogue().format(message)
}

/// Prints a message on a line of its own.
pub fn say(out: &mut Out, message: &Message) -> io::Result<()> {
    writeln!(out, "{}", words(message))
}

/// Prints to standard error. Unlike `eprintln!`, this does not panic if that is closed.
pub fn report(text: &str) {
    _ = writeln!(io::stderr(), "futoshiki: {text}");
}

/// Prints warnings to standard error. It flushes first, so that each follows the answers that came before it.
pub fn warn(out: &mut Out, warnings: &[Message]) -> io::Result<()> {
    for warning in warnings {
        out.flush()?;
        report(&words(&message!("cli-warning", warning = warning.clone())));
    }
    Ok(())
}
