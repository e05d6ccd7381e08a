//! A finished game.

use futoshiki::{Date, Technique};
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::play::{Finish, Record, Times, Week};
use futoshiki_state::share::ShareKind;
use futoshiki_state::{Action, AppState, Page};
use leptos::prelude::*;

use super::watch_game;
use crate::components::Button;
use crate::dates;
use crate::handle::AppHandle;
use crate::words::{say, t};

#[component]
pub fn FinishStatus() -> impl IntoView {
    let (finish, today) = (watch_game(|screen| screen.open.finish().cloned()), AppHandle::get().watch(AppState::today));
    let hardest = watch_game(|screen| screen.hardest_technique());
    let lesson = |technique: Technique| view! { {t!("finish-hardest")}" "<a href=Page::Learn.at(&technique.id()).to_string()>{say(&technique.name())}</a> };
    move || {
        finish.get().map(|finish| {
            view! {
                <div class="finish">
                    <p class="cheer">{t!("finish-solved")}</p>
                    <p class="subhead">{describe(finish.replay.unwrap_or(finish.first))}</p>
                    <p class="quiet">{against_own(&finish)}</p>
                    <p class="quiet">{move || hardest.get().map(lesson)}</p>
                    {finish.week.map(|week| view! { <WeekStrip week today=today.get() /> })}
                </div>
            }
        })
    }
}

fn describe(record: Record) -> String {
    t!("finish-record", kind = record.kind().name(), time = dates::duration(record.seconds), hints = record.hints)
}

/// How the finish stands among the person's other games of its kind.
fn against_own(Finish { first, replay, usual, .. }: &Finish) -> String {
    let time = dates::duration;
    match *usual {
        _ if replay.is_some() => {
            t!("finish-replayed", kind = first.kind().name(), time = time(first.seconds), hints = first.hints)
        }
        None => t!("finish-first-of-kind"),
        Some(Times { best: None, .. }) if first.hints == 0 => t!("finish-first-best"),
        Some(Times { best: Some(best), .. }) if first.hints == 0 && first.seconds < best => {
            t!("finish-new-best", margin = time(best - first.seconds))
        }
        Some(Times { best: Some(best), typical }) => {
            t!("finish-usual-and-best", typical = time(typical), best = time(best))
        }
        Some(Times { best: None, typical }) => t!("finish-usual", typical = time(typical)),
    }
}

#[component]
fn WeekStrip(week: Week, today: Date) -> impl IntoView {
    let app = AppHandle::get();
    let is_new_day = watch_game(|screen| screen.has_newer_daily);
    let day = |(date, is_solved): (Date, bool)| {
        let (name, written) = (dates::weekday(date), dates::long(date));
        let (class, label) = if is_solved {
            ("day solved", t!("finish-day-solved", weekday = name.clone(), date = written))
        } else {
            ("day", t!("finish-day", weekday = name.clone(), date = written))
        };
        view! { <Button action=Action::Go(Page::Daily.at(&date)) class label enabled={date <= today}>{name}</Button> }
    };
    let streak = week.streak.map(|days| t!("finish-streak", days));
    let is_todays = app.peek(|state| state.game().and_then(|screen| screen.open.id.date())) == Some(today);
    let tomorrow = today
        .plus_days(1)
        .filter(|_| is_todays)
        .map(futoshiki::daily_kind)
        .map(|(size, level)| t!("finish-tomorrow", side = size.get(), level = level.name()));
    let missed_day = week.missed_day.map(|(missed, days)| {
        view! { <a href=Page::Daily.at(&missed).to_string()>{t!("finish-missed-day", date = dates::short(missed), days)}</a> }
    });
    view! {
        <div class="days">{week.days.into_iter().map(day).collect_view()}</div>
        <p class="quiet">{streak}" "{tomorrow}</p>
        <p class="quiet" hidden=move || !is_new_day.get()>{t!("finish-new-day")}" "<a href=Page::Daily.route().to_string()>{t!("play-today")}</a></p>
        <p class="quiet">{missed_day}</p>
    }
}

#[component]
pub fn FinishButtons(is_daily: bool) -> impl IntoView {
    let buttons = if is_daily {
        view! {
            <a class="button" href=Page::Play.route().to_string()>{t!("finish-play-another")}</a>
            <Button action=Action::Share(ShareKind::DailyResult) class="button primary">{t!("finish-share")}</Button>
        }
        .into_any()
    } else {
        view! {
            <Button action=Action::Open(DialogKind::NewPuzzle)>{t!("finish-size-and-level")}</Button>
            <Button action=Action::NewPuzzle class="button primary">{t!("finish-next-puzzle")}</Button>
        }
        .into_any()
    };
    view! { <div class="actions">{buttons}</div> }
}
