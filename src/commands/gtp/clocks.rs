//! Each colour's time, as the client reports it and as far as it runs on between reports.

use std::time::Duration;

use anygo_engine::Clock;
use anygo_rules::{ByColor, Color, View};

use super::protocol::Failure;
use super::words::{Words, expected};

/// What `kata-time_settings` takes. gtp2ogs sends Fischer time only if it finds `fischer-capped` here.
pub const KATA_KINDS: &str = "none absolute byoyomi canadian fischer fischer-capped";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Time {
    main: Duration,
    period: Duration,
    /// The moves to be made in the period; 0 without overtime.
    stones: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Control {
    /// The client has said nothing, though it may yet report the time left.
    #[default]
    Unknown,
    Unlimited,
    /// Main time, and perhaps Canadian overtime.
    Canadian(Time),
    /// Japanese overtime, in which KGS reports the periods left in place of the stones.
    ByoYomi(Time),
    Fischer(Fischer),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Fischer {
    main: Duration,
    increment: Duration,
    /// The most that the clock can hold, and the most that one move may take.
    cap: Option<Duration>,
    longest_move: Option<Duration>,
}

#[derive(Default)]
pub struct Clocks {
    control: Control,
    left: ByColor<Option<Time>>,
}

impl Clocks {
    /// The arguments of `time_settings`.
    pub fn canadian(mut words: Words) -> Result<Self, Failure> {
        let (main, period, stones) = (words.seconds()?, words.seconds()?, words.only(Words::int)?);
        // The protocol writes "no limit" as a period in which no stone need be played.
        if !period.is_zero() && stones == 0 {
            return Ok(Self::under(Control::Unlimited));
        }
        Ok(Self::limited(Control::Canadian, main, period, stones))
    }

    /// The arguments of `kgs-time_settings`.
    pub fn kgs(words: Words) -> Result<Self, Failure> {
        Self::named(words, "none, absolute, byoyomi or canadian")
    }

    /// The arguments of `kata-time_settings`.
    pub fn kata(all: Words) -> Result<Self, Failure> {
        let mut words = all;
        let is_capped = match words.next().map(str::to_lowercase).as_deref() {
            Some("fischer") => false,
            Some("fischer-capped") => true,
            _ => return Self::named(all, "none, absolute, byoyomi, canadian, fischer or fischer-capped"),
        };
        let (main, increment) = (words.seconds()?, words.seconds()?);
        let (cap, longest_move) = if is_capped { (words.limit()?, words.limit()?) } else { (None, None) };
        words.end()?;
        let is_unlimited = main.is_zero() && increment.is_zero();
        let fischer = Fischer { main, increment, cap, longest_move };
        Ok(Self::under(if is_unlimited { Control::Unlimited } else { Control::Fischer(fischer) }))
    }

    /// One of the controls that KGS has. A message lists `kinds`.
    fn named(mut words: Words, kinds: &str) -> Result<Self, Failure> {
        match words.word(kinds)?.to_lowercase().as_str() {
            "none" => words.end().map(|()| Self::under(Control::Unlimited)),
            "absolute" => Ok(Self::limited(Control::Canadian, words.only(Words::seconds)?, Duration::ZERO, 0)),
            "canadian" => Self::canadian(words),
            "byoyomi" | "byo-yomi" => {
                let (main, period, periods) = (words.seconds()?, words.seconds()?, words.only(Words::int)?);
                Ok(Self::limited(Control::ByoYomi, main, period, periods.min(1)))
            }
            other => Err(expected(kinds, other)),
        }
    }

    fn limited(kind: fn(Time) -> Control, main: Duration, period: Duration, stones: u32) -> Self {
        Self::under(match (main.is_zero(), period.is_zero() || stones == 0) {
            (true, true) => Control::Unlimited,
            (false, true) => Control::Canadian(Time { main, ..Time::default() }),
            (_, false) => kind(Time { main, period, stones }),
        })
    }

    fn under(control: Control) -> Self {
        Self { control, left: ByColor::default() }
    }

    pub fn restart(&mut self) {
        *self = Self::under(self.control);
    }

    fn full(&self) -> Option<Time> {
        match self.control {
            Control::Canadian(time) | Control::ByoYomi(time) => Some(time),
            Control::Fischer(Fischer { main, .. }) => Some(Time { main, ..Time::default() }),
            Control::Unknown | Control::Unlimited => None,
        }
    }

    fn left(&self, color: Color) -> Option<Time> {
        self.left[color].or(self.full())
    }

    /// The arguments of `time_left`, where no stones mean main time.
    pub fn report(&mut self, color: Color, time: Duration, stones: u32) {
        self.left[color] = match (self.control, stones) {
            (Control::Unlimited, _) => None,
            (Control::Unknown, 0) if time.is_zero() => None,
            (Control::Fischer(_), _) | (_, 0) => Some(Time { main: time, ..self.full().unwrap_or_default() }),
            (Control::ByoYomi(_), _) => Some(Time { main: Duration::ZERO, period: time, stones: 1 }),
            (_, _) => Some(Time { main: Duration::ZERO, period: time, stones }),
        };
    }

    /// Charges a move, as a client need not send `time_left`.
    pub fn spend(&mut self, color: Color, spent: Duration) {
        let Some(mut time) = self.left(color) else { return };
        let over = spent.saturating_sub(time.main);
        time.main = time.main.saturating_sub(spent);
        if let Control::Fischer(Fischer { increment, cap, .. }) = self.control {
            time.main = time.main.saturating_add(increment).min(cap.unwrap_or(Duration::MAX));
        } else if time.main.is_zero() && time.stones > 0 {
            time = Time { period: time.period.saturating_sub(over), stones: time.stones - 1, ..time };
            if time.stones == 0 {
                self.left[color] = self.full().map(|full| Time { main: Duration::ZERO, ..full });
                return;
            }
        }
        self.left[color] = Some(time);
    }

    /// The time for the next decision, if there is a limit.
    pub fn allot(&self, color: Color, view: &View) -> Option<Duration> {
        let Time { main, period, stones } = self.left(color)?;
        let Control::Fischer(Fischer { increment, longest_move, .. }) = self.control else {
            return Some(Clock { main, period, stones }.allot(view));
        };
        let one_move = longest_move.map(|period| Clock { main: Duration::ZERO, period, stones: 1 });
        one_move.into_iter().chain([Clock::fischer(main, increment)]).map(|clock| clock.allot(view)).min()
    }
}

#[cfg(test)]
mod tests {
    use anygo_rules::{Game, Rules, Settings};

    use super::*;

    const BLACK: Color = Color::Black;

    fn seconds(clocks: &Clocks) -> Option<(u64, u64, u32)> {
        clocks.left(BLACK).map(|time| (time.main.as_secs(), time.period.as_secs(), time.stones))
    }

    fn kgs(text: &str) -> Clocks {
        Clocks::kgs(Words(text)).expect("a time control")
    }

    #[test]
    fn every_way_to_say_that_there_is_no_limit_outweighs_a_report() {
        for text in ["none", "canadian 0 1 0", "canadian 300 30 0", "canadian 0 0 0", "absolute 0"] {
            let mut clocks = kgs(text);
            clocks.report(BLACK, Duration::from_secs(1), 0);
            assert_eq!(seconds(&clocks), None, "{text}");
        }
    }

    #[test]
    fn the_last_number_of_a_report_is_stones_or_else_periods() {
        for (text, stones) in [("canadian 60 30 5", 3), ("byoyomi 60 30 5", 1)] {
            let mut clocks = kgs(text);
            clocks.report(BLACK, Duration::from_secs(20), 3);
            assert_eq!(seconds(&clocks), Some((0, 20, stones)), "{text}");
        }
    }

    #[test]
    fn fischer_time_grows_after_each_move_up_to_its_cap() {
        let mut clocks = Clocks::kata(Words("fischer-capped 20 10 30 -1")).expect("a time control");
        for (spent, left) in [(15, 15), (1, 24), (1, 30)] {
            clocks.spend(BLACK, Duration::from_secs(spent));
            assert_eq!(seconds(&clocks), Some((left, 0, 0)));
        }
    }

    #[test]
    fn fischer_time_spends_the_increment_but_never_more_than_is_left_or_a_move_may_take() {
        let game = Game::new(Rules::new(&Settings::default()).expect("the usual rules"));
        for (text, left, least, most) in
            [("fischer 600 10", 600, 10, 20), ("fischer 600 10", 3, 2, 3), ("fischer-capped 600 10 -1 4.0", 600, 3, 4)]
        {
            let mut clocks = Clocks::kata(Words(text)).expect("a time control");
            clocks.report(BLACK, Duration::from_secs(left), 0);
            let time = clocks.allot(BLACK, &game.view(None)).expect("a limit");
            assert!((least..most).contains(&time.as_secs()), "{text} with {left} s: {time:?}");
        }
    }

    #[test]
    fn time_runs_into_overtime_which_renews_itself() {
        let mut clocks = kgs("canadian 10 30 2");
        for (spent, left) in [(4, (6, 30, 2)), (8, (0, 28, 1)), (20, (0, 30, 2))] {
            clocks.spend(BLACK, Duration::from_secs(spent));
            assert_eq!(seconds(&clocks), Some(left));
        }
        clocks.restart();
        assert_eq!(seconds(&clocks), Some((10, 30, 2)));
    }
}
