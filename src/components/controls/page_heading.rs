use yew::prelude::*;

/// The context for the page's heading.
#[derive(Clone, Default, PartialEq)]
pub struct PageHeading {
    /// It takes focus on arrival, and whenever focus has no nearer fallback.
    pub node: NodeRef,
    /// Whether the tab has the site's descriptive title in place of the heading's text.
    pub is_home: bool,
}

#[hook]
pub fn use_page_heading() -> PageHeading {
    use_context::<PageHeading>().unwrap_or_default()
}
