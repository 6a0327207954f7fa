mod backup;
mod fixtures;
mod merge;
mod pending_writes;
mod repository;
mod stored_formats;
