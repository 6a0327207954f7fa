use crate::components::puzzle_form::FormEdit;
use crate::features::learn::state::setup;
use crate::features::learn::state::worksheet::{Action, Worksheet};
use crate::features::learn::text::export::{format_csv, format_markdown, format_tsv};
use crate::features::learn::text::searches::format_conventions;
use crate::features::learn::text::trace;
use crate::features::learn::text::worksheet::{PageKind, build_pages};
use crate::puzzle::Field;
use crate::router::{Route, WorksheetPages};
use crate::search::stepwise::Problem;
use crate::testing::{Tab, list_searches, parse_route, puzzle, run_search, run_url};
use csv::ReaderBuilder;
use std::rc::Rc;

const USUAL: &str = "jugs=4,3&goal=jug&jug=1&target=2";

fn open_worksheet(query: &str) -> Tab<Worksheet> {
    let Route::Worksheet(params) = parse_route(&format!("worksheet?{query}")) else {
        panic!("{query}")
    };
    let mut tab = Tab::new(Worksheet::new(params), &Rc::default());
    tab.dispatch(Action::Load);
    tab
}

/// Returns the column titles and then each row, with the cells joined by `|`.
fn format_trace(query: &str) -> Vec<String> {
    let run = run_url(query);
    let titles = trace::list_column_titles(run.end.search).join("|");
    [titles]
        .into_iter()
        .chain(trace::iter_rows(&run).map(|row| row.join("|")))
        .collect()
}

#[test]
fn a_trace_has_the_values_that_its_search_uses() {
    let a_star = format_trace("jugs=3,5&target=4&order=astar");
    assert_eq!(
        a_star[0],
        "Step|State expanded|Rule used|g|h|f|Newly seen|Queue, oldest first, with f"
    );
    assert_eq!(
        a_star[3],
        "2|(3, 0)|1 from (0, 0)|1|2|3|(3, 5) (0, 3)|(0, 5):3 (3, 5):4 (0, 3):4"
    );
    let uniform_cost = format_trace("jugs=3,5&target=4&order=cheapest");
    assert_eq!(
        uniform_cost[3],
        "2|(3, 0)|1 from (0, 0)|3|(3, 5) (0, 3)|(0, 5):5 (3, 5):8 (0, 3):3"
    );
    let recursive = format_trace(&format!("{USUAL}&order=depth&variant=recursive"));
    assert_eq!(
        recursive[0],
        "Step|State visited|Rule used|Call stack, newest last"
    );
    assert_eq!(recursive[4], "3|(4, 3)|2 from (4, 0)|(0, 0) (4, 0) (4, 3)");
    let generation = format_trace(&format!("{USUAL}&goal-test=generation"));
    assert_eq!(
        generation[12..],
        ["11|(4, 1)|1 from (0, 1)|goal (2, 3)|(0, 2)"]
    );
}

#[test]
fn a_trace_of_iterative_deepening_marks_each_restart() {
    for variant in ["stack", "recursive"] {
        let rows = format_trace(&format!(
            "jugs=3,5&target=1&order=deepening&variant={variant}"
        ));
        let restarts = Vec::from_iter(rows.iter().filter(|row| row.contains("restart")));
        assert_eq!(restarts.len(), 4);
        for (limit, row) in (1..).zip(restarts) {
            assert!(row.contains(&format!("|(0, 0)|the start|0|{limit}, restart|")));
        }
    }
}

#[test]
fn a_sheet_states_its_conventions_and_gives_only_the_first_step() {
    for search in list_searches() {
        let run = run_search(&Problem::Jugs(puzzle(USUAL)), &[], search);
        let [sheet, key] = &build_pages(&[run.into()], WorksheetPages::All)[..] else {
            panic!("one variant has two pages")
        };
        assert_eq!(sheet.rows[..2], key.rows[..2]);
        assert!(
            sheet.rows[2..]
                .iter()
                .all(|row| row[1..].concat().is_empty())
        );
        assert!(sheet.rows.len() >= key.rows.len());
        assert!(!format_markdown(sheet).contains("The path has"));
        assert!(key.answer.contains("The path has"));
        for page in [sheet, key] {
            assert!(format_markdown(page).contains(&format_conventions(search)));
        }
    }
}

#[test]
fn the_number_of_blank_rows_does_not_depend_on_the_answer() {
    for parameters in [
        "order=breadth",
        "goal-test=generation",
        "order=depth",
        "order=depth&variant=recursive",
    ] {
        let pages = build_pages(
            &[run_url(&format!("{USUAL}&{parameters}"))],
            WorksheetPages::Sheets,
        );
        assert_eq!(pages[0].rows.len(), 19);
    }
    let long = build_pages(
        &[run_url("jugs=10,14,17&goal=any&target=5")],
        WorksheetPages::All,
    );
    assert!(!format_markdown(&long[0]).contains(&long[0].run.end.expansion_count.to_string()));
    assert!(
        long[1]
            .answer
            .starts_with("The table shows the first 180 of")
    );
}

#[test]
fn a_key_gives_the_step_that_ends_the_search() {
    for (query, expected) in [
        (
            "jugs=3,5&target=4",
            "Step 14 finds the goal (3, 4). The path has 6 moves: (0, 0) → (0, 5)",
        ),
        (
            "jugs=3,5&target=4&goal-test=generation",
            "Step 12 generates the goal (3, 4).",
        ),
        (
            "jugs=3,5&target=0&goal-test=generation",
            "Step 0 finds the goal (0, 0).",
        ),
        (
            "jugs=4,6&target=5&order=depth&variant=recursive",
            "After step 10 the call stack is empty",
        ),
        (
            "jugs=3,5&target=4&order=depth&seen=no",
            "The table shows the first 180 of 500 steps. The search stopped after 500 expansions.",
        ),
    ] {
        let result = trace::describe_result(&run_url(query).end);
        assert!(result.starts_with(expected), "{result}");
    }
}

#[test]
fn a_copied_sheet_names_every_wall_and_jam() {
    for (query, wall_count) in [("problem=maze", 20), ("problem=lock", 4)] {
        let run = run_url(query);
        let problem = run.end.space.problem.clone();
        let text = format_markdown(&build_pages(&[run], WorksheetPages::Sheets)[0]);
        let walls = problem.list_walls();
        assert_eq!(walls.len(), wall_count);
        assert!(
            walls
                .iter()
                .all(|wall| text.contains(&problem.format_state(wall)))
        );
    }
}

#[test]
fn the_locks_sheet_says_that_its_wheels_wrap_around() {
    let pages = build_pages(&[run_url("problem=lock")], WorksheetPages::Sheets);
    assert!(
        pages[0]
            .task
            .contains("up from 4 is 0, and down from 0 is 4")
    );
}

#[test]
fn exported_keys_have_equal_field_counts_and_no_cell_that_reads_as_a_negative_number() {
    let runs = [
        run_url(USUAL),
        run_url("jugs=5&target=5"),
        run_url("jugs=2.5&target=2.5"),
    ];
    for (text, delimiter) in [(format_csv(&runs), b','), (format_tsv(&runs), b'\t')] {
        assert!(text.is_ascii());
        assert_eq!(text.matches("\r\n").count(), 1 + 14 + 3 + 3);
        let mut reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let records: Vec<_> = reader.records().map(Result::unwrap).collect();
        assert_eq!(
            [&records[13][2], &records[16][2], &records[19][2]],
            ["(2, 3)", "=\"(5)\"", "=\"(2.5)\""]
        );
        assert_eq!(
            &records[0][7],
            "Breadth-first search: goal test on expansion"
        );
    }
}

#[test]
fn the_sheets_wait_for_the_worker_and_precede_the_keys() {
    let mut tab = open_worksheet(&format!("{USUAL}&goal-test=generation&variants=6"));
    assert!(tab.page.runs.is_empty());
    tab.time_out_request();
    assert!(tab.page.has_timed_out);
    tab.finish_request();
    assert!(!tab.page.has_timed_out);
    assert_eq!(
        tab.said,
        ["Each of the 6 variants has a shortest solution of 6 moves, and takes 11 expansions."]
    );
    let kinds = Vec::from_iter(
        build_pages(&tab.page.runs, WorksheetPages::All)
            .iter()
            .map(|page| page.kind),
    );
    assert_eq!(kinds, [[PageKind::Sheet; 6], [PageKind::Key; 6]].concat());

    let first_six = tab.page.runs.clone();
    tab.dispatch(Action::SetVariantCount(30));
    assert!(tab.page.runs.len() == 30 && tab.page.runs.starts_with(&first_six));
    assert_eq!(
        tab.address,
        format!("worksheet?{USUAL}&goal-test=generation&variants=30")
    );
}

#[test]
fn a_new_puzzle_gets_new_variants() {
    let mut tab = open_worksheet(&format!("{USUAL}&variants=3"));
    tab.finish_request();
    let edit = FormEdit::SetText(Field::Target, "1".into());
    let runs = tab.page.runs.clone();
    tab.dispatch(Action::Setup(setup::Action::EditDraft(edit)));
    assert!(Rc::ptr_eq(&tab.page.runs, &runs));
    tab.dispatch(Action::Setup(setup::Action::ApplyDraft));
    tab.finish_request();
    assert!(
        tab.page
            .runs
            .iter()
            .all(|run| run.end.space.find_shortest_length() == Some(2))
    );
}

#[test]
fn the_summary_reports_a_shortage_of_variants_and_a_stopped_search() {
    for (query, expected) in [
        (
            "jugs=5&target=5&variants=4",
            "Only 1 of the 4 variants could be found",
        ),
        ("problem=maze&variants=2", "Only jug puzzles have variants"),
        (
            "order=depth&seen=no",
            "The puzzle has a shortest solution of 6 moves, but this search can reach its limit of 500",
        ),
    ] {
        let mut tab = open_worksheet(query);
        tab.finish_request();
        assert!(tab.page.format_summary().starts_with(expected));
    }
}

#[test]
fn a_print_job_has_keys_only_while_nothing_else_is_shown() {
    let mut tab = open_worksheet(USUAL);
    assert_eq!(tab.page.get_printed_kind(), PageKind::Sheet);
    for (kind, expected) in [
        (PageKind::Sheet, WorksheetPages::All),
        (PageKind::Key, WorksheetPages::Keys),
        (PageKind::Key, WorksheetPages::Keys),
        (PageKind::Sheet, WorksheetPages::Sheets),
    ] {
        tab.dispatch(Action::Print(kind));
        assert_eq!(
            (tab.page.get_printed_kind(), tab.page.pages),
            (kind, expected)
        );
    }
    assert_eq!(tab.page.print_count, 4);
}
