//! The commands that need no window, run as a script would run them.

use std::{
    fs,
    io::Read,
    process::{Command, Stdio},
};

use ironwake_host::{BATTLE_FORMAT, Game};
use ironwake_rules::{Order, Player};
use serde_json::{Value, json};
use tempfile::TempDir;

const DRILL: &str = r#"[ship]
name = "Tub"
kind = "ship"
failures = { factor = 20, dcn = 8 }

[[round]]
hits = [{ damage = 45 }]
rolls = { failure_type = [3] }
expect = { damage = 45 }
"#;

/// An empty folder to run in, with a user folder inside it.
struct Desk(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text.as_bytes()));
        desk
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        ironwake_content::Home::at(self.0.path()).write(&self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ironwake"));
        command.args(arguments.split(' ')).current_dir(self.0.path()).env("IRONWAKE_HOME", "home");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    /// What a command that has to succeed quietly prints.
    fn out(&self, arguments: &str) -> String {
        let Ran { status, out, err } = self.run(arguments);
        assert_eq!((status, err.as_str()), (0, ""), "{arguments}");
        out
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.out(arguments)).unwrap()
    }

    fn fails(&self, arguments: &str, status: i32, saying: &str) {
        let ran = self.run(arguments);
        assert!(ran.status == status && ran.err.contains(saying), "{arguments}: {}", ran.err);
    }
}

#[test]
fn list_has_the_yardsticks_and_the_users_own_and_skips_a_bad_file() {
    let desk = Desk::with(&[
        ("home/classes/mine.toml", "base = 'vigilant'"),
        ("home/classes/broken.toml", "kind = "),
    ]);
    let ran = desk.run("list --json");
    assert!(ran.status == 0 && ran.err.contains("broken.toml:1"), "{}", ran.err);
    let list: Value = serde_json::from_str(&ran.out).unwrap();
    let find = |part: &str, id| list[part].as_array().unwrap().iter().find(|it| it["id"] == id);
    let mine = find("classes", "mine").unwrap();
    assert_eq!([&mine["kind"], &mine["model"]], ["ship", "failures"]);
    let yardsticks = ["duel", "line-of-battle", "armada", "high-orbit"];
    let maps = yardsticks.map(|id| &find("scenarios", id).unwrap()["map"]);
    assert_eq!(maps, ["sea", "sea", "sea", "orbit"]);
}

#[test]
fn what_show_prints_passes_check_and_plays_the_same() {
    let desk = Desk::with(&[]);
    desk.write("a.toml", desk.out("show vigilant").as_bytes());
    desk.write("b.toml", desk.out("show duel").as_bytes());
    desk.write("c.toml", desk.out("show long-burn").as_bytes());
    assert_eq!(
        desk.out("check a.toml b.toml c.toml"),
        "a.toml: a valid class\nb.toml: a valid scenario\nc.toml: a valid campaign\n"
    );
    assert_eq!(
        desk.json("campaign c.toml --runs 3 --json"),
        desk.json("campaign long-burn --runs 3 --json")
    );
    assert_eq!(desk.out("sim b.toml --runs 5 --json"), desk.out("sim duel --runs 5 --json"));
}

#[test]
fn a_damage_system_is_shown_checked_and_listed() {
    let desk = Desk::with(&[("home/classes/raft.toml", "base = 'picket'\n[mine]\nhull = 9")]);
    let text = desk.run("show banded-hits").out;
    desk.write("home/systems/mine.toml", text.as_bytes());
    assert!(desk.out("check home/systems/mine.toml").ends_with("a valid damage system\n"));
    let list = desk.json("list --json");
    let find = |part: &str, id| list[part].as_array().unwrap().iter().find(|it| it["id"] == id);
    assert_eq!(find("classes", "raft").unwrap()["model"], "mine");
    assert_eq!(find("systems", "mine").unwrap()["built_in"], false);

    desk.write("overlap.toml", text.replace("13-16", "12-16").as_bytes());
    let line = 1 + text.lines().position(|line| line.starts_with("13-16")).unwrap();
    desk.fails(
        "check overlap.toml",
        2,
        &format!("overlap.toml:{line}: in `hits`, two rows have 12"),
    );
}

#[test]
fn check_reports_every_problem_of_every_file() {
    let desk = Desk::with(&[
        ("class.toml", "base = 'vigilant'\nsped = 1\nmnv = -1"),
        ("good.toml", DRILL),
        ("spare.toml", &DRILL.replace("[3]", "[3, 3, 3]")),
    ]);
    desk.write("latin.toml", b"\nname = '\xe9'");
    let ran = desk.run("check class.toml absent.toml good.toml spare.toml latin.toml");
    assert_eq!((ran.status, ran.out.as_str()), (2, "good.toml: a valid drill\n"));
    for place in ["class.toml:2", "class.toml:3", "absent.toml: ", "spare.toml:8", "latin.toml:2"] {
        assert!(ran.err.contains(place), "{place}: {}", ran.err);
    }
}

#[test]
fn a_drill_prints_a_line_of_json_for_each_run_or_a_report_with_every_roll() {
    let desk = Desk::with(&[("d.toml", DRILL)]);
    let lines = desk.out("drill d.toml --runs 50 --seed 7 --json");
    let runs: Vec<Value> = lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!((runs.len(), &runs[0]["after"]), (50, &json!({})));
    assert_eq!(runs[0], desk.json("drill d.toml --seed 7 --json"));
    assert_ne!(lines, desk.out("drill d.toml --runs 50 --seed 8 --json"));
    assert_eq!(desk.out("drill d.toml").matches("d20").count(), 2);
    assert!(desk.out("drill d.toml --runs 50").contains("50 runs"));
}

#[test]
fn a_failed_expect_is_status_1_and_is_counted() {
    let desk = Desk::with(&[(
        "d.toml",
        &DRILL.replace("expect = { damage = 45", "expect = { damage = 4"),
    )]);
    desk.fails("drill d.toml", 1, "d.toml:9: round 1: expected `damage` to be 4, but it is 45");
    desk.fails("drill d.toml --runs 9 --json", 1, "failed in 9 of 9 runs");
}

#[test]
fn bad_input_is_status_2_with_its_cause() {
    let desk = Desk::with(&[
        ("d.toml", DRILL),
        ("face.toml", &DRILL.replace("[3]", "[21]")),
        ("key.toml", &DRILL.replace("expect = { damage", "expect = { hp")),
        ("quoted.toml", &DRILL.replace("20", "\"20\"")),
        ("cut.ironwake", "{\"format\":\"Ironw"),
    ]);
    let cases = [
        (
            "drill face.toml --runs 3",
            "face.toml:8: round 1: the `failure_type` roll here is a d20, which has no 21",
        ),
        ("drill key.toml", "key.toml:9: unknown key `hp`"),
        ("drill quoted.toml", "without quotes, not \"20\""),
        ("drill d.toml --runs 0", "--runs"),
        ("drill .", "cannot read it"),
        ("sim d.toml", "d.toml: this is a drill, not a scenario"),
        ("sim dual", "did you mean `duel`?"),
        ("sim duel --sides human,ensign", "AI against AI"),
        ("sim duel --sides ensign", "name two of"),
        ("sim duel --runs 1 --record d.toml", "not overwritten"),
        ("show vigilent", "did you mean `vigilant`?"),
        ("play nowhere.toml", "nowhere.toml: cannot read it"),
        ("play cut.ironwake", "cut short"),
        ("replay cut.ironwake --verify", "cut short"),
        ("check", "FILE"),
        ("sail", "unrecognized subcommand"),
    ];
    cases.iter().for_each(|(arguments, saying)| desk.fails(arguments, 2, saying));
}

#[test]
fn sim_gives_the_same_json_on_any_number_of_threads() {
    let desk = Desk::with(&[]);
    let on = |threads| {
        desk.json(&format!("sim line-of-battle --runs 40 --seed 5 --json --threads {threads}"))
    };
    let summary = on(1);
    assert_eq!(summary, on(2));
    let count = |pointer| summary.pointer(pointer).unwrap().as_u64().unwrap();
    assert_eq!(count("/wins/0") + count("/wins/1") + count("/draws"), 40);
    assert_eq!([count("/runs"), count("/seed")], [40, 5]);
    assert!(count("/median_rounds") > 0 && count("/round_limit_reached") <= 40);
    assert!(summary["checksum"].is_string());
}

#[test]
fn a_recorded_battle_verifies_and_another_seeds_does_not() {
    let desk = Desk::with(&[]);
    desk.out("sim high-orbit --runs 1 --record out/battle");
    assert!(desk.out("replay out/battle --verify").contains("verified"));
    assert_eq!(desk.out("check out/battle"), "out/battle: a valid save\n");
    assert!(desk.out("replay out/battle --report").contains("\n## Round 2\n"));

    let bytes = desk.read("out/battle");
    let mut body: Value = BATTLE_FORMAT.open(&bytes).unwrap().parse().unwrap();
    body["seed"] = json!(0);
    desk.write("other", &BATTLE_FORMAT.seal(&Game::from_bytes(&bytes).unwrap().summary(), &body));
    desk.fails("replay other --verify", 1, "round 1 is the first that differs");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let desk = Desk::with(&[("d.toml", DRILL)]);
    let mut command = desk.command("drill d.toml --json --runs 1000000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    let steering = r#""\u001b[2J\u009b\r\u202e""#;
    let desk = Desk::with(&[
        ("d.toml", &DRILL.replace("\"Tub\"", steering)),
        ("bad.toml", &format!("{steering} = 1 # \u{9b}")),
        ("home/classes/mine.toml", &format!("base = 'vigilant'\nrole = {steering}")),
    ]);
    for arguments in
        ["drill d.toml", "check bad.toml", "list", "show mine", "show \u{1b}", "\u{1b}"]
    {
        let Ran { out, err, .. } = desk.run(arguments);
        let all = out + &err;
        assert!(
            !all.is_empty() && !all.contains(['\u{1b}', '\u{9b}', '\r', '\u{202e}']),
            "{all:?}"
        );
    }
}

#[test]
fn every_command_has_help() {
    let desk = Desk::with(&[]);
    for command in
        ["play", "list", "show", "check", "drill", "sim", "replay", "sweep", "sheet", "campaign"]
    {
        assert!(
            desk.out(&format!("{command} --help")).contains(&format!("Usage: ironwake {command}"))
        );
    }
}

#[test]
fn a_sweep_gives_the_same_points_as_json_and_as_csv() {
    let desk = Desk::with(&[("odd.toml", "base = 'vigilant'\nname = '=1+1'")]);
    let sweep = "sweep odd.toml factor --against vigilant --from 5 --to 85 --step 80 --runs 40";
    let json = desk.json(&format!("{sweep} --json"));
    let wins = [0, 1].map(|point| json["points"][point]["wins"].as_u64().unwrap());
    assert!(wins[0] < 10 && wins[1] > 30, "{json}");
    let csv = desk.out(&format!("{sweep} --csv"));
    let row = format!("'=1+1,Vigilant,failures.factor,85,{},", wins[1]);
    assert!(csv.lines().nth(2).unwrap().starts_with(&row), "{csv}");
}

#[test]
fn a_name_stays_text_on_a_record_sheet() {
    let desk = Desk::with(&[("odd.toml", "base = 'vigilant'\nname = '<b>&\"=1+1'")]);
    let sheet = desk.out("sheet odd.toml");
    assert!(sheet.contains("&lt;b&gt;&amp;") && !sheet.contains("<b>"), "{sheet}");
}

#[test]
fn a_scenario_is_printed_as_a_pdf_that_replaces_only_a_sheet() {
    let desk = Desk::with(&[("theirs.pdf", "%PDF-1.7\n1 0 obj\n<< >>\nendobj\nstartxref\n")]);
    desk.write("mine.toml", desk.out("show duel").as_bytes());
    desk.out("sheet vigilant --output a.pdf");
    desk.out("sheet duel --output a.pdf");
    desk.out("sheet mine.toml --output b.PDF --paper a4");
    assert!(desk.read("a.pdf").starts_with(b"%PDF-") && desk.read("a.pdf") == desk.read("b.PDF"));
    desk.out("sheet duel --output a.pdf --paper letter");
    assert!(String::from_utf8_lossy(&desk.read("a.pdf")).contains("/MediaBox [0 0 612 792]"));

    desk.write("noted.pdf", &[desk.read("a.pdf"), b"\nstartxref\n0\n%%EOF".into()].concat());
    for name in ["theirs.pdf", "noted.pdf"] {
        let before = desk.read(name);
        desk.fails(&format!("sheet duel --output {name}"), 2, "not overwritten");
        assert!(desk.read(name) == before, "{name}");
    }
    desk.fails("sheet duel", 2, "--output FILE.pdf");
    desk.fails("sheet duel --output a.pdf --paper a3", 2, "`a4` or `letter`");
}

#[test]
fn an_output_replaces_only_its_own_kind() {
    let desk = Desk::with(&[
        ("class.toml", "base = 'vigilant'"),
        ("drawing.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>"),
        ("a.voyage", include_str!("../crates/campaign/tests/fixtures/campaign-v1.voyage")),
        ("empty", ""),
    ]);
    let setup = ironwake_content::Library::builtin().scenario("duel").unwrap().setup.clone();
    desk.write("watched", &Game::new(setup.clone(), 1, [Player::Ensign; 2]).to_bytes());
    let mut game = Game::new(setup, 1, [Player::Human; 2]);
    desk.write("unfinished", &game.to_bytes());
    game.submit(game.battle().turn().to_act.unwrap(), Order::Concede).unwrap();
    desk.write("played", &game.to_bytes());

    let (sheet, record) = ("sheet class.toml --output", "sim duel --runs 1 --record");
    desk.out(&format!("{sheet} empty"));
    for _ in 0..2 {
        desk.out(&format!("{sheet} sheet"));
        desk.out(&format!("{record} record"));
    }
    let refuses = |command, name, cause| {
        let before = desk.read(name);
        desk.fails(&format!("{command} {name}"), 2, cause);
        assert!(desk.read(name) == before, "{command} {name}");
    };
    for (command, other) in [(sheet, "record"), (record, "sheet")] {
        for name in
            ["class.toml", "drawing.svg", "a.voyage", "watched", "unfinished", "played", other]
        {
            refuses(command, name, "not overwritten");
        }
    }
    for (command, own) in [(sheet, "sheet"), (record, "record")] {
        let path = desk.0.path().join(own);
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
        refuses(command, own, "read-only");
    }
}

#[test]
fn an_output_clears_up_what_a_kill_left_in_its_folder() {
    let desk = Desk::with(&[("out/.ironwake-killed.partial", "half")]);
    desk.out("sheet vigilant --output out/a.svg");
    assert_eq!(fs::read_dir(desk.0.path().join("out")).unwrap().count(), 1);
}

#[test]
fn what_windows_powershell_redirects_into_a_file_is_read() {
    let desk = Desk::with(&[]);
    let redirect = |name, text: &str| {
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        desk.write(name, &text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    };
    redirect("a", &desk.out("show vigilant"));
    redirect("b", &desk.out("show duel"));
    redirect("c", DRILL);
    redirect("d", &desk.out("show long-burn"));
    redirect("e", include_str!("../crates/host/tests/fixtures/save-v1.ironwake"));
    let checked = desk.out("check a b c d e");
    let kinds: Vec<_> = checked.lines().filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(kinds, ["class", "scenario", "drill", "campaign", "save"]);
}

/// A file with `start` put before each name in it.
fn renamed(text: &str, start: &str) -> String {
    let mut text = text.to_owned();
    for key in ["name", "role", "port", "ship", "aboard"] {
        text = text.replace(&format!("{key} = \""), &format!("{key} = \"{start}"));
    }
    text
}

#[test]
fn no_name_forges_a_line_or_passes_raw_through_json() {
    let (desk, odd) = (Desk::with(&[]), r"a\nForged\u2028Forged\u0085\u007f\u200f\u202e\u2066");
    desk.write("home/classes/c.toml", renamed(&desk.out("show vigilant"), odd).as_bytes());
    desk.write("home/scenarios/s.toml", renamed(&desk.out("show duel"), odd).as_bytes());
    desk.write("home/campaigns/v.toml", renamed(&desk.out("show long-burn"), odd).as_bytes());
    desk.write("d.toml", renamed(DRILL, odd).as_bytes());
    desk.write("bad.toml", format!("base = \"{odd}\"\n\"{odd}\" = 1").as_bytes());
    let sweep = "sweep c speed --against c --from 1 --to 1 --runs 2";
    let with_json =
        ["list", "sim s --runs 2", "campaign", "campaign v", "campaign v --runs 2", sweep];
    let others = ["drill d.toml", "drill d.toml --runs 2", "check bad.toml", "show a\nForged"];
    let others = others.into_iter().map(String::from).chain([format!("{sweep} --csv")]);
    let commands = with_json.into_iter().flat_map(|it| [it.into(), format!("{it} --json")]);
    for command in commands.chain(others) {
        let Ran { out, err, .. } = desk.run(&command);
        let all = out + &err;
        assert!(all.contains("Forged") && !all.contains("skipped"), "{command}: {all}");
        assert!(!all.contains("\nForged"), "{command}: {all}");
        let raw = ['\u{2028}', '\u{85}', '\u{7f}', '\u{200f}', '\u{202e}', '\u{2066}'];
        assert!(!all.contains(raw), "{command}: {all:?}");
    }
    desk.write("home/classes/again.toml", desk.out("show c").as_bytes());
    let classes = desk.json("list --json")["classes"].take();
    let [.., again, first] = &classes.as_array().unwrap()[..] else { panic!("{classes}") };
    assert_eq!((&again["id"], &again["name"]), (&json!("again"), &first["name"]));
    let name = desk.json("sim s --runs 1 --json --record r")["scenario"].take();
    assert!(name.as_str().unwrap().starts_with("a\nForged\u{2028}Forged\u{85}"));
    assert!(!String::from_utf8(desk.read("r")).unwrap().contains('\u{202e}'));
}

#[test]
fn names_that_look_like_addresses_are_no_links_in_a_report() {
    let desk = Desk::with(&[("s.toml", include_str!("fixtures/names-as-text.toml"))]);
    assert!(!desk.out("sim s.toml --runs 1 --record r").contains("\nBlue wins"));
    let report = desk.out("replay r --report");
    let outside_code: String = report.split('`').step_by(2).collect();
    assert!(report.contains("`www.example.com`") && report.contains("`a@example.com`"));
    assert!(!outside_code.contains("example") && !report.contains("\nForged"), "{report}");
}

#[test]
fn a_battle_too_long_to_record_is_given_up_and_still_has_its_results() {
    let desk = Desk::with(&[("s.toml", include_str!("fixtures/long-30-1000.toml"))]);
    let ran = desk.run("sim s.toml --runs 1 --json --record r");
    assert!(ran.status == 2 && ran.err.contains("limit of 400000 events in round"), "{}", ran.err);
    assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap()["median_rounds"], 1000);
    assert!(!desk.0.path().join("r").exists());
}
