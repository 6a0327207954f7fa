use crate::features::learn::Visualizer;
use crate::features::solve::Solve;
use crate::router::Route;
use crate::testing::{DOCUMENTED, check_property, generate_mangled_text, parse_route};
use crate::text::input;
use proptest::prelude::*;
use proptest::sample::select;

#[test]
fn a_mangled_address_opens_a_page_or_gives_a_message() {
    let strategy = (
        generate_mangled_text(select(&DOCUMENTED)),
        prop::bool::weighted(0.2),
    );
    check_property(30_000, strategy, |(url, opens_visualizer)| {
        let Ok(route) = url.parse() else {
            return;
        };
        if matches!(&route, Route::Play(params) if params.id().is_none()) {
            assert_eq!(parse_route(&route.href()), route);
        }
        match route {
            Route::Solve(params) => {
                assert!(
                    Solve::new(*params)
                        .error()
                        .is_none_or(|error| !input::error(error).is_empty())
                )
            }
            Route::Visualizer(params) if opens_visualizer => {
                assert!(!Visualizer::new(params).stepping.sentence().is_empty())
            }
            _ => {}
        }
    });
}
