use crate::components::loader::Load;
use crate::game::journey::Scorecard;
use crate::store::TaskContext;
use crate::worker::{Pars, ParsRequest};

impl Load for Scorecard {
    type Request = ParsRequest;
    const REQUEST: ParsRequest = ParsRequest;

    fn load(pars: Pars, context: TaskContext) -> Self {
        Self::new(context.repository.load_progress(), &pars)
    }
}
