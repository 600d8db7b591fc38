//! Worksheets of magic squares, checked with arithmetic of their own.

use std::collections::HashSet;

use quadrille::Puzzle;
use quadrille::core::link::Link;
use quadrille::core::magic::Draft;
use quadrille::core::play::{Homework, Kind, Level, Numbers, Question};
use quadrille::present::Params;
use quadrille::present::worksheet::{Made, Worksheet};

const ALL: [Numbers; 4] = [Numbers::Whole, Numbers::Negative, Numbers::Decimal, Numbers::Fraction];
/// Every friendly denominator divides this.
const PARTS: i64 = 120;

fn homework(size: usize, level: Level, numbers: Numbers, gives_sum: bool) -> Homework {
    Homework { kind: Kind::nearest(Puzzle::Magic, size, level), numbers, largest: None, gives_sum }
}

/// The text form, in [`PARTS`].
fn parts(square: &Draft) -> Vec<Option<i64>> {
    let value = |text: &str| {
        let (over, under) = match (text.split_once('/'), text.split_once('.')) {
            (Some((over, under)), _) => (over.parse::<i64>().ok()?, under.parse().unwrap()),
            (_, Some((whole, places))) => {
                (format!("{whole}{places}").parse().ok()?, 10_i64.pow(places.len() as u32))
            }
            _ => (text.parse().unwrap(), 1),
        };
        assert_eq!(over * PARTS % under, 0, "{text}");
        Some(over * PARTS / under)
    };
    square.to_string().split_whitespace().map(value).collect()
}

fn lines(n: usize) -> Vec<Vec<usize>> {
    let straight = (0..n).flat_map(|i| [(i * n, 1), (i, n)]);
    let all = straight.chain([(0, n + 1), (n - 1, n - 1)]);
    all.map(|(start, stride)| (0..n).map(|i| start + i * stride).collect()).collect()
}

/// What comes of filling one gap in a line, again and again.
fn by_last_gaps(mut cells: Vec<Option<i64>>, n: usize, sum: i64) -> Vec<Option<i64>> {
    for line in lines(n).iter().cycle().take(200) {
        if let [gap] = line.iter().filter(|&&at| cells[at].is_none()).collect::<Vec<_>>()[..] {
            cells[*gap] = Some(sum - line.iter().filter_map(|&at| cells[at]).sum::<i64>());
        }
    }
    cells
}

/// Checks one question, and gives its sum.
fn check(homework: Homework, question: &Question) -> i64 {
    let (n, mut givens, answer) = (homework.kind.size(), parts(&question.givens), parts(&question.solution));
    let total = |cells: &[Option<i64>], line: &[usize]| line.iter().map(|&at| cells[at]).sum::<Option<i64>>();
    let sum = total(&answer, &lines(n)[0]).unwrap();
    assert!(lines(n).iter().all(|line| total(&answer, line) == Some(sum)));
    assert_eq!(answer.iter().collect::<HashSet<_>>().len(), n * n);
    assert!(givens.iter().filter(|given| given.is_none()).count() >= 4);
    assert!(homework.gives_sum || lines(n).iter().any(|line| total(&givens, line).is_some()));
    if n == 3 && homework.kind.level() != Level::Easy {
        assert_ne!(by_last_gaps(givens.clone(), n, sum), answer);
        givens[4] = Some(sum / 3);
    }
    assert_eq!(by_last_gaps(givens, n, sum), answer);

    let (text, mut numbers) = (question.givens.to_string(), answer.iter().flatten());
    match homework.numbers {
        Numbers::Whole => assert!(numbers.all(|&number| number > 0 && number % PARTS == 0)),
        Numbers::Negative => assert!(text.contains('-')),
        Numbers::Decimal if homework.kind.level() == Level::Hard => assert!(!text.contains('/')),
        Numbers::Decimal => assert!(!text.contains('/') && numbers.all(|number| number % (PARTS / 10) == 0)),
        Numbers::Fraction => assert!(text.contains('/')),
    }
    sum
}

#[test]
fn every_question_has_one_answer_and_its_own_sum() {
    let [easy, medium, hard] = Level::ALL;
    for (size, level) in [(3, easy), (3, medium), (4, easy), (4, medium), (4, hard), (5, medium), (6, hard)] {
        for (numbers, gives_sum) in ALL.into_iter().flat_map(|numbers| [(numbers, true), (numbers, false)]) {
            let (homework, count) = (homework(size, level, numbers, gives_sum), [12, 6, 2, 1][size - 3]);
            let sums: HashSet<i64> =
                homework.questions(7).take(count).map(|made| check(homework, &made)).collect();
            assert_eq!(sums.len(), count, "{homework:?}");
        }
    }
}

#[test]
fn squares_differ_by_more_than_a_shift_and_keep_to_the_largest_number() {
    for (size, largest) in [(3, 20), (4, 30)] {
        let homework =
            Homework { largest: Some(largest), ..homework(size, Level::Easy, Numbers::Whole, true) };
        let shape = |question: Question| {
            let mut numbers: Vec<i64> = question.solution.grid().values().iter().flatten().copied().collect();
            numbers.sort_unstable();
            assert!(numbers[numbers.len() - 1] <= largest);
            numbers.iter().map(|number| number - numbers[0]).collect::<Vec<_>>()
        };
        assert!(homework.questions(1).take(12).map(shape).collect::<HashSet<_>>().len() >= 5);
    }
    let cramped = Homework { largest: Some(12), ..homework(3, Level::Easy, Numbers::Whole, true) };
    assert!((1..12).contains(&cramped.questions(1).count()));
}

#[test]
fn a_seed_keeps_its_questions() {
    let first = |(size, numbers)| {
        let question = homework(size, Level::Medium, numbers, true).questions(1).next().unwrap();
        format!("{}\n\n{}\n\n", question.givens, question.solution)
    };
    let text: String = (3..=4).flat_map(|size| ALL.map(|numbers| (size, numbers))).map(first).collect();
    assert_eq!(text.trim_end(), include_str!("../data/homework-v1-seed-1.txt"));
}

#[test]
fn a_link_keeps_the_choices_and_the_key_shows_the_working() {
    let link = "#/magic/worksheet?size=3&level=easy&seed=1&v=1&count=5&numbers=whole&largest=50&total=hidden&working=on";
    let sheet = Worksheet::from_link(&Params::new(Link::parse(link), Link::default()));
    assert_eq!(sheet.link().to_string(), link);

    let questions = sheet.school.homework(sheet.request.kind).unwrap().questions(1);
    let sheets = sheet.sheets(&questions.take(5).map(Made::Question).collect::<Vec<_>>());
    let (puzzle, answer) = (&sheets[0].figures[0], &sheets[1].figures[0]);
    assert!(!puzzle.footnote.text.contains(puzzle.sum.as_ref().unwrap()));
    assert!(answer.working[0].contains("is full"));
    let gaps = puzzle.puzzle.as_ref().unwrap().matches('.').count();
    assert_eq!(answer.svg.matches("bold").count(), gaps);
    assert_eq!(answer.working.len(), gaps + 1);
}

#[test]
fn the_squares_of_a_worksheet_are_all_one_shape() {
    let link = "#/magic/worksheet?size=3&level=easy&numbers=fraction";
    let sheet = Worksheet::from_link(&Params::new(Link::parse(link), Link::default()));
    let questions = sheet.school.homework(sheet.request.kind).unwrap().questions(3);
    let sheets = sheet.sheets(&questions.take(12).map(Made::Question).collect::<Vec<_>>());
    let figures = sheets.iter().flat_map(|sheet| &sheet.figures);
    let frames: Vec<&str> = figures.map(|figure| figure.svg.split_once('>').unwrap().0).collect();
    assert_eq!(frames, [frames[0]; 24]);
}

#[test]
fn the_working_of_a_dealt_square_needs_no_search() {
    for (size, level) in [(3, "medium"), (4, "medium"), (4, "hard"), (5, "hard"), (6, "medium")] {
        let link = format!("#/magic/worksheet?size={size}&level={level}&working=on");
        let sheet = Worksheet::from_link(&Params::new(Link::parse(&link), Link::default()));
        let made = Vec::from_iter(sheet.request.kind.generate_many(1).take(3).map(Made::Deal));
        let sheets = sheet.sheets(&made);
        for figure in sheets.iter().filter(|sheet| sheet.has_working).flat_map(|sheet| &sheet.figures) {
            let working = figure.working.join("\n");
            assert!(working.contains("can only be") || working.contains("centre"), "{working}");
            assert!(!working.contains("search") && !working.contains("marks"), "{working}");
        }
    }
}

#[test]
fn a_teacher_s_phrases_and_decimal_comma_are_printed_and_kept_in_the_link() {
    let link = "#/magic/worksheet?size=3&level=easy&seed=1&v=1&count=1&numbers=decimal&working=on\
        &title=Zauber&say-puzzle=%23.%20Aufgabe&say-total=Summe%3A&say-key=L%C3%B6sung&decimal=comma";
    let sheet = Worksheet::from_link(&Params::new(Link::parse(link), Link::default()));
    assert_eq!(sheet.link().to_string(), link);

    let questions = sheet.school.homework(sheet.request.kind).unwrap().questions(1);
    let sheets = sheet.sheets(&questions.take(1).map(Made::Question).collect::<Vec<_>>());
    let (puzzle, answer) = (&sheets[0].figures[0], &sheets[1].figures[0]);
    assert_eq!(
        [&puzzle.name.text, &answer.name.text, &sheets[1].heading.text],
        ["1. Aufgabe", "Answer 1", "Lösung Zauber"]
    );
    assert_eq!(puzzle.footnote.text, format!("Summe: {}", puzzle.sum.as_ref().unwrap().replace('.', ",")));
    let decimals: Vec<&str> =
        answer.solution.as_ref().unwrap().split_whitespace().filter(|cell| cell.contains('.')).collect();
    assert!(!decimals.is_empty());
    for decimal in decimals {
        assert!(answer.svg.contains(&format!(">{}<", decimal.replace('.', ","))), "{decimal}");
        assert!(!answer.working.concat().contains(decimal), "{decimal}");
    }
}
