//! What a student's program runs on: a language's arrays and `%`, and the one line that has a slip.

use std::cell::RefCell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Java,
    Python,
    /// With an array that is set to 0, in memory that is 0 too.
    C,
    /// With an array that is not.
    CWithJunk,
}

/// A line of a program, the rule that it is for, and which of its wrong forms is taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    pub line: u32,
    pub rule: &'static str,
    pub form: usize,
}

pub struct Machine {
    pub language: Language,
    pub n: i64,
    slip: Option<Slip>,
    /// Every slip that could have been made in the lines that have run.
    pub possible: RefCell<Vec<Slip>>,
    memory: RefCell<Vec<i64>>,
}

/// The right expression, or the one of the wrong ones that is this machine's slip.
macro_rules! or {
    ($machine:ident, $rule:literal, $right:expr; $($wrong:expr),+) => {
        $machine.choose(line!(), $rule, &[$right, $($wrong),+])
    };
}
pub(super) use or;

impl Machine {
    pub fn new(language: Language, n: i64, slip: Option<Slip>) -> Self {
        let junk = [4_199_120, 0, -871_203_344, 32_764, 0, 21_950, 1];
        let is_junk = language == Language::CWithJunk;
        let memory = (0..5 * n * n).map(|address| if is_junk { junk[address as usize % 7] } else { 0 });
        Self { language, n, slip, possible: RefCell::default(), memory: RefCell::new(memory.collect()) }
    }

    pub fn choose<T: Copy>(&self, line: u32, rule: &'static str, forms: &[T]) -> T {
        let mut possible = self.possible.borrow_mut();
        if self.slip.is_none() && possible.iter().all(|slip| slip.line != line) {
            possible.extend((1..forms.len()).map(|form| Slip { line, rule, form }));
        }
        forms[self.slip.filter(|slip| slip.line == line).map_or(0, |slip| slip.form)]
    }

    pub fn rem(&self, number: i64, by: i64) -> i64 {
        if self.language == Language::Python { number.rem_euclid(by) } else { number % by }
    }

    /// `None` is a crash.
    fn address(&self, (row, col): (i64, i64)) -> Option<usize> {
        let n = self.n;
        let index = |index: i64| match self.language {
            Language::Java => (0..n).contains(&index).then_some(index),
            Language::Python => (-n..n).contains(&index).then(|| index.rem_euclid(n)),
            Language::C | Language::CWithJunk => Some(index),
        };
        let address = 2 * n * n + index(row)? * n + index(col)?;
        (0..5 * n * n).contains(&address).then_some(address as usize)
    }

    pub fn get(&self, at: (i64, i64)) -> Option<i64> {
        Some(self.memory.borrow()[self.address(at)?])
    }

    pub fn set(&self, at: (i64, i64), number: i64) -> Option<()> {
        self.memory.borrow_mut()[self.address(at)?] = number;
        Some(())
    }

    pub fn rows(&self) -> Option<Vec<Vec<i64>>> {
        (0..self.n).map(|row| (0..self.n).map(|col| self.get((row, col))).collect()).collect()
    }
}
