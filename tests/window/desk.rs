//! The game's process, and the mouse and screen in front of it.

use std::{
    fs,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use ironwake_content::Home;
use ironwake_host::Game;
use ironwake_host::SavedGames;
use tempfile::TempDir;

pub(crate) type Point = (u32, u32);

const BRASS: [u8; 3] = [219, 178, 94];
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(180);

pub(crate) struct Desk {
    folder: TempDir,
    home: TempDir,
    game: Option<Child>,
}

impl Desk {
    pub(crate) fn new() -> Self {
        let desk =
            Self { folder: TempDir::new().unwrap(), home: TempDir::new().unwrap(), game: None };
        fs::copy(env!("CARGO_BIN_EXE_ironwake"), desk.folder.path().join("ironwake")).unwrap();
        // A camera that does not glide keeps each hex at a known place.
        desk.keep("settings.toml", "version = 1\nreduced_motion = true\nquality = \"low\"\n");
        desk
    }

    /// Puts a file in the user folder.
    pub(crate) fn keep(&self, name: &str, text: &str) {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.folder.path().join("ironwake"));
        command.current_dir(self.folder.path()).env("IRONWAKE_HOME", self.home.path());
        command.env("XDG_RUNTIME_DIR", self.home.path()).env("RUST_BACKTRACE", "1");
        command
    }

    pub(crate) fn open(&mut self, arguments: &[&str]) {
        self.game = Some(self.command().args(arguments).stderr(Stdio::piped()).spawn().unwrap());
        let focus = ["search", "--onlyvisible", "--name", "^Ironwake$", "windowfocus"];
        self.wait_for("a window", |_| {
            Command::new("xdotool").args(focus).status().unwrap().success().then_some(())
        });
    }

    /// What it says when it cannot start.
    pub(crate) fn refusal(&self, hobble: impl FnOnce(&mut Command) -> &mut Command) -> String {
        let output = hobble(&mut self.command()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), said.lines().count()), (Some(2), 2), "{said}");
        said
    }

    /// What the frame benchmark prints.
    pub(crate) fn time_frames(&self, arguments: &[&str]) -> String {
        let output =
            self.command().args(arguments).env("IRONWAKE_TIME_FRAMES", "1").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Returns what it wrote to standard error. It must still have been running.
    pub(crate) fn close(&mut self) -> String {
        let mut game = self.game.take().unwrap();
        let had_quit = game.try_wait().unwrap();
        game.kill().unwrap();
        let said = String::from_utf8(game.wait_with_output().unwrap().stderr).unwrap();
        assert_eq!(had_quit, None, "{said}");
        said
    }

    pub(crate) fn xdotool(&self, script: &str) {
        assert!(
            Command::new("xdotool").args(script.split(' ')).status().unwrap().success(),
            "{script}"
        );
    }

    pub(crate) fn click(&self, (x, y): Point) {
        self.xdotool(&format!("mousemove {x} {y} sleep 1 click 1 sleep 1"));
    }

    pub(crate) fn resize(&self, (width, height): Point) {
        self.xdotool(&format!("search --name ^Ironwake$ windowsize {width} {height} sleep 0.7"));
    }

    /// Brass marks the selected ship and the button to press next.
    pub(crate) fn wait_for_brass(&mut self, at: Point) {
        self.wait_for_pixel("brass", at, |pixel| {
            pixel.iter().zip(BRASS).all(|(seen, brass)| seen.abs_diff(brass) < 8)
        });
    }

    pub(crate) fn wait_for_pixel(&mut self, what: &str, (x, y): Point, is_it: fn([u8; 3]) -> bool) {
        let crop = format!("1x1+{x}+{y}");
        self.wait_for(&format!("{what} at {x}, {y}"), |_| {
            let grab = ["-silent", "-window", "root", "-crop", &crop, "-depth", "8", "rgb:-"];
            let pixel = Command::new("import").args(grab).output().unwrap().stdout;
            is_it(pixel.try_into().ok()?).then_some(())
        });
    }

    pub(crate) fn wait_for_autosave(&mut self, is_it: impl Fn(&Game) -> bool) -> Game {
        self.wait_for("the autosave", |desk| {
            let home = Home::at(desk.home.path());
            let stored = SavedGames(&home).stored_games().into_iter();
            stored.filter_map(|it| Game::load(&home, &it.path).ok()).find(&is_it)
        })
    }

    fn wait_for<T>(&mut self, what: &str, look: impl Fn(&Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = look(self) {
                return found;
            }
            if began.elapsed() > PATIENCE
                || self.game.as_mut().unwrap().try_wait().unwrap().is_some()
            {
                panic!("never saw {what}: {}", self.close());
            }
            sleep(Duration::from_millis(300));
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        if let Some(mut game) = self.game.take() {
            // The harness shows this only for a test that fails.
            if let Ok(output) = game.kill().and_then(|()| game.wait_with_output()) {
                eprintln!("{}", String::from_utf8_lossy(&output.stderr));
            }
        }
    }
}
