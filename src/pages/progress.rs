//! The Progress page.

use futoshiki_state::progress::{KindProgress, PastGame, Progress};
use futoshiki_state::words::{self, counted};
use futoshiki_state::{Action, Page, Screen};
use leptos::prelude::*;

use crate::components::{Button, Figure, KeepingAdvice, Toolbar};
use crate::store::Store;

#[component]
pub fn ProgressPage() -> impl IntoView {
    let progress = Store::get().watch(|state| {
        if let Screen::Progress(progress) = &state.screen { progress.clone() } else { Progress::default() }
    });
    let games = move || {
        let Progress { solved, streak, longest_streak, kinds, past } = progress.get();
        let has_more = past.len() < solved;
        view! {
            <div class="figures">
                <Figure value=solved.to_string() label="Solved" />
                <Figure value=streak.to_string() label="Daily streak" />
                <Figure value=longest_streak.to_string() label="Longest" />
            </div>
            <KeepingAdvice />
            <section hidden={solved > 0}>
                <p>"Finish a puzzle, and your times and past games will be here."</p>
                <a class="button primary" href=Page::Daily.route().to_string()>"Play today's puzzle"</a>
            </section>
            <section hidden=solved == 0>
                <h2>"Times"</h2>
                <div class="list">{kinds.into_iter().map(|progress| view! { <KindRow progress /> }).collect_view()}</div>
                <p class="quiet">"Best times are without hints. A line follows your latest times, and lower is quicker."</p>
            </section>
            <section hidden=solved == 0>
                <h2>"Past games"</h2>
                <div class="list">{past.into_iter().map(|game| view! { <PastRow game /> }).collect_view()}</div>
                {has_more.then(|| view! { <Button action=Action::ShowMoreGames>"Show more"</Button> })}
            </section>
        }
    };
    view! {
        <div class="article">
            <Toolbar title="Your progress" />
            {games}
        </div>
    }
}

#[component]
fn KindRow(progress: KindProgress) -> impl IntoView {
    let KindProgress { kind, solved, times, trend } = progress;
    view! {
        <div class="item">
            <span>{kind.to_string()}<span class="quiet">{format!("{solved} solved")}</span></span>
            <Trend seconds=trend />
            <Figure value=times.best.map_or("–".to_owned(), words::duration) label="Best" />
            <Figure value=words::duration(times.typical) label="Typical" />
        </div>
    }
}

#[component]
fn Trend(seconds: Vec<u32>) -> impl IntoView {
    let (longest, last) = (seconds.iter().copied().fold(1, u32::max), seconds.len().saturating_sub(1).max(1));
    let point = |(index, &time): (usize, &u32)| {
        format!("{},{} ", index * 100 / last, 30 - u64::from(time) * 30 / u64::from(longest))
    };
    let points: String = seconds.iter().enumerate().map(point).collect();
    let latest: Vec<String> = seconds.iter().rev().take(5).map(|&time| words::duration(time)).collect();
    view! {
        <svg class="trend" viewBox="-2 -2 104 34" role="img" aria-label=format!("Latest times: {}", latest.join(", "))>
            <polyline points=points />
        </svg>
    }
}

#[component]
fn PastRow(game: PastGame) -> impl IntoView {
    let PastGame { route, record, daily } = game;
    let when =
        daily.map_or_else(|| words::long_date(record.on), |date| format!("Daily for {}", words::long_date(date)));
    view! {
        <a class="item" href=route.to_string()>
            <span>{record.kind().to_string()}<span class="quiet">{when}</span></span>
            <span>{words::duration(record.seconds)}<span class="quiet">{counted(record.hints as usize, "hint")}</span></span>
        </a>
    }
}
