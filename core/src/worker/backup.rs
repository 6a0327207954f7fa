//! Validates an export file.

use super::{Request, SliceContext};
use crate::storage::{Backup, BackupValidator, ImportError};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Serialize, Deserialize)]
pub struct ValidateRequest {
    pub file_text: Rc<str>,
}

#[derive(Serialize, Deserialize)]
pub enum ValidateResponse {
    Progress {
        checked_count: usize,
        round_count: usize,
    },
    Done(Result<Backup, ImportError>),
}

impl Request for ValidateRequest {
    type Response = ValidateResponse;

    fn into_handler(self) -> impl FnMut(&SliceContext) -> ValidateResponse {
        let mut validator = BackupValidator::new(&self.file_text);
        move |context| match &mut validator {
            Ok(validator) => run_slice(validator, context),
            Err(error) => ValidateResponse::Done(Err(error.clone())),
        }
    }
}

fn run_slice(validator: &mut BackupValidator, context: &SliceContext) -> ValidateResponse {
    let catalogue = context.tables.get_catalogue();
    while context.has_time_left() {
        if let Some(backup) = validator.advance(catalogue) {
            return ValidateResponse::Done(Ok(backup));
        }
    }
    ValidateResponse::Progress {
        checked_count: validator.get_checked_count(),
        round_count: validator.round_count,
    }
}
