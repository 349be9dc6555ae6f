use crate::{Board, BoardError, Grid, MAX_POINTS, MAX_SIDE, Wrap};

pub(crate) fn read(spec: &str) -> Result<Board, BoardError> {
    let lower = spec.trim().to_lowercase();
    let (kind, sizes) = lower.split_once(':').unwrap_or(("", &lower));
    let wraps = match kind {
        "" => [Wrap::Open; 4],
        "torus" => [Wrap::Joined; 4],
        _ => return Err(BoardError::in_spec(spec, "there is no such shape")),
    };
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let sizes: Option<Vec<usize>> = sizes.split('x').map(side).collect();
    let mut sizes = sizes.ok_or_else(|| BoardError::in_spec(spec, "a side has from 1 to 52 lines"))?;
    if sizes.len() == 1 {
        sizes.push(sizes[0]);
    }
    if sizes.len() > 4 || sizes.iter().product::<usize>() > MAX_POINTS {
        return Err(BoardError::in_spec(spec, "it is too large"));
    }
    let text = sizes.iter().map(usize::to_string).collect::<Vec<_>>().join("x");
    let text = if kind.is_empty() { text } else { format!("{kind}:{text}") };
    Ok(Board::from_grid(text, Grid::new(&sizes, wraps, |_| true)))
}
