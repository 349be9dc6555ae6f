//! Every number that can be tuned, in one table. A player such as `playouts:1000,shape_odds=4` tries a change.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)+) => {
        /// The numbers that steer playouts and search.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: f32,)+
        }

        impl Tuning {
            /// The best that are known.
            pub const BEST: Self = Self { $($name: $value,)+ };

            /// The number with this name.
            pub fn get_mut(&mut self, name: &str) -> Option<&mut f32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)+
                    _ => None,
                }
            }
        }
    };
}

tuning! {
    /// How often a playout captures the last stone or saves what it put in atari.
    answer_atari = 0.92,
    /// How often it takes the vital point of an eye that a capture has left.
    take_vital_point = 0.9,
    /// How often it fights over a chain with two liberties.
    fight_for_liberties = 0.6,
    /// How often it makes shape beside the last stone.
    make_shape = 0.92,
    /// How often it repeats the reply to the last move that last won.
    repeat_reply = 0.0,
    /// How often it lets a lone stone go into atari, where it could play beside it.
    throw_in = 0.25,

    /// The prior odds of a capture.
    capture_odds = 12.0,
    /// The same if the chain could not get away.
    needless_capture_odds = 3.0,
    /// The power of a chain's size by which the odds of capturing or saving it grow.
    size_power = 0.5,
    /// The prior odds of a play that saves a chain from atari.
    rescue_odds = 14.0,
    /// The prior odds of running when the ladder works.
    doomed_run_odds = 0.15,
    /// The prior odds of an atari.
    atari_odds = 2.0,
    /// The prior odds of an atari that starts a working ladder.
    ladder_odds = 6.0,
    /// The prior odds of giving room to a chain with two liberties.
    extension_odds = 2.5,
    /// The prior odds of putting a lone stone in atari.
    throw_in_odds = 0.25,
    /// The prior odds of putting several stones in atari.
    self_atari_odds = 0.06,
    /// The prior odds of good shape.
    shape_odds = 3.0,
    /// The prior odds of a point next to the last chain played.
    touching_odds = 4.0,
    /// The prior odds of a point two steps from it. Three steps have the square root.
    near_odds = 3.0,
    /// The prior odds of the edge, next to a stone.
    edge_odds = 0.6,
    /// The prior odds of the edge, where no stone is near. The second line has the square root.
    lonely_edge_odds = 0.08,
    /// The prior odds of the third to fifth lines, where no stone is next to the point.
    open_ground_odds = 2.0,
    /// The prior odds of a pass that earns nothing.
    pass_odds = 0.05,

    /// The weight of the priors against the results.
    exploration = 0.35,
    /// The most visits that a play's results later in playouts (RAVE) can be worth.
    rave_limit = 1500.0,
    /// The imagined playouts with which those results start.
    rave_start = 10.0,
    /// What the logarithm of a play's prior odds adds to the reward of those.
    rave_start_bonus = 0.08,
    /// The visits after which a play gets a node of its own.
    expand_after = 2.0,
    /// The part of a reward that is for the score, and not for the win.
    score_share = 0.2,
    /// The same where a pass is paid, and points decide whether to play at all.
    paid_score_share = 0.6,
    /// The same once the winner is no longer in doubt.
    decided_score_share = 0.6,
    /// The gain in score that earns most of that part, in standard deviations of the playouts' results.
    score_spread = 1.0,
    /// How often the colour to play starts a playout where a pass is paid. Otherwise it is drawn by lot.
    paid_tempo = 0.5,
    /// Temporary.
    explicit = 1.0,
    /// The prior probability of a paid pass.
    paid_pass_prior = 0.2,
}
