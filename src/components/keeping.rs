//! Where a person's games are kept, and how not to lose them.

use leptos::prelude::*;

use crate::browser::device;

#[component]
pub fn KeepingAdvice() -> impl IntoView {
    let on_an_iphone =
        "Adding Futoshiki to your Home Screen? It starts empty there. Export from Settings first, then import in it.";
    device::is_safari_tab().then(|| view! { <p class="warning">{on_an_iphone}</p> })
}
