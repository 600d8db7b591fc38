//! Light or dark. Until someone chooses, the page follows the system.

use leptos::prelude::*;

use super::Icon;
use crate::present::play::Storage;
use crate::ui::browser::LocalStore;

/// `site/theme.js` reads this before the first paint.
const KEY: &str = "quadrille.v1.theme";

fn switch_theme() {
    let Some(root) = document().document_element() else { return };
    let is_dark = root.get_attribute("data-theme").map_or_else(is_system_dark, |theme| theme == "dark");
    let theme = if is_dark { "light" } else { "dark" };
    root.set_attribute("data-theme", theme).ok();
    LocalStore.save(KEY, theme);
}

fn is_system_dark() -> bool {
    window().match_media("(prefers-color-scheme: dark)").ok().flatten().is_some_and(|dark| dark.matches())
}

#[component]
pub fn ThemeButton() -> impl IntoView {
    view! {
        <Icon
            label="Switch theme"
            shape="M8 .5a7.5 7.5 0 1 0 0 15a7.5 7.5 0 0 0 0-15zm0 1.4v12.2a6.1 6.1 0 0 1 0-12.2z"
            on_press=switch_theme
        />
    }
}
