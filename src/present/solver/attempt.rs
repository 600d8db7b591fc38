//! A person's own position, kept apart from what the solver adds to it.

use crate::core::bounds::Bounds;
use crate::core::grid::{Cell, Size};
use crate::core::puzzle::{Position, Terms};
use crate::core::regions::Map;
use crate::core::solve::{Answer, Count, Obstacle};
use crate::present::words::count_large;
use crate::present::{Marks, Resizable, Scene, Working};

/// What is on the board. Every question to the solver is about its givens, so the answers agree.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub position: Position,
    /// What was there before the solver added to it. A move of the person's own adopts the additions.
    before: Option<Position>,
    /// What it was before its size was changed. Until the next move, each size is cut from this.
    uncut: Option<Box<Self>>,
}

impl Attempt {
    pub fn new(position: Position) -> Self {
        Self { position, before: None, uncut: None }
    }

    pub fn givens(&self) -> &Position {
        self.before.as_ref().unwrap_or(&self.position)
    }

    /// The same givens, with this solution of them on the board.
    pub fn solved_as(&self, position: Position) -> Self {
        let before = Some(self.givens().clone()).filter(|givens| *givens != position);
        Self { before, ..Self::new(position) }
    }

    /// The steps from the givens to what the solver made of them, for a magic square.
    pub fn working(&self, terms: Terms) -> Option<Working> {
        Working::new(self.before.as_ref()?.as_magic()?, terms, self.position.as_magic()?)
    }

    /// What typing in this cell starts from. The solver's answer does not outlive a change to its question.
    pub fn to_change(&self, cell: Cell) -> &Position {
        if self.givens().filled().contains(&cell) { self.givens() } else { &self.position }
    }

    /// Adds or removes a queen on each of these squares.
    pub fn toggle(&mut self, cells: &[Cell]) {
        for &cell in cells {
            if let Some(toggled) = self.position.toggled(cell) {
                *self = Self::new(toggled);
            }
        }
    }

    pub fn clear(&mut self) {
        *self = Self::new(
            Position::blank(self.position.puzzle(), self.size()).expect("it is the size of a position"),
        );
    }

    /// Marks what the solver added.
    pub fn draw(&self, scene: &mut Scene) {
        if let Some(givens) = &self.before {
            scene.mark(&self.position.filled(), Marks::ADDED);
            for cell in givens.filled() {
                scene.looks[cell].marks ^= Marks::ADDED | Marks::GIVEN;
            }
        }
    }
}

impl Resizable for Attempt {
    fn size(&self) -> Size {
        self.position.size()
    }

    fn orders(&self) -> Option<Bounds> {
        self.position.as_regions().map(|_| Map::SIDES)
    }

    fn resize(&mut self, size: Size) {
        let uncut = self.uncut.as_deref().unwrap_or(self).clone();
        if size == uncut.size() {
            *self = uncut;
        } else if let Ok(resized) = uncut.position.resized(size) {
            *self = Self { uncut: Some(Box::new(uncut)), ..Self::new(resized) };
        }
    }
}

/// What any of the solver's buttons has found out about some givens. The others go on from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Known {
    /// The last word on whether they can be completed.
    pub completion: Option<Answer<()>>,
    /// The number of completions, if it is settled.
    pub count: Option<Count>,
}

impl Known {
    pub fn learn<T>(&mut self, answer: &Answer<T>) {
        match answer {
            Answer::Found(_) => self.completion = Some(Answer::Found(())),
            Answer::Impossible(why) => {
                self.completion = Some(Answer::Impossible(why.clone()));
                self.count = Some(Count::Exactly(0));
            }
            Answer::Undecided => {
                self.completion.get_or_insert(Answer::Undecided);
            }
        }
    }

    pub fn learn_count(&mut self, count: Count) {
        if !matches!(count, Count::AtLeast(_)) {
            self.count = Some(count);
        }
        if !matches!(count, Count::Exactly(0) | Count::AtLeast(0)) {
            self.completion = Some(Answer::Found(()));
        }
    }

    /// Why there is no completion, if a search or a count has shown that there is none.
    pub fn obstacle(&self) -> Option<Obstacle> {
        match (&self.completion, self.count) {
            (Some(Answer::Impossible(why)), _) => Some(why.clone()),
            (_, Some(Count::Exactly(0))) => Some(Obstacle::exhausted()),
            _ => None,
        }
    }

    /// The line that follows each move on a queens board.
    pub fn forecast(&self) -> Option<String> {
        Some(match (self.obstacle(), self.completion.as_ref()?, self.count) {
            (Some(why), ..) => format!("This cannot be completed. {why}"),
            (_, _, Some(Count::Exactly(ways))) => {
                format!("This can still be completed, in {}.", count_large(ways, "way"))
            }
            (_, Answer::Found(()), _) => "This can still be completed.".to_owned(),
            _ => "It is hard to tell whether this can be completed.".to_owned(),
        })
    }
}
