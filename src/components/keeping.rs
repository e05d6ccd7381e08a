//! Where a person's games are kept, and how not to lose them.

use leptos::prelude::*;

use crate::browser::device;
use crate::words::t;

#[component]
pub fn KeepingAdvice() -> impl IntoView {
    device::is_safari_tab().then(|| view! { <p class="warning">{t!("storage-home-screen")}</p> })
}
