//! The network's weights, and their file. `docs/internals/network.md` describes the format.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use thiserror::Error;

use super::inputs::KINDS;
use super::kernels::{Column, Tile, WIDTH};
use super::planes::{FIRST_PLANES, PLANES};

const MAGIC: &[u8] = b"anygonet";
const FORMAT: u8 = 2;
const MOST_BYTES: usize = 64_000_000;
const CHECKSUM_BYTES: usize = 4;
/// The most tiles in a point's trunk, message or hidden layer, which bounds the memory of a run.
const MOST_TILES: u8 = 16;
/// A point hears its own message, its neighbours', its diagonals' and those within the block's reach.
pub(super) const SOURCES: usize = 4;

/// Whom a block's points hear, beside their neighbours and diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Jumps,
    /// The point's chain, or its empty region.
    Piece,
    Board,
    Zone,
}

/// For each kind of point, a column for each tile of the output.
pub(super) type Layer = [Vec<Column>; KINDS];

/// One round of messages.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Block {
    pub reach: Reach,
    pub send: Layer,
    pub hear: Layer,
    pub update: Layer,
}

/// The weights of a network.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    /// The tiles that a point carries through the blocks, those of its messages, and those of a hidden layer.
    pub(super) trunk: usize,
    pub(super) width: usize,
    pub(super) hidden: usize,
    /// For each tile of the trunk, what each plane adds to it.
    pub(super) planes: Vec<Vec<Tile>>,
    pub(super) blocks: Vec<Block>,
    pub(super) summary: Layer,
    pub(super) of_point: Column,
    pub(super) board_hidden: Vec<Column>,
    pub(super) of_board: Column,
    format: u8,
    checksum: u32,
}

/// Weights that a user has given, or `None` for those that are built in.
pub type Weights = Option<Arc<Network>>;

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
    #[error("is larger than the 64 MB that weights may take")]
    TooLarge,
    /// It is from a later release, or damaged at its start.
    #[error("has weights of format {0}, and this anygo reads only formats 1 to {FORMAT}")]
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
    /// A layer has no channels, or too many.
    #[error("has a layer of {0} channels, where {WIDTH} to {most} are allowed", most = usize::from(MOST_TILES) * WIDTH)]
    Width(usize),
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
        let header = Header::read(bytes)?;
        let Header { format, planes, kinds, trunk, width, hidden, reaches, len } = header;
        let wanted = len + header.tiles() * size_of::<Tile>() + CHECKSUM_BYTES;
        let Some((body, &checksum)) = bytes.split_last_chunk().filter(|_| bytes.len() == wanted) else {
            return Err(WeightsError::Length { found: bytes.len(), wanted });
        };
        let checksum = u32::from_le_bytes(checksum);
        if crc32fast::hash(body) != checksum {
            return Err(WeightsError::Checksum);
        }

        let mut numbers = body[len..].as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || Tile(std::array::from_fn(|_| numbers.next().unwrap_or_default()));
        let mut embedding = vec![vec![Tile::ZERO; PLANES]; trunk];
        (0..planes).for_each(|plane| embedding.iter_mut().for_each(|tiles| tiles[plane] = next()));
        let mut layer = |inputs, outputs| (0..outputs).map(|_| Column::new(inputs, &mut next)).collect::<Vec<_>>();
        let mut by_kind = |inputs, outputs| -> Layer {
            let mut all = Layer::default();
            for kind in 0..KINDS {
                all[kind] = if kind < kinds { layer(inputs, outputs) } else { all[0].clone() };
            }
            all
        };
        let block = |(index, &reach): (usize, &u8)| {
            let known = [Reach::Jumps, Reach::Piece, Reach::Board, Reach::Zone];
            let reach = *known.get(usize::from(reach)).ok_or(WeightsError::Block(index + 1))?;
            let (send, hear) = (by_kind(trunk, width), by_kind(SOURCES * width, hidden));
            Ok(Block { reach, send, hear, update: by_kind(hidden, trunk) })
        };
        let blocks = reaches.iter().enumerate().map(block).collect::<Result<_, WeightsError>>()?;
        let (summary, of_point) = (by_kind(trunk, hidden), layer(hidden, 1).remove(0));
        let (board_hidden, of_board) = (layer(hidden, hidden), layer(hidden, 1).remove(0));
        Ok(Self {
            trunk,
            width,
            hidden,
            planes: embedding,
            blocks,
            summary,
            of_point,
            board_hidden,
            of_board,
            format,
            checksum,
        })
    }

    /// Whether it can judge a game of so many colours. Weights of format 1 have outputs for two.
    pub fn knows_colors(&self, colors: usize) -> bool {
        colors <= 2 || self.format > 1
    }

    /// The multiplications that each point costs.
    pub fn products_per_point(&self) -> usize {
        let Self { trunk, width, hidden, .. } = *self;
        let block = trunk * width + (SOURCES * width + trunk) * hidden;
        (self.blocks.len() * block + (trunk + 1) * hidden) * WIDTH * WIDTH
    }
}

/// The shape of a network, as the start of its file gives it.
#[derive(Clone, Copy)]
struct Header<'a> {
    format: u8,
    planes: usize,
    /// In format 1 all kinds of points share their weights.
    kinds: usize,
    trunk: usize,
    width: usize,
    hidden: usize,
    reaches: &'a [u8],
    /// In bytes.
    len: usize,
}

impl<'a> Header<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self, WeightsError> {
        let is_packed = bytes.starts_with(b"\x1f\x8b") || bytes.starts_with(b"PK\x03\x04");
        let (format, tiles, blocks, rest) = match bytes.strip_prefix(MAGIC) {
            None if bytes.is_empty() => return Err(WeightsError::Empty),
            None if MAGIC.starts_with(bytes) => return Err(WeightsError::NoHeader),
            None if is_packed => return Err(WeightsError::Compressed),
            None => return Err(WeightsError::Foreign),
            Some(_) if bytes.len() > MOST_BYTES => return Err(WeightsError::TooLarge),
            Some(&[1, blocks, ref rest @ ..]) => (1, [2, 1, 1], blocks, rest),
            Some(&[FORMAT, trunk, width, hidden, blocks, ref rest @ ..]) => {
                (FORMAT, [trunk, width, hidden], blocks, rest)
            }
            Some([] | [1 | FORMAT, ..]) => return Err(WeightsError::NoHeader),
            Some(&[format, ..]) => return Err(WeightsError::Format(format)),
        };
        if let Some(&tiles) = tiles.iter().find(|tiles| !(1..=MOST_TILES).contains(tiles)) {
            return Err(WeightsError::Width(usize::from(tiles) * WIDTH));
        }
        let (reaches, rest) = rest.split_at_checked(blocks.into()).ok_or(WeightsError::NoHeader)?;
        let [trunk, width, hidden] = tiles.map(usize::from);
        let (planes, kinds) = if format == 1 { (FIRST_PLANES, 1) } else { (PLANES, KINDS) };
        Ok(Self { format, planes, kinds, trunk, width, hidden, reaches, len: bytes.len() - rest.len() })
    }

    /// The number of tiles that follow it.
    fn tiles(&self) -> usize {
        let Self { planes, kinds, trunk, width, hidden, .. } = *self;
        let layer = |inputs: usize, outputs: usize| (inputs * WIDTH + 1) * outputs;
        let block = layer(trunk, width) + layer(SOURCES * width, hidden) + layer(hidden, trunk);
        planes * trunk + kinds * (self.reaches.len() * block + layer(trunk, hidden)) + layer(hidden, hidden + 2)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a network of {} blocks with the checksum {:08x}", self.blocks.len(), self.checksum)
    }
}
