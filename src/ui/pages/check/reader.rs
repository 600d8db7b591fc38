//! Having the worker open the files, and read and check the text.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::core::check::archive::{LARGEST_ZIP, MOST_NAMES, TooMuch, Unopened};
use crate::core::puzzle::Puzzle;
use crate::core::regions::picture::Picture;
use crate::job::{Bytes, Reply, Unpack};
use crate::present::check::{Entry, Question, Report, Source, Submission};
use crate::present::regions::Screenshot;
use crate::ui::browser;
use crate::ui::effect::effect;
use crate::ui::undoable::Undoable;
use crate::ui::workers::WorkerPool;

/// Where a text that is too long for the link waits out a reload.
const TEXT: &str = "quadrille-text";

#[derive(Clone, Copy)]
pub struct Reader {
    state: Undoable<Submission>,
    submission: Memo<Submission>,
    question: Memo<Option<Question>>,
    /// The last report, with its question. It outlives a change of tab.
    answer: RwSignal<Option<(Question, Arc<Report>)>>,
    /// The entry that is on the board.
    pub chosen: RwSignal<usize>,
    /// What the worker is busy with, once that has taken a while.
    pub progress: RwSignal<Option<String>>,
    /// The number of the opening of files that is under way.
    opening: RwSignal<Option<usize>>,
    openings: StoredValue<usize>,
    opener: WorkerPool,
}

/// What a visit keeps of a reader.
pub type Kept = (RwSignal<Option<(Question, Arc<Report>)>>, RwSignal<usize>);

impl Reader {
    pub fn new(state: Undoable<Submission>, submission: Memo<Submission>, (answer, chosen): Kept) -> Self {
        let question = Memo::new(move |_| submission.read().question());
        let (progress, opening) = (RwSignal::new(None), RwSignal::new(None));
        let reader = Self {
            state,
            submission,
            question,
            answer,
            chosen,
            progress,
            opening,
            openings: StoredValue::new(0),
            opener: WorkerPool::new(),
        };
        if let Some(text) = browser::kept_from_reload(TEXT) {
            state.change(|submission| submission.take_text(text.into()));
        }
        let pool = WorkerPool::new();
        effect(move || {
            progress.set(None);
            browser::keep_for_reload(TEXT, "");
            // Whatever is done after choosing files comes after them, so it wins.
            reader.stop_opening();
            match question.get() {
                Some(_) if untrack(|| reader.report()).is_some() => pool.cancel(),
                Some(question) => {
                    let asked = question.clone();
                    pool.ask_each(&[question], move |heard| match heard {
                        Ok(Reply::Progress(percent)) => progress.set(Some(format!("Checking: {percent}%."))),
                        Ok(Reply::Answer(report, _)) => reader.take(asked.clone(), report),
                        Err(why) => reader.take(asked.clone(), Report::unread(reader.after_failure(why))),
                    });
                }
                None => pool.cancel(),
            }
        });
        // Undo may bring back a state from before its text was read.
        effect(move || {
            let Some(report) = reader.report() else { return };
            let mut remembered = submission.get();
            remembered.remember(&report, chosen.get());
            if remembered != *submission.read() {
                state.amend(|submission| *submission = remembered);
            }
        });
        reader
    }

    /// The worker's failure advises a reload, which must not cost the text.
    fn after_failure(self, why: &str) -> String {
        let submission = self.submission.read_untracked();
        if submission.is_text_in_link() || browser::keep_for_reload(TEXT, &submission.text) {
            why.to_owned()
        } else {
            "The checker failed to run. Keep a copy of your text, which is too long to outlast a reload."
                .to_owned()
        }
    }

    fn take(self, question: Question, report: Report) {
        let opening = self.submission.read_untracked().opening(&report);
        self.state.amend(|submission| submission.remember(&report, opening));
        self.progress.set(None);
        self.chosen.set(opening);
        self.answer.set(Some((question, Arc::new(report))));
    }

    /// The report on what is there now.
    pub fn report(self) -> Option<Arc<Report>> {
        let answer = self.answer.read();
        let (_, report) =
            answer.as_ref().filter(|(asked, _)| Some(asked) == self.question.read().as_ref())?;
        self.opening.read().is_none().then(|| report.clone())
    }

    /// The index of the entry that is on the board.
    pub fn choice(self) -> Option<usize> {
        Some(self.chosen.get())
            .filter(|&index| self.report().is_some_and(|report| index < report.entries.len()))
    }

    pub fn has_refused_files(self) -> bool {
        matches!(self.submission.read().source, Source::Refused(_))
    }

    pub fn entry(self) -> Option<Entry> {
        self.report()?.entries.get(self.chosen.get()).cloned()
    }

    pub fn choose(self, index: usize) {
        self.chosen.set(index);
        if let Some(report) = self.report() {
            self.state.amend(|submission| submission.remember(&report, index));
        }
    }

    /// Whether the board has yet to be read. One that was typed is there at once.
    pub fn is_busy(self) -> bool {
        self.opening.read().is_some()
            || matches!(self.submission.read().source, Source::Text | Source::Files(_))
                && self.report().is_none()
    }

    pub fn refusal(self) -> Option<String> {
        match &self.submission.read().source {
            Source::Refused(why) => Some(why.clone()).filter(|_| self.opening.read().is_none()),
            Source::Board => None,
            Source::Text | Source::Files(_) => self.report()?.refusal(self.chosen.get()),
        }
    }

    pub fn cancel(self) {
        self.stop_opening();
        self.state
            .change(|submission| submission.take_files(Err("Cancelled, so nothing was checked.".to_owned())));
    }

    fn stop_opening(self) {
        self.opener.cancel();
        self.progress.set(None);
        self.opening.maybe_update(|opening| opening.take().is_some());
    }

    pub fn wants_as_pictures(self, files: &[(String, File)]) -> bool {
        let are_pictures =
            !files.is_empty() && files.iter().all(|(_, file)| file.type_().starts_with("image/"));
        are_pictures && self.submission.read_untracked().puzzle() == Puzzle::Regions
    }

    pub fn open(self, files: impl Future<Output = Vec<(String, File)>> + 'static) {
        *self.openings.write_value() += 1;
        let number = Some(self.openings.get_value());
        self.opening.set(number);
        let is_wanted = move || self.opening.try_get_untracked() == Some(number);
        let take = move |opened| {
            self.stop_opening();
            self.state.change(|submission| submission.take_files(opened));
        };
        spawn_local(async move {
            let files = files.await;
            if is_wanted() && self.wants_as_pictures(&files) {
                return match decode(&files).await {
                    _ if !is_wanted() => {}
                    Ok((url, size, picture)) => self.opener.ask(&picture, move |heard| match heard {
                        Ok((Ok(sighting), _)) => {
                            self.stop_opening();
                            self.state
                                .change(|submission| submission.take_picture(url.clone(), size, sighting));
                        }
                        Ok((Err(why), _)) => take(Err(why.to_string())),
                        Err(why) => take(Err(why.to_owned())),
                    }),
                    Err(why) => take(Err(why.to_owned())),
                };
            }
            let progress = |opened| {
                let is_wanted = is_wanted();
                if is_wanted && opened % 50 == 49 {
                    self.progress.set(Some(format!("Opening file {} of {}.", opened + 1, files.len())));
                }
                is_wanted
            };
            match load(&files, progress).await {
                _ if !is_wanted() => {}
                _ if files.is_empty() => self.stop_opening(),
                Err(refusal) => take(Err(refusal.to_string())),
                Ok(job) => self.opener.ask_each(&[job], move |heard| match heard {
                    Ok(Reply::Progress(opened)) => {
                        self.progress.set(Some(format!("Unpacking: {opened} files so far.")))
                    }
                    Ok(Reply::Answer(opened, _)) => take(opened.map_err(|refusal| refusal.to_string())),
                    Err(why) => take(Err(why.to_owned())),
                }),
            }
        });
    }
}

/// A picture's address, its size and its pixels.
async fn decode(files: &[(String, File)]) -> Result<(Arc<str>, [usize; 2], Picture), &'static str> {
    let [(_, file)] = files else { return Err(Screenshot::SEVERAL) };
    if file.size() > Screenshot::MOST_BYTES {
        return Err(Screenshot::TOO_LARGE);
    }
    let image = browser::Image::open(file).await.map_err(|_| Screenshot::UNDECODED)?;
    if image.area() > Screenshot::MOST_PIXELS {
        return Err(Screenshot::TOO_LARGE);
    }
    let (size, rgba) = image.pixels(Picture::ENOUGH_PIXELS).await.map_err(|_| Screenshot::UNDECODED)?;
    Ok((image.url().into(), size, Picture::new(size[0], rgba)))
}

/// Reads only the files that are needed, for as long as `goes_on` says so.
async fn load(files: &[(String, File)], goes_on: impl Fn(usize) -> bool) -> Result<Unpack, TooMuch> {
    let wants = |(path, file): &(String, File)| Unpack::wants(path, file.size() as usize);
    let wanted = files.iter().filter(|file| wants(file) == Ok(true));
    if files.len() > MOST_NAMES {
        return Err(TooMuch::Names);
    } else if wanted.map(|(_, file)| file.size()).sum::<f64>() > LARGEST_ZIP as f64 {
        return Err(TooMuch::Bytes);
    }
    let mut contents = Vec::new();
    for (_, named @ (path, file)) in files.iter().enumerate().take_while(|&(index, _)| goes_on(index)) {
        let content = match wants(named) {
            Ok(true) => browser::read(file, LARGEST_ZIP)
                .await
                .map_err(|_| Unopened::Failed("the browser refused".to_owned())),
            other => other.map(|_| Vec::new()),
        };
        contents.push((path.clone(), content.map(Bytes)));
    }
    Ok(Unpack(contents))
}
