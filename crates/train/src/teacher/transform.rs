//! The matrices of Winograd's convolution with three taps, for a patch of `N` inputs and `N - 2` outputs.

#![allow(clippy::needless_range_loop, reason = "counted loops over small arrays unroll into registers")]

use super::product::Vector;

/// Where the polynomials are evaluated. A patch uses the first `N - 1`, and infinity.
const NODES: [f32; 6] = [0.0, 1.0, -1.0, 2.0, -0.5, -2.0];

/// The three transforms.
pub struct Transform<const N: usize>;

impl<const N: usize> Transform<N> {
    /// Each row has the coefficients of the polynomial whose roots are the other nodes.
    const INPUT: [[f32; N]; N] = {
        let (mut matrix, mut row) = ([[0.0; N]; N], 0);
        while row < N {
            matrix[row][0] = 1.0;
            let mut node = 0;
            while node < N - 1 {
                let mut power = N;
                while node != row && power > 0 {
                    power -= 1;
                    let lower = if power > 0 { matrix[row][power - 1] } else { 0.0 };
                    matrix[row][power] = lower - NODES[node] * matrix[row][power];
                }
                node += 1;
            }
            row += 1;
        }
        matrix
    };

    /// The powers of the nodes. The last two rows are unused.
    const OUTPUT: [[f32; N]; N] = {
        let (mut matrix, mut node) = ([[0.0; N]; N], 0);
        while node < N - 1 {
            let mut power = 0;
            while power < N - 2 {
                matrix[power][node] = if power == 0 { 1.0 } else { matrix[power - 1][node] * NODES[node] };
                power += 1;
            }
            node += 1;
        }
        matrix[N - 3][N - 1] = 1.0;
        matrix
    };

    /// The share of a tap's weight in the transformed weight at `node`.
    pub fn share(node: usize, tap: usize) -> f32 {
        if node == N - 1 {
            return f32::from(tap == 2);
        }
        let gaps = (0..N - 1).filter(|&other| other != node).map(|other| NODES[node] - NODES[other]);
        NODES[node].powi(tap as i32) / gaps.product::<f32>()
    }

    #[inline(always)]
    pub fn input(line: [Vector; N]) -> [Vector; N] {
        times(&Self::INPUT, line)
    }

    #[inline(always)]
    pub fn output(line: [Vector; N]) -> [Vector; N] {
        times(&Self::OUTPUT, line)
    }
}

/// Unrolled over a constant matrix, this keeps only the terms that are not zero.
#[inline(always)]
fn times<const N: usize>(matrix: &[[f32; N]; N], line: [Vector; N]) -> [Vector; N] {
    // Adding to minus zero changes nothing, so the compiler may drop that step.
    let mut sums = [Vector::splat(-0.0); N];
    for row in 0..N {
        for column in 0..N {
            if matrix[row][column] != 0.0 {
                sums[row] = line[column].mul_add(Vector::splat(matrix[row][column]), sums[row]);
            }
        }
    }
    sums
}
