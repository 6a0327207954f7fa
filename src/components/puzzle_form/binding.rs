use super::state::{FormEdit, FormState};
use crate::puzzle::{Field, InputError};
use yew::Callback;

/// The id of the message, for the refused field's `aria-describedby`.
pub const ERROR_ID: &str = "form-error";

/// The props that every part of the form takes.
#[derive(PartialEq)]
pub struct FormBinding {
    pub form: FormState,
    pub error: Option<InputError>,
    pub onedit: Callback<FormEdit>,
}

impl FormBinding {
    /// Returns a callback that sets the text of `field`.
    pub fn bind_text(&self, field: Field) -> Callback<String> {
        self.onedit
            .reform(move |text| FormEdit::SetText(field, text))
    }

    pub fn find_error(&self, fields: &[Field]) -> Option<&InputError> {
        self.error
            .as_ref()
            .filter(|error| fields.contains(&error.field))
    }

    pub fn get_error_id(&self, field: Field) -> Option<&'static str> {
        self.find_error(&[field]).map(|_| ERROR_ID)
    }
}
