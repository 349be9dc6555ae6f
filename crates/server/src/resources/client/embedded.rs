//! Files that are part of the program, as a file system for `ServeDir`.

use std::borrow::Cow;
use std::future::{Ready, ready};
use std::io::{self, Cursor, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::pin::Pin;
use std::sync::LazyLock;
use std::task::{Context, Poll};
use std::time::SystemTime;

use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

/// The files have no date, so that builds are repeatable. This one is later than that of any earlier release's files.
static FIRST_SERVED: LazyLock<SystemTime> = LazyLock::new(SystemTime::now);

#[derive(Clone)]
pub struct Embedded(pub fn(&str) -> Option<Cow<'static, [u8]>>);

pub struct EmbeddedFile(Cursor<Cow<'static, [u8]>>);

pub struct FileSize(u64);

impl Embedded {
    fn find(&self, path: &Path) -> io::Result<EmbeddedFile> {
        let names =
            path.components().filter(|part| *part != Component::CurDir).map(|part| part.as_os_str().to_string_lossy());
        let bytes = (self.0)(&names.collect::<Vec<_>>().join("/")).ok_or(ErrorKind::NotFound)?;
        Ok(EmbeddedFile(Cursor::new(bytes)))
    }
}

impl EmbeddedFile {
    fn size(&self) -> FileSize {
        FileSize(self.0.get_ref().len() as u64)
    }
}

impl Backend for Embedded {
    type File = EmbeddedFile;
    type Metadata = FileSize;
    type OpenFuture = Ready<io::Result<EmbeddedFile>>;
    type MetadataFuture = Ready<io::Result<FileSize>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.find(&path))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.find(&path).map(|file| file.size()))
    }
}

impl File for EmbeddedFile {
    type Metadata = FileSize;
    type MetadataFuture<'a> = Ready<io::Result<FileSize>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.size()))
    }
}

impl Metadata for FileSize {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(*FIRST_SERVED)
    }

    fn len(&self) -> u64 {
        self.0
    }
}

impl AsyncRead for EmbeddedFile {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context<'_>, into: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(context, into)
    }
}

impl AsyncSeek for EmbeddedFile {
    fn start_seek(mut self: Pin<&mut Self>, position: io::SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.0).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.0).poll_complete(context)
    }
}
