//! A diagram as plain data.

use crate::components::controls::Point;
use crate::search::stepwise::NodeStatus;
use std::fmt::Write;

/// The least scale at which a label is 12 px.
pub const MIN_SCALE: f32 = 0.9;
pub const MAX_SCALE: f32 = 1.6;

/// The approximate width of one character of a label.
const CHARACTER_WIDTH: f32 = 6.4;

/// In diagram units. At a scale of 1, there are 16 units to a `rem`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Returns the scale at which `content` fills `self`, limited so that text stays legible.
    pub fn fit_scale(self, content: Self) -> f32 {
        let horizontal = self.width as f32 / content.width as f32;
        let vertical = self.height as f32 / content.height as f32;
        horizontal.min(vertical).clamp(MIN_SCALE, MAX_SCALE)
    }

    /// Returns the size of a diagram that fills `self` at `scale`.
    pub fn unscale(self, scale: f32) -> Self {
        Self::new(
            (self.width as f32 / scale).round() as i32,
            (self.height as f32 / scale).round() as i32,
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub size: Size,
    /// The magnification at which it fills the viewport that it was laid out for.
    pub scale: f32,
    /// For a diagram that the page shrinks below [`MIN_SCALE`].
    pub has_large_text: bool,
    /// Each is drawn over those before it.
    pub edges: Vec<EdgeSet>,
    /// Nodes that are too small to name.
    pub dots: Vec<(Point, NodeStatus)>,
    pub dot_size: i32,
    pub nodes: Vec<DiagramNode>,
    pub labels: Vec<Label>,
    /// The point to keep in view if the diagram scrolls.
    pub focus: Option<Point>,
}

impl Diagram {
    pub fn new(size: Size, scale: f32) -> Self {
        Self {
            size,
            scale,
            has_large_text: false,
            edges: Vec::new(),
            dots: Vec::new(),
            dot_size: 0,
            nodes: Vec::new(),
            labels: Vec::new(),
            focus: None,
        }
    }

    pub fn add_edges(&mut self, style: EdgeStyle, path: String) {
        self.edges.push(EdgeSet { style, path });
    }

    pub fn add_label(&mut self, centre: Point, text: String) {
        self.labels.push(Label {
            centre,
            text,
            style: LabelStyle::Plain,
        });
    }

    /// Returns the width that a caption of `lines` needs.
    pub fn measure_caption(lines: &[String]) -> i32 {
        let max_length = lines.iter().map(String::len).fold(0, usize::max);
        ((max_length + 4) as f32 * CHARACTER_WIDTH) as i32
    }

    /// Adds `lines` below the drawing, which grows to fit them.
    pub fn with_caption(mut self, lines: &[String]) -> Self {
        const LINE_HEIGHT: i32 = 22;
        self.size.width = self.size.width.max(Self::measure_caption(lines));
        for line in lines {
            self.add_label(
                (self.size.width / 2, self.size.height + LINE_HEIGHT / 2),
                line.clone(),
            );
            self.size.height += LINE_HEIGHT;
        }
        self
    }
}

/// Edges of one style, as SVG path data. Thousands of edges are then one element.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EdgeSet {
    pub style: EdgeStyle,
    pub path: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeStyle {
    GridLine,
    Wall,
    Faint,
    Plain,
    /// From the current state to a successor.
    Generated,
    /// From the current state to a successor that was already seen.
    Skipped,
    /// From a state to its parent.
    Parent,
    /// On the path to the current state.
    Path,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiagramNode {
    pub centre: Point,
    pub half_size: Size,
    pub name: String,
    /// `None` if the search has not reached it.
    pub status: Option<NodeStatus>,
    pub is_goal: bool,
    pub is_selected: bool,
    pub badge: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub centre: Point,
    pub text: String,
    pub style: LabelStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelStyle {
    Plain,
    /// A move's name, which hides the edges behind it, rotated clockwise by this many degrees.
    Move(i32),
}

/// Returns the approximate width of `text` as a label.
pub fn measure_label(text: &str) -> f32 {
    text.len() as f32 * CHARACTER_WIDTH
}

/// Returns the half-size of a node that fits any of `names`.
pub fn measure_node<'a>(names: impl Iterator<Item = &'a str>) -> Size {
    let max_length = names.map(str::len).fold(0, usize::max);
    Size::new(max_length as i32 * 7 / 2 + 9, 12)
}

/// Formats straight lines as SVG path data.
pub fn format_segments(segments: impl Iterator<Item = (Point, Point)>) -> String {
    let mut path = String::new();
    for ((from_x, from_y), (to_x, to_y)) in segments {
        let _ = write!(path, "M{from_x} {from_y}L{to_x} {to_y}");
    }
    path
}
