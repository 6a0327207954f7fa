//! From a gesture to a saved move.

use super::action::{Action, Surroundings};
use super::game::Game;
use super::page::Effects;
use super::task::{PlayTask, Purpose};
use crate::features::play::text::round;
use crate::game::journey::JourneyStatus;
use crate::game::{Event, Gesture, Sound};
use crate::storage::{Preference, RoundHandle, SaveOutcome, Timestamp};
use crate::store::{Effect, Notice};
use crate::text::paragraph;
use crate::worker::{Pars, WorkerError};
use std::rc::Rc;

/// The second press of Give up must follow the first within this time.
const GIVE_UP_MILLISECONDS: u32 = 5_000;

pub fn make(game: &mut Game, gesture: Gesture) -> Effects {
    let was_coached = game.coaching().is_some();
    let was_over = game.round().is_over();
    game.is_giving_up = false;
    let Some(event) = game.board.session.apply(gesture) else {
        return Vec::new();
    };
    game.board.has_played |= !was_over;
    if was_over && !game.round().is_over() {
        game.side_panel = None;
    }
    let mut said = vec![round::announcement(&game.board.session)];
    if !was_over && game.round().is_won() {
        let journey_status = Rc::make_mut(&mut game.journey_status);
        journey_status
            .progress
            .record_win(&game.board.session.round);
    }
    if !was_over || event == Event::Read {
        said.push(game.describe_result_notes());
    }
    let mut effects = vec![Effect::Announce(paragraph(said))];
    effects.extend(save(game));
    if was_coached && game.coaching().is_none() && game.round().has_poured() {
        effects.push(Effect::RunTask(PlayTask::PreferQuietly(Preference::Coach(
            false,
        ))));
    }
    if game.preferences.sound {
        effects.extend(
            Sound::from_session(&game.board.session)
                .into_iter()
                .map(Effect::PlaySound),
        );
    }
    let wait = game.board.start_animation(event);
    effects.extend(wait.map(|wait| Effect::ScheduleAfterAnimation(wait, Action::Landed)));
    effects
}

/// After a timeout, the end of a chapter is shown without its star count.
pub fn set_pars(game: &mut Game, result: Result<Pars, WorkerError>) -> Effects {
    if let Ok(pars) = result {
        game.pars = Some(pars);
    }
    Vec::new()
}

pub fn land(game: &mut Game) -> Effects {
    game.board.finish_animation();
    Vec::new()
}

pub fn give_up(game: &mut Game) -> Effects {
    if game.is_giving_up || game.round().is_over() {
        return make(game, Gesture::GiveUp);
    }
    game.is_giving_up = true;
    vec![
        Effect::Announce(round::REALLY_GIVE_UP.into()),
        Effect::Schedule(GIVE_UP_MILLISECONDS, Action::PlayOn),
    ]
}

pub fn dismiss_load_error(game: &mut Game) -> Effects {
    game.load_error = None;
    Vec::new()
}

pub fn play_on(game: &mut Game) -> Effects {
    game.is_giving_up = false;
    Vec::new()
}

pub fn practise(game: &Game, moves: usize) -> Effects {
    vec![Effect::RunTask(PlayTask::Branch(
        game.round().branch_at(moves),
    ))]
}

/// A board that has not been opened yet has nowhere to be saved, and is saved as it opens.
pub fn save(game: &Game) -> Effects {
    if game.is_drawn_ahead() {
        return Vec::new();
    }
    let handle = Box::new(game.handle.clone());
    vec![Effect::RunTask(PlayTask::Save(
        game.round().clone(),
        handle,
    ))]
}

pub fn note_saved(
    game: &mut Game,
    outcome: SaveOutcome,
    handle: RoundHandle,
    now: Timestamp,
) -> Effects {
    match outcome {
        SaveOutcome::Unchanged => Vec::new(),
        SaveOutcome::Conflict => vec![Effect::RunTask(PlayTask::Open {
            fresh: game.round().to_restarted(),
            id: handle.id(),
            purpose: Purpose::Follow,
        })],
        SaveOutcome::Written | SaveOutcome::Failed => {
            game.handle = handle;
            game.touched = Some(now);
            game.previous_round = None;
            let mut effects = count_streak_soon(game);
            if outcome == SaveOutcome::Failed {
                effects.push(Effect::Notify(Notice::SaveFailed));
            }
            effects
        }
    }
}

/// Saving the round is what shows whether another tab has moved it on.
pub fn catch_up(game: &mut Game) -> Effects {
    let mut effects = save(game);
    let handle = Box::new(game.handle.clone());
    effects.push(Effect::RunTask(PlayTask::Refresh));
    effects.push(Effect::RunTask(PlayTask::LoadJourneyStatus(
        game.round().rules(),
        handle,
    )));
    effects.extend(count_streak_soon(game));
    effects
}

pub fn refresh(game: &mut Game, surroundings: Surroundings) -> Effects {
    game.refresh(surroundings);
    vec![Effect::ApplyPreferences(game.preferences)]
}

pub fn set_journey_status(game: &mut Game, journey_status: JourneyStatus) -> Effects {
    game.journey_status = Rc::new(journey_status);
    Vec::new()
}

/// It reads every daily round, which need not hold up the frame that ends this one.
pub fn count_streak_soon(game: &Game) -> Effects {
    if game.bears_on_streak() {
        vec![Effect::Schedule(0, Action::CountStreak)]
    } else {
        Vec::new()
    }
}

pub fn show_streak(game: &mut Game, days: u32) -> Effects {
    if game.bears_on_streak() {
        game.streak = Some(days);
    }
    Vec::new()
}
