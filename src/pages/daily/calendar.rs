//! The calendar of past dailies, with streaks and best times.

use futoshiki::Date;
use leptos::prelude::*;

use super::diary::Diary;
use crate::app::Shared;
use crate::browser::{clock, location};
use crate::components::button::{self, Button};
use crate::components::dialog::{Dialog, paragraph};
use crate::components::{icon, menu};
use crate::reactive::{State, live};
use crate::route::Page;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

fn month_name(date: Date) -> &'static str {
    MONTHS[date.month() as usize - 1]
}

/// "Fri 25 Dec".
pub fn short_name(date: Date) -> String {
    format!("{} {} {}", WEEKDAYS[date.weekday() as usize], date.day(), &month_name(date)[..3])
}

/// "25 December 2026".
pub fn long_name(date: Date) -> String {
    format!("{} {} {}", date.day(), month_name(date), date.year())
}

pub fn calendar(open: Date, dialog: Dialog) -> AnyView {
    let (today, diary) = (Shared::get().today.get_untracked(), Diary::load());
    let month = State::new(open.first_of_month());
    let turn = move |days: i32| month.update(|month| *month = month.plus_days(days).unwrap_or(*month).first_of_month());
    let header = vec![
        Button::new("Previous month", move || turn(-1)).icon_only(icon::PREVIOUS).view(),
        view! { <h3 aria-live="polite">{move || format!("{} {}", month_name(month.get()), month.get().year())}</h3> }
            .into_any(),
        Button::new("Next month", move || turn(31))
            .icon_only(icon::NEXT)
            .enabled(move || month.get() < today.first_of_month())
            .view(),
    ];
    let figure =
        |value: String, label: &str| button::row("figure", vec![paragraph("value", &value), paragraph("quiet", label)]);
    let totals =
        [(diary.streak(today), "Streak"), (diary.longest_streak(), "Longest"), (diary.solved().count(), "Solved")];
    let best = (0..)
        .zip(WEEKDAYS)
        .map(|(weekday, name)| figure(diary.best_seconds(weekday).map_or("–".to_owned(), clock::duration), name));
    let best = button::row("figures small", best.collect());
    vec![
        button::row("figures", totals.map(|(count, label)| figure(count.to_string(), label)).into()),
        button::row("month", header),
        live(move || days(month.get(), today, &diary, dialog)),
        paragraph("subhead", "Best times without hints"),
        best,
    ]
    .into_any()
}

fn days(first: Date, today: Date, diary: &Diary, dialog: Dialog) -> AnyView {
    let mut boxes: Vec<AnyView> = WEEKDAYS.map(|name| paragraph("quiet", name)).into();
    boxes.extend((0..first.weekday()).map(|_| paragraph("", "")));
    for date in (0..31).filter_map(|days| first.plus_days(days)).filter(|date| date.month() == first.month()) {
        let (class, state) = match diary.day(date) {
            Some(Some(record)) => ("day solved", format!(", solved in {}", clock::duration(record.seconds))),
            Some(None) => ("day started", ", started".to_owned()),
            None if date == today => ("day today", ", today".to_owned()),
            None => ("day", String::new()),
        };
        let open = menu::item(dialog, &date.day().to_string(), move || location::go(&Page::Daily.link_to(&date)));
        boxes.push(open.class(class).named(long_name(date) + &state).enabled(move || date <= today).view());
    }
    button::row("days", boxes)
}
