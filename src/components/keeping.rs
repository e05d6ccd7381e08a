//! Where a person's games are kept, and how not to lose them.

use futoshiki_state::{Action, AppState};
use leptos::prelude::*;

use super::Button;
use crate::browser::device::{self, SafariTab};
use crate::handle::AppHandle;
use crate::words::t;

#[component]
pub fn KeepingAdvice() -> impl IntoView {
    advice().map(|advice| view! { <p class="warning">{advice}</p> })
}

/// The same advice, given once and unasked.
#[component]
pub fn KeepingBanner() -> impl IntoView {
    let (advice, is_needed) = (advice()?, AppHandle::get().watch(AppState::needs_keeping_advice));
    Some(view! {
        <div class="banner" role="alert" hidden=move || !is_needed.get()>
            <p>{move || is_needed.get().then(|| advice.clone())}</p>
            <Button action=Action::DismissKeepingAdvice>{t!("ok")}</Button>
        </div>
    })
}

fn advice() -> Option<String> {
    Some(match device::safari_tab()? {
        SafariTab::OnPhoneOrTablet => t!("storage-safari-phone"),
        SafariTab::OnMac => t!("storage-safari-mac"),
    })
}
