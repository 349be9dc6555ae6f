//! Figures over the moves of a game, as SVG.

const WIDTH: f32 = 860.0;
const HEIGHT: f32 = 220.0;
/// Room for the numbers on the axes.
const LEFT: f32 = 40.0;
const MARGIN: f32 = 22.0;

/// A move number, and a figure there.
pub type Spot = (f32, f32);

pub struct Curve {
    pub stroke: &'static str,
    pub is_dashed: bool,
    pub spots: Vec<Spot>,
}

/// A numbered dot on a curve, which links to the part of the page with this id.
pub struct Pin {
    pub spot: Spot,
    pub number: usize,
    pub target: String,
}

/// The curves on common axes. `name` and the pins' targets are written as they are.
pub fn draw(name: &str, curves: &[Curve], pins: &[Pin]) -> String {
    let spots = || curves.iter().flat_map(|curve| &curve.spots);
    let first = spots().map(|spot| spot.0).reduce(f32::min).unwrap_or(0.0);
    let last = spots().map(|spot| spot.0).fold(first + 1.0, f32::max);
    let (least, most) = spots().fold((0.0_f32, 1.0_f32), |(least, most), spot| (least.min(spot.1), most.max(spot.1)));
    let rise = round_step((most - least) / 5.0);
    let (low, high) = ((least / rise).floor() * rise, (most / rise).ceil() * rise);
    let x = |moves: f32| LEFT + (moves - first) / (last - first) * (WIDTH - LEFT - MARGIN);
    let y = |figure: f32| HEIGHT - MARGIN - (figure - low) / (high - low) * (HEIGHT - 1.5 * MARGIN);

    let mut svg = format!("<svg class=\"graph\" viewBox=\"0 0 {WIDTH} {HEIGHT}\" aria-label=\"{name}\">\n");
    for figure in multiples(rise, low, high) {
        let (y, right, stroke) = (y(figure), x(last), if figure == 0.0 { "#777" } else { "#e2e2e2" });
        svg += &format!("<path d=\"M{LEFT} {y:.1}H{right:.1}\" stroke=\"{stroke}\"/>");
        svg += &format!("<text x=\"{}\" y=\"{:.1}\" text-anchor=\"end\">{figure}</text>\n", LEFT - 8.0, y + 4.0);
    }
    for moves in multiples(round_step((last - first) / 12.0), first, last) {
        svg += &format!("<text x=\"{:.1}\" y=\"{}\">{moves}</text>\n", x(moves), HEIGHT - 4.0);
    }
    for Curve { stroke, is_dashed, spots } in curves {
        let points: Vec<_> = spots.iter().map(|&(moves, figure)| format!("{:.1},{:.1}", x(moves), y(figure))).collect();
        let dashes = if *is_dashed { " stroke-dasharray=\"6 4\"" } else { "" };
        svg += &format!("<polyline points=\"{}\" stroke=\"{stroke}\"{dashes}/>\n", points.join(" "));
    }
    for Pin { spot, number, target } in pins.iter().rev() {
        let (x, y) = (x(spot.0), y(spot.1));
        svg += &format!("<a href=\"#{target}\"><circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"10\"/>");
        svg += &format!("<text x=\"{x:.1}\" y=\"{:.1}\">{number}</text></a>\n", y + 4.0);
    }
    svg + "</svg>\n"
}

/// The first of 1, 2, 5, 10, 20 and so on that is no less than `least`.
fn round_step(least: f32) -> f32 {
    let power = 10_f32.powi(least.max(1.0).log10().floor() as i32);
    [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}

fn multiples(step: f32, low: f32, high: f32) -> impl Iterator<Item = f32> {
    ((low / step).ceil() as i32..=(high / step).floor() as i32).map(move |times| times as f32 * step)
}
