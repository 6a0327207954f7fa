//! An HTML page that is being put together.

use super::hash::integrity;
use std::error::Error;

pub struct Markup(pub String);

impl Markup {
    /// Replaces the one place that reads `mark`.
    pub fn fill(&mut self, mark: &str, text: &str) -> Result<(), Box<dyn Error>> {
        let start = self.0.find(mark).ok_or(format!("a page has no {mark}"))?;
        self.0.replace_range(start..start + mark.len(), text);
        Ok(())
    }

    pub fn add_before(&mut self, mark: &str, text: &str) -> Result<(), Box<dyn Error>> {
        self.fill(mark, &format!("{text}{mark}"))
    }

    /// A browser stops to paint at each script, so neighbours are better as one.
    pub fn join_scripts(&mut self) {
        self.0 = self.0.replace("</script><script>", "\n");
    }

    /// Allows the page's own scripts, and the worker that `static/boot.js` makes from them.
    pub fn add_policy(&mut self) -> Result<(), Box<dyn Error>> {
        let hashes: String = self
            .scripts()
            .map(|script| format!(" '{}'", integrity(script.as_bytes())))
            .collect();
        // `static/boot.js` narrows this to the page's origin, which the build does not know.
        let connect_sources = if self.0.contains(r#"<script id="bindings">"#) {
            "*"
        } else {
            "'self'"
        };
        let directives = [
            "default-src 'self' blob:",
            &format!("connect-src {connect_sources} blob:"),
            &format!("script-src 'wasm-unsafe-eval'{hashes}"),
            "worker-src 'self' blob:",
            "style-src 'unsafe-inline'",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
        ];
        let content = directives.join("; ");
        let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{content}">"#);
        self.add_before("<title>", &policy)
    }

    /// Returns the text of each executable script. One with a `type` is a data block.
    fn scripts(&self) -> impl Iterator<Item = &str> {
        self.0.split("</script>").filter_map(|part| {
            let (_, from_tag) = part.split_once("<script")?;
            let (attributes, script) = from_tag.split_once('>')?;
            (!attributes.contains("type=")).then_some(script)
        })
    }
}
