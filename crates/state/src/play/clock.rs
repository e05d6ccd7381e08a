//! A game's clock. It reads the time and counts no ticks, so neither lag nor a second window changes its pace.

use super::saved::Session;

/// A running page reads the clock every second. After a longer gap than this it was frozen, or the device was asleep.
const LONGEST_GAP_MILLISECONDS: u64 = 30_000;

#[derive(Default)]
pub(super) struct Clock {
    /// The id of the try that it is timing.
    session: Option<u32>,
    milliseconds: u64,
    /// The moment at which it was last read. None while it is stopped.
    last_read: Option<u64>,
}

impl Clock {
    /// The seconds that the try has taken by now.
    pub fn read(&mut self, session: &Session, now: u64) -> u32 {
        if let Some(last_read) = &mut self.last_read {
            let gap = now.saturating_sub(std::mem::replace(last_read, now));
            self.milliseconds += if gap <= LONGEST_GAP_MILLISECONDS { gap } else { 0 };
        }
        // Two windows that both run are up to a second apart. Catching up with that each time would gain time.
        let is_behind = session.seconds > self.seconds().saturating_add(1);
        if self.session.replace(session.id) != Some(session.id) || is_behind {
            self.milliseconds = u64::from(session.seconds) * 1000;
        }
        self.seconds().max(session.seconds)
    }

    /// Starts or stops the clock.
    pub fn run(&mut self, session: &Session, now: u64, is_running: bool) {
        self.read(session, now);
        self.last_read = is_running.then_some(now);
    }

    fn seconds(&self) -> u32 {
        (self.milliseconds / 1000).try_into().unwrap_or(u32::MAX)
    }
}
