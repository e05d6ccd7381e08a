//! The Learn page: the rules, the list of lessons, and how the app works.

use futoshiki::Lesson;
use futoshiki_state::board::BoardLook;
use futoshiki_state::learn::RUN_TO_MASTER;
use futoshiki_state::{Action, Page, Screen};
use leptos::prelude::*;
use web_sys::ScrollLogicalPosition;

use crate::browser::{self, focus};
use crate::components::{Board, Button, Toolbar};
use crate::store::Store;

const SOLVED_EXAMPLE: &str = "3:1,2L,3L,2U,3R,1,3,1,2U";

#[component]
pub fn LearnPage() -> impl IntoView {
    let store = Store::get();
    let anchor = store
        .watch(|state| if let Screen::Learn(Some(anchor)) = &state.screen { anchor.clone() } else { String::new() });
    Effect::new(move || {
        let anchor = anchor.get();
        browser::after_drawing(move || {
            if let Some(heading) = document().get_element_by_id(&anchor) {
                focus::move_to(&format!("[id='{}']", heading.id()));
                browser::scroll_to(&heading, ScrollLogicalPosition::Start);
            }
        });
    });
    let link = |lesson: Lesson| {
        let is_mastered = store.peek(|state| state.mastery.run(lesson.id) == RUN_TO_MASTER);
        view! {
            <a class="item" href=Page::Learn.at(&lesson.id).to_string()>
                <span>{lesson.title}</span>
                <span class="mastered">{is_mastered.then_some("Mastered")}</span>
            </a>
        }
    };
    let contents = futoshiki::lessons().map(link).collect_view();
    view! {
        <div class="article">
            <Toolbar title="How to play" />
            <Rules />
            <Section id="strategy" title="Lessons, easiest first">
                <div class="list">{contents}</div>
            </Section>
            <Articles />
            <div class="actions">
                <Button action=Action::NewPuzzle class="button primary">"Play a fresh puzzle"</Button>
            </div>
        </div>
    }
}

#[component]
fn Section(id: &'static str, title: &'static str, children: Children) -> impl IntoView {
    view! {
        <section>
            <h2 id=id tabindex="-1">{title}</h2>
            {children()}
        </section>
    }
}

#[component]
fn Rules() -> impl IntoView {
    let example = futoshiki::text::read_game_id(SOLVED_EXAMPLE).map(|puzzle| BoardLook::of_clues(&puzzle));
    view! {
        <div class="rules">
            <div>
                <p>
                    "Fill the grid so that each row and each column has every number once: "
                    "1 to 4 in a 4×4, 1 to 5 in a 5×5, and so on."
                </p>
                <p>"Obey the signs. Across or down, a sign points at the smaller number and opens toward the larger."</p>
                <p>"There is one solution, and logic alone reaches it. The name is Japanese for “not equal”."</p>
            </div>
            {example.map(|look| view! { <Board label="A solved puzzle" look /> })}
        </div>
    }
}

#[component]
fn Articles() -> impl IntoView {
    view! {
        <Section id="reveal" title="When logic runs out">
            <p>
                "Our own puzzles never need more than a what-if. One from elsewhere may defeat even a long one. "
                "Then Next step says so, and reveals a number from the solution rather than pretend."
            </p>
        </Section>
        <Section id="entering" title="Entering a printed puzzle">
            <p>
                "On the Solve page, press Photo. Or choose the size, and tap a cell and then a number. For a sign, swipe from the larger "
                "cell to the smaller, tap its gap, or use the sign buttons. The line under the grid says “Complete” "
                "once your copy has one solution. Stuck halfway? Switch to My numbers and add what you have: "
                "Next step checks them, then goes on from there. You can also paste a puzzle as text."
            </p>
        </Section>
        <Section id="solver" title="How the solver works">
            <p>
                "Solve keeps each cell's options, and crosses them off by row, column and sign. When that stalls it "
                "guesses, and learns from each dead end. It goes on after one solution, to prove whether there is a "
                "second. Next step never guesses: it looks for the shortest argument, with the techniques above, "
                "that places a number. All of it runs on your device."
            </p>
        </Section>
        <Section id="relatives" title="Relatives">
            <p>
                "A grid with each number once in every row and column is a Latin square. Skyscrapers and calcudoku "
                "use the same square with other clues: sight lines in one, sums and products in the other."
            </p>
        </Section>
    }
}
