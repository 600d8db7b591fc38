//! Backtracking, one watchable step at a time.

use super::Chessboard;
use crate::core::grid::{Cell, Size};

/// What a step of the search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Nothing has happened yet.
    Start,
    /// It looks at this square.
    Try(Cell),
    /// The square is attacked.
    Reject {
        /// The square.
        cell: Cell,
        /// The earliest queen that attacks it.
        by: Cell,
    },
    /// The square is safe, and gets a queen.
    Place(Cell),
    /// It takes this queen back, having tried everything after her.
    BackUp(Cell),
    /// Everything has been tried.
    Finish,
}

/// What a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Steps of every kind.
    pub steps: usize,
    /// Squares tried.
    pub tried: usize,
    /// Queens placed.
    pub placed: usize,
    /// Queens taken back.
    pub backed_up: usize,
    /// Solutions found.
    pub solutions: usize,
}

/// No queen holds the line.
const FREE: u8 = u8::MAX;

/// A search for every solution. It fills the rows in turn, or the columns of a tall board; either
/// is a *rank* here, and a place along it a *file*.
///
/// ```
/// # use quadrille::core::queens::{Chessboard, Search};
/// let mut search = Search::new(&Chessboard::new(6, 6)?);
/// while search.advance() {}
/// assert_eq!(search.counters().solutions, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    size: Size,
    ranks: usize,
    files: usize,
    /// The file of each rank's queen.
    placed: Vec<u8>,
    next_file: usize,
    /// The rank of the queen on each file and diagonal.
    holders: Vec<u8>,
    event: Event,
    counters: Counters,
}

impl Search {
    /// A search of an empty board of this one's size.
    pub fn new(board: &Chessboard) -> Self {
        let (size, ranks) = (board.size(), board.goal());
        let files = size.rows.max(size.cols);
        let holders = vec![FREE; 5 * files];
        Self {
            size,
            ranks,
            files,
            placed: Vec::new(),
            next_file: 0,
            holders,
            event: Event::Start,
            counters: Counters::default(),
        }
    }

    /// What the last step did.
    pub fn event(&self) -> Event {
        self.event
    }

    /// What all the steps did.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// Whether the queens now on the board are a solution.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.placed.len() == self.ranks
    }

    /// Whether it fills columns in turn, and not rows.
    pub fn is_by_columns(&self) -> bool {
        self.size.rows > self.size.cols
    }

    /// The board as it stands.
    pub fn board(&self) -> Chessboard {
        let empty = Chessboard::new(self.size.rows, self.size.cols).expect("it is the size of a board");
        empty.with_queens((0..self.placed.len()).map(|rank| self.queen(rank)))
    }

    /// Takes one step, and says whether there was one to take.
    pub fn advance(&mut self) -> bool {
        self.event = match self.event {
            Event::Finish => return false,
            Event::Try(cell) => self.judge(cell),
            _ if self.is_solved() || self.next_file == self.files => self.back_up(),
            _ => {
                self.counters.tried += 1;
                Event::Try(self.cell(self.placed.len(), self.next_file))
            }
        };
        self.counters.steps += 1;
        true
    }

    fn judge(&mut self, cell: Cell) -> Event {
        let (rank, file) = (self.placed.len(), self.next_file);
        let [a, b, c] = self.lines(rank, file);
        let attacker = self.holders[a].min(self.holders[b]).min(self.holders[c]);
        if attacker != FREE {
            self.next_file += 1;
            return Event::Reject { cell, by: self.queen(attacker.into()) };
        }
        self.hold(rank, file, rank as u8);
        self.placed.push(file as u8);
        self.next_file = 0;
        self.counters.placed += 1;
        self.counters.solutions += usize::from(self.is_solved());
        Event::Place(cell)
    }

    fn back_up(&mut self) -> Event {
        let Some(file) = self.placed.pop().map(usize::from) else { return Event::Finish };
        self.hold(self.placed.len(), file, FREE);
        self.next_file = file + 1;
        self.counters.backed_up += 1;
        Event::BackUp(self.cell(self.placed.len(), file))
    }

    fn hold(&mut self, rank: usize, file: usize, holder: u8) {
        for line in self.lines(rank, file) {
            self.holders[line] = holder;
        }
    }

    #[inline]
    fn lines(&self, rank: usize, file: usize) -> [usize; 3] {
        [file, self.files + rank + file, 4 * self.files + file - rank]
    }

    fn queen(&self, rank: usize) -> Cell {
        self.cell(rank, self.placed[rank].into())
    }

    #[inline]
    fn cell(&self, rank: usize, file: usize) -> Cell {
        if self.is_by_columns() { Cell::new(file, rank) } else { Cell::new(rank, file) }
    }
}
