//! The rule sets side by side.
