//! Public levels of Regions: our counts against their source's, and our hints beside qsolve's.
//!
//! `LEVELS` names a JSON list of `{ "rows": "AABB/…", "count": 1 }`, and `QSOLVE` the peer.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use quadrille::core::play::{Deal, Game, Reason};
use quadrille::present::play::Advice;
use quadrille::regions::{Board, Map};
use quadrille::{Budget, Count};

/// qsolve's letters for its sixteen colours.
const COLOURS: &[u8] = b"krgybmcwKRGYBMCW";

/// Whether a level was finished by reasoning alone, and how long that took.
type Run = (bool, Duration);

/// All that Play does: it makes sure of the one solution, and then finds and words each hint afresh.
fn ours(map: &Map) -> Run {
    let start = Instant::now();
    let deal = Deal::of_givens(map.clone().into(), &mut Budget::UNLIMITED.clone()).expect("one solution");
    let mut game = Game::new(deal.givens);
    while let Some(deduction) = game.deduce(&deal.solution).filter(|next| next.reason != Reason::Search) {
        let conclusion = deduction.conclusion.clone();
        assert!(Advice::Why(deduction).text(game.entries()).split(' ').count() <= 50, "{map}");
        game.follow(&conclusion);
    }
    (*game.entries() == deal.solution, start.elapsed())
}

/// The time that qsolve's process takes, unless the map is too large for it.
fn peers(qsolve: &str, map: &Map) -> Option<Run> {
    let (regions, file) = (map.regions(), env::temp_dir().join(format!("level-{}.txt", std::process::id())));
    let colour = |region| COLOURS.get(regions.binary_search(region).ok()?).map(|&letter| char::from(letter));
    let rows: Option<Vec<String>> =
        map.squares().rows().map(|row| row.iter().map(colour).collect()).collect();
    fs::write(&file, rows?.join("\n")).expect("a temporary file");
    let start = Instant::now();
    let output =
        Command::new(qsolve).args(["solve", "--charset", "ascii"]).arg(&file).output().expect("qsolve runs");
    let time = start.elapsed();
    fs::remove_file(file).ok();
    Some((String::from_utf8_lossy(&output.stdout).matches('Q').count() == map.side(), time))
}

fn report(name: &str, runs: impl Iterator<Item = Run>) -> f64 {
    let (finished, mut times): (Vec<bool>, Vec<Duration>) = runs.unzip();
    times.sort();
    let (finished, all) = (finished.iter().filter(|&&is| is).count(), times.iter().sum::<Duration>());
    let [median, most] = [times[times.len() / 2], times[times.len() - 1]];
    println!(
        "{name:34} finishes {finished} of {}; median {median:.1?}, most {most:.1?}, all {all:.1?}",
        times.len()
    );
    all.as_secs_f64()
}

fn main() {
    let (Ok(Ok(levels)), Ok(qsolve)) = (env::var("LEVELS").map(fs::read_to_string), env::var("QSOLVE"))
    else {
        return println!("Skipped: there are no levels to read.");
    };
    let levels: Vec<serde_json::Value> = serde_json::from_str(&levels).expect("a list");
    let (mut agreed, mut runs) = (0, Vec::new());
    for level in &levels {
        let map: Map = level["rows"].as_str().and_then(|rows| rows.parse().ok()).expect("a map");
        let count = Board::from(map.clone()).count(&mut Budget::UNLIMITED.clone(), &mut |_| ());
        agreed += usize::from(Some(count) == level["count"].as_u64().map(Count::Exactly));
        if count == Count::Exactly(1) {
            runs.push((ours(&map), peers(&qsolve, &map)));
        }
    }
    println!("\n{agreed} of {} counts equal the source's.", levels.len());
    report("Hints", runs.iter().map(|run| run.0));
    let both = Vec::from_iter(runs.iter().filter_map(|&(ours, peers)| Some((ours, peers?))));
    let ours = report("Hints, where qsolve takes the map", both.iter().map(|run| run.0));
    let peers = report("qsolve", both.iter().map(|run| run.1));
    println!("ours ÷ peer: {:.2}×", ours / peers);
}
