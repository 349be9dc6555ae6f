//! Loading a teacher from damaged files.

use std::io::Write;

use anygo_train::teacher::Teacher;
use flate2::Compression;
use flate2::write::GzEncoder;

#[test]
fn a_damaged_file_is_refused_with_a_reason() {
    let packed = |text: &str| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap()
    };
    let start = "net 8 22 19 trunk 1 32 32 32 32 32 conv1 5 5 22 32 1 1\n";
    let cases = [
        (b"plain text, not packed".to_vec(), "not a whole gzip file"),
        (packed(start)[..20].to_vec(), "not a whole gzip file"),
        (packed(""), "ends too early"),
        (packed("net 14 22 19\n"), "the model version is 14"),
        (packed("net 8 22 19 trunk 99999999999 16\n"), "99999999999 where a count"),
        (packed(&start.replace("5 5", "3 3")), "layer conv1 is 3"),
        (packed(&format!("{start}0.5 0.25")), "binary weights is missing"),
        (packed(&format!("{start}@BIN@abcd")), "ends within a block"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("net.bin.gz");
    for (bytes, reason) in cases {
        std::fs::write(&path, bytes).unwrap();
        let message = format!("{:#}", Teacher::load(&path).err().unwrap());
        assert!(message.contains(reason) && message.contains("net.bin.gz"), "{message}");
    }
}
