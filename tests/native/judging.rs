//! Putting texts and files before the judge, as the page and the command do.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use quadrille::core::check::archive::Unpacker;
use quadrille::core::check::{Assignment, Selection, files};
use quadrille::present::check::{Brought, Question, Report};
use quadrille::{Judge, Puzzle};

pub fn ask(puzzle: Puzzle, brought: Brought, is_compared: bool) -> Report {
    let judge = Judge::new(puzzle);
    let judge = if is_compared { judge.comparing(Assignment::default()) } else { judge };
    Question { judge, brought }.answer(&mut |_| ())
}

pub fn check(puzzle: Puzzle, text: &str, is_compared: bool) -> Report {
    ask(puzzle, Brought::Text(text.into(), Selection::default()), is_compared)
}

pub fn codes(report: &Report) -> BTreeSet<&'static str> {
    report.marks().flat_map(|mark| mark.mistakes).collect()
}

pub fn unpack(named: &[(&str, &[u8])]) -> Result<Brought, String> {
    let mut add = |unpacker: &mut Unpacker| {
        named.iter().try_for_each(|(path, bytes)| unpacker.add(path, "", Ok(&mut Cursor::new(bytes))))
    };
    let documents = files::documents(named.len() == 1, &mut |_| (), &mut add);
    documents.map(|documents| Brought::Files(documents.into())).map_err(|refusal| refusal.to_string())
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(*name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
