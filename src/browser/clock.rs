//! The device's time and local date.

use futoshiki::Date;
use futoshiki_state::Moment;

pub fn now() -> Moment {
    let now = js_sys::Date::new_0();
    let today = Date::new(now.get_full_year(), now.get_month() + 1, now.get_date()).unwrap_or(Date::MIN);
    Moment { milliseconds: now.get_time() as u64, today }
}
