//! Who owns each point, kept apart for each first move of a search.

use crate::fast::Spot;

/// For each first move, the number and the sums of the ownerships below it. One ownership is a list of numbers,
/// whose meaning is up to the search.
#[derive(Default)]
pub(super) struct OwnershipByMove(Vec<(Spot, f32, Vec<f32>)>);

impl OwnershipByMove {
    pub fn add(&mut self, first: Spot, ownership: impl ExactSizeIterator<Item = f32>) {
        let place = self.0.iter().position(|(spot, ..)| *spot == first).unwrap_or_else(|| {
            self.0.push((first, 0.0, vec![0.0; ownership.len()]));
            self.0.len() - 1
        });
        let (_, count, sums) = &mut self.0[place];
        *count += 1.0;
        sums.iter_mut().zip(ownership).for_each(|(sum, owner)| *sum += owner);
    }

    /// Each first move, with its number of ownerships and their sums.
    pub fn sums(&self) -> impl Iterator<Item = &(Spot, f32, Vec<f32>)> {
        self.0.iter()
    }

    /// The mean after `first`, if anything is known of it.
    pub fn mean(&self, first: Spot) -> Option<Vec<f32>> {
        let (_, count, sums) = self.sums().find(|(spot, ..)| *spot == first)?;
        Some(sums.iter().map(|sum| sum / count).collect())
    }
}
