use crate::features::play::state::{Action, Play};
use crate::features::stats::Stats;
use crate::game::Mode;
use crate::storage::RoundRepository;
use crate::testing::{CATALOGUE, HOUR, Tab};
use std::rc::Rc;

pub const BOARD: &str = "play?jugs=4,10,16&target=8";
pub const PRACTICE: &str = "play?jugs=4,10,16&target=8&mode=practice";

pub fn tab() -> Tab<Play> {
    Tab::play(&Rc::default())
}

pub fn tick(tab: &mut Tab<Play>, hours: u64) -> Mode {
    tab.milliseconds += hours * HOUR;
    tab.press(Action::Tick(tab.now())).round().mode()
}

pub fn statistics(tab: &Tab<Play>) -> Stats {
    Stats::new(
        RoundRepository::new(&*tab.store).list_rounds(),
        &CATALOGUE,
        &[],
        tab.now().day,
    )
}
