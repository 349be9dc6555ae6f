//! Every number that can be tuned, in one table. A player such as `playouts:1000,exploration=0.5` tries a change.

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
    fight_for_liberties = 0.95,
    /// How often it lets a lone stone go into atari, where it could play beside it.
    throw_in = 0.25,
    /// How often it captures or saves a chain that was left in atari, before it plays at random.
    settle_old_atari = 0.4,
    /// The odds that it answers nothing and plays elsewhere, against those of the answers' shapes.
    elsewhere_odds = 4.0,
    /// The power to which the odds of an answer's shape are raised.
    answer_power = 2.8,
    /// The odds of a shape below which a random play is likely to be drawn again.
    poor_shape_odds = 1.2,

    /// The power to which the learnt odds of a play are raised in the search.
    prior_power = 0.88,
    /// How far chance shifts the logarithm of those odds. At 1 the likeliest play is one drawn by its odds.
    whim = 0.0,
    /// The prior odds of a pass that earns nothing.
    pass_odds = 0.1,

    /// The weight of the priors against the results.
    exploration = 0.5,
    /// The most visits that a play's results later in playouts (RAVE) can be worth.
    rave_limit = 1500.0,
    /// The imagined playouts with which those results start.
    rave_start = 16.0,
    /// How far above the usual reward those are for the likeliest play.
    first_guess = 0.18,
    /// What they lose as the logarithm of a play's odds falls by 1.
    guess_slope = 0.11,
    /// The visits after which a play gets a node of its own.
    expand_after = 2.0,
    /// The part of a reward that is for the score, and not for the win.
    score_share = 0.2,
    /// The same where a pass is paid, and points decide whether to play at all.
    paid_score_share = 0.6,
    /// The same once the winner is no longer in doubt.
    decided_score_share = 0.5,
    /// The gain in score that earns most of that part, in standard deviations of the playouts' results.
    score_spread = 1.0,
    /// The prior probability of a paid pass.
    paid_pass_prior = 0.2,

    /// The weight of the network's priors against its judgements.
    guided_exploration = 0.55,
    /// The same where a lead is measured, which the poor moves that are tried would blur.
    guided_measuring = 0.5,
    /// How much less than the usual reward is hoped for from an untried play.
    guided_doubt = 0.14,
    /// The power to which the priors are raised.
    guided_power = 1.0,
    /// What is left of the prior of an atari in a ladder that does not work.
    guided_broken_ladder = 0.002,
    /// The further power to which the priors are raised at the root.
    guided_root_power = 0.9,
    /// How far chance shifts their logarithms there, as `whim` does. Without any it would play one game for ever.
    guided_whim = 0.12,
    /// The scale of the chance to win, as a multiple of the network's own doubt of the lead.
    guided_spread = 1.8,
    /// The part of a reward that is for the score.
    guided_score_share = 0.28,
    /// The same once the winner is no longer in doubt.
    guided_decided_share = 0.65,
    /// The gain in score that earns most of that part grows by this multiple of the network's doubt.
    guided_score_width = 1.5,
    /// The part of the network's errors after the same exchange by which its judgement is corrected.
    guided_hindsight = 0.4,

    /// Where each bid must be below the last temperature, the most that it bids, as a part of that.
    cooling = 0.72,
    /// The part of its pay that a pass is reckoned at, while much of the board is open.
    early_pay = 0.85,
    /// At 0, late bids and moves are left to the search even where thermographs have them exactly.
    thermographs = 1.0,
}
