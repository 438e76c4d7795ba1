use super::file::MAX_PAYLOAD_BYTES;
use super::*;
use std::fs;
use std::path::Path;

fn header(slot: Slot, world: u64, order: u64) -> Header {
    let (scenario, branch, from_command_line) = ("test".into(), 0, false);
    Header {
        slot,
        world,
        branch,
        starts_branch: false,
        from_command_line,
        scenario,
        played_ticks: 0,
        owed_ticks: 0,
        saved_at: order,
        order,
        packs: Vec::new(),
    }
}

fn packed(text: &str) -> Packed {
    Packed::new(1, text.as_bytes()).unwrap()
}

fn named(name: &str) -> Slot {
    Slot::Named(name.into())
}

fn fresh() -> (tempfile::TempDir, SaveFolder) {
    let data = tempfile::tempdir().unwrap();
    let folder = SaveFolder::new(Some(data.path()), 1);
    (data, folder)
}

/// As a game that has loaded the world's newest save.
fn continuing(folder: &SaveFolder, world: u64) -> Lineage {
    let saves = folder.list();
    let newest = saves.iter().filter_map(|entry| entry.header.as_ref().ok()).find(|header| header.world == world);
    newest.map_or(Lineage::new(world), |header| Lineage::of(header, &saves))
}

fn write_as(lineage: &mut Lineage, folder: &SaveFolder, slot: Slot, text: &str) {
    folder.write(header(slot, lineage.world, 0), &packed(text), lineage).unwrap();
}

fn write(folder: &SaveFolder, slot: Slot, world: u64, text: &str) {
    write_as(&mut continuing(folder, world), folder, slot, text);
}

fn text_in(path: &Path) -> String {
    String::from_utf8(Packed::read(fs::File::open(path).unwrap(), 1).unwrap().1.unpack().unwrap()).unwrap()
}

fn texts(folder: &SaveFolder) -> Vec<String> {
    folder.list().iter().map(|entry| text_in(&entry.path)).collect()
}

fn damage(path: &Path) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(path, &bytes).unwrap();
    bytes
}

#[test]
fn every_flipped_bit_and_every_cut_is_damage() {
    let whole = packed("a small world").under(&header(Slot::Quick, 1, 2)).unwrap();
    assert_eq!(Packed::read(&whole[..], 1).unwrap().0, header(Slot::Quick, 1, 2));
    let is_damage = |bytes: &[u8]| Packed::read(bytes, 1).is_err_and(|why| why.is_damage());
    assert!((0..whole.len()).all(|length| is_damage(&whole[..length])));
    for bit in 0..whole.len() * 8 {
        let mut flipped = whole.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(is_damage(&flipped), "bit {bit}");
    }
}

#[test]
fn an_absurd_size_is_refused_and_a_false_one_is_not_unpacked() {
    let claiming = |bytes| {
        let mut packed = packed(&"0".repeat(100_000));
        packed.unpacked_bytes = bytes;
        Packed::read(&packed.under(&header(Slot::Quick, 1, 1)).unwrap()[..], 1).map(|(_, packed)| packed)
    };
    for bytes in [MAX_PAYLOAD_BYTES + 1, u64::MAX] {
        assert!(claiming(bytes).is_err_and(|why| why.to_string().contains("512 MiB")));
    }
    assert!(claiming(10).unwrap().unpack().is_err() && claiming(100_000).unwrap().unpack().is_ok());
}

#[test]
fn a_newer_save_names_its_version_and_is_never_written_over() {
    let (_data, folder) = fresh();
    for slot in [named("a"), Slot::Auto] {
        folder.write(header(slot, 1, 0), &Packed::new(7, b"newer").unwrap(), &mut Lineage::new(1)).unwrap();
    }
    let newer: Vec<_> = folder.list().into_iter().map(|it| (fs::read(&it.path).unwrap(), it)).collect();
    let refusal = folder.write(header(named("a"), 1, 0), &packed("old"), &mut Lineage::new(1)).unwrap_err();
    assert!(format!("{refusal:#}").contains("version 7"));
    (0..5).for_each(|_| write(&folder, Slot::Auto, 1, "old"));
    for (bytes, entry) in newer {
        assert!(entry.header.is_err_and(|why| !why.is_damage()) && fs::read(entry.path).unwrap() == bytes);
    }
}

#[test]
fn any_name_stays_text_in_a_file_of_its_own_in_the_folder() {
    let (data, folder) = fresh();
    let long = ["é".repeat(3000) + "1", "é".repeat(3000) + "2"];
    let names = ["../x", "/x", "CON", "con", "a:b", "a\\b", "ab", "AB", ".", "", "a\0\n", "塔 ", &long[0], &long[1]];
    names.iter().for_each(|name| write(&folder, named(name), 1, name));
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 1);
    assert_eq!(folder.list().len(), names.len());
    for (entry, name) in folder.list().iter().rev().zip(names) {
        assert!(entry.header.as_ref().unwrap().slot == named(name) && text_in(&entry.path) == name);
        let file = entry.path.file_name().unwrap().to_str().unwrap();
        assert!(file.len() < 60 && file.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.')));
    }
}

#[test]
fn autosaves_rotate_within_their_world_even_as_the_clock_goes_back() {
    let (_data, folder) = fresh();
    write(&folder, Slot::Auto, 1, "other");
    let mut lineage = Lineage::new(2);
    for nth in 1..=7 {
        folder.write(header(Slot::Auto, 2, 1000 - nth * 100), &packed(&nth.to_string()), &mut lineage).unwrap();
    }
    assert_eq!(texts(&folder), ["7", "6", "5", "other"]);
}

#[test]
fn a_damaged_file_never_becomes_the_backup() {
    let (_data, folder) = fresh();
    ["first", "second"].iter().for_each(|text| write(&folder, named("a"), 1, text));
    let path = folder.path_of("a").unwrap();
    let damaged = damage(&path);
    write(&folder, named("a"), 1, "third");
    assert_eq!([text_in(&path), text_in(&backup_of(&path))], ["third", "first"]);
    assert_eq!(fs::read(path.with_extension("save.damaged-1")).unwrap(), damaged);
}

#[test]
fn with_no_backup_the_newest_good_save_of_the_same_world_stands_in() {
    let (_data, folder) = fresh();
    ["good", "bad", "worst"].iter().for_each(|text| write(&folder, Slot::Auto, 1, text));
    let entries = folder.list();
    write(&folder, Slot::Auto, 2, "other");
    damage(&entries[1].path);
    fs::write(&entries[0].path, "").unwrap();
    let worst = folder.list().into_iter().find(|it| it.header.is_err()).unwrap();
    folder.set_aside(&worst).unwrap();
    assert_eq!(text_in(&folder.replacement_for(&worst).unwrap().path), "good");
}

#[test]
fn two_games_on_one_folder_leave_only_whole_saves() {
    let (_data, folder) = fresh();
    std::thread::scope(|scope| {
        for text in ["a", "b"].map(|it| it.repeat(5000)) {
            let folder = &folder;
            scope.spawn(move || {
                let mut lineage = Lineage::new(text.as_bytes()[0].into());
                for slot in [named("shared"), Slot::Auto].into_iter().cycle().take(20) {
                    write_as(&mut lineage, folder, slot, &text);
                    assert!(texts(folder).iter().all(|text| text.len() == 5000));
                }
            });
        }
    });
    assert_eq!(folder.list().len(), 7);
}

#[test]
fn two_games_that_play_one_world_each_keep_their_own_saves() {
    let (_data, folder) = fresh();
    write(&folder, Slot::Leaving, 1, "start");
    let mut games = [("a", continuing(&folder, 1)), ("b", continuing(&folder, 1))];
    for slot in [Slot::Auto, Slot::Auto, Slot::Auto, Slot::Auto, Slot::Leaving] {
        games.iter_mut().for_each(|(text, lineage)| write_as(lineage, &folder, slot.clone(), text));
    }
    assert_eq!(texts(&folder).concat(), "babababa");
}

#[test]
fn a_file_from_elsewhere_and_a_save_that_was_played_for_less_time_start_a_branch() {
    let (_data, folder) = fresh();
    let mut lineage = Lineage::new(1);
    let later = Header { played_ticks: 900, ..header(Slot::Auto, 1, 0) };
    folder.write(later, &packed("played for longer"), &mut lineage).unwrap();
    write_as(&mut lineage, &folder, Slot::Leaving, "written last");
    let copied = Header { played_ticks: 999, ..header(named("copy"), 1, u64::MAX) };
    for (mut lineage, branch) in [(continuing(&folder, 1), 1), (Lineage::of(&copied, &folder.list()), 2)] {
        (0..4).for_each(|_| write_as(&mut lineage, &folder, Slot::Auto, "new"));
        assert_eq!(lineage.branch, branch);
    }
    assert_eq!(texts(&folder)[6..], ["written last", "played for longer"]);
}

#[test]
fn a_backup_that_cannot_be_written_does_not_cancel_the_save() {
    let (_data, folder) = fresh();
    write(&folder, named("a"), 1, "first");
    fs::create_dir(backup_of(&folder.path_of("a").unwrap())).unwrap();
    write(&folder, named("a"), 1, "second");
    assert_eq!(texts(&folder), ["second"]);
}

#[cfg(unix)]
#[test]
fn a_private_save_and_its_backup_stay_private() {
    use std::os::unix::fs::PermissionsExt;
    let (_data, folder) = fresh();
    ["first", "second"].iter().for_each(|text| write(&folder, named("a"), 1, text));
    let path = folder.path_of("a").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    write(&folder, named("a"), 1, "third");
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode(&path), mode(&backup_of(&path))], [0o600; 2]);
}

#[test]
fn what_a_killed_game_left_is_neither_listed_nor_kept() {
    let (data, folder) = fresh();
    write(&folder, Slot::Quick, 1, "whole");
    let partial = data.path().join("saves/.quick_1.save.Ab12Cd");
    fs::write(&partial, "half").unwrap();
    assert_eq!(texts(&folder), ["whole"]);
    write(&folder, Slot::Quick, 1, "again");
    assert!(!partial.exists());
}

#[test]
fn writes_run_in_order_and_do_not_hold_up_the_caller() {
    let (mut writer, (release, held), (log, logged)) =
        (Writer::default(), std::sync::mpsc::channel(), std::sync::mpsc::channel());
    let second_log = log.clone();
    writer.start("first", move || Ok(log.send(held.recv()?)?));
    writer.start("second", move || Ok(second_log.send(2)?));
    assert!(writer.take_finished().is_none());
    release.send(1).unwrap();
    assert_eq!(std::iter::from_fn(|| writer.wait()).map(|(label, _)| label).collect::<Vec<_>>(), ["first", "second"]);
    assert_eq!(logged.iter().collect::<Vec<_>>(), [1, 2]);
}
