//! Finding the class that a `base`, or a scenario's ship, names.

use std::{path::Path, sync::Arc};

use ironwake_rules::Class;

use super::read::{Base, read_class};
use crate::{
    ClassEntry, Library,
    document::{Source, Table, Value, same_name, suggestion},
    limits,
};

/// A class that is yet to be read. It has no value if its file is not even TOML.
pub(crate) struct Definition<'a> {
    pub(crate) id: String,
    pub(crate) value: Option<Value<'a>>,
}

/// The classes that a file can name: its own, then the library's, then files beside it.
#[derive(Clone)]
pub struct ClassScope<'a> {
    library: &'a [ClassEntry],
    /// `None` for one that has errors.
    carried: Vec<(String, Option<Arc<Class>>)>,
    /// The file being read, then each that led to it.
    files: Vec<&'a Source>,
}

impl<'a> ClassScope<'a> {
    pub fn new(library: &'a Library, source: &'a Source) -> Self {
        Self { files: vec![source], ..Self::of(library.classes()) }
    }

    pub(crate) fn of(library: &'a [ClassEntry]) -> Self {
        Self { library, carried: Vec::new(), files: Vec::new() }
    }

    /// With the classes under a table's `classes` key as well.
    pub fn carrying(&self, table: &Table) -> Self {
        let mut values = table.optional("classes", Value::entries).unwrap_or_default();
        if let Some(extra) = values.get(2 * limits::SHIPS_A_SIDE) {
            extra.fault(format!("a file carries at most {} classes", 2 * limits::SHIPS_A_SIDE));
            values.clear();
        }
        let define = |value: &Value<'_>| value.key().to_owned();
        let family: Vec<_> =
            values.iter().map(|it| Definition { id: define(it), value: Some(*it) }).collect();
        let classes = read_family(&family, self);
        let own = family.into_iter().map(|definition| definition.id).zip(classes);
        Self { carried: own.chain(self.carried.clone()).collect(), ..self.clone() }
    }

    /// The class that is written out in a table.
    pub fn read(&self, value: Value) -> Option<Arc<Class>> {
        read_family(&[Definition { id: String::new(), value: Some(value) }], self).pop()?
    }

    /// The class whose id a value holds.
    pub fn named(&self, value: Value) -> Option<Arc<Class>> {
        let id = value.name()?;
        self.known(&id).unwrap_or_else(|| self.beside(&id, value))
    }

    fn known(&self, id: &str) -> Option<Option<Arc<Class>>> {
        let carried = self.carried.iter().find(|(known, _)| same_name(known, id));
        let listed = || self.library.iter().find(|entry| same_name(&entry.id, id));
        carried.map(|it| it.1.clone()).or_else(|| listed().map(|it| Some(Arc::clone(&it.class))))
    }

    fn beside(&self, id: &str, value: Value) -> Option<Arc<Class>> {
        let name = format!("{}.toml", id.trim());
        let is_plain = Path::new(&name).file_name().is_some_and(|file| file == name.as_str());
        let found = self.files.first().filter(|_| is_plain).and_then(|file| {
            let (home, path) = (file.home()?, file.path().with_file_name(&name));
            home.is_file(&path).then_some((home, path))
        });
        let Some((home, path)) = found else {
            let listed = self.library.iter().map(|entry| entry.id.as_str());
            let hint = suggestion(id, self.carried.iter().map(|it| it.0.as_str()).chain(listed));
            return value.refuse(format!("there is no class `{id}`{hint}"));
        };
        if self.files.iter().any(|file| file.path() == path) || self.files.len() >= limits::BASES {
            return value.refuse(format!("`{}` loops: `{id}` leads back to itself", value.key()));
        }
        let class = Source::open(home, &path).map_err(|problem| vec![problem]).and_then(|source| {
            let files = [&source].into_iter().chain(self.files.iter().copied()).collect();
            let scope = ClassScope { files, ..ClassScope::of(self.library) };
            source.checked(source.parse().and_then(|it| scope.read(it.root()))).into_result()
        });
        class.map(Some).unwrap_or_else(|problems| {
            value.refuse(format!("the class `{id}` cannot be used: {}", problems.first()?))
        })
    }
}

/// Reads classes that may be based on one another, in any order. One whose `base` is its own id
/// is based on the class that it replaces.
pub(crate) fn read_family(family: &[Definition], outer: &ClassScope) -> Vec<Option<Arc<Class>>> {
    let base_of = |index: usize| family[index].value.and_then(|value| value.peek("base"));
    let parents: Vec<Option<usize>> = (0..family.len())
        .map(|index| {
            let id = base_of(index)?.as_str().filter(|id| !id.trim().is_empty())?;
            let parent = family.iter().position(|other| same_name(&other.id, id))?;
            (parent != index || outer.known(id).is_none()).then_some(parent)
        })
        .collect();
    let ancestors = |index: usize| {
        std::iter::successors(parents[index], |&parent| parents[parent]).take(limits::BASES)
    };
    let mut order: Vec<_> = (0..family.len()).collect();
    order.sort_by_key(|&index| ancestors(index).count());
    let mut classes = vec![None; family.len()];
    for index in order {
        let base = base_of(index).map(|base| match parents[index] {
            None => outer.named(base),
            Some(parent) => {
                let id = &family[parent].id;
                if ancestors(index).any(|ancestor| ancestor == index) {
                    base.refuse(format!("`base` loops: `{id}` leads back to this class"))
                } else if ancestors(index).count() == limits::BASES {
                    base.refuse(format!("`base` loops, or is over {} deep", limits::BASES))
                } else {
                    let unusable = || base.refuse(format!("its base, `{id}`, has errors"));
                    classes[parent].clone().or_else(unusable)
                }
            }
        });
        let base =
            base.as_ref().map_or(Base::None, |it| it.as_deref().map_or(Base::Broken, Base::Class));
        classes[index] = family[index].value.and_then(|it| read_class(it, base)).map(Arc::new);
    }
    classes
}
