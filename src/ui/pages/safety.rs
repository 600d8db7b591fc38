//! Queens, watching a loop find out whether they are safe.

use leptos::prelude::*;

use super::lesson::{Lesson, Loop};
use super::playhead::Playhead;
use crate::core::queens::Recording;
use crate::present::build::queens;
use crate::present::build::safety::{HOW, PATH, Watch};
use crate::present::{Resizable, TextFile, links};
use crate::ui::board::{Attention, Board};
use crate::ui::controls::{HowItWorks, Share, Timeline, Verdict};
use crate::ui::effect::on_change;
use crate::ui::visit::Visit;

pub fn page(visit: &Visit) -> AnyView {
    let state = visit.state(queens::from_link);
    let attempt = state.memo();
    let board = move || queens::board(&attempt.read()).clone();
    let playhead = Playhead::new(
        visit.params.count("step", Recording::STEP),
        Signal::derive(move || attempt.read().size()),
    );
    on_change(board, move |_| playhead.seek(0));
    let (lesson, step) = (Lesson::new(visit, playhead, true), move || playhead.step().unwrap_or(0));
    let link = visit.follow(move || lesson.add_to(links::to_board(PATH, &board()).with("step", step())));

    let shown = Memo::new(move |_| {
        let mut shown = Watch::new(&board(), step()).show();
        lesson.draw(&mut shown.scene);
        shown
    });
    let attention = Attention::default();
    view! {
        <p class="lead">"Two nested loops test every pair. Click the board to change the queens."</p>
        <div class="stage steady stepped">
            <Board
                shown
                attention
                on_press=Callback::new(move |cell| state.change(|attempt| attempt.toggle(&[cell])))
            />
            <Timeline
                shown
                seek=Callback::new(move |step| playhead.seek(step))
                speed=visit.keep(Default::default)
                shows_loop=lesson.is_open
            />
        </div>
        <Loop lesson listing=move || Some(Watch::new(&board(), step()).listing()) />
        <div class="controls">
            <div class="buttons quiet">
                {state.buttons()}
                <a href=move || links::to_board("queens", &board()).to_string()>"Go on from here by hand"</a>
            </div>
        </div>
        <div class="outcome">
            <Verdict judgement=move || shown.read().judgement.clone() attention />
        </div>
        <div class="extras">
            <Share link shown enabled=true file=move || TextFile::from(&attempt.read().position) />
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}
