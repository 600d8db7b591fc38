//! The one board that every page uses. It draws a [`Scene`], and reports presses.

mod attention;
mod cell;
mod input;
mod layout;
mod margin;
mod minimap;
mod painter;
mod print;
mod scene;
mod strip;
mod strokes;
mod svg;
mod tint;
mod view;

pub use attention::Attention;
pub use cell::queen_icon;
pub use scene::{Content, Look, Marks, Scene, Sum, digits};
pub use strokes::{Pen, Stroke};
pub use svg::picture;
pub use tint::Tint;
pub use view::Board;
