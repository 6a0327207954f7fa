use std::borrow::Cow;

/// The `name=value` pairs of an address or a save.
pub struct Query<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Query<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).collect())
    }

    fn find_values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter(move |(key, _)| key.trim_ascii().eq_ignore_ascii_case(name))
            .map(|(_, value)| value.trim_ascii())
    }

    /// Whether `name` occurs with two different values.
    pub fn has_conflicting_values(&self, name: &str) -> bool {
        let first = self.get(name);
        self.find_values(name).any(|value| value != first)
    }

    pub fn has(&self, name: &str) -> bool {
        self.find_values(name).next().is_some()
    }

    /// The value without surrounding spaces; empty if there is none.
    pub fn get(&self, name: &str) -> &str {
        self.find_values(name).next().unwrap_or_default()
    }
}
