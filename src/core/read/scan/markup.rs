//! The notations that say where a table begins and ends, and that have escapes of their own.

use super::{APART, Row, ScannedLine, latex};
use crate::core::read::field::Field;

type MarkupCells = Vec<Vec<Field>>;

/// The rows of the table that begins on the first of these lines, and how many lines it has.
pub(super) fn table<'a>(lines: &[ScannedLine]) -> Option<(usize, Vec<Row<'a>>)> {
    let first = lines[0].text.trim_start();
    let through = |end: &str| {
        let last = lines.iter().position(|line| line.text.to_ascii_lowercase().contains(end));
        last.map_or(lines.len(), |last| last + 1)
    };
    let all = |is_part: fn(&str) -> bool| lines.iter().take_while(|line| is_part(line.text)).count();
    let (length, read): (usize, fn(&str) -> Vec<MarkupCells>) = match first.as_bytes() {
        [b'{', b'|', ..] => (through("|}"), wiki),
        [b'<', b't' | b'T', b'a' | b'A', b'b' | b'B', ..] => (through("</table"), html),
        [b'<', b't', b'r', b'>', ..] => (all(|line| line.trim_start().starts_with('<')), html),
        [b'|', ..] if is_bare_markdown(lines) => {
            let is_row =
                |pair: &&[ScannedLine]| pair[1].text.contains('|') && pair[0].number + 1 == pair[1].number;
            (1 + lines.windows(2).take_while(is_row).count(), markdown)
        }
        _ if !first.contains('\\') => return None,
        _ if latex::begins_table(first) => (through("\\end{"), latex::tables),
        _ if first.contains("\\\\") && first.contains(" & ") => {
            (all(|line| line.contains('&') || line.contains("\\hline")), latex::tables)
        }
        _ => return None,
    };
    let text = lines[..length].iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
    let mut rows = Vec::new();
    for table in read(&text) {
        for (index, cells) in table.into_iter().filter(|cells| !cells.is_empty()).enumerate() {
            // A row need not keep to a line, so each has the place of the whole table.
            let lines = lines[0].number..lines[length - 1].number + 1;
            rows.push(Row { lines, cells, gap: if index == 0 { APART } else { 0 }, ..Row::default() });
        }
    }
    Some((length, rows))
}

fn html(text: &str) -> Vec<MarkupCells> {
    // The text between the tags, from inside the cell's opening tag.
    let cell = |markup: &str| {
        let text: String = markup.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).collect();
        Field::new(html_escape::decode_html_entities(&text).trim(), false)
    };
    let text = text.replace("<TR", "<tr").replace("<TD", "<td").replace("<thead", "<").replace("<th", "<td");
    let row = |row: &str| row.split("<td").skip(1).map(cell).collect();
    text.split("</table").map(|table| table.split("<tr").skip(1).map(row).collect()).collect()
}

fn wiki(text: &str) -> Vec<MarkupCells> {
    let mut rows = vec![Vec::new()];
    for line in text.lines().map(str::trim) {
        // `|+` begins a caption, and `|}` ends the table.
        match line.strip_prefix(['|', '!']).filter(|rest| !rest.starts_with(['+', '}'])) {
            Some(rule) if rule.starts_with('-') => rows.push(Vec::new()),
            Some(cells) => {
                // A cell's style comes before a bar of its own.
                let cell = |cell: &str| {
                    Field::new(cell.rsplit('|').next().unwrap_or(cell).trim_matches([' ', '\'']), false)
                };
                let last = rows.len() - 1;
                rows[last].extend(cells.replace("!!", "||").split("||").map(cell));
            }
            None => {}
        }
    }
    vec![rows]
}

/// A Markdown table under an empty header, as we write it, has no labels or margins. Any other is just rows with
/// bars.
fn is_bare_markdown(lines: &[ScannedLine]) -> bool {
    let is_only = |line: &ScannedLine, signs: &str| line.text.chars().all(|c| signs.contains(c));
    let is_rule = |line: &ScannedLine| is_only(line, "|-: ") && line.text.contains("--");
    matches!(lines, [header, rule, body @ ..]
        if is_only(header, "| ") && is_rule(rule) && !body.iter().take(2).any(is_rule))
}

fn markdown(text: &str) -> Vec<MarkupCells> {
    vec![text.lines().skip(2).map(|line| markdown_row(line.trim())).collect()]
}

fn markdown_row(line: &str) -> Vec<Field> {
    let line = line.strip_prefix('|').unwrap_or(line);
    let (mut row, mut start, mut is_escaped) = (Vec::new(), 0, false);
    for (at, c) in line.char_indices() {
        if c == '|' && !is_escaped {
            row.push(markdown_cell(&line[start..at]));
            start = at + 1;
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    row.extend((start < line.len()).then(|| markdown_cell(&line[start..])));
    row
}

fn markdown_cell(text: &str) -> Field {
    let mut rest = text.trim();
    for emphasis in ["**", "*", "`", "$"] {
        rest = rest.strip_prefix(emphasis).and_then(|rest| rest.strip_suffix(emphasis)).unwrap_or(rest);
    }
    rest = rest.strip_suffix("&nbsp;").unwrap_or(rest);
    let (mut cell, mut is_literal) = (String::new(), rest.is_empty());
    while let Some(first) = rest.chars().next() {
        let escape = escape(rest);
        is_literal |= escape.is_some();
        let (c, length) = escape.unwrap_or((first, first.len_utf8()));
        cell.push(c);
        rest = &rest[length..];
    }
    Field::new(&cell, is_literal)
}

/// The character that a leading `\|` or `&#124;` stands for, and the length of that escape.
fn escape(text: &str) -> Option<(char, usize)> {
    if let Some(rest) = text.strip_prefix('\\') {
        return rest.chars().next().filter(char::is_ascii_punctuation).map(|c| (c, 2));
    }
    let code = text.strip_prefix("&#")?;
    let digits = code.bytes().take(8).position(|byte| byte == b';')?;
    Some((char::from_u32(code[..digits].parse().ok()?)?, digits + 3))
}
