use crate::router::Route;

/// Every kind of address that the docs give.
pub const DOCUMENTED: [&str; 35] = [
    "journey",
    "play?mode=standard",
    "play?jugs=2,5&target=3&mode=journey",
    "play?jugs=1.5,2.5&drain=no&target=1&unit=gallons",
    "learn",
    "learn?part=4",
    "learn?part=4&embed=yes",
    "learn?jugs=3,5&target=4&view=trace&predict=yes&embed=yes",
    "worksheet",
    "worksheet?jugs=4,3&goal=jug&jug=1&target=2&goal-test=generation&variants=6&pages=keys",
    "learn?jugs=3,5&target=4&goal-test=generation",
    "learn?jugs=3,5&target=4&order=deepening&variant=recursive&seen=no",
    "learn?part=5&step=0",
    "learn?part=7&language=python&step=3",
    "learn?problem=maze&order=greedy&language=rust",
    "learn?jugs=3,5&target=4&order=cheapest&least=moved",
    "learn?jugs=4,3&goal=jug&jug=1&target=2&order=astar&seen=no&moves=2,1&step=7",
    "solve?jugs=3,5",
    "solve?jugs=3,5&target=4&least=moved",
    "solve?jugs=3,5&target=4&show=all",
    "solve?jugs=5,2&start=4,1&tap=no&drain=yes&goal=exact&target=1,2",
    "play",
    "play?new",
    "play?jugs=3,7,10&target=5",
    "play?jugs=3,7,10&target=5&mode=practice",
    "play?jugs=3,7,10&target=5&round=1798848000000",
    "daily",
    "daily?date=2027-01-02",
    "learn?jugs=3,5&target=4",
    "learn?jugs=3,5&target=4&order=depth",
    "solve?jugs=8,5,3&start=8,0,0&tap=no&goal=exact&target=4,4,*",
    "solve?jugs=3,5&goal=total&target=4",
    "stats",
    "settings",
    "help",
];

/// # Panics
/// If `url` is invalid.
pub fn parse_route(url: &str) -> Route {
    url.parse().unwrap_or_else(|error| panic!("{url}: {error}"))
}
