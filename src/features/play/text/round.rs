//! A round in play.

use super::{boards, level};
use crate::components::board::text::status::{describe_trend, event, jug};
use crate::components::board::text::{claims, hints, ruler};
use crate::game::{Event, Hint, Outcome, Round, Session};
use crate::puzzle::Position;
use crate::text::impossibility::explain_infeasibility;
use crate::text::{count, journey, moves, paragraph, puzzle, sentence};

pub const PREVIOUS_ROUND_SAVED: &str = "Your last round is saved.";

pub const REALLY_GIVE_UP: &str = "Press again to give up.";

/// What a level has to teach in a position.
fn teaching(round: &Round, position: Position) -> Option<&'static str> {
    let level = round.rules().level?;
    level.line_at(position).or(level.line())
}

/// Whether the board itself shows what the last gesture did, so that it needs no message.
fn is_routine_event(session: &Session) -> bool {
    match session.event {
        Event::Began | Event::Read | Event::PickedUp(_) | Event::PutBack(_) => true,
        Event::Moved(_) | Event::Undid(_) => true,
        Event::Restarted => !session.can_undo_restart(),
        _ => false,
    }
}

/// Returns the response to the last gesture, unless the board itself shows it.
pub fn get_feedback(session: &Session) -> Option<String> {
    if session.round.is_stuck() && session.event != Event::ShowedWayBack {
        Some(hints::dead_end(&session.round))
    } else {
        (!is_routine_event(session)).then(|| event(session))
    }
}

/// Returns a level's advice for the amounts in `displayed`, or the reason why a practice puzzle is
/// impossible. It may be empty.
pub fn get_advice(round: &Round, displayed: Position) -> String {
    let puzzle = round.puzzle();
    if round.rules().has_par {
        let opened_chapter = round
            .rules()
            .level
            .filter(|level| level.is_first_of_chapter() && level.line_at(displayed).is_none());
        let idea = opened_chapter.map(|level| level.chapter().idea);
        paragraph(
            [idea, teaching(round, displayed)]
                .into_iter()
                .flatten()
                .map(String::from),
        )
    } else {
        let reason = puzzle.find_infeasibility_reason();
        reason
            .map(|reason| explain_infeasibility(puzzle, reason))
            .unwrap_or_default()
    }
}

/// `Solved!`
pub fn headline(round: &Round, outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won if round.claim().is_some() => "Correct, it is impossible!",
        Outcome::Won if round.is_perfect() && !round.was_helped() => "Perfect!",
        Outcome::Won => "Solved!",
        Outcome::Lost => "Not enough moves left",
        Outcome::GaveUp => "You gave up",
    }
}

/// How the round ended, as a sentence.
pub fn result(round: &Round, outcome: Outcome) -> String {
    let made = moves(round.steps().len() as u64);
    let best = round.analyzed_puzzle().get_fewest_moves().unwrap_or(0);
    let needed = count(round.get_distance().unwrap_or(0).into(), "more move");
    match (outcome, round.get_moves_left().unwrap_or(0)) {
        (Outcome::Won, _) if round.claim().is_some() => claims::declared(round, true),
        (Outcome::Won, _) if round.is_perfect() => format!("You took {made}, the best possible."),
        (Outcome::Won, _) => format!("You took {made}. The best possible is {best}."),
        (Outcome::Lost, 0) => format!("You need {needed} but have none left."),
        (Outcome::Lost, left) => format!("You need {needed} but have only {left}."),
        (Outcome::GaveUp, _) => format!("You needed {needed}."),
    }
}

/// The counters, or the end of the round.
fn standing(session: &Session) -> String {
    let round = &session.round;
    if let Some(outcome) = round.get_outcome() {
        ending(round, outcome)
    } else if round.is_stuck() {
        hints::dead_end(round)
    } else if round.get_distance().is_none() && !round.hides_answer() {
        "The goal cannot be reached from here.".into()
    } else {
        counters(session)
    }
}

fn ending(round: &Round, outcome: Outcome) -> String {
    let mut sentences = vec![
        sentence(headline(round, outcome).into()),
        result(round, outcome),
    ];
    sentences.extend(round.get_stars().map(level::earned));
    sentences.extend(level::shortfall(round).map(String::from));
    paragraph(sentences)
}

/// `The best possible is 4 moves.` Empty where there is none to tell.
fn par(round: &Round) -> String {
    match round.analyzed_puzzle().get_fewest_moves() {
        Some(fewest) if round.rules().has_par && !round.rules().hides_par && !round.is_over() => {
            format!("The best possible is {}.", moves(fewest))
        }
        _ => String::new(),
    }
}

/// `That move helped. Shortest from here 3, 9 moves left.`
fn counters(session: &Session) -> String {
    let round = &session.round;
    let mut counters = Vec::new();
    if session.shows_shortest()
        && let Some(shortest) = round.get_distance()
    {
        counters.push(match round.get_trend() {
            Some(trend) if session.move_just_made().is_some() => {
                format!("{}. Shortest from here {shortest}", describe_trend(trend))
            }
            _ => format!("Shortest from here {shortest}"),
        });
    }
    if round.rules().has_par && !round.steps().is_empty() {
        counters.push(format!("{} made", moves(round.steps().len() as u64)));
    }
    if let Some(left) = round.get_moves_left() {
        counters.push(format!("{} left", moves(left)));
    }
    if counters.is_empty() {
        String::new()
    } else {
        format!("{}.", counters.join(", "))
    }
}

fn introduction(round: &Round) -> String {
    let puzzle = round.puzzle();
    let jugs = if puzzle.is_from_empty() {
        format!("Jugs of {}.", puzzle::capacities(puzzle))
    } else {
        puzzle::setting(puzzle)
    };
    match round.rules().level {
        Some(level) if level.is_first_of_chapter() && !round.is_over() => {
            let chapter = level.chapter();
            let opening = journey::chapter_number(chapter);
            let title = journey::title(level);
            format!(
                "{opening}: {}. {} {title}. {jugs}",
                chapter.name, chapter.idea
            )
        }
        Some(level) => format!("{}. {jugs}", journey::title(level)),
        None if round.rules().has_par => format!("{}. {jugs}", boards::title(round.rules())),
        None if round.rules().is_counted => jugs,
        None => format!("Practice. {jugs}"),
    }
}

/// Every jug, the counters and the ruler.
fn whole_board(session: &Session) -> String {
    let round = &session.round;
    let mut sentences = Vec::new();
    for place in round.puzzle().jugs() {
        let held = if session.held == Some(place) {
            ", picked up"
        } else {
            ""
        };
        sentences.push(format!("{}{held}.", jug(round, place)));
    }
    sentences.push(par(round));
    sentences.push(standing(session));
    if round.shows_ruler() {
        sentences.push(ruler::spoken(round.analyzed_puzzle()));
        sentences.push(ruler::reason(round.analyzed_puzzle()));
    }
    paragraph(sentences)
}

/// The sentence spoken for a gesture.
pub fn announcement(session: &Session) -> String {
    let round = &session.round;
    let event = event(session);
    let standing = standing(session);
    let line = match teaching(round, round.position()) {
        Some(line) if !round.is_over() => line.into(),
        _ => String::new(),
    };
    let line_here = round
        .rules()
        .level
        .and_then(|level| level.line_at(round.position()));
    match session.event {
        Event::Began => paragraph([introduction(round), event, par(round), line, standing]),
        Event::Read => paragraph([event, whole_board(session), line]),
        Event::Moved(_) => paragraph([event, standing, line_here.unwrap_or_default().into()]),
        // The first hint of an attempt costs a star, which its button shows only visually.
        Event::Hinted(Hint::LastMove) if round.rules().has_par => {
            paragraph([event, claims::STAR_LOST.into()])
        }
        Event::PickedUp(_) | Event::Hinted(_) | Event::ShowedWayBack => event,
        Event::Declared(_, true) => standing,
        _ => paragraph([event, standing]),
    }
}
