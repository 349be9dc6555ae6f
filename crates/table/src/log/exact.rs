//! Points in the log.

use anygo_rules::Points;
use serde::{Deserialize, Serialize};

/// A number as it prints. Reading it has none of the limits on input, which sums and averages can pass.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Exact(pub Points);

impl TryFrom<String> for Exact {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Points::from_printed(&text).map(Self).ok_or_else(|| format!("{text:?} is no number"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_past_the_limits_on_input_come_back() {
        for (above, below) in [(0, 1), (-1, 2), (-7, 3), (1, 72_000), (123_456_789, 64), (-1, 32_000)] {
            let points = Points::fraction(above, below);
            let stored = serde_json::to_string(&Exact(points)).unwrap();
            assert_eq!(serde_json::from_str::<Exact>(&stored).unwrap().0, points, "{stored}");
        }
    }
}
