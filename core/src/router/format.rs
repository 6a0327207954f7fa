//! Formats a route. Parameters that have their default value are omitted.

use super::parameter::{
    COST, EMBED, GOAL_TEST, LANGUAGE, LEAST, LIKE, MODE, ORDER, PAGES, PREDICT, PROBLEM, SEEN,
    SHOW, VARIANT, VIEW,
};
use super::{
    LessonParams, PlayParams, ProblemParams, Route, SearchParams, SolveParams, VisualizerParams,
    WorksheetParams,
};
use crate::game::Mode;
use crate::puzzle::Source;
use std::fmt;

impl Route {
    pub fn href(&self) -> String {
        format!("#/{self}")
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (page, mut parameters) = match self {
            Self::Play(params @ PlayParams::Daily { .. }) => ("daily", format_play(params)),
            Self::Play(params) => ("play", format_play(params)),
            Self::Journey => ("journey", Vec::new()),
            Self::Lesson(_) if *self == Self::LEARN => ("learn", Vec::new()),
            Self::Lesson(params) => ("learn", format_lesson(params)),
            Self::Visualizer(params) => ("learn", format_visualizer(params)),
            Self::Worksheet(params) => ("worksheet", format_worksheet(params)),
            Self::Solve(params) => ("solve", format_solve(params)),
            Self::Stats => ("stats", Vec::new()),
            Self::Settings => ("settings", Vec::new()),
            Self::Help => ("help", Vec::new()),
        };
        // A blank form writes nothing.
        parameters.retain(|parameter| !parameter.is_empty());
        if parameters.is_empty() {
            f.write_str(page)
        } else {
            write!(f, "{page}?{}", parameters.join("&"))
        }
    }
}

fn format_play(params: &PlayParams) -> Vec<String> {
    let mut parameters = Vec::new();
    match params {
        PlayParams::Resume | PlayParams::Daily { day: None, .. } => {}
        PlayParams::ResumeStandard => parameters.push("mode=standard".into()),
        PlayParams::NewRandom => parameters.push("new".into()),
        PlayParams::NewExtra(family) => {
            parameters.push("new".into());
            parameters.extend(LIKE.format(&Some(*family)));
        }
        PlayParams::Daily { day: Some(day), .. } => parameters.push(format!("date={day}")),
        PlayParams::Board { puzzle, mode, .. } => {
            parameters.push(puzzle.to_string());
            if let Mode::Extra(family) = *mode {
                parameters.extend(MODE.format(&Mode::Journey));
                parameters.extend(LIKE.format(&Some(family)));
            } else {
                parameters.extend(MODE.format(mode));
            }
        }
    }
    if let Some(id) = params.id() {
        parameters.push(format!("round={id}"));
    }
    parameters
}

fn format_lesson(params: &LessonParams) -> Vec<String> {
    let mut parameters = vec![format!("part={}", params.part_number)];
    parameters.extend(LANGUAGE.format(&params.language));
    parameters.extend(params.step.map(|step| format!("step={step}")));
    parameters.extend(EMBED.format(&params.is_embedded));
    parameters
}

fn format_search(params: &SearchParams) -> Vec<String> {
    let mut parameters = Vec::new();
    match &params.problem {
        ProblemParams::Jugs(fields) => parameters.push(fields.to_string()),
        other => parameters.extend(PROBLEM.format(&Some(other.clone()))),
    }
    parameters.extend(ORDER.format(&params.config.algorithm));
    parameters.extend(GOAL_TEST.format(&params.config.goal_test));
    parameters.extend(VARIANT.format(&params.config.traversal));
    parameters.extend(SEEN.format(&params.config.skips_repeats));
    parameters.extend(COST.format(&params.config.objective));
    if !params.move_order.is_empty() {
        let number = |rule: &usize| (rule + 1).to_string();
        let numbers: Vec<String> = params.move_order.iter().map(number).collect();
        parameters.push(format!("moves={}", numbers.join(",")));
    }
    parameters
}

fn format_visualizer(params: &VisualizerParams) -> Vec<String> {
    let mut parameters = format_search(&params.search);
    parameters.extend(LANGUAGE.format(&params.language));
    parameters.extend(VIEW.format(&params.view));
    parameters.extend(PREDICT.format(&params.is_predicting));
    if params.step > 0 {
        parameters.push(format!("step={}", params.step));
    }
    parameters.extend(EMBED.format(&params.is_embedded));
    parameters
}

fn format_worksheet(params: &WorksheetParams) -> Vec<String> {
    let mut parameters = format_search(&params.search);
    if params.variant_count > 1 {
        parameters.push(format!("variants={}", params.variant_count));
    }
    parameters.extend(PAGES.format(&params.pages));
    parameters
}

fn format_solve(params: &SolveParams) -> Vec<String> {
    let mut parameters = vec![params.fields.to_string()];
    parameters.extend(LEAST.format(&params.objective));
    parameters.extend(SHOW.format(&params.shows_all));
    if params.source == Source::Typed {
        parameters.push("typed".into());
    }
    parameters
}
