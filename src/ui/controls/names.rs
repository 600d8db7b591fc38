//! A box for a list of names.

use leptos::prelude::*;

use super::{Alert, TextBox};
use crate::core::latin::Names;
use crate::ui::address::Params;

/// The names in a link's parameter.
pub fn read_names(params: &Params, key: &str) -> Option<Names> {
    let mut names = params.link.list(key)?;
    // A program that escapes the whole value escapes the commas too.
    if let [whole] = &names[..] {
        names = whole.split(',').map(str::to_owned).collect();
    }
    Names::new(&names).inspect_err(|bad| params.complain(&format!("In “{key}”: {bad}"))).ok()
}

/// `names` keeps the last good list. If they are optional, an empty box is none.
#[component]
pub fn NamesBox(
    label: &'static str,
    placeholder: &'static str,
    names: RwSignal<Option<Names>>,
    #[prop(optional)] is_optional: bool,
) -> impl IntoView {
    let text = RwSignal::new(names.get_untracked().map(|names| names.get().join("\n")).unwrap_or_default());
    let refusal = RwSignal::new(None);
    let on_input = Callback::new(move |typed: String| {
        let parsed =
            if is_optional && typed.trim().is_empty() { Ok(None) } else { Names::parse(&typed).map(Some) };
        refusal.set(parsed.map(|parsed| names.set(parsed)).err().map(|bad| bad.to_string()));
        text.set(typed);
    });
    view! { <TextBox label rows=4 placeholder text on_input /> <Alert message=refusal /> }
}
