//! Drawing by lot.

use fastrand::Rng;

/// One of the items, each as likely as its weight says.
pub fn weighted<T>(mut items: impl Iterator<Item = (T, f32)> + Clone, rng: &mut Rng) -> Option<T> {
    let mut left = rng.f32() * 0.9999 * items.clone().map(|(_, weight)| weight).sum::<f32>();
    let is_reached = |(_, weight): &(T, f32)| {
        left -= weight;
        left < 0.0
    };
    items.find(is_reached).map(|(item, _)| item)
}
