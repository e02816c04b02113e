//! The names that a system gives its stats, pools, tracks and tables. No two may be alike.

use ironwake_rules::{
    models::system::{Label, Name, Place, Quantity, System},
    wording::capitalized,
};

use crate::document::{ByName, Table, Value, same_name, suggestion};

/// What an amount can name in any system.
const BUILT_IN: [(&str, Quantity); 4] = [
    ("damage", Quantity::Damage),
    ("strength", Quantity::Strength),
    ("size", Quantity::Size),
    ("weapons_left", Quantity::Weapons),
];

#[derive(Clone, Copy)]
enum Named {
    BuiltIn(Quantity),
    Stat(usize),
    Place(Place),
}

/// A system's parts, as yet unread.
pub(super) struct Sections<'a> {
    pub(super) stats: Vec<Value<'a>>,
    pub(super) pools: Vec<Value<'a>>,
    pub(super) tracks: Vec<Value<'a>>,
    pub(super) tables: Vec<Value<'a>>,
}

pub(super) struct Names {
    named: ByName<(String, Named)>,
    /// For each pool, the stat that holds its points. Those stats come before the others.
    pub(super) points: Vec<Option<usize>>,
}

impl<'a> Sections<'a> {
    pub(super) fn of(table: &Table<'a>) -> Self {
        let [stats, pools, tracks, tables] = ["stats", "pools", "tracks", "tables"].map(|key| {
            table.optional(key, |it| entries(it, System::MAX_OF_EACH)).unwrap_or_default()
        });
        Self { stats, pools, tracks, tables }
    }

    pub(super) fn of_place(&self, place: Place) -> Value<'a> {
        match place {
            Place::Pool(index) => self.pools[index],
            Place::Track(index) => self.tracks[index],
            Place::Table(index) => self.tables[index],
        }
    }
}

pub(super) fn entries(table: Value, most: usize) -> Option<Vec<Value>> {
    let entries = table.entries()?;
    if entries.len() > most {
        return table.refuse(format!("`{}` is over the limit of {most} entries", table.key()));
    }
    Some(entries)
}

impl Names {
    pub(super) fn of(sections: &Sections) -> Self {
        let built_in = BUILT_IN.map(|(name, it)| (name, (name.to_owned(), Named::BuiltIn(it))));
        let mut stats = 0..;
        let points =
            sections.pools.iter().map(|pool| pool.peek("points").and_then(|_| stats.next()));
        let mut names = Self { named: built_in.into_iter().collect(), points: points.collect() };
        stats.zip(&sections.stats).for_each(|(index, &it)| names.add(it, Named::Stat(index)));
        let places: [(_, fn(usize) -> Place); 3] = [
            (&sections.pools, Place::Pool),
            (&sections.tracks, Place::Track),
            (&sections.tables, Place::Table),
        ];
        for (values, place) in places {
            (0..).zip(values).for_each(|(index, &it)| names.add(it, Named::Place(place(index))));
        }
        names
    }

    fn add(&mut self, value: Value, named: Named) {
        let key = value.key();
        let is_word = key.starts_with(char::is_alphabetic) && key.chars().all(is_in_a_name);
        if key.chars().count() > System::MAX_NAME {
            value.fault(format!("a name is over the limit of {} characters", System::MAX_NAME));
        } else if let Some((_, earlier)) = self.named.named(key) {
            value.fault(match earlier {
                Named::BuiltIn(_) => format!("`{key}` has a meaning already; choose another name"),
                _ => format!("`{key}` is the name of {} already", earlier.sort()),
            });
        } else {
            if !is_word || is_dice(key) || same_name(key, "x") {
                value.fault(format!(
                    "`{key}` would be misread in a sum; make it a word of letters, digits and `_`, and put any other spelling in its `name`"
                ));
            }
            self.named.insert(key, (key.to_owned(), named));
        }
    }

    fn find(&self, name: &str) -> Result<Named, String> {
        self.named.named(name).map(|it| it.1).ok_or_else(|| {
            let hint = suggestion(name, self.named.iter().map(|it| it.0.as_str()));
            format!("there is no stat, pool, track or table `{name}`{hint}")
        })
    }

    pub(super) fn stat(&self, name: &str) -> Option<usize> {
        if let Ok(Named::Stat(index)) = self.find(name) { Some(index) } else { None }
    }

    pub(super) fn place(&self, name: &str) -> Result<Place, String> {
        match self.find(name)? {
            Named::Place(place) => Ok(place),
            Named::Stat(_) => {
                Err(format!("`{name}` is a stat, which cannot be hit; make it a pool"))
            }
            Named::BuiltIn(_) => {
                Err(format!("`{name}` is an amount; follow it with a pool, a track or a table"))
            }
        }
    }

    /// `hull`, `hull.lost` or `hull.full`.
    pub(super) fn quantity(&self, written: &str) -> Result<Quantity, String> {
        let (name, aspect) = written.split_once('.').unwrap_or((written, ""));
        match (self.find(name)?, aspect.to_lowercase().as_str()) {
            (Named::BuiltIn(quantity), "") => Ok(quantity),
            (Named::Stat(index), "") => Ok(Quantity::Stat(index)),
            (Named::Place(Place::Track(index)), "") => Ok(Quantity::Steps(index)),
            (Named::Place(Place::Pool(index)), "") => Ok(Quantity::Left(index)),
            (Named::Place(Place::Pool(index)), "lost") => Ok(Quantity::Lost(index)),
            (Named::Place(Place::Pool(index)), "full") => {
                self.points[index].map(Quantity::Stat).ok_or(format!("`{name}` has no `points`"))
            }
            (Named::Place(Place::Table(_)), _) => {
                Err(format!("`{name}` is a table, which is no number"))
            }
            _ => Err(format!("there is no `{written}`; only a pool has `.lost` and `.full`")),
        }
    }
}

impl Named {
    fn sort(self) -> &'static str {
        match self {
            Self::BuiltIn(_) | Self::Stat(_) => "a stat",
            Self::Place(Place::Pool(_)) => "a pool",
            Self::Place(Place::Track(_)) => "a track",
            Self::Place(Place::Table(_)) => "a table",
        }
    }
}

pub(super) fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Whether a word starts as `d6` and `d%` do.
pub(super) fn is_dice(word: &str) -> bool {
    word.strip_prefix(['d', 'D'])
        .is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit() || it == '%'))
}

/// What players call it: its `name`, or else its key as words.
pub(super) fn label(value: Value, name: Option<Value>) -> Label {
    let key: String = value.key().chars().take(System::MAX_NAME).collect();
    let name = name.and_then(short_name).unwrap_or_else(|| capitalized(&key.replace('_', " ")));
    Label { key: Name::new(&key), name: Name::new(&name) }
}

pub(super) fn short_name(value: Value) -> Option<String> {
    let name = value.name()?;
    match name.trim().chars().count() {
        1..=System::MAX_NAME => Some(crate::text::one_line(name.trim())),
        _ => value.refuse(format!(
            "`{}` must have from 1 to {} characters",
            value.key(),
            System::MAX_NAME
        )),
    }
}
