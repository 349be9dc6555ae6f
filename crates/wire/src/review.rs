//! The review of a game.

use ts_rs::TypeVisitor;

/// Shows `visitor` the types from which all others of this module are reached.
pub(crate) fn visit_roots(_visitor: &mut impl TypeVisitor) {}
