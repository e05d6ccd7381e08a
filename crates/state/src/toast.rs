//! The messages that show for a few seconds, over whatever is on the screen.

use futoshiki::GenerateError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Toast {
    NotMade(GenerateError),
    /// A second import was begun before the first had ended.
    WaitForImport,
    /// A grid has been added, and any more will push the oldest out.
    RecentIsFull,
    DownloadRefused,
    LinkCopied,
    ResultCopied,
    PuzzleCopied,
    ReportCopied,
}
