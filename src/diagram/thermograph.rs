//! A thermograph as SVG: the temperature runs upwards, and by custom Black's scores grow to the left.

use anygo_rules::Points;
use anygo_wire::Color;
use anygo_wire::values::{RegionValue, WallCorner};

const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 420.0;
/// The room that the walls have, with the mast above them.
const LEFT: f64 = 110.0;
const RIGHT: f64 = 500.0;
const MAST_TOP: f64 = 50.0;
const PEAK: f64 = 110.0;
const FOOT: f64 = 350.0;
/// The least distance between two labels of scores, and of temperatures.
const LABEL_ROOM: [f64; 2] = [52.0, 18.0];

pub fn draw(value: &RegionValue) -> String {
    let number = |text: &str| Points::from_printed(text).unwrap_or_default().to_f64();
    let corners = || value.first.values().flat_map(|start| &start.wall);
    let span = |part: fn(&WallCorner) -> &str| {
        let all = corners().map(|corner| number(part(corner)));
        all.fold((f64::MAX, f64::MIN), |(least, most), next| (least.min(next), most.max(next)))
    };
    let (scores, temperatures) = (span(|corner| &corner.score), span(|corner| &corner.temperature));
    let share = |text: &str, (least, most): (f64, f64), otherwise: f64| {
        if most > least { (number(text) - least) / (most - least) } else { otherwise }
    };
    let x = |score: &str| RIGHT - (RIGHT - LEFT) * share(score, scores, 0.5);
    let y = |temperature: &str| FOOT - (FOOT - PEAK) * share(temperature, temperatures, 0.0);

    let mut body = String::new();
    let mut labelled: [Vec<f64>; 2] = Default::default();
    let mut has_room = |axis: usize, place: f64| {
        let has_room = labelled[axis].iter().all(|other| (other - place).abs() >= LABEL_ROOM[axis]);
        labelled[axis].extend(has_room.then_some(place));
        has_room
    };
    let peak = WallCorner { temperature: value.temperature.clone(), score: value.mean.clone() };
    for WallCorner { temperature, score } in [&peak].into_iter().chain(corners()) {
        let (x, y) = (x(score), y(temperature));
        if has_room(0, x) {
            body += &format!("<path d=\"M{x:.1} {y:.1}V{}\" stroke=\"#ccc\"/>\n", FOOT + 6.0);
            body += &text(x, FOOT + 22.0, "middle", score);
        }
        if has_room(1, y) {
            body += &format!("<path d=\"M{} {y:.1}H{x:.1}\" stroke=\"#ccc\"/>\n", LEFT - 30.0);
            body += &text(LEFT - 36.0, y + 5.0, "end", temperature);
        }
    }
    body +=
        &format!("<path d=\"M{} {MAST_TOP}V{FOOT}H{}\" stroke=\"#000\" fill=\"none\"/>\n", LEFT - 24.0, RIGHT + 24.0);
    for (color, start) in &value.first {
        let places = start.wall.iter().map(|corner| format!("{:.1} {:.1}", x(&corner.score), y(&corner.temperature)));
        let path = format!("<path d=\"M{}V{MAST_TOP}\" fill=\"none\"", places.collect::<Vec<_>>().join("L"));
        let dashes = if *color == Color::Black { "" } else { " stroke-dasharray=\"7 5\"" };
        body += &format!("{path} stroke=\"#000\" stroke-width=\"2.5\"{dashes}/>\n");
    }
    body += &text(LEFT - 24.0, MAST_TOP - 14.0, "middle", "temperature");
    body +=
        &text(WIDTH / 2.0, HEIGHT - 18.0, "middle", "Black's lead if Black starts (solid) and if White does (dashed)");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{HEIGHT}\" \
         viewBox=\"0 0 {WIDTH} {HEIGHT}\" font-family=\"DejaVu Sans, Verdana, sans-serif\" font-size=\"14\">\n\
         <title>Thermograph: mean {}, temperature {}</title>\n\
         <rect width=\"{WIDTH}\" height=\"{HEIGHT}\" fill=\"#fff\"/>\n{body}</svg>\n",
        value.mean, value.temperature
    )
}

/// `words` are numbers or our own, and need no escaping.
fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{words}</text>\n")
}
