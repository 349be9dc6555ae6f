//! Serves the trainer's backprop.py, through standard input and output, with so many threads as its argument says.
//!
//! Both send arrays, each after its length in bytes. A step is the weights and some graphs, answered by each graph's
//! channels, and then the gradients of those, answered by the gradients of the weights.

use std::io::{self, BufReader, Read, Write};

use anygo_backprop::{Graph, Lists, Parameters, Tape, Trunk};
use bytemuck::{Pod, cast_slice, cast_slice_mut};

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
    let [width, graphs] = read::<u32>(input)?[..] else { return Err(io::Error::other("expected two sizes")) };
    let (reaches, planes) = (read(input)?, read(input)?);
    let mut parameters = Parameters { planes, layers: [read(input)?, read(input)?, read(input)?] };
    let trunk = Trunk::new(&parameters, &reaches, width as usize);
    let graphs = (0..graphs).map(|_| read_graph(input)).collect::<io::Result<Vec<_>>>()?;
    tapes.resize_with(tapes.len().max(graphs.len()), Tape::default);

    let forward = |part: &mut [(&Graph, &mut Tape)]| -> Vec<_> {
        part.iter_mut().map(|(graph, tape)| trunk.forward(graph, tape)).collect()
    };
    let channels = in_parts(graphs.iter().zip(&mut *tapes).collect(), threads, forward);
    channels.iter().flatten().try_for_each(|channels| write(output, channels))?;
    output.flush()?;

    let gradients = graphs.iter().map(|_| read(input)).collect::<io::Result<Vec<Vec<f32>>>>()?;
    parameters.layers.iter_mut().chain([&mut parameters.planes]).for_each(|numbers| numbers.fill(0.0));
    let backward = |part: &mut [((&Graph, &Tape), Vec<f32>)]| {
        let mut sums = parameters.clone();
        for ((graph, tape), gradient) in part {
            trunk.backward(graph, tape, std::mem::take(gradient), &mut sums);
        }
        [[sums.planes].as_slice(), &sums.layers].concat().concat()
    };
    let parts = in_parts(graphs.iter().zip(&*tapes).zip(gradients).collect(), threads, backward);
    let add = |one: Vec<f32>, other: Vec<f32>| one.iter().zip(other).map(|(one, other)| one + other).collect();
    write(output, &parts.into_iter().reduce(add).unwrap_or_default())?;
    output.flush()
}

/// What `work` makes of each of so many parts of the items, on a thread each.
fn in_parts<T: Send, R: Send>(mut items: Vec<T>, parts: usize, work: impl Fn(&mut [T]) -> R + Sync) -> Vec<R> {
    let len = items.len().div_ceil(parts);
    let (first, others) = items.split_at_mut(len);
    std::thread::scope(|scope| {
        let others: Vec<_> = others.chunks_mut(len).map(|part| scope.spawn(|| work(part))).collect();
        [work(first)].into_iter().chain(others.into_iter().map(|other| other.join().expect("no panic"))).collect()
    })
}

fn read_graph(input: &mut impl Read) -> io::Result<Graph> {
    let planes = read(input)?;
    let mut lists = || io::Result::Ok(Lists { points: read(input)?, bounds: read(input)? });
    Ok(Graph { planes, near: lists()?, jumps: lists()?, pieces: read(input)?, boards: read(input)? })
}

fn read<T: Pod>(input: &mut impl Read) -> io::Result<Vec<T>> {
    let mut bytes = [0; size_of::<usize>()];
    input.read_exact(&mut bytes)?;
    let mut numbers = vec![T::zeroed(); usize::from_ne_bytes(bytes) / size_of::<T>()];
    input.read_exact(cast_slice_mut(&mut numbers))?;
    Ok(numbers)
}

fn write(output: &mut impl Write, numbers: &[f32]) -> io::Result<()> {
    output.write_all(&size_of_val(numbers).to_ne_bytes())?;
    output.write_all(cast_slice(numbers))
}
