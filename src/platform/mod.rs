//! Browser APIs, and both sides of the connection to the worker.

pub mod animation;
pub mod audio;
pub mod boot;
pub mod clock;
pub mod element_size;
pub mod erase;
pub mod events;
pub mod eviction;
pub mod files;
pub mod focus;
pub mod fullscreen;
pub mod history;
pub mod install;
pub mod keyboard;
pub mod listeners;
pub mod local_storage;
pub mod offline;
mod optional;
pub mod polling;
pub mod repeats;
pub mod screen;
pub mod share;
pub mod speech;
mod synth;
pub mod worker_client;
pub mod worker_host;
