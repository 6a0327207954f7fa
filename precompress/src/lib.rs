//! Precompressed copies of a file, for hosts that serve them in its place.
//!
//! `brotli` is generic, so it is compiled with its caller. As a separate crate, this caller is
//! optimized although the rest of `sitegen` is not.

use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Compresses the file at `path`, at the highest levels, to `path` with `.br` and `.gz` appended.
pub fn write_compressed_copies(path: &Path) -> io::Result<()> {
    let bytes = fs::read(path)?;
    let gzip_file = File::create(path.with_added_extension("gz"))?;
    let mut gzip_encoder = GzEncoder::new(gzip_file, Compression::best());
    gzip_encoder.write_all(&bytes)?;
    gzip_encoder.finish()?;

    let mut brotli_file = File::create(path.with_added_extension("br"))?;
    brotli::BrotliCompress(
        &mut bytes.as_slice(),
        &mut brotli_file,
        &BrotliEncoderParams::default(),
    )?;
    Ok(())
}
