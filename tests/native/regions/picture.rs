//! Pictures that are painted here, pixel by pixel.

use proptest::prelude::*;
use quadrille::Cell;
use quadrille::present::Tint;
use quadrille::regions::Board;
use quadrille::regions::picture::{Doubt, NoBoard, Picture, Sighting};

use crate::support::seeded;

const BOARD: &str = "AaBBBC/AABDDC/EEBDcC/EEEDDC/fFEEDC/FFFEDC";
const PITCH: usize = 36;
const SIDE: usize = 6 * PITCH;

type Colour = [u8; 3];

/// The colour at a pixel of the board. Squares in the bottom row have crosses.
fn painted(board: &Board, x: usize, y: usize) -> Option<Colour> {
    let cell = Cell::new(y / PITCH, x / PITCH);
    let region = *board.squares().get(cell)?;
    let [across, down] = [x, y].map(|pixel| ((pixel % PITCH) as f32 + 0.5) / PITCH as f32 - 0.5);
    let is_border =
        x % PITCH < 3 && board.squares()[Cell::new(cell.row, cell.col.saturating_sub(1))] != region;
    let spike = (across.abs() - 0.125).abs();
    let is_crown =
        board.queens().contains(&cell) && across.abs() < 0.27 && (0.05 - 2.0 * spike..0.22).contains(&down);
    let is_cross = cell.row == 5 && across.abs() < 0.2 && (across.abs() - down.abs()).abs() < 0.04;
    let [red, green, blue, _] = Tint::of_region(region).0;
    let is_ink = x.is_multiple_of(PITCH) || y.is_multiple_of(PITCH) || is_border || is_crown || is_cross;
    Some(if is_ink { [20; 3] } else { [red, green, blue] })
}

fn read([width, height]: [usize; 2], colour: impl Fn(usize, usize) -> Colour) -> Result<Sighting, NoBoard> {
    let pixels = (0..width * height).map(|at| colour(at % width, at / width));
    Picture::new(width, pixels.flat_map(|[red, green, blue]| [red, green, blue, 255]).collect()).read()
}

fn on_paper(x: usize, y: usize) -> Colour {
    painted(&BOARD.parse().unwrap(), x, y).unwrap_or([255; 3])
}

fn noise(x: usize, y: usize) -> u8 {
    (((x * 7919 + y * 104_729) as u64).pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_board_is_found_at_any_place_and_scale(left in 0..60_usize, top in 0..120_usize, tenths in 10..16_usize, paper: u8) {
        let board: Board = BOARD.parse().unwrap();
        let side = SIDE * tenths / 10;
        let sighting = read([side + 60, side + 120], |x, y| {
            let inside = x.checked_sub(left).zip(y.checked_sub(top));
            let colour = inside.and_then(|(x, y)| painted(&board, x * 10 / tenths, y * 10 / tenths));
            colour.unwrap_or([paper; 3]).map(|channel| channel.saturating_sub(noise(x, y) % 6))
        }).unwrap();
        prop_assert_eq!((sighting.board, sighting.doubt), (board, None));
        prop_assert!(sighting.frame.iter().zip([left, top, side, side]).all(|(found, real)| found.abs_diff(real) < 6));
    }
}

#[test]
fn what_may_be_misread_is_doubted() {
    let board: Board = BOARD.parse().unwrap();
    let at = |x, y| painted(&board, x, y).unwrap_or([255; 3]);
    let doubt = |size, colour: &dyn Fn(usize, usize) -> Colour| read(size, colour).unwrap().doubt;
    assert_eq!(doubt([SIDE; 2], &on_paper), None);
    assert_eq!(doubt([SIDE, SIDE - PITCH / 2], &at), Some(Doubt::CutOff));
    assert_eq!(doubt([2 * SIDE + 50, SIDE], &|x, y| at(x % (SIDE + 50), y)), Some(Doubt::SeveralBoards));

    let shaded =
        |x, y| at(x, y).map(|channel| channel - if (x / PITCH, y / PITCH) == (2, 3) { 15 } else { 0 });
    assert_eq!(doubt([SIDE; 2], &shaded), Some(Doubt::Colours));
    let blotted =
        |x: usize, y: usize| if x.abs_diff(90).max(y.abs_diff(126)) < 9 { [0; 3] } else { at(x, y) };
    assert_eq!(doubt([SIDE; 2], &blotted), Some(Doubt::Squares(vec![Cell::new(3, 2)])));
    let hopeless: Board = "ABCCCC/DDDCCC/DDDCCC/EEEFFF/EEEFFF/EEEFFF".parse().unwrap();
    assert_eq!(doubt([SIDE; 2], &|x, y| painted(&hopeless, x, y).unwrap()), Some(Doubt::NoSolution));
}

#[test]
fn other_pictures_are_refused() {
    let pictures: [&dyn Fn(usize, usize) -> Colour; 4] = [
        &|_, _| [255; 3],
        &|x, y| [noise(x, y), noise(y, x), 9],
        &|x, y| [if (x / 25 + y / 25) % 2 == 0 { 240 } else { 60 }; 3],
        &|x, y| [if x % 20 == 0 || y % 20 == 0 { 150 } else { 255 }; 3],
    ];
    for picture in pictures {
        assert_eq!(read([200, 200], picture), Err(NoBoard));
    }
    for (width, bytes) in [(0, 0), (0, 40), (1, 4), (60, 14_399), (usize::MAX, 8)] {
        assert_eq!(Picture::new(width, vec![7; bytes]).read(), Err(NoBoard));
    }
}
