//! The network's weights, and their file. `docs/internals/network.md` describes the format.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use thiserror::Error;

use super::kernels::{Layer, Tile, WIDTH};
use super::planes::PLANES;

const MAGIC: &[u8] = b"anygonet";
const FORMAT: u8 = 1;
const MOST_BYTES: usize = 3_000_000;
const CHECKSUM_BYTES: usize = 4;
/// The tiles that a point carries through the blocks.
pub(super) const TRUNK: usize = 2;

/// Whom a block's points hear, beside their neighbours and diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Jumps,
    /// The point's chain, or its empty region.
    Piece,
    Board,
}

/// One round of messages.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Block {
    pub reach: Reach,
    pub send: Layer<TRUNK>,
    /// Of a point's own message, its neighbours', its diagonals' and those within the reach.
    pub hear: Layer<4>,
    pub update: [Layer<1>; TRUNK],
}

/// The weights of a network.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    pub(super) planes: Vec<[Tile; TRUNK]>,
    pub(super) blocks: Vec<Block>,
    pub(super) summary: Layer<TRUNK>,
    pub(super) of_point: Layer<1>,
    pub(super) of_board: [Layer<1>; 2],
    checksum: u32,
}

/// Why a file is no network. It prints as the rest of a sentence that begins with the file's name.
#[derive(Debug, Error)]
pub enum WeightsError {
    /// The system would not read it.
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    /// It has nothing in it.
    #[error("is empty")]
    Empty,
    /// It is something else.
    #[error("is no file of anygo's weights: those begin with \"anygonet\"")]
    Foreign,
    /// It has been packed, as KataGo's networks are.
    #[error("is compressed: unpack it, if it holds anygo's weights. KataGo's networks cannot be used")]
    Compressed,
    /// It is over the limit.
    #[error("is larger than the 3 MB that weights may take")]
    TooLarge,
    /// It is from a later release, or damaged at its start.
    #[error("has weights of format {0}, and this anygo reads only format {FORMAT}")]
    Format(u8),
    /// It ends before its length is known.
    #[error("is cut short, within its header")]
    NoHeader,
    /// It is cut short, or something has been added.
    #[error("is {}: it has {found} bytes, and its header calls for {wanted}",
        if found < wanted { "cut short" } else { "too long" })]
    Length {
        /// The bytes that it has.
        found: usize,
        /// Those that it should have.
        wanted: usize,
    },
    /// Some byte has changed.
    #[error("is damaged: its checksum does not match")]
    Checksum,
    /// A block is of no known kind.
    #[error("is damaged: block {0} is of no known kind")]
    Block(usize),
}

impl Network {
    /// The weights that ship with anygo.
    pub fn built_in() -> &'static Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("weights.bin")).expect("a test reads them")));
        &BUILT_IN
    }

    /// Reads a file.
    pub fn load(path: &Path) -> Result<Self, WeightsError> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    /// Reads what a file holds.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let reaches = header(bytes)?;
        let start = MAGIC.len() + 2 + reaches.len();
        let layer = |inputs: usize| inputs * WIDTH + 1;
        let block = layer(TRUNK) + layer(4) + TRUNK * layer(1);
        let tiles = PLANES * TRUNK + reaches.len() * block + layer(TRUNK) + 3 * layer(1);
        let wanted = start + tiles * size_of::<Tile>() + CHECKSUM_BYTES;
        let Some((body, &checksum)) = bytes.split_last_chunk().filter(|_| bytes.len() == wanted) else {
            return Err(WeightsError::Length { found: bytes.len(), wanted });
        };
        let checksum = u32::from_le_bytes(checksum);
        if crc32fast::hash(body) != checksum {
            return Err(WeightsError::Checksum);
        }

        let mut numbers = body[start..].as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || Tile(std::array::from_fn(|_| numbers.next().unwrap_or_default()));
        let planes = (0..PLANES).map(|_| std::array::from_fn(|_| next())).collect();
        let block = |(index, &kind): (usize, &u8)| {
            let kinds = [Reach::Jumps, Reach::Piece, Reach::Board];
            let reach = *kinds.get(usize::from(kind)).ok_or(WeightsError::Block(index + 1))?;
            let (send, hear) = (Layer::new(&mut next), Layer::new(&mut next));
            Ok(Block { reach, send, hear, update: std::array::from_fn(|_| Layer::new(&mut next)) })
        };
        let blocks = reaches.iter().enumerate().map(block).collect::<Result<_, WeightsError>>()?;
        let (summary, of_point) = (Layer::new(&mut next), Layer::new(&mut next));
        Ok(Self { planes, blocks, summary, of_point, of_board: [(); 2].map(|()| Layer::new(&mut next)), checksum })
    }

    /// The multiplications that each point costs.
    pub fn products_per_point(&self) -> usize {
        (self.blocks.len() * (2 * TRUNK + 4) + TRUNK + 1) * WIDTH * WIDTH
    }
}

/// The kind of each block.
fn header(bytes: &[u8]) -> Result<&[u8], WeightsError> {
    match bytes.strip_prefix(MAGIC) {
        None if bytes.is_empty() => Err(WeightsError::Empty),
        None if MAGIC.starts_with(bytes) => Err(WeightsError::NoHeader),
        None if bytes.starts_with(b"\x1f\x8b") || bytes.starts_with(b"PK\x03\x04") => Err(WeightsError::Compressed),
        None => Err(WeightsError::Foreign),
        Some(_) if bytes.len() > MOST_BYTES => Err(WeightsError::TooLarge),
        Some([FORMAT, blocks, rest @ ..]) => rest.get(..usize::from(*blocks)).ok_or(WeightsError::NoHeader),
        Some([] | [FORMAT]) => Err(WeightsError::NoHeader),
        Some([format, ..]) => Err(WeightsError::Format(*format)),
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a network of {} blocks with the checksum {:08x}", self.blocks.len(), self.checksum)
    }
}
