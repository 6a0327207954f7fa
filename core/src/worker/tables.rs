//! Lookup tables that the worker computes once.

use super::{Request, SliceContext};
use crate::game::Catalogue;
use crate::game::journey::levels;
use crate::search::find_fewest_moves;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::rc::Rc;

/// The fewest moves for each level of the journey. `None` for an impossible level.
pub type Pars = Rc<[Option<u32>]>;

#[derive(Default)]
pub struct Tables {
    catalogue: OnceCell<Catalogue>,
    pars: OnceCell<Pars>,
}

impl Tables {
    pub(super) fn get_catalogue(&self) -> &Catalogue {
        self.catalogue.get_or_init(Catalogue::compile)
    }

    fn get_pars(&self) -> Pars {
        let solve_levels = || {
            levels()
                .iter()
                .map(|level| find_fewest_moves(&level.puzzle))
                .collect()
        };
        self.pars.get_or_init(solve_levels).clone()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ParsRequest;

impl Request for ParsRequest {
    type Response = Pars;

    fn into_handler(self) -> impl FnMut(&SliceContext) -> Pars {
        |context| context.tables.get_pars()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct CatalogueRequest;

#[derive(Serialize, Deserialize)]
pub struct CatalogueResponse {
    pub catalogue: Catalogue,
    pub pars: Pars,
}

impl Request for CatalogueRequest {
    type Response = CatalogueResponse;

    fn into_handler(self) -> impl FnMut(&SliceContext) -> CatalogueResponse {
        |context| CatalogueResponse {
            catalogue: context.tables.get_catalogue().clone(),
            pars: context.tables.get_pars(),
        }
    }
}
