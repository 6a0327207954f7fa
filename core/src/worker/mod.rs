//! The requests that the worker serves, each with its response type and its handler. The transport
//! is in `platform`. Until the worker has started, the page runs a small request itself.
//!
//! To add a request, implement `Request` for a new type, and list it in `protocol.rs`.

mod backup;
mod board;
mod handler;
mod list;
mod protocol;
mod solve;
mod tables;
mod variants;

pub use backup::{ValidateRequest, ValidateResponse};
pub use board::{BoardRequest, BoardResponse};
pub use handler::{Request, SliceContext};
pub use list::{ListRequest, ListResponse};
pub use protocol::{Job, Message, RequestId, RequestMessage, ResponseMessage, WorkerError};
pub use solve::{SolveRequest, SolveResponse};
pub use tables::{CatalogueRequest, CatalogueResponse, Pars, ParsRequest, Tables};
pub use variants::{VariantsRequest, VariantsResponse};
