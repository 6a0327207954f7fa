//! The outline of a jug's body, which is both stroked and used to clip the water.

use std::sync::LazyLock;

/// Cubic Bézier curves, each joined to the next by a straight line. The coordinates are percentages
/// of the jug's box.
const BODY_CURVES: [[(u8, u8); 4]; 4] = [
    [(13, 15), (14, 32), (0, 52), (0, 87)],
    [(0, 87), (0, 96), (7, 100), (20, 100)],
    [(80, 100), (93, 100), (100, 96), (100, 87)],
    [(100, 87), (100, 52), (86, 32), (87, 15)],
];

const SEGMENTS_PER_CURVE: u8 = 6;

/// The outline as SVG path data.
pub static BODY_PATH: LazyLock<String> = LazyLock::new(|| {
    let curves = BODY_CURVES.map(|curve| {
        let [start, controls @ ..] = curve.map(|(x, y)| format!("{x} {y}"));
        format!("{start}C{}", controls.join(" "))
    });
    format!("M{}", curves.join("L"))
});

/// The outline as the vertices of a CSS polygon.
static BODY_VERTICES: LazyLock<String> = LazyLock::new(|| {
    let vertices = BODY_CURVES.into_iter().flat_map(|curve| {
        (0..=SEGMENTS_PER_CURVE).map(move |index| {
            let fraction = f32::from(index) / f32::from(SEGMENTS_PER_CURVE);
            let x = evaluate_cubic(curve.map(|(x, _)| x), fraction);
            let y = evaluate_cubic(curve.map(|(_, y)| y), fraction);
            format!("{x:.1}% {y:.1}%")
        })
    });
    Vec::from_iter(vertices).join(",")
});

/// Returns the `clip-path` of the jug's interior. `turn` is 0 with the spout on the left, and 1
/// with it on the right.
pub fn format_clip_path(turn: f32) -> String {
    let offset = (10.0 * turn) as u8;
    format!("polygon({offset}% 0,{},{}% 0)", *BODY_VERTICES, 90 + offset)
}

fn evaluate_cubic(controls: [u8; 4], fraction: f32) -> f32 {
    let [a, b, c, d] = controls.map(f32::from);
    let rest = 1.0 - fraction;
    a * rest.powi(3) + 3.0 * rest * fraction * (b * rest + c * fraction) + d * fraction.powi(3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_and_the_clip_path_follow_the_same_curves() {
        assert!(BODY_PATH.starts_with("M13 15C14 32 0 52 0 87L0 87C"));
        let clip_path = format_clip_path(0.0);
        assert!(clip_path.starts_with("polygon(0% 0,13.0% 15.0%,12.4% 23.8%,10.1% 33.4%,"));
        assert!(clip_path.ends_with(",87.0% 15.0%,90% 0)"));
    }
}
