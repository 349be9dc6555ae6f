//! Serves the trainer's backprop.py, through standard input and output, with so many threads as its argument says.
//!
//! Both send arrays, each after its length in bytes. A step is the weights and some positions, answered by each point's
//! outputs. If its header says that it learns, the gradients of those follow, as bfloat16, and are answered by the
//! gradients of the weights.

use std::io::{self, BufReader, Read, Write};

use anygo_backprop::{Graph, Lists, Parameters, Position, Tape, Trunk};
use bytemuck::{Pod, cast_slice, cast_slice_mut};

/// A graph has at least so many points, which pays for fetching the weights.
const POINTS_PER_GRAPH: usize = 600;

fn main() -> io::Result<()> {
    let threads = std::env::args().nth(1).and_then(|threads| threads.parse().ok()).unwrap_or(1);
    let (mut input, mut output) = (BufReader::new(io::stdin().lock()), io::stdout().lock());
    let mut tapes = Vec::new();
    loop {
        match step(&mut input, &mut output, &mut tapes, threads) {
            Err(error) if matches!(error.kind(), io::ErrorKind::UnexpectedEof | io::ErrorKind::BrokenPipe) => {
                return Ok(());
            }
            done => done?,
        }
    }
}

fn step(input: &mut impl Read, output: &mut impl Write, tapes: &mut Vec<Tape>, threads: usize) -> io::Result<()> {
    let [width, breadth, boards, learns] = read::<u32>(input)?[..] else {
        return Err(io::Error::other("expected a header"));
    };
    let (reaches, planes) = (read(input)?, read(input)?);
    let parameters = Parameters { planes, layers: [read(input)?, read(input)?, read(input)?, read(input)?] };
    let (trunk, graphs) =
        (Trunk::new(&parameters, &reaches, width as usize, breadth as usize), read_graphs(input, boards)?);
    tapes.resize_with(tapes.len().max(graphs.len()), Tape::default);

    let forward = |part: &mut [(&Graph, &mut Tape)]| -> Vec<_> {
        part.iter_mut().map(|(graph, tape)| trunk.forward(graph, tape)).collect()
    };
    let outputs = in_parts(graphs.iter().zip(&mut *tapes).collect(), threads, forward);
    write(output, &outputs.iter().flatten().collect::<Vec<_>>())?;
    if learns == 0 {
        return Ok(());
    }

    let gradients: Vec<u16> = read(input)?;
    let mut unread = &gradients[..];
    let of_graphs = graphs.iter().map_while(|graph| unread.split_off(..graph.points() * trunk.outputs()));
    let backward = |part: &mut [((&Graph, &Tape), &[u16])]| {
        let zeros = |numbers: &Vec<f32>| vec![0.0; numbers.len()];
        let mut sums =
            Parameters { planes: zeros(&parameters.planes), layers: parameters.layers.each_ref().map(zeros) };
        for ((graph, tape), halves) in part {
            let gradient: Vec<f32> = halves.iter().map(|&half| f32::from_bits(u32::from(half) << 16)).collect();
            trunk.backward(graph, tape, &gradient, &mut sums);
        }
        [sums.planes].into_iter().chain(sums.layers).collect::<Vec<_>>()
    };
    let add = |mut sums: Vec<Vec<f32>>, terms: Vec<Vec<f32>>| {
        for (sums, terms) in sums.iter_mut().zip(terms) {
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
        }
        sums
    };
    let parts = in_parts(graphs.iter().zip(&*tapes).zip(of_graphs).collect(), threads, backward);
    write(output, &parts.into_iter().reduce(add).unwrap_or_default().iter().collect::<Vec<_>>())
}

/// What `work` makes of each of so many parts of the items, on a thread each.
fn in_parts<T: Send, R: Send>(mut items: Vec<T>, parts: usize, work: impl Fn(&mut [T]) -> R + Sync) -> Vec<R> {
    let len = items.len().div_ceil(parts).max(1);
    let mut parts = items.chunks_mut(len);
    std::thread::scope(|scope| {
        let first = parts.next();
        let others: Vec<_> = parts.map(|part| scope.spawn(|| work(part))).collect();
        first.map(&work).into_iter().chain(others.into_iter().map(|other| other.join().expect("no panic"))).collect()
    })
}

/// So many boards, then the board of each position, and then the facts of all their points.
fn read_graphs(input: &mut impl Read, boards: u32) -> io::Result<Vec<Graph>> {
    let mut lists = || io::Result::Ok(Lists { points: read(input)?, bounds: read(input)? });
    let boards = (0..boards).map(|_| Ok([lists()?, lists()?, lists()?])).collect::<io::Result<Vec<_>>>()?;
    let (numbers, planes) = (read::<u32>(input)?, read(input)?);
    let (pieces, zones, kinds) = (read(input)?, read(input)?, read(input)?);
    let (mut graphs, mut positions, mut first, mut end) = (Vec::new(), Vec::new(), 0, 0);
    for board in numbers.iter().map(|&number| &boards[number as usize]) {
        let start = end;
        end += board[0].bounds.len() - 1;
        let (pieces, zones) = (&pieces[start..end], &zones[start..end]);
        positions.push(Position { board, planes: &planes[start..end], pieces, zones, kinds: &kinds[start..end] });
        if end - first >= POINTS_PER_GRAPH || end == planes.len() {
            graphs.push(Graph::new(&std::mem::take(&mut positions)));
            first = end;
        }
    }
    Ok(graphs)
}

fn read<T: Pod>(input: &mut impl Read) -> io::Result<Vec<T>> {
    let mut bytes = [0; size_of::<usize>()];
    input.read_exact(&mut bytes)?;
    let mut numbers = vec![T::zeroed(); usize::from_ne_bytes(bytes) / size_of::<T>()];
    input.read_exact(cast_slice_mut(&mut numbers))?;
    Ok(numbers)
}

/// These parts, as one array.
fn write<T: Pod>(output: &mut impl Write, parts: &[&Vec<T>]) -> io::Result<()> {
    output.write_all(&parts.iter().map(|part| size_of_val(&part[..])).sum::<usize>().to_ne_bytes())?;
    parts.iter().try_for_each(|part| output.write_all(cast_slice(part)))?;
    output.flush()
}
