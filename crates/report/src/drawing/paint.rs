//! The paint locker.

/// A color, or a shade of whichever side sails the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Fixed([u8; 4]),
    /// As a percentage of the side's own brightness.
    Side(u8),
}

impl Paint {
    /// In sRGB, not premultiplied.
    pub fn rgba(self, side: [u8; 3]) -> [u8; 4] {
        match self {
            Self::Fixed(color) => color,
            Self::Side(percent) => {
                let [red, green, blue] = side.map(|channel| dim(channel, percent));
                [red, green, blue, u8::MAX]
            }
        }
    }

    const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::Fixed([red, green, blue, u8::MAX])
    }

    /// Darker below 100, and lighter above.
    pub(super) fn toned(self, percent: u8) -> Self {
        match self {
            Self::Fixed([red, green, blue, alpha]) => {
                Self::Fixed([dim(red, percent), dim(green, percent), dim(blue, percent), alpha])
            }
            Self::Side(shade) => Self::Side(dim(shade, percent)),
        }
    }

    pub(super) const fn faded(self, alpha: u8) -> Self {
        match self {
            Self::Fixed([red, green, blue, _]) => Self::Fixed([red, green, blue, alpha]),
            Self::Side(_) => self,
        }
    }
}

fn dim(channel: u8, percent: u8) -> u8 {
    u8::try_from(u32::from(channel) * u32::from(percent) / 100).unwrap_or(u8::MAX)
}

pub(super) const SIDE: Paint = Paint::Side(100);
pub(super) const INK: Paint = Paint::hex(0x11_171c);
pub(super) const SHADOW: Paint = INK.faded(96);
pub(super) const SHADE: Paint = INK.faded(48);
pub(super) const WHITE: Paint = Paint::hex(0xee_f0ec);
pub(super) const GLINT: Paint = WHITE.faded(56);

pub(super) const IRON: Paint = Paint::hex(0x37_414b);
pub(super) const STEEL: Paint = Paint::hex(0x7f_8c97);
pub(super) const HAZE: Paint = Paint::hex(0xb4_bec5);
pub(super) const BRASS: Paint = Paint::hex(0xd2_a650);
pub(super) const RUST: Paint = Paint::hex(0x93_4b35);
pub(super) const OLIVE: Paint = Paint::hex(0x8a_8a62);
pub(super) const GLASS: Paint = Paint::hex(0x1d_3f55);

pub(super) const TEAK: Paint = Paint::hex(0xc2_a474);
pub(super) const OAK: Paint = Paint::hex(0x9c_7143);
pub(super) const TAR: Paint = Paint::hex(0x42_2c1c);
pub(super) const CANVAS: Paint = Paint::hex(0xf0_e7d0);

pub(super) const PLASMA: Paint = Paint::hex(0x8f_f3ea);
pub(super) const VIOLET: Paint = Paint::hex(0xc4_a2ff);
pub(super) const EMBER: Paint = Paint::hex(0xff_dfa0);
pub(super) const SIGNAL: Paint = Paint::hex(0xff_7a6b);
