//! The little arithmetic that positions need, in two dimensions or three.

use std::array;

pub(crate) type Vector = [f64; 3];
/// A place on a flat page.
pub(crate) type Vector2 = [f64; 2];

pub(crate) fn sum<const N: usize>(a: [f64; N], b: [f64; N]) -> [f64; N] {
    array::from_fn(|axis| a[axis] + b[axis])
}

pub(crate) fn difference<const N: usize>(a: [f64; N], b: [f64; N]) -> [f64; N] {
    array::from_fn(|axis| a[axis] - b[axis])
}

pub(crate) fn scaled<const N: usize>(a: [f64; N], factor: f64) -> [f64; N] {
    a.map(|coordinate| coordinate * factor)
}

pub(crate) fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    (0..N).map(|axis| a[axis] * b[axis]).sum()
}

pub(crate) fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

pub(crate) fn length<const N: usize>(a: [f64; N]) -> f64 {
    dot(a, a).sqrt()
}

pub(crate) fn distance<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    length(difference(a, b))
}

pub(crate) fn unit(a: Vector) -> Vector {
    scaled(a, 1.0 / length(a))
}

/// The place that is this fraction of the way from `a` to `b`.
pub(crate) fn between<const N: usize>(a: [f64; N], b: [f64; N], fraction: f64) -> [f64; N] {
    sum(a, scaled(difference(b, a), fraction))
}

/// To six decimals, which keeps JSON short and hides the last bits, where machines differ. Adding 0 clears a -0.
pub(crate) fn rounded(a: Vector) -> Vector {
    a.map(|coordinate| (coordinate * 1e6).round() / 1e6 + 0.0)
}

/// The lowest and the highest corner of the box around these places.
pub(crate) fn bounds<const N: usize>(places: impl IntoIterator<Item = [f64; N]>) -> [[f64; N]; 2] {
    places.into_iter().fold([[f64::INFINITY; N], [f64::NEG_INFINITY; N]], |[low, high], place| {
        [array::from_fn(|axis| low[axis].min(place[axis])), array::from_fn(|axis| high[axis].max(place[axis]))]
    })
}
