//! What each cell is fed with.

use leptos::prelude::*;

use crate::core::grid::Cell;
use crate::core::regions::Region;
use crate::present::{Look, Marks, Occupant, Scene, Tint};

/// What is written in a cell.
#[derive(Clone, PartialEq)]
pub struct Writing {
    pub content: Occupant,
    pub text: String,
}

/// What changes in only a few cells at a time.
#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    /// All but the threat.
    pub marks: Marks,
    pub drawing: Drawing,
    pub region: Option<Region>,
    pub standing: Standing,
}

impl Pose {
    pub fn class(self) -> String {
        let classes = [
            (self.marks.contains(Marks::ADDED), "added "),
            (self.marks.contains(Marks::ENTERED), "entered "),
            (self.marks.contains(Marks::HINTED), "hinted "),
            (self.marks.contains(Marks::LETTERED), "lettered "),
            (self.drawing == Drawing::Notes, "notes "),
            (matches!(self.drawing, Drawing::Disc(_)), "disc "),
            (self.standing.is_away, "away "),
        ];
        classes.iter().filter(|(applies, _)| *applies).map(|&(_, class)| class).collect()
    }
}

/// What a cell has in place of plain text.
#[derive(Clone, Copy, PartialEq)]
pub enum Drawing {
    None,
    Queen,
    Trial,
    Notes,
    /// Behind the text.
    Disc(Tint),
}

impl From<Occupant> for Drawing {
    fn from(content: Occupant) -> Self {
        match content {
            Occupant::Queen => Self::Queen,
            Occupant::Trial => Self::Trial,
            Occupant::Notes(_) => Self::Notes,
            Occupant::Pair(.., inner) => Self::Disc(inner),
            _ => Self::None,
        }
    }
}

/// How a cell stands to the pointer and the keyboard.
#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    /// Something that is pointed at bears on it.
    pub is_lit: bool,
    pub is_cursor: bool,
    /// It is out of view, and exists only because it is the one tab stop.
    pub is_away: bool,
}

/// A cell's own signals. A slider step changes the writing or the tint of nearly every cell, and a queen
/// threatens many. They are apart, so that each wakes only the attributes that it feeds.
#[derive(Clone, Copy)]
pub struct CellSignals {
    pub writing: RwSignal<Writing>,
    pub tint: RwSignal<Tint>,
    pub threat: RwSignal<Marks>,
    pub pose: RwSignal<Pose>,
}

/// A cell's signals, and what they were last fed. Most cells are as they were, and this is the quick way to tell.
pub struct KeptCell {
    pub cell: Cell,
    pub signals: CellSignals,
    face: Face,
}

struct Face {
    writing: Writing,
    tint: Tint,
    threat: Marks,
    pose: Pose,
}

impl Face {
    fn new(scene: &Scene, cell: Cell, standing: Standing) -> Self {
        // A cell outlives a shrinking scene by a moment.
        let Look { content, marks, tint, region } = scene.looks.get(cell).copied().unwrap_or_default();
        // A tint over the whole of a chessboard's square would hide its shade.
        let (tint, drawing) = match content {
            Occupant::Solutions(_) => (Tint::NONE, Drawing::Disc(tint)),
            _ => (tint, content.into()),
        };
        Self {
            writing: Writing { content, text: scene.text(content) },
            tint,
            threat: marks & Marks::THREATENED,
            pose: Pose { marks: marks - Marks::THREATENED, drawing, region, standing },
        }
    }
}

impl KeptCell {
    pub fn new(scene: &Scene, cell: Cell, standing: Standing) -> Self {
        let face = Face::new(scene, cell, standing);
        let signals = CellSignals {
            writing: RwSignal::new(face.writing.clone()),
            tint: RwSignal::new(face.tint),
            threat: RwSignal::new(face.threat),
            pose: RwSignal::new(face.pose),
        };
        Self { cell, signals, face }
    }

    pub fn feed(&mut self, scene: &Scene, standing: Standing) {
        let Face { writing, tint, threat, pose } = Face::new(scene, self.cell, standing);
        pass_on(writing, &mut self.face.writing, self.signals.writing);
        pass_on(tint, &mut self.face.tint, self.signals.tint);
        pass_on(threat, &mut self.face.threat, self.signals.threat);
        pass_on(pose, &mut self.face.pose, self.signals.pose);
    }
}

fn pass_on<T: Clone + PartialEq + Send + Sync + 'static>(value: T, last: &mut T, signal: RwSignal<T>) {
    if value != *last {
        last.clone_from(&value);
        signal.set(value);
    }
}
