//! So many battles at once on loopback, each giving an order a second.
//!
//! `cargo bench -p ironwake-server --bench load -- [--huge] [BATTLES...]`.
//! With `--huge`, the server also plays both sides of a battle of 200 ships a side meanwhile.
//! The server is a second process, so that its memory is its own. An order's wait is counted
//! from when it was due, not from when it was sent.

#[allow(dead_code)]
#[path = "../tests/serving/bot.rs"]
mod bot;

use std::{
    collections::VecDeque,
    env, fs,
    io::{BufRead, BufReader, Read, stdin},
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bot::{Bot, invite, scenario};
use ironwake_content::Home;
use ironwake_host::Request;
use ironwake_remote::{ServerAddress, native};
use ironwake_rules::{Chart, Hex, Map, Order, Player, Round, Setup, Side, Unit};
use ironwake_server::{Config, Server};

const SECOND: Duration = Duration::from_secs(1);
const MEASURED: Duration = Duration::from_secs(20);
/// Battles are played up to different points first, so that some are moving and some firing.
const MOST_HEAD_START: usize = 24;

struct Battle {
    players: [Bot; 2],
    /// The rest of a decision, which is sent an order at a time.
    orders: VecDeque<(usize, Order)>,
    due: Instant,
    is_waiting: bool,
}

impl Battle {
    fn begin(server: &ServerAddress, setup: &Setup) -> Self {
        let players = invite(server, setup).unwrap().sides.map(|it| Bot::join(&it, native::dial));
        Self { players, orders: VecDeque::new(), due: Instant::now(), is_waiting: false }
    }

    /// Returns whether nothing is waiting for the server.
    fn keep_up(&mut self) -> bool {
        self.players.iter_mut().for_each(Bot::keep_up);
        self.players.iter().all(Bot::is_answered)
    }

    fn decide(&mut self) {
        let decide = |index: usize| Some((index, self.players[index].decision(Player::Ensign)?));
        if let Some((index, mut orders)) = decide(0).or_else(|| decide(1)) {
            // The AI's delegate never concedes, so no battle ends early.
            if orders == [Order::Concede] {
                orders = self.players[index].decision(Player::Human).unwrap_or_default();
            }
            self.orders.extend(orders.into_iter().map(|order| (index, order)));
        }
    }

    fn give(&mut self) {
        if self.orders.is_empty() {
            self.decide();
        }
        if let Some((index, order)) = self.orders.pop_front() {
            self.players[index].client.ask(Request::Give(vec![order]));
            self.is_waiting = true;
        }
    }
}

fn main() {
    let words: Vec<_> = env::args().skip(1).collect();
    if let [flag, folder] = &words[..]
        && flag == "--serve"
    {
        return serve(folder);
    }
    let counts: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    _ = rlimit::increase_nofile_limit(u64::MAX);
    println!(
        "battles  orders/s  median ms  99% ms  worst ms  within 100 ms  server MB  server CPU"
    );
    for count in if counts.is_empty() { vec![500] } else { counts } {
        measure(count, words.iter().any(|word| word == "--huge"));
    }
}

/// Until its standard input closes. Everyone has one address here, so those limits are lifted.
fn serve(folder: &str) {
    let mut config = Config::new(&Home::at(folder));
    config.listen.set_port(0);
    let limits = &mut config.limits;
    (limits.connections, limits.connections_an_address) = (30_000, 30_000);
    (limits.new_battles_an_hour, limits.joins_a_minute) = (1_000_000, 1_000_000);
    let server = Server::start(config).unwrap();
    println!("{}", server.address());
    _ = stdin().read(&mut [0]);
    // Dropping the server would wait for the huge battle.
    std::process::exit(0);
}

fn measure(count: usize, with_huge: bool) {
    // Not the system's temporary folder, which may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg("--serve").arg(folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (server, setup) = (address.parse().unwrap(), scenario("line-of-battle"));

    let mut battles: Vec<_> = (0..count).map(|_| Battle::begin(&server, &setup)).collect();
    for step in 0..MOST_HEAD_START {
        let behind = &mut battles[..count * step / MOST_HEAD_START];
        behind.iter_mut().for_each(Battle::give);
        behind.iter_mut().for_each(|it| bot::until(|| it.keep_up().then_some(())));
    }
    let mut huge = with_huge.then(|| delegated_battle(&server));
    let (start, cpu_before, mut waits) = (Instant::now(), cpu_seconds(child.id()), Vec::new());
    for (battle, index) in battles.iter_mut().zip(0..) {
        (battle.due, battle.is_waiting) = (start + SECOND * index / count as u32, false);
    }
    while start.elapsed() < MEASURED {
        let now = Instant::now();
        for battle in battles.iter_mut().filter(|battle| battle.due <= now) {
            if !battle.keep_up() {
                continue;
            }
            if std::mem::take(&mut battle.is_waiting) {
                waits.push(battle.due.elapsed());
                battle.due += SECOND;
            } else {
                battle.give();
            }
        }
        sleep(Duration::from_micros(500));
    }
    let (given, cpu) = (waits.len(), cpu_seconds(child.id()) - cpu_before);
    waits.extend(battles.iter().filter(|it| it.is_waiting).map(|it| it.due.elapsed()));
    waits.sort();
    let at = |percent: usize| waits[(waits.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    let quick = waits.partition_point(|wait| wait.as_millis() < 100) as f64 / waits.len() as f64;
    println!(
        "{count:7}  {:8.0}  {:9.1}  {:6.1}  {:8.1}  {:12.2}%  {:9.0}  {:9.0}%",
        given as f64 / MEASURED.as_secs_f64(),
        at(50),
        at(99),
        at(100),
        100.0 * quick,
        peak_megabytes(child.id()),
        100.0 * cpu / MEASURED.as_secs_f64(),
    );
    if huge.as_mut().is_some_and(Battle::keep_up) {
        println!("         (the huge battle ended before the measurement did)");
    }
    child.wait().unwrap();
}

fn delegated_battle(server: &ServerAddress) -> Battle {
    let duel = scenario("duel");
    let chart = Chart { width: 151, height: 151, terrain: Vec::new(), ..duel.map.chart().clone() };
    let units = duel.units.iter().flat_map(|unit| {
        (0..200).map(move |index| {
            let (mut position, sign) =
                (unit.position, if unit.side == Side::Blue { -1 } else { 1 });
            position.hex = Hex::new(sign * (3 + index / 40), index % 40 - 20);
            Unit { name: format!("{} {index}", unit.name), position, ..unit.clone() }
        })
    });
    let (map, units) = (Map::new(chart).unwrap(), units.collect());
    let setup = Setup { map, units, round_limit: Round(100), ..duel.clone() };
    let mut battle = Battle::begin(server, &setup);
    for (bot, side) in battle.players.iter_mut().zip(Side::BOTH) {
        let ships = bot.view().fleet(side).map(|ship| ship.id).collect();
        bot.client.ask(Request::Delegate { ships, on: true });
    }
    battle
}

/// These two are NaN where there is no `/proc`.
fn peak_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kibibytes = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1);
    kibibytes.and_then(|it| it.parse().ok()).unwrap_or(f64::NAN) * 1024.0 / 1e6
}

fn cpu_seconds(process: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let ticks =
        |field| stat.split(' ').nth(field).and_then(|it| it.parse().ok()).unwrap_or(f64::NAN);
    (ticks(13) + ticks(14)) / 100.0
}
