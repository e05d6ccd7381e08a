//! The calendar of past dailies, with streaks and best times.

use futoshiki::Date;
use futoshiki_state::dialog::{Calendar, Dialog};
use futoshiki_state::play::{DailyHistory, Day};
use futoshiki_state::{Action, AppState, Page};
use leptos::prelude::*;

use crate::components::{Button, Figure, Icon, Keyed};
use crate::dates;
use crate::handle::AppHandle;
use crate::words::t;

fn calendar(state: &AppState) -> Option<&Calendar> {
    if let Some(Dialog::Calendar(calendar)) = &state.dialog { Some(calendar) } else { None }
}

#[component]
pub fn CalendarDialog() -> impl IntoView {
    let app = AppHandle::get();
    let records = app.watch(|state| Some((state.today(), calendar(state)?.history.clone())));
    let month = app.watch(|state| calendar(state).map(|calendar| calendar.month));
    let has_next = app.watch(|state| calendar(state).is_some_and(|calendar| calendar.has_next_month(state.today())));
    let days = move || month.get().zip(records.get()).map(|(first, (_, history))| view! { <Days first history /> });
    view! {
        {move || records.get().map(|(today, history)| view! { <Streaks today history /> })}
        <div class="month">
            <Button action=Action::PreviousMonth class="button square" icon=Icon::Previous label=t!("calendar-previous") />
            <h3 aria-live="polite">{move || month.get().map(dates::month)}</h3>
            <Button action=Action::NextMonth class="button square" icon=Icon::Next label=t!("calendar-next") enabled=has_next />
        </div>
        <Keyed by=Memo::new(move |_| (month.get(), records.get()))>{days()}</Keyed>
        <p class="subhead">{t!("calendar-best-times")}</p>
        {move || records.get().map(|(_, history)| view! { <BestTimes history /> })}
    }
}

#[component]
fn Streaks(today: Date, history: DailyHistory) -> impl IntoView {
    view! {
        <div class="figures">
            <Figure value=history.streak(today).len().to_string() label=t!("calendar-streak") />
            <Figure value=history.longest_streak().to_string() label=t!("calendar-longest") />
            <Figure value=history.solved().count().to_string() label=t!("calendar-solved") />
        </div>
    }
}

#[component]
fn BestTimes(history: DailyHistory) -> impl IntoView {
    let best = |(weekday, label): (u32, String)| {
        view! { <Figure value=history.best_seconds(weekday).map_or_else(|| t!("no-time"), dates::duration) label /> }
    };
    view! { <div class="figures small">{(0..).zip(dates::weekdays()).map(best).collect_view()}</div> }
}

#[component]
fn Days(first: Date, history: DailyHistory) -> impl IntoView {
    let dates = (0..31).filter_map(|days| first.plus_days(days)).filter(|date| date.month() == first.month());
    view! {
        <div class="days">
            {dates::weekdays().map(|name| view! { <p class="quiet">{name}</p> }).collect_view()}
            {(0..first.weekday()).map(|_| view! { <p></p> }).collect_view()}
            {dates.map(|date| view! { <DayButton date day=history.day(date) /> }).collect_view()}
        </div>
    }
}

#[component]
fn DayButton(date: Date, day: Option<Day>) -> impl IntoView {
    let (today, open) =
        AppHandle::get().peek(|state| (state.today(), state.game().and_then(|page| page.open.id.date())));
    let (written, which) = (dates::long(date), if date == today { "today" } else { "other" });
    let (class, label) = match day {
        Some(Day::Solved(record)) => (
            "day solved",
            t!("calendar-day-solved", date = written, day = which, time = dates::duration(record.seconds)),
        ),
        Some(Day::Started) => ("day started", t!("calendar-day-started", date = written, day = which)),
        None => ("day", t!("calendar-day", date = written, day = which)),
    };
    view! {
        <span class:today=date == today>
            <Button action=Action::Go(Page::Daily.at(&date)) class label enabled={date <= today || day.is_some()} pressed=open == Some(date)>
                {date.day().to_string()}
            </Button>
        </span>
    }
}
