//! Records in SGF.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| anygo_fuzz::check_records(bytes));
