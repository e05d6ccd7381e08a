//! A finished game.

use futoshiki::{Date, Technique};
use futoshiki_state::dialog::DialogKind;
use futoshiki_state::play::{Finish, Times, Week};
use futoshiki_state::share::ShareKind;
use futoshiki_state::words::{self, WEEKDAYS};
use futoshiki_state::{Action, AppState, Page};
use leptos::prelude::*;

use super::watch;
use crate::components::Button;
use crate::store::Store;

#[component]
pub fn FinishStatus() -> impl IntoView {
    let finish = watch(|page| page.open.finish().cloned());
    let hardest = watch(|page| page.hardest.flatten());
    let lesson = |technique: Technique| view! { "Hardest idea: "<a href=Page::Learn.at(&technique.id()).to_string()>{technique.to_string()}</a> };
    move || {
        finish.get().map(|finish| {
            view! {
                <div class="finish">
                    <p class="cheer">"Solved!"</p>
                    <p class="subhead">{finish.replay.unwrap_or(finish.first).to_string()}</p>
                    <p class="quiet">{against_own(&finish)}</p>
                    <p class="quiet">{move || hardest.get().map(lesson)}</p>
                    {finish.week.map(|week| view! { <WeekStrip week /> })}
                </div>
            }
        })
    }
}

fn against_own(Finish { first, replay, usual, .. }: &Finish) -> String {
    match *usual {
        _ if replay.is_some() => format!("Your first finish is the one that counts: {first}"),
        None => "Your first at this size and level.".to_owned(),
        Some(Times { best, .. }) if first.hints == 0 && best.is_none_or(|best| first.seconds < best) => {
            format!(
                "A new best{}.",
                best.map(|best| format!(", by {}", words::duration(best - first.seconds))).unwrap_or_default()
            )
        }
        Some(Times { best, typical }) => {
            let best = best.map(|best| format!(", and your best is {}", words::duration(best))).unwrap_or_default();
            format!("You usually take {}{best}.", words::duration(typical))
        }
    }
}

#[component]
fn WeekStrip(week: Week) -> impl IntoView {
    let store = Store::get();
    let today = store.peek(AppState::today);
    let is_new_day = store.watch(|state| state.game().is_some_and(|page| page.has_seen_midnight(state.today())));
    let day = |(date, is_solved): (Date, bool)| {
        let name = WEEKDAYS[date.weekday() as usize];
        let (class, progress) = if is_solved { ("day solved", ", solved") } else { ("day", "") };
        let label = format!("{name} {}{progress}", words::long_date(date));
        view! { <Button action=Action::Go(Page::Daily.at(&date)) class label enabled={date <= today}>{name}</Button> }
    };
    let streak = week.streak.map(|days| format!("That makes {days} days in a row. "));
    let is_todays = store.peek(|state| state.game().and_then(|page| page.open.id.date())) == Some(today);
    let tomorrow = today
        .plus_days(1)
        .filter(|_| is_todays)
        .map(futoshiki::daily_kind)
        .map(|(size, level)| format!("Tomorrow's daily is a {size} {level}."));
    let mending = week.mending.map(|(missed, days)| {
        view! { <a href=Page::Daily.at(&missed).to_string()>{format!("Solve {} for a streak of {days}", words::short_date(missed))}</a> }
    });
    view! {
        <div class="days">{week.days.into_iter().map(day).collect_view()}</div>
        <p class="quiet" hidden=is_new_day>{streak}{tomorrow}</p>
        <p class="quiet" hidden=move || !is_new_day.get()>"A new day! "<a href=Page::Daily.route().to_string()>"Play today's puzzle"</a></p>
        <p class="quiet">{mending}</p>
    }
}

#[component]
pub fn FinishButtons(is_daily: bool) -> impl IntoView {
    let buttons = if is_daily {
        view! {
            <a class="button" href=Page::Play.route().to_string()>"Play another"</a>
            <Button action=Action::Share(ShareKind::DailyResult) class="button primary">"Share result"</Button>
        }
        .into_any()
    } else {
        view! {
            <Button action=Action::Open(DialogKind::NewPuzzle)>"Size and level"</Button>
            <Button action=Action::NewPuzzle class="button primary">"Next puzzle"</Button>
        }
        .into_any()
    };
    view! { <div class="actions">{buttons}</div> }
}
