//! Files that are not read, and bytes that are not text.

use super::*;

#[test]
fn bytes_that_are_not_utf8_are_an_error_at_their_line_unless_in_a_comment() {
    let utf16 = |units: &[u16]| {
        let all = "\u{feff}[\n\nPrefab(id: \"a\", name: \"".encode_utf16().chain(units.iter().copied());
        all.chain("\")]".encode_utf16()).flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
    };
    let cases = [
        (
            b"// \xe9\r\n[Prefab(id: \"a\", name: \"\xc3\xa9\"),\r\nPrefab(id: \"b\", name: \"Caf\xe9\")]".to_vec(),
            "3:27",
        ),
        (b"\xef\xbb\xbf[Prefab(id: \"a\", name: \"// \xe9\")]".to_vec(), "1:28"),
        (b"[\n\xa0Prefab(id: \"a\")]".to_vec(), "2:1"),
        (utf16(&[0xd800]), "3:24"),
    ];
    for (bytes, place) in cases {
        let shown = load_files(&[("a.ron", &bytes)]).unwrap_err();
        for part in [&format!("a.ron:{place}\n"), "save the file as UTF-8", "ringbreaker convert \"", "1 fault"] {
            assert!(shown.contains(part), "no {part:?} in {shown}");
        }
    }
    assert_eq!(prefab(&load_files(&[("a.ron", &utf16(&[0xfffd]))]).unwrap(), "a").name, "\u{fffd}");
}

#[test]
fn a_file_that_was_meant_to_be_read_is_warned_of_and_litter_is_not() {
    let pack = tempfile::tempdir().unwrap();
    let definitions = "// Mine\n[Prefab(id: \"x\")]";
    let unread = [
        ("Chunks/c.ron", "rename the folder `Chunks` to `chunks`"),
        ("b.ron", "move it under"),
        ("prefab/deep/d.RON", "move it under"),
        ("prefabs/a.ron.txt", "must end in `.ron`"),
        ("prefabs/more/towers", "must end in `.ron`"),
        ("towers.txt", "must end in `.ron`; move it under"),
    ];
    let litter = ["prefabs/ok.ron", "prefabs/ok.ron~", "prefabs/ok.ron.orig", "prefabs/ok.ron.BAK", "a.ron.1.unsaved"];
    let hidden = ["__MACOSX/prefabs/a.ron", ".git/a.ron", "prefabs/#a.ron#"];
    let files = unread.iter().map(|it| it.0).chain(litter).chain(hidden).map(|name| (name, definitions));
    for (name, text) in files.chain([("prefabs/notes.txt", "To do"), ("data/settings.ron", "(version: 1)")]) {
        let path = pack.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let warnings = unread_files(&[Pack::Folder(pack.path().into())]);
    assert_eq!(warnings.len(), unread.len(), "{warnings:#?}");
    for (warning, (name, advice)) in warnings.iter().zip(unread) {
        assert!(warning.path.replace('\\', "/").ends_with(name) && warning.message.contains(advice), "{warning:?}");
    }
}
