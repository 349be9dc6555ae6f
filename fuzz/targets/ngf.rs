//! Records in NGF.
#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus { anygo_fuzz::check_marked_records(bytes, &["PM"]) });
