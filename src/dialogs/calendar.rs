//! The calendar of past dailies, with streaks and best times.

use futoshiki::Date;
use futoshiki_state::dialog::Dialog;
use futoshiki_state::play::{DailyHistory, Day};
use futoshiki_state::words::{self, WEEKDAYS};
use futoshiki_state::{Action, AppState, Page};
use leptos::prelude::*;

use crate::components::{Button, Figure, Icon, Keyed};
use crate::store::Store;

fn calendar(state: &AppState) -> Option<&futoshiki_state::dialog::Calendar> {
    if let Some(Dialog::Calendar(calendar)) = &state.dialog { Some(calendar) } else { None }
}

#[component]
pub fn Calendar() -> impl IntoView {
    let store = Store::get();
    let (today, history) = store.peek(|state| Some((state.today(), calendar(state)?.history.clone())))?;
    let name = |month: Date| format!("{} {}", words::month(month), month.year());
    let month_name = store.watch(move |state| calendar(state).map(|calendar| name(calendar.month)).unwrap_or_default());
    let is_past =
        store.watch(move |state| calendar(state).is_some_and(|calendar| calendar.month < today.first_of_month()));
    let best = |(weekday, label): (u32, &'static str)| {
        view! { <Figure value=history.best_seconds(weekday).map_or("–".to_owned(), words::duration) label /> }
    };
    let best_times = (0..).zip(WEEKDAYS).map(best).collect_view();
    Some(view! {
        <div class="figures">
            <Figure value=history.streak(today).len().to_string() label="Streak" />
            <Figure value=history.longest_streak().to_string() label="Longest" />
            <Figure value=history.solved().count().to_string() label="Solved" />
        </div>
        <div class="month">
            <Button action=Action::PreviousMonth class="button square" icon=Icon::Previous label="Previous month" />
            <h3 aria-live="polite">{month_name}</h3>
            <Button action=Action::NextMonth class="button square" icon=Icon::Next label="Next month" enabled=is_past />
        </div>
        <Keyed by=month_name>
            {store.peek(|state| calendar(state).map(|calendar| view! { <Days first=calendar.month history=calendar.history.clone() /> }))}
        </Keyed>
        <p class="subhead">"Best times without hints"</p>
        <div class="figures small">{best_times}</div>
    })
}

#[component]
fn Days(first: Date, history: DailyHistory) -> impl IntoView {
    let dates = (0..31).filter_map(|days| first.plus_days(days)).filter(|date| date.month() == first.month());
    view! {
        <div class="days">
            {WEEKDAYS.into_iter().map(|name| view! { <p class="quiet">{name}</p> }).collect_view()}
            {(0..first.weekday()).map(|_| view! { <p></p> }).collect_view()}
            {dates.map(|date| view! { <DayButton date day=history.day(date) /> }).collect_view()}
        </div>
    }
}

#[component]
fn DayButton(date: Date, day: Option<Day>) -> impl IntoView {
    let (today, open) = Store::get().peek(|state| (state.today(), state.game().and_then(|page| page.open.id.date())));
    let (class, progress) = match day {
        Some(Day::Solved(record)) => ("day solved", format!(", solved in {}", words::duration(record.seconds))),
        Some(Day::Started) => ("day started", ", started".to_owned()),
        None => ("day", String::new()),
    };
    let label = format!("{}{}{progress}", words::long_date(date), if date == today { ", today" } else { "" });
    view! {
        <span class:today=date == today>
            <Button action=Action::Go(Page::Daily.at(&date)) class label enabled={date <= today || day.is_some()} pressed=open == Some(date)>
                {date.day().to_string()}
            </Button>
        </span>
    }
}
