//! Who sits in each seat: a person at the keyboard, or a computer player.

use std::fmt;
use std::str::FromStr;

use anygo_arena::{PlayerSpec, SpecError};
use anygo_record::GameInfo;
use anygo_rules::{ByColor, Color, Rules, Seat};

const HUMAN: &str = "human";
/// Stands between the members of a team, in a record's name for their colour.
const AND: &str = " & ";
/// The opponent of someone who names no level.
const USUAL_COMPUTER: &str = "level:4";

#[derive(Clone, Debug)]
pub enum Occupant {
    Person,
    Computer(PlayerSpec),
}

impl Occupant {
    pub fn usual_computer() -> Self {
        USUAL_COMPUTER.parse().expect("the usual level exists")
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person)
    }
}

impl FromStr for Occupant {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        match text.trim().to_lowercase().as_str() {
            HUMAN | "me" => Ok(Self::Person),
            "computer" => Ok(Self::usual_computer()),
            level if level.parse::<u32>().is_ok() => format!("level:{level}").parse().map(Self::Computer),
            _ => text.parse().map(Self::Computer),
        }
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => formatter.pad(HUMAN),
            Self::Computer(spec) => spec.fmt(formatter),
        }
    }
}

/// Whether the player is an outside program.
pub fn is_program(spec: &PlayerSpec) -> bool {
    let text = spec.to_string();
    text.starts_with("gtp:") || text.starts_with("json:")
}

/// Each colour's team, in its order of play.
#[derive(Clone)]
pub struct Lineup(ByColor<Vec<Occupant>>);

impl Lineup {
    pub fn of_people(rules: &Rules) -> Self {
        let size = |color| if rules.colors.contains(color) { rules.team_size[color] } else { 0 };
        Self(ByColor::from_fn(|color| vec![Occupant::Person; size(color)]))
    }

    /// The players that a record names. Any name that is no player's is a person's.
    pub fn recorded(rules: &Rules, info: &GameInfo) -> Self {
        let (mut lineup, names) = (Self::of_people(rules), names(info));
        for color in rules.colors.iter() {
            let (team, name) = (&mut lineup.0[color], names[color].as_deref().unwrap_or_default());
            let members: Vec<_> = name.splitn(team.len(), AND).collect();
            for (occupant, member) in team.iter_mut().zip(members.into_iter().cycle()) {
                *occupant = member.parse().map_or(Occupant::Person, Occupant::Computer);
            }
        }
        lineup
    }

    /// Names the computer players in a record, so that resuming it seats them again. People keep their names.
    pub fn sign(&self, rules: &Rules, info: &mut GameInfo) {
        let (before, mut names) = (Self::recorded(rules, info), names(info));
        for color in rules.colors.iter().filter(|&color| self.team_name(color) != before.team_name(color)) {
            names[color] = self.team_name(color);
        }
        (info.black, info.white) = (names[Color::Black].take(), names[Color::White].take());
        let others = &Color::ALL[2..];
        let named = others.iter().rposition(|&color| names[color].is_some()).map_or(0, |last| last + 1);
        info.others = others[..named].iter().map(|&color| names[color].take().unwrap_or(HUMAN.into())).collect();
    }

    fn team_name(&self, color: Color) -> Option<String> {
        let team = &self.0[color];
        (!team.iter().all(Occupant::is_person))
            .then(|| team.iter().map(Occupant::to_string).collect::<Vec<_>>().join(AND))
    }

    pub fn team(&self, color: Color) -> impl Iterator<Item = (Seat, &Occupant)> {
        let team = &self.0[color];
        (1..)
            .zip(team)
            .map(move |(player, occupant)| (Seat { color, player: (team.len() > 1).then_some(player) }, occupant))
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        Color::ALL.iter().flat_map(|&color| self.team(color))
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|(_, occupant)| occupant.is_person()).map(|(seat, _)| seat)
    }

    /// The first person in a colour's team.
    pub fn person_of(&self, color: Color) -> Option<Seat> {
        self.people().find(|seat| seat.color == color)
    }

    /// Whether a person sits there or, where the seat is a whole team, in any of its places.
    pub fn is_person(&self, seat: Seat) -> bool {
        let is_meant = |own: Seat| own.player.zip(seat.player).is_none_or(|(own, meant)| own == meant);
        self.team(seat.color).any(|(own, occupant)| is_meant(own) && occupant.is_person())
    }

    pub fn has_computers(&self) -> bool {
        self.seats().any(|(_, occupant)| !occupant.is_person())
    }

    /// Puts `occupant` in a seat, or in every place of a team.
    pub fn seat(&mut self, seat: Seat, occupant: &Occupant) {
        let places = (1..).zip(&mut self.0[seat.color]);
        places
            .filter(|(player, _)| seat.player.is_none_or(|meant| meant == *player))
            .for_each(|(_, place)| *place = occupant.clone());
    }
}

fn names(info: &GameInfo) -> ByColor<Option<String>> {
    ByColor::from_fn(|color| match color {
        Color::Black => info.black.clone(),
        Color::White => info.white.clone(),
        _ => info.others.get(color.index() - 2).cloned(),
    })
}
