//! Rewrites any record as clean FF[4], keeping all that it says.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use crate::coordinates::letters;
use crate::escapes::escape;
use crate::header::{Header, standard_name};
use crate::tree::NodeId;
use crate::{Node, Property, RecordError, Tree, private, spelling};

/// The properties that the new root has in its own words.
const RESTATED: [&str; 5] = ["FF", "GM", "CA", "AP", "SZ"];
const SETUP: [&str; 4] = ["AB", "AW", "AE", "PL"];
/// The properties that belong with a move.
const OF_MOVE: [&str; 12] = ["B", "W", "KO", "MN", "BL", "WL", "OB", "OW", "BM", "DO", "IT", "TE"];
const POINT_LISTS: [&str; 10] = ["AB", "AW", "AE", "TB", "TW", "CR", "MA", "SL", "SQ", "TR"];
const TEXTS: [&str; 2] = ["C", "GC"];
/// The standard properties that take one value, and that some servers write twice.
const SINGLE: [&str; 16] =
    ["KM", "RE", "RU", "HA", "PL", "PB", "PW", "BR", "WR", "DT", "EV", "GN", "PC", "TM", "BL", "WL"];

/// The same game as FF[4] in UTF-8, with komi and result in points, and with an implied handicap placed.
pub fn clean(tree: &Tree) -> Result<Tree, RecordError> {
    let header = Header::read(tree)?;
    let mut out = Tree::new();
    private::add_preamble(&mut out, header.size.joined);
    // We leave the size out only where the board is no rectangle, and then 19 would be untrue.
    if tree.root().get("SZ").is_some() || tree.root().get(private::SETTINGS).is_none() {
        out.add("SZ", &header.size.value());
    }
    // Many programs look for handicap stones only in the root.
    let hoisted = late_handicap(tree, &header);
    let mut copies: Vec<NodeId> = Vec::with_capacity(tree.nodes().len());
    for node in tree.nodes() {
        let mut drafts = Draft::all(node, &header);
        let parent = node.parent().map(|parent| copies[parent.id as usize]);
        if parent.is_none() {
            let implied = header.implied_handicap(tree).into_iter().map(|cell| letters(cell).into());
            // The record's own setup comes after it, and so prevails.
            let place = drafts.iter().position(|draft| SETUP.contains(&draft.name)).unwrap_or(drafts.len());
            drafts.insert(place, Draft { name: "AB", values: implied.collect() });
            drafts.extend(header.supplied.iter().map(|(name, value)| Draft { name, values: vec![value.into()] }));
            drafts.extend(hoisted.iter().flat_map(|&second| Draft::all(second, &header)));
        } else if hoisted.is_some_and(|second| second.id == node.id) {
            copies.push(0);
            continue;
        }
        let mut copy = parent.map_or(0, |parent| out.add_child(parent));
        for (index, part) in split(drafts, parent.is_none()).into_iter().enumerate() {
            if index > 0 {
                copy = out.add_next();
            }
            for draft in merge(part) {
                out.add_name(draft.name);
                draft.values.iter().for_each(|raw| out.add_raw_value(raw));
            }
        }
        copies.push(copy);
    }
    Ok(out)
}

/// A record of another game than Go, with nothing changed but the encoding that it declares.
pub fn relabel(tree: &Tree) -> Tree {
    let mut out = Tree::new();
    out.add("CA", "UTF-8");
    for node in tree.nodes() {
        if let Some(parent) = node.parent() {
            out.add_child(parent.id);
        }
        for property in node.properties().filter(|property| property.name() != "CA") {
            out.add_name(property.name());
            property.raw_values().for_each(|raw| out.add_raw_value(raw));
        }
    }
    out
}

/// The second node, if it holds nothing but the handicap stones.
fn late_handicap<'a>(tree: &'a Tree, header: &Header) -> Option<Node<'a>> {
    let is_bare = tree.root().properties().all(|property| !matches!(property.name(), "B" | "W" | "AB" | "AW" | "AE"));
    let second =
        tree.root().first_child().filter(|node| is_bare && header.handicap > 1 && node.next_sibling().is_none());
    second.filter(|node| node.get("AB").is_some() && node.properties().all(|property| property.name() == "AB"))
}

/// A property on its way into the new tree, with its values still escaped.
struct Draft<'a> {
    name: &'a str,
    values: Vec<Cow<'a, str>>,
}

impl<'a> Draft<'a> {
    fn all(node: Node<'a>, header: &Header) -> Vec<Self> {
        // As in reading, a standard name anywhere on the main line prevails over the Nihon Ki-in's in the root.
        let line = || std::iter::successors(node.parent().is_none().then_some(node), |node| node.first_child());
        let is_given = |name: &&str| {
            line().flat_map(Node::properties).any(|property| property.name() == *name && !property.is_blank())
        };
        let standard: Vec<&str> = ["KM", "EV", "DT"].into_iter().filter(is_given).collect();
        let name = |property: Property<'a>| match standard_name(property) {
            name if node.parent().is_none() && !standard.contains(&name) => name,
            _ => property.name(),
        };
        let kept = node.properties().filter(|property| !RESTATED.contains(&property.name()));
        let drafts = kept.map(|property| Self::new(name(property), property, header));
        let drafts = drafts.filter_map(|draft| match draft.name {
            name if header.supplied.iter().all(|supplied| supplied.0 != name) => Some(draft),
            // A name of rules that we do not know may mean something to a reader.
            "RU" if header.unknown_rules.is_some() => Some(Self { name: "GC", ..draft }),
            _ => None,
        });
        drafts.chain(Self::remark_on_result(node, header)).collect()
    }

    /// FF[4] has no room in a result for a remark, so the old wording goes into the comment on the game.
    fn remark_on_result(node: Node<'a>, header: &Header) -> Option<Self> {
        let old = node.get("RE")?;
        let is_lost = old.value().contains(spelling::REMARK)
            && spelling::result(&old.value(), header.komi, header.dialect).is_some();
        is_lost.then(|| Self { name: "GC", values: old.raw_values().map(Cow::from).collect() })
    }

    fn new(name: &'a str, property: Property<'a>, header: &Header) -> Self {
        let one = |value: &str| Self { name, values: vec![escape(value).into_owned().into()] };
        let text = || property.value();
        let restated = match name {
            "B" | "W" if property.raw_values().nth(1).is_some() => None,
            "B" | "W" if header.size.is_pass(&text()) => Some(String::new()),
            "B" | "W" => header.size.cell(&text()).map(letters),
            "KM" => spelling::komi(&text(), header.dialect).map(|komi| komi.value.to_decimal().to_string()),
            "RE" => spelling::result(&text(), header.komi, header.dialect).map(|result| result.value),
            "HA" => spelling::handicap(&text()).map(|stones| stones.to_string()),
            "PL" => spelling::player(&text()).map(|color| color.title()[..1].to_owned()),
            _ => None,
        };
        if let Some(value) = restated {
            return one(&value);
        }
        match name {
            "KM" | "HA" | "RE" if text().trim().is_empty() => Self { name, values: Vec::new() },
            // FF[3] letters its points in order, and has one kind of mark.
            "L" => {
                let labels = property.raw_values().zip(('a'..='z').chain('A'..='Z').cycle());
                Self { name: "LB", values: labels.map(|(point, label)| format!("{point}:{label}").into()).collect() }
            }
            "M" => Self::new("MA", property, header),
            _ if POINT_LISTS.contains(&name) => {
                let may_be_empty = name.starts_with('T') && name != "TR";
                let points = property.raw_values().map(str::trim).filter(|point| may_be_empty || !point.is_empty());
                Self { name, values: points.map(Cow::from).collect() }
            }
            _ => Self { name, values: property.raw_values().map(Cow::from).collect() },
        }
    }

    fn is_move(&self) -> bool {
        matches!(self.name, "B" | "W")
    }
}

/// Shares a node's properties among nodes, so that a move is alone in its own: not in the root, nor beside setup.
fn split(mut drafts: Vec<Draft<'_>>, is_root: bool) -> Vec<Vec<Draft<'_>>> {
    drafts.retain(|draft| !draft.values.is_empty());
    if !drafts.iter().any(Draft::is_move) || drafts.iter().any(|draft| draft.name == private::ACTION) {
        return vec![drafts];
    }
    let goes_before =
        |draft: &Draft<'_>| if is_root { !OF_MOVE.contains(&draft.name) } else { SETUP.contains(&draft.name) };
    let (before, rest): (Vec<_>, Vec<_>) = drafts.into_iter().partition(goes_before);
    let mut parts = if is_root || !before.is_empty() { vec![before, Vec::new()] } else { vec![Vec::new()] };
    let mut has_move = false;
    for draft in rest {
        if draft.is_move() && std::mem::replace(&mut has_move, true) {
            parts.push(Vec::new());
        }
        if let Some(part) = parts.last_mut() {
            part.push(draft);
        }
    }
    parts
}

/// Joins the properties of one name, since FF[4] allows each only once in a node.
fn merge(drafts: Vec<Draft<'_>>) -> Vec<Draft<'_>> {
    let mut merged: Vec<Draft<'_>> = Vec::new();
    let mut places = HashMap::new();
    for draft in drafts {
        let place = *places.entry(draft.name).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(first) => first.values.extend(draft.values),
            None => merged.push(draft),
        }
    }
    for draft in merged.iter_mut().filter(|draft| draft.values.len() > 1) {
        if TEXTS.contains(&draft.name) {
            draft.values = vec![draft.values.join("\n").into()];
        } else if POINT_LISTS.contains(&draft.name) || SINGLE.contains(&draft.name) {
            let mut seen = HashSet::new();
            draft.values.retain(|value| seen.insert(value.clone()));
        }
    }
    merged
}
