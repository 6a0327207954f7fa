//! Parses a route, with one function for each page's query.

use super::error::MAX_URL_LENGTH;
use super::parameter::{
    COST, EMBED, GOAL_TEST, LANGUAGE, LEAST, LIKE, MODE, ORDER, PAGES, PREDICT, PROBLEM, SEEN,
    SHOW, VARIANT, VIEW, find_conflicting_parameter, parse_numbers,
};
use super::repair::repair_link;
use super::{
    LESSON_PART_COUNT, LessonParams, PlayParams, ProblemParams, Route, RouteError, SearchParams,
    SolveParams, VisualizerParams, WorksheetParams,
};
use crate::game::Mode;
use crate::puzzle::{Fields, Query, Source};
use crate::search::stepwise::{MAX_VARIANT_COUNT, SearchConfig};
use std::str::FromStr;

impl FromStr for Route {
    type Err = RouteError;

    /// Parses a URL fragment, with or without its leading `#/`.
    fn from_str(fragment: &str) -> Result<Self, RouteError> {
        if fragment.len() > MAX_URL_LENGTH {
            return Err(RouteError::TooLong);
        }
        let fragment = repair_link(fragment);
        let (page, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
        let page = page.trim_end_matches('/').to_ascii_lowercase();
        parse_page(&page, &Query::new(query))
    }
}

fn parse_page(page: &str, query: &Query) -> Result<Route, RouteError> {
    if let Some(parameter) = find_conflicting_parameter(query) {
        return Err(RouteError::ConflictingValues(parameter));
    }
    match page {
        "" | "play" => parse_play(query),
        "daily" => parse_daily(query),
        "learn" if has_visualizer_parameter(query) => parse_visualizer(query),
        "learn" => parse_lesson(query),
        "worksheet" => parse_worksheet(query),
        "solve" => parse_solve(query),
        "journey" => Ok(Route::Journey),
        "stats" => Ok(Route::Stats),
        "settings" => Ok(Route::Settings),
        "help" => Ok(Route::Help),
        _ => Err(RouteError::NoSuchPage),
    }
}

fn parse_play(query: &Query) -> Result<Route, RouteError> {
    let like = LIKE.parse(query)?;
    let mode = match (MODE.parse(query)?, like) {
        (Mode::Journey, Some(family)) => Mode::Extra(family),
        (mode, _) => mode,
    };
    let fields = Fields::from_query(query);
    if !fields.is_blank() {
        return Ok(Route::Play(PlayParams::Board {
            puzzle: fields
                .parse(Source::Address)
                .map_err(RouteError::InvalidPuzzle)?,
            mode,
            id: parse_round_id(query),
        }));
    }
    if let Some(family) = like {
        return Ok(Route::extra(family));
    }
    if query.has("new") {
        return Ok(Route::NEW_BOARD);
    }
    Ok(match mode {
        Mode::Journey => Route::Journey,
        Mode::Standard if MODE.is_in(query) => Route::Play(PlayParams::ResumeStandard),
        _ => Route::PLAY,
    })
}

fn parse_daily(query: &Query) -> Result<Route, RouteError> {
    let day = match query.get("date") {
        "" => None,
        date => Some(date.parse().map_err(|_| RouteError::InvalidDate)?),
    };
    let id = parse_round_id(query);
    Ok(Route::Play(PlayParams::Daily { day, id }))
}

fn parse_round_id(query: &Query) -> Option<String> {
    match query.get("round") {
        "" => None,
        id => Some(id.into()),
    }
}

fn has_visualizer_parameter(query: &Query) -> bool {
    // A link to a part of the lesson ignores these.
    let has_option = VIEW.is_in(query) || PREDICT.is_in(query) || query.has("moves");
    (has_option && !query.has("part"))
        || !Fields::from_query(query).is_blank()
        || PROBLEM.is_in(query)
        || ORDER.is_in(query)
        || SEEN.is_in(query)
        || GOAL_TEST.is_in(query)
        || VARIANT.is_in(query)
        || COST.is_in(query)
}

fn parse_lesson(query: &Query) -> Result<Route, RouteError> {
    let part_numbers = parse_numbers(query, "part", 1..=LESSON_PART_COUNT)?;
    Ok(Route::Lesson(LessonParams {
        part_number: part_numbers.first().copied().unwrap_or(1),
        step: parse_step(query)?,
        language: LANGUAGE.parse(query)?,
        is_embedded: EMBED.parse(query)?,
    }))
}

fn parse_step(query: &Query) -> Result<Option<usize>, RouteError> {
    Ok(parse_numbers(query, "step", 0..=999_999_999)?
        .first()
        .copied())
}

fn parse_search(query: &Query) -> Result<SearchParams, RouteError> {
    let jugs = ProblemParams::Jugs(Box::new(Fields::from_query(query)));
    let problem = PROBLEM.parse(query)?.unwrap_or(jugs);
    let config = SearchConfig {
        algorithm: ORDER.parse(query)?,
        skips_repeats: SEEN.parse(query)?,
        goal_test: GOAL_TEST.parse(query)?,
        traversal: VARIANT.parse(query)?,
        objective: COST.parse(query)?,
    };
    let moves = parse_numbers(query, "moves", 1..=99)?;
    Ok(SearchParams {
        problem,
        config,
        move_order: moves.iter().map(|number| number - 1).collect(),
    })
}

fn parse_visualizer(query: &Query) -> Result<Route, RouteError> {
    Ok(Route::Visualizer(VisualizerParams {
        search: parse_search(query)?,
        step: parse_step(query)?.unwrap_or(0),
        language: LANGUAGE.parse(query)?,
        view: VIEW.parse(query)?,
        is_predicting: PREDICT.parse(query)?,
        is_embedded: EMBED.parse(query)?,
    }))
}

fn parse_worksheet(query: &Query) -> Result<Route, RouteError> {
    let variant_counts = parse_numbers(query, "variants", 1..=MAX_VARIANT_COUNT)?;
    Ok(Route::Worksheet(WorksheetParams {
        search: parse_search(query)?,
        variant_count: variant_counts.first().copied().unwrap_or(1),
        pages: PAGES.parse(query)?,
    }))
}

fn parse_solve(query: &Query) -> Result<Route, RouteError> {
    let source = if query.has("typed") {
        Source::Typed
    } else {
        Source::Address
    };
    Ok(Route::Solve(Box::new(SolveParams {
        fields: Fields::from_query(query),
        source,
        objective: LEAST.parse(query)?,
        shows_all: SHOW.parse(query)?,
    })))
}
