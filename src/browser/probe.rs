//! Tells the browser tests what is on screen and where, since they cannot read a canvas. It does
//! nothing until it is first asked, and knows no more of a battle than the screen does.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{self, Context, FullOutput, Pos2, Shape},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    battle::{
        session::{Playback, Session},
        world::MapCamera,
    },
    state::Screen,
};

static SEEN: Mutex<Option<Value>> = Mutex::new(None);

fn seen() -> MutexGuard<'static, Option<Value>> {
    SEEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// As JSON. Places are shares of the window's width and height.
#[wasm_bindgen(js_name = describeScreen)]
#[allow(unreachable_pub)]
pub fn describe_screen() -> String {
    seen().get_or_insert(Value::Null).to_string()
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, describe.run_if(|| seen().is_some()));
}

#[derive(Default)]
struct Texts(Vec<(String, Pos2)>);

impl egui::Plugin for Texts {
    fn debug_name(&self) -> &'static str {
        "texts"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.0.clear();
        for clipped in &output.shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            let shown = text.visual_bounding_rect().intersect(clipped.clip_rect);
            if shown.is_positive() {
                self.0.push((text.galley.text().into(), shown.center()));
            }
        }
    }
}

fn describe(
    mut context: Single<&mut EguiContext>,
    screen: Res<State<Screen>>,
    camera: Res<MapCamera>,
    session: Option<Res<Session>>,
    playback: Option<Res<Playback>>,
) {
    let ctx = context.get_mut();
    let window = ctx.viewport_rect();
    let place = |at: Pos2| [at.x / window.width(), at.y / window.height()];
    let texts = ctx.plugin_or_default::<Texts>().lock().0.clone();
    let texts: Vec<_> = texts.iter().map(|(text, at)| (text, place(*at))).collect();
    let battle = session.zip(playback).map(|(session, playback)| {
        let (view, turn) = (playback.view(), playback.view().turn());
        let ships = view.ships().iter().filter(|ship| ship.is_in_play()).map(|ship| {
            let ahead = |hexes: i32| ship.position.hex + ship.position.facing.ahead() * hexes;
            let course: Vec<_> = (0..4).map(|it| place(camera.project_hex(ahead(it)))).collect();
            let hex = [ship.position.hex.x, ship.position.hex.y];
            json!({ "side": format!("{:?}", ship.side), "hex": hex, "course": course })
        });
        json!({
            "round": turn.round.0,
            "phase": format!("{:?}", turn.phase),
            "awaitsOrders": session.commander(&playback).is_some(),
            "isOver": turn.verdict.is_some(),
            "zoom": camera.zoom(),
            "ships": ships.collect::<Vec<_>>(),
        })
    });
    *seen() =
        Some(json!({ "screen": format!("{:?}", **screen), "texts": texts, "battle": battle }));
}
