//! The messages between the page and the worker, and the pairing of requests with responses.

use super::{
    BoardRequest, BoardResponse, CatalogueRequest, ListRequest, ListResponse, ParsRequest, Request,
    SliceContext, SolveRequest, SolveResponse, Tables, ValidateRequest, ValidateResponse,
    VariantsRequest, VariantsResponse,
};
use serde::{Deserialize, Serialize};

/// The most combinations of amounts in a small request. Jugs of 16, 17 and 18 litres have 5,814.
const MAX_SMALL_STATE_COUNT: u64 = 6_000;

/// Identifies a request in every message. gloo-worker cannot cancel a request, and would deliver
/// a late response to the next caller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RequestId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkerError {
    /// The request stays pending, so a slow worker's response can still follow. The next request
    /// starts a new worker.
    #[error("the worker sent no response before the timeout")]
    Timeout,
}

/// The handler of a request of any type.
pub type Job = Box<dyn FnMut(&SliceContext) -> ResponseMessage>;

/// A request that can be sent to the worker. `define_messages!` implements it.
pub trait Message: Request {
    fn into_message(self) -> RequestMessage;

    /// # Panics
    /// If `message` responds to another type of request.
    fn unwrap_response(message: ResponseMessage) -> Self::Response;
}

/// Defines the two serialized enums, with one variant in each for every request type.
macro_rules! define_messages {
    ($($variant:ident($request:ty),)*) => {
        #[derive(Clone, Serialize, Deserialize)]
        pub enum RequestMessage {
            $($variant($request),)*
        }

        #[derive(Serialize, Deserialize)]
        pub enum ResponseMessage {
            $($variant(<$request as Request>::Response),)*
        }

        impl RequestMessage {
            pub fn into_job(self) -> Job {
                match self {
                    $(Self::$variant(request) => {
                        let mut handler = request.into_handler();
                        Box::new(move |context| ResponseMessage::$variant(handler(context)))
                    })*
                }
            }
        }

        $(impl Message for $request {
            fn into_message(self) -> RequestMessage {
                RequestMessage::$variant(self)
            }

            fn unwrap_response(message: ResponseMessage) -> Self::Response {
                match message {
                    ResponseMessage::$variant(response) => response,
                    _ => unreachable!("into_job responds in the variant of its request"),
                }
            }
        })*
    };
}

define_messages! {
    Board(BoardRequest),
    Catalogue(CatalogueRequest),
    Pars(ParsRequest),
    Validate(ValidateRequest),
    Solve(SolveRequest),
    List(ListRequest),
    Variants(VariantsRequest),
}

impl RequestMessage {
    /// Whether the request takes only a few milliseconds, which is less than starting the worker.
    pub fn is_small(&self) -> bool {
        match self {
            Self::Board(BoardRequest::Daily(_)) => true,
            Self::Board(BoardRequest::Puzzle(puzzle))
            | Self::Solve(SolveRequest { puzzle, .. }) => {
                let state_count = puzzle
                    .capacities()
                    .iter()
                    .map(|&capacity| u64::from(capacity) + 1)
                    .fold(1, u64::saturating_mul);
                state_count <= MAX_SMALL_STATE_COUNT
            }
            _ => false,
        }
    }

    /// Runs the request on the calling thread, and returns its final response.
    pub fn run_to_completion(self) -> ResponseMessage {
        let context = SliceContext {
            tables: &Tables::default(),
            get_elapsed_fraction: &|| 0.0,
        };
        self.into_job()(&context)
    }

    /// Whether the request is a search with no useful bound on its duration.
    pub fn is_unbounded(&self) -> bool {
        match self {
            Self::Solve(_) | Self::List(_) => true,
            Self::Board(_)
            | Self::Catalogue(_)
            | Self::Pars(_)
            | Self::Validate(_)
            | Self::Variants(_) => false,
        }
    }
}

impl ResponseMessage {
    /// Returns `false` for a progress report, which further responses follow.
    pub fn is_final(&self) -> bool {
        match self {
            Self::Catalogue(_) | Self::Pars(_) => true,
            Self::Board(response) => !matches!(response, BoardResponse::Progress),
            Self::Validate(response) => !matches!(response, ValidateResponse::Progress { .. }),
            Self::Solve(response) => !matches!(response, SolveResponse::Progress { .. }),
            Self::Variants(response) => !matches!(response, VariantsResponse::Progress),
            Self::List(response) => !matches!(response, ListResponse::Progress { .. }),
        }
    }

    /// Returns the number of states that a running search holds in memory.
    pub fn get_state_count(&self) -> usize {
        match *self {
            Self::Solve(SolveResponse::Progress { state_count, .. })
            | Self::List(ListResponse::Progress { state_count }) => state_count,
            _ => 0,
        }
    }
}
