//! Queens, Build: a board to place queens on.

use leptos::prelude::*;

use super::check::CheckThis;
use crate::core::grid::Size;
use crate::core::link::Link;
use crate::core::puzzle::Position;
use crate::core::queens::Chessboard;
use crate::ui::address::Params;
use crate::ui::board::{Attention, Board};
use crate::ui::controls::{Button, HowItWorks, Share, Slider, Switch, Verdict};
use crate::ui::solver::{HeatSwitch, Outlook, OutlookLine, Solver, SolverPanel};
use crate::ui::undoable::Undoable;
use crate::ui::words;
use crate::ui::words::queens::{judge, scene};

const HOW: &[&str] = &[
    "A queen attacks every square in her row, her column and her two diagonals. Place as many queens as \
     the shorter side of the board has squares, so that none attacks another.",
    "Click a square to place a queen, and again to take her off. Dots mark the squares under attack. \
     With the keyboard, move with the arrows and press Enter or Space. Ctrl+Z undoes, and Ctrl+Y redoes.",
    "The heat map writes on each free square how many solutions would be left with a queen there. Follow any \
     number but 0, and you cannot get stuck.",
];

pub fn read_size(params: &Params) -> Chessboard {
    let (rows, cols) = (params.count("rows", Chessboard::ROWS), params.count("cols", Chessboard::COLUMNS));
    Chessboard::new(rows.unwrap_or(8), cols.unwrap_or(8)).unwrap_or_default()
}

pub fn read_board(params: &Params) -> Chessboard {
    let mut board = read_size(params);
    if let Err(bad) = board.place_from_link(&params.link.get("queens").unwrap_or_default()) {
        params.complain(&bad);
    }
    board
}

pub fn link_to(path: &str, board: &Chessboard) -> Link {
    let queens = Some(board.queens_in_link()).filter(|queens| !queens.is_empty());
    Link::to(path).with("rows", board.size().rows).with("cols", board.size().cols).with_some("queens", queens)
}

/// A state with a board in it, whose size can be changed.
pub trait Resizable: Clone + PartialEq + Send + Sync + 'static {
    fn size(&self) -> Size;
    fn resize(&mut self, size: Size);
}

impl Resizable for Chessboard {
    fn size(&self) -> Size {
        self.size()
    }

    fn resize(&mut self, size: Size) {
        if let Ok(resized) = self.resized(size.rows, size.cols) {
            *self = resized;
        }
    }
}

#[component]
pub fn SizeSliders<T: Resizable>(board: Undoable<T>) -> impl IntoView {
    let rows = board.setting(
        |board| (Chessboard::ROWS, board.size().rows as i64),
        |board, rows| board.resize(Size { rows: rows as usize, ..board.size() }),
    );
    let cols = board.setting(
        |board| (Chessboard::COLUMNS, board.size().cols as i64),
        |board, cols| board.resize(Size { cols: cols as usize, ..board.size() }),
    );
    view! { <Slider setting=rows /> <Slider setting=cols /> }
}

pub fn page(params: &Params) -> AnyView {
    let history = Undoable::new(read_board(params));
    let board = history.state;
    let threats = RwSignal::new(params.switch("threats").unwrap_or(true));
    let position = Memo::new(move |_| Position::Queens(board.get()));
    let outlook = Outlook::new(position, params.switch("heat").unwrap_or(false));
    let show = move |(position, is_browsing)| {
        if let Position::Queens(shown) = position {
            history.replace(shown, is_browsing);
        }
    };
    let solver = Solver::new(position, None.into(), Callback::new(show));
    let link = params.keep(move || {
        link_to("queens", &board.read())
            .with_some("threats", (!threats.get()).then_some("off"))
            .with_some("heat", outlook.shows_heat.get().then_some("on"))
    });

    let attention = Attention::default();
    let scene = Memo::new(move |_| {
        let mut scene = scene(&board.read(), threats.get());
        outlook.draw(&mut scene);
        solver.draw(&mut scene);
        scene
    });
    let attacked =
        Callback::new(move |cell| if threats.get() { board.read().attacked_from(cell) } else { Vec::new() });
    let toggle = Callback::new(move |cell| history.change(|board| *board = board.toggled(cell)));

    view! {
        <p class="lead">
            "Place queens so that none attacks another, or "
            <a href=move || link_to("queens/search", &board.read().with_queens([])).to_string()>"watch a search"</a> "."
        </p>
        <div class="stage"><Board scene attention related=attacked on_press=toggle /></div>
        <div class="outcome">
            <Verdict judgement=Memo::new(move |_| judge(&board.read())) attention />
            <OutlookLine outlook />
            <SolverPanel solver attention />
        </div>
        <div class="controls">
            <SizeSliders board=history />
            <div class="buttons">
                {history.buttons()}
                <Button
                    label="Clear"
                    enabled=move || !board.read().queens().is_empty()
                    on_press=move || history.change(Chessboard::clear_board)
                />
                <CheckThis position />
            </div>
            <div>
                <Switch label="Highlight attacked squares" on=threats />
                <HeatSwitch outlook />
            </div>
        </div>
        <div class="extras">
            <Share link scene file=move || words::file(&position.read()) />
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}
