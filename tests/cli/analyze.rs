//! `anygo analyze`.
