//! The rules, one file to a behavior, on tiny battles built in code.

mod table;
mod yard;

mod arcs;
mod boarding;
mod carriers;
mod damage_control;
mod dice_notation;
mod endings;
mod evasion;
mod falling;
mod hindrance;
mod jumps;
mod model_dice;
mod movement;
mod orbits;
mod previews;
mod rams;
mod shoals;
mod special_orders;
mod submarines;
mod threats;
mod torpedoes;
mod turn_order;
mod unready;
mod weather;
mod wind;
