//! The cheapest cover and its rivals, as sheets.

use std::ops::Range;

use super::cells::Alphabet;
use super::cover::{Covers, Favour, left_over};
use super::look::RowKind;
use super::moves::{self, Move};
use super::propose::{Candidate, Proposal, Proposals, blocks};
use super::scan::Row;
use super::{Board, Hints, Layout, MOST_BOARDS, ReadError, Reading, Role, Sheet, doubt};

const MOST_READINGS: usize = 9;
/// Beside so many boards, only near rivals are kept.
const MANY_BOARDS: usize = 1000;

/// What is known of a text before any reading is chosen.
pub(super) struct Survey<'a> {
    pub rows: &'a [Row<'a>],
    pub looks: &'a [RowKind],
    pub proposals: &'a Proposals,
    /// Each line's role if no row is on it.
    pub roles: &'a [Role],
    pub alphabet: &'a Alphabet,
    pub hints: &'a Hints,
}

impl Survey<'_> {
    pub fn readings(&self) -> Vec<Reading<Sheet>> {
        let covers = Covers::new(self.looks, &self.proposals.all);
        let cover = covers.cheapest(None);
        let boards = cover.iter().map(|proposal| proposal.boards.len()).sum::<usize>();
        if boards > MOST_BOARDS {
            return vec![Reading::refused(self.roles.to_vec(), ReadError::TooMuchText)];
        }
        let mut readings = vec![self.reading(&cover, None)];
        let first = &readings[0].value;
        if let Some(doubt) = first
            .refusal
            .is_none()
            .then(|| doubt::about(first, &cover, self.rows, self.looks, self.hints))
            .flatten()
        {
            let mut roles = self.roles.to_vec();
            self.account(&[], &mut roles);
            roles.iter_mut().filter(|role| **role == Role::Unread).for_each(|role| *role = Role::Text);
            readings.push(Reading::refused(roles, doubt));
        }

        let mut steps = vec![Move::SkipAside];
        for proposal in &self.proposals.all {
            moves::add(&mut steps, &proposal.moves);
            proposal
                .boards
                .iter()
                .flat_map(|board| &board.choices[1..])
                .for_each(|choice| moves::add(&mut steps, &choice.moves));
        }
        let near = steps.iter().map(|&step| (Favour::slight(step), true));
        let far = steps
            .iter()
            .filter(|step| step.is_offered() && boards <= MANY_BOARDS)
            .map(|&step| (Favour::strong(step), false));
        let most = if boards > MANY_BOARDS { 3 } else { MOST_READINGS };
        for (favour, is_near) in near.chain(far) {
            let rival = covers.cheapest(Some(favour));
            let is_changed =
                |proposal: &&Proposal| proposal.boards.iter().any(|board| choice(board, Some(favour)) > 0);
            let is_same =
                rival.len() == cover.len() && rival.iter().zip(&cover).all(|(a, b)| std::ptr::eq(*a, *b));
            // Each proposal gets the discount, so a rival in more pieces has had too much.
            let is_in_pieces = rival.iter().filter(|proposal| proposal.moves.contains(&favour.step)).count()
                > cover.len().max(1);
            if readings.len() >= most
                || is_near && is_in_pieces
                || rival.is_empty()
                || is_same && !rival.iter().any(is_changed)
            {
                continue;
            }
            let mut reading = self.reading(&rival, Some(favour));
            // A choice is made for the whole text, so one that only some boards can take is not near.
            reading.is_near = is_near && sizes(&reading.value) <= sizes(&readings[0].value);
            let is_new = |known: &Reading<Sheet>| !is_alike(&known.value, &reading.value);
            if reading.value.refusal.is_none() && readings.iter().all(is_new) {
                let place = if reading.is_near {
                    readings.iter().take_while(|known| known.is_near).count()
                } else {
                    readings.len()
                };
                readings.insert(place, reading);
            }
        }
        readings
    }

    fn reading(&self, cover: &[&Proposal], favour: Option<Favour>) -> Reading<Sheet> {
        let (mut boards, mut moves, mut roles) = (Vec::<Board>::new(), Vec::new(), self.roles.to_vec());
        let unread = self.account(cover, &mut roles);
        let mut may_repeat = false;
        for (proposal, candidate) in
            cover.iter().flat_map(|proposal| proposal.boards.iter().map(move |board| (proposal, board)))
        {
            let chosen = &candidate.choices[choice(candidate, favour)];
            let shared = proposal.moves.iter().filter(|step| {
                !proposal.boards[0].choices[0].moves.contains(step)
                    && !candidate.choices[0].moves.contains(step)
            });
            moves::add(&mut moves, &shared.copied().collect::<Vec<_>>());
            moves::add(&mut moves, &chosen.moves);
            let first = &self.rows[candidate.rows.as_ref().map_or(proposal.rows.start, |rows| rows[0])];
            let board = Board {
                content: chosen.content.clone(),
                lines: candidate.lines.clone(),
                prompt: shown(
                    first
                        .text
                        .get(..candidate.prompt)
                        .filter(|_| first.lines.start >= candidate.lines.start)
                        .unwrap_or_default(),
                ),
                layout: self.layout(candidate),
                sums: candidate.sums.clone(),
                has_zeros: chosen.moves.contains(&Move::AsEmpty("0")),
            };
            // A board that is both drawn and listed is one board.
            match boards.last_mut().filter(|last| may_repeat && repeats(last, &board)) {
                Some(last) if board.layout != Layout::Other => *last = board,
                Some(_) => {}
                None => {
                    boards.push(board);
                    may_repeat = true;
                    continue;
                }
            }
            may_repeat = false;
            moves::add(&mut moves, &[Move::SkipRepeat]);
        }
        for lines in boards.iter().map(|board| board.lines.clone()) {
            roles[lines].iter_mut().filter(|role| **role == Role::Text).for_each(|role| *role = Role::Board);
        }
        let no_grid = || boards.is_empty().then_some(ReadError::NoGrid { example: self.alphabet.example });
        let refusal = unread.map(|rows| self.explain(rows, boards.is_empty())).or_else(no_grid);
        Reading { value: Sheet { boards, roles, refusal }, is_near: true, moves }
    }

    /// Marks each line as text, blank or unread, and returns the first run of unread rows.
    fn account(&self, cover: &[&Proposal], roles: &mut [Role]) -> Option<Range<usize>> {
        let mut is_covered = vec![false; self.rows.len()];
        cover.iter().for_each(|proposal| is_covered[proposal.rows.clone()].fill(true));
        let is_unread = |at: usize| !is_covered[at] && left_over(self.looks[at]) == Some(Move::Unread);
        for (at, row) in self.rows.iter().enumerate().filter(|&(at, _)| self.looks[at] != RowKind::Rule) {
            let is_row = self.looks[at] != RowKind::RuleOrRow || is_covered[at];
            let role = if is_unread(at) { Role::Unread } else { Role::Text };
            // The rows of a table in markup all have its lines.
            if is_row
                && (at == 0
                    || self.rows[at - 1].lines != row.lines
                    || role == Role::Unread && !is_unread(at - 1))
            {
                roles[row.lines.clone()].fill(role);
            }
        }
        let first = (0..self.rows.len()).find(|&at| is_unread(at))?;
        let run = (first..self.rows.len()).take_while(|&at| is_unread(at) || self.looks[at].is_rule());
        Some(first..run.filter(|&at| is_unread(at)).last()? + 1)
    }

    /// Why those rows are unread: the failure of the span that is most nearly they.
    fn explain(&self, unread: Range<usize>, is_all: bool) -> ReadError {
        let rank = |(rows, error): &&(Range<usize>, ReadError)| {
            let shared = rows.end.min(unread.end) - unread.start;
            (shared, error.detail(), std::cmp::Reverse(rows.len()))
        };
        let about_them = self.proposals.failures.iter().filter(|(rows, _)| rows.contains(&unread.start));
        let has_places = self
            .proposals
            .all
            .iter()
            .any(|proposal| proposal.rows == unread && proposal.moves.contains(&Move::GuessSize));
        let cause = match about_them.rev().max_by_key(rank) {
            _ if has_places => ReadError::OpenSize,
            Some((_, error)) => error.clone(),
            None => ReadError::NoGrid { example: self.alphabet.example },
        };
        let lines = self.rows[unread.start].lines.start..self.rows[unread.end - 1].lines.end;
        if is_all { cause } else { ReadError::At { lines, cause: Box::new(cause) } }
    }

    fn layout(&self, candidate: &Candidate) -> Layout {
        let written = |(index, &at): (usize, &usize)| {
            let (row, start) = (&self.rows[at], if index == 0 { candidate.prompt } else { 0 });
            shown(if candidate.is_in_blocks {
                blocks::inside(row)
            } else {
                row.text.get(start..).unwrap_or_default()
            })
        };
        candidate
            .rows
            .as_ref()
            .map_or_else(Layout::clone, |rows| Layout::Rows(rows.iter().enumerate().map(written).collect()))
    }
}

/// Which of a board's choices is the cheapest.
fn choice(board: &Candidate, favour: Option<Favour>) -> usize {
    let cost = |&at: &usize| {
        2 * moves::cost(&board.choices[at].moves) - Favour::on(favour, &board.choices[at].moves)
    };
    (0..board.choices.len()).min_by_key(cost).unwrap_or(0)
}

/// The text without a terminal's colours or a byte order mark.
fn shown(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains(['\x1b', '\x07', '\x08']) {
        anstream::adapter::strip_str(text).to_string()
    } else {
        text.to_owned()
    }
}

fn repeats(first: &Board, second: &Board) -> bool {
    let is_pair = |drawn: &Board, listed: &Board| {
        matches!(drawn.layout, Layout::Rows(_)) && listed.layout == Layout::Other
    };
    (is_pair(first, second) || is_pair(second, first))
        && second.lines.start <= first.lines.end + 3
        && first.content == second.content
}

/// How often the size changes from one board to the next.
fn sizes(sheet: &Sheet) -> usize {
    sheet.boards.windows(2).filter(|pair| pair[0].content.size() != pair[1].content.size()).count()
}

fn is_alike(a: &Sheet, b: &Sheet) -> bool {
    a.refusal == b.refusal
        && a.boards.len() == b.boards.len()
        && a.boards.iter().zip(&b.boards).all(|(a, b)| a.content == b.content)
}
