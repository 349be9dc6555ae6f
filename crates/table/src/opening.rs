//! Creating a game.

use anygo_engine::LEVELS;
use anygo_rules::{Color, Game, Reason, Request, Rules, Settings, Visibility, json};
use anygo_wire::{
    Created, CreatedSeat, ErrorCode, GameKind, Origin, Refusal, Role, Seat, SeatKind, SeatPlan, TimeControl,
};
use serde_json::Value;

use crate::boards::with_shared_board;
use crate::log::{Deed, Opening, StoredRules};
use crate::places::{Place, role_of, title};
use crate::secrets::{Hashed, new_game_id, new_secret, random_bytes};
use crate::{Moment, Table, clock, reading, seating, wooden};

const USUAL_LEVEL: u8 = 4;
const CLOCKS: &str = "a clock is like {\"kind\":\"fischer\",\"main\":600,\"increment\":5}, in whole seconds, and its \
                      kind is absolute, fischer, byo-yomi, canadian or days";

/// A `NewGame`, read but not checked.
struct Wishes {
    settings: Value,
    clock: Option<TimeControl>,
    seats: Vec<SeatPlan>,
    from: Option<Origin>,
    by_lot: bool,
    listed: bool,
    hints: bool,
    referee: bool,
    wooden: bool,
}

impl Table {
    /// The id of the game that `body`, a `NewGame`, goes on from.
    pub fn origin_of(body: &Value) -> Option<&str> {
        fn field<'a>(object: &'a Value, wanted: &str) -> Option<&'a Value> {
            object.as_object()?.iter().find(|(name, _)| json::key(name) == wanted).map(|(_, value)| value)
        }
        field(field(body, "from")?, "game")?.as_str()
    }

    /// Creates the game that `body`, a `NewGame`, asks for.
    pub fn open(body: Value, origin: Option<&Self>, public_url: &str, now: Moment) -> Result<(Self, Created), Refusal> {
        let wishes = Wishes::read(body)?;
        let game = wishes.first_position(origin)?;
        let rules = game.rules();
        wishes.check(rules).map_err(|cause| Refusal::new(ErrorCode::Settings, cause))?;
        let mut places = wishes.seats(rules).map_err(|cause| Refusal::new(ErrorCode::Settings, cause))?;
        places.push(Place::new(Role::Host, SeatKind::Own));
        places.extend(wishes.referee.then(|| Place::new(Role::Referee, SeatKind::Invited)));
        let created = hand_out(new_game_id(), &mut places, public_url);
        let opening = Opening {
            kind: if wishes.wooden { GameKind::Wooden } else { GameKind::Game },
            rules: StoredRules::new(rules),
            clock: wishes.clock,
            hints: wishes.hints,
            listed: wishes.listed,
            seed: new_seed(),
            places,
            past: game.entries().map(|entry| Deed::new(entry, game.board())).collect(),
            upload: None,
        };
        Ok((Self::create(created.id.clone(), opening, rules.clone(), now), created))
    }
}

impl Wishes {
    fn read(body: Value) -> Result<Self, Refusal> {
        if !body.is_object() {
            return Err(reading::faulty(r#"a new game is a JSON object of settings, such as {"board":"9"}"#));
        }
        let mut request = Request::new(body)?;
        let plans = |seats: &Value| {
            let read = |(plan, number)| {
                reading::object(plan).map_err(|cause| Reason::malformed(format!("entry {number}: {cause}")))
            };
            seats.as_array().ok_or_else(|| Reason::malformed("expected a list"))?.iter().zip(1..).map(read).collect()
        };
        let mut flag = |name| request.optional(name, json::yes_or_no).map(Option::unwrap_or_default);
        Ok(Self {
            by_lot: flag("by_lot")?,
            listed: flag("listed")?,
            hints: flag("hints")?,
            referee: flag("referee")?,
            wooden: flag("wooden")?,
            clock: request.optional("clock", |clock| {
                reading::object(clock).map_err(|cause| Reason::malformed(format!("{cause}; {CLOCKS}")))
            })?,
            seats: request.optional("seats", plans)?.unwrap_or_default(),
            from: request.optional("from", reading::object)?,
            settings: request.rest(),
        })
    }

    fn first_position(&self, origin: Option<&Table>) -> Result<Game, Refusal> {
        let settings = Settings::from_json(&self.settings)?;
        let Some(from) = &self.from else { return Ok(Game::new(with_shared_board(Rules::new(&settings)?))) };
        if settings != Settings::default() || self.wooden {
            return Err(Refusal::new(ErrorCode::Settings, "from: the game to go on from gives all the settings"));
        }
        origin.ok_or_else(|| Refusal::new(ErrorCode::NotFound, "from: there is no such game"))?.to_go_on(from.steps)
    }

    fn check(&self, rules: &Rules) -> Result<(), String> {
        self.clock.map(clock::check).transpose().map_err(|cause| format!("clock: {cause}"))?;
        if self.wooden {
            wooden::check(rules).map_err(|cause| format!("wooden: {cause}"))?;
        }
        let has_equal_teams = rules.colors.iter().all(|color| rules.team_size[color] == rules.team_size[Color::Black]);
        let has_computer = self.seats.iter().any(|plan| plan.kind == SeatKind::Computer);
        let faults = [
            (self.hints && rules.has_teams(), "hints: partners get none"),
            (self.hints && rules.visibility != Visibility::Open, "hints: there are none in hidden play"),
            (self.wooden && (self.hints || has_computer), "wooden: the computer cannot see a wooden board"),
            (
                self.referee && !matches!(rules.visibility, Visibility::Blind | Visibility::Phantom),
                "referee: only a blind or phantom game has one",
            ),
            (self.by_lot && !has_equal_teams, "by_lot: the teams must be equally large"),
        ];
        faults.into_iter().find(|&(is_so, _)| is_so).map_or(Ok(()), |(_, fault)| Err(fault.to_owned()))
    }

    /// Every seat, in order.
    fn seats(&self, rules: &Rules) -> Result<Vec<Place>, String> {
        let mut drawn: Vec<Color> = rules.colors.iter().collect();
        if self.by_lot {
            fastrand::Rng::with_seed(new_seed()).shuffle(&mut drawn);
        }
        let role = |color: Color, player| role_of(Seat { color: drawn[color.index()], player });
        let mut places: Vec<Place> = Vec::new();
        for plan in &self.seats {
            let (color, player) = (plan.color, plan.player.unwrap_or(1));
            if !rules.colors.contains(color) || !(1..=rules.team_size[color]).contains(&(player as usize)) {
                return Err(format!("seats: this game has no player {player} of {color}"));
            }
            let fault = |cause: &str| format!("seats: {}: {cause}", title(rules, Seat { color: plan.color, player }));
            if places.iter().any(|place| place.role == role(color, player)) {
                return Err(fault("it is named twice"));
            }
            places.push(planned(role(color, player), plan).map_err(|cause| fault(&cause))?);
        }
        for color in rules.colors.iter() {
            for role in (1..=rules.team_size[color] as u32).map(|player| role(color, player)) {
                if places.iter().all(|place| place.role != role) {
                    places.push(Place::new(role, SeatKind::Own));
                }
            }
        }
        places.sort_by_key(|place| place.role);
        Ok(places)
    }
}

fn planned(role: Role, plan: &SeatPlan) -> Result<Place, String> {
    let level = match (plan.kind, plan.level) {
        (SeatKind::Computer, Some(level)) if !LEVELS.contains(&level) => {
            return Err(format!("the levels are {} to {}, not {level}", LEVELS.start(), LEVELS.end()));
        }
        (SeatKind::Computer, level) => level.or(Some(USUAL_LEVEL)),
        (_, Some(_)) => return Err("only the computer has a level".into()),
        (_, None) => None,
    };
    let name = reading::name(plan.name.as_deref().unwrap_or_default()).map_err(|cause| format!("name: {cause}"))?;
    Ok(Place { name, level, ..Place::new(role, plan.kind) })
}

/// Makes the secrets, and leaves only their hashes in the places.
fn hand_out(id: String, places: &mut [Place], public_url: &str) -> Created {
    let mut created = Created { id, seats: Vec::new(), host_token: String::new(), referee_invitation: None };
    for place in places {
        let token = (place.kind == SeatKind::Own).then(new_secret);
        let code = (place.kind == SeatKind::Invited).then(new_secret);
        (place.token, place.invitation) = (token.as_deref().map(Hashed::of), code.as_deref().map(Hashed::of));
        place.was_taken = token.is_some();
        let invitation = code.map(|code| seating::invitation(public_url, &created.id, place.role, code));
        match place.role {
            Role::Seat { color, player } => {
                created.seats.push(CreatedSeat { color, player, kind: place.kind, token, invitation });
            }
            Role::Host => created.host_token = token.unwrap_or_default(),
            Role::Referee | Role::Spectator => created.referee_invitation = invitation,
        }
    }
    created
}

pub(crate) fn new_seed() -> u64 {
    u64::from_le_bytes(random_bytes())
}
