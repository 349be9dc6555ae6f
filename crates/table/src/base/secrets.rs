//! Ids, tokens and the codes of invitations.

use anygo_wire::{Invitation, Role};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Without the letters that look like digits, since an id may be read aloud.
const ID_ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// Knowing the id lets one watch, so its 70 bits are too many to guess.
const ID_LENGTH: usize = 14;
const SECRET_BYTES: usize = 18;

/// All that is stored of a secret. The secrets are random, so a fast hash is enough.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SecretHash(String);

impl SecretHash {
    pub fn of(secret: &str) -> Self {
        Self(URL_SAFE_NO_PAD.encode(Sha256::digest(secret.trim())))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The first bytes of a text's hash.
pub(crate) fn short_hash<const N: usize>(text: &str) -> [u8; N] {
    let hash = Sha256::digest(text);
    std::array::from_fn(|index| hash[index])
}

pub(crate) fn new_seed() -> u64 {
    u64::from_le_bytes(random_bytes())
}

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random numbers");
    bytes
}

pub(crate) fn new_secret() -> String {
    URL_SAFE_NO_PAD.encode(random_bytes::<SECRET_BYTES>())
}

/// A secret that only those who know all the `parts` can make again.
pub(crate) fn derived_secret(parts: [&str; 3]) -> String {
    URL_SAFE_NO_PAD.encode(&Sha256::digest(parts.join("\n"))[..SECRET_BYTES])
}

/// Letters and digits, of 5 random bits each.
pub fn random_letters(count: usize) -> String {
    let letter = |byte: u8| char::from(ID_ALPHABET[usize::from(byte) % ID_ALPHABET.len()]);
    std::iter::repeat_with(random_bytes::<16>).flatten().take(count).map(letter).collect()
}

/// The id of a new game, player or device.
pub fn new_id() -> String {
    random_letters(ID_LENGTH)
}

/// What is stored of a random secret.
pub fn secret_hash(secret: &str) -> String {
    SecretHash::of(secret).0
}

/// Whether a game, a player or a device could have this id.
pub fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|letter| ID_ALPHABET.contains(&letter))
}

pub(crate) fn invitation(public_url: &str, game: &str, role: Role, code: String) -> Invitation {
    // The page cannot tell what a code is for without using it up.
    let purpose = if role == Role::Referee { "?for=referee" } else { "" };
    Invitation { url: format!("{}/join/{game}{purpose}#{code}", public_url.trim_end_matches('/')), code }
}
