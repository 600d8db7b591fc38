//! How large the cells are, and which of them are in view. All lengths are CSS pixels.

use std::ops::Range;

use super::Scene;

/// Small enough to show much, large enough to hit.
const LEAST_CELL: usize = 24;
/// A board that must scroll anyway has cells that are easy to hit, and fewer of them to paint.
const SCROLLING_CELL: usize = 34;
/// A cell may be this large on any screen, and larger on a tall one.
const LARGE_CELL: usize = 104;
/// Below this a queen or a colour is a speck, and the board is shown as a picture.
const TINY_CELL: usize = 10;
/// More cells than this are slow to make all at once.
const MOST_CELLS: usize = 1600;
/// Cells that are widened for long text stay this tall.
const TEXT_ROW: usize = 38;
/// Longer text is cut short in its cell.
const MOST_CHARACTERS: usize = 18;
const RULER: usize = 22;
/// In a room larger than this, the numbers round the board grow with it. On a projector they begin to sooner.
const USUAL_ROOM: usize = 560;
const PRESENTED_ROOM: usize = 340;
/// The map stands beside a board that has this much room, and below any other.
const MAP_BESIDE: usize = 560;
const MAP_WIDTH: usize = 112;
const MAP_HEIGHT: usize = 62;
/// The lines kept beyond each edge, so that a scroll shows no gap.
const OVERSCAN: usize = 1;

/// What to do with a board that does not fit at a size that can be read.
#[derive(Clone, Copy, PartialEq)]
pub enum Zoom {
    /// Scroll it.
    Readable,
    /// Shrink it for as long as it has cells, and scroll it after that.
    Fitted,
    /// Shrink it, to a picture if need be.
    Whole,
}

/// The rows, or the columns.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Axis {
    pub count: usize,
    pub cell: usize,
    /// The margin for the lines' numbers, before the cells.
    ruler: usize,
    /// The margin for sums, after the cells.
    pub sums: usize,
    /// How much of the cells is in view at once.
    pub view: usize,
}

impl Axis {
    fn new(count: usize, cell: usize, (ruler, sums): (usize, usize), room: usize) -> Self {
        Self { count, cell, ruler, sums, view: room.saturating_sub(ruler + sums).min(count * cell) }
    }

    /// The cells that would just fill the room.
    fn fitting_cell(self, room: usize) -> usize {
        room.saturating_sub(self.ruler + self.sums) / self.count.max(1)
    }

    pub fn length(self) -> usize {
        self.count * self.cell
    }

    /// The length of what is in view, margins included.
    pub fn frame(self) -> usize {
        self.ruler + self.view + self.sums
    }

    pub fn overflows(self) -> bool {
        self.view < self.length()
    }

    /// The scroll position that the browser will have, once it has seen this length.
    pub fn clamp(self, scrolled: usize) -> usize {
        scrolled.min(self.length() - self.view)
    }

    pub fn window(self, scrolled: usize) -> Range<usize> {
        let start = self.clamp(scrolled);
        let end = (start + self.view).div_ceil(self.cell) + OVERSCAN;
        (start / self.cell).saturating_sub(OVERSCAN)..end.min(self.count)
    }

    /// The nearest scroll position that shows a line, with its neighbours.
    pub fn revealing(self, index: usize, scrolled: usize) -> usize {
        let latest = index.saturating_sub(1) * self.cell;
        scrolled.max(((index + 2) * self.cell).saturating_sub(self.view)).min(latest)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub rows: Axis,
    pub cols: Axis,
    /// Whether it has been made smaller than is easy to read, so as to be seen whole.
    pub is_shrunk: bool,
    pub is_map_below: bool,
    /// The pixels for each cell, when a picture is shown in place of the cells.
    pub overview: Option<usize>,
    font: usize,
    sum_font: usize,
}

impl Layout {
    /// A board that is alone has no map to make room for.
    pub fn new(scene: &Scene, room: (usize, usize), zoom: Zoom, is_alone: bool) -> Self {
        let readable = Self::readable(scene, room, is_alone);
        if zoom == Zoom::Readable || !readable.overflows() {
            return readable;
        }
        let room = if is_alone { room } else { beside_map(room) };
        let Self { rows, cols, .. } = readable;
        let (wide, tall) =
            (cols.fitting_cell(room.0).min(cols.cell), rows.fitting_cell(room.1).min(rows.cell));
        let (wide, tall) =
            if scene.is_chequered { (wide.min(tall), wide.min(tall)) } else { (wide, tall.min(wide)) };
        if tall >= TINY_CELL && rows.count * cols.count <= MOST_CELLS {
            let font_for =
                |characters: usize| ((wide - 1) * 100 / (characters.max(1) * 62)).min(tall * 7 / 10);
            Self {
                rows: Axis::new(rows.count, tall, (rows.ruler, rows.sums), room.1),
                cols: Axis::new(cols.count, wide, (cols.ruler, cols.sums), room.0),
                is_shrunk: true,
                font: font_for(scene.widest.min(MOST_CHARACTERS)).min(readable.font),
                sum_font: font_for(scene.widest_sum).min(readable.sum_font),
                ..readable
            }
        } else if zoom == Zoom::Whole {
            let pixels = (room.0 / cols.count).min(room.1 / rows.count).max(1);
            Self { is_shrunk: true, overview: Some(pixels), ..readable }
        } else {
            readable
        }
    }

    /// The largest cells that fit the room, or else the smallest that can be read.
    fn readable(scene: &Scene, (width, height): (usize, usize), is_alone: bool) -> Self {
        let size = scene.size();
        let usual = if is_alone { PRESENTED_ROOM } else { USUAL_ROOM };
        let grown = |length: usize| length * width.min(height).max(usual) / usual;
        let (characters, sum_characters) = (scene.widest.clamp(1, MOST_CHARACTERS), scene.widest_sum);
        let greatest = LARGE_CELL.max(height / 3);
        let greatest_sum_font =
            grown(if width.min(height) / size.rows.max(size.cols) > 80 { 19 } else { 15 });
        let (sums_wide, sums_tall) = match sum_characters {
            0 => (0, 0),
            _ => ((sum_characters * 9 + 22) * greatest_sum_font / 15, 2 * greatest_sum_font),
        };
        let (across, down) = ((grown(RULER), sums_wide), (grown(RULER), sums_tall));
        let fit_wide = Axis::new(size.cols, 0, across, width).fitting_cell(width);
        let fit_tall = Axis::new(size.rows, 0, down, height).fitting_cell(height);

        // A heat map's numbers shrink instead, or the board would jump at each click.
        let readable =
            if scene.is_heat_map { 0 } else { characters.max(sum_characters) * 7 + 9 }.max(LEAST_CELL);
        let fitting = fit_wide.min(fit_tall).min(greatest);
        let wide = if fitting < LEAST_CELL { SCROLLING_CELL } else { fitting }.max(readable);
        // Cells that were widened for their text may be squat, if that saves scrolling.
        let least_tall =
            if wide <= fit_wide && fit_tall >= LEAST_CELL { LEAST_CELL } else { wide.min(TEXT_ROW) };
        let tall = fit_tall.clamp(least_tall, wide).min(greatest);
        // A digit is about 0.62 of the font's size wide.
        let font_for = |characters: usize| (wide - 5) * 100 / (characters.max(1) * 70);
        let scrolls = wide > fit_wide || tall > fit_tall;
        let is_map_below = width < MAP_BESIDE;
        let (width, height) =
            if scrolls && !is_alone { beside_map((width, height)) } else { (width, height) };
        Self {
            rows: Axis::new(size.rows, tall, down, height),
            cols: Axis::new(size.cols, wide, across, width),
            is_shrunk: false,
            is_map_below,
            overview: None,
            font: font_for(characters)
                .min(tall * if scene.is_heat_map { 32 } else { 42 } / 100)
                .max(if scene.is_heat_map { 7 } else { 11 }),
            sum_font: font_for(sum_characters).clamp(10, greatest_sum_font),
        }
    }

    pub fn overflows(self) -> bool {
        self.rows.overflows() || self.cols.overflows()
    }

    /// The CSS variables that `style/board.css` draws with. Changing one restyles every cell, so
    /// lengths that change with the number of cells are not among them.
    pub fn variables(self) -> [(&'static str, usize); 7] {
        let Self { rows, cols, font, sum_font, .. } = self;
        [
            ("--cell-width", cols.cell),
            ("--cell-height", rows.cell),
            ("--ruler", rows.ruler),
            ("--sums-width", cols.sums),
            ("--sums-height", rows.sums),
            ("--font", font),
            ("--sum-font", sum_font),
        ]
    }
}

/// What is left of a room once the map, or the button that zooms, has its place.
fn beside_map((width, height): (usize, usize)) -> (usize, usize) {
    if width >= MAP_BESIDE { (width - MAP_WIDTH, height) } else { (width, height.saturating_sub(MAP_HEIGHT)) }
}
