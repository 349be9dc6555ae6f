//! The families of features, and their weights.

use std::sync::LazyLock;

use super::patterns::WINDOWS;

/// The place of a feature's weight.
pub type Feature = u16;

macro_rules! families {
    ($($(#[$doc:meta])* $name:ident = $sizes:expr,)+) => {
        /// Features of one kind, told apart by a few small numbers.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Family {
            $($(#[$doc])* $name,)+
        }

        const FAMILIES: &[(Family, &[usize])] = &[$((Family::$name, &$sizes),)+];
    };
}

families! {
    /// The height above the edge, and the steps to the nearest stone of its own and of another colour.
    Ground = [5, 4, 4],
    /// The steps from the last chain played, whether it is across a square from the last stone, and the height.
    Nearness = [4, 2, 3],
    /// The new chain's liberties and size, and whether it captures.
    Liberties = [6, 3, 2],
    /// For each own chain that it joins: its liberties, its size, and the liberties that it gains.
    Friend = [5, 3, 4],
    /// For each other chain that it touches: its liberties, its size, and the room that it had here.
    Enemy = [5, 3, 4],
    /// The numbers of own and of other chains that it touches.
    Junction = [3, 3],
    /// For each chain across a square: whether it is its own, its liberties and its size.
    Diagonal = [2, 4, 2],
    /// The own and the other stones that are a jump away, and the height.
    Jumps = [3, 3, 3],
    /// Whose influence is on the point, the height, and whether it touches another colour.
    Influence = [9, 3, 2],
    /// What reading shows: the kind of fight, the size of the chain, and whether the last play began it.
    Fight = [7, 3, 2],
    /// The shape, in the search.
    Shape = [WINDOWS],
    /// The shape of an answer to the last play, in a playout.
    AnswerShape = [WINDOWS],
    /// The shape of a play elsewhere, in a playout.
    FreeShape = [WINDOWS],
    /// Whether a playout's move captures or saves stones. Other rules see to those; this keeps them out of the shapes.
    Urgency = [2, 2],
}

/// The first feature of each family, and then the number of all.
const STARTS: [usize; FAMILIES.len() + 1] = {
    let (mut starts, mut family) = ([0; FAMILIES.len() + 1], 0);
    while family < FAMILIES.len() {
        let (mut count, mut place) = (1, 0);
        while place < FAMILIES[family].1.len() {
            count *= FAMILIES[family].1[place];
            place += 1;
        }
        starts[family + 1] = starts[family] + count;
        family += 1;
    }
    starts
};

/// The number of features.
pub const FEATURES: usize = STARTS[FAMILIES.len()];

impl Family {
    /// The member with these numbers. One that is too large counts as the largest.
    #[inline(always)]
    pub fn member<const N: usize>(self, numbers: [usize; N]) -> Feature {
        let digits = numbers.iter().zip(FAMILIES[self as usize].1);
        (STARTS[self as usize] + digits.fold(0, |index, (&number, &size)| index * size + number.min(size - 1)))
            as Feature
    }
}

/// The natural logarithm of each feature's odds.
pub fn weights() -> &'static [f32] {
    static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let hundredths = include_str!("weights.txt").split_whitespace().filter_map(|word| word.parse::<i16>().ok());
        // A new family has no weights until it has been learnt.
        hundredths.map(|weight| f32::from(weight) / 100.0).chain(std::iter::repeat(0.0)).take(FEATURES).collect()
    });
    &WEIGHTS
}

/// The text from which [`weights`] reads these: each family's name, and its weights in hundredths.
pub fn write_weights(weights: &[f32]) -> String {
    let mut text = String::new();
    for (index, (family, _)) in FAMILIES.iter().enumerate() {
        text += &format!("{family:?}\n");
        for line in weights[STARTS[index]..STARTS[index + 1]].chunks(18) {
            text.extend(
                line.iter().map(|weight| format!("{:5}", (weight * 100.0).round() as i16)).chain(["\n".into()]),
            );
        }
    }
    text
}

#[test]
fn the_weights_are_those_of_these_families() {
    assert_eq!(write_weights(weights()), include_str!("weights.txt"));
}
