//! Why a command stopped before it had answered.

use std::io;

use futoshiki::GenerateError;
use futoshiki::text::TextError;
use futoshiki_messages::Message;
use futoshiki_scan::ScanError;

/// The exit code for input that cannot be read. Clap uses the same one for bad arguments.
pub const BAD_INPUT: u8 = 2;

pub enum Failure {
    /// The command cannot do what was asked, for the reason given.
    Refused(Message),
    /// Standard output could not be written.
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(reason: Message) -> Self {
        Self::Refused(reason)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<TextError> for Failure {
    fn from(error: TextError) -> Self {
        Self::Refused(error.message_with_sample())
    }
}

impl From<ScanError> for Failure {
    fn from(error: ScanError) -> Self {
        Self::Refused(error.message())
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        Self::Refused(error.message())
    }
}
