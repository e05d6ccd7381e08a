//! A number over its label.

use leptos::prelude::*;

#[component]
pub fn Figure(value: String, #[prop(into)] label: String) -> impl IntoView {
    view! {
        <div class="figure">
            <p class="value">{value}</p>
            <p class="quiet">{label}</p>
        </div>
    }
}
