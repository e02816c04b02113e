//! Reads a crate's modules, and works out where each name that they use is defined.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, fs,
    path::Path,
};

use proc_macro2::{TokenStream, TokenTree};
use syn::{
    Attribute, Item, UseTree, Visibility,
    visit::{self, Visit},
};

/// As `a::b::C`. A module's is from the crate's root.
type Segments = Vec<String>;

/// Globs can import each other for ever.
const MOST_HOPS: usize = 8;

pub(crate) struct Import {
    pub(crate) from: Segments,
    pub(crate) to: Segments,
    written: Segments,
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [from, to] = [&self.from, &self.to].map(|module| name_of(module));
        write!(f, "{from} uses {} from {to}", self.written.join("::"))
    }
}

fn name_of(module: &[String]) -> String {
    if module.is_empty() { "crate".into() } else { module.join("::") }
}

fn child(module: &[String], name: impl ToString) -> Segments {
    [module, &[name.to_string()]].concat()
}

#[derive(Default)]
pub(crate) struct Crate {
    modules: BTreeMap<Segments, Module>,
    pub(crate) glob_exports: Vec<String>,
}

#[derive(Default)]
struct Module {
    defined: BTreeSet<String>,
    imported: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    glob_exports: Vec<Segments>,
    /// Every path in its code.
    mentioned: BTreeSet<Segments>,
}

enum Found {
    Module(Segments),
    ItemIn(Segments),
}

impl Crate {
    pub(crate) fn read(root: &Path) -> Self {
        let mut krate = Self::default();
        krate.add(Vec::new(), &parse(root), root.parent().unwrap());
        krate
    }

    /// `folder` holds the files of the module's children.
    fn add(&mut self, path: Segments, items: &[Item], folder: &Path) {
        let mut module = Module::default();
        for item in items.iter().filter(|item| !is_for_tests(item)) {
            let Item::Mod(inner) = item else {
                module.defined.extend(name_defined_by(item));
                module.visit_item(item);
                continue;
            };
            let folder = folder.join(inner.ident.to_string());
            let file = [folder.with_extension("rs"), folder.join("mod.rs")];
            let items = match &inner.content {
                Some((_, items)) => items.clone(),
                None => parse(file.iter().find(|it| it.exists()).unwrap_or(&file[0])),
            };
            self.add(child(&path, &inner.ident), &items, &folder);
        }
        for glob in &module.glob_exports {
            self.glob_exports.push(format!("{} re-exports {}::*", name_of(&path), glob.join("::")));
        }
        self.modules.insert(path, module);
    }

    pub(crate) fn imports(&self) -> Vec<Import> {
        let mut imports = Vec::new();
        for (from, module) in &self.modules {
            for written in &module.mentioned {
                if let Some(Found::Module(to) | Found::ItemIn(to)) = self.find(from, written, 0) {
                    imports.push(Import { from: from.clone(), to, written: written.clone() });
                }
            }
        }
        // A path that stops at the root, such as that of `use crate::*`, names nothing yet.
        imports.retain(|import| !import.to.is_empty());
        imports
    }

    /// `None` for what is in another crate, or is a local variable.
    fn find(&self, from: &[String], path: &[String], hops: usize) -> Option<Found> {
        let mut at = from.to_vec();
        for (index, segment) in path.iter().enumerate() {
            match segment.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                name => match self.look_up(&at, name, hops) {
                    Some(Found::Module(module)) => at = module,
                    // A macro may have defined it.
                    None if index > 0 => return Some(Found::ItemIn(at)),
                    item => return item,
                },
            }
        }
        Some(Found::Module(at))
    }

    fn look_up(&self, at: &[String], name: &str, hops: usize) -> Option<Found> {
        let module = self.modules.get(at).filter(|_| hops < MOST_HOPS)?;
        if self.modules.contains_key(&child(at, name)) {
            return Some(Found::Module(child(at, name)));
        }
        if module.defined.contains(name) {
            return Some(Found::ItemIn(at.to_vec()));
        }
        if let Some(path) = module.imported.get(name) {
            return self.find(at, path, hops + 1);
        }
        // Looking for the first segment of a glob's own path in that glob would go on for ever.
        let mut globs = module.globs.iter().filter(|glob| glob[0] != name);
        globs.find_map(|glob| match self.find(at, glob, hops + 1)? {
            Found::Module(source) => self.look_up(&source, name, hops + 1),
            Found::ItemIn(_) => None,
        })
    }
}

impl Module {
    fn note_use(&mut self, tree: &UseTree, before: &[String], is_export: bool) {
        let (original, name) = match tree {
            UseTree::Path(it) => {
                return self.note_use(&it.tree, &child(before, &it.ident), is_export);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.note_use(it, before, is_export));
            }
            UseTree::Glob(_) => {
                self.glob_exports.extend(is_export.then(|| before.to_vec()));
                self.mentioned.insert(before.to_vec());
                return self.globs.push(before.to_vec());
            }
            UseTree::Name(it) if it.ident == "self" => {
                (&it.ident, name_of(&before[before.len() - 1..]))
            }
            UseTree::Name(it) => (&it.ident, it.ident.to_string()),
            UseTree::Rename(it) => (&it.ident, it.rename.to_string()),
        };
        self.imported.insert(name, child(before, original));
        self.mentioned.insert(child(before, original));
    }

    /// A macro's arguments need not be Rust, so any names joined by `::` are taken for a path.
    fn note_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Segments::new(), 0);
        for token in tokens {
            match token {
                TokenTree::Punct(it) if it.as_char() == ':' => colons += 1,
                TokenTree::Ident(name) => {
                    path = child(if std::mem::take(&mut colons) == 2 { &path } else { &[] }, name);
                    self.mentioned.insert(path.clone());
                }
                other => {
                    (path, colons) = (Segments::new(), 0);
                    if let TokenTree::Group(group) = other {
                        self.note_tokens(group.stream());
                    }
                }
            }
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use(&item.tree, &[], !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentioned.insert(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.note_tokens(call.tokens.clone());
    }

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn parse(file: &Path) -> Vec<Item> {
    let text = fs::read_to_string(file).unwrap_or_else(|it| panic!("{}: {it}", file.display()));
    syn::parse_file(&text).unwrap_or_else(|it| panic!("{}: {it}", file.display())).items
}

fn is_for_tests(item: &Item) -> bool {
    let attributes: &[Attribute] = match item {
        Item::Fn(it) => &it.attrs,
        Item::Impl(it) => &it.attrs,
        Item::Mod(it) => &it.attrs,
        Item::Use(it) => &it.attrs,
        _ => &[],
    };
    let mut lists = attributes.iter().filter_map(|it| it.meta.require_list().ok());
    lists.any(|it| it.path.is_ident("cfg") && it.tokens.to_string() == "test")
}

fn name_defined_by(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Macro(it) => it.ident.as_ref()?,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        _ => return None,
    };
    Some(name.to_string())
}
