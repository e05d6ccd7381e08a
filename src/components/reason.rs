//! A hint's reasons, in order, each of which can be shown on the board.

use futoshiki::{Hint, Position, Scene, Step};
use leptos::prelude::*;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::button::{self, Button};
use super::icon;
use super::picture::Picture;
use crate::browser;
use crate::reactive::State;
use crate::route::Page;

fn scenes(hint: &Hint) -> impl Iterator<Item = (usize, &Step, &Scene)> {
    hint.steps.iter().enumerate().flat_map(|(index, step)| step.scenes.iter().map(move |scene| (index, step, scene)))
}

/// The board for one of the hint's scenes, or for its outcome. `draw` pictures a position.
pub fn picture(start: &Position, hint: &Hint, scene: Option<usize>, draw: &dyn Fn(&Position) -> Picture) -> Picture {
    let Some((index, step, scene)) = scene.and_then(|scene| scenes(hint).nth(scene)).or_else(|| scenes(hint).last())
    else {
        return draw(start);
    };
    let mut before = start.clone();
    hint.steps[..index].iter().for_each(|step| step.apply(&mut before));
    let mut picture = draw(&before);
    picture.show_step(&before, step, scene);
    picture
}

/// `label` says which hint this is, and `shown` which scene is on the board.
pub fn reasons(label: String, hint: &Hint, shown: State<Option<usize>>) -> AnyView {
    let count = scenes(hint).count();
    let show = move |index: usize| {
        shown.set(Some(index));
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        let item = browser::find(&format!(".stage .reasons li:nth-child({})", index + 1));
        item.iter().for_each(|item| item.scroll_into_view_with_scroll_into_view_options(&options));
    };
    let mut techniques = Vec::new();
    for step in &hint.steps {
        if !techniques.contains(&step.technique) {
            techniques.push(step.technique);
        }
    }
    let links = techniques
        .iter()
        .map(|technique| button::link(&technique.to_string(), Page::Learn.link_to(&technique.id()), "technique"));
    let mut header = vec![view! { <strong>{label}</strong> }.into_any(), button::row("techniques", links.collect())];
    if count > 1 {
        let back = Button::new("Previous reason", move || show(shown.get_untracked().unwrap_or(0).saturating_sub(1)));
        let forward = Button::new("Next reason", move || show(shown.get_untracked().map_or(0, |index| index + 1)));
        header.push(back.icon_only(icon::PREVIOUS).enabled(move || shown.get() > Some(0)).view());
        header.push(forward.icon_only(icon::NEXT).enabled(move || shown.get() < Some(count - 1)).view());
    }
    vec![button::row("reason-header", header), list(hint, shown)].into_any()
}

/// Just the sentences.
pub fn list(hint: &Hint, shown: State<Option<usize>>) -> AnyView {
    let count = scenes(hint).count();
    let item = |(index, (_, _, scene)): (usize, (usize, &Step, &Scene))| {
        let text = if count > 1 {
            Button::new(&scene.text, move || shown.set(Some(index)))
                .class("reason")
                .pressed(move || shown.get() == Some(index))
                .view()
        } else {
            scene.text.clone().into_any()
        };
        view! { <li>{text}</li> }
    };
    view! { <ol class="reasons">{scenes(hint).enumerate().map(item).collect::<Vec<_>>()}</ol> }.into_any()
}
