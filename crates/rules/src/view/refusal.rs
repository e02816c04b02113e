//! Why an order cannot be given, in the words that the player sees.

use crate::terms::Layer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("It is not your turn")]
    NotYourTurn,
    #[error("That order belongs to another phase")]
    WrongPhase,
    #[error("That order is for another kind of map")]
    WrongMap,
    #[error("There is no such ship or weapon")]
    NoSuchThing,
    #[error("That ship is not yours")]
    NotYourShip,
    #[error("It is out of the battle")]
    OutOfPlay,
    #[error("It has already moved")]
    AlreadyMoved,
    #[error("It cannot move")]
    CannotMove,
    #[error("Submerged, it moves by the course plotted with your fire orders")]
    MustPlot,
    #[error("Only a submerged submarine or a disabled airship plots a course")]
    CannotPlot,
    #[error("Too far for its speed")]
    TooFar,
    #[error("It must go a hex ahead before each turn")]
    TurnWithoutHeadway,
    #[error("It cannot sail into the wind")]
    IntoTheWind,
    #[error("Land is in the way")]
    Land,
    #[error("It cannot leave the land")]
    Water,
    #[error("Too shallow for a submerged submarine")]
    TooShallow,
    #[error("Another unit is in the way")]
    Occupied,
    #[error("It has left the map by then")]
    OffTheMap,
    #[error("An aircraft must keep moving")]
    MustKeepMoving,
    #[error("It already has a special order this round")]
    HasSpecialOrder,
    #[error("A vehicle cannot")]
    NotForVehicles,
    #[error("It cannot while submerged")]
    NotSubmerged,
    #[error("It has too little way on")]
    TooSlow,
    #[error("It is not in action")]
    NotInAction,
    #[error("It has no smoke left")]
    NoSmoke,
    #[error("No friend alongside needs a tow")]
    NothingToTow,
    #[error("It has no damage that a jury rig would ease")]
    NothingToRig,
    #[error("No enemy at short range has that to aim for")]
    NothingToAimFor,
    #[error("That is outside its side's zone")]
    OutsideTheZone,
    #[error("Only a submarine on the surface can dive")]
    CannotDive,
    #[error("It has no air left to dive on")]
    NoAir,
    #[error("It is already on the surface")]
    CannotSurface,
    #[error("A ram is a move on the surface that ends facing an adjacent enemy ship")]
    CannotRam,
    #[error("An aircraft lands on a friendly carrier by ending its move over it")]
    NoDeckThere,
    #[error("The carrier's deck is out of action or busy this round")]
    DeckBusy,
    #[error("The hangar is full")]
    HangarFull,
    #[error("That craft is not in its hangar")]
    NotAboard,
    #[error("More than its engines can burn")]
    BurnTooLong,
    #[error("It cannot turn that far in one round")]
    TurnTooSharp,
    #[error("It has no working FTL drive")]
    CannotJump,
    #[error("It cannot fire")]
    CannotFire,
    #[error("Immobilized, it can fire only turrets")]
    OnlyTurrets,
    #[error("Out of action")]
    WeaponLost,
    #[error("Submerged, it can fire only torpedoes")]
    OnlyTorpedoes,
    #[error("Reloads in {0}")]
    Reloading(u32),
    #[error("Out of ammunition")]
    NoAmmo,
    #[error("That is not an enemy in the fight")]
    NotAnEnemy,
    #[error("It cannot be seen")]
    Unseen,
    #[error("Cannot hit anything {}", whereabouts(*.0))]
    WrongLayer(Layer),
    #[error("Cannot hit anything ashore")]
    HighAndDry,
    #[error("Out of range")]
    OutOfRange,
    #[error("Out of arc")]
    OutOfArc,
    #[error("No clear line of fire")]
    NoLineOfFire,
    #[error("Smoke or a squall hides it")]
    Clouded,
    #[error("That cannot be boarded")]
    NotBoardable,
    #[error("Boarding needs an adjacent hex, and in orbit the same velocity")]
    NotAlongside,
    #[error("It cannot leak")]
    CannotLeak,
    #[error("It has only {0} fit crew")]
    TooFewHands(u32),
    #[error("It does not deteriorate")]
    CannotStabilize,
}

/// `Err(refusal)` unless the rule is met.
pub(crate) fn require(met: bool, refusal: Refusal) -> Result<(), Refusal> {
    if met { Ok(()) } else { Err(refusal) }
}

fn whereabouts(layer: Layer) -> &'static str {
    match layer {
        Layer::Submerged => "under water",
        Layer::Surface => "on the surface",
        Layer::Air => "in the air",
        Layer::Space => "in space",
    }
}
