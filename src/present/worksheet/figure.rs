//! One puzzle on paper, or its answer.

use super::School;
use crate::core::magic::{Draft, Number, Rule};
use crate::core::play::{Deal, Game, Question};
use crate::core::puzzle::{Position, Terms};
use crate::present::play::plain;
use crate::present::svg::picture;
use crate::present::{Marks, Scene, Working, magic};

#[derive(Default)]
pub struct Figure {
    pub name: String,
    /// For a screen reader.
    pub description: String,
    pub svg: String,
    pub footnote: Option<String>,
    pub working: Vec<String>,
    /// A magic square's text form, and its sum: the values of `data-puzzle`, `data-solution` and `data-sum`.
    pub puzzle: Option<String>,
    pub solution: Option<String>,
    pub sum: Option<String>,
}

/// Which figure is wanted.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub number: usize,
    pub is_key: bool,
    pub school: School,
    /// The characters in the widest answer of the whole worksheet, so that its squares are all one shape.
    pub widest: usize,
}

impl Place {
    fn figure(self, scene: &Scene, cells: &str) -> Figure {
        let name = format!("{} {}", if self.is_key { "Answer" } else { "Puzzle" }, self.number);
        Figure {
            description: format!("{name}: {cells}"),
            name,
            svg: picture(scene).markup,
            ..Figure::default()
        }
    }

    pub fn of_deal(self, Deal { givens, solution, .. }: &Deal) -> Figure {
        let mut game = Game::new(givens.clone());
        if self.is_key {
            game.fill(solution);
        }
        let mut scene = plain(&game);
        let entered = scene.looks.cells_where(|look| look.marks.contains(Marks::ENTERED));
        scene.mark(&entered, Marks::ADDED);
        let figure = self.figure(&scene, &game.entries().in_link());

        let (Position::Magic(asked), Position::Magic(answer)) = (givens.position(), solution.position())
        else {
            return figure;
        };
        let unused = asked.unused_numbers().iter().map(|number| format!("{number} ")).collect::<String>();
        let terms = Terms { sum: Some(answer.first_sum()), rule: Some(Rule::Normal) };
        Figure {
            footnote: (!self.is_key).then(|| format!("Use: {unused}")),
            ..self.with_sums(figure, &asked, terms, &answer)
        }
    }

    pub fn of_question(self, Question { givens, solution }: &Question) -> Figure {
        let shown = if self.is_key { solution } else { givens };
        let mut scene = Scene { widest: self.widest, ..magic::bare(shown) };
        scene.mark(&givens.grid().cells_where(Option::is_some), Marks::GIVEN);
        if self.is_key {
            scene.mark(&givens.grid().cells_where(Option::is_none), Marks::ADDED);
        }
        let cells = shown.table().map(|text| if text.is_empty() { "empty".to_owned() } else { text.clone() });
        let rows: Vec<String> = cells.rows().map(|row| row.join(", ")).collect();

        let sum = Some(solution.first_sum()).filter(|_| !self.school.hides_sum);
        let total = |sum: Number| format!("Each line adds up to {sum}.");
        let footnote = match sum {
            None if !self.is_key => "Each line adds up to ________".to_owned(),
            _ => total(solution.first_sum()),
        };
        let figure = Figure { footnote: Some(footnote), ..self.figure(&scene, &rows.join("; ")) };
        self.with_sums(figure, givens, Terms { sum, rule: Some(Rule::Any) }, solution)
    }

    /// Adds what only a magic square has.
    fn with_sums(self, figure: Figure, givens: &Draft, terms: Terms, answer: &Draft) -> Figure {
        if !self.is_key {
            let sum = answer.first_sum().plain().to_string();
            return Figure { puzzle: Some(givens.to_string()), sum: Some(sum), ..figure };
        }
        let working = Working::new(givens, terms, answer).filter(|_| self.school.shows_working);
        let working = working.map(|working| working.sentences()).unwrap_or_default();
        Figure { solution: Some(answer.to_string()), working, ..figure }
    }
}
