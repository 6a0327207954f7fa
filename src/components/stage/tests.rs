use super::geometry::{Area, BRIM, Bounds, Interval, Pixels, Proportions, proportions};
use super::tipping::{FLOW, Tipping};

#[test]
fn a_jugs_area_is_in_proportion_to_its_litres() {
    for (capacity, largest) in [(2, 18), (7, 11), (3, 127), (5, 5)] {
        let Proportions { width, height } = proportions(capacity, largest);
        assert!(
            (width * height * largest as f32 - capacity as f32).abs() < 1e-3,
            "{capacity} of {largest}"
        );
    }
}

#[test]
fn a_tipped_jug_keeps_its_water_brings_it_to_the_lip_and_clears_the_floor() {
    let glass = Bounds {
        centre: 100.0,
        floor: 300.0,
        width: 60.0,
        height: 150.0,
    };
    for (shares, direction) in [((BRIM, 0.0), 1.0), ((BRIM, 0.6), -1.0), ((0.2, 0.0), -1.0)] {
        let aim = Pixels {
            x: 100.0 + 90.0 * direction,
            y: 250.0,
        };
        let ample = Area {
            left: -500.0,
            right: 500.0,
            top: -500.0,
        };
        let shares = Interval::new(shares.0, shares.1);
        let tipping = Tipping::new(glass, shares, direction, aim, ample);
        assert_eq!(
            [0.0, 1.0].map(|time| tipping.at(time).shift),
            [Pixels::default(); 2]
        );
        for time in (0..=50).map(|step| step as f32 / 50.0) {
            let pose = tipping.at(time);
            let depth = |x: f32, y: f32| x * pose.tilt.sin() + y * pose.tilt.cos();
            let points =
                (0..60 * 150).map(|point| ((point % 60) as f32 - 29.5, (point / 60) as f32 - 74.5));
            let wet = points.filter(|&(x, y)| depth(x, y) > pose.surface).count() as f32 / 9_000.0;
            assert!(
                (wet - tipping.shares.at(FLOW.eased(time))).abs() < 0.01,
                "{shares:?} at {time}"
            );
            assert!(
                225.0 + pose.shift.y + depth(30.0 * direction, 75.0) <= 300.01,
                "{shares:?} at {time}"
            );
            if (FLOW.from..=FLOW.to).contains(&time) {
                assert!(
                    (depth(30.0 * direction, -75.0) - pose.surface).abs() < 0.5,
                    "{shares:?} at {time}"
                );
            }
        }
    }
}

#[test]
fn a_tipped_jug_stays_inside_a_tight_area_and_shrinks_only_if_it_must() {
    let glass = Bounds {
        centre: 280.0,
        floor: 240.0,
        width: 90.0,
        height: 160.0,
    };
    let area = Area {
        left: 0.0,
        right: 350.0,
        top: 0.0,
    };
    for (x, y, left_behind, is_shrunk) in [
        (60.0, 200.0, 0.8, false),
        (230.0, 200.0, 0.0, true),
        (60.0, 60.0, 0.0, true),
    ] {
        let shares = Interval::new(BRIM, left_behind);
        let tipping = Tipping::new(glass, shares, -1.0, Pixels { x, y }, area);
        assert_eq!(tipping.at(0.5).scale < 1.0, is_shrunk, "{x}, {y}");
        for time in (0..=100).map(|step| step as f32 / 100.0) {
            let pose = tipping.at(time);
            let (sin, cos) = pose.tilt.sin_cos();
            let half_width = pose.scale * (45.0 * cos.abs() + 80.0 * sin.abs());
            let half_height = pose.scale * (45.0 * sin.abs() + 80.0 * cos.abs());
            let (across, down) = (280.0 + pose.shift.x, 160.0 + pose.shift.y);
            assert!(
                across - half_width >= -0.01 && across + half_width <= 350.01,
                "{x} at {time}"
            );
            assert!(
                down - half_height >= -0.01 && down + half_height <= 240.01,
                "{y} at {time}"
            );
        }
    }
}
