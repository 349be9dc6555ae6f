//! What a record says about its game as a whole.

use std::borrow::Cow;

use anygo_rules::{Color, Points, RuleSet, Settings};

use crate::coordinates::{Joined, Size};
use crate::error::quote;
use crate::spelling::{self, Dialect};
use crate::{Assumption, Problem, Property, RecordError, RecordReason, Tree, private};

/// Who played, when and where. Every field is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameInfo {
    /// Black's name.
    pub black: Option<String>,
    /// White's name.
    pub white: Option<String>,
    /// The names of those who play red, blue, yellow and green, as far as there are any.
    pub others: Vec<String>,
    /// The name of the game.
    pub title: Option<String>,
    /// The tournament or other occasion.
    pub event: Option<String>,
    /// The day, best written as `2026-12-31`.
    pub date: Option<String>,
    /// The place or the server.
    pub place: Option<String>,
}

impl GameInfo {
    pub(crate) fn write(&self, tree: &mut Tree) {
        let Self { black, white, others, title, event, date, place } = self;
        for (name, value) in [("PB", black), ("PW", white), ("GN", title), ("EV", event), ("DT", date), ("PC", place)] {
            tree.add_list(name, value);
        }
        tree.add_list(private::PLAYERS, others);
    }
}

/// The properties that describe a whole game, in points and in our own words.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub(crate) size: Size,
    pub(crate) dialect: Dialect,
    /// The rule set that the record names, or that its way of counting shows.
    pub(crate) rules: Option<RuleSet>,
    /// The switches that `RU` spells out.
    pub(crate) switches: Settings,
    /// The standard properties whose values we supply, since the record leaves them out or has them wrong.
    pub(crate) supplied: Vec<(&'static str, String)>,
    pub(crate) assumptions: Vec<Assumption>,
    /// A value of `RU` that names no rule set known to us.
    pub(crate) unknown_rules: Option<String>,
    pub(crate) komi: Option<Points>,
    pub(crate) handicap: usize,
    /// The result as FF[4] spells it, if it was understood.
    pub(crate) result: Option<String>,
    pub(crate) raw_result: Option<String>,
    pub(crate) info: GameInfo,
    pub(crate) problems: Vec<Problem>,
}

impl Header {
    pub(crate) fn read(tree: &Tree) -> Result<Self, RecordError> {
        let fields = Fields::of(tree);
        let size = fields.size()?;
        let raw_rules = fields.get("RU");
        let katago = raw_rules.as_deref().and_then(spelling::katago_rules);
        let mut switches = katago.map(|rules| rules.settings()).unwrap_or_default();
        let named = switches.rules.or_else(|| raw_rules.as_deref().and_then(spelling::rule_set));
        let unknown_rules = raw_rules.filter(|_| named.is_none()).map(|text| quote(&text));
        let dialect = fields.dialect(named);

        let (mut problems, mut assumptions, mut supplied) = (Vec::new(), tree.assumptions.clone(), Vec::new());
        let (raw_komi, raw_result) = (fields.get("KM"), fields.get("RE").map(Cow::into_owned));
        let stated = raw_komi.as_deref().and_then(|text| spelling::komi(text, dialect));
        let komi_in_rules = switches.komi.take().and_then(|komi| komi.get(&Color::White).copied());
        let mut komi = stated.as_ref().map(|komi| komi.value).or(komi_in_rules);
        let result_with = |komi| raw_result.as_deref().and_then(|text| spelling::result(text, komi, dialect));
        let in_stones = stated.is_some_and(|komi| komi.in_stones) || result_with(komi).is_some_and(|it| it.in_stones);
        let rules = named.or(in_stones.then_some(RuleSet::Chinese));

        let usual = rules.unwrap_or(RuleSet::Japanese).komi();
        // A game that was won by whole points had no such komi, whatever Fox usually means.
        let fits_result =
            || result_with(Some(usual)).and_then(|it| spelling::lead(&it.value)).is_none_or(|lead| !lead.is_whole());
        match (&raw_komi, komi) {
            (Some(text), None) => {
                problems.push(Problem::value(format!("KM[{}] is no komi, and was taken as 0", quote(text))));
                assumptions.push(Assumption::komi(Points::ZERO, format_args!("KM[{}] is no komi", quote(text))));
            }
            _ if komi.is_none_or(Points::is_zero) && fields.is_even_on_fox(dialect) && fits_result() => {
                komi = Some(usual);
                supplied.push(("KM", usual.to_string()));
                assumptions.push(Assumption::komi(usual, "Fox writes a komi of 0 for even games"));
            }
            (None, None) => assumptions.push(Assumption::komi(Points::ZERO, "The record gives no komi")),
            _ => {}
        }
        if let Some(lack) = katago.and_then(|rules| rules.unsupported()).zip(rules) {
            assumptions.insert(0, Assumption::rules(lack.1, format_args!("anygo cannot count with {}", lack.0)));
        } else if named.is_none() {
            let mut reason = match &unknown_rules {
                Some(name) => format!("RU[{name}] is no known rule set"),
                None => "The record names no rules".to_owned(),
            };
            if in_stones {
                reason += ", but komi or result is in stones";
                supplied.push(("RU", spelling::rule_set_value(RuleSet::Chinese).to_owned()));
            }
            assumptions.insert(0, Assumption::rules(rules.unwrap_or(RuleSet::Japanese), reason));
        }
        let text = |name: &str| fields.get(name).map(Cow::into_owned);
        let others = tree.root().get(private::PLAYERS).into_iter().flat_map(Property::values);
        Ok(Self {
            size,
            dialect,
            rules,
            switches,
            supplied,
            assumptions,
            unknown_rules,
            komi,
            handicap: fields.get("HA").and_then(|text| spelling::handicap(&text)).unwrap_or(0),
            result: result_with(komi).map(|result| result.value),
            raw_result,
            info: GameInfo {
                black: text("PB"),
                white: text("PW"),
                others: others.map(Cow::into_owned).collect(),
                title: text("GN"),
                event: text("EV"),
                date: text("DT"),
                place: text("PC"),
            },
            problems,
        })
    }

    /// The stones of a handicap that the record announces but does not place, as Fox, Tygem and WBaduk leave it.
    pub(crate) fn implied_handicap(&self, tree: &Tree) -> Vec<(usize, usize)> {
        let is_move = |property: &Property<'_>| matches!(property.name(), "B" | "W");
        // A node's setup comes before its move, however they are written.
        let first = tree.main_line().find_map(|node| {
            let stones = node.properties().find(|property| property.name() == "AB" && !property.is_blank());
            stones.into_iter().chain(node.properties().filter(is_move)).map(Property::name).next()
        });
        if self.handicap < 2 || matches!(first, Some("B" | "AB")) || tree.root().get(private::SETTINGS).is_some() {
            return Vec::new();
        }
        let Ok(board) = self.size.board() else { return Vec::new() };
        let points = board.fixed_handicap(self.handicap).unwrap_or_default();
        let cell = |&point| self.size.cell(&self.size.letters(&board, point));
        let mut cells: Vec<(usize, usize)> = points.iter().filter_map(cell).collect();
        // Programs differ on the corner of a third stone. It was not where the players went first.
        if let Some(third) = cells.iter_mut().min().filter(|_| self.handicap == 3) {
            let opposite = (self.size.columns - 1 - third.0, self.size.rows - 1 - third.1);
            let moves = tree.main_line().flat_map(|node| node.properties()).filter(is_move);
            let mut played = moves.filter_map(|property| self.size.cell(&property.value()));
            if played.find(|&cell| cell == *third || cell == opposite) == Some(*third) {
                *third = opposite;
            }
        }
        cells
    }
}

/// The standard name of a property of the root.
pub(crate) fn standard_name<'a>(property: Property<'a>) -> &'a str {
    // The Nihon Ki-in has names of its own, two of which mean something else on a move.
    match property.name() {
        "KO" if !property.value().trim().is_empty() => "KM",
        "TE" if property.value().trim().len() > 1 => "EV",
        "RD" => "DT",
        name => name,
    }
}

/// The properties of the main line that may describe the game. FF[4] allows them in any node.
struct Fields<'a>(Vec<(&'a str, Property<'a>)>);

impl<'a> Fields<'a> {
    fn of(tree: &'a Tree) -> Self {
        let later = tree.main_line().skip(1).flat_map(|node| node.properties());
        let later = later.map(|property| (property.name(), property)).filter(|(name, _)| name.len() <= 2);
        let root = || tree.root().properties();
        let own = root().map(|property| (property.name(), property));
        Self(own.chain(later).chain(root().map(|property| (standard_name(property), property))).collect())
    }

    fn all(&self, wanted: &str) -> impl Iterator<Item = Cow<'a, str>> {
        self.0.iter().filter(move |(name, _)| *name == wanted).map(|(_, property)| match property.value() {
            Cow::Borrowed(text) => Cow::Borrowed(text.trim()),
            Cow::Owned(text) => Cow::Owned(text.trim().to_owned()),
        })
    }

    /// The first value that is not blank.
    fn get(&self, name: &str) -> Option<Cow<'a, str>> {
        self.all(name).find(|text| !text.is_empty())
    }

    fn size(&self) -> Result<Size, RecordError> {
        let size = self.get("SZ").unwrap_or("19".into());
        let joined = match self.get("GM").unwrap_or_default().as_ref() {
            Joined::GAME => {
                let bits = self.get("TO").unwrap_or("0".into());
                let fault = || RecordError::new(format!("TO[{}] is no board: q5Go writes 0 to 3", quote(&bits)));
                Joined::read(&bits).ok_or_else(fault)?
            }
            game if game.starts_with("q5go") => {
                return Err(RecordError::new(format!("GM[{}] is a variant of q5Go's that is not known", quote(game))));
            }
            game if game.parse::<u32>().is_ok_and(|game| game > 1) => {
                return Err(RecordReason::OtherGame { game: quote(game) }.into());
            }
            _ => Joined::None,
        };
        let fault = || RecordReason::RecordBoardSize { size: quote(&size), max: anygo_board::MAX_SIDE };
        Ok(Size { joined, ..Size::read(&size).ok_or_else(fault)? })
    }

    /// Whether this is a game of Fox's without a handicap. Its games without komi have `HA[1]`.
    fn is_even_on_fox(&self, dialect: Dialect) -> bool {
        let Dialect::Fox { chinese } = dialect else { return false };
        // Under Chinese rules the komi decides the unit of the margin too, so only Fox's whole formula will do.
        let has_none = self.get("HA").map_or(!chinese, |text| spelling::handicap(&text) == Some(0));
        let mut colors = self.0.iter().map(|&(name, _)| name).filter(|name| matches!(*name, "B" | "W"));
        let is_set_up = self.get("AB").or_else(|| self.get("AW")).is_some();
        has_none && !is_set_up && colors.next() != Some("W") && colors.next() != Some("B")
    }

    fn dialect(&self, rules: Option<RuleSet>) -> Dialect {
        let written_by = |program: &str| self.all("AP").any(|name| name.to_lowercase().starts_with(program));
        // Its older records name only GNU Go, but have its properties for overtime.
        let is_old_fox = || written_by("gnu go") && self.get("TC").is_some() && self.get("TT").is_some();
        if written_by("anygo:") || self.get(private::VERSION).is_some() {
            Dialect::Anygo
        } else if written_by("foxwq") || written_by("yuanyu") || is_old_fox() {
            Dialect::Fox { chinese: rules == Some(RuleSet::Chinese) }
        } else {
            Dialect::Other
        }
    }
}
