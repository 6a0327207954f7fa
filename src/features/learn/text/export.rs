//! A worksheet as text for other programs.

use super::worksheet::{PageKind, PageText};
use super::{problems, searches, trace};
use crate::search::stepwise::{Problem, Run};
use csv::{Terminator, WriterBuilder};
use std::rc::Rc;

/// Returns RFC 4180 text, for a file.
pub fn format_csv(runs: &[Rc<Run>]) -> String {
    format_delimited(runs, b',')
}

/// A spreadsheet splits pasted text on tabs, not commas.
pub fn format_tsv(runs: &[Rc<Run>]) -> String {
    format_delimited(runs, b'\t')
}

fn format_delimited(runs: &[Rc<Run>], delimiter: u8) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::new());
    for row in build_key_table(runs) {
        writer
            .write_record(row.into_iter().map(protect_cell))
            .expect("every row has one field for each title");
    }
    let bytes = writer.into_inner().expect("writing to a Vec cannot fail");
    String::from_utf8(bytes).expect("every field is a String")
}

/// A spreadsheet reads `(5)` as −5, even in quotation marks, but reads `="(5)"` as that text.
fn protect_cell(cell: String) -> String {
    let contents = cell
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    if contents.is_some_and(|contents| {
        contents
            .chars()
            .all(|character| matches!(character, '0'..='9' | '.'))
    }) {
        format!("=\"{cell}\"")
    } else {
        cell
    }
}

/// Returns one table of every key. A variant's task and rules are in its first row, and its result
/// is in its last. The text is ASCII, because some spreadsheets do not read a CSV file as UTF-8.
fn build_key_table(runs: &[Rc<Run>]) -> Vec<Vec<String>> {
    let mut table = Vec::new();
    for (number, run) in (1_usize..).zip(runs) {
        let end = &run.end;
        if table.is_empty() {
            let titles = [
                &["Variant"][..],
                &trace::list_column_titles(end.search),
                &["Result", "Search", "Task", "Rules"],
            ];
            table.push(titles.concat().into_iter().map(String::from).collect());
        }
        let rules = (1_usize..)
            .zip(problems::list_rules(&end.space))
            .map(|(number, rule)| format!("{number}. {rule}."));
        let mut description = [
            searches::format_title(end.search),
            problems::describe_task(&end.space.problem),
            Vec::from_iter(rules).join(" "),
        ];
        let mut rows = trace::iter_rows(run).peekable();
        while let Some(row) = rows.next() {
            let result = if rows.peek().is_none() {
                trace::describe_result(end).replace('→', "->")
            } else {
                String::new()
            };
            table.push(
                [
                    vec![number.to_string()],
                    row,
                    vec![result],
                    std::mem::take(&mut description).into(),
                ]
                .concat(),
            );
        }
    }
    table
}

pub fn format_markdown(page: &PageText) -> String {
    let PageText {
        title,
        task,
        conventions_heading,
        conventions,
        answer,
        ..
    } = page;
    let end = &page.run.end;
    let mut text = format!("# {title}\n\n");
    if page.kind == PageKind::Sheet {
        text += "Name:\n\n";
    }
    text += &format!("{task}\n\n");
    if end.space.problem == Problem::Maze {
        text += &format!("{}\n\n", problems::describe_maze_walls());
    }
    text += &format!("## {conventions_heading}\n\n{conventions}\n\n## Rules\n\n");
    for (number, rule) in (1_usize..).zip(&page.rules) {
        text += &format!("{number}. {rule}\n");
    }
    let titles = trace::list_column_titles(end.search);
    text += &format!(
        "\n| {} |\n|{}\n",
        titles.join(" | "),
        " --- |".repeat(titles.len())
    );
    for row in &page.rows {
        text += &format!("| {} |\n", row.join(" | "));
    }
    format!("{text}\n{answer}\n")
}
