use super::{Route, RouteError, SolveParams};
use crate::puzzle::{Field, ParseError, Source};
use crate::testing::DOCUMENTED;
use std::str::FromStr;

#[test]
fn an_address_is_printed_as_it_was_read() {
    for address in DOCUMENTED {
        let route = Route::from_str(&format!("#/{address}"));
        assert_eq!(route.map(|route| route.to_string()), Ok(address.into()));
    }
}

#[test]
fn a_link_survives_chat_and_mail() {
    for address in DOCUMENTED {
        let encoded = address
            .replace('=', "%3D")
            .replace('&', "%26")
            .replace(',', "%2C");
        for mangled in [
            format!("{address}."),
            format!("{address})"),
            format!("{address}%22%3E,%20"),
            format!("{address}?"),
            format!("{address}?utm_source=x"),
            address.replace('&', "&amp;"),
            address.replace('&', "&amp;amp;"),
            encoded.replace('%', "%25"),
            encoded,
        ] {
            assert_eq!(
                Route::from_str(&mangled),
                Route::from_str(address),
                "{mangled}"
            );
        }
    }
}

#[test]
fn an_unknown_or_contradicted_value_is_an_error() {
    for address in [
        "learn?order=sideways",
        "play?jugs=3,5&target=4&mode=practise",
        "learn?problem=chess",
        "learn?part=7&language=cobol",
        "solve?jugs=3,5&least=time",
    ] {
        assert!(
            matches!(
                Route::from_str(address),
                Err(RouteError::UnknownValue { .. })
            ),
            "{address}"
        );
    }
    assert!(matches!(
        Route::from_str("solve?jugs=3,5&target=4&target=2"),
        Err(RouteError::ConflictingValues(_))
    ));
}

#[test]
fn only_a_known_parameter_can_conflict() {
    for address in DOCUMENTED
        .into_iter()
        .filter(|address| address.contains('='))
    {
        let with_unknown = Route::from_str(&format!("{address}&ref=a&ref=b"));
        assert_eq!(with_unknown, Route::from_str(address));
        let (_, query) = address.split_once('?').unwrap();
        for (name, _) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            let route = Route::from_str(&format!("{address}&{name}=other"));
            assert!(
                matches!(route, Err(RouteError::ConflictingValues(actual)) if actual == name),
                "{address}: {name}"
            );
        }
    }
}

#[test]
fn a_url_is_refused_above_its_length_limit() {
    let repeat_entity = |count| format!("solve?jugs=3,5&{}target=4", "amp;".repeat(count));
    assert_eq!(
        Route::from_str(&repeat_entity(24_000)),
        Route::from_str("solve?jugs=3,5&target=4")
    );
    assert!(matches!(
        Route::from_str(&repeat_entity(100_000)),
        Err(RouteError::TooLong)
    ));
}

#[test]
fn overlong_fields_fit_in_a_url_and_keep_their_error() {
    let mut params = SolveParams {
        source: Source::Typed,
        ..SolveParams::default()
    };
    for field in [Field::Jugs, Field::Start, Field::Jug, Field::Target] {
        params.fields[field] = "💧".repeat(50_000);
    }
    let Ok(Route::Solve(reloaded)) = Route::from_str(&Route::Solve(params.into()).href()) else {
        panic!("the URL is over the limit")
    };
    assert_eq!(
        reloaded.parse_puzzle().unwrap_err().cause,
        ParseError::TooLong
    );
}

#[test]
fn naming_a_jug_makes_it_the_goal() {
    assert_eq!(
        Route::from_str("play?jugs=4,3&jug=1&target=2")
            .unwrap()
            .to_string(),
        "play?jugs=4,3&goal=jug&jug=1&target=2"
    );
}

#[test]
fn each_parameter_of_the_visualizer_opens_it_alone() {
    for query in [
        "jugs=3,5",
        "problem=maze",
        "order=depth",
        "goal-test=generation",
        "variant=recursive",
        "seen=no",
        "least=moved",
        "moves=2,1",
        "view=trace",
        "predict=yes",
    ] {
        let route = Route::from_str(&format!("learn?{query}"));
        assert!(matches!(route, Ok(Route::Visualizer(_))), "{query}");
    }
    for query in ["language=python", "embed=yes", "part=4&view=trace"] {
        let route = Route::from_str(&format!("learn?{query}"));
        assert!(matches!(route, Ok(Route::Lesson(_))), "{query}");
    }
}
