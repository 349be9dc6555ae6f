//! `anygo solve`.
