//! Keeps the elements of a board equal to its scene.
//!
//! Only the cells in view exist, and a cell is touched only when its face changes. A Leptos
//! view for each cell would do the same, at several times the cost.

use std::ops::Range;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::cell::{self, Face};
use super::layout::Layout;
use super::margin::{self, Label};
use super::strip::{Node, Strip};
use super::{Marks, Scene};
use crate::core::grid::{Cell, Grid};
use crate::ui::browser;

/// Everything that one painting depends on.
pub struct Frame<'a> {
    pub scene: &'a Scene,
    pub layout: Layout,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    pub cursor: Cell,
    pub pointed: Option<Cell>,
    pub lit: Grid<bool>,
}

pub struct Painter {
    grid: HtmlElement,
    /// Each row's element, by its distance from the top.
    rows: Strip<usize>,
    cells: Vec<(usize, Strip<Face>)>,
    /// Row numbers, column numbers, row sums, column sums, and the sums of ↘ and ↗.
    margins: [Strip<Label>; 6],
    /// The symbols that the cells were drawn with.
    symbols: Vec<String>,
}

impl Painter {
    /// Takes over the empty parts of the board's skeleton.
    pub fn new(board: &HtmlElement) -> Self {
        let part = |selector| -> HtmlElement {
            board.query_selector(selector).ok().flatten().expect("the board has this part").unchecked_into()
        };
        let grid = part("[role=grid]");
        let margins = [".left", ".top", ".right", ".bottom", ".falling", ".rising"]
            .map(|margin| Strip::new(part(margin)));
        Self { rows: Strip::new(grid.clone()), grid, cells: Vec::new(), margins, symbols: Vec::new() }
    }

    pub fn paint(&mut self, frame: &Frame) {
        let had_focus = self.grid.contains(document().active_element().as_deref());
        self.forget_renamed_symbols(&frame.scene.symbols);
        self.paint_cells(frame);
        self.paint_margins(frame);
        if let Some(cursor) = self.cell(frame.cursor).filter(|_| had_focus) {
            browser::focus(cursor);
        }
    }

    fn cell(&self, cell: Cell) -> Option<&HtmlElement> {
        self.cells.iter().find(|(row, _)| *row == cell.row)?.1.element(cell.col)
    }

    /// A face holds a symbol's index, so it cannot see that the index has a new name.
    fn forget_renamed_symbols(&mut self, symbols: &[String]) {
        if self.symbols != symbols {
            if self.symbols.iter().zip(symbols).any(|(old, new)| old != new) {
                self.cells.iter_mut().for_each(|(_, cells)| cells.clear());
            }
            symbols.clone_into(&mut self.symbols);
        }
    }

    fn paint_cells(&mut self, frame: &Frame) {
        let Frame { scene, layout, cursor, .. } = *frame;
        // The cursor's cell is the one tab stop, so it exists even out of view.
        let rows = including(&frame.rows, cursor.row);
        self.cells.retain(|(row, _)| rows.contains(row));
        self.rows.show(&rows, |row| row * layout.rows.cell, draw_row);

        for (place, &row) in rows.iter().enumerate() {
            if self.cells.get(place).is_none_or(|(found, _)| *found != row) {
                let element = self.rows.element(row).expect("the row was just shown");
                self.cells.insert(place, (row, Strip::new(element.clone())));
            }
            let cols: Vec<usize> = match (frame.rows.contains(&row), row == cursor.row) {
                (true, false) => frame.cols.clone().collect(),
                (true, true) => including(&frame.cols, cursor.col),
                (false, _) => vec![cursor.col],
            };
            let face = |col| {
                let cell = Cell::new(row, col);
                let mut look = scene.looks[cell];
                look.marks.set(Marks::LIT, frame.lit[cell]);
                let before = cols.partition_point(|&drawn| drawn < col).checked_sub(1);
                let absent = col - before.map_or(0, |place| cols[place] + 1);
                Face { look, gap: absent * layout.cols.cell, is_cursor: cell == cursor }
            };
            self.cells[place].1.show(&cols, face, |node, col, old, face| {
                cell::draw(node, scene, Cell::new(row, col), old, face)
            });
        }
    }

    fn paint_margins(&mut self, frame: &Frame) {
        let Frame { scene, layout, pointed, .. } = *frame;
        let (tall, wide, side) = (layout.rows.cell, layout.cols.cell, layout.rows.count);
        let number =
            |index, cell, pointed| Label::Number { at: index * cell, is_pointed: pointed == Some(index) };
        let sum = |at, place: usize| Label::Sum { at, sum: scene.sums[place], place };
        let margins: [(_, &dyn Fn(usize) -> Label); 6] = [
            (frame.rows.clone(), &|row| number(row, tall, pointed.map(|cell| cell.row))),
            (frame.cols.clone(), &|col| number(col, wide, pointed.map(|cell| cell.col))),
            (frame.rows.clone(), &|row| sum(row * tall, row)),
            (frame.cols.clone(), &|col| sum(col * wide, side + col)),
            (0..1, &|_| sum(0, 2 * side)),
            (0..1, &|_| sum(0, 2 * side + 1)),
        ];
        let in_use = if scene.sums.is_empty() { 2 } else { 6 };
        for (strip, (wanted, label)) in self.margins.iter_mut().zip(margins).take(in_use) {
            strip.show(&wanted.collect::<Vec<_>>(), label, margin::draw);
        }
    }
}

fn draw_row(node: &Node, row: usize, _: Option<&usize>, &top: &usize) {
    node.attribute("role", "row");
    node.attribute("aria-rowindex", &(row + 1).to_string());
    node.pixels("top", top);
}

fn including(window: &Range<usize>, extra: usize) -> Vec<usize> {
    let mut indexes: Vec<usize> = window.clone().collect();
    if let Err(place) = indexes.binary_search(&extra) {
        indexes.insert(place, extra);
    }
    indexes
}
