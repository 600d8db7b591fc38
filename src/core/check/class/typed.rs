//! What a student typed into a course system's box, without the page that the system puts round it.

use crate::core::read;

/// Tags after which a new line begins.
const BREAKS: [&str; 9] = ["br", "/p", "/div", "/tr", "/li", "/pre", "/h2", "/h3", "/table"];
/// Tags whose content is the system's own: Canvas puts the assignment's title in an `h1`.
const HIDDEN: [&str; 4] = ["head", "style", "script", "h1"];

/// The text as a browser would show it, but with every space kept.
pub fn from_html(html: &str) -> String {
    if !html.contains("</") && !html.contains("<br") {
        return html.to_owned();
    }
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    let (mut hidden_by, mut is_preformatted) = (None, false);
    for (tag, after) in pieces.map(|piece| piece.split_once('>').unwrap_or(("", piece))) {
        let name = tag.trim_end_matches('/').split_whitespace().next().unwrap_or_default().to_lowercase();
        hidden_by = hidden_by.or(HIDDEN.into_iter().find(|&hidden| hidden == name));
        hidden_by.take_if(|hidden| name.strip_prefix('/') == Some(hidden));
        is_preformatted = name == "pre" || is_preformatted && name != "/pre";
        if hidden_by.is_none() {
            text.push_str(if BREAKS.contains(&&*name) {
                "\n"
            } else if name == "/td" {
                " "
            } else {
                ""
            });
            text.push_str(if is_preformatted { after } else { after.trim_matches(['\r', '\n']) });
        }
    }
    html_escape::decode_html_entities(&text).replace('\u{a0}', " ")
}

/// The name and the username on a receipt's first line: `Name: Ada Lovelace (ada)`.
pub fn signatory(receipt: &str) -> Option<(&str, &str)> {
    let (_, who) = read::lines(receipt).next()?.split_once([':', '：'])?;
    let (name, username) = who.trim().strip_suffix(')')?.rsplit_once('(')?;
    Some((name.trim(), username))
}

/// What is under `Submission Field:`, in any language: the first heading, which comments and files then follow.
pub fn from_receipt(receipt: &str) -> String {
    let lines: Vec<&str> = read::lines(receipt).collect();
    let is_heading =
        |&at: &usize| lines[at - 1].trim().is_empty() && lines[at].trim_end().ends_with([':', '：']);
    match (1..lines.len()).filter(is_heading).collect::<Vec<_>>()[..] {
        [field, .., end, _] | [field, end] => from_html(&lines[field + 1..end].join("\n")),
        [field] => from_html(&lines[field + 1..].join("\n")),
        [] => String::new(),
    }
}
