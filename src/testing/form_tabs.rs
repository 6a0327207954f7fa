//! Opens the two pages that have the puzzle form.

use super::{Tab, parse_route};
use crate::components::puzzle_form::FormEdit;
use crate::features::learn::Visualizer;
use crate::features::solve::{self, Solve};
use crate::puzzle::Field;
use crate::router::Route;
use crate::search::stepwise::Run;
use std::rc::Rc;

pub fn type_in(field: Field, text: &str) -> solve::Action {
    edit_form(FormEdit::SetText(field, text.into()))
}

pub fn edit_form(edit: FormEdit) -> solve::Action {
    solve::Action::Edit(solve::Edit::Form(edit))
}

pub fn solving(address: &str) -> Tab<Solve> {
    let Route::Solve(params) = parse_route(address) else {
        panic!("{address}")
    };
    Tab::new(Solve::new(*params), &Rc::default())
}

pub fn open_visualizer(address: &str) -> Tab<Visualizer> {
    let Route::Visualizer(params): Route = parse_route(address) else {
        panic!("{address}")
    };
    Tab::new(Visualizer::new(params), &Rc::default())
}

/// Returns the search that the visualizer runs for `query`.
pub fn run_url(query: &str) -> Rc<Run> {
    open_visualizer(&format!("learn?{query}")).page.stepping.run
}
