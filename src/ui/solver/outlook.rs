//! What is worked out after each move on a queens board: whether it can still be completed, and
//! the heat map.

use std::rc::Rc;

use leptos::prelude::*;

use super::crew::Crew;
use super::tally::{Counting, Tally};
use crate::core::puzzle::Position;
use crate::core::queens::Verdict;
use crate::job::{Job, Method, Problem, Reply};
use crate::ui::board::{Content, Marks, Scene, Tint};
use crate::ui::browser::Timer;
use crate::ui::controls::Switch;
use crate::ui::effect::effect;
use crate::ui::words::{count_large, duration};

/// Milliseconds of work for a question that nobody asked.
const BUDGET: u64 = 3000;
/// The survey waits for a pause, so that a drag does not start and end a worker at each step. On a
/// board of more squares than this it is slower, and waits longer.
const LARGE: usize = 400;
/// A heat map that would take more seconds than this is not begun.
const LONGEST_HEAT: u64 = 120;

#[derive(Clone, Copy)]
pub struct Outlook {
    pub shows_heat: RwSignal<bool>,
    /// What was last said, and the position that it was said of.
    sentence: RwSignal<Option<(Position, String)>>,
    /// How the heat map stands, and the position that it is of.
    heat: RwSignal<Option<(Position, Tally)>>,
    position: Memo<Position>,
}

impl Outlook {
    pub fn new(position: Memo<Position>, shows_heat: bool) -> Self {
        let outlook = Self {
            shows_heat: RwSignal::new(shows_heat),
            sentence: RwSignal::default(),
            heat: RwSignal::new(None),
            position,
        };
        let (surveyor, mapper, timer) = (Crew::new(), Crew::new(), Timer::new());
        // An empty board that nobody has touched is no reason to load the solver.
        let mut is_touched = !position.read_untracked().filled().is_empty();
        effect(move || {
            let position = position.get();
            if std::mem::replace(&mut is_touched, true) {
                let pause = if position.size().area() > LARGE { 200.0 } else { 30.0 };
                timer.start(pause, move || outlook.survey(surveyor, position));
            }
        });
        effect(move || {
            mapper.cancel();
            let position = outlook.shows_heat.get().then(|| position.get())?;
            let of = position.clone();
            let report = Rc::new(move |tally| outlook.heat.set(Some((of.clone(), tally))));
            Counting { crew: mapper, position, method: Method::Heat, most_seconds: LONGEST_HEAT, report }
                .start();
            Some(())
        });
        outlook
    }

    fn survey(self, crew: Crew, position: Position) {
        let subject = position.clone();
        let say = move |sentence: &str| self.sentence.set(Some((subject.clone(), sentence.to_owned())));
        crew.cancel();
        if !matches!(&position, Position::Queens(board) if board.verdict() == Verdict::Safe && board.size_has_solution())
        {
            return;
        }
        let problem = Problem { position, sum: None };
        let can_be_completed = std::cell::Cell::new(false);
        crew.ask(&[Job::Complete(problem.clone(), BUDGET)], move |heard| match heard {
            Ok(Reply::Found(_)) => can_be_completed.set(true),
            Ok(Reply::Impossible(why, _)) => say(&format!("This cannot be completed. {why}")),
            Ok(Reply::Undecided) => say("It is hard to tell whether this can be completed."),
            Ok(Reply::Done(_)) if can_be_completed.get() => {
                let say = say.clone();
                let report = Rc::new(move |tally| match tally {
                    Tally::Counted(ways, _) => {
                        say(&format!("This can still be completed, in {}.", count_large(ways[0], "way")))
                    }
                    _ => say("This can still be completed."),
                });
                Counting {
                    crew,
                    position: problem.position.clone(),
                    method: Method::Count,
                    most_seconds: 0,
                    report,
                }
                .start();
            }
            Ok(_) => {}
            Err(why) => say(why),
        });
    }

    fn heat(self) -> Option<Tally> {
        self.heat
            .get()
            .filter(|(of, _)| self.shows_heat.get() && *of == *self.position.read())
            .map(|(_, tally)| tally)
    }

    /// Writes on each free square how many solutions have a queen there.
    pub fn draw(self, scene: &mut Scene) {
        let Some(Tally::Counted(counts, _)) = self.heat() else { return };
        let Position::Queens(board) = &*self.position.read() else { return };
        let threats = board.threats();
        let free = || {
            board.size().cells().zip(&counts).filter(|&(cell, _)| !threats[cell] && !board.has_queen(cell))
        };
        let most = free().map(|(_, &count)| count).max().unwrap_or(0);
        for (cell, &count) in free() {
            let look = &mut scene.looks[cell];
            look.content = Content::Solutions(count);
            look.marks -= Marks::THREATENED;
            look.tint = Tint::of_heat(count, most);
        }
        scene.widest = most.to_string().len().min(5);
        scene.is_heat_map = true;
    }
}

#[component]
pub fn OutlookLine(outlook: Outlook) -> impl IntoView {
    let sentence = move || {
        outlook.sentence.get().filter(|(of, _)| *of == *outlook.position.read()).map(|(_, sentence)| sentence)
    };
    view! { <p class="outlook" aria-live="polite">{sentence}</p> }
}

#[component]
pub fn HeatSwitch(outlook: Outlook) -> impl IntoView {
    let note = move || {
        Some(match outlook.heat()? {
            Tally::Running { percent, seconds_left, .. } => {
                format!("Working it out: {percent}%, {} left.", duration(seconds_left))
            }
            Tally::Declined => {
                "There are too many solutions to map. Place more queens, or use a smaller board.".to_owned()
            }
            Tally::Failed(why) => why.to_owned(),
            Tally::Counted(..) => return None,
        })
    };
    view! {
        <Switch label="Heat map: solutions left for each square" on=outlook.shows_heat />
        {move || note().map(|note| view! { <p class="note">{note}</p> })}
    }
}
