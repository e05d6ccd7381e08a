//! A finished game.

use futoshiki_state::dialog::DialogKind;
use futoshiki_state::play::{Finish, Standing};
use futoshiki_state::share::Shared;
use futoshiki_state::{Action, Page, words};
use leptos::prelude::*;

use super::watch;
use crate::components::Button;
use crate::store::Store;

#[component]
pub fn FinishStatus() -> impl IntoView {
    let finish = watch(|page| page.open.finish());
    let is_new_day = Store::get().watch(|state| state.game().is_some_and(|page| page.has_seen_midnight(state.today())));
    move || {
        finish.get().map(|finish| {
            view! {
                <div class="finish">
                    <p class="cheer">"Solved!"</p>
                    <p>{finish.replay.unwrap_or(finish.first).to_string()}</p>
                    <p class="quiet">{praise(finish)}</p>
                    <p class="live" hidden=move || !is_new_day.get()>
                        "A new day! "<a href=Page::Daily.route().to_string()>"Play today's puzzle"</a>
                    </p>
                </div>
            }
        })
    }
}

fn praise(Finish { first, replay, standing }: Finish) -> String {
    match standing {
        _ if replay.is_some() => format!("Your first finish is the one that counts: {first}"),
        Standing::Alone => String::new(),
        Standing::BestSeconds(best) if first.hints == 0 && first.seconds == best => {
            "That is your best time at this size and level.".to_owned()
        }
        Standing::BestSeconds(best) => format!("Your best without hints is {}.", words::duration(best)),
        Standing::Streak(days) => format!("That makes {days} days in a row."),
    }
}

#[component]
pub fn FinishButtons(is_daily: bool) -> impl IntoView {
    let buttons = if is_daily {
        view! {
            <a class="button" href=Page::Play.route().to_string()>"Play another"</a>
            <Button action=Action::Share(Shared::DailyResult) class="button primary">"Share result"</Button>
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
