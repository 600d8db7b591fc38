//! The colour of one square of a picture, and what is drawn on it.

use super::{Colour, difference};
use crate::core::grid::{Cell, Grid, Size};

/// A square is sampled at so many points each way. All lengths here are in those points.
const POINTS: usize = 40;
/// The lines round a square stay outside this margin.
const MARGIN: usize = 5;
/// Marks are looked for within this distance of the middle, and the square's own colour beyond it.
const REACH: usize = 15;
/// A mark no larger than this is a small cross or a dot, and a queen is at least the next size.
const SPECK: usize = 8;
const LEAST_QUEEN: usize = 11;
/// The least change of colour that may be a mark, and one that surely is.
const FAINT: u8 = 13;
const STAIN: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing, a dot or a cross.
    None,
    Queen,
    Unclear,
}

pub struct Square {
    pub colour: Colour,
    pub mark: Mark,
}

impl Square {
    /// `at` gives the colour at a point, from 0 to 1 across and down.
    pub fn new(at: impl Fn(f32, f32) -> Colour) -> Self {
        let share = |point: usize| (point as f32 + 0.5) / POINTS as f32;
        let points = Grid::from_fn(Size::square(POINTS), |point| at(share(point.col), share(point.row)));
        let rim: Vec<Cell> =
            points.size().cells().filter(|&point| is_inside(point) && !is_within(point, REACH)).collect();
        let colour = [0, 1, 2].map(|channel| {
            let mut values: Vec<u8> = rim.iter().map(|&point| points[point][channel]).collect();
            *values.select_nth_unstable(rim.len() / 2).1
        });

        let contrasts = points.map(|&other| difference(colour, other));
        let strongest = |reach| {
            let near = contrasts.iter().filter(|&(point, _)| is_within(point, reach));
            near.map(|(_, &contrast)| contrast).max().unwrap_or(0)
        };
        // JPEG's noise is worst near the lines, so a faint mark must show in the middle.
        let half = (strongest(REACH) / 2).max(if strongest(REACH / 2) < FAINT { STAIN } else { FAINT });
        let ink = |least| {
            Grid::from_fn(points.size(), |point| is_within(point, REACH) && contrasts[point] >= least)
        };
        let stained: Vec<&Cell> = rim.iter().filter(|&&point| contrasts[point] > STAIN).collect();
        let corners = stained
            .iter()
            .fold(0_u8, |seen, point| seen | 1 << (2 * (2 * point.row / POINTS) + 2 * point.col / POINTS));
        let shape = match 100 * stained.len() / rim.len() {
            8..45 if corners.count_ones() > 2 => on_stripes,
            0..25 => on_plain,
            _ => return Self { colour, mark: Mark::Unclear },
        };
        // Half of a mark's contrast finds its outline, however blurred. Less finds all of one that has several colours.
        let inks = [half, half.min(STAIN)].map(ink);
        let [outline, whole] = inks.each_ref().map(|ink| ink.cells_where(|&is_ink| is_ink).len());
        let mark = match inks.each_ref().map(shape) {
            [Mark::None, Mark::Unclear] if whole > 3 * outline => Mark::Unclear,
            [mark, Mark::Unclear] | [Mark::Unclear, mark] => mark,
            [sharp, soft] if sharp == soft => sharp,
            _ => Mark::Unclear,
        };
        Self { colour, mark }
    }
}

fn is_inside(point: Cell) -> bool {
    [point.row, point.col].iter().all(|place| (MARGIN..POINTS - MARGIN).contains(place))
}

fn is_within(point: Cell, reach: usize) -> bool {
    let twice_off = |place: usize| (2 * place + 1).abs_diff(POINTS);
    twice_off(point.row).pow(2) + twice_off(point.col).pow(2) <= (2 * reach).pow(2)
}

/// The lengths of a row's unbroken runs of ink.
fn bars(row: &[bool]) -> impl Iterator<Item = usize> {
    row.split(|is_ink| !is_ink).map(<[bool]>::len).filter(|&length| length > 0)
}

fn longest_bar<'a>(rows: impl Iterator<Item = &'a [bool]>) -> usize {
    rows.flat_map(bars).max().unwrap_or(0)
}

/// A cross has a notch in each side of its box. A crown stands on a base, and is spiky or lighter at the top.
fn on_plain(ink: &Grid<bool>) -> Mark {
    let points = ink.cells_where(|&is_ink| is_ink);
    let span =
        |place: fn(&Cell) -> usize| Some((points.iter().map(place).min()?, points.iter().map(place).max()?));
    let Some(((top, bottom), (left, right))) = span(|point| point.row).zip(span(|point| point.col)) else {
        return Mark::None;
    };
    let (height, width) = (bottom + 1 - top, right + 1 - left);
    // From the middle of the box, whose sides are at −1 and 1.
    let offset =
        |place: usize, first: usize, length: usize| (2 * (place - first) + 1) as f32 / length as f32 - 1.0;
    let count = |test: &dyn Fn(f32, f32) -> bool| {
        points
            .iter()
            .filter(|point| test(offset(point.col, left, width), offset(point.row, top, height)))
            .count()
    };
    let in_notches = count(&|x, y| x.abs().max(y.abs()) > 0.7 && x.abs().min(y.abs()) < 0.2);
    let on_diagonals = count(&|x, y| (x.abs() - y.abs()).abs() < 0.45);
    let is_even = 4 * count(&|x, _| x < 0.0).abs_diff(count(&|x, _| x > 0.0)) < points.len();
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
    let has_arms = corners.iter().all(|(right, down)| count(&|x, y| x * right > 0.4 && y * down > 0.4) > 0);
    let is_cross =
        is_even && has_arms && 50 * in_notches <= points.len() && 5 * on_diagonals >= 4 * points.len();
    if height.max(width) <= SPECK || is_cross {
        return Mark::None;
    }
    let has_base = longest_bar(ink.rows().skip(top + height * 3 / 4)) >= (width / 2).max(SPECK - 1)
        && count(&|x, y| x.abs() < 0.2 && y > 0.7) > 1;
    let is_centred = (left + right + 1).abs_diff(POINTS) <= 5 && (top + bottom + 1).abs_diff(POINTS) <= 10;
    let is_spiky = ink.rows().take(top + height / 2).any(|row| bars(row).count() > 2);
    let is_low = 3 * count(&|_, y| y > 0.0) > 4 * count(&|_, y| y < 0.0);
    let is_crown = width >= LEAST_QUEEN && has_base && is_centred && is_even && (is_spiky || is_low);
    if is_crown { Mark::Queen } else { Mark::Unclear }
}

/// Games draw slanting stripes over a conflict. They hide a mark's outline, but have no level line of their own.
fn on_stripes(ink: &Grid<bool>) -> Mark {
    let base =
        ink.rows().skip(POINTS / 2 + 3).filter(|row| bars(row).any(|bar| bar >= LEAST_QUEEN - 1)).count();
    match longest_bar(ink.rows()) {
        0..=SPECK => Mark::None,
        LEAST_QUEEN..25 if base > 2 => Mark::Queen,
        _ => Mark::Unclear,
    }
}
