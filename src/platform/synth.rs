//! The two voices that every sound is made from.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, BiquadFilterType};

/// When a sound starts and ends, in seconds from now.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

impl Span {
    pub const fn new(start: f64, end: f64) -> Self {
        Self { start, end }
    }
}

/// A sound's pitch at its start and at its end, in hertz.
#[derive(Clone, Copy)]
pub struct Glide {
    pub from: f32,
    pub to: f32,
}

impl Glide {
    pub fn new(from: f32, to: f32) -> Self {
        Self { from, to }
    }
}

pub fn tone(context: &AudioContext, span: Span, pitch: Glide, volume: f32) -> Result<(), JsValue> {
    let oscillator = context.create_oscillator()?;
    glide(context, &oscillator.frequency(), span, pitch)?;
    sound_out(context, &oscillator, &oscillator, span, volume)
}

/// The higher its `sharpness`, the more it rings at the pitch.
pub fn noise(
    context: &AudioContext,
    span: Span,
    pitch: Glide,
    sharpness: f32,
    volume: f32,
) -> Result<(), JsValue> {
    const SAMPLES: u32 = 16_000;
    let samples: Vec<f32> = (0..SAMPLES)
        .map(|_| 2.0 * js_sys::Math::random() as f32 - 1.0)
        .collect();
    let buffer = context.create_buffer(1, SAMPLES, 22_050.0)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));

    let filter = context.create_biquad_filter()?;
    filter.set_type(BiquadFilterType::Bandpass);
    filter.q().set_value(sharpness);
    glide(context, &filter.frequency(), span, pitch)?;
    source.connect_with_audio_node(&filter)?;
    sound_out(context, &source, &filter, span, volume)
}

fn glide(
    context: &AudioContext,
    frequency: &AudioParam,
    span: Span,
    pitch: Glide,
) -> Result<(), JsValue> {
    let now = context.current_time();
    frequency.set_value_at_time(pitch.from, now + span.start)?;
    frequency.linear_ramp_to_value_at_time(pitch.to, now + span.end)?;
    Ok(())
}

/// Runs a source for a span, and plays what comes out of `last` with no click at either end.
fn sound_out(
    context: &AudioContext,
    source: &AudioScheduledSourceNode,
    last: &AudioNode,
    span: Span,
    volume: f32,
) -> Result<(), JsValue> {
    let start = context.current_time() + span.start;
    let end = context.current_time() + span.end;
    let fader = context.create_gain()?;
    let gain = fader.gain();
    gain.set_value_at_time(0.0, start)?;
    gain.linear_ramp_to_value_at_time(volume, start + 0.02)?;
    gain.linear_ramp_to_value_at_time(0.0, end)?;
    last.connect_with_audio_node(&fader)?;
    fader.connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)?;
    source.stop_with_when(end)
}
