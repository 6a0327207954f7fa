use crate::components::verdict::VerdictBox;
use crate::features::learn::text::{narration, searches};
use crate::search::Objective;
use crate::search::stepwise::Machine;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub machine: Rc<Machine>,
}

/// How the search ended, once it has.
#[component]
pub fn Conclusion(Props { machine }: &Props) -> Html {
    let Some(verdict) = machine.get_verdict() else {
        return Html::default();
    };
    let water = machine
        .get_minimized_objective()
        .filter(|&objective| objective != Objective::MoveCount)
        .zip(machine.get_goal_node())
        .map(|(objective, goal)| (objective, searches::format_cost(machine, goal.cost)));
    html! {
        <VerdictBox
            {verdict}
            headline={narration::get_headline(machine)}
            reason={narration::explain_result(machine)}
            {water}
        />
    }
}
