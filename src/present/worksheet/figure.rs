//! One puzzle on paper, or its answer.

use super::{Phrase, Printed, Worksheet};
use crate::core::magic::{Draft, Rule};
use crate::core::play::{Deal, Game, Question};
use crate::core::puzzle::{Position, Terms};
use crate::present::play::plain;
use crate::present::svg::picture;
use crate::present::{Marks, Scene, Working, magic};

#[derive(Default)]
pub struct Figure {
    pub name: Printed,
    /// For a screen reader.
    pub description: String,
    pub svg: String,
    pub footnote: Printed,
    pub working: Vec<String>,
    /// A magic square's text form, and its sum: the values of `data-puzzle`, `data-solution` and `data-sum`.
    pub puzzle: Option<String>,
    pub solution: Option<String>,
    pub sum: Option<String>,
}

/// Which figure is wanted.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub number: usize,
    pub is_key: bool,
    pub worksheet: &'a Worksheet,
    /// The characters in the widest answer of the whole worksheet, so that its squares are all one shape.
    pub widest: usize,
}

impl Place<'_> {
    fn figure(self, scene: &Scene, cells: &str) -> Figure {
        let phrase = if self.is_key { Phrase::Answer } else { Phrase::Puzzle };
        let name = self.worksheet.printed(phrase).filled(&self.number.to_string());
        Figure {
            description: format!("{}: {cells}", name.text),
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
        let unused: Vec<String> = asked.unused_numbers().iter().map(ToString::to_string).collect();
        let footnote = self.worksheet.printed(Phrase::Unused).filled(&unused.join(" "));
        let terms = Terms { sum: Some(answer.first_sum()), rule: Some(Rule::Normal) };
        Figure {
            footnote: if self.is_key { Printed::default() } else { footnote },
            ..self.with_sums(figure, &asked, terms, &answer)
        }
    }

    pub fn of_question(self, Question { givens, solution }: &Question) -> Figure {
        let shown = if self.is_key { solution } else { givens };
        let wording = &self.worksheet.wording;
        let mut scene =
            Scene { widest: self.widest, has_decimal_comma: wording.has_decimal_comma, ..magic::bare(shown) };
        scene.mark(&givens.grid().cells_where(Option::is_some), Marks::GIVEN);
        if self.is_key {
            scene.mark(&givens.grid().cells_where(Option::is_none), Marks::ADDED);
        }
        let cells = shown.table().map(|text| if text.is_empty() { "empty".to_owned() } else { text.clone() });
        let rows: Vec<String> = cells.rows().map(|row| row.join(", ")).collect();

        let sum = Some(solution.first_sum()).filter(|_| !self.worksheet.school.hides_sum);
        let total = match sum {
            None if !self.is_key => "________".to_owned(),
            _ => wording.decimals(&solution.first_sum().to_string()),
        };
        let footnote = self.worksheet.printed(Phrase::Total).filled(&total);
        let figure = Figure { footnote, ..self.figure(&scene, &rows.join("; ")) };
        self.with_sums(figure, givens, Terms { sum, rule: Some(Rule::Any) }, solution)
    }

    /// Adds what only a magic square has.
    fn with_sums(self, figure: Figure, givens: &Draft, terms: Terms, answer: &Draft) -> Figure {
        if !self.is_key {
            let sum = answer.first_sum().plain().to_string();
            return Figure { puzzle: Some(givens.to_string()), sum: Some(sum), ..figure };
        }
        let working = Working::new(givens, terms, answer).filter(|_| self.worksheet.school.shows_working);
        let sentences = working.map(|working| working.sentences()).unwrap_or_default();
        let working = sentences.iter().map(|sentence| self.worksheet.wording.decimals(sentence)).collect();
        Figure { solution: Some(answer.to_string()), working, ..figure }
    }
}
