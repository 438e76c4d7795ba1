//! Opens the real window under Xvfb, and drives it with real key and mouse events.

use crate::{game, report_in, run_in};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

/// Of the screen and of the window, in pixels.
pub const SIZE: [usize; 2] = [640, 360];

/// One window at a time: each has a software renderer to feed.
static TURN: Mutex<()> = Mutex::new(());

pub struct Desk {
    server: Child,
    game: Option<Child>,
    display: String,
    pub folder: tempfile::TempDir,
    /// Of the game's environment.
    pub variables: &'static [(&'static str, &'static str)],
    _turn: MutexGuard<'static, ()>,
}

impl Drop for Desk {
    fn drop(&mut self) {
        for child in self.game.iter_mut().chain([&mut self.server]) {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

fn play(arguments: &str) -> String {
    format!("play --size 640x360 --quality low --data-dir data --report - {arguments}")
}

impl Desk {
    pub fn open(arguments: &str) -> Desk {
        Desk::start(&play(arguments))
    }

    /// Runs any command that opens a window, in a fresh folder.
    pub fn start(command: &str) -> Desk {
        let mut desk = Desk::with(&[]);
        desk.launch(command);
        desk
    }

    /// With nothing running yet.
    pub fn with(variables: &'static [(&str, &str)]) -> Desk {
        let turn = TURN.lock().unwrap_or_else(|failed| failed.into_inner());
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "640x360x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped());
        let mut server = xvfb.spawn().expect("Xvfb is needed; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let (display, folder) = (format!(":{}", number.trim()), tempfile::tempdir().unwrap());
        Desk { server, game: None, display, folder, variables, _turn: turn }
    }

    /// Starts the game again, in the same folder.
    pub fn reopen(&mut self, arguments: &str) {
        // Or the last run's screen would be taken for this one's.
        let _ = std::fs::remove_file(self.folder.path().join("data/log.txt"));
        self.launch(&play(arguments));
    }

    /// For a game that ends by itself, perhaps before its window could be found.
    pub fn play_to_end(&mut self, arguments: &str) -> std::process::Output {
        self.spawn(&play(arguments));
        self.output()
    }

    pub fn launch(&mut self, command: &str) {
        self.spawn(command);
        self.send("search --sync --onlyvisible --name Ringbreaker windowfocus --sync mousemove 321 181");
    }

    fn spawn(&mut self, command: &str) {
        let mut play = game(command);
        play.env("DISPLAY", &self.display).env("XR_RUNTIME_JSON", "no-runtime.json").current_dir(self.folder.path());
        play.envs(self.variables.iter().copied());
        self.game = Some(play.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    }

    /// Another program on the same display.
    pub fn program(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn signal(&self, name: &str) {
        signal(self.game.as_ref().unwrap(), name);
    }

    pub fn send(&self, actions: &str) {
        let mut xdotool = Command::new("timeout");
        let sent =
            xdotool.args(["60", "xdotool"]).args(actions.split_whitespace()).env("DISPLAY", &self.display).status();
        assert!(sent.unwrap().success(), "xdotool {actions}");
    }

    /// Where the screen has a colour, row by row.
    pub fn find(&self, wanted: fn([u8; 3]) -> bool) -> Vec<[usize; 2]> {
        let ([width, height], dump) = (SIZE, self.program("xwd").args(["-root", "-silent"]).output().unwrap().stdout);
        let pixels = dump[dump.len() - width * height * 4..].chunks(4).enumerate();
        let found = pixels.filter(|(_, pixel)| wanted([pixel[2], pixel[1], pixel[0]]));
        found.map(|(nth, _)| [nth % width, nth / width]).collect()
    }

    pub fn count(&self, wanted: fn([u8; 3]) -> bool) -> usize {
        self.find(wanted).len()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("data/log.txt")).unwrap_or_default()
    }

    /// Waits on the picture rather than on the clock, so that a slow machine only takes longer.
    #[track_caller]
    pub fn wait_until(&self, what: &str, seen: impl Fn(&Desk) -> bool) {
        wait_until(what, || seen(self));
    }

    /// Waits until the log says that this screen was the last to be drawn, and there is text in the picture.
    #[track_caller]
    pub fn wait_for(&self, screen: &str) {
        let is_shown = |log: String| log.rsplit_once("showing ").is_some_and(|(_, last)| last.starts_with(screen));
        self.wait_until(screen, |desk| is_shown(desk.log()) && desk.count(white) > 100);
    }

    /// The report of a quick save, which is made after every key that was sent before it.
    pub fn look(&self) -> Value {
        let (before, copy) = (self.quick_save(), self.folder.path().join("look.save"));
        self.send("key F5");
        self.wait_until("a quick save", |desk| {
            let fresh = desk.quick_save().filter(|save| Some(save) != before.as_ref());
            fresh.is_some_and(|(_, bytes)| std::fs::write(&copy, bytes).is_ok())
        });
        run_in(self.folder.path(), "--load look.save --ticks 0")
    }

    fn quick_save(&self) -> Option<(PathBuf, Vec<u8>)> {
        let mut saves = std::fs::read_dir(self.folder.path().join("data/saves")).ok()?.flatten().map(|it| it.path());
        let is_quick = |path: &PathBuf| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with("quick"));
        let path = saves.find(|path| is_quick(path) && path.extension().is_some_and(|it| it == "save"))?;
        Some((path.clone(), std::fs::read(path).ok()?))
    }

    /// Quit is the last choice of the pause menu.
    pub fn quit(&mut self) -> Value {
        self.send("key Escape key Up key Return");
        self.report()
    }

    pub fn report(&mut self) -> Value {
        report_in(self.output())
    }

    /// Waits for the game to end.
    pub fn output(&mut self) -> std::process::Output {
        self.game.take().unwrap().wait_with_output().unwrap()
    }
}

#[track_caller]
pub fn wait_until(what: &str, seen: impl Fn() -> bool) {
    let happened = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        seen()
    });
    assert!(happened, "never saw {what}");
}

pub fn signal(child: &Child, name: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap().success());
}

fn white([r, g, b]: [u8; 3]) -> bool {
    r > 215 && g > 220 && b > 230
}
