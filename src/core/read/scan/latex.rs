//! LaTeX tables and matrices.

use std::mem::take;

use crate::core::read::field::Field;
use crate::core::text::syntax;

type LatexRow = Vec<Field>;

pub(super) fn begins_table(line: &str) -> bool {
    body(line).is_some()
}

/// The rows of each table in the text.
pub(super) fn tables(text: &str) -> Vec<Vec<LatexRow>> {
    let tables = text.split_inclusive("\\end{").filter_map(body).map(rows).collect::<Vec<_>>();
    if tables.is_empty() { vec![rows(text)] } else { tables }
}

fn rows(mut rest: &str) -> Vec<LatexRow> {
    let mut table = Tabular::default();
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        match c {
            '\\' if rest.starts_with("end{") => break,
            '\\' => rest = table.command(rest),
            '%' => rest = after(rest, '\n'),
            '&' => table.end_field(),
            '~' => table.is_literal |= table.text.is_empty(),
            '{' | '}' | '$' => {}
            ' ' | '\t' | '\n' => table.spaces += 1,
            _ => table.push(c),
        }
    }
    table.end_row();
    table.rows
}

/// The text from where the cells start.
fn body(text: &str) -> Option<&str> {
    for (at, begin) in text.match_indices("\\begin{") {
        let rest = &text[at + begin.len()..];
        let name = leading_letters(rest);
        if name.ends_with("matrix") {
            return Some(after(rest, '}'));
        } else if matches!(name, "array" | "tabular" | "longtable") {
            return Some(after_group(after(rest, '}')));
        }
    }
    None
}

#[derive(Default)]
struct Tabular {
    rows: Vec<LatexRow>,
    row: LatexRow,
    text: String,
    is_literal: bool,
    /// Spaces that count only if more of the field follows.
    spaces: usize,
}

impl Tabular {
    /// Obeys the command at the start of the text, and returns what follows it.
    fn command<'a>(&mut self, text: &'a str) -> &'a str {
        let name = leading_letters(text);
        let rest = &text[name.len()..];
        match name {
            "" => return self.escape(rest),
            "cline" | "cmidrule" | "cellcolor" | "color" | "phantom" => return after_group(rest),
            "symbol" => {
                let code = rest.get(1..).and_then(|code| code.split('}').next()?.parse().ok());
                self.push(code.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER));
                return after(rest, '}');
            }
            "frac" | "tfrac" | "dfrac" => {
                let Some((over, under)) = rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) else {
                    return "";
                };
                self.spaces = usize::from(self.text.ends_with(|c: char| c.is_ascii_digit()));
                over.chars().chain(['/']).for_each(|c| self.push(c));
                return under;
            }
            "mbox" => self.is_literal = true,
            "cdot" => self.push('.'),
            "hline" | "toprule" | "midrule" | "bottomrule" | "quad" | "bf" => {}
            _ => {
                match syntax::LATEX_NAMES.iter().chain(&syntax::LATEX_MATH).find(|(_, known)| *known == name)
                {
                    Some(&(c, _)) => self.push(c),
                    // `\textbf{8}` only dresses its argument, but `\aleph` is a symbol.
                    None if rest.starts_with('{') => {}
                    None => name.chars().for_each(|c| self.push(c)),
                }
            }
        }
        rest
    }

    fn escape<'a>(&mut self, text: &'a str) -> &'a str {
        let mut chars = text.chars();
        match chars.next() {
            Some('\\') => self.end_row(),
            Some(',' | ';' | '!' | '(' | ')' | '[' | ']') | None => {}
            Some(c) => self.push(c),
        }
        if text.starts_with("\\[") { after(text, ']') } else { chars.as_str() }
    }

    fn push(&mut self, c: char) {
        let spaces = take(&mut self.spaces);
        if !self.text.is_empty() {
            self.text += &" ".repeat(spaces);
        }
        self.text.push(c);
    }

    fn end_field(&mut self) {
        self.row.push(Field::new(&take(&mut self.text), take(&mut self.is_literal)));
    }

    fn end_row(&mut self) {
        self.end_field();
        let row = take(&mut self.row);
        if row.len() > 1 || !row[0].is_gap() {
            self.rows.push(row);
        }
    }
}

fn leading_letters(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphabetic).count()]
}

fn after(text: &str, end: char) -> &str {
    text.split_once(end).map_or("", |(_, rest)| rest)
}

/// What follows the first `{…}`, which may hold others.
fn after_group(text: &str) -> &str {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth <= 1 => return &text[at + 1..],
            b'}' => depth -= 1,
            _ => {}
        }
    }
    ""
}
