//! A picture that a board was read from.

use std::sync::Arc;

use crate::core::regions::picture::{Doubt, Sighting};
use crate::present::words::list;

#[derive(Clone, Debug, PartialEq)]
pub struct Screenshot {
    /// Where the browser keeps it.
    pub url: Arc<str>,
    /// Its width and height, as it was read.
    pub size: [usize; 2],
    frame: [usize; 4],
    /// There is no verdict until the person has settled this.
    pub doubt: Option<Doubt>,
}

impl Screenshot {
    pub const MOST_BYTES: f64 = 30e6;
    pub const MOST_PIXELS: f64 = 50e6;
    pub const TOO_LARGE: &str =
        "This picture is too large: the limits are 30 MB and 50 megapixels. Take a screenshot of the board.";
    pub const UNDECODED: &str = "This picture cannot be opened. Save it as PNG or JPEG, and try again.";
    pub const SEVERAL: &str = "These are several pictures. Open one at a time.";

    pub fn new(url: Arc<str>, size: [usize; 2], sighting: &Sighting) -> Self {
        Self { url, size, frame: sighting.frame, doubt: sighting.doubt.clone() }
    }

    /// The part to show: the board, with enough round it to see whether anything was left out.
    pub fn view_box(&self) -> String {
        let [left, top, width, height] = self.frame.map(|pixels| pixels as isize);
        let margin = width / if self.doubt == Some(Doubt::CutOff) { 5 } else { 80 };
        format!("{} {} {} {}", left - margin, top - margin, width + 2 * margin, height + 2 * margin)
    }

    pub fn alert(&self) -> Option<String> {
        let why = match self.doubt.as_ref()? {
            Doubt::CutOff => "Part of the board seems to be cut off or hidden.".to_owned(),
            Doubt::SeveralBoards => "It has more than one board, and only one was read.".to_owned(),
            Doubt::Colours => "Its colours do not fall clearly into one region for each row.".to_owned(),
            Doubt::Squares(cells) => format!("It is not clear what is at {}.", list(cells)),
            Doubt::NoSolution => "As it was read, the map has no solution.".to_owned(),
        };
        Some(format!("This picture may be misread. {why} Compare the board with it, and mend what differs."))
    }
}
