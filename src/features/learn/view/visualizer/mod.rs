//! The search visualizer's page.

mod compare;
mod diagram_panel;
mod page;
mod panels;
mod playback_bar;
mod prediction;
mod presentation;
mod result;
mod search_views;
mod share;
mod state_panel;
mod svg_download;

pub use page::VisualizerPage;
