//! Finding a square grid of evenly spaced lines.
//!
//! Long straight edges show where lines may be, down the picture and across it. Any of those that are evenly spaced
//! are a *ruling*. Two rulings make a lattice if each one's lines are really there in every strip of the other.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use super::{Colour, Picture, difference};
use crate::core::grid::Cell;
use crate::core::regions::Map;

/// The least change of colour that is an edge. Lines can be faint, and JPEG's noise is fainter.
const EDGE: u8 = 12;
/// The fewest pixels in a square's side.
const LEAST_PITCH: usize = 12;
/// How far from its place a line's edge may be, as a share of a square. Lines may be thick, or be gaps.
const SLACK: f32 = 0.09;
/// These bound the time that a busy picture takes.
const MOST_LINES: usize = 120;
const MOST_RULINGS: usize = 20_000;
const MOST_LATTICES: usize = 50_000;

/// The picture as it is, in which lines run down; or on its side, so that those that run across do.
#[derive(Clone, Copy)]
struct Axis<'a> {
    picture: &'a Picture,
    is_turned: bool,
}

/// So many strips of equal width.
#[derive(Clone, Copy)]
struct Ruling {
    start: f32,
    pitch: f32,
    strips: usize,
}

impl Ruling {
    /// The place so many strips from the start.
    fn at(self, strips: f32) -> f32 {
        self.start + self.pitch * strips
    }

    fn length(self) -> f32 {
        self.pitch * self.strips as f32
    }

    /// Part of a board is a lattice too, and so are its alternate lines. The whole has more lines, and longer ones.
    fn extent(self) -> usize {
        self.length() as usize * self.strips
    }

    fn inner_lines(self) -> impl Iterator<Item = f32> {
        (1..self.strips).map(move |line| self.at(line as f32))
    }

    /// The pixels in which the edge of a line at this place may be.
    fn around(self, line: f32) -> RangeInclusive<usize> {
        let slack = (SLACK * self.pitch).max(2.0);
        (line - slack).round() as usize..=(line + slack).round() as usize
    }

    fn overlaps(self, other: Self) -> bool {
        self.at(0.5) < other.start + other.length() && other.at(0.5) < self.start + self.length()
    }
}

impl Axis<'_> {
    fn turned(self, [x, y]: [usize; 2]) -> [usize; 2] {
        if self.is_turned { [y, x] } else { [x, y] }
    }

    #[inline]
    fn is_edge(self, x: usize, y: usize) -> bool {
        let colour = |x| self.picture.at(self.turned([x, y]));
        difference(colour(x.saturating_sub(1)), colour(x + 1)) >= EDGE
    }

    /// How many of these pixels of a column are in a long edge. Those of letters and marks are short.
    fn weight(self, x: usize, heights: Range<usize>) -> usize {
        let runs = heights.scan(0, |run, y| {
            *run = if self.is_edge(x, y) { *run + 1 } else { 0 };
            Some(*run)
        });
        runs.filter(|&run| run >= LEAST_PITCH / 2).count()
    }

    /// The largest first. Each is set by its first and last inner lines, since its frame may be cropped away.
    fn rulings(self) -> Vec<Ruling> {
        let [width, height] = self.turned(self.picture.lengths());
        let profile: Vec<usize> = (0..width).map(|x| self.weight(x, 0..height)).collect();
        let is_peak = |&x: &usize| {
            let near = x.saturating_sub(2)..profile.len().min(x + 3);
            profile[x] > LEAST_PITCH && near.max_by_key(|&other| profile[other]) == Some(x)
        };
        let mut lines: Vec<usize> = (0..profile.len()).filter(is_peak).collect();
        lines.sort_by_key(|&x| Reverse(profile[x]));
        lines.truncate(MOST_LINES);

        let mut rulings = Vec::new();
        for (&first, &last) in lines.iter().flat_map(|first| lines.iter().map(move |last| (first, last))) {
            let most = (last.saturating_sub(first) / LEAST_PITCH + 2).min(Map::SIDES.max() as usize);
            for strips in Map::SIDES.min() as usize..=most {
                let pitch = (last - first) as f32 / (strips - 2) as f32;
                let ruling = Ruling { start: first as f32 - pitch, pitch, strips };
                let fits =
                    ruling.at(2.0 * SLACK) > 0.0 && ruling.at(strips as f32 - 2.0 * SLACK) < width as f32;
                // A board's lines are as long as it is wide, though their edges jog where they thicken.
                let is_long =
                    |x: usize| profile.get(x).is_some_and(|&weight| 4 * weight >= ruling.length() as usize);
                if fits
                    && is_long(first)
                    && is_long(last)
                    && ruling.inner_lines().all(|line| ruling.around(line).any(is_long))
                {
                    rulings.push(ruling);
                }
            }
        }
        rulings.sort_by_key(|ruling| Reverse(ruling.extent()));
        rulings.truncate(MOST_RULINGS);
        // Lines that are far apart in height can be evenly spaced by chance.
        rulings.retain(|&ruling| {
            let mut tops = (0..height).step_by(ruling.length() as usize / 6).map(|top| top as f32);
            tops.any(|top| self.is_ruled(ruling, top, top + 0.6 * ruling.pitch))
        });
        rulings
    }

    /// Whether a column is an edge between these two heights, but for where a line may cross it.
    fn is_straight(self, x: usize, top: f32, bottom: f32) -> bool {
        let heights = (0..5).map(|step| (top + (bottom - top) * step as f32 / 4.0) as usize);
        heights.filter(|&y| !self.is_edge(x, y)).nth(1).is_none()
    }

    /// Whether most of a ruling's lines run between these two heights, with calm beside them.
    fn is_ruled(self, ruling: Ruling, top: f32, bottom: f32) -> bool {
        let is_straight = |x| self.is_straight(x, top, bottom);
        let is_drawn =
            |line| ruling.around(line).any(is_straight) && !is_straight((line + ruling.pitch / 5.0) as usize);
        ruling.inner_lines().filter(|&line| !is_drawn(line)).nth((ruling.strips - 1) / 3).is_none()
    }

    /// A ruling may have been set by either edge of a thick line, so it is set anew by the middles.
    fn centred(self, ruling: Ruling, other: Ruling) -> Ruling {
        let middle = |line: usize| {
            let weighed =
                |x| (x, self.weight(x, other.start as usize..(other.start + other.length()) as usize).max(1));
            let weights = ruling.around(ruling.at(line as f32)).map(weighed);
            let (moment, total) =
                weights.fold((0, 0), |(moment, total), (x, weight)| (moment + x * weight, total + weight));
            0.5 + moment as f32 / total as f32
        };
        let pitch = (middle(ruling.strips - 1) - middle(1)) / (ruling.strips - 2) as f32;
        Ruling { start: middle(1) - pitch, pitch, ..ruling }
    }
}

/// The columns and the rows of a board.
#[derive(Clone, Copy)]
pub struct Lattice<'a> {
    axes: [Axis<'a>; 2],
    rulings: [Ruling; 2],
}

impl<'a> Lattice<'a> {
    /// The largest, and whether there is another that is nearly as large.
    pub fn find(picture: &'a Picture) -> Option<(Self, bool)> {
        if picture.lengths().iter().any(|&length| length < 4 * LEAST_PITCH) {
            return None;
        }
        let axes = [false, true].map(|is_turned| Axis { picture, is_turned });
        let [columns, rows] = axes.map(Axis::rulings);
        let matching = |&x: &Ruling| {
            let place = |share: f32| rows.partition_point(|y| y.extent() as f32 > share * x.extent() as f32);
            let alike = rows[place(1.08)..place(0.92)].iter().filter(move |y| y.strips == x.strips);
            alike.map(move |&y| Self { axes, rulings: [x, y] })
        };
        let all = || columns.iter().flat_map(matching).take(MOST_LATTICES);

        let best = all().find(|lattice| lattice.is_drawn())?.centred().centred();
        let is_apart = |other: &Self| (0..2).any(|axis| !other.rulings[axis].overlaps(best.rulings[axis]));
        let has_rival =
            all().any(|other| other.width() > 0.6 * best.width() && is_apart(&other) && other.is_drawn());
        Some((best, has_rival))
    }

    pub fn side(self) -> usize {
        self.rulings[0].strips
    }

    /// Its left, top, width and height.
    pub fn frame(self) -> [usize; 4] {
        let [x, y] = self.rulings;
        [x.start, y.start, x.length(), y.length()].map(|pixels| pixels.round() as usize)
    }

    /// The colour at a point of a square, which runs from 0 to 1 each way.
    pub fn colour(self, cell: Cell, x: f32, y: f32) -> Colour {
        let [columns, rows] = self.rulings;
        self.axes[0]
            .picture
            .at([columns.at(cell.col as f32 + x) as usize, rows.at(cell.row as f32 + y) as usize])
    }

    /// Whether its lines go on past any of its sides.
    pub fn goes_on(self) -> bool {
        let end = self.side() as f32;
        (0..2).any(|axis| self.is_ruled(axis, -0.25, -0.12) || self.is_ruled(axis, end + 0.12, end + 0.25))
    }

    /// Whether something lies over a square, so that two of its inner sides do not show.
    pub fn is_hidden(self, cell: Cell) -> bool {
        let place = [cell.col, cell.row];
        let is_missing = |&(axis, line): &(usize, usize)| {
            let (own, other, strip) = (self.rulings[axis], self.rulings[1 - axis], place[1 - axis] as f32);
            let is_straight =
                |x| self.axes[axis].is_straight(x, other.at(strip + 0.2), other.at(strip + 0.8));
            (1..self.side()).contains(&line) && !own.around(own.at(line as f32)).any(is_straight)
        };
        let sides = (0..2).flat_map(|axis| [(axis, place[axis]), (axis, place[axis] + 1)]);
        sides.filter(is_missing).count() > 1
    }

    fn centred(self) -> Self {
        let rulings = [0, 1].map(|axis| self.axes[axis].centred(self.rulings[axis], self.rulings[1 - axis]));
        Self { rulings, ..self }
    }

    fn width(self) -> f32 {
        self.rulings[0].length()
    }

    fn is_drawn(self) -> bool {
        let mut strips = (0..self.side()).map(|strip| strip as f32);
        strips.all(|strip| (0..2).all(|axis| self.is_ruled(axis, strip + 0.2, strip + 0.8)))
    }

    /// Whether one ruling's lines run between these places in the other.
    fn is_ruled(self, axis: usize, from: f32, to: f32) -> bool {
        let other = self.rulings[1 - axis];
        let length = self.axes[axis].picture.lengths()[1 - axis] as f32;
        let (top, bottom) = (other.at(from), other.at(to));
        bottom >= 0.0 && top < length && self.axes[axis].is_ruled(self.rulings[axis], top, bottom)
    }
}
