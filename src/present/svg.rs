//! A whole scene as one SVG picture: for files, and for paper, where a window of cells will not do.

use super::stroke::{Pen, UNIT, path};
use super::{Look, Marks, Occupant, Scene, Tint};
use crate::core::grid::Cell;
use crate::core::queens::Square;
use crate::core::text::fraction::Fraction;
use crate::core::text::write::xml_text;

const CELL: usize = 40;
/// The room that a digit is given.
const DIGIT: usize = 12;
const EDGE: usize = 4;
const INK: &str = "#23262d";
const RED: &str = "#ab2a20";
const BLUE: &str = "#24509c";
const GREY: &str = "#666";

/// The queen's outline, in a box of 100 by 100.
pub const QUEEN: &str = "M24 69 14 33l17 20 1-28 12 25 6-31 6 31 12-25 1 28 17-20-10 36q-26-6-52 0z\
    m1 4q25-6 50 0l-1 5q5 2 5 8H21q0-6 5-8zM13 23a5 5 0 1 0 .1 0zm18.5-8a5 5 0 1 0 .1 0z\
    M50 9a5 5 0 1 0 .1 0zm18.5 6a5 5 0 1 0 .1 0zM87 23a5 5 0 1 0 .1 0z";

pub struct Picture {
    pub markup: String,
    pub width: usize,
    pub height: usize,
}

/// A picture in parts that are each quick to draw. Each is an SVG of the whole size.
pub struct Layers {
    pub markup: Vec<String>,
    size: (usize, usize),
}

impl Layers {
    /// How many cells are drawn at a time.
    const CELLS: usize = 400;

    pub fn of(scene: &Scene) -> Self {
        let frame = Frame::of(scene);
        let (cells, lines) = (frame.cells(scene), frame.lines(scene));
        let bands = cells.chunks(Self::CELLS).map(<[String]>::concat).chain([lines]);
        let markup = bands.enumerate().map(|(place, band)| frame.around(&band, place == 0)).collect();
        Self { markup, size: (frame.width, frame.height) }
    }

    /// Whether drawing it all at once would hold the page.
    pub fn is_large(&self) -> bool {
        self.markup.len() > 4
    }

    /// A size that is sharp, and at most this long.
    pub fn pixels(&self, longest_side: usize) -> (usize, usize) {
        let longest = self.size.0.max(self.size.1);
        let scaled = |side: usize| (side * longest_side.min(3 * longest) / longest).max(1);
        (scaled(self.size.0), scaled(self.size.1))
    }
}

/// Only attributes are used for colour, because the page's security policy forbids inline styles.
pub fn picture(scene: &Scene) -> Picture {
    let frame = Frame::of(scene);
    let drawing = frame.cells(scene).concat() + &frame.lines(scene);
    Picture { markup: frame.around(&drawing, true), width: frame.width, height: frame.height }
}

/// The measures of a picture.
struct Frame {
    width: usize,
    height: usize,
    /// The width of a cell.
    wide: usize,
    /// The room above the cells, for a diagonal's sum.
    top: usize,
}

impl Frame {
    fn of(scene: &Scene) -> Self {
        let (size, sums) = (scene.size(), scene.widest_sum);
        let extra =
            scene.symbols.iter().map(|symbol| symbol.chars().map(extra_width).sum()).max().unwrap_or(0);
        let text = if scene.is_chequered { 0 } else { scene.widest * DIGIT + extra };
        let wide = (text + 10).max(sums * 9 + 6).max(CELL);
        let (top, right) = if sums > 0 { (CELL * 3 / 4, wide + 12) } else { (0, 0) };
        Self {
            width: size.cols * wide + right + 2 * EDGE,
            height: size.rows * CELL + 2 * top + 2 * EDGE,
            wide,
            top,
        }
    }

    fn around(&self, drawing: &str, has_paper: bool) -> String {
        let (Self { width, height, top, .. }, paper) = (self, if has_paper { "#fff" } else { "none" });
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica,Arial,sans-serif" font-size="19" text-anchor="middle" fill="{INK}"><rect width="{width}" height="{height}" fill="{paper}"/><g transform="translate({EDGE} {})">{drawing}</g></svg>"#,
            EDGE + top
        )
    }

    fn cells(&self, scene: &Scene) -> Vec<String> {
        let has_answers = scene.looks.values().iter().any(|look| look.marks.contains(Marks::ADDED));
        scene.looks.iter().map(|(cell, &look)| draw_cell(scene, cell, look, self.wide, has_answers)).collect()
    }

    /// All that lies over and round the cells.
    fn lines(&self, scene: &Scene) -> String {
        let (size, wide) = (scene.size(), self.wide);
        let (cells_wide, cells_tall) = (size.cols * wide, size.rows * CELL);
        let across = (1..size.rows).map(|row| format!("M0 {}h{cells_wide}", row * CELL));
        let rules: String =
            across.chain((1..size.cols).map(|col| format!("M{} 0v{cells_tall}", col * wide))).collect();
        format!(
            r##"<path d="{rules}" stroke="#999"/><rect width="{cells_wide}" height="{cells_tall}" fill="none" stroke="{INK}" stroke-width="2"/>{}{}"##,
            draw_strokes(scene, cells_wide, cells_tall),
            draw_sums(scene, wide)
        )
    }
}

/// How much wider than a digit a character may be. The font is the reader's, so this errs on the wide side.
fn extra_width(c: char) -> usize {
    match c {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | 'Æ' | 'Œ' | 'æ' | 'œ' => 8,
        _ if c > '\u{2000}' => 13,
        _ if c > '\u{36f}' => 7,
        _ if c.is_uppercase() => 3,
        _ => 0,
    }
}

/// Where there are answers they stand out, in black and white too, and the givens step back.
fn draw_cell(scene: &Scene, cell: Cell, look: Look, wide: usize, has_answers: bool) -> String {
    let (x, y) = (cell.col * wide, cell.row * CELL);
    let fill =
        |colour: &str| format!(r#"<rect x="{x}" y="{y}" width="{wide}" height="{CELL}" fill="{colour}"/>"#);
    let mut markup = String::new();
    if scene.is_chequered && look.region.is_none() && Square::shade(cell) == Square::Dark {
        markup += &fill("#bccad8");
    }
    if look.tint != Tint::NONE && scene.is_heat_map {
        let (x, y, colour) = (x + wide / 2, y + CELL / 2, look.tint.on_white());
        markup += &format!(r#"<circle cx="{x}" cy="{y}" r="17" fill="{colour}"/>"#);
    } else if look.tint != Tint::NONE {
        markup += &fill(&look.tint.on_white());
    }
    if let Some(region) = look.region.filter(|_| look.marks.contains(Marks::LETTERED)) {
        markup += &format!(r#"<text x="{}" y="{}" font-size="8">{region}</text>"#, x + 6, y + 10);
    }
    if let Occupant::Pair(.., inner) = look.content {
        let (x, y, colour) = (x + 4, y + 7, inner.on_white());
        markup += &format!(
            r##"<rect x="{x}" y="{y}" width="{}" height="26" rx="13" fill="{colour}" stroke="#fff"/>"##,
            wide - 8
        );
    }
    if look.marks.contains(Marks::ADDED) {
        markup += &format!(
            r##"<rect x="{}" y="{}" width="{}" height="{}" rx="8" fill="#e4ecf9" stroke="{BLUE}"/>"##,
            x + 2,
            y + 2,
            wide - 4,
            CELL - 4
        );
    }
    let is_bold = look.marks.contains(if has_answers { Marks::ADDED } else { Marks::GIVEN });
    let ink = match look.marks {
        marks if marks.contains(Marks::CONFLICT) => RED,
        marks if marks.contains(Marks::ADDED) => BLUE,
        marks if marks.contains(Marks::ENTERED) || has_answers => GREY,
        _ => INK,
    };
    let queen = |ink: &str| {
        format!(r#"<path transform="translate({} {}) scale(.32)" fill="{ink}" d="{QUEEN}"/>"#, x + 4, y + 4)
    };
    markup += &match look.content {
        Occupant::Queen => queen(ink),
        Occupant::Trial => queen("#8ba3cf"),
        Occupant::Empty if look.marks.contains(Marks::THREATENED) => {
            format!(r##"<circle cx="{}" cy="{}" r="3" fill="#8a4518"/>"##, x + wide / 2, y + CELL / 2)
        }
        Occupant::Empty | Occupant::Notes(_) => String::new(),
        Occupant::Solutions(_) => format!(
            r#"<g font-size="12">{}</g>"#,
            text(x + wide / 2, (y + 24) as isize, ink, &scene.text(look.content))
        ),
        content => {
            let write = if matches!(content, Occupant::Number(_)) { number } else { text };
            let written = write(x + wide / 2, (y + 27) as isize, ink, &scene.text(content));
            if is_bold { format!(r#"<g font-weight="bold">{written}</g>"#) } else { written }
        }
    };
    markup
}

fn draw_strokes(scene: &Scene, width: usize, height: usize) -> String {
    let (cols, rows) = (scene.size().cols as isize * UNIT, scene.size().rows as isize * UNIT);
    let paths = Pen::ALL.map(|pen| {
        let (colour, width, rest) = match pen {
            Pen::Conflict | Pen::Blocked => (RED, 5, r#"opacity=".7""#),
            Pen::Move => (BLUE, 5, r#"opacity=".7""#),
            Pen::Path => (BLUE, 2, r#"opacity=".7""#),
            Pen::Border => (INK, 7, r#"stroke-linecap="square""#),
        };
        format!(
            r#"<path d="{}" stroke="{colour}" stroke-width="{width}" {rest}/>"#,
            path(&scene.strokes, pen)
        )
    });
    format!(
        r#"<svg width="{width}" height="{height}" viewBox="0 0 {cols} {rows}" preserveAspectRatio="none" fill="none">{}</svg>"#,
        paths.concat()
    )
}

fn draw_sums(scene: &Scene, wide: usize) -> String {
    let side = scene.size().rows;
    let (beside, below) = (side * wide + wide / 2 + 8, (side * CELL + 21) as isize);
    let mut markup = r#"<g font-size="14">"#.to_owned();
    for (place, sum) in scene.sums.iter().enumerate() {
        let (x, y, arrow) = match place.checked_sub(side) {
            None => (beside, (place * CELL + 25) as isize, ""),
            Some(col) if col < side => (col * wide + wide / 2, below, ""),
            Some(diagonal) if diagonal == side => (beside, below, "↘"),
            Some(_) => (beside, -10, "↗"),
        };
        let colour = if sum.is_wrong { RED } else { BLUE };
        let total = sum.total.map(|total| scene.notation.number(total));
        markup.extend(total.map(|total| text(x, y, colour, &format!("{arrow}{total}"))));
    }
    markup + "</g>"
}

/// A number, with a fraction's numerator above its denominator.
fn number(x: usize, y: isize, colour: &str, written: &str) -> String {
    let Some(fraction) = Fraction::of(written) else { return text(x, y, colour, written) };
    let lead = fraction.lead();
    let (lead_wide, bar) = (11 * lead.len(), 8 * fraction.over.len().max(fraction.under.len()) + 2);
    let start = x.saturating_sub((lead_wide + bar) / 2);
    let (left, middle) = (start + lead_wide, start + lead_wide + bar / 2);
    format!(
        r#"{}<g font-size="13">{}{}</g><path d="M{left} {}h{bar}" stroke="{colour}"/>"#,
        text(start + lead_wide / 2, y, colour, &lead),
        text(middle, y - 10, colour, fraction.over),
        text(middle, y + 5, colour, fraction.under),
        y - 7
    )
}

fn text(x: usize, y: isize, colour: &str, text: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" fill="{colour}">{}</text>"#, xml_text(text))
}
