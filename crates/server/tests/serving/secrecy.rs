//! Twin battles that differ only in secrets send the same bytes.

use std::sync::{Arc, Mutex};

use ironwake_ai::AiPlayer;
use ironwake_host::{Game, Request};
use ironwake_remote::{
    SeatLink, Secret, Socket, native,
    protocol::{FromServer, Wish, text_of},
};
use ironwake_rules::{Course, Finish, Order, Phase, Player, Ship, Side};

use crate::{
    bot::{Bot, scenario},
    playing::play_until_both_aim,
    rig::{Rig, bye},
};

type Transcript = Arc<Mutex<Vec<String>>>;

struct Tap(Box<dyn Socket>, Transcript);

impl Socket for Tap {
    fn send(&mut self, text: String) {
        self.0.send(text);
    }

    fn receive(&mut self) -> Option<Result<String, String>> {
        let message = self.0.receive()?;
        // Beats come by the clock.
        let told = message.clone().ok().filter(|text| *text != text_of(&FromServer::Beat));
        self.1.lock().unwrap().extend(told);
        Some(message)
    }
}

struct Twin {
    /// Blue, Orange and a watcher.
    bots: [Bot; 3],
    transcripts: [Transcript; 3],
    _rig: Rig,
}

impl Twin {
    fn new(id: &str, seed: u64) -> Self {
        let rig = Rig::with(|config| config.seed = Some(seed));
        let (links, transcripts) = (rig.invite(id), <[Transcript; 3]>::default());
        let bots = [0, 1, 2].map(|index| {
            let transcript = Arc::clone(&transcripts[index]);
            let tap = move |url: &str| Box::new(Tap(native::dial(url), transcript.clone())) as _;
            Bot::join(links.sides.get(index).unwrap_or(&links.watchers), tap)
        });
        Self { bots, transcripts, _rig: rig }
    }

    fn bytes(&mut self) -> [Vec<String>; 3] {
        self.bots.iter_mut().for_each(Bot::catch_up);
        self.transcripts.each_ref().map(|it| it.lock().unwrap().clone())
    }

    fn boats(&self) -> Vec<Ship> {
        self.bots[1].view().fleet(Side::Orange).cloned().collect()
    }
}

#[test]
fn hidden_positions_and_plots_change_no_byte() {
    let mut differing = 0;
    for seed in 0..4 {
        let mut twins = [(); 2].map(|()| Twin::new("wolf-pack", seed));
        loop {
            let [[blue, _, watcher], [twin_blue, _, twin_watcher]] =
                twins.each_mut().map(Twin::bytes);
            let boats = twins.each_ref().map(Twin::boats);
            if boats.iter().flatten().any(|boat| boat.activity.hidden_since.is_none()) {
                break;
            }
            assert!(blue == twin_blue && watcher == twin_watcher, "seed {seed}");
            differing += u32::from(boats[0] != boats[1]);
            for (twin, level) in twins.iter_mut().zip([Player::Ensign, Player::Random]) {
                let [blue, orange, _] = &mut twin.bots;
                if orange.decision(level).is_some() {
                    let mut plots = AiPlayer::new(level, seed).decide(orange.view());
                    plots.retain_mut(|order| {
                        let Order::Plot { course: Some(course), .. } = order else { return false };
                        course.finish = Finish::Stay;
                        true
                    });
                    if level == Player::Random {
                        // Nor may it show how many requests there were, or that one was refused.
                        plots.iter().for_each(|plot| orange.give(vec![plot.clone()]));
                        orange.ask(Request::Undo);
                        orange.ask(Request::Delegate { ships: vec![boats[1][3].id], on: true });
                    }
                    orange.give(plots);
                    orange.give(vec![Order::Commit]);
                } else {
                    // Blue lies still, so that it is long in finding them.
                    let mut orders = blue.decision(Player::Ensign).unwrap();
                    if let [Order::Move { course, .. }] = &mut orders[..] {
                        *course = Course::default();
                    }
                    blue.give(orders);
                }
            }
        }
    }
    assert!(differing > 10, "the boats were apart for only {differing} decisions");
}

#[test]
fn aims_change_no_byte_until_the_salvo() {
    for aimer in [0, 1] {
        let mut twins = [(); 2].map(|()| Twin::new("line-of-battle", 1));
        let mut aims = Vec::new();
        while aims.is_empty() {
            twins.iter_mut().for_each(|twin| _ = twin.bytes());
            let bots = &twins[0].bots;
            let decide = |index: usize| Some((index, bots[index].decision(Player::Ensign)?));
            let (index, orders) = decide(aimer).or_else(|| decide(1 - aimer)).unwrap();
            if index == aimer && bots[0].client.company().is_awaited == [true; 2] {
                aims.extend(orders.iter().filter(|it| matches!(it, Order::Aim { .. })).cloned());
            }
            if aims.is_empty() {
                twins.iter_mut().for_each(|twin| twin.bots[index].give(orders.clone()));
            }
        }
        twins[0].bots[aimer].give(aims);
        twins.iter_mut().for_each(|twin| twin.bots[aimer].give(vec![Order::Commit]));
        let [one, other] = twins.each_mut().map(Twin::bytes);
        assert!(one[1 - aimer] == other[1 - aimer] && one[2] == other[2]);
        assert!(one[aimer] != other[aimer], "the tap would have shown it");
    }
}

#[test]
fn the_seed_and_the_dice_change_no_byte_until_one_is_rolled() {
    let setup = Arc::new(scenario("line-of-battle"));
    let opening =
        |seed| Game::new(setup.clone(), seed, [Player::Human; 2]).record().entries.clone();
    let same_initiative = (2..).find(|&seed| opening(seed) == opening(1)).unwrap();
    let mut twins = [1, same_initiative].map(|seed| Twin::new("line-of-battle", seed));
    for moves in 0.. {
        assert!(twins[0].bytes() == twins[1].bytes());
        let bots = &twins[0].bots;
        let decide = |index: usize| Some((index, bots[index].decision(Player::Ensign)?));
        let (index, orders) = decide(0).or_else(|| decide(1)).unwrap();
        if moves == 5 {
            assert_eq!(bots[index].view().turn().phase, Phase::Move);
            break;
        }
        twins.iter_mut().for_each(|twin| twin.bots[index].give(orders.clone()));
    }
}

#[test]
fn no_replay_is_sent_in_mid_battle() {
    let rig = Rig::new();
    let links = rig.invite("duel");
    let mut players = rig.players(&links);
    play_until_both_aim(&mut players);
    let mut late = Bot::join(&links.watchers, native::dial);
    players.iter_mut().chain([&mut late]).for_each(|bot| {
        bot.catch_up();
        assert!(bot.replay.is_none());
    });
}

#[test]
fn a_wrong_secret_gets_what_it_would_from_an_empty_server() {
    let (rig, empty) = (Rig::new(), Rig::new());
    let SeatLink { secret: Secret(mut near), .. } = rig.invite("duel").sides[0];
    near[15] ^= 1;
    let hello = Wish::Join { secret: Secret(near), bout: None, heard: 0 }.hello();
    let mut socket = rig.say(&hello);
    let first = crate::bot::until(|| socket.receive()).unwrap();
    assert_eq!(first, text_of(&FromServer::Bye(bye(empty.say(&hello)))));
    assert!(crate::bot::until(|| socket.receive()).is_err());
}

#[test]
fn the_database_has_no_secret() {
    let mut rig = Rig::new();
    let links = rig.invite("duel");
    drop(rig.players(&links));
    rig.server = None;
    let file = std::fs::read(&rig.config.database).unwrap();
    let has = |part: &[u8]| file.windows(part.len()).any(|it| it == part);
    assert!(has(scenario("duel").name.as_bytes()));
    for SeatLink { secret, .. } in links.sides.iter().chain([&links.watchers]) {
        assert!(!has(&secret.0) && !has(String::from(*secret).as_bytes()));
    }
}
