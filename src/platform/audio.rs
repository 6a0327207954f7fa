//! Sounds, made on the spot with Web Audio.

use super::synth::{self, Glide, Span};
use crate::game::{MoveTiming, Sound};
use js_sys::Date;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState};

/// A sound that could not start within this time has missed its move.
const LATEST_MILLISECONDS: f64 = 500.0;

/// These keep time with the animation.
const POURING: Span = flow(MoveTiming::TIPPING);
const FILLING: Span = flow(MoveTiming::FILLING);

const fn flow(pace: MoveTiming) -> Span {
    Span::new(
        pace.flow_starts as f64 / 1000.0,
        pace.lands() as f64 / 1000.0,
    )
}

/// A major chord, in hertz.
const WINNING_NOTES: [f32; 4] = [523.0, 659.0, 784.0, 1_047.0];

thread_local! {
    /// Made at the first sound, which follows a press, as browsers require.
    static CONTEXT: RefCell<Option<AudioContext>> = RefCell::default();
    /// The last sound asked for while audio was locked, and when.
    static WAITING: Cell<Option<(Sound, f64)>> = Cell::default();
}

pub fn play(sound: Sound) {
    let Some(context) = context() else { return };
    if context.state() == AudioContextState::Running {
        let _ = make(&context, sound);
        return;
    }
    // All that is scheduled on a locked context would play at once when it is unlocked.
    WAITING.set(Some((sound, Date::now())));
    let Ok(resumed) = context.resume() else {
        return;
    };
    spawn_local(async move {
        if JsFuture::from(resumed).await.is_ok()
            && let Some((sound, asked)) = WAITING.take()
            && Date::now() - asked < LATEST_MILLISECONDS
        {
            let _ = make(&context, sound);
        }
    });
}

/// Ends all sound. A context that is left running can keep a device awake.
pub fn stop() {
    WAITING.take();
    if let Some(context) = CONTEXT.take() {
        let _ = context.close();
    }
}

fn context() -> Option<AudioContext> {
    CONTEXT.with_borrow_mut(|context| {
        if context.is_none() {
            *context = AudioContext::new().ok();
        }
        context.clone()
    })
}

fn make(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    match sound {
        Sound::Tap { from, to } => {
            synth::noise(context, FILLING, Glide::new(3_200.0, 3_600.0), 0.8, 0.1)?;
            water(context, FILLING, filling(from, to))
        }
        Sound::Pour { from, to } => water(context, POURING, filling(from, to)),
        Sound::Drain => water(context, POURING, Glide::new(420.0, 150.0)),
        Sound::Win => chime(context),
    }
}

/// The air left in a jug rings higher as there is less of it.
fn filling(before: f32, after: f32) -> Glide {
    let pitch = |fullness: f32| 320.0 / (1.0 - 0.72 * fullness);
    Glide::new(pitch(before), pitch(after))
}

/// A rush of noise that rings at the pitch, with bubbles in it.
fn water(context: &AudioContext, span: Span, pitch: Glide) -> Result<(), JsValue> {
    const BUBBLES: u8 = 7;
    let ring = Glide::new(2.0 * pitch.from, 2.0 * pitch.to);
    synth::noise(context, span, ring, 7.0, 0.7)?;
    for bubble in 0..BUBBLES {
        let along = f32::from(bubble) / f32::from(BUBBLES);
        let start = span.start + (span.end - span.start) * f64::from(along);
        let note = pitch.from + (pitch.to - pitch.from) * along;
        let rising = Glide::new(note, 1.35 * note);
        synth::tone(context, Span::new(start, start + 0.07), rising, 0.1)?;
    }
    Ok(())
}

fn chime(context: &AudioContext) -> Result<(), JsValue> {
    for (place, note) in (0..).zip(WINNING_NOTES) {
        let start = POURING.end + 0.1 * f64::from(place);
        let steady = Glide::new(note, note);
        synth::tone(context, Span::new(start, start + 0.55), steady, 0.16)?;
    }
    Ok(())
}
