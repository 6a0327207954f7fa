use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// Short enough for a file's name.
pub fn name_for(bytes: &[u8]) -> String {
    let digest = Sha256::digest(bytes);
    digest[..6]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// As browsers check it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
