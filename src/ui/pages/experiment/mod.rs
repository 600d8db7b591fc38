//! Latin, Experiment: a balanced order of conditions for each participant.

mod tables;

use leptos::prelude::*;

use crate::core::latin::{Design, Names};
use crate::core::link::Link;
use crate::core::rng::SEED;
use crate::core::text::{excerpt, write};
use crate::ui::address::{self, Params};
use crate::ui::board::Attention;
use crate::ui::controls::{
    Button, CopyLink, Disclosure, Finding, HowItWorks, Judgement, NamesBox, NumberField, SeedField, Setting,
    Tone, Verdict, copy, download, read_names,
};
use crate::ui::words::{count, grouped, list};

/// With more conditions than this, the tables of counts are made only when they are asked for.
const TABLES_OPEN_TO: usize = 16;

const HOW: &[&str] = &[
    "In a Williams design each condition is in each period equally often, and comes straight after each other \
     condition equally often. So neither practice nor what came just before favours any of them.",
    "An even number n of conditions needs n sequences, and an odd number 2n. Participants get them in blocks, \
     each a fresh shuffle of all the sequences, so the design is balanced whenever a block is finished. Raising \
     the number of participants leaves the earlier ones as they were.",
];

pub fn page(params: &Params) -> AnyView {
    let names = RwSignal::new(read_names(params, "conditions").or(Names::new(&["A", "B", "C", "D"]).ok()));
    let participants = RwSignal::new(params.number("participants", Design::PARTICIPANTS).unwrap_or(12));
    let seed = RwSignal::new(params.number("seed", SEED).unwrap_or(1));
    let design = Memo::new(move |_| {
        let names = names.get().expect("the box keeps the last good names");
        Design::new(names, participants.get() as usize, seed.get() as u64)
            .expect("the field keeps to the bounds")
    });
    let link = params.keep(move || {
        let link = Link::to("latin/experiment").with_list("conditions", design.read().conditions());
        link.with("participants", participants.get()).with("seed", seed.get())
    });

    let offers = move || {
        let offer = |nearest: usize| view! { <Button label=format!("Use {nearest}") on_press=move || participants.set(nearest as i64) /> };
        design.read().nearest_balanced().into_iter().map(offer).collect_view()
    };
    let save = move |shape: &str, csv: fn(&Design) -> String| {
        download(&format!("experiment_{shape}.csv"), "text/csv", &csv(&design.read_untracked()))
    };
    let methods = move || methods(&design.read(), seed.get(), &link.read());
    let is_small = Memo::new(move |_| design.read().conditions().len() <= TABLES_OPEN_TO);
    let evidence = move || {
        view! {
            <Disclosure summary="The evidence" open=is_small.get()>
                <div class="side-by-side">
                    <Table title="Times in each period" design markup=tables::positions />
                    <Table title="Times followed by each" design markup=tables::successions />
                </div>
            </Disclosure>
        }
    };

    view! {
        <p class="lead">"A balanced order of conditions for each participant."</p>
        <div class="controls">
            <NamesBox label="Conditions" placeholder="One on each line, or with commas between" names />
            <NumberField setting=Setting::plain(move || (Design::PARTICIPANTS, participants.get()), move |count| participants.set(count)) />
            <SeedField setting=Setting::plain(move || (SEED, seed.get()), move |value| seed.set(value)) />
        </div>
        <div class="outcome">
            <Verdict judgement=Memo::new(move |_| judge(&design.read())) attention=Attention::default() />
            <div class="buttons">{offers}</div>
            <div class="buttons">
                <Button class="primary" label="Download CSV" on_press=move || save("wide", Design::wide_csv) />
                <Button label="Long format" on_press=move || save("long", Design::long_csv) />
                <CopyLink link />
            </div>
            {move || formula_note(&design.read()).map(|note| view! { <p class="note warning">{note}</p> })}
        </div>
        <div class="stage flowing">
            <Table title="Who gets what, and when" design markup=tables::orders />
            {move || unlisted_note(&design.read()).map(|note| view! { <p class="note">{note}</p> })}
            {evidence}
        </div>
        <div class="extras">
            <Disclosure summary="For your methods section" open=true>
                <p class="note">{methods}</p>
                <div class="buttons quiet"><Button label="Copy the sentence" on_press=move || copy("Sentence", methods()) /></div>
            </Disclosure>
            <HowItWorks paragraphs=HOW />
        </div>
    }
    .into_any()
}

#[component]
fn Table(title: &'static str, design: Memo<Design>, markup: fn(&Design) -> String) -> impl IntoView {
    view! {
        <section>
            <h2>{title}</h2>
            <div class="table" role="group" aria-label=title tabindex="0" inner_html=move || markup(&design.read())></div>
        </section>
    }
}

fn judge(design: &Design) -> Judgement {
    let evidence = design.evidence();
    let times =
        |(least, most)| if least == most { count(least, "time") } else { format!("{least} to {most} times") };
    let counts = format!(
        "Each condition is in each period {}, and follows each other one {}.",
        times(evidence.position_range()),
        times(evidence.succession_range())
    );
    let judgement = if evidence.is_balanced() {
        Judgement::new(
            "balanced",
            Tone::Good,
            format!(
                "Balanced, in {} of {}.",
                count(design.orders().len() / design.block(), "block"),
                design.block()
            ),
        )
    } else {
        let nearest: Vec<String> = design.nearest_balanced().iter().map(usize::to_string).collect();
        let headline = format!(
            "Not balanced: a block is {} participants. Use {}.",
            design.block(),
            nearest.join(" or ")
        );
        Judgement::new("unbalanced", Tone::Bad, headline)
    };
    Judgement { findings: vec![Finding::new("", counts, Vec::new())], ..judgement }
}

fn methods(design: &Design, seed: i64, link: &Link) -> String {
    let unfinished = if design.nearest_balanced().is_empty() { "" } else { ", the last of them incomplete" };
    format!(
        "The order of the {} conditions was counterbalanced with a Williams design (Williams, 1949) of {} sequences, to \
         which {} were assigned at random in blocks of {1}{unfinished}; the design (Quadrille, seed {seed}) is at {}",
        design.conditions().len(),
        design.block(),
        count(design.orders().len(), "participant"),
        address::url(link)
    )
}

fn formula_note(design: &Design) -> Option<String> {
    let formulas = design.conditions().iter().filter(|name| write::is_formula(name));
    let quoted: Vec<String> = formulas.map(|name| format!("“{}”", excerpt(name))).collect();
    let note = || {
        format!(
            "A spreadsheet would run {} as a formula, so the CSV keeps it as text with an apostrophe in front.",
            list(&quoted)
        )
    };
    (!quoted.is_empty()).then(note)
}

fn unlisted_note(design: &Design) -> Option<String> {
    let (listed, all) = (tables::listed(design), design.orders().len());
    (listed < all).then(|| {
        format!("These are the first {listed}. The CSV and the evidence have all {}.", grouped(all as u64))
    })
}
