//! Positions each edge's label where it covers the fewest arrows and labels.

use super::arrows::{Arrow, rounded, towards};
use super::elements::{Label, LabelStyle, measure_label};
use crate::components::stage::Pixels;
use rustc_hash::FxHashMap;
use std::f32::consts::{FRAC_PI_2, PI};

/// Covering another label costs as much as covering this many arrows.
const LABEL_WEIGHT: u32 = 100;
/// The number of intervals into which the candidate positions divide an arrow.
const INTERVAL_COUNT: u8 = 24;
const CELL_SIZE: i32 = 6;

/// The shortest arrows have the fewest candidate positions, so they are labelled first.
pub fn position_edge_labels(mut arrows: Vec<(Arrow, String)>) -> Vec<Label> {
    arrows.sort_by_key(|(arrow, _)| arrow.length() as u32);
    let mut occupancy = OccupancyGrid::default();
    for (arrow, _) in &arrows {
        occupancy.add_points(arrow.points(), 1);
    }
    let position_label = |(arrow, text): (Arrow, String)| {
        let half_length = measure_label(&text) / 2.0;
        let margin = ((half_length + 12.0) / arrow.length()).min(0.5);
        let sample =
            |fraction| sample_text_box(arrow.at(fraction), arrow.heading(fraction), half_length);
        let fraction = (0..=INTERVAL_COUNT)
            .map(|index| {
                margin + (1.0 - 2.0 * margin) * f32::from(index) / f32::from(INTERVAL_COUNT)
            })
            .min_by_key(|&fraction| occupancy.sum_weights(sample(fraction)))
            .unwrap_or(0.5);
        occupancy.add_points(sample(fraction), LABEL_WEIGHT);
        let upright_angle = (arrow.heading(fraction) + FRAC_PI_2).rem_euclid(PI) - FRAC_PI_2;
        Label {
            centre: rounded(arrow.at(fraction)),
            text,
            style: LabelStyle::Move(upright_angle.to_degrees() as i32),
        }
    };
    arrows.into_iter().map(position_label).collect()
}

/// Returns points that cover a line of text at `angle`.
fn sample_text_box(centre: Pixels, angle: f32, half_length: f32) -> impl Iterator<Item = Pixels> {
    let max_offset = half_length as i32;
    [-5.0, 0.0, 5.0].into_iter().flat_map(move |row_offset| {
        let row_centre = towards(centre, angle + FRAC_PI_2, row_offset);
        (-max_offset..=max_offset)
            .step_by(3)
            .map(move |offset| towards(row_centre, angle, offset as f32))
    })
}

/// The total weight of what is drawn in each cell.
#[derive(Default)]
struct OccupancyGrid(FxHashMap<(i32, i32), u32>);

impl OccupancyGrid {
    fn get_cell(point: Pixels) -> (i32, i32) {
        (point.x as i32 / CELL_SIZE, point.y as i32 / CELL_SIZE)
    }

    fn add_points(&mut self, points: impl Iterator<Item = Pixels>, weight: u32) {
        for point in points {
            *self.0.entry(Self::get_cell(point)).or_default() += weight;
        }
    }

    fn sum_weights(&self, points: impl Iterator<Item = Pixels>) -> u32 {
        points
            .filter_map(|point| self.0.get(&Self::get_cell(point)))
            .sum()
    }
}
